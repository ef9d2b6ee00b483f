//! The storage as a resource, and how a game from outside joins those in it.

use bevy::prelude::*;

use crate::record::Record;
use crate::storage::{Details, GameId, GameSummary, SavedGame, Slot, Storage};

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
    /// Keeps a game from outside, unless it is here already. It takes the place of a saved game
    /// that it carries on, so that playing by message makes one entry, and it waits for a move if
    /// the saved one has got further.
    pub(crate) fn take_in(&mut self, mut incoming: SavedGame) -> (Slot, SavedGame) {
        let record = &incoming.record;
        let is_alike = |game: &&GameSummary| {
            !game.details.analysis
                && (game.kind, &game.seats, &game.names)
                    == (record.game().rules().kind(), &incoming.seats, &record.names)
        };
        let alike: Vec<_> = self.games().iter().filter(is_alike).cloned().collect();
        let as_long = alike.iter().filter(|game| game.moves == record.game().history().len());
        if let Some((slot, saved)) = as_long
            .filter_map(|game| self.open_game(game.id))
            .find(|(_, saved)| saved.record == *record)
        {
            return (slot, SavedGame { cursor: incoming.cursor, ..saved });
        }
        let mut slot = Slot::default();
        // A rated game is played here alone.
        let recent = alike.iter().filter(|game| !game.details.rated).take(RECENT_GAMES);
        for (its_slot, saved) in recent.filter_map(|game| self.open_game(game.id)) {
            if carries_on(record, &saved.record) {
                (slot, incoming.details) = (its_slot, Details { imported: true, ..saved.details });
                break;
            } else if carries_on(&saved.record, record) {
                return (slot, incoming);
            }
        }
        self.save_game(&mut slot, &incoming);
        (slot, incoming)
    }

    /// Whether another window has taken help in a rated game, or played it differently.
    pub(crate) fn is_spoilt(&mut self, id: GameId, record: &Record) -> bool {
        self.open_game(id)
            .is_some_and(|(_, saved)| !saved.details.rated || !carries_on(record, &saved.record))
    }
}

/// Whether one record holds all that another does.
fn carries_on(later: &Record, earlier: &Record) -> bool {
    let mut opening = later.clone();
    opening.truncate(earlier.game().moves().len());
    later == earlier || opening == *earlier
}
