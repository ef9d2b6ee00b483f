//! Pointer, keys, gamepad and screen readers, all turned into a focus and [`Action`]s.
//!
//! [`Action`]: super::action::Action

mod focus;
mod keys;
mod numbers;
mod pointer;

use bevy::prelude::*;

pub(super) use focus::Focus;
pub(super) use keys::SHORTCUTS;

use super::Phase;

pub(super) fn plugin(app: &mut App) {
    let read = (pointer::point, keys::press, numbers::type_hole, focus::follow_reader).chain();
    app.init_resource::<Focus>()
        .add_systems(Update, read.in_set(Phase::Input))
        .add_systems(PostUpdate, focus::keep_in_reach.before(bevy::ui::UiSystems::Prepare));
}
