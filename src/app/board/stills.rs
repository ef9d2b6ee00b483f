//! Shows the pictures in menus, each painted to fit the box that holds it. Needs a renderer.

use bevy::prelude::*;

use super::pictures::Pictures;
use crate::app::ui::Still;
use crate::app::viewport::Viewport;
use crate::art::{Subject, still_aspect};
use crate::rules::Diagram;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(PostUpdate, show.before(bevy::ui::UiSystems::Prepare));
}

/// What an entity shows, and the physical pixels that it had for it.
#[derive(Component, PartialEq)]
struct Fitted(Still, Vec2);

fn show(
    mut commands: Commands,
    mut pictures: ResMut<Pictures>,
    stills: Query<(Entity, &Still, &ChildOf, Option<&Fitted>)>,
    boxes: Query<&ComputedNode>,
    viewport: Res<Viewport>,
) {
    for (entity, &still, parent, fitted) in &stills {
        let room = boxes.get(parent.parent()).map_or(Vec2::ZERO, ComputedNode::size);
        if room.min_element() < 16.0 || fitted == Some(&Fitted(still, room)) {
            continue;
        }
        let Some(painted) = pictures.get(subject(still, room)) else { continue };
        let size = painted.size.as_vec2();
        let size = size * (room / size).min_element() / viewport.density;
        let node = Node {
            position_type: PositionType::Absolute,
            width: px(size.x),
            height: px(size.y),
            ..default()
        };
        commands.entity(entity).insert((ImageNode::new(painted.image), node, Fitted(still, room)));
    }
}

fn subject(still: Still, room: Vec2) -> Subject {
    match still {
        Still::Board(rules, position, materials) => {
            let width = room.x.min(room.y * still_aspect(&rules)) as u32;
            Subject::Still(Diagram(rules, position), materials, width.next_multiple_of(32))
        }
        Still::Portrait(animal, mood) => Subject::Portrait(animal, mood, room.x as u32),
        Still::Miniature(rules, position, materials) => {
            Subject::Miniature(Diagram(rules, position), materials, room.as_uvec2().into())
        }
    }
}
