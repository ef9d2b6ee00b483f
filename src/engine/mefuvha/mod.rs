//! Perfect play in Mefuvha: its endings, proofs from further out, and the openings that they give.

pub(super) mod book;
mod camps;
mod endings;
#[cfg(not(target_family = "wasm"))]
mod proof;
#[cfg(not(target_family = "wasm"))]
mod solution;
#[cfg(test)]
mod tests;

pub(super) use endings::Endings;
#[cfg(not(target_family = "wasm"))]
pub(crate) use {
    proof::Prover,
    solution::{Solution, SolveError, is_ending, solve},
};
