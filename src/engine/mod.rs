//! The computer player: levels, rivals, hints, review, puzzles and solvers.

mod analysis;
mod bestemshe;
mod checkpoint;
mod driver;
pub(crate) mod games;
pub(crate) mod hint;
pub(crate) mod kalah;
mod large_tables;
mod layouts;
pub(crate) mod mefuvha;
pub(crate) mod network;
mod oware;
pub(crate) mod proof;
pub(crate) mod protocol;
pub(crate) mod puzzle;
pub(crate) mod review;
pub(crate) mod rival;
pub(crate) mod search;
pub(crate) mod searcher;
pub(crate) mod skill;
mod task;
#[cfg(test)]
mod tests;
mod threads;
mod threat;

pub(crate) use driver::{Engine, Work};
pub(crate) use large_tables::OutOfMemory;
