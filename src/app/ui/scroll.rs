//! Scrolling lists: by wheel or drag, to follow the focus, and the thumb that shows there is more.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::{Controls, Focus, Part, area_of};
use crate::app::host::FrameLoop;

/// How much of its neighbours shows beside something scrolled into view.
const PEEK: f32 = 28.0;

/// How far in from a list's edge its bar can be taken hold of.
const BAR_REACH: f32 = 10.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Last, (reveal, place_thumbs));
}

#[derive(SystemParam)]
pub(crate) struct Scrolling<'w, 's> {
    areas: Query<
        'w,
        's,
        (&'static ComputedNode, &'static UiGlobalTransform, &'static mut ScrollPosition),
    >,
    controls: Res<'w, Controls>,
}

impl Scrolling<'_, '_> {
    /// Scrolls the list under a point, or else the first in reach. Says whether there was one.
    pub(crate) fn scroll(&mut self, point: Option<Vec2>, by: f32) -> bool {
        let list = self.lists().find(|(_, area)| point.is_none_or(|point| area.contains(point)));
        list.inspect(|&(list, _)| self.shift(list, by)).is_some()
    }

    /// Whether a point is on the bar of a list that scrolls.
    pub(crate) fn is_on_bar(&self, point: Vec2) -> bool {
        self.lists().any(|(_, area)| area.contains(point) && point.x > area.max.x - BAR_REACH)
    }

    /// Scrolls the first list in reach to the share of its length that a height on its bar stands for.
    pub(crate) fn drag_bar(&mut self, height: f32) {
        let first = self.lists().next();
        if let Some((list, area)) = first
            && let Ok((node, _, mut position)) = self.areas.get_mut(list)
        {
            position.y = overflow(node) * ((height - area.min.y) / area.height()).clamp(0.0, 1.0);
        }
    }

    /// The lists in reach that are too long to show whole.
    fn lists(&self) -> impl Iterator<Item = (Entity, Rect)> {
        self.controls.iter().filter_map(|control| {
            let (node, transform, _) = self.areas.get(control.scroll_area?).ok()?;
            (overflow(node) > 0.0).then_some((control.scroll_area?, area_of(node, transform)))
        })
    }

    fn shift(&mut self, area: Entity, by: f32) {
        if let Ok((node, _, mut position)) = self.areas.get_mut(area) {
            let most = overflow(node);
            position.y = (position.y.min(most) + by).clamp(0.0, most);
        }
    }
}

fn overflow(node: &ComputedNode) -> f32 {
    ((node.content_size.y - node.size.y) * node.inverse_scale_factor).max(0.0)
}

fn reveal(
    mut scrolling: Scrolling,
    mut revealed: Local<String>,
    mut frames: ResMut<FrameLoop>,
    marked: Query<(Entity, &Part), Changed<Part>>,
    focus: Res<Focus>,
) {
    let controls = &scrolling.controls;
    let focused = focus.shown(controls).filter(|control| control.id != *revealed);
    focused.inspect(|control| revealed.clone_from(&control.id));
    let current = marked.iter().find(|(_, part)| **part == Part::Current);
    let current =
        current.and_then(|(entity, _)| controls.iter().find(|control| control.entity == entity));
    if let Some(control) = focused.or(current)
        && let Some(area) = control.scroll_area
        && let Ok((node, transform, _)) = scrolling.areas.get(area)
    {
        let window = area_of(node, transform);
        let peek = PEEK.min((window.height() - control.area.height()) / 2.0);
        let above = (control.area.min.y - peek - window.min.y).min(0.0);
        let below = (control.area.max.y + peek - window.max.y).max(0.0);
        scrolling.shift(area, above + below);
        frames.request_redraw();
    }
}

fn place_thumbs(
    mut thumbs: Query<(&Part, &ChildOf, &mut Node)>,
    mut frames: ResMut<FrameLoop>,
    parents: Query<&Children>,
    areas: Query<&ComputedNode>,
) {
    for (_, frame, mut node) in thumbs.iter_mut().filter(|(part, ..)| **part == Part::ScrollThumb) {
        let Ok(area) = parents.get(frame.parent()).and_then(|parts| areas.get(parts[0])) else {
            continue;
        };
        let length = (100.0 * area.size.y / area.content_size.y.max(1.0)).max(8.0);
        let placed = Node {
            display: if overflow(area) > 1.0 { Display::Flex } else { Display::None },
            position_type: PositionType::Absolute,
            right: px(0),
            width: px(3),
            top: percent(
                (100.0 - length) * area.scroll_position.y
                    / (area.content_size.y - area.size.y).max(1.0),
            ),
            height: percent(length),
            ..node.clone()
        };
        if node.set_if_neq(placed) {
            frames.request_redraw();
        }
    }
}
