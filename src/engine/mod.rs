//! The computer player: levels, hints, review, puzzles and solvers.

mod amateur;
mod driver;
pub(crate) mod expert;
mod fault;
mod games;
mod hint;
mod judge;
mod judging;
pub(crate) mod kalah;
mod level;
pub(crate) mod mefuvha;
pub(crate) mod protocol;
pub(crate) mod puzzle;
mod search;
mod task;
#[cfg(test)]
mod tests;
mod turning;

pub(crate) use driver::{Engine, Work};
pub(crate) use level::Level;
