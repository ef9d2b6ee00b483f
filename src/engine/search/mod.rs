//! Alpha-beta search for any game, from its rules and an evaluation alone.
//!
//! [`Tree`] values one position to one depth, [`Search`] deepens over the moves of a game, and
//! [`GeneralExpert`] reports on that. All three can pause after any node.

mod deepening;
mod general;
mod history;
mod memory;
mod node;
mod score;
mod survey;
#[cfg(test)]
mod tests;
mod tree;

use std::rc::Rc;

pub(super) use deepening::Search;
pub(super) use general::GeneralExpert;
pub(super) use score::{SEED, Score};
pub(super) use tree::Tree;
#[cfg(not(target_family = "wasm"))]
pub(super) use {memory::key, score::SURE_WIN};

use super::network::Network;
use crate::rules::{Position, Rules};

/// A guess at the mover's final lead in an unfinished game.
pub(super) type Evaluate = fn(&Rules, &Position) -> Score;

/// What a search makes of the positions where it stops.
#[derive(Clone, Copy)]
pub(super) struct Sight {
    pub(super) evaluate: Evaluate,
    /// Whether captures are followed past the depth limit until none is worth making.
    pub(super) sees_exchanges: bool,
}

/// What a search is for.
#[derive(Clone, PartialEq)]
pub(super) enum Purpose {
    /// Telling what moves are worth, in seeds. All are searched equally deep.
    Judge,
    /// Only choosing a move. Unlikely ones get less thought, and with a network scores are odds.
    Play(Option<Rc<Network>>),
}

/// The result of perfect play for the mover, with the moves by both players that it takes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Fate {
    Win(u16),
    Loss(u16),
    Draw,
}

/// Knowledge of the positions with few seeds, taking no account of how they were reached.
pub(super) trait EndingTable {
    /// Builds for a few milliseconds, and says whether any is left to build.
    fn build(&mut self) -> bool;

    /// Whether the finished table will have this position's fate.
    fn covers(&self, _position: &Position) -> bool {
        false
    }

    fn probe(&self, _position: &Position) -> Option<Fate> {
        None
    }

    /// How many more of the seeds in play the mover should take than the opponent. It is no proof.
    fn forecast(&self, _position: &Position) -> Option<i8> {
        None
    }
}
