//! Kalah at full strength: the solver, its tables and the master player.
//!
//! Everything here values a position by the mover's *share*: how many of the seeds still in play
//! the player to move ends up with. The stores play no part in that, so positions that differ
//! only in them are one position to every table.

mod analysis;
mod board;
mod book;
#[cfg(not(target_family = "wasm"))]
mod bookmaker;
mod cache;
mod endgame;
mod estimate;
mod expert;
mod node;
mod pace;
mod root;
mod rows;
mod search;
mod sequel;
#[cfg(not(target_family = "wasm"))]
mod solver;
mod survey;
#[cfg(not(target_family = "wasm"))]
mod team;
#[cfg(test)]
mod tests;
mod tiebreak;

#[cfg(not(target_family = "wasm"))]
pub(crate) use bookmaker::write_book;
pub(crate) use expert::KalahExpert;
#[cfg(not(target_family = "wasm"))]
pub(crate) use solver::{Progress, Solver};
