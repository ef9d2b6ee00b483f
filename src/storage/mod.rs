//! What is kept between runs: documents such as the settings, logs, and every game.
//!
//! Nothing that is saved is refused. What cannot be written waits in memory, what is damaged is
//! set aside, and what a later version wrote is left whole. Each leaves a [`Warning`].

mod archive;
mod backend;
mod backup;
#[cfg(target_family = "wasm")]
mod browser;
#[cfg(not(target_family = "wasm"))]
mod deferred;
mod documents;
mod entry;
#[cfg(not(target_family = "wasm"))]
mod files;
mod games;
mod import;
mod incoming;
mod json_store;
mod listing;
mod logs;
#[cfg(any(test, feature = "internal"))]
mod memory;
mod merge;
mod remote;
mod saved;
#[cfg(test)]
pub(crate) mod tests;
mod warnings;

use std::sync::Arc;

pub(crate) use archive::{MAX_BACKUP_BYTES, is_backup};
use backend::Backend;
pub(crate) use backup::{EXPORT_NAME, RestoreError, Restored};
pub(crate) use documents::Document;
#[cfg(not(target_family = "wasm"))]
pub(crate) use files::user_folder;
pub(crate) use games::Slot;
use json_store::JsonStore;
pub(crate) use logs::LogEntry;
pub(crate) use remote::Received;
pub(crate) use saved::{Details, GameId, GameSummary, NewerGame, SavedGame, SavedSeat, Series};
pub(crate) use warnings::Warning;

use crate::rules::GameKind;

/// A file that names any other game is one that release 1 cannot read.
pub(crate) const GAMES_IN_RELEASE_1: [GameKind; 3] =
    [GameKind::Kalah, GameKind::Mefuvha, GameKind::Oware];

/// One window's view of the storage, which other windows may be changing.
pub(crate) struct Storage {
    store: JsonStore,
    documents: documents::Unwritten,
    games: games::Unwritten,
    listing: listing::Listing,
    logs: logs::Cache,
}

impl Storage {
    /// The platform's storage.
    pub(crate) fn open() -> Self {
        #[cfg(not(target_family = "wasm"))]
        let backend = deferred::Deferred::new(files::Files::of_user().swept());
        #[cfg(target_family = "wasm")]
        let backend = browser::Browser;
        Self::on(Arc::new(backend))
    }

    #[cfg(any(test, feature = "internal"))]
    pub(crate) fn in_memory() -> Self {
        Self::on(Arc::new(memory::Memory::default()))
    }

    /// Storage that refuses every write.
    #[cfg(test)]
    pub(crate) fn blocked() -> Self {
        Self::on(Arc::new(files::Files { root: None }))
    }

    /// The same storage as a second window, or the next run, would find it.
    #[cfg(any(test, feature = "internal"))]
    pub(crate) fn reopened(&self) -> Self {
        Self::on(self.store.backend.clone())
    }

    fn on(backend: Arc<dyn Backend>) -> Self {
        let (documents, games, listing, logs) = Default::default();
        Self { store: JsonStore::new(backend), documents, games, listing, logs }
    }

    /// Whether anything is waiting for the storage to take it.
    pub(crate) fn has_unsaved(&self) -> bool {
        self.games.is_waiting() || self.documents.is_waiting() || self.store.is_waiting()
    }

    /// Writes all that is waiting, and keeps what the storage refuses. Every save does this too.
    pub(crate) fn retry(&mut self) {
        if self.has_unsaved() {
            let _lock = self.store.lock();
            self.store.backend.catch_up();
            self.write_games();
            self.store.write_added();
            self.write_documents();
        }
        let has_unsaved = self.has_unsaved();
        self.store.warnings.set_unsaved(has_unsaved);
    }

    /// Writes all that it can, and waits for the disk, before the program ends.
    pub(crate) fn finish(&mut self) {
        self.store.backend.flush();
        self.retry();
        self.store.backend.flush();
    }

    /// The warnings since the last call.
    pub(crate) fn take_warnings(&mut self) -> Vec<Warning> {
        self.store.warnings.take()
    }
}
