//! Frames are drawn only while something moves.

use std::time::Duration;

use bevy::prelude::*;
use bevy::window::RequestRedraw;
use bevy_tweening::TweenAnim;

use super::Signal;
use crate::app::action::Action;

/// Layout, then the board that is fitted to it, then the labels on that, take a frame each.
const FRAMES_TO_SETTLE: u8 = 4;
const LONGEST_FRAME: Duration = Duration::from_millis(250);
const FRAME_AFTER_SLEEP: Duration = Duration::from_millis(16);

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(Wakefulness { frames: FRAMES_TO_SETTLE });
    app.add_systems(PostUpdate, ask_for_frames);
}

#[derive(Resource)]
pub(in crate::app) struct Wakefulness {
    frames: u8,
}

impl Wakefulness {
    /// Asks for a few more frames.
    pub(in crate::app) fn stir(&mut self) {
        self.frames = FRAMES_TO_SETTLE;
    }

    #[cfg(test)]
    pub(in crate::app) fn is_asleep(&self) -> bool {
        self.frames == 0
    }
}

fn ask_for_frames(
    mut wakefulness: ResMut<Wakefulness>,
    mut redraw: MessageWriter<RequestRedraw>,
    mut signals: MessageReader<Signal>,
    mut actions: MessageReader<Action>,
    mut time: ResMut<Time<Virtual>>,
    tweens: Query<(), With<TweenAnim>>,
) {
    if signals.read().count() + actions.read().count() > 0 || !tweens.is_empty() {
        wakefulness.stir();
    }
    if wakefulness.frames > 0 {
        wakefulness.frames -= 1;
        redraw.write(RequestRedraw);
    }
    // Time asleep must not be counted against the animation that ends it.
    time.set_max_delta(if wakefulness.frames > 0 { LONGEST_FRAME } else { FRAME_AFTER_SLEEP });
}
