//! The rules of every game. A move is applied at once and reported as [`Step`]s.

mod data;
mod game;
mod kalah;
mod marks;
mod mefuvha;
mod moves;
mod options;
mod oware;
mod player;
mod position;
mod step;
#[cfg(test)]
pub(crate) mod tests;
mod variant;

pub(crate) use data::GameData;
pub use game::Game;
pub(crate) use marks::Mark;
use moves::Manner;
pub(crate) use moves::Move;
pub(crate) use options::{CaptureRule, Choice, SinglesRule};
pub use options::{Rules, RulesError, Setting};
pub(crate) use player::ByPlayer;
pub use player::{Outcome, Player};
pub use position::{Hole, HoleError, Position, PositionError};
pub(crate) use position::{MAX_HOLES, MAX_SEEDS, Place};
pub use step::Refusal;
pub(crate) use step::{EndReason, Ending, MoveSummary, Sink, Step};
pub use variant::GameKind;
pub(crate) use variant::{Pieces, Spec, Successors};
