//! One saved game: as the app sees it, and as it is stored.

use serde::{Deserialize, Serialize};

use super::backend::fingerprint;
use crate::engine::Level;
use crate::record::{Record, RecordError};
use crate::rules::{ByPlayer, GameKind, Outcome};

pub(super) const GAMES_FOLDER: &str = "games/";
pub(super) const MILLIS_A_SECOND: u64 = 1000;

/// Who plays a side.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Seat {
    Person,
    Computer(Level),
}

/// Everything needed to sit down at a game again.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct SavedGame {
    pub(crate) record: Record,
    pub(crate) seats: ByPlayer<Seat>,
    /// The moves shown; later ones can be redone.
    pub(crate) cursor: usize,
}

/// Names a saved game: the first free number from the Unix milliseconds of its first save.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct GameId(pub(super) u64);

impl GameId {
    pub(super) fn key(self) -> String {
        format!("{GAMES_FOLDER}{}.json", self.0)
    }

    pub(super) fn of_key(key: &str) -> Option<Self> {
        let id = Self(key.strip_prefix(GAMES_FOLDER)?.strip_suffix(".json")?.parse().ok()?);
        (id.key() == key).then_some(id)
    }
}

/// A line in the list of games. It describes the whole record, but a game that has been taken
/// back from its end has no outcome.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct GameSummary {
    pub(crate) id: GameId,
    pub(crate) kind: GameKind,
    pub(crate) names: ByPlayer<Option<String>>,
    pub(crate) seats: ByPlayer<Seat>,
    pub(crate) outcome: Option<Outcome>,
    pub(crate) stores: ByPlayer<u8>,
    pub(crate) moves: usize,
    /// Unix seconds.
    pub(crate) saved_at: u64,
}

/// A game's file. It repeats what the list shows, so that listing replays no moves.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct Entry {
    pub(super) saved_millis: u64,
    pub(super) game: GameKind,
    names: ByPlayer<Option<String>>,
    outcome: Option<Outcome>,
    stores: ByPlayer<u8>,
    moves: usize,
    seats: ByPlayer<Seat>,
    pub(super) cursor: usize,
    /// The text of a `.mancala` file.
    pub(super) record: String,
}

impl Entry {
    pub(super) const FORMAT: u32 = 1;

    pub(super) fn new(saved: &SavedGame, saved_millis: u64) -> Self {
        let (record, game) = (&saved.record, saved.record.game());
        Self {
            saved_millis,
            game: game.rules().kind(),
            names: record.names.clone(),
            outcome: record.outcome(),
            stores: game.position().stores,
            moves: game.moves().len(),
            seats: saved.seats,
            cursor: saved.cursor,
            record: record.to_text(),
        }
    }

    pub(super) fn open(&self) -> Result<SavedGame, RecordError> {
        let record = Record::from_text(&self.record)?;
        let cursor = self.cursor.min(record.game().moves().len());
        Ok(SavedGame { record, seats: self.seats, cursor })
    }

    pub(super) fn summary(&self, id: GameId) -> GameSummary {
        GameSummary {
            id,
            kind: self.game,
            names: self.names.clone(),
            seats: self.seats,
            outcome: self.outcome.filter(|_| self.cursor >= self.moves),
            stores: self.stores,
            moves: self.moves,
            saved_at: self.saved_millis / MILLIS_A_SECOND,
        }
    }

    /// Differs when there is something to lose, which the cursor is not.
    pub(super) fn version(&self) -> u64 {
        fingerprint((&self.record, self.seats))
    }
}
