//! The one lamp, and directions in space: x and y lie on the table and z points at the viewer.

use super::math::{Point, Rgb, point};

/// The way to the lamp.
pub(super) const LAMP: Direction = Direction { flat: point(-0.44, -0.58), up: 0.686 };
pub(super) const LAMP_COLOUR: Rgb = Rgb { r: 1.0, g: 0.94, b: 0.84 };

/// A unit vector.
#[derive(Clone, Copy, Debug)]
pub(super) struct Direction {
    pub(super) flat: Point,
    pub(super) up: f32,
}

impl Direction {
    #[inline(always)]
    pub(super) fn new(flat: Point, up: f32) -> Self {
        let scale = 1.0 / (flat.dot(flat) + up * up).sqrt();
        Self { flat: flat * scale, up: up * scale }
    }

    #[inline(always)]
    pub(super) fn dot(self, other: Self) -> f32 {
        self.flat.dot(other.flat) + self.up * other.up
    }

    /// The normal of a surface that mirrors this direction to the viewer.
    pub(super) fn halfway(self) -> Self {
        Self::new(self.flat, self.up + 1.0)
    }
}

/// A highlight: 1 where `normal` is `halfway`, and narrower as `polish` grows.
#[inline(always)]
pub(super) fn highlight(normal: Direction, halfway: Direction, polish: f32) -> f32 {
    let spread = 1.0 + polish * (1.0 - normal.dot(halfway));
    1.0 / (spread * spread)
}
