//! The patterns on a board's face: a border, stars between the holes and arrows for the sowing.
//!
//! A pattern is given as the distance inside its edge. For inlay that is an outline, and for
//! carving it is also the depth, since a knife held at one angle cuts deepest in the middle.

use std::f32::consts::{FRAC_1_SQRT_2, FRAC_PI_2};

use super::math::{Compare, Point, coverage, nearest, point, split};
use super::plan::{BORDER, Shape};
use super::wood::Craft;

/// How far in from the edge of the face the border pattern starts and ends.
const BAND: (f32, f32) = (0.105, BORDER - 0.01);
/// The length of one triangle in a carved border, roughly.
const TOOTH: f32 = 0.17;
/// The wood left standing on each side of a chip.
const RIDGE: f32 = 0.01;
/// Half the width of a fine line.
const HAIRLINE: f32 = 0.007;
/// The radius of the stars and rosettes.
const STAR: f32 = 0.2;
/// The width of the glue line round an inlay.
const JOINT: f32 = 0.005;

/// A pattern as one pixel sees it.
pub(super) struct Mark {
    pub(super) craft: Craft,
    pub(super) coverage: f32,
    /// The coverage with the glue line round an inlay included.
    pub(super) joint: f32,
    /// The way further in, up to 1 long.
    pub(super) inward: Point,
}

impl Mark {
    #[inline]
    fn of(craft: Craft, at: Point, pixel: f32, pattern: impl Fn(Point) -> f32) -> Option<Self> {
        let inside = pattern(at);
        if inside < -pixel - 2.0 * JOINT {
            return None;
        }
        // Differences across the whole pixel smooth the creases as well as the edges.
        let sides = [(0.5, 0.0), (-0.5, 0.0), (0.0, 0.5), (0.0, -0.5)]
            .map(|(x, y)| pattern(at + point(x, y) * pixel));
        let covered = sides.iter().map(|&side| coverage(side, pixel * 0.7)).sum::<f32>() / 4.0;
        let [right, left, below, above] = sides.map(|side| side.greater(0.0));
        let inward = point(right - left, below - above) * (1.0 / pixel);
        Some(Self { craft, coverage: covered, joint: coverage(inside + JOINT, pixel), inward })
    }
}

pub(super) struct Ornament {
    shape: Shape,
    craft: Craft,
}

impl Ornament {
    pub(super) fn new(shape: Shape, craft: Craft) -> Self {
        Self { shape, craft }
    }

    /// The pattern in a pixel of this size, `from_edge` inside the face, if any comes near.
    #[inline]
    pub(super) fn mark(&self, at: Point, from_edge: f32, pixel: f32) -> Option<Mark> {
        if from_edge < BORDER + 0.03 {
            Mark::of(self.craft, at, pixel, |at| self.border(at.abs()))
        } else if at.y.abs() < STAR + 0.06 {
            Mark::of(self.craft, at, pixel, |at| self.middle(at))
        } else {
            // Arrows are always inlaid, to be seen. The far half is the near half turned round.
            Mark::of(Craft::Inlay, at, pixel, |at| self.arrows(at * at.y.signum()))
        }
    }

    fn border(&self, at: Point) -> f32 {
        let from_edge = self.shape.face.inside(at);
        let (outer, inner) = BAND;
        let line = |centre: f32, half_width: f32| half_width - (from_edge - centre).abs();
        match self.craft {
            Craft::Inlay => line(outer + 0.045, 0.009).greater(line(inner - 0.022, HAIRLINE * 0.5)),

            Craft::ChipCarving => {
                teeth(self.teeth_from_middle(at), from_edge - outer, inner - outer)
            }
        }
    }

    /// The way round the border to a point in the positive quadrant, in a whole number of teeth
    /// for the whole quarter, so that the quarters meet.
    fn teeth_from_middle(&self, at: Point) -> f32 {
        let core = self.shape.face.core();
        let radius = self.shape.face.radius - (BAND.0 + BAND.1) / 2.0;
        let quarter = core.x + radius * FRAC_PI_2 + core.y;
        let past = at - core;
        let way = if past.x <= 0.0 {
            at.x
        } else if past.y <= 0.0 {
            quarter - at.y
        } else {
            core.x + radius * past.x.atan2(past.y)
        };
        way / quarter * nearest(quarter / TOOTH) as f32
    }

    /// A line between the two sides, with a figure wherever four holes meet.
    fn middle(&self, at: Point) -> f32 {
        let (shape, radius) = (&self.shape, STAR);
        let last = shape.last_column();
        let from_star = point(self.past_nearest_gap(at.x), at.y);
        if shape.has_four_rows() {
            // The counts need the corners here, so the stars shrink to lozenges in a groove.
            let lozenge = 0.062 - from_star.abs().dot(point(0.45, 0.893));
            let groove = (0.022 - at.y.abs()).lesser(last + 0.4 - at.x.abs());
            return lozenge.greater(groove.lesser(-0.025 - lozenge));
        }
        let line = (HAIRLINE * 0.8 - at.y.abs()).lesser(from_star.length() - radius - 0.045);
        let line = line.lesser(last - 0.5 - at.x.abs());
        match self.craft {
            Craft::Inlay => star(from_star, radius),
            Craft::ChipCarving => rosette(from_star, radius),
        }
        .greater(line)
    }

    /// How far `x` is beyond the nearest gap between two columns of holes.
    fn past_nearest_gap(&self, x: f32) -> f32 {
        x - (self.shape.nearest_column(x - 0.5) + 0.5).lesser(self.shape.last_column() - 0.5)
    }

    /// Arrowheads from each hole to the next, on the near half.
    fn arrows(&self, at: Point) -> f32 {
        let shape = &self.shape;
        let last = shape.last_column();
        let x = self.past_nearest_gap(at.x);
        if !shape.has_four_rows() {
            let counts = (shape.outer_row + shape.hole.half.y + shape.face.half.y - BORDER) / 2.0;
            return arrowhead(point(x, at.y - counts), 0.058);
        }
        let (row, size) = (shape.nearest_row(at.y), 0.042);
        let onward = if row == shape.outer_row { 1.0 } else { -1.0 };
        let along = arrowhead(point(x * onward, at.y - row), size);
        let between_rows = (shape.inner_row + shape.outer_row) / 2.0 - at.y;
        along.greater(arrowhead(point(between_rows * at.x.signum(), at.x.abs() - last), size))
    }
}

/// Two rows of triangles that leave a zigzag standing. `along` is counted in teeth.
fn teeth(along: f32, across: f32, height: f32) -> f32 {
    let from_tip = (split(along).1 - 0.5).abs() * 2.0;
    let slant = TOOTH / 2.0 / (height * height + TOOTH * TOOTH / 4.0).sqrt();
    let from_zigzag = (across - from_tip * height).abs() * slant - RIDGE;
    from_zigzag.lesser(across).lesser(height - across)
}

/// Folds the plane into the sixteenth between the x axis and 22.5 degrees, as a kaleidoscope does.
/// Also tells whether the point was nearer a diagonal than an axis.
fn fold(at: Point) -> (Point, bool) {
    let at = at.abs();
    let at = point(at.x.greater(at.y), at.x.lesser(at.y));
    let diagonal = point(at.x + at.y, at.x - at.y) * FRAC_1_SQRT_2;
    if diagonal.y < at.y { (diagonal, true) } else { (at, false) }
}

/// A compass star with four long points and four short ones.
fn star(at: Point, radius: f32) -> f32 {
    let (at, diagonal) = fold(at);
    let (length, taper) = if diagonal { (0.6 * radius, 0.29) } else { (radius, 0.16) };
    (length - at.x) * taper - at.y * 0.97
}

/// Eight petals in a ring.
fn rosette(at: Point, radius: f32) -> f32 {
    let ring = HAIRLINE * 1.2 - (at.length() - radius).abs();
    let (at, _) = fold(at);
    // A petal is where two circles overlap.
    let petal = 0.72 * radius - (at - point(0.49 * radius, -0.575 * radius)).length();
    petal.greater(ring)
}

/// A barbed arrowhead that points along x.
fn arrowhead(at: Point, size: f32) -> f32 {
    let flank = (size - at.x) * 0.5 - at.y.abs() * 0.866;
    let notch = (at.x + size * 0.45) * 0.9 + at.y.abs() * 0.43;
    flank.lesser(notch)
}
