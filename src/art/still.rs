//! A whole board with its seeds in one picture, for menus.

use super::light::LAMP;
use super::math::{Point, point};
use super::painter::{BoardPainter, SHADOW_MARGIN};
use super::picture::Picture;
use super::plan::BoardPlan;
use super::seeds::{SEED_CELL, SEED_VARIANTS, SeedSet};
use super::wood::Wood;
use crate::rules::{Position, Rules};

/// How far a resting seed's shadow falls, in seed radii for each unit of the lamp's slant.
pub(super) const SHADOW_THROW: f32 = 0.42;

/// The wide board in a position, with its shadow, on transparency.
pub(crate) fn still(
    rules: &Rules,
    position: &Position,
    wood: Wood,
    set: SeedSet,
    width_px: u32,
) -> Picture {
    let plan = BoardPlan::new(rules, f32::INFINITY, false);
    let pixels_per_unit = width_px.max(1) as f32 / (plan.size[0] + 2.0 * SHADOW_MARGIN);
    let mut picture = BoardPainter::new(&plan, wood, pixels_per_unit).into_picture();
    lay_seeds(&mut picture, &plan, position, set, pixels_per_unit);
    picture
}

fn lay_seeds(
    picture: &mut Picture,
    plan: &BoardPlan,
    position: &Position,
    set: SeedSet,
    pixels_per_unit: f32,
) {
    let middle = point(picture.width as f32, picture.height as f32) * 0.5;
    let radius = plan.seed_radius * pixels_per_unit;
    let (reach, pixel) = (radius * SEED_CELL / 2.0, 1.0 / radius);
    let (seeds, mut laid) = (set.seeds(), 0);
    for place in position.places() {
        let count = usize::from(position.at(place));
        for index in 0..count {
            let seed = &seeds[laid % SEED_VARIANTS];
            let centre =
                middle + Point::from(plan.seed_at(place, index, count, 0)) * pixels_per_unit;
            let shadow = centre - LAMP.flat * (SHADOW_THROW * radius);
            picture.stamp(shadow, reach, |at| seed.shadow(at * pixel));
            picture.stamp(centre, reach, |at| seed.body(at * pixel, pixel));
            laid += 1;
        }
    }
}
