//! The window and the renderer, as both hosts set them up.

use std::sync::mpsc::{Receiver, Sender, channel};
use std::time::Duration;

use bevy::core_pipeline::tonemapping::{DebandDither, Tonemapping};
use bevy::platform::cell::SyncCell;
use bevy::prelude::*;
use bevy::render::error_handler::RenderErrorHandler;
use bevy::winit::{
    EventLoopProxy, EventLoopProxyWrapper, UpdateMode, WinitPlugin, WinitSettings, WinitUserEvent,
};
use rand::SeedableRng;

use super::{Platform, Signal, since_1970};
use crate::app::saves::Saves;
use crate::app::{Chance, board, logic};
use crate::storage::Storage;

/// Nothing depends on this; input and the [`Mailbox`] wake the game.
const LONGEST_SLEEP: Duration = Duration::from_secs(600);

/// The whole game in a window, less what the host adds.
pub(super) fn build(window: Window, platform: Platform, seed: Option<u64>) -> App {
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
        (WinitPlugin::default(), bevy::render::RenderPlugin::default(), ImagePlugin::default()),
        (
            bevy::mesh::MeshPlugin,
            bevy::camera::CameraPlugin,
            bevy::core_pipeline::CorePipelinePlugin,
        ),
        (bevy::sprite::SpritePlugin, bevy::sprite_render::SpriteRenderPlugin),
        (bevy::text::TextPlugin, bevy::ui::UiPlugin, bevy::ui_render::UiRenderPlugin),
    ));
    let asleep = UpdateMode::reactive_low_power(LONGEST_SLEEP);
    let (sender, receiver) = channel();
    let proxy = (**app.world().resource::<EventLoopProxyWrapper>()).clone();
    app.insert_resource(WinitSettings { focused_mode: asleep, unfocused_mode: asleep })
        .insert_resource(RenderErrorHandler(|error, _, _| {
            panic!("the graphics device failed: {}", error.description)
        }))
        .insert_resource(ClearColor(Color::BLACK))
        .insert_resource(Mailbox { sender, proxy })
        .insert_resource(Inbox(SyncCell::new(receiver)))
        .insert_resource(Chance(SeedableRng::seed_from_u64(
            seed.unwrap_or(since_1970().as_nanos() as u64),
        )))
        .insert_resource(Saves(Storage::open()))
        .insert_resource(platform)
        .add_plugins((logic, board::paint::plugin))
        .add_systems(PreUpdate, empty_inbox);
    app.world_mut().spawn((Camera2d, Msaa::Off, Tonemapping::None, DebandDither::Disabled));
    app
}

/// Takes signals from outside the frame, and wakes the game to hear them.
#[derive(Resource, Clone)]
pub(super) struct Mailbox {
    sender: Sender<Signal>,
    proxy: EventLoopProxy<WinitUserEvent>,
}

impl Mailbox {
    /// Says whether the game is still there to hear it.
    pub(super) fn post(&self, signal: Signal) -> bool {
        self.sender.send(signal).is_ok() && self.proxy.send_event(WinitUserEvent::WakeUp).is_ok()
    }
}

#[derive(Resource)]
struct Inbox(SyncCell<Receiver<Signal>>);

fn empty_inbox(mut inbox: ResMut<Inbox>, mut signals: MessageWriter<Signal>) {
    signals.write_batch(inbox.0.get().try_iter());
}
