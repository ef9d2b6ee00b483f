//! Tells the game when its window is minimised or covered, and when it comes back.

use bevy::ecs::system::NonSendMarker;
use bevy::prelude::*;
use bevy::window::{WindowFocused, WindowOccluded};
use bevy::winit::WINIT_WINDOWS;

use crate::app::host::{Request, Signal};
use crate::app::schedule::Phase;

/// X11 has no event for minimising. The window loses the focus, and its state changes soon after.
const MINIMISING_MILLIS: u32 = 600;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(PreUpdate, report.in_set(Phase::Receive));
}

fn report(
    mut occlusions: MessageReader<WindowOccluded>,
    mut focusings: MessageReader<WindowFocused>,
    mut signals: MessageWriter<Signal>,
    mut requests: MessageWriter<Request>,
    mut is_covered: Local<bool>,
    mut was_hidden: Local<bool>,
    window: Single<(Entity, &Window)>,
    _: NonSendMarker,
) {
    let (entity, window) = *window;
    *is_covered = occlusions.read().last().map_or(*is_covered, |last| last.occluded);
    if focusings.read().last().is_some_and(|last| !last.focused) {
        requests.write(Request::Wake { millis: MINIMISING_MILLIS });
    }
    let is_minimised = !window.focused
        && WINIT_WINDOWS.with_borrow(|windows| windows.get_window(entity)?.is_minimized())
            == Some(true);
    // Windows makes a minimised window 0 by 0.
    let is_hidden = *is_covered || is_minimised || window.physical_size().min_element() == 0;
    if std::mem::replace(&mut *was_hidden, is_hidden) != is_hidden {
        signals.write(Signal::Visible { on: !is_hidden });
    }
}
