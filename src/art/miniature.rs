//! A position small enough for a row of a list: a plain board with large holes, quick to paint.

use super::grain::grain;
use super::light::LAMP;
use super::math::{Point, Rgb, coverage, point, smooth, unit};
use super::painter::{Sample, fill_line};
use super::picture::{Paint, Picture, pixel_centre};
use super::plan::{BoardPlan, THICKNESS};
use super::seeds::SeedSet;
use super::sprites::{Shadow, Sprites};
use super::wood::{Timber, Wood};
use crate::rules::{Position, Rules};

/// The pixels from one sample of the wood to the next, along its grain.
const GRAIN_STRIDE: usize = 16;
/// How far apart samples of the carving may lie, in board units: less than the wood between holes.
const FINEST_DETAIL: f32 = 0.09;
const BEVEL: f32 = 0.14;

/// The wide board in a position, as large as fits in the middle of `size`, on transparency.
pub(crate) fn miniature(
    rules: Rules,
    position: &Position,
    (wood, set): (Wood, SeedSet),
    size: [u32; 2],
) -> Picture {
    let [width, height] = size.map(|pixels| pixels.max(1));
    let (plan, timber) = (BoardPlan::compact(&rules), wood.timber());
    let pixel = (plan.size[0] / width as f32).max(plan.size[1] / height as f32);
    let middle = point(width as f32, height as f32) * 0.5;
    let in_frame = |at: Point| plan.in_frame((at - middle) * pixel);

    let stride = ((FINEST_DETAIL / pixel) as usize).clamp(1, GRAIN_STRIDE);
    let mut pixels = vec![[0; 4]; width as usize * height as usize];
    for (y, row) in (0..).zip(pixels.chunks_exact_mut(width as usize)) {
        let at = |x: usize| in_frame(pixel_centre(x as u32, y));
        let wood = |step| grain(timber, at(step * GRAIN_STRIDE), 0.0, pixel * 0.5).colour;
        let woods: Vec<Rgb> = (0..row.len() / GRAIN_STRIDE + 2).map(wood).collect();
        fill_line(row, stride, |x| {
            let (step, share) = (x / GRAIN_STRIDE, (x % GRAIN_STRIDE) as f32 / GRAIN_STRIDE as f32);
            let paint = carve(&plan, timber, woods[step].mix(woods[step + 1], share), at(x), pixel);
            Sample { pixel: paint.bytes(), ornate: false }
        });
    }
    let mut picture = Picture { width, height, rgba: pixels.into_flattened() };
    Sprites::new(set, &plan, 1.0 / pixel, Shadow::Light).lay_all(&mut picture, &plan, position);
    picture
}

/// The board at a point where its wood has this colour.
#[inline(always)]
fn carve(plan: &BoardPlan, timber: &Timber, wood: Rgb, at: Point, pixel: f32) -> Paint {
    let (inside, out) = plan.shape.face.probe(at);
    let mut top = timber.paint.unwrap_or(wood);
    if let Some(trim) = plan.shape.motif.trim() {
        top = top.mix(trim, coverage(0.04 - (inside - BEVEL).abs(), pixel));
    }
    if inside < BEVEL + pixel {
        let slope = unit(1.0 - inside / BEVEL);
        let face = top * (1.15 + 1.3 * slope * out.dot(LAMP.flat));
        let front = coverage(plan.shape.face.inside(at - point(0.0, THICKNESS)), pixel);
        return Paint::new(face, coverage(inside, pixel)).over(Paint::new(wood * 0.3, front));
    }
    let (bowl, from_centre) = plan.shape.nearest_hollow(at);
    let (inside, out) = bowl.probe(from_centre);
    let facing = -out.dot(LAMP.flat);
    let lip = smooth(-0.06 - pixel, 0.0, inside);
    let face = top * (1.15 + lip * (0.2 + 0.8 * facing));
    if inside < -pixel {
        return Paint::new(face, 1.0);
    }
    let wall = unit(1.0 - inside / bowl.radius);
    let floor = wood.mix(timber.middle, 0.5) * timber.patina * (0.34 + 0.42 * wall * facing);
    Paint::new(face.mix(floor, coverage(inside, pixel)), 1.0)
}
