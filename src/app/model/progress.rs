//! What the player has learnt and solved.

use std::collections::BTreeSet;

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::saves::Saves;
use crate::rules::GameKind;
use crate::storage::Document;

pub(crate) fn plugin(app: &mut App) {
    let progress: Progress = app.world_mut().resource_mut::<Saves>().load();
    app.insert_resource(progress);
}

/// Stored as it stands: rename nothing, and give every new field a default.
#[derive(Resource, Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Progress {
    /// Games whose lesson has been finished.
    pub(crate) lessons: BTreeSet<GameKind>,
    /// The ids of solved puzzles, each after its game's name and a colon.
    pub(crate) puzzles: BTreeSet<String>,
}

impl Document for Progress {
    const NAME: &str = "progress";
    const FORMAT: u32 = 1;
}
