//! One sentence for each move, for screen readers.

use bevy::prelude::*;

use crate::app::Phase;
use crate::app::host::Request;
use crate::app::locale::{Words, say};
use crate::app::navigation::{Route, Screen};
use crate::app::table::{Change, Revision, Table};
use crate::rules::{MoveSummary, Outcome, Place};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, announce.in_set(Phase::Playback));
}

fn announce(
    mut requests: MessageWriter<Request>,
    mut told: Local<Revision>,
    table: Res<Table>,
    words: Res<Words>,
    route: Res<Route>,
) {
    if std::mem::replace(&mut *told, table.revision()) == table.revision() {
        return;
    }
    let text = match (table.change(), route.screen()) {
        (_, Screen::Title) => None,
        (Change::Jumped, Screen::Match | Screen::Review) => Some(say!(
            words,
            "told-jump",
            moves = table.cursor(),
            name = table.name(table.turn(), &words)
        )),
        _ => sentence(&table, &words),
    };
    requests.write_batch(text.map(|text| Request::Announce { text }));
}

fn sentence(table: &Table, words: &Words) -> Option<String> {
    let summary = MoveSummary::of(table.steps()?);
    let Place::Hole(mover, hole) = table.last_move()? else { return None };
    let stores = table.game().position().stores;
    let landing = summary.landing.map(|place| match place {
        Place::Store(_) => say!(words, "told-in-store"),
        Place::Hole(owner, hole) if owner == mover => {
            say!(words, "told-in-hole", hole = hole.number())
        }
        Place::Hole(_, hole) => say!(words, "told-across", hole = hole.number()),
    });
    let events = [
        Some(words.seeds(table.kind(), summary.lifted)),
        (summary.relays > 0).then(|| say!(words, "preview-relays", count = summary.relays)),
        landing,
        (summary.captured > 0).then(|| say!(words, "told-capture", count = summary.captured)),
        summary.spared.then(|| say!(words, "told-grand-slam")),
        summary.extra_move.then(|| say!(words, "told-extra-move")),
        summary.must_feed.then(|| say!(words, "told-must-feed")),
        Some(say!(words, "told-score", first = stores[mover], second = stores[mover.opponent()])),
        summary.ending.map(|ending| verdict(table, words, ending.outcome)),
    ];
    let events = events.into_iter().flatten().collect::<Vec<_>>().join(", ");
    Some(say!(
        words,
        "told-move",
        name = table.name(mover, words),
        hole = hole.number(),
        events = events
    ))
}

/// "You win", "Inês wins" or "Draw".
pub(in crate::app) fn verdict(table: &Table, words: &Words, outcome: Outcome) -> String {
    match outcome {
        Outcome::Draw => say!(words, "draw"),
        Outcome::Win(winner) if table.only_person() == Some(winner) => say!(words, "you-win"),
        Outcome::Win(winner) => say!(words, "wins", name = table.name(winner, words)),
    }
}
