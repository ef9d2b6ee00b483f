//! A few words on the board about what has just happened.

use bevy::prelude::*;

use crate::app::host::FrameLoop;
use crate::app::model::table::TableChanged;
use crate::app::schedule::Phase;
use crate::rules::Place;

const SECONDS_SHOWN: f32 = 1.1;
const SECONDS_A_LETTER: f32 = 0.035;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Callout>().add_systems(Update, expire.in_set(Phase::Arrange));
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Tone {
    Plain,
    Bonus,
    Capture,
    /// A moment worth a banner.
    Triumph,
}

pub(crate) struct Said {
    /// Without one, the words are about the whole board.
    pub(crate) place: Option<Place>,
    pub(crate) tone: Tone,
    pub(crate) text: String,
}

#[derive(Resource, Default)]
pub(crate) struct Callout {
    said: Option<Said>,
    seconds_left: f32,
}

impl Callout {
    pub(crate) fn new(place: Option<Place>, tone: Tone, text: String) -> Self {
        let seconds_left = SECONDS_SHOWN + SECONDS_A_LETTER * text.len() as f32;
        Self { said: Some(Said { place, tone, text }), seconds_left }
    }

    pub(crate) fn current(&self) -> Option<&Said> {
        self.said.as_ref()
    }
}

fn expire(
    mut callout: ResMut<Callout>,
    mut frames: ResMut<FrameLoop>,
    mut changes: MessageReader<TableChanged>,
    time: Res<Time>,
) {
    let outdated = changes.read().count() > 0;
    if callout.said.is_some() {
        frames.request_redraw();
        callout.bypass_change_detection().seconds_left -= time.delta_secs();
        if outdated || callout.seconds_left <= 0.0 {
            callout.said = None;
        }
    }
}
