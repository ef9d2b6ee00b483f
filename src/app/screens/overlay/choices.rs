//! The arrows by which a player decides how a move goes on.

use bevy::prelude::*;

use super::labels::spot;
use super::markers::remark;
use crate::app::board::Preview;
use crate::app::model::action::Action;
use crate::app::model::locale::say;
use crate::app::screens::View;
use crate::app::ui::style::{CORAL, CREAM, Face, GOLD, INK, TARGET};
use crate::app::ui::*;
use crate::rules::{Branch, Decision, MoveSummary, Place};

/// The hole that a branch's button lies on: where its first seed would fall, or where it stops.
fn seat(branch: &Branch) -> Place {
    match branch.decision {
        Decision::EnterLeft | Decision::EnterRight | Decision::Stop => branch.at,
        Decision::SowLeft | Decision::SowRight | Decision::GoOn => {
            branch.towards.unwrap_or(branch.at)
        }
    }
}

/// A button for each branch. A press on any other hole puts the chosen one down.
pub(super) fn controls(view: &View, places: &[Place], preview: &Preview) -> Vec<Widget> {
    let is_free = |place: &&Place| preview.branches.iter().all(|branch| seat(branch) != **place);
    let others = places.iter().filter(is_free).map(|&place| {
        block().over(view.layout.area(place)).control(Role::Spot, "", Action::Decide(None))
    });
    others
        .chain(
            preview
                .branches
                .iter()
                .enumerate()
                .map(|(index, branch)| arrow(view, index, branch, preview)),
        )
        .collect()
}

fn arrow(view: &View, index: usize, branch: &Branch, preview: &Preview) -> Widget {
    let (layout, words, place) = (&*view.layout, &*view.words, seat(branch));
    let glyph =
        match branch.towards.map(|towards| layout.centre(towards) - layout.centre(branch.at)) {
            None => Icon::Home,
            Some(way) if way.x.abs() > way.y.abs() => {
                if way.x > 0.0 {
                    Icon::Right
                } else {
                    Icon::Left
                }
            }
            Some(way) => {
                if way.y > 0.0 {
                    Icon::Down
                } else {
                    Icon::Up
                }
            }
        };
    let id = match branch.decision {
        Decision::EnterLeft | Decision::EnterRight => "decide-enter",
        Decision::SowLeft | Decision::SowRight => "decide-sow",
        Decision::Stop => "decide-stop",
        Decision::GoOn => "decide-go-on",
    };
    let number = if let Place::Hole(_, hole) = place { hole.number() } else { 0 };
    let brings = remark(words, &branch.steps).filter(|_| preview.is_allowed);
    let label = brings
        .into_iter()
        .fold(say!(words, id, hole = number), |label, (brings, _)| format!("{label}, {brings}"));

    let (side, is_suggested) =
        ((0.66 * layout.unit).max(30.0), preview.suggested_branch == Some(index));
    let captured = Some(MoveSummary::of(&branch.steps).captured)
        .filter(|&count| count > 0 && preview.is_allowed);
    let tally = captured.map(|count| {
        let digits =
            figure(Face::Strong, side * 0.36, say!(words, "tally", count = count)).ink(INK);
        row(0.0)
            .over(Rect::from_center_size(Vec2::new(0.5, -0.1) * side, Vec2::new(0.95, 0.5) * side))
            .pill()
            .centred()
            .fill(CORAL)
            .child(digits)
    });
    let is_dimmed = preview.suggested_branch.is_some() && !is_suggested;
    let disc = block()
        .width(side)
        .height(side)
        .pill()
        .centred()
        .fill(if is_dimmed { CREAM } else { GOLD })
        .shadow(Color::BLACK, 8.0);
    let disc = disc
        .entering(Entrance::Pop, &label)
        .child(icon(glyph, side * 0.62).ink(INK))
        .children(tally);
    let label = if is_suggested { say!(words, "decide-suggested", choice = label) } else { label };
    spot(layout, layout.centre(place), Vec2::splat(layout.unit.max(TARGET)))
        .pill()
        .control(Role::Button, label, Action::Decide(Some(index)))
        .named(format!("hole-{:?}", branch.decision))
        .when(is_suggested || (index == 0 && preview.suggested_branch.is_none()), Widget::preferred)
        .child(disc)
}
