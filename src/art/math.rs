//! Points, colours, outlines and soft edges: the small arithmetic that every painter shares.

use std::ops::{Add, Mul, Sub};

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct Point {
    pub(super) x: f32,
    pub(super) y: f32,
}

/// A colour in linear light.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) struct Rgb {
    pub(super) r: f32,
    pub(super) g: f32,
    pub(super) b: f32,
}

/// Defines arithmetic field by field. It is always inlined because the web build, which
/// optimises for size, would otherwise make a call for every sum in every pixel.
macro_rules! arithmetic {
    ($name:ident: $($field:ident),+) => {
        impl Add for $name {
            type Output = Self;
            #[inline(always)]
            fn add(self, other: Self) -> Self {
                Self { $($field: self.$field + other.$field),+ }
            }
        }
        impl Sub for $name {
            type Output = Self;
            #[inline(always)]
            fn sub(self, other: Self) -> Self {
                Self { $($field: self.$field - other.$field),+ }
            }
        }
        impl Mul for $name {
            type Output = Self;
            #[inline(always)]
            fn mul(self, other: Self) -> Self {
                Self { $($field: self.$field * other.$field),+ }
            }
        }
        impl Mul<f32> for $name {
            type Output = Self;
            #[inline(always)]
            fn mul(self, factor: f32) -> Self {
                Self { $($field: self.$field * factor),+ }
            }
        }
    };
}
arithmetic!(Point: x, y);
arithmetic!(Rgb: r, g, b);

#[inline(always)]
pub(super) const fn point(x: f32, y: f32) -> Point {
    Point { x, y }
}

impl Point {
    pub(super) const ZERO: Self = point(0.0, 0.0);

    pub(super) fn at_angle(radians: f32) -> Self {
        point(radians.cos(), radians.sin())
    }

    #[inline(always)]
    pub(super) fn dot(self, other: Self) -> f32 {
        self.x * other.x + self.y * other.y
    }

    #[inline(always)]
    pub(super) fn length(self) -> f32 {
        self.dot(self).sqrt()
    }

    #[inline(always)]
    pub(super) fn abs(self) -> Self {
        point(self.x.abs(), self.y.abs())
    }

    /// Turned by the angle that the unit vector `turn` makes with the x axis.
    #[inline(always)]
    pub(super) fn turned(self, turn: Self) -> Self {
        point(self.x * turn.x - self.y * turn.y, self.x * turn.y + self.y * turn.x)
    }

    #[inline(always)]
    pub(super) fn turned_back(self, turn: Self) -> Self {
        self.turned(point(turn.x, -turn.y))
    }
}

impl From<[f32; 2]> for Point {
    fn from([x, y]: [f32; 2]) -> Self {
        point(x, y)
    }
}

impl From<Point> for [f32; 2] {
    fn from(at: Point) -> Self {
        [at.x, at.y]
    }
}

impl Rgb {
    pub(super) const BLACK: Self = Self::grey(0.0);
    pub(super) const WHITE: Self = Self::grey(1.0);

    pub(super) const fn grey(level: f32) -> Self {
        Self { r: level, g: level, b: level }
    }

    /// From sRGB, written `0xRRGGBB`.
    pub(super) const fn hex(code: u32) -> Self {
        let [_, r, g, b] = code.to_be_bytes();
        Self::from_srgb([r, g, b])
    }

    pub(super) const fn from_srgb([r, g, b]: [u8; 3]) -> Self {
        Self { r: LINEAR[r as usize], g: LINEAR[g as usize], b: LINEAR[b as usize] }
    }

    #[inline(always)]
    pub(super) fn mix(self, other: Self, share: f32) -> Self {
        self + (other - self) * share
    }
}

/// Linear light for each sRGB byte.
static LINEAR: [f32; 256] = {
    let mut table = [0.0; 256];
    let mut byte = 0;
    while byte < table.len() {
        let level = byte as f32 / 255.0;
        let base = (level + 0.055) / 1.055;
        // Constants cannot take the power 2.4, so Newton's method finds the square's fifth root.
        let (square, mut root, mut steps) = (base * base, 1.0, 0);
        while steps < 12 {
            root = (4.0 * root + square / (root * root * root * root)) / 5.0;
            steps += 1;
        }
        table[byte] = if level <= 0.04045 { level / 12.92 } else { square * root };
        byte += 1;
    }
    table
};

/// Eases from 0 at `from` to 1 at `to`, which may be the smaller.
#[inline(always)]
pub(super) fn smooth(from: f32, to: f32, value: f32) -> f32 {
    ease(unit((value - from) * (1.0 / (to - from))))
}

#[inline(always)]
pub(super) fn ease(share: f32) -> f32 {
    share * share * (3.0 - 2.0 * share)
}

#[inline(always)]
pub(super) fn unit(value: f32) -> f32 {
    value.greater(0.0).lesser(1.0)
}

/// `f32::max` and `f32::min` without their care for NaN, which costs a library call on the web.
pub(super) trait Compare {
    fn greater(self, other: Self) -> Self;
    fn lesser(self, other: Self) -> Self;
}

impl Compare for f32 {
    #[inline(always)]
    fn greater(self, other: Self) -> Self {
        if self > other { self } else { other }
    }

    #[inline(always)]
    fn lesser(self, other: Self) -> Self {
        if self < other { self } else { other }
    }
}

/// How much of a pixel a shape covers, given how far inside the shape its centre is.
#[inline(always)]
pub(super) fn coverage(inside: f32, pixel: f32) -> f32 {
    unit(0.5 + inside / pixel)
}

/// The nearest whole number, for values within a few million. Adding a large number leaves it in
/// the low bits, which is several times as fast as `round` or a cast.
#[inline(always)]
pub(super) fn nearest(value: f32) -> i32 {
    const ROUNDER: f32 = (3 << 22) as f32;
    (value + ROUNDER).to_bits().wrapping_sub(ROUNDER.to_bits()) as i32
}

/// A whole number, and a rest from 0 to 1 inclusive.
#[inline(always)]
pub(super) fn split(value: f32) -> (i32, f32) {
    let whole = nearest(value - 0.5);
    (whole, value - whole as f32)
}

/// A rectangle with rounded corners, centred on the origin.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Outline {
    pub(super) half: Point,
    pub(super) radius: f32,
}

impl Outline {
    pub(super) fn capsule(half: Point) -> Self {
        Self { half, radius: half.x.min(half.y) }
    }

    pub(super) fn scaled(self, factor: f32) -> Self {
        Self { half: self.half * factor, radius: self.radius * factor }
    }

    /// Drawn in by the same distance all round.
    pub(super) fn inset(self, by: f32) -> Self {
        Self { half: self.half - point(by, by), radius: self.radius - by }
    }

    /// The point itself if it is inside, and otherwise the nearest on the edge.
    pub(super) fn nearest_within(self, at: Point) -> Point {
        let (inside, out) = self.probe(at);
        at + out * inside.min(0.0)
    }

    /// The centre of the corner in the positive quadrant.
    #[inline(always)]
    pub(super) fn core(self) -> Point {
        self.half - point(self.radius, self.radius)
    }

    /// How far inside the edge a point is, up to the radius, and the way out.
    #[inline(always)]
    pub(super) fn probe(self, at: Point) -> (f32, Point) {
        let past = at.abs() - self.core();
        let out = point(past.x.greater(0.0).copysign(at.x), past.y.greater(0.0).copysign(at.y));
        let distance = out.length();
        (self.radius - distance, out * (1.0 / (distance + 1e-9)))
    }

    #[inline(always)]
    pub(super) fn inside(self, at: Point) -> f32 {
        self.probe(at).0
    }
}
