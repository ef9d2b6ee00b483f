//! A control for each hole, the counts, and the hole numbers.

use bevy::prelude::*;

use crate::app::board::{BoardLayout, Preview};
use crate::app::model::action::Action;
use crate::app::model::locale::say;
use crate::app::screens::View;
use crate::app::ui::style::{BADGE, CREAM, Face, GOLD, INK, MUTED};
use crate::app::ui::{Part, Role, Widget, block, figure};
use crate::rules::{Hole, Place, Player};

/// A box round a point of the board, with its size in design units.
pub(super) fn spot(layout: &BoardLayout, point: impl Into<Vec2>, size: Vec2) -> Widget {
    block().over(Rect::from_center_size(layout.to_window(point), size)).centred()
}

pub(super) fn control(view: &View, place: Place, preview: &Preview) -> Widget {
    let (layout, words) = (&*view.layout, &*view.words);
    // A screen reader hears each position once, not every count along the way.
    let seeds = words.seeds(view.table.kind(), view.table.game().position().at(place));
    let whose = match view.table.seats().only_person() {
        Some(person) if person == place.owner() => "mine",
        Some(_) => "theirs",
        None => "named",
    };
    let name = view.name(place.owner());
    let size = layout.half_size(place) * 2.0;
    match place {
        Place::Store(_) => {
            let label = say!(words, "store-label", whose = whose, name = name, seeds = seeds);
            spot(layout, layout.centre(place), size * layout.unit).read_as(Role::Text, label)
        }
        Place::Hole(owner, hole) => {
            let label = say!(
                words,
                "hole-label",
                whose = whose,
                name = name,
                hole = hole.number(),
                seeds = seeds
            );
            let target =
                spot(layout, layout.centre(place), size.max(Vec2::ONE) * layout.unit).pill();
            target.control(Role::Button, label, Action::Press(place)).adjusting(|control| {
                control.id = hole_id(owner, hole);
                control.enabled = preview.playable.contains(&place);
                control.preferred = hole.number() == 1
                    && !view.table.is_locked()
                    && owner == view.table.seats().only_person().unwrap_or(view.table.turn());
            })
        }
    }
}

fn hole_id(owner: Player, hole: Hole) -> String {
    format!("hole-{owner}-{hole}")
}

pub(super) fn count(layout: &BoardLayout, place: Place, seeds: usize, preview: &Preview) -> Widget {
    let (size, least) = match place {
        Place::Hole(..) => (Vec2::new(0.3, 0.225), 19.0),
        Place::Store(_) => (Vec2::new(0.5, 0.34), 26.0),
    };
    let size = size * layout.unit.max(least / size.y);
    let is_playable = preview.playable.contains(&place);
    let ink = if is_playable {
        INK
    } else if seeds == 0 {
        MUTED
    } else {
        CREAM
    };
    let digits =
        figure(Face::Strong, size.y * 0.68, seeds.to_string()).ink(ink).part(Part::Count(place));
    let badge = spot(layout, layout.plan.count_at(place), size).pill();
    badge
        .fill(if is_playable { GOLD } else { BADGE })
        .border(1.0, GOLD.with_alpha(0.1))
        .child(digits)
}

/// Square, pale and in another face, so that it is never taken for a count.
pub(super) fn number(layout: &BoardLayout, place: Place) -> Option<Widget> {
    let Place::Hole(_, hole) = place else { return None };
    let side = (layout.unit * 0.17).max(14.0);
    let digits = figure(Face::Display, side * 0.84, hole.to_string()).ink(INK);
    let width = if hole.number() > 9 { side * 1.25 } else { side };
    let tag = spot(layout, layout.plan.number_at(place), Vec2::new(width, side));
    Some(tag.round(3.0).fill(CREAM.with_alpha(0.8)).child(digits))
}
