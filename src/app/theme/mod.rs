//! The look of everything that is not the board, and the one way that controls are made.
//!
//! A screen is a function from state to a tree of [`Widget`]s. Mounting changes only the entities
//! that differ from last time, and lists the controls, for input and screen readers, in [`Controls`].

mod controls;
mod icon;
mod kit;
mod mount;
mod scroll;
pub(super) mod style;
mod widget;

use bevy::prelude::*;

pub(super) use controls::{Control, Controls, Role, area_of};
pub(super) use icon::Icon;
pub(super) use kit::*;
pub(super) use mount::{Layer, mount};
pub(super) use scroll::Scrolling;
pub(super) use widget::{Entrance, Part, Still, Widget};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((style::plugin, mount::plugin, controls::plugin, scroll::plugin));
}
