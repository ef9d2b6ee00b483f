//! What lies over the board: a control for each hole, the counts, and the markers.

mod labels;
mod markers;

use bevy::prelude::*;

use super::View;
use crate::app::board::{BoardUpdate, Callout, Pit, Preview, Store};
use crate::app::model::route::Screen;
use crate::app::schedule::Phase;
use crate::app::ui::{Layer, Role, block, mount};
use crate::rules::Place;

pub(super) fn plugin(app: &mut App) {
    let show = show.run_if(not(in_state(Screen::Title)));
    app.add_systems(Update, show.in_set(Phase::Show).after(BoardUpdate));
    app.add_systems(OnEnter(Screen::Title), |mut commands: Commands| {
        commands.queue(mount(Layer::Board, None))
    });
}

fn show(
    mut commands: Commands,
    view: View,
    pits: Query<Ref<Pit>>,
    stores: Query<Ref<Store>>,
    preview: Res<Preview>,
    callout: Res<Callout>,
) {
    let recounted =
        pits.iter().any(|pit| pit.is_changed()) || stores.iter().any(|store| store.is_changed());
    if !(view.is_changed() || recounted || preview.is_changed() || callout.is_changed()) {
        return;
    }
    let layout = &*view.layout;
    let pits = pits.iter().map(|pit| (pit.place(), pit.count));
    let mut counts: Vec<_> =
        pits.chain(stores.iter().map(|store| (store.place(), store.count))).collect();
    counts.sort_by_key(|&(place, _)| reading_order(place));
    let places = || counts.iter().map(|&(place, _)| place);

    let overlay = layout.is_shown().then(|| {
        let numbered = view.settings.hole_numbers || view.route.screen() == Screen::Review;
        let numbers =
            places().filter(|_| numbered).filter_map(|place| labels::number(layout, place));
        let decoration = block()
            .covering()
            .read_as(Role::Text, "")
            .child(markers::path(&view, &preview))
            .children(
                counts.iter().map(|&(place, count)| labels::count(layout, place, count, &preview)),
            )
            .child(block().covering().children(numbers))
            .child(markers::last_move(&view))
            .child(markers::outcome(&view, &preview))
            .child(markers::callout(&view, &callout));
        let controls = places().map(|place| labels::control(&view, place, &preview));
        block().covering().children(controls).child(decoration)
    });
    commands.queue(mount(Layer::Board, overlay));
}

/// Player One's holes and store, then Player Two's.
fn reading_order(place: Place) -> (usize, usize) {
    match place {
        Place::Hole(owner, hole) => (owner as usize, hole.index()),
        Place::Store(owner) => (owner as usize, usize::MAX),
    }
}
