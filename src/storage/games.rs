//! The saved games, one to a key, shared with other windows without loss.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::io;

use web_time::{SystemTime, UNIX_EPOCH};

use super::entry::{Entry, GAMES_FOLDER, MILLIS_A_SECOND};
use super::{GameId, GameSummary, SavedGame, Storage, Warning, archive, shelf};
use crate::record::Problem;

/// Where a table's game is saved. The default is a new game.
#[derive(Clone, Debug, Default)]
pub(crate) struct Slot {
    id: Option<GameId>,
    /// What this table last opened or saved. Anything else in its place is another's work.
    version: u64,
}

#[cfg(test)]
impl Slot {
    /// The game in the list, once it has been saved.
    pub(crate) fn id(&self) -> Option<GameId> {
        self.id
    }
}

/// What one window knows of the games.
#[derive(Default)]
pub(super) struct Library {
    /// The stored games as last listed, each with its stamp.
    listed: BTreeMap<GameId, (u64, Entry)>,
    unwritten: BTreeMap<GameId, Unwritten>,
    summaries: Vec<GameSummary>,
    last_millis: u64,
}

/// A game that is waiting for the storage to take it.
struct Unwritten {
    entry: Entry,
    /// The stored version that it may replace.
    replaces: Option<u64>,
}

impl Library {
    fn newest_first(&self) -> Vec<(GameId, &Entry)> {
        let stored = self.listed.iter().filter(|(id, _)| !self.unwritten.contains_key(id));
        let stored = stored.map(|(&id, (_, entry))| (id, entry));
        let waiting = self.unwritten.iter().map(|(&id, waiting)| (id, &waiting.entry));
        let mut games: Vec<_> = stored.chain(waiting).collect();
        games.sort_unstable_by_key(|&(id, entry)| Reverse((entry.saved_millis, id)));
        games
    }

    /// The time in Unix milliseconds, later at each call so that saves keep their order.
    fn tick(&mut self) -> u64 {
        let now = SystemTime::now().duration_since(UNIX_EPOCH).unwrap_or_default();
        self.last_millis = (now.as_millis() as u64).max(self.last_millis + 1);
        self.last_millis
    }
}

impl Storage {
    /// Saves a game in its slot. If another window has changed the game there, that one is left
    /// alone and the slot moves to a new place.
    pub(crate) fn save_game(&mut self, slot: &mut Slot, game: &SavedGame) {
        let _lock = self.shelf.backend.lock();
        let entry = Entry::new(game, self.library.tick());
        let version = entry.version();
        let current = slot.id.and_then(|id| self.current(id));
        let found = current.as_ref().map(Entry::version);
        let is_news = match current {
            Some(current) if found == Some(version) => current.cursor != entry.cursor,
            // Looking through a game that another window has changed or deleted saves nothing.
            _ => slot.id.is_none() || slot.version != version,
        };
        if is_news {
            let is_ours = found.is_none_or(|found| found == slot.version || found == version);
            let id = slot.id.filter(|_| is_ours).unwrap_or_else(|| self.free_id());
            let waiting = self.library.unwritten.remove(&id);
            let replaces = waiting.map_or(found, |waiting| waiting.replaces);
            self.library.unwritten.insert(id, Unwritten { entry, replaces });
            slot.id = Some(id);
        }
        slot.version = version;
        self.write_waiting(slot);
    }

    /// Every game, newest first. It reads only the files that have changed since the last call.
    pub(crate) fn games(&mut self) -> &[GameSummary] {
        self.list_games();
        let games = self.library.newest_first();
        self.library.summaries = games.iter().map(|(id, entry)| entry.summary(*id)).collect();
        &self.library.summaries
    }

    /// `None` if the game is gone, or turns out to be unreadable, which leaves a warning.
    pub(crate) fn open_game(&mut self, id: GameId) -> Option<(Slot, SavedGame)> {
        let entry = self.current(id)?;
        let problem = match entry.open() {
            Ok(game) => return Some((Slot { id: Some(id), version: entry.version() }, game)),
            Err(error) => error.problem,
        };
        let name = id.key();
        let warning = match problem {
            Problem::NewerFormat(_) => Warning::Newer { name },
            _ => Warning::Damaged { name },
        };
        // A game that cannot be moved stays where it is, and no slot leads to it.
        self.shelf.set_aside(&id.key(), warning).ok();
        None
    }

    pub(crate) fn delete_game(&mut self, id: GameId) {
        let _lock = self.shelf.backend.lock();
        self.library.unwritten.remove(&id);
        if self.shelf.backend.remove(&id.key()).is_err() {
            self.shelf.warn(Warning::CannotSave);
        }
        // There may be room now.
        self.write_waiting(&mut Slot::default());
    }

    /// A zip file with the record of every game, even those that could not be written.
    pub(crate) fn export_all(&mut self) -> Vec<u8> {
        self.list_games();
        let games = self.library.newest_first().into_iter().rev().zip(1..);
        archive::zip(games.map(|((_, entry), number)| archive::File {
            name: format!("{number:04}-{}.mancala", entry.game),
            content: entry.record.as_bytes(),
            unix_seconds: entry.saved_millis / MILLIS_A_SECOND,
        }))
    }

    fn stored(&mut self, id: GameId) -> io::Result<Option<Entry>> {
        self.shelf.read(&id.key(), Entry::FORMAT)
    }

    fn current(&mut self, id: GameId) -> Option<Entry> {
        let waiting = self.library.unwritten.get(&id).map(|waiting| waiting.entry.clone());
        waiting.or_else(|| self.stored(id).ok()?)
    }

    fn free_id(&mut self) -> GameId {
        loop {
            let id = GameId(self.library.tick());
            if self.current(id).is_none() {
                return id;
            }
        }
    }

    fn list_games(&mut self) {
        // If the storage cannot be listed just now, the last list is the best there is.
        let Ok(keys) = self.shelf.backend.list(GAMES_FOLDER) else { return };
        let mut before = std::mem::take(&mut self.library.listed);
        for (key, stamp) in keys {
            let Some(id) = GameId::of_key(&key) else { continue };
            let unchanged = before.remove(&id).filter(|listed| listed.0 == stamp);
            if let Some(listed) = unchanged.or_else(|| Some((stamp, self.stored(id).ok()??))) {
                self.library.listed.insert(id, listed);
            }
        }
    }

    /// Writes all that is waiting, and keeps what the storage refuses. `slot` follows its game.
    fn write_waiting(&mut self, slot: &mut Slot) {
        for (id, waiting) in std::mem::take(&mut self.library.unwritten) {
            match self.write_game(id, &waiting) {
                Some(written) if slot.id == Some(id) => slot.id = Some(written),
                Some(_) => {}
                None => {
                    self.shelf.warn(Warning::CannotSave);
                    self.library.unwritten.insert(id, waiting);
                }
            }
        }
        self.write_documents();
    }

    /// Returns where the game went, which is elsewhere if another window got there meanwhile.
    fn write_game(&mut self, id: GameId, waiting: &Unwritten) -> Option<GameId> {
        let stored = self.stored(id).ok()?;
        let is_ours = stored.is_none_or(|stored| Some(stored.version()) == waiting.replaces);
        let id = if is_ours { id } else { self.free_id() };
        // Two quick writes can leave the same stamp.
        self.library.listed.remove(&id);
        self.shelf.write(&id.key(), &shelf::encode(&waiting.entry, Entry::FORMAT)).then_some(id)
    }
}
