//! Randomness that is the same every time: hashes, and smooth noise from a small table.

use std::array::from_fn;
use std::sync::LazyLock;

use super::math::{ease, nearest, split};

/// Well-mixed bits for each key (SplitMix64).
pub(super) const fn hash(key: u64) -> u64 {
    let mut bits = key.wrapping_add(0x9E37_79B9_7F4A_7C15);
    bits = (bits ^ (bits >> 30)).wrapping_mul(0xBF58_476D_1CE4_E5B9);
    bits = (bits ^ (bits >> 27)).wrapping_mul(0x94D0_49BB_1331_11EB);
    bits ^ (bits >> 31)
}

/// A number from -1 to 1 that depends only on the key and the question asked of it.
pub(super) fn chance(key: u64, question: usize) -> f32 {
    (hash(hash(key) ^ question as u64) >> 40) as f32 / (1 << 23) as f32 - 1.0
}

/// [`noise`] repeats after this distance.
pub(super) const NOISE_PERIOD: usize = 128;

/// Worked out at the start, since it would not compress.
static LATTICE: LazyLock<[[f32; NOISE_PERIOD]; NOISE_PERIOD]> = LazyLock::new(|| {
    let level = |index: usize| f32::from(hash(index as u64) as i8) / 128.0;
    from_fn(|y| from_fn(|x| level(y * NOISE_PERIOD + x)))
});

/// The value of [`noise`] at whole coordinates.
#[inline(always)]
pub(super) fn lattice(x: i32, y: i32) -> f32 {
    LATTICE[y as usize % NOISE_PERIOD][x as usize % NOISE_PERIOD]
}

/// Smooth noise from -1 to 1, with features about 1 across.
#[inline(always)]
pub(super) fn noise(x: f32, y: f32) -> f32 {
    let (row, down) = split(y);
    let (above, below) = (noise_along(x, row), noise_along(x, row + 1));
    above + (below - above) * ease(down)
}

/// [`noise`] along one of its rows, at half the cost.
#[inline(always)]
pub(super) fn noise_along(x: f32, row: i32) -> f32 {
    let (column, right) = split(x);
    let left = lattice(column, row);
    left + (lattice(column + 1, row) - left) * ease(right)
}

/// Like a sine with a period of 1, and cheaper still.
#[inline(always)]
pub(super) fn wave(turns: f32) -> f32 {
    let phase = turns - nearest(turns) as f32;
    phase * (8.0 - 16.0 * phase.abs())
}
