//! Pits and stores. Each one's sprite is the ring of light on its rim.

use bevy::ecs::query::QueryData;
use bevy::prelude::*;

use super::Heaps;
use crate::rules::{Hole, Mark, Place, Player};

#[derive(Component, Clone, Copy, PartialEq)]
pub(crate) struct Pit {
    pub(crate) owner: Player,
    pub(crate) hole: Hole,
    /// The seeds that have landed in it, which lag behind the rules while a move is shown.
    pub(crate) count: usize,
    pub(crate) mark: Option<Mark>,
}

#[derive(Component, Clone, Copy, PartialEq)]
pub(crate) struct Store {
    pub(crate) owner: Player,
    /// As for a [`Pit`].
    pub(crate) count: usize,
}

impl Pit {
    pub(crate) fn place(&self) -> Place {
        Place::Hole(self.owner, self.hole)
    }
}

impl Store {
    pub(crate) fn place(&self) -> Place {
        Place::Store(self.owner)
    }
}

/// A pit or a store, for systems that treat them alike.
#[derive(QueryData)]
pub(crate) struct Hollow {
    either: AnyOf<(&'static Pit, &'static Store)>,
}

impl HollowItem<'_, '_> {
    pub(crate) fn place(&self) -> Place {
        let (pit, store) = self.either;
        pit.map(Pit::place).or(store.map(Store::place)).expect("the query matches one of them")
    }
}

pub(super) fn count_seeds(
    mut pits: Query<&mut Pit>,
    mut stores: Query<&mut Store>,
    heaps: Res<Heaps>,
) {
    for mut pit in &mut pits {
        pit.set_if_neq(Pit {
            count: heaps.count(pit.place()),
            mark: heaps.mark(pit.owner, pit.hole),
            ..*pit
        });
    }
    for mut store in &mut stores {
        store.set_if_neq(Store { count: heaps.count(store.place()), ..*store });
    }
}
