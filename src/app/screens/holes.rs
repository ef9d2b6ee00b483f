//! Pressing a hole, on any screen with a board.

use bevy::prelude::*;

use super::Notices;
use crate::app::Phase;
use crate::app::action::Action;
use crate::app::locale::{Words, say};
use crate::app::playback::{Callout, Shown, Tone};
use crate::app::sound::Sound;
use crate::app::table::Table;
use crate::rules::{Place, Refusal};

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Refused>().add_systems(Update, press_hole.in_set(Phase::Act));
}

/// The player to move tried a hole of their own that the rules do not allow.
#[derive(Message)]
pub(super) struct Refused;

/// Plays a hole on any table where a person may, or says why it cannot be played.
fn press_hole(
    mut actions: MessageReader<Action>,
    mut table: ResMut<Table>,
    mut callout: ResMut<Callout>,
    mut refusals: MessageWriter<Refused>,
    mut sounds: MessageWriter<Sound>,
    mut notices: Notices,
    shown: Res<Shown>,
    words: Res<Words>,
) {
    for action in actions.read() {
        let Action::Press(place @ Place::Hole(owner, hole)) = *action else { continue };
        if !shown.is_settled(&table) || table.is_locked() {
            continue;
        }
        let reason = if table.ending().is_some() {
            words.variant("refusal", Refusal::GameOver)
        } else if !table.awaits_person() {
            say!(words, "refusal-not-your-turn")
        } else if owner != table.turn() {
            say!(words, "refusal-not-yours")
        } else if let Err(refusal) = table.play(hole) {
            refusals.write(Refused);
            words.variant("refusal", refusal)
        } else {
            continue;
        };
        sounds.write(Sound::Refuse);
        notices.announce(reason.clone());
        *callout = Callout::new(Some(place), Tone::Plain, reason);
    }
}
