//! How far the picture has got.

use bevy::prelude::*;

use crate::app::model::history::Revision;
use crate::app::model::table::Table;
use crate::rules::{ByPlayer, Ending, Player};

/// The state of the game as far as the picture has got.
#[derive(Resource, Clone, Copy, Default, PartialEq)]
pub(crate) struct Shown {
    pub(crate) moving: bool,
    /// Nobody's, once the game is over.
    pub(crate) turn: Option<Player>,
    pub(crate) ending: Option<Ending>,
    pub(crate) scores: ByPlayer<u32>,
    pub(crate) revision: Revision,
}

impl Shown {
    /// Whether the picture has caught up with the table.
    pub(crate) fn is_settled(&self, table: &Table) -> bool {
        !self.moving && self.revision == table.revision()
    }
}
