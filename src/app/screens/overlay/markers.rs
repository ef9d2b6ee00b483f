//! Marks on the board: the last move, the path of a previewed move, and words about a place.

use bevy::prelude::*;

use super::labels::spot;
use crate::app::board::{Callout, Preview, Tone};
use crate::app::model::locale::say;
use crate::app::screens::View;
use crate::app::ui::style::{CORAL, CREAM, Face, GOLD, INK};
use crate::app::ui::{Entrance, Icon, Widget, block, figure, icon, row};
use crate::rules::{MoveSummary, Place, Step};

/// Where the dots of a hop lie along it.
const DOTS: [f32; 5] = [0.24, 0.37, 0.5, 0.63, 0.76];
/// How far across and up a hollow its rim's diagonal point is.
const RIM_CORNER: f32 = 0.72;
/// The room that words about a place may take.
const TAG_WIDTH: f32 = 320.0;

/// A small ring on the rim of the hole last played from.
pub(super) fn last_move(view: &View) -> Widget {
    let layout = &*view.layout;
    let ring = view.table.last_move().map(|place| {
        let rim =
            layout.centre(place) + layout.half_size(place) * Vec2::new(RIM_CORNER, -RIM_CORNER);
        let size = Vec2::splat((layout.unit * 0.115).max(10.0));
        spot(layout, rim, size)
            .pill()
            .border(size.x * 0.26, CREAM)
            .fill(INK)
            .shadow(Color::BLACK, 3.0)
    });
    block().covering().children(ring)
}

/// Dotted hops along the way that a previewed move goes.
pub(super) fn path(view: &View, preview: &Preview) -> Widget {
    let layout = &*view.layout;
    let size = Vec2::splat((layout.unit * 0.062).max(6.0));
    // Four rows leave no strip of wood for the hops to bow out over.
    let bulge = if view.table.rules().spec().rows_a_side == 1 { 2.0 } else { -0.9 };
    let dots = hops(&preview.steps).into_iter().flat_map(|(from, to)| {
        let (from, to) = (layout.centre(from), layout.centre(to));
        let bow = -(to - from).normalize_or_zero().perp() * bulge;
        DOTS.map(|along| spot(layout, from.lerp(to, along) + bow * along * (1.0 - along), size))
    });
    block()
        .covering()
        .children(dots.map(|dot| dot.pill().fill(CREAM).border(1.5, INK.with_alpha(0.85))))
}

/// Where a previewed move ends and what it brings, and the star on a suggested hole.
pub(super) fn outcome(view: &View, preview: &Preview) -> Widget {
    let (layout, words) = (&*view.layout, &*view.words);
    let summary = MoveSummary::of(&preview.steps);
    let star = preview.suggested.map(|place| {
        let rim = layout.centre(place) - layout.half_size(place) * RIM_CORNER;
        let side = (layout.unit * 0.24).max(20.0);
        spot(layout, rim, Vec2::splat(side))
            .pill()
            .fill(GOLD)
            .child(icon(Icon::Star, (side * 0.72).round()).ink(INK))
    });
    let outcome = summary.landing.map(|landing| {
        let size = Vec2::splat(layout.plan.seed_radius * 2.2 * layout.unit);
        let ghost = spot(layout, layout.centre(landing), size)
            .pill()
            .border(2.5, CREAM)
            .fill(GOLD.with_alpha(0.2));
        let remark = if summary.captured > 0 {
            Some((say!(words, "preview-capture", count = summary.captured), Tone::Capture))
        } else if summary.extra_move {
            Some((say!(words, "extra-move"), Tone::Bonus))
        } else if summary.spared {
            Some((say!(words, "grand-slam"), Tone::Plain))
        } else {
            (summary.relays > 0)
                .then(|| (say!(words, "preview-relays", count = summary.relays), Tone::Plain))
        };
        let remark =
            remark.map(|(remark, tone)| above(view, landing, tag(view, &remark, tone, 0.115)));
        block().covering().child(ghost).children(remark)
    });
    block().covering().children(outcome).children(star)
}

/// Each pair of places that the hand goes between, once.
fn hops(steps: &[Step]) -> Vec<(Place, Place)> {
    let visits = steps.iter().filter_map(|step| match *step {
        Step::Lift { from: place, .. } | Step::Drop { into: place } => Some(place),
        _ => None,
    });
    let mut hops = Vec::new();
    for hop in visits.clone().zip(visits.skip(1)) {
        if !hops.contains(&hop) {
            hops.push(hop);
        }
    }
    hops
}

pub(super) fn callout(view: &View, callout: &Callout) -> Widget {
    let words = callout.current().map(|said| {
        let size = if said.tone == Tone::Capture { 0.26 } else { 0.14 };
        let words = tag(view, &said.text, said.tone, size)
            .entering(Entrance::Pop, format!("{:?} {:?}", said.place, said.tone));
        match said.place {
            Some(place) => above(view, place, words),
            None => {
                // An upright board has no strip across its middle, so its front edge serves.
                let plan = &view.layout.plan;
                let down = if plan.upright { plan.size[1] / 2.0 - 0.16 } else { 0.0 };
                line(view, view.layout.to_window(Vec2::Y * down), words)
            }
        }
    });
    block().covering().children(words)
}

fn tag(view: &View, words: &str, tone: Tone, board_size: f32) -> Widget {
    let size = (view.layout.unit * board_size).max(board_size * 108.0);
    let fill = match tone {
        Tone::Capture => CORAL,
        Tone::Bonus => GOLD,
        Tone::Plain => CREAM,
    };
    let body = row(0.0)
        .pad(size * 0.75, size * 0.3)
        .pill()
        .fill(fill)
        .shadow(Color::BLACK.with_alpha(0.8), 8.0);
    body.child(figure(Face::Strong, size, words).ink(INK))
}

fn above(view: &View, place: Place, tag: Widget) -> Widget {
    let layout = &*view.layout;
    let lift = match place {
        Place::Hole(..) => layout.half_size(place).y + 0.06,
        Place::Store(_) => layout.half_size(place).y * 0.55,
    };
    line(view, layout.to_window(layout.centre(place) - Vec2::Y * lift), tag)
}

/// Centres a tag on a point, as nearly as the window's edges allow.
fn line(view: &View, at: Vec2, tag: Widget) -> Widget {
    let (margin, width) = (6.0, view.viewport.size().x);
    let left = (at.x - TAG_WIDTH).max(margin);
    let right = (at.x + TAG_WIDTH).min(width - margin);
    // Both spacers give up the same width, until the one at an edge has none left.
    let reach = |room: f32| {
        let spacer = block().width(room).shrink();
        spacer.with(|node| node.flex_shrink = TAG_WIDTH / room.max(1.0))
    };
    let area = Rect::new(left, at.y - 30.0, right, at.y + 30.0);
    row(0.0).over(area).child(reach(at.x - left)).child(tag).child(reach(right - at.x))
}
