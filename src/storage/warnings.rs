//! What the player should be told, without repeats.

use std::collections::BTreeSet;

/// Something that the player should be told.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Warning {
    /// This many files made no sense, and are set aside.
    Damaged { first: String, count: usize },
    /// This file needs a newer version, and is left as it is.
    Newer { name: String },
    /// The storage is full or blocked. It is given again only after all has been saved.
    CannotSave,
}

#[derive(Default)]
pub(super) struct Warnings {
    pending: Vec<Warning>,
    damaged: BTreeSet<String>,
    newer: BTreeSet<String>,
    has_unsaved: bool,
}

impl Warnings {
    pub(super) fn damaged(&mut self, key: &str) {
        if !self.damaged.insert(key.to_owned()) {
            return;
        }
        match self.pending.iter_mut().find(|warning| matches!(warning, Warning::Damaged { .. })) {
            Some(Warning::Damaged { count, .. }) => *count += 1,
            _ => self.pending.push(Warning::Damaged { first: key.to_owned(), count: 1 }),
        }
    }

    pub(super) fn newer(&mut self, key: &str) {
        if self.newer.insert(key.to_owned()) {
            self.pending.push(Warning::Newer { name: key.to_owned() });
        }
    }

    pub(super) fn cannot_save(&mut self) {
        if !self.pending.contains(&Warning::CannotSave) {
            self.pending.push(Warning::CannotSave);
        }
    }

    pub(super) fn set_unsaved(&mut self, has_unsaved: bool) {
        if has_unsaved && !self.has_unsaved {
            self.cannot_save();
        }
        self.has_unsaved = has_unsaved;
    }

    pub(super) fn take(&mut self) -> Vec<Warning> {
        std::mem::take(&mut self.pending)
    }
}
