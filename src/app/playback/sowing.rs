//! The hand lifts, travels and drops; each seed lands; a last seed in the store earns a move.

use bevy::prelude::*;

use super::effects::Effects;
use super::timeline::{Beat, Cue};
use crate::app::board::{Motion, Stage, Tone};
use crate::app::model::locale::say;
use crate::app::sound::Sound;
use crate::app::ui::style::GOLD;
use crate::rules::Place;

pub(super) fn sow(beat: On<Beat>, mut stage: Stage, mut effects: Effects) {
    match beat.cue {
        Cue::Lift { .. } => {
            stage.arrange_hand(Motion::glide(beat.seconds));
            effects.sound(Sound::Lift);
        }
        Cue::Carry { .. } => stage.arrange_hand(Motion::steady(beat.seconds)),
        Cue::Release { into } => stage.launch(into, Motion::arc(beat.seconds, 0.12)),
        Cue::Transfer { to, .. } => stage.launch(to, Motion::arc(beat.seconds, 0.7)),
        Cue::Land { on, run } => {
            stage.jostle(on, beat.seconds);
            effects.sound(Sound::Drop { run, onto: stage.heaps.count(on) - 1 });
        }
        Cue::ExtraMove { player } => {
            let store = Place::Store(player);
            effects.flash(store, GOLD, 1.1);
            effects.sparkle(store, GOLD, 9);
            effects.call_out(Some(store), Tone::Bonus, |words| say!(words, "extra-move"));
            effects.sound(Sound::Extra);
        }
        _ => {}
    }
}
