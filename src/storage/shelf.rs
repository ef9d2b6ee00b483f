//! Versioned JSON on a back end, with whatever cannot be understood set aside.

use std::io;
use std::sync::Arc;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::{Backend, Warning};

const ASIDE_FOLDER: &str = "set-aside/";

pub(super) struct Shelf {
    pub(super) backend: Arc<dyn Backend>,
    /// Every warning so far, so that none is given twice.
    warnings: Vec<Warning>,
    warnings_taken: usize,
}

#[derive(Serialize, Deserialize)]
struct Version {
    format: u32,
}

pub(super) fn encode(value: &impl Serialize, format: u32) -> Vec<u8> {
    #[derive(Serialize)]
    struct Versioned<T> {
        format: u32,
        #[serde(flatten)]
        value: T,
    }
    serde_json::to_vec(&Versioned { format, value }).expect("what is stored is a plain struct")
}

impl Shelf {
    pub(super) fn new(backend: Arc<dyn Backend>) -> Self {
        Self { backend, warnings: Vec::new(), warnings_taken: 0 }
    }

    /// `Ok(None)` if the key is free, even if only now; after an error it must not be written.
    pub(super) fn read<T: DeserializeOwned>(
        &mut self,
        key: &str,
        format: u32,
    ) -> io::Result<Option<T>> {
        let Some(bytes) = self.backend.read(key)? else { return Ok(None) };
        // Notepad may have added a byte order mark.
        let json = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(&bytes);
        let name = key.to_owned();
        let value = match serde_json::from_slice::<Version>(json) {
            Ok(version) if version.format > format => Err(Warning::Newer { name }),
            version => version
                .and_then(|_| serde_json::from_slice(json))
                .or(Err(Warning::Damaged { name })),
        };
        match value {
            Ok(value) => Ok(Some(value)),
            Err(warning) => self.set_aside(key, warning).map(|()| None),
        }
    }

    /// Returns whether it worked.
    pub(super) fn write(&self, key: &str, bytes: &[u8]) -> bool {
        self.backend.write(key, bytes).is_ok()
    }

    /// Moves a value to a name that nothing else has, or ever will.
    pub(super) fn set_aside(&mut self, key: &str, warning: Warning) -> io::Result<()> {
        self.warn(warning);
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

    pub(super) fn warn(&mut self, warning: Warning) {
        if !self.warnings.contains(&warning) {
            self.warnings.push(warning);
        }
    }

    pub(super) fn take_warnings(&mut self) -> Vec<Warning> {
        let taken = std::mem::replace(&mut self.warnings_taken, self.warnings.len());
        self.warnings[taken..].to_vec()
    }
}
