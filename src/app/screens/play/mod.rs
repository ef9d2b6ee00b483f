//! A match: taking moves back, starting again, and ending it.

mod advice;
mod computer;
mod dialogs;
mod hud;

use bevy::prelude::*;

use super::add_screen;
use super::holes::Chosen;
use crate::app::board::Shown;
use crate::app::model::action::{Action, MatchAction};
use crate::app::model::history::{Change, Revision};
use crate::app::model::locale::Words;
use crate::app::model::matches::Match;
use crate::app::model::notices::Notices;
use crate::app::model::route::{Dialog, Navigator, Route, Screen, confirmed};
use crate::app::model::table::Table;
use crate::app::schedule::Phase;
use crate::app::sound::Sound;
use crate::rules::{Game, Outcome};

pub(crate) use advice::proved;

pub(super) fn plugin(app: &mut App) {
    add_screen(app, Screen::Match, hud::draw);
    app.add_plugins((advice::plugin, computer::plugin, dialogs::plugin));
    let acts = ((play_choice, act).chain(), resign.run_if(confirmed(Dialog::Resign)));
    let systems = (present_result.in_set(Phase::Receive), acts.in_set(Phase::Act));
    app.add_systems(PreUpdate, systems.run_if(in_state(Screen::Match)));
}

fn play_choice(mut choices: MessageReader<Chosen>, mut current: ResMut<Match>) {
    for chosen in choices.read().filter_map(|choice| choice.0.ok()) {
        // The match may have moved on since the table was laid, and then the press is too late.
        current.play(chosen).ok();
    }
}

fn resign(mut current: ResMut<Match>, mut route: ResMut<Route>) {
    let loser = current.seats().only_person().unwrap_or(current.turn());
    current.agree(Outcome::Win(loser.opponent()));
    route.close_menus();
}

fn act(mut actions: MessageReader<Action>, mut navigator: Navigator) {
    for action in actions.read() {
        let current = &mut navigator.current;
        match *action {
            Action::Undo => current.undo(),
            Action::Redo => current.redo(),
            Action::Match(action) => {
                let (mut seats, mut names) = (current.seats(), current.record().names.clone());
                let mut game = current.game().up_to(0);
                if action == MatchAction::Rematch {
                    seats = seats.swapped();
                    names.0.reverse();
                }
                if game.outcome().is_some() {
                    game = Game::new(game.rules());
                }
                navigator.start_match(Match::begin(game, seats, names));
            }
            _ => {}
        }
    }
}

/// The card comes only once the picture has reached the end, sweep and count included.
fn present_result(
    mut route: ResMut<Route>,
    mut sounds: MessageWriter<Sound>,
    mut notices: Notices,
    mut presented: Local<Revision>,
    table: Res<Table>,
    shown: Res<Shown>,
    words: Res<Words>,
) {
    let Some(ending) =
        shown.ending.filter(|_| shown.is_settled(&table) && route.dialog().is_none())
    else {
        return;
    };
    if std::mem::replace(&mut *presented, table.revision()) == table.revision() {
        return;
    }
    route.open(Dialog::Result);
    if table.change() == Change::Agreed {
        notices.announce(words.verdict(&table, ending.outcome));
    }
    if matches!(table.change(), Change::Moved | Change::Agreed) {
        sounds.write(match (ending.outcome, table.seats().only_person()) {
            (Outcome::Draw, _) => Sound::Draw,
            (Outcome::Win(winner), Some(person)) if winner != person => Sound::Loss,
            (Outcome::Win(_), _) => Sound::Win,
        });
    }
}
