//! A game's own state in a position: holes that its rules treat apart.

use std::hash::{Hash, Hasher};

use serde::{Deserialize, Serialize};

use super::{ByPlayer, Hole, Player};

/// Something true of at most one hole on each side.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(crate) enum Mark {
    /// A house that still stands, written `6h`.
    House,
    /// A hole that may not be played on this move, written `4t`.
    Barred,
    /// A hole that belongs to the other side and is always empty, written `x`.
    Claimed,
}

impl Mark {
    pub(crate) const ALL: [Self; 3] = [Self::House, Self::Barred, Self::Claimed];

    /// A marked hole as a position's text has it.
    pub(crate) fn text(self, seeds: u8) -> String {
        match self {
            Self::House => format!("{seeds}h"),
            Self::Barred => format!("{seeds}t"),
            Self::Claimed => "x".to_owned(),
        }
    }

    /// The mark in one hole's text, if it has one, and the count that goes with it.
    pub(super) fn split(text: &str) -> (Option<Self>, &str) {
        if let Some(count) = text.strip_suffix(['h', 'H']) {
            (Some(Self::House), count)
        } else if let Some(count) = text.strip_suffix(['t', 'T']) {
            (Some(Self::Barred), count)
        } else if text.eq_ignore_ascii_case("x") {
            (Some(Self::Claimed), "0")
        } else {
            (None, text)
        }
    }
}

/// The hole that has each mark, on each side.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Marks(ByPlayer<[Option<Hole>; Mark::ALL.len()]>);

impl Marks {
    pub(crate) fn get(&self, side: Player, mark: Mark) -> Option<Hole> {
        self.0[side][mark as usize]
    }

    pub(crate) fn set(&mut self, side: Player, mark: Mark, hole: Option<Hole>) {
        self.0[side][mark as usize] = hole;
    }

    pub(crate) fn on(&self, side: Player, hole: Hole) -> Option<Mark> {
        Mark::ALL.into_iter().find(|&mark| self.get(side, mark) == Some(hole))
    }
}

impl Hash for Marks {
    /// Search hashes every position, so games without marks are spared the work.
    #[inline]
    fn hash<H: Hasher>(&self, state: &mut H) {
        let numbers = self.0.0.map(|holes| holes.map(|hole| hole.map_or(0, Hole::number)));
        if numbers != [[0; Mark::ALL.len()]; 2] {
            state.write(numbers.as_flattened());
        }
    }
}
