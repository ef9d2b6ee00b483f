//! A control for each hole, the counts, the hole numbers, and the names on the stores.

use bevy::prelude::*;

use super::placement::Placement;
use crate::app::board::{BoardAction, BoardLayout, Preview, count_part};
use crate::app::model::locale::{Msg, say};
use crate::app::screens::View;
use crate::app::screens::values::{figure_of, worth};
use crate::app::text::letter_width;
use crate::app::ui::style::{BADGE, CREAM, Face, GOLD, INK, MUTED};
use crate::app::ui::{Icon, Role, Widget, block, figure, icon};
use crate::engine::protocol::MoveValue;
use crate::rules::{Hole, Place, Player, Stores};

/// Holes closer than this are crowded by a third label.
pub(super) const SMALL_UNIT: f32 = 56.0;

/// A box round a point of the board, with its size in design units.
pub(super) fn spot(layout: &BoardLayout, point: impl Into<Vec2>, size: Vec2) -> Widget {
    block().over(Rect::from_center_size(layout.to_window(point), size)).centred()
}

/// For a ring that follows a rim from just outside it.
pub(super) fn corner_radius(layout: &BoardLayout, place: Place) -> f32 {
    (layout.plan.hollow(place).corner_radius + 0.1) * layout.unit
}

pub(super) fn control(
    view: &View,
    place: Place,
    preview: &Preview,
    values: &[MoveValue],
    is_edited: bool,
) -> Widget {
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
            let id = if view.table.rules().stores() == Stores::Reserve {
                Msg::ReserveLabel
            } else {
                Msg::StoreLabel
            };
            let label = say!(words, id, whose = whose, name = name, seeds = seeds);
            let target = spot(layout, layout.centre(place), size * layout.unit).pill();
            match is_edited {
                true => target
                    .control(Role::Button, label, BoardAction::Press(place))
                    .named(format!("hole-store-{}", place.owner()))
                    .adjusting(|control| control.is_unlit = true),
                false => target.read_as(Role::Text, label),
            }
        }
        Place::Hole(owner, hole) => {
            let label = say!(
                words,
                Msg::HoleLabel,
                whose = whose,
                name = name,
                hole = hole.number(),
                seeds = seeds
            );
            let mark = view.table.game().position().marks.on(owner, hole);
            let label = mark
                .into_iter()
                .fold(label, |label, mark| format!("{label}, {}", words.named(mark)));
            let valued = values
                .iter()
                .find(|valued| view.table.game().position().place_of(valued.mv) == place);
            let label = valued.into_iter().fold(label, |label, valued| {
                format!("{label}, {}", worth(words, valued.value, owner))
            });
            let target = spot(layout, layout.centre(place), size.max(Vec2::ONE) * layout.unit)
                .round(corner_radius(layout, place));
            target.control(Role::Button, label, BoardAction::Press(place)).adjusting(|control| {
                (control.id, control.is_unlit) = (hole_id(owner, hole), true);
                control.enabled = is_edited || preview.playable.contains(&place);
                control.preferred = hole.number() == 1
                    && (is_edited || !view.table.is_locked())
                    && owner == view.table.seats().only_person().unwrap_or(view.table.turn());
            })
        }
    }
}

fn hole_id(owner: Player, hole: Hole) -> String {
    format!("hole-{owner}-{hole}")
}

/// An empty place has none, nor has a tray of seeds that count for nothing.
pub(super) fn count(
    view: &View,
    placement: &mut Placement,
    place: Place,
    seeds: usize,
    preview: &Preview,
) -> Widget {
    let (height, least_width) = match place {
        Place::Hole(..) => (placement.length(0.225, 19.0, 0.5), 1.25),
        Place::Store(_) if !view.layout.plan.is_counted(place) => return block(),
        Place::Store(_) => (placement.length(0.34, 26.0, 0.6), 1.4),
    };
    if seeds == 0 {
        return block();
    }
    let digits = seeds.to_string();
    let size = Vec2::new((0.5 * digits.len() as f32 + 0.4).max(least_width), 1.0) * height;
    // An arrow may have its usual place.
    let (centre, usual) = (view.layout.centre(place), Vec2::from(view.layout.plan.count_at(place)));
    let turns =
        [(1.0, 1.0), (-1.0, 1.0), (1.0, -1.0), (-1.0, -1.0), (0.0, 1.0), (1.0, 0.0), (0.0, 0.0)];
    let points = turns.map(|turn| centre + (usual - centre) * Vec2::from(turn));
    let area =
        placement.take(place, size, &points[..if preview.branches.is_empty() { 1 } else { 7 }]);
    let (fill, ink) = if preview.playable.contains(&place) { (GOLD, INK) } else { (BADGE, CREAM) };
    let digits = figure(Face::Strong, height * 0.68, digits).ink(ink).part(count_part(place));
    label(view, place, area).pill().fill(fill).border(1.0, BADGE).child(digits)
}

/// What each hole is worth to the mover. A proved value is solid and has a tick.
pub(super) fn values(view: &View, placement: &mut Placement, values: &[MoveValue]) -> Vec<Widget> {
    let (mover, font) = (view.table.turn(), placement.length(0.14, 11.5, 0.27));
    // Where a hole has several moves, its best comes first.
    let is_first = |&(index, valued): &(usize, &MoveValue)| {
        values[..index].iter().all(|better| better.mv.hole() != valued.mv.hole())
    };
    let tags = values.iter().enumerate().filter(is_first).map(|(_, valued)| {
        let (place, is_proved) = (
            view.table.game().position().place_of(valued.mv),
            valued.value.is_proved(view.table.rules()),
        );
        let digits = figure_of(&view.words, valued.value, mover);
        let letters = digits.chars().count() as f32 + if is_proved { 1.4 } else { 0.0 };
        let (centre, count) =
            (view.layout.centre(place), Vec2::from(view.layout.plan.count_at(place)));
        let size = Vec2::new(0.62 * letters + 0.6, 1.45) * font;
        let points = [0.7, 0.35, 0.0].map(|across| centre + (centre - count) * across);
        let area =
            beside_board(view, place, size).unwrap_or_else(|| placement.take(place, size, &points));
        let colour = if valued.value == values[0].value { GOLD } else { CREAM };
        let (fill, ink) = if is_proved { (colour, INK) } else { (BADGE, colour) };
        let tick = is_proved.then(|| icon(Icon::Check, font * 0.85));
        let tag = block().over(area).centred().round(font * 0.35).fill(fill).children(tick);
        tag.child(figure(Face::Strong, font, digits)).ink(ink)
    });
    tags.collect()
}

/// A small hole has room for only one of the two.
pub(super) fn value_hides_number(view: &View, place: Place, values: &[MoveValue]) -> bool {
    let is_valued =
        values.iter().any(|valued| view.table.game().position().place_of(valued.mv) == place);
    is_valued && view.layout.unit < SMALL_UNIT && beside_board(view, place, Vec2::ZERO).is_none()
}

/// Room on the cloth next to a hole, which a phone has beside an upright board of two rows.
fn beside_board(view: &View, place: Place, size: Vec2) -> Option<Rect> {
    const ROOM: f32 = 62.0;
    let (layout, gap) = (&*view.layout, 3.0);
    let (board, hole) = (layout.board_area(), layout.area(place).center());
    let across = (board.half_size().x + gap + size.x / 2.0).copysign(hole.x - board.center().x);
    let has_room = view.is_tall() && board.width() + 2.0 * ROOM < view.viewport.safe_width();
    (has_room && layout.plan.upright && view.table.rules().spec().rows_a_side == 1)
        .then(|| Rect::from_center_size(Vec2::new(board.center().x + across, hole.y), size))
}

/// A box that faces the owner of a place.
fn label(view: &View, place: Place, area: Rect) -> Widget {
    block().over(area).centred().upside_down(view.is_across(place.owner()))
}

/// Square, pale and in another face, so that it is never taken for a count.
pub(super) fn number(view: &View, placement: &mut Placement, place: Place) -> Option<Widget> {
    let Place::Hole(_, hole) = place else { return None };
    let side = placement.length(0.17, 14.0, 0.42);
    let size = Vec2::new(if hole.number() > 9 { side * 1.25 } else { side }, side);
    let area = placement.take(place, size, &[view.layout.plan.number_at(place).into()]);
    // The display face is too fine for the smallest boards.
    let face = if side < 13.0 { Face::Strong } else { Face::Display };
    let digits = figure(face, side * 0.8, hole.to_string()).ink(INK);
    // The edge parts two that stand side by side on a narrow board.
    let plate = label(view, place, area).round(3.0).fill(CREAM.with_alpha(0.8)).border(1.0, BADGE);
    (!placement.is_hidden(area)).then(|| plate.child(digits))
}

/// The name on a player's store, where there is one. It is whole, on two lines and in smaller
/// letters if need be; one that cannot fit even so is left to its player's plate.
pub(super) fn owner(view: &View, placement: &mut Placement, owner: Player) -> Option<Widget> {
    const LEAST_FONT: f32 = 8.0;
    const LEAST_ROOM: f32 = 36.0;
    let (point, width) = view.layout.plan.name_at(owner)?;
    let (place, usual) = (Place::Store(owner), placement.length(0.135, 11.0, 0.3));
    let cell = placement.cell(place).width();
    let room = (width * view.layout.unit).min(cell).max(LEAST_ROOM);
    let name = view.name(owner);
    let ems = |lines: &[&str]| {
        let letters = lines.iter().map(|line| line.chars().map(letter_width).sum::<usize>());
        0.6 * letters.max().unwrap_or(0) as f32 + 0.8
    };
    let halves = name.match_indices(' ').map(|(at, _)| vec![&name[..at], &name[at + 1..]]);
    let halves = halves.min_by(|a, b| ems(a).total_cmp(&ems(b)));
    let lines = halves.filter(|_| room / ems(&[&name]) < 0.9 * usual).unwrap_or(vec![&name]);
    let font = Some(usual.min((room / ems(&lines)).floor()))
        .filter(|&font| font >= LEAST_FONT.min(usual))?;
    let size = Vec2::new(ems(&lines), 0.4 + 1.15 * lines.len() as f32) * font;
    let ink = if view.table.seats().only_person() == Some(owner) { GOLD } else { MUTED };
    let words = figure(Face::Strong, font, lines.join("\n")).centred().ink(ink);
    let points = [point.into()];
    let fits = size.x <= cell;
    let area = if fits {
        placement.take(place, size, &points)
    } else {
        placement.take_anywhere(size, &points)
    };
    let plaque = label(view, place, area);
    Some(plaque.round(font * 0.4).fill(BADGE).child(words))
}
