//! Plays the embedded sounds.

use std::collections::{HashMap, VecDeque};

use bevy::audio::{AudioPlugin, Volume};
use bevy::prelude::*;
use include_dir::{Dir, include_dir};

use crate::app::host::Request;

static SOUNDS: Dir = include_dir!("$CARGO_MANIFEST_DIR/assets/sounds");

/// The oldest sound makes way after this many. With no audio device, none ever ends by itself.
const MOST_VOICES: usize = 32;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins(AudioPlugin::default());
    app.add_systems(PostUpdate, play.before(TransformSystems::Propagate));
}

fn play(
    mut commands: Commands,
    mut requests: MessageReader<Request>,
    mut sources: ResMut<Assets<AudioSource>>,
    mut loaded: Local<HashMap<String, Handle<AudioSource>>>,
    mut voices: Local<VecDeque<Entity>>,
) {
    for request in requests.read() {
        let Request::Sound { file, volume, rate } = request else { continue };
        let source = loaded.entry(file.clone()).or_insert_with(|| {
            let bytes = SOUNDS.get_file(file).expect("every take is embedded").contents();
            sources.add(AudioSource { bytes: bytes.into() })
        });
        let how = PlaybackSettings::ONCE.with_volume(Volume::Linear(*volume)).with_speed(*rate);
        voices
            .push_back(commands.spawn((Name::new("Voice"), AudioPlayer(source.clone()), how)).id());
        if voices.len() > MOST_VOICES {
            voices.pop_front().inspect(|&oldest| commands.entity(oldest).despawn());
        }
    }
}
