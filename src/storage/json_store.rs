//! JSON objects with a `format` number on a back end, with whatever is damaged set aside.

use std::collections::BTreeMap;
use std::io::{self, ErrorKind};
use std::sync::{Arc, Weak};

use serde_json::Value;
use web_time::{SystemTime, UNIX_EPOCH};

use super::backend::{Backend, Lock, fingerprint};
use super::warnings::Warnings;

pub(super) const ASIDE_FOLDER: &str = "set-aside/";
pub(super) const FORMAT_FIELD: &str = "format";
/// How many new values are written together.
const BATCH: usize = 32;

pub(super) struct JsonStore {
    pub(super) backend: Arc<dyn Backend>,
    pub(super) warnings: Warnings,
    /// New values that are not written yet. They are read and listed like the rest.
    added: BTreeMap<String, Vec<u8>>,
    lock: Weak<Option<Lock>>,
    last_millis: u64,
}

/// `None` unless it is an object with a format number.
pub(super) fn parse(bytes: &[u8]) -> Option<Value> {
    // Notepad may have added a byte order mark.
    let json = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes);
    serde_json::from_slice(json).ok().filter(|json: &Value| json[FORMAT_FIELD].is_u64())
}

pub(super) fn is_newer(json: &Value, format: u32) -> bool {
    json[FORMAT_FIELD].as_u64() > Some(format.into())
}

/// The number and the name in a key such as `set-aside/2-settings.json`.
pub(super) fn numbered(key: &str) -> Option<(u64, &str)> {
    let (number, name) = key.split_once('/')?.1.split_once('-')?;
    Some((number.parse().ok()?, name))
}

impl JsonStore {
    pub(super) fn new(backend: Arc<dyn Backend>) -> Self {
        let (warnings, added, lock, last_millis) = Default::default();
        Self { backend, warnings, added, lock, last_millis }
    }

    /// Keeps other windows waiting until every result has been dropped.
    pub(super) fn lock(&mut self) -> Arc<Option<Lock>> {
        let lock = self.lock.upgrade().unwrap_or_else(|| Arc::new(self.backend.lock()));
        self.lock = Arc::downgrade(&lock);
        lock
    }

    /// The time in Unix milliseconds, later at each call so that saves keep their order.
    pub(super) fn tick(&mut self) -> u64 {
        let now = SystemTime::now().duration_since(UNIX_EPOCH).unwrap_or_default();
        self.last_millis = (now.as_millis() as u64).max(self.last_millis + 1);
        self.last_millis
    }

    pub(super) fn bytes(&self, key: &str) -> io::Result<Option<Vec<u8>>> {
        match (self.backend.read(key), self.added.get(key)) {
            (Ok(None) | Err(_), Some(bytes)) => Ok(Some(bytes.clone())),
            (stored, _) => stored,
        }
    }

    /// The value if it can be read, leaving it in place if not.
    pub(super) fn peek(&self, key: &str) -> Option<Value> {
        parse(&self.bytes(key).ok()??)
    }

    /// `Ok(None)` if the key is free, even if only now; after an error it must not be written.
    pub(super) fn read<T>(
        &mut self,
        key: &str,
        understand: impl FnOnce(Value) -> Option<T>,
    ) -> io::Result<Option<T>> {
        let Some(bytes) = self.bytes(key)? else { return Ok(None) };
        match parse(&bytes).and_then(understand) {
            None => self.set_aside_damaged(key).map(|()| None),
            value => Ok(value),
        }
    }

    /// The keys in a folder with their stamps, or `None` if it cannot be listed just now.
    pub(super) fn list(&self, folder: &str) -> Option<BTreeMap<String, u64>> {
        let added = self.added.iter().filter(|(key, _)| key.starts_with(folder));
        let mut keys: BTreeMap<_, _> =
            added.map(|(key, bytes)| (key.clone(), fingerprint(bytes))).collect();
        match self.backend.list(folder) {
            Ok(stored) => keys.extend(stored),
            Err(_) if keys.is_empty() => return None,
            Err(_) => {}
        }
        Some(keys)
    }

    pub(super) fn keys(&self, folder: &str) -> impl Iterator<Item = String> + use<> {
        self.list(folder).unwrap_or_default().into_keys()
    }

    pub(super) fn write(&mut self, key: &str, json: &Value) -> io::Result<()> {
        self.backend.write(key, json.to_string().as_bytes())?;
        self.added.remove(key);
        Ok(())
    }

    pub(super) fn remove(&mut self, key: &str) -> io::Result<()> {
        let was_waiting = self.added.remove(key).is_some();
        self.backend.remove(key).or_else(|error| if was_waiting { Ok(()) } else { Err(error) })
    }

    /// Gives a key its first value, at the next [`Self::write_added`] that finds room.
    pub(super) fn add(&mut self, key: String, json: &Value) {
        if !matches!(self.bytes(&key), Ok(Some(_))) {
            self.added.insert(key, json.to_string().into_bytes());
        }
    }

    pub(super) fn is_waiting(&self) -> bool {
        !self.added.is_empty() || self.backend.is_behind()
    }

    pub(super) fn write_added(&mut self) {
        let mut waiting = std::mem::take(&mut self.added).into_iter();
        let mut is_full = false;
        // A restored backup can leave thousands waiting, and each save comes here.
        while !is_full && waiting.len() > 0 {
            let batch: Vec<_> = waiting.by_ref().take(BATCH).collect();
            let results = self.backend.write_several(&batch);
            for ((key, bytes), result) in batch.into_iter().zip(results) {
                if let Err(error) = result {
                    is_full |= error.kind() == ErrorKind::StorageFull;
                    self.added.insert(key, bytes);
                }
            }
        }
        self.added.extend(waiting);
    }

    pub(super) fn set_aside_damaged(&mut self, key: &str) -> io::Result<()> {
        self.warnings.damaged(key);
        self.set_aside(key)
    }

    /// Moves a value to a name that nothing else has.
    pub(super) fn set_aside(&mut self, key: &str) -> io::Result<()> {
        let _lock = self.lock();
        let name = key.replace('/', "-");
        let mut copy = 1;
        loop {
            let place = format!("{ASIDE_FOLDER}{copy}-{name}");
            if self.backend.read(&place)?.is_none() {
                return self.backend.rename(key, &place);
            }
            copy += 1;
        }
    }
}
