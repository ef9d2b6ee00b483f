//! The engine's values, in words.

use crate::app::model::locale::{Words, say};
use crate::engine::protocol::{Proof, Value};
use crate::rules::{Outcome, Player};

/// "wins by 4 with perfect play", for this player.
pub(super) fn proved(proof: Proof, player: Player, words: &Words) -> String {
    let Outcome::Win(winner) = proof.outcome else { return say!(words, "proof-draw") };
    let verb = if winner == player { "win" } else { "loss" };
    match proof.margin {
        Some(margin) => say!(words, format!("proof-{verb}-by"), count = margin),
        None => say!(words, format!("proof-{verb}")),
    }
}

/// The same, or else "looks about 2 ahead".
pub(super) fn worth(words: &Words, value: Value, player: Player) -> String {
    let lead = value.lead_of(player).round() as i32;
    match value.proof {
        Some(proof) => proved(proof, player, words),
        None if lead == 0 => say!(words, "estimate-level"),
        None => say!(
            words,
            if lead > 0 { "estimate-ahead" } else { "estimate-behind" },
            count = lead.abs()
        ),
    }
}

/// In a few characters: "+4" or "W" where the result is proved, and otherwise "+1.5".
pub(super) fn figure_of(words: &Words, value: Value, player: Player) -> String {
    let lead = value.lead_of(player);
    let figure = match value.proof {
        Some(Proof { outcome: Outcome::Draw, .. }) => "0".to_owned(),
        Some(Proof { outcome, margin: None, .. }) => {
            say!(words, if outcome == Outcome::Win(player) { "value-win" } else { "value-loss" })
        }
        None if lead.abs() < 0.05 => "0.0".to_owned(),
        None if lead.abs() < 9.95 => format!("{lead:+.1}"),
        _ => format!("{lead:+.0}"),
    };
    figure.replace('-', "–")
}
