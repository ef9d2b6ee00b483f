//! Pointer, keys, gamepad and screen readers, all turned into a focus and [`Action`]s.
//!
//! [`Action`]: crate::app::model::action::Action

mod arrivals;
mod focus;
mod keys;
mod numbers;
mod pointer;

use bevy::prelude::*;

pub(crate) use keys::SHORTCUTS;
pub(crate) use numbers::digit;

use crate::app::model::route::Screen;
use crate::app::schedule::Phase;

pub(crate) fn plugin(app: &mut App) {
    let read = (
        pointer::point,
        keys::press,
        numbers::type_hole.run_if(not(in_state(Screen::Editor))),
        focus::follow_reader,
    )
        .chain();
    app.init_resource::<arrivals::Arrivals>()
        .add_systems(Last, arrivals::note)
        .add_systems(PreUpdate, read.in_set(Phase::Input))
        .add_systems(PostUpdate, focus::keep_in_reach.before(bevy::ui::UiSystems::Prepare));
}
