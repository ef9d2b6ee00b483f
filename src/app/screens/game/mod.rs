//! A match: taking moves back, starting again, and ending it.

mod advice;
mod dialogs;
mod hud;

use bevy::prelude::*;

use super::{Notices, add_screen};
use crate::app::Phase;
use crate::app::action::Action;
use crate::app::locale::Words;
use crate::app::navigation::{Dialog, Navigator, Route, Screen};
use crate::app::playback::{Shown, verdict};
use crate::app::seating::new_match;
use crate::app::sound::Sound;
use crate::app::table::{Change, Revision, Table};
use crate::rules::{Game, Outcome};

pub(super) use advice::proved;

pub(super) fn plugin(app: &mut App) {
    add_screen(app, Screen::Match, hud::draw);
    app.add_plugins((advice::plugin, dialogs::plugin));
    app.add_systems(Update, act.in_set(Phase::Act));
    app.add_systems(Update, present_result.after(Phase::Playback).before(Phase::Show));
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(in crate::app) enum MatchAction {
    Restart,
    Rematch,
}

fn act(mut actions: MessageReader<Action>, mut navigator: Navigator) {
    for action in actions.read() {
        let (table, route) = (&mut navigator.table, &mut navigator.route);
        match *action {
            _ if route.screen() != Screen::Match => {}
            Action::Undo => table.undo(),
            Action::Redo => table.redo(),
            Action::Confirm if route.dialog() == Some(Dialog::Resign) => {
                let loser = table.only_person().unwrap_or(table.turn());
                table.agree(Outcome::Win(loser.opponent()));
                route.close_menus();
            }
            Action::Match(action) => {
                let (mut seats, mut names) = (table.seats(), table.record().names.clone());
                let mut game = table.game().up_to(0);
                if action == MatchAction::Rematch {
                    seats.0.reverse();
                    names.0.reverse();
                }
                if game.outcome().is_some() {
                    game = Game::new(game.rules());
                }
                navigator.start_match(new_match(game, seats, names));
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
        shown.ending.filter(|_| shown.is_settled(&table) && route.is_at(Screen::Match))
    else {
        return;
    };
    if std::mem::replace(&mut *presented, table.revision()) == table.revision() {
        return;
    }
    route.open(Dialog::Result);
    if *table.change() == Change::Agreed {
        notices.announce(verdict(&table, &words, ending.outcome));
    }
    if matches!(table.change(), Change::Moved(_) | Change::Agreed) {
        sounds.write(match (ending.outcome, table.only_person()) {
            (Outcome::Draw, _) => Sound::Draw,
            (Outcome::Win(winner), Some(person)) if winner != person => Sound::Loss,
            (Outcome::Win(_), _) => Sound::Win,
        });
    }
}
