//! Adding a collection of games, a batch at a time.

use std::collections::HashMap;

use super::backend::fingerprint;
use super::entry::{Entry, GameFile};
use super::{GameId, SavedGame, Storage};

/// The games here, by the fingerprints of their records.
pub(super) type Index = HashMap<u64, GameId>;

/// What became of a batch.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Imported {
    pub(crate) added: usize,
    pub(crate) already_here: usize,
}

impl Storage {
    /// Adds the games whose records are not here. A batch takes time in step with its own size,
    /// but for the first after a listing or a save, which looks through all the games.
    pub(crate) fn import(&mut self, games: &[SavedGame]) -> Imported {
        let _lock = self.store.lock();
        let mut index = self.listing.index.take().unwrap_or_else(|| self.index_games());
        let mut imported = Imported::default();
        for game in games {
            let entry = Entry::new(game, self.store.tick());
            let print = fingerprint(&entry.record);
            // The game may have been changed or deleted since it was indexed.
            let found = index.get(&print).and_then(|&id| self.current_game(id));
            if found.is_some_and(|(_, file)| file.record() == Some(&entry.record)) {
                imported.already_here += 1;
                continue;
            }
            let mut id = GameId(entry.saved_millis);
            while self.has_file_for(id) {
                id = GameId(self.store.tick());
            }
            let (folder, json) = GameFile::new(entry).into_stored();
            self.store.add(id.key(folder), &json);
            index.insert(print, id);
            imported.added += 1;
        }
        self.retry();
        self.listing.index = Some(index);
        imported
    }

    fn index_games(&mut self) -> Index {
        self.list_games();
        let games = self.newest_first();
        games.filter_map(|(id, _, entry)| Some((fingerprint(&entry?.record), id))).collect()
    }
}
