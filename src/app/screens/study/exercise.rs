//! One set piece: where it starts, what solves it, and how the learner is doing.

use bevy::prelude::*;

use crate::app::model::history::History;
use crate::app::model::progress::Progress;
use crate::app::model::seat::{Seat, Seats};
use crate::app::model::table::Table;
use crate::engine::puzzle::{Goal, Puzzle};
use crate::lessons::Lesson;
use crate::record::Record;
use crate::rules::Move;
use crate::rules::{Game, GameKind, Hole, Rules};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Topic {
    Lesson,
    Rules,
    Puzzle,
    SecondTry,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Attempt {
    Trying,
    /// The last try was wrong, and may not have been taken back yet.
    Missed,
    Solved,
}

#[derive(Resource)]
pub(crate) struct Study {
    pub(super) topic: Topic,
    /// Which stage, page or puzzle.
    pub(super) index: usize,
    pub(super) start: Game,
    pub(super) line: Vec<Move>,
    /// Other moves that solve a line of one move.
    pub(super) also: Vec<Move>,
    /// Second tries that the engine has found wanting.
    pub(super) refuted: Vec<Move>,
    pub(super) attempt: Attempt,
}

impl Default for Study {
    fn default() -> Self {
        Self::second_try(Game::new(Rules::new(GameKind::ALL[0])), Hole::at(0).into())
    }
}

impl Study {
    pub(super) fn new(topic: Topic, kind: GameKind, index: usize) -> Self {
        let (data, line, also) = if topic == Topic::Puzzle {
            let puzzle = &Puzzle::all(kind)[index];
            (&puzzle.game, puzzle.line.clone(), Vec::new())
        } else {
            let stage = &Lesson::of(kind).stages[index];
            (&stage.game, stage.line.clone(), stage.also.clone())
        };
        let start = data.to_game().expect("the tests play every lesson and puzzle");
        Self { topic, index, start, line, also, refuted: Vec::new(), attempt: Attempt::Trying }
    }

    pub(crate) fn second_try(start: Game, best: Move) -> Self {
        Self {
            topic: Topic::SecondTry,
            index: 0,
            start,
            line: vec![best],
            also: Vec::new(),
            refuted: Vec::new(),
            attempt: Attempt::Trying,
        }
    }

    pub(super) fn kind(&self) -> GameKind {
        self.start.rules().kind()
    }

    /// How many stages, pages or puzzles there are.
    pub(super) fn count(&self) -> usize {
        match self.topic {
            Topic::Lesson | Topic::Rules => Lesson::of(self.kind()).stages.len(),
            Topic::Puzzle => Puzzle::all(self.kind()).len(),
            Topic::SecondTry => 1,
        }
    }

    /// A table at the start, with the whole line on its record.
    pub(crate) fn table(&self) -> Table {
        let mut game = self.start.clone();
        self.line.iter().for_each(|&next| game.make(next).expect("the tests play every line"));
        let learner = self.start.position().turn();
        let history = History::new(Record::new(game), self.start.history().len());
        let mut table = Table::new(history, Seats::person_against(learner, Seat::Script));
        if self.topic == Topic::Rules {
            table.lock();
        }
        if self.topic == Topic::SecondTry { table } else { table.facing(learner) }
    }

    /// Notes a solved puzzle, or the last stage of a lesson.
    pub(super) fn credit(&self, progress: &mut Progress) {
        let kind = self.kind();
        if self.topic == Topic::Puzzle {
            progress.puzzles.insert(puzzle_key(kind, &Puzzle::all(kind)[self.index]));
        } else if self.topic == Topic::Lesson && self.index + 1 == self.count() {
            progress.lessons.insert(kind);
        }
    }

    /// A puzzle's goal, while a wrong move has yet to be answered.
    pub(super) fn goal_to_thwart(&self, table: &Table) -> Option<Goal> {
        let is_astray = self.topic == Topic::Puzzle && !self.line.starts_with(self.played(table));
        let goal = is_astray.then(|| Puzzle::all(self.kind())[self.index].goal)?;
        goal.awaits_defence(table.game()).then_some(goal)
    }

    pub(super) fn played<'a>(&self, table: &'a Table) -> &'a [Move] {
        &table.game().history()[self.start.history().len()..]
    }
}

pub(super) fn puzzle_key(kind: GameKind, puzzle: &Puzzle) -> String {
    format!("{kind}:{}", puzzle.id)
}
