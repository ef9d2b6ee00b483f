//! Saving, opening and deleting games, one to a key, shared with other windows without loss.

use std::collections::BTreeMap;
use std::io;

use super::entry::{Entry, GAME_FOLDERS, GameFile, LATER_FOLDER, SHARED_FOLDER, Unopenable};
use super::{GameId, SavedGame, Storage, merge};

/// Where a table's game is saved. The default is a new game.
#[derive(Clone, Debug, Default)]
pub(crate) struct Slot {
    id: Option<GameId>,
    /// What this table last opened or saved. Anything else in its place is another's work.
    version: u64,
}

impl Slot {
    /// The game in the list, once it has been saved.
    pub(crate) fn id(&self) -> Option<GameId> {
        self.id
    }
}

/// The games that the storage has not taken yet.
#[derive(Default)]
pub(super) struct Unwritten {
    waiting: BTreeMap<GameId, Waiting>,
    /// Where each version of a game went when its place turned out to be taken.
    moved: BTreeMap<(GameId, u64), GameId>,
}

struct Waiting {
    file: GameFile,
    /// The stored version that it may replace.
    replaces: Option<u64>,
}

impl Unwritten {
    pub(super) fn is_waiting(&self) -> bool {
        !self.waiting.is_empty()
    }

    pub(super) fn files(&self) -> impl Iterator<Item = (GameId, &GameFile)> {
        self.waiting.iter().map(|(&id, waiting)| (id, &waiting.file))
    }

    /// Puts a file in line to replace a stored version, or the one that is already in line.
    pub(super) fn replace(&mut self, id: GameId, version: Option<u64>, file: GameFile) {
        let replaces = self.waiting.get(&id).map_or(version, |waiting| waiting.replaces);
        self.waiting.insert(id, Waiting { file, replaces });
    }
}

impl Storage {
    /// Saves a game in its slot. If another window has changed the game there, that one is left
    /// alone and the slot moves to a new place.
    pub(crate) fn save_game(&mut self, slot: &mut Slot, game: &SavedGame) {
        self.follow(slot);
        self.listing.index = None;
        let entry = Entry::new(game, self.store.tick());
        let version = entry.version();
        let mut file = GameFile::new(entry);
        let waiting = slot.id.and_then(|id| self.games.waiting.get(&id)).map(|game| &game.file);
        if let Some(waiting) = waiting {
            // Another table of this window may have got there first.
            if ![Some(slot.version), Some(version)].contains(&waiting.version()) {
                if version == slot.version {
                    return self.retry();
                }
                slot.id = None;
            }
            file = written_over(waiting, file);
        }
        let replaces = slot.id.map(|_| slot.version);
        let id = *slot.id.get_or_insert_with(|| GameId(self.store.tick()));
        slot.version = version;
        self.games.moved.remove(&(id, version));
        self.games.replace(id, replaces, file);
        self.retry();
        self.follow(slot);
    }

    /// Brings a slot up to date, if its game had to wait and then found its place taken.
    pub(crate) fn follow(&self, slot: &mut Slot) {
        while let Some(&id) = slot.id.and_then(|id| self.games.moved.get(&(id, slot.version))) {
            slot.id = Some(id);
        }
    }

    /// `None` if the game is gone, or turns out to be unreadable, which leaves a warning.
    pub(crate) fn open_game(&mut self, id: GameId) -> Option<(Slot, SavedGame)> {
        let _lock = self.store.lock();
        let (key, file) = self.current_game(id)?;
        let version = file.version().unwrap_or_default();
        match file.entry.as_ref().map_or(Err(Unopenable::Newer), Entry::open) {
            Ok(game) => {
                self.games.moved.remove(&(id, version));
                return Some((Slot { id: Some(id), version }, game));
            }
            Err(Unopenable::Newer) => {
                self.listing.mark_newer(id);
                self.store.warnings.newer(&key);
            }
            // A game that cannot be moved stays where it is, and no slot leads to it.
            Err(Unopenable::Damaged) => drop(self.store.set_aside_damaged(&key)),
        }
        None
    }

    pub(crate) fn delete_game(&mut self, id: GameId) {
        let _lock = self.store.lock();
        let was_waiting = self.games.waiting.remove(&id).is_some();
        for folder in GAME_FOLDERS {
            if self.store.remove(&id.key(folder)).is_err() && !was_waiting {
                self.store.warnings.cannot_save();
            }
        }
        // There may be room now.
        self.retry();
    }

    /// A game's key and file, as it will be once all is written.
    pub(super) fn current_game(&mut self, id: GameId) -> Option<(String, GameFile)> {
        match self.games.waiting.get(&id) {
            Some(waiting) => Some((id.key(LATER_FOLDER), waiting.file.clone())),
            None => self.stored_game(id).ok()?,
        }
    }

    pub(super) fn stored_game(&mut self, id: GameId) -> io::Result<Option<(String, GameFile)>> {
        let _lock = self.store.lock();
        let (shared, later) = (id.key(SHARED_FOLDER), id.key(LATER_FOLDER));
        let Some(file) = self.store.read(&later, GameFile::parse)? else {
            return Ok(self.store.read(&shared, GameFile::parse)?.map(|file| (shared, file)));
        };
        // A kill while the game changed folders leaves two, and so does release 1 playing on.
        // Whatever the second adds comes back like any readable game that was set aside.
        if matches!(self.store.bytes(&shared), Ok(Some(_))) {
            self.store.set_aside(&shared).ok();
        }
        Ok(Some((later, file)))
    }

    pub(super) fn write_games(&mut self) {
        for (mut id, mut waiting) in std::mem::take(&mut self.games.waiting) {
            if self.write_game(&mut id, &mut waiting).is_err() {
                self.games.waiting.insert(id, waiting);
            }
        }
    }

    /// Changes `id` if another window has got there meanwhile.
    fn write_game(&mut self, id: &mut GameId, waiting: &mut Waiting) -> io::Result<()> {
        let version = waiting.file.version();
        // Looking through a game that another window has changed or deleted saves nothing.
        let is_only_looking = waiting.replaces == version;
        let Some((old_key, stored)) = self.stored_game(*id)? else {
            return if is_only_looking { Ok(()) } else { self.put_game(*id, None, &waiting.file) };
        };
        let is_ours =
            waiting.replaces.is_some() && [waiting.replaces, version].contains(&stored.version());
        let view = |file: &GameFile| file.entry.as_ref().map(|game| (game.cursor, game.details));
        let is_same = stored.version() == version && view(&stored) == view(&waiting.file);
        if (is_ours && is_same) || (!is_ours && is_only_looking) {
            return Ok(());
        }
        if waiting.replaces.is_some() {
            waiting.file = written_over(&stored, waiting.file.clone());
        }
        if is_ours {
            return self.put_game(*id, Some(&old_key), &waiting.file);
        }
        let elsewhere = GameId(self.store.tick());
        self.games.moved.insert((*id, version.unwrap_or_default()), elsewhere);
        (*id, waiting.replaces) = (elsewhere, None);
        self.write_game(id, waiting)
    }

    fn put_game(&mut self, id: GameId, old_key: Option<&str>, file: &GameFile) -> io::Result<()> {
        let (folder, json) = file.clone().into_stored();
        let mut key = id.key(folder);
        let mut left_behind = old_key.filter(|old_key| *old_key != key);
        // The other folder may hold a second copy that could not be set aside.
        if let Some(old_key) = left_behind
            && self.store.bytes(&key)?.is_some()
        {
            (key, left_behind) = (old_key.to_owned(), None);
        }
        // Two quick writes can leave the same stamp.
        self.listing.forget(id);
        self.store.write(&key, &json)?;
        if let Some(old_key) = left_behind {
            // If it stays, it is found as a second copy.
            self.store.remove(old_key).ok();
        }
        Ok(())
    }
}

/// A new file with whatever an old one holds that this version does not know.
fn written_over(old: &GameFile, new: GameFile) -> GameFile {
    let Some(known) = &old.entry else { return new };
    let mut json = old.json.clone();
    merge::patch::<Entry>(&mut json, &known.to_json(), &new.json);
    GameFile { json, ..new }
}
