//! The engine's word on a move and on a position.

use bevy::prelude::*;

use super::state::Showing;
use super::{Study, StudyAction};
use crate::app::host::Request;
use crate::app::model::locale::{Msg, say};
use crate::app::screens::View;
use crate::app::screens::values::worth;
use crate::app::text::one_line;
use crate::app::ui::style::{GOLD, MUTED, Type};
use crate::app::ui::*;
use crate::app::viewport::Shape;
use crate::engine::protocol::{Fault, Grade};

fn why(view: &View, fault: Fault) -> String {
    let words = &*view.words;
    match fault {
        Fault::MissesCapture(count) => say!(words, Msg::FaultMissesCapture, count = count),
        Fault::AllowsCapture(count) => say!(words, Msg::FaultAllowsCapture, count = count),
        Fault::LosesSeeds { seeds, moves } => {
            let seeds = words.seeds(view.table.kind(), seeds);
            say!(words, Msg::FaultLosesSeeds, seeds = seeds, count = moves)
        }
        Fault::MissesWin => say!(words, Msg::FaultMissesWin),
        Fault::MissesExtraMove => say!(words, Msg::FaultMissesExtraMove),
        Fault::MissesClaim => say!(words, Msg::FaultMissesClaim),
        Fault::AllowsClaim => say!(words, Msg::FaultAllowsClaim),
        Fault::AllowsExtraMove => say!(words, Msg::FaultAllowsExtraMove),
        Fault::LosesGame => say!(words, Msg::FaultLosesGame),
        Fault::Position => say!(words, Msg::FaultPosition),
    }
}

/// Why the move on show was bad or else what it is worth, and what was better.
pub(super) fn on_move(view: &View, study: &Study, is_brief: bool) -> Option<String> {
    let (words, verdict, mover) = (&*view.words, study.verdict()?, study.mover(study.subject()?));
    let [played, best] =
        [verdict.played_value, verdict.best_value].map(|it| worth(words, it, mover));
    let hole = words.played(verdict.best);
    let lines = [
        (study.showing == Showing::Punishment).then(|| view.say(Msg::ShowingPunishment)),
        verdict.fault.filter(|_| study.showing != Showing::Better).map(|fault| why(view, fault)),
        (!is_brief).then(|| say!(words, Msg::MoveWorth, worth = played)),
        (verdict.grade != Grade::Best)
            .then(|| say!(words, Msg::BetterMove, hole = hole, worth = best)),
    ];
    lines.into_iter().flatten().reduce(|all, line| format!("{all} {line}"))
}

/// What the best move is worth and how play would go on. Pressing it plays that move.
pub(super) fn best_line(view: &View, study: &Study) -> Option<Widget> {
    let (words, table, found) = (&*view.words, &*view.table, &study.thought.found);
    let Some(best) = study.values(table).first() else {
        let is_thinking = view.settings.engine && table.ending().is_none();
        return is_thinking.then(|| note(view.say(Msg::Thinking)).centred());
    };
    let (size, most) =
        if view.shape() == Shape::Wide { (Type::Body, 12) } else { (Type::Small, 5) };
    let moves: Vec<_> = best.line.iter().take(most).map(ToString::to_string).collect();
    let depth = match (best.value.proof, found.is_final) {
        (Some(_), _) => view.say(Msg::Proved),
        (None, true) => say!(words, Msg::Depth, depth = found.depth),
        (None, false) => say!(words, Msg::DepthSoFar, depth = found.depth),
    };
    let worth = worth(words, best.value, table.turn());
    let headline = say!(words, Msg::BestNext, hole = words.played(best.mv), worth = worth);
    // Only there does it stand under the other player's chances.
    let name = (view.shape() == Shape::Wide).then(|| one_line(&view.name(table.turn()), 24));
    let headline = name.map_or(headline.clone(), |name| format!("{name} · {headline}"));
    let line = say!(words, Msg::BestLine, moves = moves.join(" "), depth = depth);
    let lines = [text(size, &headline), text(Type::Tiny, &line).ink(MUTED)];
    let pad =
        pad_for(format!("{headline} {line}"), StudyAction::PlayBest).round(12.0).pad(10.0, 4.0);
    Some(pad.child(column(1.0).grow().children(lines)).child(icon(Icon::Play, 18.0).ink(GOLD)))
}

/// Tells screen readers the verdict on each move that comes on show, and any comment.
pub(super) fn announce(
    view: View,
    study: Res<Study>,
    mut commands: Commands,
    mut told: Local<Option<usize>>,
) {
    let graded = study.verdict().and(study.subject());
    told.take_if(|_| view.route.is_changed());
    if std::mem::replace(&mut *told, graded) != graded
        && let Some((verdict, remarks)) = study.verdict().zip(on_move(&view, &study, false))
    {
        let text = format!("{}. {remarks} {}", view.words.named(verdict.grade), study.comment());
        commands.write_message(Request::Announce { text });
    }
}
