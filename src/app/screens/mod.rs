//! Each screen and dialog: a function from state to widgets, and a system for its actions.

mod analysis;
#[cfg(any(test, target_family = "wasm"))]
pub(crate) mod bookmark;
mod collection;
mod editor;
mod first_game;
mod frame;
mod friend;
mod game_choice;
mod game_options;
mod holes;
mod import;
mod library;
mod move_chip;
mod new_game;
mod notices;
mod overlay;
mod pictures;
mod play;
mod problems;
mod progress;
mod prompt;
mod review;
mod rival_parts;
mod rivals;
mod settings;
mod share;
mod shortcuts;
mod study;
mod title;
mod values;
mod view;

use bevy::ecs::schedule::ScheduleConfigs;
use bevy::ecs::system::ScheduleSystem;
use bevy::prelude::*;
pub(crate) use import::Importer;
pub(crate) use view::View;

use crate::app::board::BoardUpdate;
use crate::app::model::route::{Dialog, Route, Screen, TopDialog, in_dialog};
use crate::app::schedule::Phase;
use crate::app::ui::{Entrance, Layer, Widget, block, mount};

pub(crate) fn plugin(app: &mut App) {
    app.add_plugins((
        (
            title::plugin,
            new_game::plugin,
            play::plugin,
            overlay::plugin,
            import::plugin,
            holes::plugin,
            review::plugin,
            library::plugin,
            study::plugin,
        ),
        (first_game::plugin, friend::plugin, game_choice::plugin, rivals::plugin, progress::plugin),
        (analysis::plugin, collection::plugin, editor::plugin, pictures::plugin),
        (settings::plugin, shortcuts::plugin, share::plugin, prompt::plugin, notices::plugin),
    ));
    app.add_systems(Update, drop_curtain.run_if(state_changed::<Screen>).in_set(Phase::Show));
    app.add_systems(OnEnter(TopDialog(None)), |mut commands: Commands| {
        commands.queue(mount(Layer::Dialog, None))
    });
}

/// Systems that prepare what a screen shows run before this.
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub(super) struct DrawScreens;

/// A function from the view, and perhaps a resource of the screen's own, to widgets.
pub(super) trait Draw<Marker>: Send + Sync + 'static {
    /// A system that mounts the widgets whenever what they show changes.
    fn on(self, layer: Layer) -> ScheduleConfigs<ScheduleSystem>;
}

impl<F: Fn(&View) -> Widget + Send + Sync + 'static> Draw<()> for F {
    fn on(self, layer: Layer) -> ScheduleConfigs<ScheduleSystem> {
        (move |view: &View, _: &Route| self(view)).on(layer)
    }
}

impl<S: Resource, F: Fn(&View, &S) -> Widget + Send + Sync + 'static> Draw<(S,)> for F {
    fn on(self, layer: Layer) -> ScheduleConfigs<ScheduleSystem> {
        let draw: Box<dyn Fn(&View, &S) -> Widget + Send + Sync> = Box::new(self);
        redraw(layer, draw)
    }
}

/// Boxed, so that screens with the same state share one system type and the download stays small.
fn redraw<S: Resource>(
    layer: Layer,
    draw: Box<dyn Fn(&View, &S) -> Widget + Send + Sync>,
) -> ScheduleConfigs<ScheduleSystem> {
    let show = move |mut commands: Commands, view: View, state: Res<S>| {
        if view.is_changed() || state.is_changed() {
            commands.queue(mount(layer, Some(draw(&view, &state))));
        }
    };
    show.in_set(Phase::Show).in_set(DrawScreens).after(BoardUpdate)
}

pub(super) fn add_screen<M>(app: &mut App, screen: Screen, draw: impl Draw<M>) {
    app.add_systems(Update, draw.on(Layer::Screen).run_if(in_state(screen)));
}

pub(super) fn add_dialog<M>(app: &mut App, dialog: Dialog, draw: impl Draw<M>) {
    app.add_systems(Update, draw.on(Layer::Dialog).run_if(in_dialog(dialog)));
}

/// It lifts from each new screen, and hides the frames in which the board finds its place.
fn drop_curtain(mut commands: Commands, screen: Res<State<Screen>>) {
    let dark = block().covering().fill(Color::BLACK.with_alpha(0.97));
    let curtain = dark.entering(Entrance::FadeOut, format!("{:?}", screen.get()));
    commands.queue(mount(Layer::Curtain, Some(curtain)));
}
