//! A saved game as it is stored, and where.

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::GAMES_IN_RELEASE_1;
use super::backend::fingerprint;
use super::json_store::{FORMAT_FIELD, is_newer};
use super::{Details, GameId, GameSummary, SavedGame, SavedSeat};
use crate::record::{Problem, Record};
use crate::rules::{ByPlayer, GameKind, Outcome, Player};

/// Release 1 reads this folder, and erases from its files whatever it does not know.
pub(super) const SHARED_FOLDER: &str = "games/";
/// For the games that release 1 could not hold whole.
pub(super) const LATER_FOLDER: &str = "games-2/";
pub(super) const GAME_FOLDERS: [&str; 2] = [SHARED_FOLDER, LATER_FOLDER];
pub(super) const MILLIS_A_SECOND: u64 = 1000;

const FORMAT: u32 = 1;
const DETAILS_FIELD: &str = "details";

impl GameId {
    pub(super) fn key(self, folder: &str) -> String {
        format!("{folder}{}.json", self.0)
    }

    pub(super) fn of_key(key: &str) -> Option<Self> {
        GAME_FOLDERS.into_iter().find_map(|folder| Self::after(folder, key))
    }

    /// The id in a file's name that begins with `prefix`.
    pub(super) fn after(prefix: &str, name: &str) -> Option<Self> {
        let id = Self(name.strip_prefix(prefix)?.strip_suffix(".json")?.parse().ok()?);
        (id.key(prefix) == name).then_some(id)
    }
}

/// What this version knows of a game's file. It repeats what the list shows, so that listing
/// replays no moves.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct Entry {
    pub(super) saved_millis: u64,
    pub(super) game: GameKind,
    pub(super) names: ByPlayer<Option<String>>,
    outcome: Option<Outcome>,
    stores: ByPlayer<u8>,
    pub(super) moves: usize,
    pub(super) seats: ByPlayer<SavedSeat>,
    pub(super) cursor: usize,
    /// For an unfinished game with moves taken back. Nothing is lost if release 1 erases it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    stores_at_cursor: Option<ByPlayer<u8>>,
    /// For an unfinished game against someone who is elsewhere.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    turn: Option<Player>,
    #[serde(default)]
    pub(super) details: Details,
    /// The text of a `.mancala` file.
    pub(super) record: String,
}

/// Why a record in a game's file cannot be replayed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Unopenable {
    Newer,
    Damaged,
}

impl Entry {
    pub(super) fn new(saved: &SavedGame, saved_millis: u64) -> Self {
        let (record, game) = (&saved.record, saved.record.game());
        let is_taken_back = record.outcome().is_none() && saved.cursor < game.moves().len();
        let is_awaited =
            record.outcome().is_none() && saved.seats.0.iter().any(SavedSeat::is_remote);
        Self {
            saved_millis,
            game: game.rules().kind(),
            names: record.names.clone(),
            outcome: record.outcome(),
            stores: game.position().stores,
            moves: game.moves().len(),
            seats: saved.seats.clone(),
            cursor: saved.cursor,
            stores_at_cursor: is_taken_back.then(|| game.positions()[saved.cursor].stores),
            turn: is_awaited.then_some(game.position().turn),
            details: saved.details,
            record: record.to_text(),
        }
    }

    pub(super) fn open(&self) -> Result<SavedGame, Unopenable> {
        let record = Record::from_text(&self.record).map_err(|error| match error.problem {
            problem if problem.needs_newer_version() => Unopenable::Newer,
            // No person typed this record, so an option that is unknown here came later.
            Problem::Rules(_) => Unopenable::Newer,
            _ => Unopenable::Damaged,
        })?;
        let cursor = self.cursor.min(record.game().moves().len());
        Ok(SavedGame { record, seats: self.seats.clone(), cursor, details: self.details })
    }

    pub(super) fn summary(&self, id: GameId) -> GameSummary {
        let at_cursor = self.stores_at_cursor.map(|stores| (stores, self.cursor));
        let (stores, moves) = at_cursor.unwrap_or((self.stores, self.moves));
        GameSummary {
            id,
            kind: self.game,
            names: self.names.clone(),
            seats: self.seats.clone(),
            details: self.details,
            is_set_up: self.is_set_up(),
            outcome: self.outcome,
            turn: self.turn,
            stores,
            moves,
            saved_at: self.saved_millis / MILLIS_A_SECOND,
        }
    }

    /// Differs when there is something to lose, which the cursor and the details are not.
    pub(super) fn version(&self) -> u64 {
        fingerprint((&self.record, &self.seats))
    }

    pub(super) fn to_json(&self) -> Value {
        let mut json = json!(self);
        json[FORMAT_FIELD] = FORMAT.into();
        json
    }

    fn is_set_up(&self) -> bool {
        self.record.contains("\n[Position \"")
    }

    /// Whether release 1 knows every value here. It takes a position only with the usual seeds.
    pub(super) fn fits_release_1(&self) -> bool {
        let has_usual_seeds = |saved: SavedGame| {
            let game = saved.record.game();
            game.start().total() == game.rules().start().total()
        };
        let is_known = |seat| matches!(seat, &SavedSeat::Person | &SavedSeat::Computer(_));
        GAMES_IN_RELEASE_1.contains(&self.game)
            && self.seats.0.iter().all(is_known)
            && self.details == Details::default()
            && (!self.is_set_up() || self.open().is_ok_and(has_usual_seeds))
    }
}

/// A game's whole file.
#[derive(Clone, Debug)]
pub(super) struct GameFile {
    pub(super) json: Value,
    /// `None` if it needs a newer version.
    pub(super) entry: Option<Entry>,
}

impl GameFile {
    pub(super) fn new(entry: Entry) -> Self {
        Self { json: entry.to_json(), entry: Some(entry) }
    }

    /// `None` if it is damaged.
    pub(super) fn parse(json: Value) -> Option<Self> {
        if is_newer(&json, FORMAT) {
            return Some(Self { json, entry: None });
        }
        let entry = Entry::deserialize(&json).ok();
        // A file with all its main parts that cannot be read has a value that came later.
        let is_whole = json["saved_millis"].is_u64()
            && json["game"].is_string()
            && json["seats"].is_array()
            && json["record"].is_string();
        is_whole.then_some(Self { json, entry })
    }

    /// Like [`Self::parse`], but it replays the moves to be sure of them.
    pub(super) fn checked(json: Value) -> Option<Self> {
        let file = Self::parse(json)?;
        match file.entry.as_ref().map(Entry::open) {
            Some(Err(Unopenable::Damaged)) => None,
            Some(Err(Unopenable::Newer)) => Some(Self { entry: None, ..file }),
            _ => Some(file),
        }
    }

    pub(super) fn version(&self) -> Option<u64> {
        self.entry.as_ref().map(Entry::version)
    }

    pub(super) fn saved_millis(&self, id: GameId) -> u64 {
        self.json["saved_millis"].as_u64().unwrap_or(id.first_line().0)
    }

    pub(super) fn record(&self) -> Option<&str> {
        self.json["record"].as_str()
    }

    /// The folder that it belongs in, and what to write there.
    pub(super) fn into_stored(self) -> (&'static str, Value) {
        let plain = |mut json: Value| {
            if json[DETAILS_FIELD] == json!(Details::default()) {
                json.as_object_mut().and_then(|fields| fields.remove(DETAILS_FIELD));
            }
            json
        };
        let Some(entry) = self.entry else { return (LATER_FOLDER, self.json) };
        let json = plain(self.json);
        let is_shared = entry.fits_release_1() && json == plain(entry.to_json());
        (if is_shared { SHARED_FOLDER } else { LATER_FOLDER }, json)
    }
}
