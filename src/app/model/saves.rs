//! The storage as a resource, and how a game from outside joins those in it.

use bevy::prelude::*;

use crate::record::Record;
use crate::storage::{Details, SavedGame, Slot, Storage};

/// How far back to look for the game that a link carries on.
const RECENT_GAMES: usize = 30;

#[derive(Resource, Deref, DerefMut)]
pub(crate) struct Saves(pub(crate) Storage);

/// Whether something could not be written yet.
#[derive(Resource, Default, PartialEq)]
pub(crate) struct Saving {
    pub(crate) is_behind: bool,
}

impl Saves {
    /// Keeps a game from outside, in place of the saved game that it carries on, so that playing
    /// by message makes one entry. It waits for a move if the saved one has got further.
    pub(crate) fn take_in(&mut self, mut incoming: SavedGame) -> (Slot, SavedGame) {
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
                // One's own game is still one's own when its record comes back unchanged.
                incoming.details = if *record == saved.record {
                    saved.details
                } else {
                    Details { rated: false, imported: true, ..saved.details }
                };
                break;
            } else if carries_on(&saved.record, record) {
                return (slot, incoming);
            }
        }
        self.save_game(&mut slot, &incoming);
        (slot, incoming)
    }
}

/// Whether one record holds all that another does.
fn carries_on(later: &Record, earlier: &Record) -> bool {
    let mut opening = later.clone();
    opening.truncate(earlier.game().moves().len());
    later == earlier || opening == *earlier
}
