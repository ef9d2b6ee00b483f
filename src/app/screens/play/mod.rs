//! A match: playing, taking moves back, starting again, and giving up.

mod advice;
mod clocks;
mod computer;
mod dialogs;
mod friend;
mod hud;
mod plate;
mod rated;
mod reactions;
mod result;

use bevy::prelude::*;

use super::holes::Chosen;
use crate::app::board::BoardLayout;
use crate::app::model::action::{Action, MatchAction};
use crate::app::model::locale::Words;
use crate::app::model::matches::Match;
use crate::app::model::progress::Progress;
use crate::app::model::route::{Navigator, Screen};
use crate::app::online::Online;
use crate::app::schedule::Phase;
use crate::rules::Outcome;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        advice::plugin,
        clocks::plugin,
        computer::plugin,
        friend::plugin,
        dialogs::plugin,
        hud::plugin,
        rated::plugin,
        reactions::plugin,
        result::plugin,
    ));
    let acts = (play_choice, act).chain().run_if(in_state(Screen::Match));
    app.add_systems(PreUpdate, acts.in_set(Phase::Act));
}

fn play_choice(
    mut choices: MessageReader<Chosen>,
    mut current: ResMut<Match>,
    mut online: ResMut<Online>,
) {
    for chosen in choices.read().filter_map(|choice| choice.0.ok()) {
        // The match may have moved on since the table was laid, and then the press is too late.
        let is_late = current.is_behind()
            || (current.is_online()
                && online.act(&current, |client, now| client.play(chosen, now)) != Some(Ok(())));
        if !is_late {
            current.play(chosen).ok();
        }
    }
}

fn act(
    mut actions: MessageReader<Action>,
    mut navigator: Navigator,
    mut progress: ResMut<Progress>,
    layout: Res<BoardLayout>,
    words: Res<Words>,
) {
    for action in actions.read() {
        let current = &mut navigator.current;
        match *action {
            Action::Undo => current.undo(),
            Action::Redo => current.redo(),
            Action::Match(_) if current.is_online() => {}
            Action::Match(MatchAction::Resign(loser)) => {
                current.agree(Outcome::Win(loser.opponent()));
                navigator.route.close_menus();
            }
            Action::Match(MatchAction::Restart) => {
                let is_under_way = current.length() > 0 && current.record().outcome().is_none();
                if let Some(id) = current.id().filter(|_| is_under_way) {
                    progress.set_abandoned(id, true);
                }
                let next = current.restarted();
                navigator.start_match(next);
            }
            Action::Match(MatchAction::Rematch) => {
                let next = current.rematch(layout.near, &words);
                navigator.start_match(next);
            }
            Action::Match(MatchAction::FaceToFace) => {
                current.change_details(|details| details.face_to_face ^= true)
            }
            _ => {}
        }
    }
}
