//! Set pieces on the real board: lessons, pages of the rules, puzzles, and second tries.

mod coach;
mod daily;
mod exercise;
mod learn;
mod panel;
mod puzzles;
mod texts;

use bevy::prelude::*;
pub(crate) use exercise::Study;
use exercise::{Attempt, Topic};
use rand::RngExt;

use super::add_screen;
use crate::app::board::Suggestion;
use crate::app::host::Clock;
use crate::app::model::GameRng;
use crate::app::model::action::{Action, StudyAction, on_action};
use crate::app::model::progress::Progress;
use crate::app::model::route::{Navigator, Screen};
use crate::app::model::seat::Right;
use crate::app::model::table::Table;
use crate::app::schedule::Phase;
use crate::engine::puzzle::Puzzle;

pub(super) fn plugin(app: &mut App) {
    add_screen(app, Screen::Study, panel::draw);
    add_screen(app, Screen::Learn, learn::draw);
    app.add_plugins((coach::plugin, daily::plugin, puzzles::plugin)).init_resource::<Study>();
    let here = (act, hint.run_if(on_action(Action::Hint))).run_if(in_state(Screen::Study));
    app.add_systems(PreUpdate, (open, here).in_set(Phase::Act));
}

fn open(
    mut actions: MessageReader<Action>,
    mut study: ResMut<Study>,
    mut navigator: Navigator,
    mut rng: ResMut<GameRng>,
    progress: Res<Progress>,
    clock: Res<Clock>,
) {
    for action in actions.read() {
        let Action::Study(action) = *action else { continue };
        *study = match action {
            StudyAction::Lesson(kind, number) => Study::lesson(kind, number, &progress),
            StudyAction::Rules(rules) => Study::rules(rules),
            StudyAction::Puzzle(kind, index) => {
                Study::puzzles(Topic::Puzzles, Puzzle::all(kind), index)
            }
            StudyAction::Daily => Study::daily(clock.day(), &progress),
            StudyAction::Run(kind) => {
                Study::puzzles(Topic::Run, Puzzle::run(kind, rng.random()), 0)
            }
            _ => continue,
        };
        navigator.visit_with(Screen::Study, study.table());
    }
}

fn act(
    mut actions: MessageReader<Action>,
    mut study: ResMut<Study>,
    mut table: ResMut<Table>,
    mut progress: ResMut<Progress>,
) {
    for action in actions.read() {
        match *action {
            Action::Study(StudyAction::Turn(by)) => {
                study.index = study.index.saturating_add_signed(by).min(study.count() - 1);
                if let Some(lesson) = study.open_lesson() {
                    progress.keep_place(study.kind(), lesson, study.index);
                }
                *table = study.table();
            }
            // A run has one try at each puzzle.
            Action::Study(StudyAction::Again) | Action::Undo if study.topic != Topic::Run => {
                *table = study.table();
                if matches!(study.topic, Topic::Rules(_)) {
                    table.advance();
                }
            }
            _ => continue,
        }
        study.attempt = Attempt::Trying;
    }
}

fn hint(mut suggestion: ResMut<Suggestion>, mut study: ResMut<Study>, table: Res<Table>) {
    let next = study.piece().line.get(study.played(&table).len()).copied();
    if let Some(next) = next.filter(|_| table.allows(Right::Hint) && study.topic != Topic::Run) {
        *suggestion = Suggestion::new(&table, next);
        study.is_hinted = true;
    }
}
