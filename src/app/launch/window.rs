//! The window and the renderer, as both hosts set them up.

use std::time::Duration;

use bevy::core_pipeline::tonemapping::{DebandDither, Tonemapping};
use bevy::prelude::*;
use bevy::render::RenderPlugin;
#[cfg(target_family = "wasm")]
use bevy::render::error_handler::RenderErrorHandler;
use bevy::render::settings::{PowerPreference, WgpuSettings};
use bevy::winit::{UpdateMode, WinitPlugin, WinitSettings};
use rand::SeedableRng;

use super::logic;
use crate::app::board::paint;
use crate::app::host::{Platform, mailbox};
use crate::app::model::GameRng;
use crate::app::model::saves::Saves;
use crate::storage::Storage;

/// Nothing depends on this; input and the mailbox wake the game.
const LONGEST_SLEEP: Duration = Duration::from_secs(600);

/// The whole game in a window, less what the host adds.
pub(super) fn build(window: Window, platform: Platform, seed: Option<u64>) -> App {
    // A laptop's second graphics card would only drain its battery.
    let power_preference = PowerPreference::from_env().unwrap_or(PowerPreference::LowPower);
    let render_creation = WgpuSettings { power_preference, ..default() }.into();
    let mut app = App::new();
    // Listed by hand, since what `DefaultPlugins` names is downloaded even when disabled.
    app.add_plugins((
        (
            TaskPoolPlugin::default(),
            bevy::diagnostic::FrameCountPlugin,
            bevy::time::TimePlugin,
            TransformPlugin,
        ),
        (bevy::input::InputPlugin, bevy::input_focus::InputFocusPlugin),
        (
            WindowPlugin { primary_window: Some(window), ..default() },
            bevy::a11y::AccessibilityPlugin,
        ),
        AssetPlugin { meta_check: bevy::asset::AssetMetaCheck::Never, ..default() },
        (
            WinitPlugin::default(),
            RenderPlugin { render_creation, ..default() },
            ImagePlugin::default(),
        ),
        (
            bevy::mesh::MeshPlugin,
            bevy::camera::CameraPlugin,
            bevy::core_pipeline::CorePipelinePlugin,
        ),
        (bevy::sprite::SpritePlugin, bevy::sprite_render::SpriteRenderPlugin),
        (bevy::text::TextPlugin, bevy::ui::UiPlugin, bevy::ui_render::UiRenderPlugin),
    ));
    // Otherwise a frame takes its time from the end of the one before. After a sleep, a press
    // would then seem to follow the last one at once, and be dropped as a double tap.
    app.world_mut().remove_resource::<bevy::time::TimeReceiver>();
    // The page hears of a panic, and recovers. The desktop has a handler of its own.
    #[cfg(target_family = "wasm")]
    app.insert_resource(RenderErrorHandler(|error, _, _| {
        panic!("the graphics device failed: {}", error.description)
    }));
    let asleep = UpdateMode::reactive_low_power(LONGEST_SLEEP);
    app.insert_resource(WinitSettings { focused_mode: asleep, unfocused_mode: asleep })
        .insert_resource(ClearColor(Color::BLACK))
        .insert_resource(GameRng(SeedableRng::seed_from_u64(seed.unwrap_or(
            web_time::SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().as_nanos() as u64,
        ))))
        .insert_resource(Saves(Storage::open()))
        .insert_resource(platform)
        .add_plugins((logic, mailbox::plugin, paint::plugin));
    app.world_mut().spawn((
        Name::new("Camera"),
        Camera2d,
        Msaa::Off,
        Tonemapping::None,
        DebandDither::Disabled,
    ));
    app
}
