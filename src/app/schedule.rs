//! The order of a frame.

use bevy::prelude::*;
use bevy_tweening::AnimationSystem;

/// The parts of a frame, in order. Those up to `Navigate` run in `PreUpdate`, so that the rest,
/// in `Update`, already find the new screen's state.
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Phase {
    /// The host's signals arrive.
    Receive,
    /// Signals become actions.
    Input,
    /// Actions change the match, the settings and the route.
    Act,
    /// The route becomes the next states.
    Navigate,
    /// The table follows the match.
    Follow,
    /// The computer and scripts take their turns.
    Respond,
    /// The board is built and fitted to the window.
    Arrange,
    /// The picture catches up with the table.
    Playback,
    /// Widgets and sprites are brought up to date.
    Show,
}

pub(crate) fn plugin(app: &mut App) {
    use Phase::*;
    let tweens = AnimationSystem::AnimationUpdate;
    app.configure_sets(PreUpdate, (Receive, Input, Act, Navigate).chain());
    app.configure_sets(Update, (Follow, Respond, Arrange, Playback, tweens, Show).chain());
}

/// Adds a message that lasts only to the end of its frame, so that a system which a run condition
/// has held back never reads an old one.
pub(crate) fn add_frame_message<M: Message>(app: &mut App) {
    app.add_message::<M>();
    app.add_systems(Last, |mut messages: ResMut<Messages<M>>| messages.clear());
}
