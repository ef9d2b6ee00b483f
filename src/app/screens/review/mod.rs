//! Replay and review: stepping through a game while the engine judges each move.

mod graph;
mod panel;

use bevy::prelude::*;

use super::add_screen;
use super::study::Study;
use crate::app::board::Suggestion;
use crate::app::engine_client::{Answered, EngineClient, EngineReplies, Purpose};
use crate::app::model::action::{Action, ReviewAction, on_action};
use crate::app::model::matches::Match;
use crate::app::model::route::{Navigator, Screen};
use crate::app::model::table::Table;
use crate::app::schedule::Phase;
use crate::engine::protocol::{Answer, Question, Verdict};
use crate::rules::Game;

pub(super) fn plugin(app: &mut App) {
    add_screen(app, Screen::Review, panel::draw);
    let open_table = |mut commands: Commands, table: Res<Table>| {
        commands.run_system_cached_with(open, table.clone())
    };
    let acts = (
        open_table.run_if(on_action(Action::Review(ReviewAction::Open))),
        act.run_if(in_state(Screen::Review)),
    );
    let updates =
        (analyse.after(EngineReplies).in_set(Phase::Respond), panel::announce.in_set(Phase::Show));
    app.init_resource::<Review>()
        .add_systems(PreUpdate, acts.in_set(Phase::Act))
        .add_systems(Update, updates.run_if(in_state(Screen::Review)))
        .add_systems(OnExit(Screen::Review), |mut engine: EngineClient| engine.cancel());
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
        let moves = self.game.as_ref().filter(same_start).map_or(&[][..], Game::history);
        let shared = moves.iter().zip(game.history()).take_while(|(old, new)| old == new).count();
        self.verdicts.truncate(shared);
        self.verdicts.resize(game.history().len(), None);
        (self.game, self.shows_better) = (Some(game.clone()), false);
    }
}

pub(super) fn open(In(table): In<Table>, mut review: ResMut<Review>, mut navigator: Navigator) {
    review.turn_to(table.record().game());
    navigator.visit_with(Screen::Review, table.for_viewing());
}

fn act(
    mut actions: MessageReader<Action>,
    mut review: ResMut<Review>,
    mut study: ResMut<Study>,
    mut navigator: Navigator,
) {
    for &action in actions.read() {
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
                let next = Match::new(record, table.seats());
                navigator.start_match(next);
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
    mut engine: EngineClient,
    table: Res<Table>,
) {
    for answered in answers.read() {
        if let (Purpose::Review(index), Answer::Judge(verdict)) =
            (answered.purpose, &answered.answer)
        {
            review.verdicts[index] = Some(*verdict);
        }
    }
    let subject = review.subject(&table);
    if let Some(verdict) = subject.and_then(|index| review.verdict(index))
        && review.shows_better
        && suggestion.get(&table).is_none()
    {
        *suggestion = Suggestion::new(&table, verdict.best);
    }
    let mut order = subject.into_iter().chain((0..review.verdicts.len()).rev());
    if engine.is_free()
        && let Some(index) = order.find(|&index| review.verdicts[index].is_none())
    {
        engine.ask(
            Purpose::Review(index),
            Question::Judge,
            &table.record().game().up_to(index + 1),
            &table,
        );
    }
}
