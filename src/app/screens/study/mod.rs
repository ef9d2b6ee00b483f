//! Set pieces on the real board: lessons, pages of the rules, puzzles, and second tries.

mod coach;
mod exercise;
mod menus;
mod panel;

use bevy::prelude::*;
use exercise::Attempt;
pub(crate) use exercise::Study;
use exercise::Topic;

use super::add_screen;
use crate::app::board::Suggestion;
use crate::app::model::action::{Action, StudyAction, on_action};
use crate::app::model::route::{Navigator, Screen};
use crate::app::model::seat::Right;
use crate::app::model::settings::Settings;
use crate::app::model::table::Table;
use crate::app::schedule::Phase;

pub(super) fn plugin(app: &mut App) {
    add_screen(app, Screen::Study, panel::draw);
    app.add_plugins((coach::plugin, menus::plugin)).init_resource::<Study>();
    let hint = hint.run_if(on_action(Action::Hint));
    app.add_systems(
        PreUpdate,
        (open, (act, hint).run_if(in_state(Screen::Study))).in_set(Phase::Act),
    );
}

fn open(mut actions: MessageReader<Action>, mut study: ResMut<Study>, mut navigator: Navigator) {
    for action in actions.read() {
        *study = match *action {
            Action::Study(StudyAction::Lesson(kind)) => Study::new(Topic::Lesson, kind, 0),
            Action::Study(StudyAction::Rules(kind)) => Study::new(Topic::Rules, kind, 0),
            Action::Study(StudyAction::Puzzle(kind, index)) => {
                Study::new(Topic::Puzzle, kind, index)
            }
            _ => continue,
        };
        navigator.visit_with(Screen::Study, study.table());
    }
}

fn act(
    mut actions: MessageReader<Action>,
    mut study: ResMut<Study>,
    mut settings: ResMut<Settings>,
    mut navigator: Navigator,
) {
    for action in actions.read() {
        match *action {
            Action::Study(StudyAction::Turn(by)) => {
                let index = study.index.saturating_add_signed(by).min(study.count() - 1);
                *study = Study::new(study.topic, study.kind(), index);
            }
            Action::Study(StudyAction::Again) | Action::Undo => study.attempt = Attempt::Trying,
            Action::Study(StudyAction::Graduate) => {
                settings.setup.game = study.kind();
                navigator.back();
                navigator.visit(Screen::NewGame);
                continue;
            }
            _ => continue,
        }
        *navigator.table = study.table();
    }
}

fn hint(mut suggestion: ResMut<Suggestion>, study: Res<Study>, table: Res<Table>) {
    if let Some(&next) =
        study.line.get(study.played(&table).len()).filter(|_| table.allows(Right::Hint))
    {
        *suggestion = Suggestion::new(&table, next);
    }
}
