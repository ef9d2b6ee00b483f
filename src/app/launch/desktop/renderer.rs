//! Bevy's renderer, with no more plugins than sprites and widgets need.

use bevy::core_pipeline::tonemapping::{DebandDither, Tonemapping};
use bevy::prelude::*;
use bevy::render::RenderPlugin;
use bevy::render::renderer::RenderDevice;
use bevy::render::settings::{MemoryHints, PowerPreference, WgpuSettings};

use crate::app::board::paint::LargestTexture;

pub(super) fn plugin(app: &mut App) {
    // A laptop's second graphics card would only drain its battery.
    let power_preference = PowerPreference::from_env().unwrap_or(PowerPreference::LowPower);
    // Small blocks of graphics memory are soon empty after a resize, and so are given back.
    let memory_hints = MemoryHints::MemoryUsage;
    let render_creation = WgpuSettings { power_preference, memory_hints, ..default() }.into();
    app.add_plugins((RenderPlugin { render_creation, ..default() }, ImagePlugin::default()))
        .add_plugins((bevy::mesh::MeshPlugin, bevy::camera::CameraPlugin))
        .add_plugins(bevy::core_pipeline::CorePipelinePlugin)
        .add_plugins((bevy::sprite::SpritePlugin, bevy::sprite_render::SpriteRenderPlugin))
        .add_plugins((bevy::text::TextPlugin, bevy::ui::UiPlugin, bevy::ui_render::UiRenderPlugin))
        .insert_resource(ClearColor(Color::BLACK))
        .add_systems(Startup, read_limit);
    // Otherwise a frame takes its time from the end of the one before. After a sleep, a press
    // would then seem to follow the last one at once, and be dropped as a double tap.
    app.world_mut().remove_resource::<bevy::time::TimeReceiver>();
    let plain = (Msaa::Off, Tonemapping::None, DebandDither::Disabled);
    app.world_mut().spawn((Name::new("Camera"), Camera2d, plain));
}

fn read_limit(mut commands: Commands, device: Res<RenderDevice>) {
    commands.insert_resource(LargestTexture(device.limits().max_texture_dimension_2d));
}
