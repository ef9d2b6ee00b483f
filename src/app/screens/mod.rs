//! Each screen and dialog: a function from state to widgets, and a system for its actions.

mod frame;
mod game;
mod holes;
mod library;
mod new_game;
mod notices;
mod problems;
mod prompt;
mod review;
mod settings;
mod share;
mod shortcuts;
mod study;
mod title;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

pub(super) use game::MatchAction;
pub(super) use library::LibraryAction;
pub(super) use new_game::SetupAction;
pub(super) use notices::Notices;
pub(super) use review::ReviewAction;
pub(super) use share::{Opener, ShareAction};
pub(super) use study::StudyAction;

use super::Phase;
use super::board::BoardLayout;
use super::host::Platform;
use super::locale::{Words, say};
use super::navigation::{Dialog, Route, Screen};
use super::playback::Shown;
use super::saves::Progress;
use super::settings::{Settings, Speed};
use super::table::Table;
use super::theme::{Entrance, Layer, Still, Widget, block, mount};
use super::viewport::{Shape, Viewport};
use crate::rules::{Player, Rules};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        (
            title::plugin,
            new_game::plugin,
            game::plugin,
            holes::plugin,
            review::plugin,
            library::plugin,
            study::plugin,
        ),
        (settings::plugin, shortcuts::plugin, share::plugin, prompt::plugin, notices::plugin),
    ));
    add_layer(app, Layer::Curtain, |_| true, curtain);
    app.add_systems(Update, clear_dialog.in_set(Phase::Show));
}

/// The state that any screen may show.
#[derive(SystemParam)]
pub(super) struct View<'w> {
    pub(super) words: Res<'w, Words>,
    pub(super) table: Res<'w, Table>,
    pub(super) shown: Res<'w, Shown>,
    pub(super) layout: Res<'w, BoardLayout>,
    pub(super) route: Res<'w, Route>,
    pub(super) settings: Res<'w, Settings>,
    pub(super) progress: Res<'w, Progress>,
    pub(super) viewport: Res<'w, Viewport>,
    pub(super) platform: Res<'w, Platform>,
}

impl View<'_> {
    pub(super) fn is_changed(&self) -> bool {
        self.words.is_changed()
            || self.table.is_changed()
            || self.shown.is_changed()
            || self.layout.is_changed()
            || self.route.is_changed()
            || self.settings.is_changed()
            || self.progress.is_changed()
            || self.viewport.is_changed()
            || self.platform.is_changed()
    }

    pub(super) fn name(&self, player: Player) -> String {
        self.table.name(player, &self.words)
    }

    /// A message that takes no arguments.
    fn say(&self, id: &str) -> String {
        say!(self.words, id)
    }

    fn shape(&self) -> Shape {
        self.viewport.shape()
    }

    /// Whether a move is being shown one step a press.
    fn awaits_step(&self) -> bool {
        self.shown.moving && self.layout.is_shown() && self.settings.speed == Speed::Step
    }

    fn is_tall(&self) -> bool {
        self.shape() == Shape::Tall
    }

    /// How many columns of at least this width fit across a page, up to a limit.
    fn columns(&self, width: f32, most: u16) -> u16 {
        ((self.viewport.size().x / width) as u16).clamp(1, most)
    }

    fn still(&self, rules: Rules) -> Still {
        Still { rules, materials: self.settings.materials(rules.kind()) }
    }
}

/// Shows `draw` while `screen` is open, again whenever the view or its own state `S` changes.
fn add_screen<S: Resource>(app: &mut App, screen: Screen, draw: fn(&View, &S) -> Widget) {
    add_layer(app, Layer::Screen, move |route| route.screen() == screen, draw);
}

/// The same for a dialog.
fn add_dialog<S: Resource>(app: &mut App, dialog: Dialog, draw: fn(&View, &S) -> Widget) {
    add_layer(app, Layer::Dialog, move |route| route.dialog() == Some(dialog), draw);
}

fn add_layer<S: Resource>(
    app: &mut App,
    layer: Layer,
    is_open: impl Fn(&Route) -> bool + Send + Sync + 'static,
    draw: fn(&View, &S) -> Widget,
) {
    let show = move |mut commands: Commands, view: View, state: Res<S>| {
        if is_open(&view.route) && (view.is_changed() || state.is_changed()) {
            commands.queue(mount(layer, Some(draw(&view, &state))));
        }
    };
    app.add_systems(Update, show.in_set(Phase::Show));
}

fn clear_dialog(mut commands: Commands, route: Res<Route>) {
    if route.is_changed() && route.dialog().is_none() {
        commands.queue(mount(Layer::Dialog, None));
    }
}

/// Lifts from each new screen, which also hides the frames in which its board finds its place.
fn curtain(_: &View, route: &Route) -> Widget {
    let dark = block().covering().fill(Color::BLACK.with_alpha(0.97));
    dark.entering(Entrance::FadeOut, format!("{:?}", route.screen()))
}
