//! The game itself: everything that uses Bevy.
//!
//! Data goes one way, in the order of [`Phase`]: input, actions, the table, playback, the screen.

mod action;
mod board;
#[cfg(all(any(test, feature = "internal"), not(target_family = "wasm")))]
pub(crate) mod harness;
mod host;
mod input;
mod locale;
mod navigation;
mod opponent;
mod playback;
mod saves;
mod screens;
mod seating;
mod settings;
mod sound;
mod table;
#[cfg(test)]
mod tests;
mod theme;
mod viewport;

use bevy::prelude::*;
use bevy_tweening::{AnimationSystem, TweeningPlugin};
use include_dir::{Dir, include_dir};
use rand::rngs::Xoshiro256PlusPlus;

pub use host::run;

static FONTS: Dir = include_dir!("$CARGO_MANIFEST_DIR/assets/fonts");

/// The parts of a frame, in order.
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
enum Phase {
    /// The host's signals become actions.
    Input,
    /// Actions change the table, the settings and the screen.
    Act,
    /// The computer and scripts take their turns.
    Respond,
    /// The board is built and fitted to the window.
    Arrange,
    /// The picture catches up with the table.
    Playback,
    /// Widgets and sprites are brought up to date.
    Show,
}

/// The one source of chance: scatter, sounds and the computer's variety.
#[derive(Resource, Deref, DerefMut)]
struct Chance(Xoshiro256PlusPlus);

/// Everything but the window, the renderer and the host, so that tests can run it too.
///
/// Expects the resources [`Chance`], [`host::Platform`] and [`saves::Saves`].
fn logic(app: &mut App) {
    use Phase::{Act, Arrange, Input, Playback, Respond, Show};
    let tweens = AnimationSystem::AnimationUpdate;
    app.configure_sets(Update, (Input, Act, Respond, Arrange, Playback, tweens, Show).chain());
    app.add_plugins((
        TweeningPlugin,
        (action::plugin, host::plugin, settings::plugin, saves::plugin, locale::plugin),
        (viewport::plugin, theme::plugin, input::plugin, navigation::plugin, table::plugin),
        (opponent::plugin, board::plugin, playback::plugin, sound::plugin, screens::plugin),
    ));
}
