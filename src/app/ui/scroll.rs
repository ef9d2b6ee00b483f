//! Scrolling lists: by wheel or drag, to follow the focus, and the thumb that shows there is more.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::{Controls, Focus, Part, area_of};
use crate::app::host::FrameLoop;

/// How much of its neighbours shows beside something scrolled into view.
const PEEK: f32 = 28.0;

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
        let holds_point = |&area: &Entity| {
            self.areas.get(area).is_ok_and(|(node, transform, _)| {
                overflow(node) > 0.0
                    && point.is_none_or(|point| area_of(node, transform).contains(point))
            })
        };
        let area = self.controls.iter().filter_map(|control| control.scroll_area).find(holds_point);
        area.inspect(|&area| self.shift(area, by)).is_some()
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
        let share = |length: f32| percent(100.0 * length / area.content_size.y.max(1.0));
        let placed = Node {
            display: if overflow(area) > 1.0 { Display::Flex } else { Display::None },
            position_type: PositionType::Absolute,
            right: px(0),
            width: px(3),
            top: share(area.scroll_position.y),
            height: share(area.size.y),
            ..node.clone()
        };
        if node.set_if_neq(placed) {
            frames.request_redraw();
        }
    }
}
