//! Chooses a take, a pitch and a loudness for each sound, so that none tires the ear.

use bevy::prelude::*;
use rand::RngExt;

use crate::app::host::Request;
use crate::app::model::GameRng;
use crate::app::model::action::Action;
use crate::app::model::settings::{FULL_VOLUME, Settings};
use crate::app::schedule::Phase;

/// A fast relay would otherwise be a buzz.
const SHORTEST_GAP: f32 = 0.045;
/// Each drop of a run is this much higher than the last, up to [`HIGHEST_RISE`] drops.
const RISE: f32 = 1.03;
const HIGHEST_RISE: usize = 14;

pub(crate) fn plugin(app: &mut App) {
    app.add_message::<Sound>().add_systems(Update, (tap, play).chain().in_set(Phase::Show));
}

#[derive(Message, Clone, Copy, Debug, PartialEq)]
pub(crate) enum Sound {
    Lift,
    /// The seed's place in its run, and whether it falls on others.
    Drop {
        run: usize,
        on_seeds: bool,
    },
    Relay,
    Capture,
    Extra,
    Sweep,
    Win,
    Loss,
    Draw,
    Refuse,
    Tap,
    Correct,
}

impl Sound {
    /// The stem of its files in `assets/sounds`, and how many takes there are.
    pub(crate) fn takes(self) -> (&'static str, u32) {
        match self {
            Self::Lift => ("lift", 3),
            Self::Drop { on_seeds: false, .. } => ("wood", 4),
            Self::Drop { on_seeds: true, .. } => ("seeds", 4),
            Self::Relay => ("relay", 2),
            Self::Capture => ("capture", 2),
            Self::Extra => ("extra", 2),
            Self::Sweep => ("sweep", 1),
            Self::Win => ("win", 1),
            Self::Loss => ("loss", 1),
            Self::Draw => ("draw", 1),
            Self::Refuse => ("refuse", 1),
            Self::Tap => ("tap", 2),
            Self::Correct => ("correct", 1),
        }
    }
}

fn tap(mut actions: MessageReader<Action>, mut sounds: MessageWriter<Sound>) {
    if actions.read().filter(|action| !matches!(action, Action::Press(_) | Action::Skip)).count()
        > 0
    {
        sounds.write(Sound::Tap);
    }
}

fn play(
    mut sounds: MessageReader<Sound>,
    mut requests: MessageWriter<Request>,
    mut rng: ResMut<GameRng>,
    mut last_drop: Local<f32>,
    settings: Res<Settings>,
    time: Res<Time>,
) {
    // Squared, since loudness is heard on a curve.
    let loudness = (f32::from(settings.volume.min(FULL_VOLUME)) / f32::from(FULL_VOLUME)).powi(2);
    for sound in sounds.read().filter(|_| settings.volume > 0) {
        let (mut volume, mut rate) = (loudness, 1.0);
        if let Sound::Drop { run, .. } = *sound {
            if time.elapsed_secs() - *last_drop < SHORTEST_GAP {
                continue;
            }
            *last_drop = time.elapsed_secs();
            rate = RISE.powi(run.min(HIGHEST_RISE) as i32) * rng.random_range(0.98..1.02);
            volume *= rng.random_range(0.8..1.0);
        }
        let (stem, takes) = sound.takes();
        let file = format!("{stem}-{}.wav", rng.random_range(1..=takes));
        requests.write(Request::Sound { file, volume, rate });
    }
}
