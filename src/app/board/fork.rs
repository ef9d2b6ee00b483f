//! A decision that stands between a pressed hole and its move.

use bevy::prelude::*;

use crate::app::model::history::Revision;
use crate::app::model::table::Table;
use crate::rules::Branch;

/// It lasts for as long as the table stays as it is.
#[derive(Resource, Default)]
pub(crate) struct Fork(Revision, Vec<Branch>);

impl Fork {
    pub(crate) fn new(table: &Table, branches: Vec<Branch>) -> Self {
        Self(table.revision(), branches)
    }

    /// None, unless the player is deciding.
    pub(crate) fn branches(&self, table: &Table) -> &[Branch] {
        if self.0 == table.revision() { &self.1 } else { &[] }
    }
}
