//! Things of which there is one, such as the settings. Only changes to them are written.

use std::collections::BTreeMap;
use std::io;

use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::{Value, json};

use super::Storage;
use super::json_store::{ASIDE_FOLDER, FORMAT_FIELD, JsonStore, is_newer, numbered};
use super::merge::{self, Preference};

/// Documents from a backup wait here until they are loaded, since merging needs their types.
pub(super) const RESTORED_FOLDER: &str = "restored/";

/// A struct that is stored as JSON, with a `format` key beside its fields.
pub(crate) trait Document: Serialize + DeserializeOwned + Default + 'static {
    /// The file's name without its extension, in lower-case letters, digits and hyphens.
    const NAME: &'static str;
    /// Raise it when older versions would misread the document. Older formats must still load.
    const FORMAT: u32;
    /// Whether it holds achievements, which a backup may raise and never lowers.
    const CUMULATIVE: bool = false;
}

/// The changes that have not been written, by key.
#[derive(Default)]
pub(super) struct Unwritten(BTreeMap<String, Changes>);

#[derive(Default)]
struct Changes {
    format: u32,
    edits: Vec<Box<dyn Fn(&mut Value) + Send + Sync>>,
    /// Copies that the edits take in, to be removed once that is written.
    sources: Vec<String>,
    /// A newer format is in the way, so these last only as long as this run.
    is_barred: bool,
}

impl Unwritten {
    pub(super) fn is_waiting(&self) -> bool {
        self.0.values().any(|changes| !changes.is_barred)
    }

    pub(super) fn keys(&self) -> impl Iterator<Item = String> {
        self.0.keys().cloned()
    }

    /// A stored document as it will be written.
    pub(super) fn edited(&self, key: &str, stored: Option<Value>) -> Option<Value> {
        match self.0.get(key) {
            Some(changes) if !changes.is_barred => Some(changes.applied_to(stored)),
            _ => stored,
        }
    }

    fn of<T: Document>(&mut self) -> &mut Changes {
        let changes = self.0.entry(key_of::<T>()).or_default();
        (changes.format, changes.is_barred) = (T::FORMAT, false);
        changes
    }
}

impl Changes {
    fn applied_to(&self, stored: Option<Value>) -> Value {
        let mut json = stored.unwrap_or_default();
        self.edits.iter().for_each(|edit| edit(&mut json));
        json[FORMAT_FIELD] = self.format.into();
        json
    }

    /// Returns whether the changes are now stored.
    fn write(&mut self, key: &str, store: &mut JsonStore) -> io::Result<bool> {
        let stored = store.read(key, Some)?;
        self.is_barred = stored.as_ref().is_some_and(|json| is_newer(json, self.format));
        if self.is_barred {
            store.warnings.newer(key);
            return Ok(false);
        }
        store.write(key, &self.applied_to(stored))?;
        for source in &self.sources {
            // One that stays is only merged again.
            store.remove(source).ok();
        }
        Ok(true)
    }
}

impl Storage {
    /// The document as it is stored now, with defaults for what this version does not know.
    pub(crate) fn load<T: Document>(&mut self) -> T {
        self.take_in_copies::<T>();
        let key = key_of::<T>();
        let mut stored = self.store.read(&key, Some).ok().flatten();
        if stored.take_if(|json| is_newer(json, T::FORMAT)).is_some() {
            self.store.warnings.newer(&key);
        }
        if let Some(changes) = self.documents.0.get(&key) {
            stored = Some(changes.applied_to(stored));
        }
        stored.as_ref().map(merge::understood).unwrap_or_default()
    }

    /// Writes what differs between the two into what is stored now, which another window or a
    /// later version may have changed.
    pub(crate) fn update<T: Document>(&mut self, before: &T, after: &T) {
        let (before, after) = (json!(before), json!(after));
        if before != after {
            let edit = move |stored: &mut Value| merge::patch::<T>(stored, &before, &after);
            self.documents.of::<T>().edits.push(Box::new(edit));
            self.retry();
        }
    }

    pub(super) fn write_documents(&mut self) {
        let store = &mut self.store;
        self.documents.0.retain(|key, changes| !changes.write(key, store).unwrap_or(false));
    }

    /// Merges in the readable copies of a document that were set aside or came in a backup.
    fn take_in_copies<T: Document>(&mut self) {
        let key = key_of::<T>();
        let copies = |folder| {
            let is_copy = |copy: &String| numbered(copy).is_some_and(|(_, name)| name == key);
            let mut copies: Vec<_> = self.store.keys(folder).filter(is_copy).collect();
            copies.sort_by_key(|copy| numbered(copy).map(|(number, _)| number));
            copies
        };
        // Later copies prevail: one that was set aside yields to what is there, a backup does not.
        let aside = copies(ASIDE_FOLDER).into_iter().rev().map(|copy| (copy, false));
        let restored = copies(RESTORED_FOLDER).into_iter().map(|copy| (copy, !T::CUMULATIVE));
        let mut has_news = false;
        for (source, prevails) in aside.chain(restored) {
            let is_taken = |changes: &Changes| changes.sources.contains(&source);
            if !self.documents.0.get(&key).is_some_and(is_taken)
                && let Some(copy) = self.store.peek(&source)
                && !is_newer(&copy, T::FORMAT)
            {
                let changes = self.documents.of::<T>();
                changes.edits.push(Box::new(move |stored| unite::<T>(stored, &copy, prevails)));
                changes.sources.push(source);
                has_news = true;
            }
        }
        if has_news {
            self.retry();
        }
    }
}

fn unite<T: Document>(stored: &mut Value, copy: &Value, copy_prevails: bool) {
    if stored.is_null() {
        *stored = copy.clone();
    } else if copy_prevails {
        merge::unite::<T>(stored, copy, Preference { unchosen: None, larger: false });
    } else {
        let (current, defaults) = (std::mem::replace(stored, copy.clone()), json!(T::default()));
        let preference = Preference { unchosen: Some(&defaults), larger: T::CUMULATIVE };
        merge::unite::<T>(stored, &current, preference);
    }
}

fn key_of<T: Document>() -> String {
    format!("{}.json", T::NAME)
}
