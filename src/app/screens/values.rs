//! The engine's values, in words.

use crate::app::model::locale::{Msg, Words, say};
use crate::engine::protocol::{Proof, Reason, Value};
use crate::rules::{Outcome, Player};

/// "wins by 4 with perfect play", for this player.
pub(super) fn proved(proof: Proof, player: Player, words: &Words) -> String {
    let Outcome::Win(winner) = proof.outcome else { return say!(words, Msg::ProofDraw) };
    match (proof.margin, winner == player) {
        (Some(margin), true) => say!(words, Msg::ProofWinBy, count = margin),
        (Some(margin), false) => say!(words, Msg::ProofLossBy, count = margin),
        (None, true) => say!(words, Msg::ProofWin),
        (None, false) => say!(words, Msg::ProofLoss),
    }
}

/// The same, or else "gives about 70% winning chances" or, in seeds, "looks about 2 ahead".
pub(super) fn worth(words: &Words, value: Value, player: Player) -> String {
    let lead = value.lead_of(player).round() as i32;
    match (value.proof, percent(value, player)) {
        (Some(proof), _) => proved(proof, player, words),
        (_, Some(percent)) => say!(words, Msg::EstimateChances, percent = percent),
        _ if lead == 0 => say!(words, Msg::EstimateLevel),
        _ => say!(
            words,
            if lead > 0 { Msg::EstimateAhead } else { Msg::EstimateBehind },
            count = lead.abs()
        ),
    }
}

/// Only a proof is certain.
fn percent(value: Value, player: Player) -> Option<u8> {
    let chances = value.learnt_chances(player).filter(|_| value.proof.is_none())?;
    Some(((100.0 * chances).round() as u8).clamp(1, 99))
}

/// In a few characters: "+4" or "W" where the result is proved, and otherwise "70%" or "+1.5".
pub(super) fn figure_of(words: &Words, value: Value, player: Player) -> String {
    if let Some(percent) = percent(value, player) {
        return say!(words, Msg::Percent, percent = percent);
    }
    let lead = value.lead_of(player);
    let figure = match value.proof {
        Some(Proof { outcome: Outcome::Draw, .. }) => "0".to_owned(),
        Some(Proof { outcome, margin: None, .. }) => {
            say!(
                words,
                if outcome == Outcome::Win(player) { Msg::ValueWin } else { Msg::ValueLoss }
            )
        }
        None if lead.abs() < 0.05 => "0.0".to_owned(),
        None if lead.abs() < 9.95 => format!("{lead:+.1}"),
        _ => format!("{lead:+.0}"),
    };
    figure.replace('-', "–")
}

/// What a move does: "captures 4".
pub(super) fn reason(words: &Words, reason: Reason) -> String {
    match reason {
        Reason::Captures(count) => say!(words, Msg::HintCaptures, count = count),
        Reason::Saves(count) => say!(words, Msg::HintSaves, count = count),
        Reason::Threatens(count) => say!(words, Msg::HintThreatens, count = count),
        Reason::Banks(count) => say!(words, Msg::HintBanks, count = count),
        Reason::OnlyMove => say!(words, Msg::HintOnlyMove),
        Reason::WinsNow => say!(words, Msg::HintWinsNow),
        Reason::Claims => say!(words, Msg::HintClaims),
        Reason::ExtraMove => say!(words, Msg::HintExtraMove),
        Reason::Bars => say!(words, Msg::HintBars),
        Reason::Position => say!(words, Msg::HintPosition),
    }
}
