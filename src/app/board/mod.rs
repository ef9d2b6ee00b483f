//! The board: pits, stores and seeds as entities, placed in board units under one root.

mod halos;
mod heaps;
mod labels;
mod layout;
mod markers;
pub(super) mod paint;
mod preview;
mod seeds;

use bevy::prelude::*;
use rand::RngExt;

pub(super) use heaps::Heaps;
pub(super) use layout::BoardLayout;
pub(super) use preview::Suggestion;
#[cfg(test)]
pub(super) use seeds::Pose;
pub(super) use seeds::{Motion, Seed, Stage};

use super::table::Table;
use super::{Chance, Phase};
use crate::art::SEED_VARIANTS;
use crate::rules::Place;

pub(super) fn plugin(app: &mut App) {
    let arrange = (layout::fit, build, layout::place_hollows).chain();
    let show = (preview::follow_attention, halos::light, labels::show).chain();
    app.init_resource::<BoardLayout>()
        .init_resource::<Heaps>()
        .init_resource::<Suggestion>()
        .init_resource::<preview::Preview>()
        .add_systems(Update, arrange.in_set(Phase::Arrange))
        .add_systems(Update, (show, seeds::follow_poses).in_set(Phase::Show))
        .add_systems(Last, layout::measure_slot);
    app.world_mut().spawn((BoardRoot, Transform::default(), Visibility::Hidden));
}

/// How far above the wood each kind of sprite is drawn.
pub(super) mod depth {
    pub(in crate::app) const HALO: f32 = 1.0;
    pub(in crate::app) const SEEDS: f32 = 2.0;
    pub(in crate::app) const SPARKS: f32 = 20.0;
}

#[derive(Component)]
pub(super) struct BoardRoot;

#[derive(Component)]
pub(super) struct Pit;

#[derive(Component)]
pub(super) struct Store;

/// The place that a pit or store entity stands for. Its sprite is the ring of light on its rim.
#[derive(Component)]
pub(super) struct Site(pub(super) Place);

/// Board units run downwards, and the world's run up.
pub(super) fn to_world(point: Vec2, depth: f32) -> Vec3 {
    Vec3::new(point.x, -point.y, depth)
}

/// Lays out a new board and its seeds when the table changes to other rules.
fn build(
    mut commands: Commands,
    mut heaps: ResMut<Heaps>,
    mut chance: ResMut<Chance>,
    old: Query<Entity, Or<(With<Pit>, With<Store>, With<Seed>)>>,
    root: Single<Entity, With<BoardRoot>>,
    table: Res<Table>,
) {
    if heaps.rules() == Some(table.rules()) {
        return;
    }
    old.iter().for_each(|entity| commands.entity(entity).despawn());
    let position = table.game().position();
    for place in position.places() {
        let mut hollow = commands.spawn((
            ChildOf(*root),
            Site(place),
            Sprite::from_color(Color::NONE, Vec2::ONE),
        ));
        match place {
            Place::Hole(..) => hollow.insert(Pit),
            Place::Store(_) => hollow.insert(Store),
        };
    }
    let scatter = chance.random();
    *heaps = Heaps::new(table.rules(), position, scatter, || {
        let seed = Seed { variant: chance.random_range(0..SEED_VARIANTS) };
        commands.spawn((ChildOf(*root), seeds::bundle(seed))).id()
    });
}
