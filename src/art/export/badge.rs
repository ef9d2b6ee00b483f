//! A count on its pill, in digits drawn as strokes so that no font is needed.

use crate::art::math::{Outline, Point, Rgb, coverage, point, unit};
use crate::art::picture::{Paint, Picture};

// The game's own colours.
pub(super) const GOLD: Rgb = Rgb::hex(0xf6c45c);
pub(super) const CREAM: Rgb = Rgb::hex(0xf6ecda);
pub(super) const CORAL: Rgb = Rgb::hex(0xff967c);
const MUTED: Rgb = Rgb::hex(0xa8a498);
const INK: Rgb = Rgb::hex(0x281604);
const PILL: Rgb = Rgb::hex(0x170d06);

/// The height of a digit's path, as a share of the pill's. The other lengths are in such heights.
const DIGIT_HEIGHT: f32 = 0.5;
const ADVANCE: f32 = 0.96;
const HALF_STROKE: f32 = 0.115;
const PADDING: f32 = 0.75;
const DEGREES_A_SEGMENT: f32 = 18.0;

/// Part of an ellipse: its centre, its radii, and the angles from and to, clockwise in degrees.
struct Arc([f32; 2], [f32; 2], f32, f32);

const fn corner(x: f32, y: f32) -> Arc {
    Arc([x, y], [0.0; 2], 0.0, 0.0)
}

/// Each digit is one stroke, through these in turn.
const DIGITS: [&[Arc]; 10] = [
    &[
        Arc([0.0, -0.1], [0.31, 0.4], 180.0, 360.0),
        Arc([0.0, 0.1], [0.31, 0.4], 0.0, 180.0),
        corner(-0.31, -0.1),
    ],
    &[corner(-0.2, -0.33), corner(0.08, -0.5), corner(0.08, 0.5)],
    &[Arc([0.0, -0.23], [0.28, 0.27], 190.0, 400.0), corner(-0.28, 0.5), corner(0.3, 0.5)],
    &[
        Arc([0.0, -0.26], [0.27, 0.24], 200.0, 450.0),
        corner(-0.05, -0.02),
        Arc([0.0, 0.24], [0.3, 0.26], 270.0, 520.0),
    ],
    &[
        corner(0.17, 0.5),
        corner(0.17, -0.5),
        corner(0.12, -0.5),
        corner(-0.35, 0.25),
        corner(0.35, 0.25),
    ],
    &[corner(0.25, -0.5), corner(-0.19, -0.5), Arc([0.0, 0.19], [0.3, 0.31], 218.0, 515.0)],
    &[Arc([0.04, -0.03], [0.34, 0.47], 308.0, 180.0), Arc([0.0, 0.2], [0.3, 0.3], 180.0, -180.0)],
    &[corner(-0.28, -0.5), corner(0.3, -0.5), corner(-0.14, 0.5)],
    &[Arc([0.0, -0.26], [0.26, 0.24], 90.0, 450.0), Arc([0.0, 0.24], [0.3, 0.26], 270.0, 630.0)],
    &[Arc([-0.04, 0.03], [0.34, 0.47], 128.0, 0.0), Arc([0.0, -0.2], [0.3, 0.3], 0.0, -360.0)],
];

/// The size of the pill for a count, which is wider than `least` if the digits need it.
pub(super) fn size(count: usize, least: Point) -> Point {
    let digits = count.max(1).ilog10() + 1;
    point(least.x.max((digits as f32 * ADVANCE + PADDING) * DIGIT_HEIGHT * least.y), least.y)
}

/// Draws a count, gold if it is lit. Lengths are in pixels.
pub(super) fn draw(picture: &mut Picture, centre: Point, least: Point, count: usize, is_lit: bool) {
    let (pill, height) = (Outline::capsule(size(count, least) * 0.5), least.y * DIGIT_HEIGHT);
    let paths: Vec<_> = count.to_string().bytes().map(|digit| path(digit - b'0')).collect();
    let (ground, ink) = match (is_lit, count) {
        (true, _) => (GOLD, INK),
        (false, 0) => (PILL, MUTED),
        (false, _) => (PILL, CREAM),
    };
    // Blending in linear light thins dark strokes and thickens pale ones.
    let half_stroke = HALF_STROKE * height + if is_lit { 0.15 } else { -0.15 };
    picture.stamp(centre, pill.half.x + 1.0, |at| {
        let covered = coverage(pill.inside(at), 1.0);
        if covered <= 0.0 {
            return Paint::new(ground, 0.0);
        }
        let along = at.x / (height * ADVANCE) + paths.len() as f32 / 2.0;
        let index = (along as usize).min(paths.len() - 1);
        let in_digit = point((along - index as f32 - 0.5) * ADVANCE, at.y / height);
        let inside = half_stroke - distance(&paths[index], in_digit) * height;
        Paint::new(ground.mix(ink, coverage(inside, 1.0)), covered)
    });
}

fn path(digit: u8) -> Vec<Point> {
    let points = |&Arc(centre, radii, from, to): &Arc| {
        let segments = ((to - from).abs() / DEGREES_A_SEGMENT).ceil();
        (0..=segments as u32).map(move |step| {
            let degrees = from + (to - from) * step as f32 / segments.max(1.0);
            Point::from(centre) + Point::from(radii) * Point::at_angle(degrees.to_radians())
        })
    };
    DIGITS[usize::from(digit)].iter().flat_map(points).collect()
}

fn distance(path: &[Point], at: Point) -> f32 {
    let squared = path.windows(2).map(|ends| {
        let (run, offset) = (ends[1] - ends[0], at - ends[0]);
        let gap = offset - run * unit(offset.dot(run) / (run.dot(run) + 1e-9));
        gap.dot(gap)
    });
    squared.fold(f32::MAX, f32::min).sqrt()
}
