//! The words and buttons that go with a set piece.

use bevy::prelude::*;

use super::Study;
use super::exercise::{Attempt, Topic};
use crate::app::model::action::{Action, StudyAction};
use crate::app::model::locale::{Words, say};
use crate::app::model::seat::Right;
use crate::app::screens::View;
use crate::app::screens::frame::{across, board_and_panel, header};
use crate::app::ui::style::{CORAL, GOLD, Type};
use crate::app::ui::*;
use crate::app::viewport::Shape;
use crate::engine::puzzle::{Goal, Puzzle};
use crate::lessons::Lesson;
use crate::rules::GameKind;

fn stage_text(study: &Study, words: &Words, part: &str) -> String {
    let (kind, index) = (study.kind(), study.index);
    say!(words, format!("lesson-{kind}-{}-{part}", Lesson::of(kind).stages[index].id))
}

pub(super) fn goal(words: &Words, kind: GameKind, goal: Goal) -> String {
    match goal {
        Goal::Capture { seeds } => say!(words, "goal-capture", seeds = words.seeds(kind, seeds)),
        Goal::Gain { seeds, moves } => {
            say!(words, "goal-gain", seeds = words.seeds(kind, seeds), moves = moves)
        }
        Goal::Win { moves } => say!(words, "goal-win", moves = moves),
    }
}

/// What stays on show, and what answers the learner's last move.
pub(super) fn texts(study: &Study, words: &Words) -> (Option<String>, Option<String>) {
    let part = match study.attempt {
        Attempt::Trying => "task",
        Attempt::Missed => "wrong",
        Attempt::Solved => "done",
    };
    match study.topic {
        Topic::Lesson => {
            (Some(stage_text(study, words, "rule")), Some(stage_text(study, words, part)))
        }
        Topic::Rules => (Some(stage_text(study, words, "rule")), None),
        Topic::Puzzle => {
            let goal = goal(words, study.kind(), Puzzle::all(study.kind())[study.index].goal);
            (Some(goal), Some(say!(words, format!("puzzle-{part}"))))
        }
        Topic::SecondTry => (None, Some(say!(words, format!("second-try-{part}")))),
    }
}

pub(super) fn draw(view: &View, study: &Study) -> Widget {
    let words = &*view.words;
    let (game, page) = (
        words.game(study.kind()),
        say!(words, "page-of", page = study.index + 1, pages = study.count()),
    );
    let (title, subject) = match study.topic {
        Topic::Lesson | Topic::Rules => (game, stage_text(study, words, "title")),
        Topic::Puzzle => (game, say!(words, "puzzle-number", number = study.index + 1)),
        Topic::SecondTry => (view.say("review"), view.say("try-again")),
    };
    let top = row(8.0)
        .child(heading(Type::Name, subject).grow())
        .children((study.count() > 1).then(|| note(page)));

    let size = if view.shape() == Shape::Wide { Type::Body } else { Type::Small };
    let (rule, prompt) = texts(study, words);
    let (glyph, colour) = match study.attempt {
        Attempt::Trying => (Icon::Play, GOLD),
        Attempt::Missed => (Icon::Restart, CORAL),
        Attempt::Solved => (Icon::Check, GOLD),
    };
    let prompt = prompt.map(|prompt| {
        row(8.0).child(icon(glyph, 20.0)).child(text(size, prompt).grow()).ink(colour)
    });
    let words = scrolling(
        column(6.0).child(top).children(rule.map(|rule| text(size, rule))).children(prompt),
    )
    .grow();

    let buttons = buttons(view, study);
    let (panel, below) = match view.shape() {
        Shape::Wide => {
            let buttons = column(6.0)
                .width(190.0)
                .with(|node| node.justify_content = JustifyContent::Center)
                .children(buttons);
            (
                panel(0.0).pad(20.0, 10.0).child(across(24.0).child(words).child(buttons)),
                Some(if study.topic == Topic::Puzzle { 130.0 } else { 166.0 }),
            )
        }
        shape => {
            let buttons = row(6.0).children(
                buttons
                    .into_iter()
                    .map(|button| button.pad(8.0, 4.0).shrink().with(|node| node.flex_grow = 1.0)),
            );
            (
                panel(8.0).pad(12.0, 10.0).child(words).child(buttons),
                (shape == Shape::Tall).then_some(if study.topic == Topic::Lesson {
                    236.0
                } else {
                    196.0
                }),
            )
        }
    };
    board_and_panel(view, header(view, title, None), panel, below)
}

fn buttons(view: &View, study: &Study) -> Vec<Widget> {
    let (is_solved, is_last) = (study.attempt == Attempt::Solved, study.index + 1 == study.count());
    let item = |glyph, id, action| button(glyph, view.say(id), Action::Study(action));
    let onward = |label| match study.topic {
        Topic::Lesson if is_last => {
            (Icon::Play, view.say("play-a-game"), Action::Study(StudyAction::Graduate))
        }
        _ if is_last => (Icon::Check, view.say("done"), Action::Back),
        _ => (Icon::Next, view.say(label), Action::Study(StudyAction::Turn(1))),
    };
    let make = |make: fn(Icon, String, Action) -> Widget, (glyph, label, action), id: &str| {
        make(glyph, label, action).named(id)
    };
    let next = make(primary, onward("next"), "next");
    match study.topic {
        Topic::Rules => {
            let small = if view.shape() == Shape::Wide { button } else { icon_button };
            let previous =
                small(Icon::Back, view.say("previous"), Action::Study(StudyAction::Turn(-1)));
            let again = small(Icon::Restart, view.say("again"), Action::Study(StudyAction::Again));
            vec![previous.enabled(study.index > 0), again, next]
        }
        _ if is_solved => vec![item(Icon::Restart, "again", StudyAction::Again), next],
        _ => {
            let hint = button(Icon::Hint, view.say("hint"), Action::Hint)
                .enabled(view.table.allows(Right::Move));
            vec![hint, make(button, onward("skip"), "skip")]
        }
    }
}
