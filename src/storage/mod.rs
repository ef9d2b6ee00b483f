//! What is kept between runs: documents such as the settings, and every game.
//!
//! Nothing here fails. What cannot be written is kept in memory, what cannot be read is set
//! aside, and either leaves a [`Warning`] for the player.

mod archive;
mod backend;
#[cfg(target_family = "wasm")]
mod browser;
mod entry;
#[cfg(not(target_family = "wasm"))]
mod files;
mod games;
#[cfg(any(test, feature = "internal"))]
mod memory;
mod shelf;
#[cfg(test)]
mod tests;

use std::collections::BTreeMap;
use std::sync::Arc;

use serde::Serialize;
use serde::de::DeserializeOwned;

pub(crate) use archive::EXPORT_NAME;
use backend::Backend;
pub(crate) use entry::{GameId, GameSummary, SavedGame, Seat};
pub(crate) use games::Slot;
use shelf::Shelf;

/// Something of which there is one, stored as JSON with a `format` key beside its fields.
pub(crate) trait Document: Serialize + DeserializeOwned + Default {
    /// The file's name without its extension.
    const NAME: &'static str;
    /// Raise it when older versions would misread the document. Older formats must still load.
    const FORMAT: u32;
}

/// Something that the player should be told. Each is given once.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Warning {
    /// This file made no sense, and is set aside.
    Damaged { name: String },
    /// This file is from a newer version, and is set aside.
    Newer { name: String },
    /// The storage is full or blocked.
    CannotSave,
}

/// One window's view of the storage, which other windows may be changing.
pub(crate) struct Storage {
    shelf: Shelf,
    /// Documents that could not be written, by key.
    unwritten: BTreeMap<String, Unwritten>,
    library: games::Library,
}

/// A document that is waiting for the storage to take it.
struct Unwritten {
    bytes: Vec<u8>,
    /// Sets aside what is in the way if it must not be overwritten, and says whether to go on.
    make_way: fn(&mut Shelf) -> bool,
}

impl Storage {
    /// The platform's storage. Nothing is touched until it is needed.
    pub(crate) fn open() -> Self {
        #[cfg(not(target_family = "wasm"))]
        let backend = files::Files::of_user();
        #[cfg(target_family = "wasm")]
        let backend = browser::LocalStorage;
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
        Self::on(self.shelf.backend.clone())
    }

    fn on(backend: Arc<dyn Backend>) -> Self {
        let (unwritten, library) = Default::default();
        Self { shelf: Shelf::new(backend), unwritten, library }
    }

    /// The document as last saved, or its default.
    pub(crate) fn load<T: Document>(&mut self) -> T {
        let key = key_of::<T>();
        let document = match self.unwritten.get(&key) {
            Some(waiting) => serde_json::from_slice(&waiting.bytes).ok(),
            None => self.shelf.read(&key, T::FORMAT).ok().flatten(),
        };
        document.unwrap_or_default()
    }

    pub(crate) fn save<T: Document>(&mut self, document: &T) {
        let bytes = shelf::encode(document, T::FORMAT);
        let make_way = |shelf: &mut Shelf| shelf.read::<T>(&key_of::<T>(), T::FORMAT).is_ok();
        self.unwritten.insert(key_of::<T>(), Unwritten { bytes, make_way });
        self.write_documents();
    }

    /// Writes the documents that are waiting, and keeps those that the storage refuses.
    fn write_documents(&mut self) {
        let shelf = &mut self.shelf;
        self.unwritten.retain(|key, waiting| {
            !((waiting.make_way)(shelf) && shelf.write(key, &waiting.bytes))
        });
        if !self.unwritten.is_empty() {
            shelf.warn(Warning::CannotSave);
        }
    }

    /// The warnings since the last call.
    pub(crate) fn take_warnings(&mut self) -> Vec<Warning> {
        self.shelf.take_warnings()
    }
}

fn key_of<T: Document>() -> String {
    format!("{}.json", T::NAME)
}
