//! A few words on the board about what has just happened.

use bevy::prelude::*;

use crate::app::Phase;
use crate::app::host::Wakefulness;
use crate::app::table::{Revision, Table};
use crate::rules::Place;

const SECONDS_SHOWN: f32 = 1.1;
const SECONDS_A_LETTER: f32 = 0.035;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Callout>().add_systems(Update, expire.in_set(Phase::Arrange));
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::app) enum Tone {
    Plain,
    Bonus,
    Capture,
}

pub(in crate::app) struct Said {
    /// Without one, the words are about the whole board.
    pub(in crate::app) place: Option<Place>,
    pub(in crate::app) tone: Tone,
    pub(in crate::app) text: String,
}

#[derive(Resource, Default)]
pub(in crate::app) struct Callout {
    said: Option<Said>,
    seconds_left: f32,
}

impl Callout {
    pub(in crate::app) fn new(place: Option<Place>, tone: Tone, text: String) -> Self {
        let seconds_left = SECONDS_SHOWN + SECONDS_A_LETTER * text.len() as f32;
        Self { said: Some(Said { place, tone, text }), seconds_left }
    }

    pub(in crate::app) fn current(&self) -> Option<&Said> {
        self.said.as_ref()
    }
}

fn expire(
    mut callout: ResMut<Callout>,
    mut wakefulness: ResMut<Wakefulness>,
    mut seen: Local<Revision>,
    table: Res<Table>,
    time: Res<Time>,
) {
    let outdated = std::mem::replace(&mut *seen, table.revision()) != table.revision();
    if callout.said.is_some() {
        wakefulness.stir();
        callout.bypass_change_detection().seconds_left -= time.delta_secs();
        if outdated || callout.seconds_left <= 0.0 {
            callout.said = None;
        }
    }
}
