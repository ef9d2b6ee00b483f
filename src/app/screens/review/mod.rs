//! Replay and review: stepping through a game while the engine judges each move.

mod graph;
mod panel;

use bevy::prelude::*;

use super::add_screen;
use super::study::Study;
use crate::app::Phase;
use crate::app::action::Action;
use crate::app::board::Suggestion;
use crate::app::navigation::{Navigator, Route, Screen};
use crate::app::opponent::{Adviser, Answered, Hearing, Purpose};
use crate::app::seating::match_of;
use crate::app::table::Table;
use crate::engine::protocol::{Answer, Question, Verdict};
use crate::rules::Game;

pub(super) fn plugin(app: &mut App) {
    add_screen(app, Screen::Review, panel::draw);
    app.init_resource::<Review>().add_systems(Update, panel::announce.in_set(Phase::Show));
    app.add_systems(
        Update,
        (act.in_set(Phase::Act), analyse.after(Hearing).in_set(Phase::Respond)),
    );
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(in crate::app) enum ReviewAction {
    Open,
    /// Show the position after this many moves.
    Seek(usize),
    First,
    Last,
    ShowBetter,
    TryAgain,
    PlayOn,
}

#[derive(Resource, Default)]
pub(super) struct Review {
    /// The game that the verdicts are about. They are kept while it only grows.
    game: Option<Game>,
    verdicts: Vec<Option<Verdict>>,
    /// The board is one move back, showing what would have been better.
    shows_better: bool,
}

impl Review {
    /// The index of the move being talked about.
    fn subject(&self, table: &Table) -> Option<usize> {
        if self.shows_better { Some(table.cursor()) } else { table.cursor().checked_sub(1) }
    }

    fn verdict(&self, index: usize) -> Option<Verdict> {
        self.verdicts.get(index).copied().flatten()
    }

    fn turn_to(&mut self, game: &Game) {
        let same_start = |old: &&Game| old.up_to(0) == game.up_to(0);
        let moves = self.game.as_ref().filter(same_start).map_or(&[][..], Game::moves);
        let shared = moves.iter().zip(game.moves()).take_while(|(old, new)| old == new).count();
        self.verdicts.truncate(shared);
        self.verdicts.resize(game.moves().len(), None);
        (self.game, self.shows_better) = (Some(game.clone()), false);
    }
}

pub(super) fn open(In(table): In<Table>, mut review: ResMut<Review>, mut navigator: Navigator) {
    review.turn_to(table.record().game());
    navigator.visit_with(Screen::Review, table.for_viewing());
}

fn act(
    mut commands: Commands,
    mut actions: MessageReader<Action>,
    mut review: ResMut<Review>,
    mut study: ResMut<Study>,
    mut navigator: Navigator,
) {
    for &action in actions.read() {
        if action == Action::Review(ReviewAction::Open) {
            commands.run_system_cached_with(open, navigator.table.clone());
        }
        if navigator.route.screen() != Screen::Review {
            continue;
        }
        let table = &mut navigator.table;
        let subject = review.subject(table);
        let moves = subject.map_or(0, |index| index + 1);
        let judged = subject.and_then(|index| Some((index, review.verdict(index)?)));
        match (action, judged) {
            (Action::Undo, _) => table.seek(moves.saturating_sub(1)),
            (Action::Redo, _) if moves < table.length() => table.replay(moves + 1),
            (Action::Review(ReviewAction::Seek(moves)), _) => table.replay(moves),
            (Action::Review(ReviewAction::First), _) => table.seek(0),
            (Action::Review(ReviewAction::Last), _) => table.seek(usize::MAX),
            (Action::Review(ReviewAction::ShowBetter), Some(_)) if review.shows_better => {
                table.replay(moves)
            }
            (Action::Review(ReviewAction::ShowBetter), Some((index, _))) => {
                table.seek(index);
                review.shows_better = true;
                continue;
            }
            (Action::Review(ReviewAction::TryAgain), Some((index, verdict))) => {
                *study = Study::second_try(table.record().game().up_to(index), verdict.best);
                navigator.visit_with(Screen::Study, study.table());
                continue;
            }
            (Action::Review(ReviewAction::PlayOn), _) => {
                let mut record = table.record().clone();
                record.truncate(table.cursor());
                let table = match_of(record, table.seats());
                navigator.start_match(table);
            }
            _ => continue,
        }
        review.shows_better = false;
    }
}

/// Judges the move on show first, and then the others from the end, where proofs come easiest.
fn analyse(
    mut answers: MessageReader<Answered>,
    mut review: ResMut<Review>,
    mut suggestion: ResMut<Suggestion>,
    mut adviser: Adviser,
    table: Res<Table>,
    route: Res<Route>,
) {
    for answered in answers.read() {
        if let (Purpose::Review(index), Answer::Judge(verdict)) =
            (answered.purpose, &answered.answer)
        {
            review.verdicts[index] = Some(*verdict);
        }
    }
    if route.screen() != Screen::Review {
        return;
    }
    let subject = review.subject(&table);
    if let Some(verdict) = subject.and_then(|index| review.verdict(index))
        && review.shows_better
        && suggestion.hole(&table).is_none()
    {
        *suggestion = Suggestion::new(&table, verdict.best);
    }
    let mut order = subject.into_iter().chain((0..review.verdicts.len()).rev());
    if adviser.is_free()
        && let Some(index) = order.find(|&index| review.verdicts[index].is_none())
    {
        adviser.ask(
            Purpose::Review(index),
            Question::Judge,
            &table.record().game().up_to(index + 1),
            &table,
        );
    }
}
