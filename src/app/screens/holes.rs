//! Pressing a hole, on any screen with a board.

use bevy::prelude::*;

use crate::app::board::{Callout, Shown, Tone};
use crate::app::model::action::Action;
use crate::app::model::locale::{Words, say};
use crate::app::model::notices::Notices;
use crate::app::model::seat::Right;
use crate::app::model::table::Table;
use crate::app::schedule::{Phase, add_frame_message};
use crate::app::sound::Sound;
use crate::rules::Move;
use crate::rules::{Place, Refusal};

pub(super) fn plugin(app: &mut App) {
    add_frame_message::<Chosen>(app);
    app.add_systems(PreUpdate, press_hole.after(Phase::Input).before(Phase::Act));
}

/// The player to move pressed a hole of their own: the move, or why the rules allow none.
#[derive(Message)]
pub(super) struct Chosen(pub(super) Result<Move, Refusal>);

/// Turns a press into a move for the screen to play, or says why the hole cannot be played.
fn press_hole(
    mut actions: MessageReader<Action>,
    mut callout: ResMut<Callout>,
    mut choices: MessageWriter<Chosen>,
    mut sounds: MessageWriter<Sound>,
    mut notices: Notices,
    table: Res<Table>,
    shown: Res<Shown>,
    words: Res<Words>,
) {
    // A second press in the same frame was aimed at a position that the first has ended.
    let pressed = actions.read().find_map(|action| match *action {
        Action::Press(Place::Hole(owner, hole)) => Some((owner, hole)),
        _ => None,
    });
    let Some((owner, hole)) = pressed.filter(|_| shown.is_settled(&table) && !table.is_locked())
    else {
        return;
    };
    let reason = if table.ending().is_some() {
        words.variant("refusal", Refusal::GameOver)
    } else if !table.allows(Right::Move) {
        say!(words, "refusal-not-your-turn")
    } else if owner != table.turn() {
        say!(words, "refusal-not-yours")
    } else {
        let choice = table.game().moves_from(hole).map(|moves| moves[0]);
        choices.write(Chosen(choice));
        let Err(refusal) = choice else { return };
        words.variant("refusal", refusal)
    };
    sounds.write(Sound::Refuse);
    notices.announce(reason.clone());
    *callout = Callout::new(Some(Place::Hole(owner, hole)), Tone::Plain, reason);
}
