//! The list of games. It reads only the files that have changed, and replays no moves.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use super::entry::{Entry, GAME_FOLDERS, GameFile, MILLIS_A_SECOND};
use super::import::Index;
use super::{GameId, GameSummary, NewerGame, Storage};
use crate::rules::{Position, Rules};

#[derive(Default)]
pub(super) struct Listing {
    stored: BTreeMap<GameId, Listed>,
    /// The files in `set-aside/` that have been looked at, with their stamps.
    pub(super) tried: BTreeSet<(String, u64)>,
    /// Kept from one batch of an import to the next.
    pub(super) index: Option<Index>,
    summaries: Vec<GameSummary>,
    newer: Vec<NewerGame>,
}

/// A stored game as last listed.
struct Listed {
    key: String,
    stamp: u64,
    saved_millis: u64,
    /// `None` if it needs a newer version.
    entry: Option<Entry>,
    /// Once it has been asked for.
    board: Option<Option<(Rules, Position)>>,
}

impl Listing {
    pub(super) fn forget(&mut self, id: GameId) {
        self.stored.remove(&id);
    }

    /// For a game whose record turns out to need a newer version.
    pub(super) fn mark_newer(&mut self, id: GameId) {
        if let Some(listed) = self.stored.get_mut(&id) {
            listed.entry = None;
        }
    }
}

impl Storage {
    /// Every game that this version can open, newest first.
    pub(crate) fn games(&mut self) -> &[GameSummary] {
        self.list_games();
        let games = self.newest_first().filter_map(|(id, _, entry)| Some(entry?.summary(id)));
        self.listing.summaries = games.collect();
        &self.listing.summaries
    }

    /// Every game that needs a newer version, newest first.
    pub(crate) fn newer_games(&mut self) -> &[NewerGame] {
        self.list_games();
        let games = self.newest_first().filter(|(.., entry)| entry.is_none());
        let newer = |(id, millis, _)| NewerGame { id, saved_at: millis / MILLIS_A_SECOND };
        self.listing.newer = games.map(newer).collect();
        &self.listing.newer
    }

    /// The end of a finished game, or the position at the cursor. A stored game is replayed once.
    pub(crate) fn board_of(&mut self, id: GameId) -> Option<(Rules, Position)> {
        let is_waiting = self.games.files().any(|(waiting, _)| waiting == id);
        match self.listing.stored.get_mut(&id).filter(|_| !is_waiting) {
            Some(Listed { entry, board, .. }) => {
                *board.get_or_insert_with(|| board_of(entry.as_ref()?))
            }
            None => board_of(&self.current_game(id)?.1.entry?),
        }
    }

    /// Every game as last listed, with the time of its last save and its entry if it is readable.
    pub(super) fn newest_first(&self) -> impl Iterator<Item = (GameId, u64, Option<&Entry>)> {
        let stored = self.listing.stored.iter();
        let stored = stored.map(|(&id, game)| (id, (game.saved_millis, game.entry.as_ref())));
        let waiting = self.games.files();
        let waiting = waiting.map(|(id, file)| (id, (file.saved_millis(id), file.entry.as_ref())));
        let games: BTreeMap<_, _> = stored.chain(waiting).collect();
        let mut games: Vec<_> =
            games.into_iter().map(|(id, (millis, entry))| (id, millis, entry)).collect();
        games.sort_unstable_by_key(|&(id, millis, _)| Reverse((millis, id)));
        games.into_iter()
    }

    pub(super) fn list_games(&mut self) {
        self.list_folders();
        if self.bring_back_games() {
            self.list_folders();
        }
    }

    pub(super) fn list_folders(&mut self) {
        self.listing.index = None;
        let mut keys = BTreeMap::new();
        for folder in GAME_FOLDERS {
            // If the storage cannot be listed just now, the last list is the best there is.
            let stamped = self.store.list(folder).unwrap_or_else(|| {
                let known = self.listing.stored.values().map(|game| (game.key.clone(), game.stamp));
                known.filter(|(key, _)| key.starts_with(folder)).collect()
            });
            for (key, stamp) in stamped {
                if let Some(id) = GameId::of_key(&key)
                    && keys.insert(id, (key, stamp)).is_some()
                {
                    // This sorts out an id that is in both folders.
                    self.stored_game(id).ok();
                }
            }
        }
        let mut before = std::mem::take(&mut self.listing.stored);
        for (id, (key, stamp)) in keys {
            let unchanged = before.remove(&id).filter(|old| old.stamp == stamp && old.key == key);
            let listed = unchanged.or_else(|| {
                let file = self.store.read(&key, GameFile::parse).ok()??;
                let saved_millis = file.saved_millis(id);
                Some(Listed { key, stamp, saved_millis, entry: file.entry, board: None })
            });
            self.listing.stored.extend(listed.map(|listed| (id, listed)));
        }
    }
}

fn board_of(entry: &Entry) -> Option<(Rules, Position)> {
    let saved = entry.open().ok()?;
    let game = saved.record.game();
    let shown = if saved.record.outcome().is_some() { game.moves().len() } else { saved.cursor };
    Some((game.rules(), game.positions()[shown]))
}
