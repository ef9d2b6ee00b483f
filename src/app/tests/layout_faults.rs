//! Finds what is clipped, broken, too small or on top of something else.

use bevy::text::{ComputedTextBlock, TextLayoutInfo};
use bevy::ui::CalculatedClip;

use super::*;
use crate::app::ui::style::TARGET;
use crate::app::ui::{Layer, Role, area_of};

/// Everything wrong with what is on screen.
pub(super) fn layout_faults(game: &mut Harness) -> Vec<String> {
    let window = Rect::from_corners(Vec2::ZERO, game.get::<Viewport>().size()).inflate(1.0);
    let mut found = Vec::new();
    let mut ids = std::collections::HashSet::new();
    for control in game.get::<Controls>().iter().filter(|control| control.role != Role::Spot) {
        let is_outside = control.scroll_area.is_none() && window.union(control.area) != window;
        let is_small = control.takes_focus()
            && !control.id.starts_with("hole")
            && control.area.size().min_element() < TARGET - 1.0;
        if is_outside || is_small || !ids.insert(&control.id) {
            found.push(format!("{:?} at {:?}", control.label, control.area));
        }
    }
    found.extend(needless_scrolling(game));
    found.extend(overlaps(game));
    let world = game.app.world_mut();
    let mut texts = world.query::<(
        &Text,
        &TextLayoutInfo,
        &ComputedTextBlock,
        &UiGlobalTransform,
        &ComputedNode,
        &ChildOf,
        Option<&CalculatedClip>,
    )>();
    for (text, drawn, block, transform, node, parent, clip) in texts.iter(world) {
        let area = area_of(node, transform);
        let parent = world.entity(parent.parent());
        let room = area_of(parent.get().unwrap(), parent.get().unwrap()).inflate(2.5);
        let is_cut =
            clip.is_some_and(|clip| area.max.x > clip.clip.max.x * node.inverse_scale_factor + 1.0);
        let spills = room.union(area) != room || drawn.size.y > node.size.y + 1.5;
        let starts_mid_word = |start: usize| {
            let (before, after) = text.0.split_at(start);
            before.ends_with(char::is_alphabetic) && after.starts_with(char::is_alphabetic)
        };
        // The buffer's lines are those last measured, which need not be those drawn.
        let is_as_drawn = (block.buffer().height() - drawn.size.y).abs() < 2.0;
        let breaks_word =
            block.buffer().lines().any(|line| starts_mid_word(line.text_range().start));
        if is_cut || spills || (is_as_drawn && breaks_word) {
            found.push(format!("{:?} needs {} and has {}", text.0, drawn.size, area.size()));
        }
    }
    found.into_iter().map(|fault| format!("{:?}: {fault}", game.place())).collect()
}

/// The most that has to be scrolled to, in any one box.
pub(super) fn hidden_height(game: &mut Harness) -> f32 {
    let world = game.app.world_mut();
    let mut nodes = world.query::<(&Node, &ComputedNode)>();
    let boxes = nodes.iter(world).filter(|(node, _)| node.overflow == Overflow::scroll_y());
    let hidden = boxes.map(|(_, it)| (it.content_size.y - it.size.y) * it.inverse_scale_factor);
    hidden.fold(0.0, f32::max)
}

/// A dialog may scroll only once it has grown to the window's margins.
fn needless_scrolling(game: &Harness) -> Option<String> {
    const MARGINS: f32 = 40.0;
    game.place().1?;
    let world = game.app.world();
    let area = game.get::<Controls>().iter().find_map(|control| control.scroll_area)?;
    let parent = |child| world.get::<ChildOf>(child).unwrap().parent();
    let [area, card] = [area, parent(parent(area))].map(|e| world.get::<ComputedNode>(e).unwrap());
    let hidden = (area.content_size.y - area.size.y) * area.inverse_scale_factor;
    let spare = game.get::<Viewport>().size().y - MARGINS - card.size.y * card.inverse_scale_factor;
    (hidden > 1.0 && spare > 1.0).then(|| format!("hides {hidden} with {spare} to spare"))
}

/// Texts and buttons that are in view together and cover each other, or the board.
fn overlaps(game: &mut Harness) -> Vec<String> {
    let has_dialog = game.place().1.is_some();
    let buttons =
        game.get::<Controls>().focusable().filter(|control| !control.id.starts_with("hole"));
    let mut buttons: Vec<_> = buttons
        .map(|control| (control.label.clone(), control.visible_area.inflate(-1.0)))
        .collect();
    let layout = game.get::<BoardLayout>();
    buttons.extend(
        (layout.is_shown() && !has_dialog)
            .then(|| ("the board".to_owned(), layout.board_area().inflate(-1.0))),
    );

    let world = game.app.world_mut();
    let mut texts =
        world
            .query::<(Entity, &Text, &ComputedNode, &UiGlobalTransform, Option<&CalculatedClip>)>();
    let layer_of = |entity| {
        let root = std::iter::successors(Some(entity), |&child| {
            Some(world.get::<ChildOf>(child)?.parent())
        })
        .last();
        world.get::<GlobalZIndex>(root.unwrap()).unwrap().0
    };
    let in_view = texts
        .iter(world)
        .filter(|(entity, ..)| (layer_of(*entity) == Layer::Dialog as i32) == has_dialog);
    let texts = in_view.map(|(_, text, node, transform, clip)| {
        // Lines are taller than their letters.
        let (area, scale) = (area_of(node, transform), node.inverse_scale_factor);
        let ink = Rect::from_center_size(
            area.center(),
            (area.size() - Vec2::new(1.0, 4.0)).max(Vec2::ZERO),
        );
        (
            text.0.clone(),
            clip.map_or(ink, |clip| {
                ink.intersect(Rect { min: clip.clip.min * scale, max: clip.clip.max * scale })
            }),
        )
    });
    let pairs = |boxes: Vec<(String, Rect)>| {
        let pairs = boxes
            .iter()
            .enumerate()
            .flat_map(|(index, one)| boxes[..index].iter().map(move |other| (one, other)));
        let covering = pairs.filter(|(one, other)| !one.1.intersect(other.1).is_empty());
        covering.map(|(one, other)| format!("{:?} covers {:?}", one.0, other.0)).collect::<Vec<_>>()
    };
    [pairs(texts.collect()), pairs(buttons)].concat()
}
