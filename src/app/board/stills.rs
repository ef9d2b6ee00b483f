//! Paints the pictures in menus, each to fit the box that holds it. Needs a renderer.

use std::time::Duration;

use bevy::platform::time::Instant;
use bevy::prelude::*;

use super::image_cache::ImageCache;
use super::paint::Canvas;
use crate::app::host::FrameLoop;
use crate::app::ui::Still;
use crate::art;

/// Pictures past this wait for the next frame, so that a fast scroll stays smooth.
const PAINTING_TIME: Duration = Duration::from_millis(8);

pub(super) fn plugin(app: &mut App) {
    app.add_systems(PostUpdate, paint.before(bevy::ui::UiSystems::Prepare));
}

/// What an entity shows, and the physical pixels that it had for it.
#[derive(Component, PartialEq)]
struct Painted(Still, Vec2);

fn paint(
    mut commands: Commands,
    mut canvas: Canvas,
    mut cache: Local<ImageCache<(Still, u32), 32>>,
    mut frames: ResMut<FrameLoop>,
    stills: Query<(Entity, &Still, &ChildOf, Option<&Painted>)>,
    boxes: Query<&ComputedNode>,
) {
    let deadline = Instant::now() + PAINTING_TIME;
    for (entity, &still, parent, painted) in &stills {
        let room = boxes.get(parent.parent()).map_or(Vec2::ZERO, ComputedNode::size);
        if room.min_element() < 16.0 || painted == Some(&Painted(still, room)) {
            continue;
        }
        frames.request_redraw();
        let width = match still {
            Still::Board(rules, ..) => {
                (room.x.min(room.y * art::still_aspect(&rules)) as u32).next_multiple_of(32)
            }
            _ => room.x as u32,
        };
        if cache.find(|key| *key == (still, width)).is_none() && Instant::now() > deadline {
            continue;
        }
        let image = cache.get((still, width), || {
            canvas.add(match still {
                Still::Board(rules, position, (wood, set)) => {
                    art::still(&rules, &position, wood, set, width)
                }
                Still::Portrait(animal, mood) => art::portrait(animal, mood, width),
                Still::Miniature(rules, position, materials) => {
                    art::miniature(rules, &position, materials, [width, room.y as u32])
                }
            })
        });
        let size = canvas.images.get(&image).map_or(room, Image::size_f32);
        let size = size * (room / size).min_element() / canvas.viewport.density;
        let node = Node {
            position_type: PositionType::Absolute,
            width: px(size.x),
            height: px(size.y),
            ..default()
        };
        commands.entity(entity).insert((ImageNode::new(image), node, Painted(still, room)));
    }
}
