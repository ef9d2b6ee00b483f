//! Who sits down to a record, and the tables made for them.

use super::table::Table;
use crate::engine::Level;
use crate::record::Record;
use crate::rules::{ByPlayer, Game, Player};
use crate::storage::{SavedGame, Seat, Slot};

/// How records name the computer, in every language.
fn computer_name(level: Level) -> String {
    format!("Computer ({level:?})")
}

/// A side that the record says our computer played is the computer's again.
pub(super) fn recorded_seats(record: &Record) -> ByPlayer<Seat> {
    ByPlayer::from_fn(|player| {
        let named = |&level: &Level| record.names[player] == Some(computer_name(level));
        Level::ALL.into_iter().find(named).map_or(Seat::Person, Seat::Computer)
    })
}

/// A record at its latest position, with its names made to agree with who sits down to it.
pub(super) fn seated(mut record: Record, seats: ByPlayer<Seat>) -> SavedGame {
    let recorded = recorded_seats(&record);
    for player in Player::BOTH.into_iter().filter(|&player| seats[player] != recorded[player]) {
        record.names[player] = match seats[player] {
            Seat::Computer(level) => Some(computer_name(level)),
            Seat::Person => None,
        };
    }
    let cursor = record.game().moves().len();
    SavedGame { record, seats, cursor }
}

/// A table for a game that is not saved yet.
pub(super) fn match_of(record: Record, seats: ByPlayer<Seat>) -> Table {
    Table::for_match(Slot::default(), seated(record, seats))
}

pub(super) fn new_match(
    game: Game,
    seats: ByPlayer<Seat>,
    names: ByPlayer<Option<String>>,
) -> Table {
    let mut record = Record::new(game);
    record.names = names;
    match_of(record, seats)
}
