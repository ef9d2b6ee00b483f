//! Set pieces on the real board: lessons, pages of the rules, puzzles, and second tries.

mod menus;
mod panel;

use bevy::prelude::*;

use super::holes::Refused;
use super::{Notices, add_screen};
use crate::app::Phase;
use crate::app::action::Action;
use crate::app::board::Suggestion;
use crate::app::locale::Words;
use crate::app::navigation::{Navigator, Route, Screen};
use crate::app::opponent::{Adviser, Answered, Hearing, Purpose};
use crate::app::playback::Pacing;
use crate::app::saves::Progress;
use crate::app::settings::Settings;
use crate::app::sound::Sound;
use crate::app::table::Table;
use crate::engine::protocol::{Answer, Grade, Question};
use crate::engine::puzzle::{Goal, Puzzle};
use crate::lessons::Lesson;
use crate::record::Record;
use crate::rules::{Game, GameKind, Hole, Rules};

/// Pauses before the script's move, and before a wrong move is taken back.
const READING_SECONDS: f32 = 1.1;
const REPLY_SECONDS: f32 = 0.45;

pub(super) fn plugin(app: &mut App) {
    add_screen(app, Screen::Study, panel::draw);
    app.add_plugins(menus::plugin).init_resource::<Study>();
    let respond = (explain_refusals, check_attempt, refute, follow_script, tell_changes)
        .chain()
        .after(Hearing);
    app.add_systems(Update, (act.in_set(Phase::Act), respond.in_set(Phase::Respond)));
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(in crate::app) enum StudyAction {
    Lesson(GameKind),
    Rules(GameKind),
    Puzzle(GameKind, usize),
    /// Which game's puzzles are listed.
    List(GameKind),
    Turn(isize),
    Again,
    /// Leave the lesson for a game.
    Graduate,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Topic {
    Lesson,
    Rules,
    Puzzle,
    SecondTry,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Attempt {
    Trying,
    /// The last try was wrong, and may not have been taken back yet.
    Missed,
    Solved,
}

#[derive(Resource)]
pub(super) struct Study {
    topic: Topic,
    /// Which stage, page or puzzle.
    index: usize,
    start: Game,
    line: Vec<Hole>,
    /// Other moves that solve a line of one move.
    also: Vec<Hole>,
    /// Second tries that the engine has found wanting.
    refuted: Vec<Hole>,
    attempt: Attempt,
}

impl Default for Study {
    fn default() -> Self {
        Self::second_try(Game::new(Rules::new(GameKind::ALL[0])), Hole::at(0))
    }
}

impl Study {
    fn new(topic: Topic, kind: GameKind, index: usize) -> Self {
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

    pub(super) fn second_try(start: Game, best: Hole) -> Self {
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

    fn kind(&self) -> GameKind {
        self.start.rules().kind()
    }

    /// How many stages, pages or puzzles there are.
    fn count(&self) -> usize {
        match self.topic {
            Topic::Lesson | Topic::Rules => Lesson::of(self.kind()).stages.len(),
            Topic::Puzzle => Puzzle::all(self.kind()).len(),
            Topic::SecondTry => 1,
        }
    }

    /// A table at the start, with the whole line on its record.
    pub(super) fn table(&self) -> Table {
        let mut game = self.start.clone();
        self.line.iter().for_each(|&hole| game.play(hole).expect("the tests play every line"));
        let learner = self.start.position().turn();
        let mut table = Table::scripted(Record::new(game), Some(learner));
        table.seek(self.start.moves().len());
        if self.topic == Topic::Rules {
            table.lock();
        }
        if self.topic == Topic::SecondTry { table } else { table.facing(learner) }
    }

    /// Notes a solved puzzle, or the last stage of a lesson.
    fn credit(&self, progress: &mut Progress) {
        let kind = self.kind();
        if self.topic == Topic::Puzzle {
            progress.puzzles.insert(puzzle_key(kind, &Puzzle::all(kind)[self.index]));
        } else if self.topic == Topic::Lesson && self.index + 1 == self.count() {
            progress.lessons.insert(kind);
        }
    }

    /// A puzzle's goal, while a wrong move has yet to be answered.
    fn goal_to_thwart(&self, table: &Table) -> Option<Goal> {
        let is_astray = self.topic == Topic::Puzzle && !self.line.starts_with(self.played(table));
        let goal = is_astray.then(|| Puzzle::all(self.kind())[self.index].goal)?;
        goal.awaits_defence(table.game()).then_some(goal)
    }

    fn played<'a>(&self, table: &'a Table) -> &'a [Hole] {
        &table.game().moves()[self.start.moves().len()..]
    }
}

fn puzzle_key(kind: GameKind, puzzle: &Puzzle) -> String {
    format!("{kind}:{}", puzzle.id)
}

fn act(
    mut actions: MessageReader<Action>,
    mut study: ResMut<Study>,
    mut suggestion: ResMut<Suggestion>,
    mut settings: ResMut<Settings>,
    mut navigator: Navigator,
) {
    for action in actions.read() {
        let is_here = navigator.route.screen() == Screen::Study;
        match *action {
            Action::Study(StudyAction::Lesson(kind)) => *study = Study::new(Topic::Lesson, kind, 0),
            Action::Study(StudyAction::Rules(kind)) => *study = Study::new(Topic::Rules, kind, 0),
            Action::Study(StudyAction::Puzzle(kind, index)) => {
                *study = Study::new(Topic::Puzzle, kind, index)
            }
            Action::Study(StudyAction::Turn(by)) => {
                let index = study.index.saturating_add_signed(by).min(study.count() - 1);
                *study = Study::new(study.topic, study.kind(), index);
            }
            Action::Study(StudyAction::Again) | Action::Undo if is_here => {
                study.attempt = Attempt::Trying
            }
            Action::Study(StudyAction::Graduate) => {
                settings.setup.game = study.kind();
                navigator.back();
                navigator.visit(Screen::NewGame);
                continue;
            }
            Action::Hint if is_here && navigator.table.awaits_person() => {
                if let Some(&hole) = study.line.get(study.played(&navigator.table).len()) {
                    *suggestion = Suggestion::new(&navigator.table, hole);
                }
                continue;
            }
            _ => continue,
        }
        navigator.visit_with(Screen::Study, study.table());
    }
}

/// Some stages teach what may not be played, so a refusal is their wrong move.
fn explain_refusals(mut refusals: MessageReader<Refused>, mut study: ResMut<Study>) {
    if refusals.read().count() > 0 && study.topic == Topic::Lesson {
        study.attempt = Attempt::Missed;
    }
}

/// Decides on the learner's move as soon as it is made, and says so once it has been shown.
fn check_attempt(
    mut answers: MessageReader<Answered>,
    mut study: ResMut<Study>,
    mut table: ResMut<Table>,
    mut progress: ResMut<Progress>,
    mut sounds: MessageWriter<Sound>,
    mut adviser: Adviser,
    mut pacing: Pacing,
    route: Res<Route>,
) {
    let judged = answers.read().filter(|answered| answered.purpose == Purpose::SecondTry).last();
    if route.screen() != Screen::Study
        || study.topic == Topic::Rules
        || study.attempt == Attempt::Solved
    {
        return;
    }
    let played = study.played(&table).to_vec();
    if let Some(Answered { answer: Answer::Judge(verdict), .. }) = judged {
        let list = if verdict.grade == Grade::Best { &mut study.also } else { &mut study.refuted };
        list.extend(&played);
    }
    let is_solved =
        played == study.line || matches!(played[..], [hole] if study.also.contains(&hole));
    if !is_solved && study.line.starts_with(&played) {
        // An explanation stays up until the next move, not just until the take-back.
        if table.steps().is_some() && table.is_changed() && study.attempt != Attempt::Trying {
            study.attempt = Attempt::Trying;
        }
        return;
    }
    if !table.is_locked() {
        table.lock();
        study.attempt = Attempt::Trying;
    }
    // A real game may have more than one best move, so the engine is asked.
    if study.topic == Topic::SecondTry && !is_solved && !study.refuted.contains(&played[0]) {
        if adviser.is_free() {
            adviser.ask(Purpose::SecondTry, Question::Judge, table.game(), &table);
        }
    } else if study.attempt == Attempt::Trying
        && study.goal_to_thwart(&table).is_none()
        && pacing.has_rested(&table, 0.0)
    {
        study.attempt = if is_solved { Attempt::Solved } else { Attempt::Missed };
        sounds.write(if is_solved { Sound::Correct } else { Sound::Refuse });
        if is_solved {
            study.credit(&mut progress);
        }
    }
}

/// Has the computer answer a wrong move in a puzzle, so that the solver sees why it fails.
fn refute(
    mut answers: MessageReader<Answered>,
    mut table: ResMut<Table>,
    mut adviser: Adviser,
    mut pacing: Pacing,
    study: Res<Study>,
    route: Res<Route>,
) {
    let defended = answers.read().filter(|answered| answered.purpose == Purpose::Defence).last();
    if let Some(&Answered { answer: Answer::Move(hole), .. }) = defended {
        table.play(hole).expect("the engine plays by the same rules");
    } else if route.is_at(Screen::Study)
        && let Some(goal) = study.goal_to_thwart(&table)
        && adviser.is_free()
        && pacing.has_rested(&table, REPLY_SECONDS)
    {
        adviser.ask(Purpose::Defence, Question::Defend(goal), table.game(), &table);
    }
}

/// Makes the moves that are not the learner's, and takes back the learner's wrong ones.
fn follow_script(
    study: Res<Study>,
    mut table: ResMut<Table>,
    mut pacing: Pacing,
    route: Res<Route>,
) {
    if !route.is_at(Screen::Study) {
        return;
    }
    let has_more = table.cursor() < table.length();
    if study.topic == Topic::Rules {
        if has_more && pacing.has_rested(&table, READING_SECONDS) {
            table.advance();
        }
    } else if table.is_locked() {
        if study.attempt == Attempt::Missed && pacing.has_rested(&table, READING_SECONDS) {
            let right = study.played(&table).iter().zip(&study.line).take_while(|(a, b)| a == b);
            let before = study.start.moves().len() + right.count();
            *table = study.table();
            table.seek(before);
        }
    } else if has_more && !table.awaits_person() && pacing.has_rested(&table, REPLY_SECONDS) {
        table.advance();
    }
}

fn tell_changes(
    study: Res<Study>,
    mut notices: Notices,
    mut told: Local<String>,
    words: Res<Words>,
    route: Res<Route>,
) {
    if study.is_changed() && route.screen() == Screen::Study {
        let (rule, prompt) = panel::texts(&study, &words);
        let text = [rule.filter(|_| study.attempt == Attempt::Trying), prompt]
            .into_iter()
            .flatten()
            .collect::<Vec<_>>()
            .join(" ");
        if text != *told {
            told.clone_from(&text);
            notices.announce(text);
        }
    }
}
