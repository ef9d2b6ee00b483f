//! One sentence for each move, for screen readers.

use bevy::prelude::*;

use crate::app::model::history::Change;
use crate::app::model::locale::{Words, say};
use crate::app::model::moment::Moment;
use crate::app::model::notices::Notices;
use crate::app::model::route::Screen;
use crate::app::model::seat::Seat;
use crate::app::model::table::{Table, TableChanged};
use crate::app::schedule::Phase;
use crate::rules::{ByPlayer, MoveSummary, Place};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, announce.in_set(Phase::Playback));
}

fn announce(
    mut changes: MessageReader<TableChanged>,
    mut notices: Notices,
    table: Res<Table>,
    words: Res<Words>,
    screen: Res<State<Screen>>,
) {
    let text = match changes.read().last() {
        _ if *screen == Screen::Title => None,
        Some(TableChanged(Change::Moved)) => {
            let moment = Moment::of(&table)
                .filter(|_| *screen == Screen::Match)
                .map(|moment| words.moment(moment));
            sentence(&table, &words).map(|told| {
                moment.into_iter().fold(told, |told, moment| format!("{told} {moment}"))
            })
        }
        Some(TableChanged(Change::Jumped)) if !table.seats().both().contains(&Seat::Script) => {
            Some(say!(
                words,
                "told-jump",
                moves = table.cursor(),
                name = words.name(&table, table.turn())
            ))
        }
        _ => None,
    };
    text.into_iter().for_each(|text| notices.announce(text));
}

fn sentence(table: &Table, words: &Words) -> Option<String> {
    let summary = MoveSummary::of(table.steps());
    let mover = table.last_move()?.owner();
    let scores = ByPlayer::from_fn(|player| table.rules().score(table.game().position(), player));
    let score = if table.rules().spec().is_won_by_emptying { "told-left" } else { "told-score" };
    let landing = summary.landing.map(|place| match place {
        Place::Store(_) => say!(words, "told-in-store"),
        Place::Hole(owner, hole) if owner == mover => {
            say!(words, "told-in-hole", hole = hole.number())
        }
        Place::Hole(_, hole) => say!(words, "told-across", hole = hole.number()),
    });
    let events = [
        summary.entered.then(|| say!(words, "told-entered")),
        (summary.lifted > 0).then(|| words.seeds(table.kind(), summary.lifted)),
        (summary.relays > 0).then(|| say!(words, "preview-relays", count = summary.relays)),
        landing,
        (summary.captured > 0).then(|| say!(words, "told-capture", count = summary.captured)),
        summary.marked.map(|(_, mark)| words.variant("told", mark)),
        summary.spared.then(|| say!(words, "told-grand-slam")),
        summary.extra_move.then(|| say!(words, "told-extra-move")),
        summary.must_feed.then(|| say!(words, "told-must-feed")),
        Some(say!(words, score, first = scores[mover], second = scores[mover.opponent()])),
        summary.ending.map(|ending| words.verdict(table, ending.outcome)),
    ];
    let events = events.into_iter().flatten().collect::<Vec<_>>().join(", ");
    Some(say!(
        words,
        "told-move",
        name = words.name(table, mover),
        hole = words.played(*table.game().history().last()?),
        events = events
    ))
}
