//! The words that go with a set piece.

use super::exercise::{Attempt, Source, Study, Topic};
use crate::app::board::Shown;
use crate::app::model::locale::{Words, say};
use crate::app::model::progress::Progress;
use crate::app::model::seat::Right;
use crate::app::model::table::Table;
use crate::engine::puzzle::Goal;
use crate::rules::{GameKind, Setting};

pub(super) fn goal(words: &Words, kind: GameKind, goal: Goal) -> String {
    match goal {
        Goal::Capture { seeds } => say!(words, "goal-capture", seeds = words.seeds(kind, seeds)),
        Goal::Gain { seeds, moves } => {
            say!(words, "goal-gain", seeds = words.seeds(kind, seeds), moves = moves)
        }
        Goal::Win { moves } => say!(words, "goal-win", moves = moves),
    }
}

pub(super) fn title(study: &Study, words: &Words) -> String {
    match (study.topic, study.piece().source) {
        (_, Source::Stage(stage)) => say!(words, stage.message(study.kind(), "title", 0)),
        (Topic::Daily(_), _) => say!(words, "daily-puzzle"),
        (Topic::Run, _) => say!(words, "puzzle-run"),
        (_, Source::Puzzle(_)) => say!(words, "puzzle-number", number = study.index + 1),
        (_, Source::Mistake(_)) => say!(words, "try-again"),
    }
}

/// What stays on show.
pub(super) fn rule(study: &Study, words: &Words) -> Option<String> {
    match study.piece().source {
        Source::Stage(stage) => {
            let rules = if let Topic::Rules(rules) = study.topic {
                rules
            } else {
                study.piece().start.rules()
            };
            let number = |setting| {
                rules.value(setting).and_then(|value| value.parse::<u8>().ok()).unwrap_or(0)
            };
            Some(say!(
                words,
                stage.message(study.kind(), "rule", 0),
                holes = number(Setting::Holes),
                seeds = number(Setting::Seeds)
            ))
        }
        Source::Puzzle(puzzle) => Some(goal(words, study.kind(), puzzle.goal)),
        Source::Mistake(_) => {
            Some(say!(words, "second-try-rule", number = study.piece().start.history().len() + 1))
        }
    }
}

/// What to do now, or what answers the learner's last move.
pub(super) fn prompt(
    study: &Study,
    table: &Table,
    shown: &Shown,
    progress: &Progress,
    words: &Words,
) -> Option<String> {
    let part = match study.attempt {
        Attempt::Trying => "task",
        Attempt::Missed => "wrong",
        Attempt::Solved => "done",
    };
    let (kind, right) = (study.kind(), study.moves_right(table));
    let is_last_solved = study.attempt == Attempt::Solved && study.index + 1 == study.count();
    Some(match (study.topic, study.piece().source) {
        (Topic::Rules(_), _) => return None,
        (_, Source::Stage(stage)) => {
            let made = right.min(stage.line.len() - 1);
            let text = say!(words, stage.message(kind, part, made));
            let ending = if study.first_skipped(progress).is_some() {
                "lesson-has-skipped"
            } else {
                "lesson-complete"
            };
            if is_last_solved { format!("{text} {}", say!(words, ending)) } else { text }
        }
        (Topic::Run, _) if study.is_run_over() || is_last_solved => {
            let solved = study.index + usize::from(is_last_solved);
            say!(words, "run-over", count = solved, best = progress.best_run(kind))
        }
        (_, Source::Puzzle(_)) if study.attempt != Attempt::Trying => {
            say!(words, format!("puzzle-{part}"))
        }
        (_, Source::Puzzle(_)) if study.is_astray(table) => say!(words, "puzzle-watch"),
        (_, Source::Puzzle(_)) if right == 0 => say!(words, "puzzle-task"),
        (_, Source::Puzzle(_)) if table.next_move().is_none() => say!(words, "puzzle-right"),
        (_, Source::Puzzle(_)) if shown.moving || !table.allows(Right::Move) => {
            say!(words, "puzzle-reply")
        }
        (_, Source::Puzzle(puzzle)) => {
            say!(words, "puzzle-go-on", count = puzzle.goal.moves_left(table.game()))
        }
        (_, Source::Mistake(_)) => say!(words, format!("second-try-{part}")),
    })
}
