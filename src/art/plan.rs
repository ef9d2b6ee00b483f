//! Where everything lies on a board, for any rules and any shape of window.

use super::heap::Heap;
use super::math::{Outline, Point, nearest, point};
use super::noise::hash;
use crate::rules::{Place, Player, Rules};

/// How much of the board's front edge shows below its face.
pub(super) const THICKNESS: f32 = 0.13;
/// The strip round the face that holds the bevel and the border ornament.
pub(super) const BORDER: f32 = 0.23;
/// The room that the app needs for a hole's count.
pub(super) const HOLE_COUNT_SIZE: Point = point(0.30, 0.22);
/// The room that the app needs for a store's count.
pub(super) const STORE_COUNT_SIZE: Point = point(0.48, 0.34);

const SEED_RADIUS: f32 = 0.124;
/// Bare wood between a count and its neighbours.
const CLEARANCE: f32 = 0.055;
/// Where four-row boards put a hole's count; its number goes in the opposite corner.
const CORNER: Point = point(0.37, 0.40);
/// How many times a board may be widened to fill its room.
const STRETCH_STEPS: u8 = 4;

/// A hole or a store: a capsule, which is a circle if its sides are equal.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Hollow {
    pub(crate) centre: [f32; 2],
    pub(crate) half_size: [f32; 2],
}

/// The layout of a board.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct BoardPlan {
    pub(crate) size: [f32; 2],
    /// Whether the wide board has been turned a quarter clockwise.
    pub(crate) upright: bool,
    pub(crate) seed_radius: f32,
    pub(super) shape: Shape,
    near_player: Player,
}

/// A board's measurements in its own frame, which is that of the wide board: x runs along the rows
/// and y towards the near player. The far half is the near half turned about the origin.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Shape {
    pub(super) face: Outline,
    pub(super) row_length: usize,
    pub(super) hole: Outline,
    /// The y of the row nearest the middle, and of the one nearest the edge: the same on two rows.
    pub(super) inner_row: f32,
    pub(super) outer_row: f32,
    store: Outline,
    store_x: f32,
}

impl Shape {
    fn new(rules: &Rules, upright: bool, stretch: u8) -> Self {
        let across = |size: Point| if upright { size.x } else { size.y };
        let (stretch, row_length) = (f32::from(stretch), rules.row_length());
        let (hole, inner_row, outer_row, margin, store_radius);
        if rules.spec().rows_a_side == 1 {
            // The first step only parts the rows, so that holes stay round in most windows.
            hole = point(0.445, 0.445 + 0.055 * (stretch - 1.0).max(0.0));
            inner_row = hole.y + 0.2 + 0.025 * stretch;
            outer_row = inner_row;
            margin = across(HOLE_COUNT_SIZE) + 2.0 * CLEARANCE;
            store_radius = 0.49;
        } else {
            hole = point(0.425, 0.425);
            inner_row = 0.62 + 0.02 * stretch;
            outer_row = inner_row + 1.0 + 0.015 * stretch;
            margin = 0.12 + 0.01 * stretch;
            store_radius = 0.41;
        }
        let field = outer_row + hole.y + margin;
        let store = point(store_radius, field - across(STORE_COUNT_SIZE) - 3.0 * CLEARANCE);
        let store_x = row_length as f32 / 2.0 + 0.07 + store_radius;
        let half = point(store_x + store_radius + 0.09 + BORDER, field + BORDER);
        let (hole, store) = (Outline::capsule(hole), Outline::capsule(store));
        let face = Outline { half, radius: 0.62 };
        Self { face, row_length, hole, inner_row, outer_row, store, store_x }
    }

    pub(super) fn has_four_rows(&self) -> bool {
        self.outer_row > self.inner_row
    }

    /// The x of the last hole in the outer row.
    #[inline]
    pub(super) fn last_column(&self) -> f32 {
        (self.row_length - 1) as f32 / 2.0
    }

    /// The x of the column of holes nearest to `x`.
    #[inline]
    pub(super) fn nearest_column(&self, x: f32) -> f32 {
        let last = self.last_column();
        (nearest(x + last) as f32 - last).clamp(-last, last)
    }

    /// The y of the row of holes nearest to `y`.
    #[inline]
    pub(super) fn nearest_row(&self, y: f32) -> f32 {
        let inner = y.abs() * 2.0 < self.inner_row + self.outer_row;
        if inner { self.inner_row } else { self.outer_row }.copysign(y)
    }

    /// The outline of the nearest hollow, and where the point is from its centre.
    #[inline]
    pub(super) fn nearest_hollow(&self, at: Point) -> (Outline, Point) {
        if at.x.abs() > self.last_column() + 0.51 {
            return (self.store, at - point(self.store_x.copysign(at.x), 0.0));
        }
        (self.hole, at - point(self.nearest_column(at.x), self.nearest_row(at.y)))
    }

    /// The centre and outline that a place would have if the near player owned it.
    fn near_hollow(&self, place: Place) -> (Point, Outline) {
        let Place::Hole(_, hole) = place else {
            return (point(self.store_x, 0.0), self.store);
        };
        let centre = match hole.index().checked_sub(self.row_length) {
            None => point(hole.index() as f32 - self.last_column(), self.outer_row),
            Some(back) => point(self.last_column() - back as f32, self.inner_row),
        };
        (centre, self.hole)
    }
}

impl BoardPlan {
    /// The layout with the largest holes in a room of this width over height, widened as far as
    /// costs them nothing. `flipped` seats the far player near.
    pub(crate) fn new(rules: &Rules, aspect: f32, flipped: bool) -> Self {
        let usual = rules.spec().near_player;
        let near_player = if flipped { usual.opponent() } else { usual };
        let plan = |upright, stretch| {
            let shape = Shape::new(rules, upright, stretch);
            let Point { x: length, y: breadth } = shape.face.half * 2.0;
            let [width, height] = if upright { [breadth, length] } else { [length, breadth] };
            let size = [width, height + THICKNESS];
            Self { size, upright, seed_radius: SEED_RADIUS, shape, near_player }
        };
        let scale = |plan: &Self| (aspect / plan.size[0]).min(1.0 / plan.size[1]);
        let upright = scale(&plan(true, 0)) > scale(&plan(false, 0));
        let slim = plan(upright, 0);
        let mut stretched = (1..=STRETCH_STEPS).rev().map(|stretch| plan(upright, stretch));
        stretched.find(|plan| scale(plan) >= scale(&slim)).unwrap_or(slim)
    }

    /// The wide layout with no room for counts or ornament, and with larger seeds, for miniatures.
    pub(super) fn compact(rules: &Rules) -> Self {
        let (row_length, near_player) = (rules.row_length(), rules.spec().near_player);
        let (hole, inner_row, outer_row, seed_radius) = if rules.spec().rows_a_side == 1 {
            (point(0.45, 0.72), 0.84, 0.84, 0.19)
        } else {
            (point(0.45, 0.45), 0.57, 1.56, 0.165)
        };
        let store = point(0.45, outer_row + hole.y);
        let store_x = row_length as f32 / 2.0 + 0.53;
        let face = Outline { half: point(store_x + 0.7, store.y + 0.27), radius: 0.66 };
        let (hole, store) = (Outline::capsule(hole), Outline::capsule(store));
        let shape = Shape { face, row_length, hole, inner_row, outer_row, store, store_x };
        let size = [2.0 * face.half.x, 2.0 * face.half.y + THICKNESS];
        Self { size, upright: false, seed_radius, shape, near_player }
    }

    pub(crate) fn hollow(&self, place: Place) -> Hollow {
        let (centre, outline) = self.shape.near_hollow(place);
        let half_size = outline.half.turned(self.turn()).abs().into();
        Hollow { centre: self.on_screen(place, centre).into(), half_size }
    }

    /// The centre of a place's count, on wood that no seed covers.
    pub(crate) fn count_at(&self, place: Place) -> [f32; 2] {
        let (centre, outline) = self.shape.near_hollow(place);
        let field = self.shape.face.half.y - BORDER;
        let beside = point(centre.x, (centre.y + outline.half.y + field) / 2.0);
        match place {
            Place::Hole(..) if self.shape.has_four_rows() => self.on_screen(place, centre) + CORNER,
            _ => self.on_screen(place, beside),
        }
        .into()
    }

    /// The centre of a hole's number, across the hole from its count.
    pub(crate) fn number_at(&self, place: Place) -> [f32; 2] {
        let (centre, outline) = self.shape.near_hollow(place);
        if self.shape.has_four_rows() && matches!(place, Place::Hole(..)) {
            (self.on_screen(place, centre) - CORNER * 0.96).into()
        } else {
            self.on_screen(place, centre - point(0.0, outline.half.y + 0.1)).into()
        }
    }

    /// Where seed `index` lies in a heap of `count`. Later seeds lie on top, and one more seed
    /// only nudges the others. Each `scatter` gives different heaps.
    pub(crate) fn seed_at(
        &self,
        place: Place,
        index: usize,
        count: usize,
        scatter: u64,
    ) -> [f32; 2] {
        let (centre, outline) = self.shape.near_hollow(place);
        let number = if let Place::Hole(_, hole) = place { hole.number() } else { 0 };
        let key = hash(scatter) ^ (u64::from(number) * 2 + place.owner() as u64);
        let heap = Heap::new(outline.half * (1.0 / self.seed_radius), key);
        self.on_screen(place, centre + heap.seed(index, count) * self.seed_radius).into()
    }

    /// The turn that takes the board's frame to the screen's.
    #[inline]
    pub(super) fn turn(&self) -> Point {
        if self.upright { point(0.0, 1.0) } else { point(1.0, 0.0) }
    }

    /// Where a point on the screen is in the board's frame.
    #[inline]
    pub(super) fn in_frame(&self, at: Point) -> Point {
        (at + point(0.0, THICKNESS / 2.0)).turned_back(self.turn())
    }

    /// Carries a point from the near half of the frame to the owner's half of the screen.
    fn on_screen(&self, place: Place, near: Point) -> Point {
        let side = if place.owner() == self.near_player { 1.0 } else { -1.0 };
        (near * side).turned(self.turn()) - point(0.0, THICKNESS / 2.0)
    }
}
