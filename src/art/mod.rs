//! Boards, seeds and portraits, painted at the size they are shown.
//!
//! Points are in board units, where neighbouring holes lie 1 apart. The origin is the board's
//! centre, x runs right and y runs down. Everything is lit by one lamp, from the upper left.

mod board;
mod effects;
mod export;
mod glass;
mod grain;
mod heap;
mod light;
mod markers;
mod math;
mod miniature;
mod motifs;
mod natural;
mod noise;
mod ornament;
mod painter;
mod pairs;
mod picture;
mod plan;
mod portrait;
mod precious;
mod seeds;
mod shape;
mod sprites;
mod still;
#[cfg(test)]
mod tests;
mod timbers;
mod traditional;
mod wood;

pub(crate) use effects::{HALO_MARGIN, cloth_tile, halo, spark, vignette};
pub(crate) use export::{Animation, Look, picture};
pub(crate) use markers::marker;
pub(crate) use miniature::miniature;
pub(crate) use painter::{BoardPainter, SHADOW_MARGIN};
pub(crate) use picture::Picture;
pub(crate) use plan::{BoardPlan, Rim};
pub(crate) use portrait::{Animal, Mood, portrait};
pub(crate) use seeds::{Material, SEED_CELL, SEED_VARIANTS, SeedSet, seed_sheet};
pub(crate) use still::{still, still_aspect};
pub(crate) use wood::Wood;
