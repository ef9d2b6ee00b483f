//! The storage as a resource, and how a game from outside joins those in it.

use bevy::prelude::*;

use crate::record::Record;
use crate::storage::{SavedGame, SavedSeat, Slot, Storage};

/// How far back to look for the game that a link carries on.
const RECENT_GAMES: usize = 30;

#[derive(Resource, Deref, DerefMut)]
pub(crate) struct Saves(pub(crate) Storage);

impl Saves {
    /// Keeps a game from outside, in place of the saved game that it carries on, so that playing
    /// by message makes one entry. It waits for a move if the saved one has got further, or if it
    /// is a finished game against the computer, which would count among the player's results.
    pub(crate) fn take_in(&mut self, incoming: &SavedGame) -> Slot {
        let record = &incoming.record;
        let alike = self
            .games()
            .iter()
            .filter(|game| (&game.seats, &game.names) == (&incoming.seats, &record.names));
        let alike: Vec<_> = alike.map(|game| game.id).take(RECENT_GAMES).collect();
        let mut slot = Slot::default();
        for (its_slot, saved) in alike.into_iter().filter_map(|id| self.open_game(id)) {
            if carries_on(record, &saved.record) {
                slot = its_slot;
                break;
            } else if carries_on(&saved.record, record) {
                return slot;
            }
        }
        let is_result =
            record.outcome().is_some() && incoming.seats.0 != [const { SavedSeat::Person }; 2];
        if incoming.cursor > 0 && !is_result {
            self.save_game(&mut slot, incoming);
        }
        slot
    }
}

/// Whether one record holds all that another does.
fn carries_on(later: &Record, earlier: &Record) -> bool {
    let mut opening = later.clone();
    opening.truncate(earlier.game().moves().len());
    later == earlier || opening == *earlier
}
