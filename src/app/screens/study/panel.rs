//! The panel that goes with a set piece.

use bevy::prelude::*;

use super::exercise::{Attempt, Source, Study, Topic};
use super::texts;
use crate::app::model::action::{Action, AnalysisAction, StudyAction};
use crate::app::model::locale::say;
use crate::app::model::seat::Right;
use crate::app::screens::View;
use crate::app::screens::frame::{across, board_and_panel, header};
use crate::app::ui::style::{CORAL, CREAM, Face, GOLD, MUTED, TARGET, Type};
use crate::app::ui::*;
use crate::app::viewport::Shape;
use crate::lessons::Lesson;

pub(super) fn draw(view: &View, study: &Study) -> Widget {
    let (words, is_wide) = (&*view.words, view.shape() == Shape::Wide);
    let size = if is_wide { Type::Body } else { Type::Small };
    let (glyph, colour) = match study.attempt {
        Attempt::Trying if study.moves_right(&view.table) > 0 && !study.is_astray(&view.table) => {
            (Icon::Check, GOLD)
        }
        Attempt::Trying => (Icon::Play, GOLD),
        Attempt::Missed => (Icon::Restart, CORAL),
        Attempt::Solved => (Icon::Check, GOLD),
    };
    let prompt = texts::prompt(study, &view.table, &view.shown, &view.progress, words);
    let prompt = prompt.map(|prompt| {
        row(8.0).child(icon(glyph, 20.0)).child(text(size, prompt).grow()).ink(colour)
    });
    // An answer never scrolls. Where room is short, it takes the place of the rule.
    let is_stage = matches!(study.piece().source, Source::Stage(_));
    let rule = texts::rule(study, words)
        .filter(|_| !(is_stage && view.is_cramped() && study.attempt != Attempt::Trying));
    let rule = scrolling(column(0.0).children(rule.map(|rule| text(size, rule)))).grow();
    let body = column(4.0).grow().child(rule).children(prompt);

    let place = match study.topic {
        Topic::Run => Some(text(Type::Strong, (study.index + 1).to_string()).ink(GOLD)),
        _ => (study.count() > 1).then(|| {
            note(say!(words, "page-of", page = study.index + 1, pages = study.count())).unbroken()
        }),
    };
    let place =
        place.map(|place| row(0.0).centred().with(|node| node.min_width = px(TARGET)).child(place));
    let top = header(view, texts::title(study, words), place);
    let height = |lesson: f32, puzzle: f32| {
        (if is_stage { lesson } else { puzzle }) * if view.settings.large_text { 1.15 } else { 1.0 }
    };
    let buttons = buttons(view, study);
    let panel = if is_wide {
        let buttons = column(6.0)
            .width(190.0)
            .with(|node| node.justify_content = JustifyContent::Center)
            .children(buttons);
        let words = column(8.0).grow().child(legend(view, study)).child(body);
        panel(0.0)
            .pad(20.0, 10.0)
            .height(166.0 * height(1.0, 1.0))
            .child(across(24.0).child(words).child(buttons))
    } else {
        let buttons = row(6.0).children(
            buttons
                .into_iter()
                .map(|button| button.pad(8.0, 4.0).shrink().with(|node| node.flex_grow = 1.0)),
        );
        let panel = panel(6.0).pad(10.0, 8.0).child(legend(view, study)).child(body).child(buttons);
        panel.when(view.is_tall(), |panel| panel.height(height(218.0, 168.0)))
    };
    board_and_panel(view, top, panel, view.shape() != Shape::Low)
}

/// Names the lines that are drawn round the learner's rows, and counts a puzzle's moves.
fn legend(view: &View, study: &Study) -> Widget {
    let keys: &[_] = match view.table.rules().spec().rows_a_side {
        1 => &[("your-side", GOLD)],
        _ => &[("your-inner-row", GOLD), ("your-outer-row", CREAM)],
    };
    let keys = keys.iter().map(|&(id, colour)| {
        row(4.0)
            .child(block().width(16.0).height(9.0).pill().border(1.5, colour))
            .child(figure(Face::Text, 11.5, view.say(id)).ink(MUTED))
    });
    let goal =
        if let Source::Puzzle(puzzle) = study.piece().source { Some(puzzle.goal) } else { None };
    let dots = goal.filter(|goal| goal.moves() > 1).map(|goal| {
        let game = view.table.game().up_to(study.moves_right(&view.table));
        let made = goal.moves() - goal.moves_left(&game);
        row(3.0).children((0..goal.moves()).map(|index| {
            block()
                .width(9.0)
                .height(9.0)
                .pill()
                .border(1.5, GOLD)
                .when(index < made, |dot| dot.fill(GOLD))
        }))
    });
    row(10.0)
        .wrapping()
        .with(|node| node.row_gap = px(0))
        .read_as(Role::Text, "")
        .children(keys)
        .children(dots)
}

fn buttons(view: &View, study: &Study) -> Vec<Widget> {
    let small = if view.shape() == Shape::Wide { button } else { icon_button };
    let previous = small(Icon::Back, view.say("previous"), Action::Study(StudyAction::Turn(-1)))
        .enabled(study.index > 0);
    let again = |make: fn(Icon, String, Action) -> Widget, id| {
        make(Icon::Restart, view.say(id), Action::Study(StudyAction::Again))
    };
    let restart = again(small, "restart").enabled(!study.played(&view.table).is_empty());
    let hint = if view.is_cramped() { small } else { button };
    let hint =
        hint(Icon::Hint, view.say("hint"), Action::Hint).enabled(view.table.allows(Right::Hint));
    let (glyph, label, action) = onward(view, study);
    let next = primary(glyph, view.say(label), action).named("next");
    let skip =
        button(glyph, view.say(if label == "next" { "skip" } else { label }), action).named("skip");
    let new_run = Action::Study(StudyAction::Run(study.kind()));
    let analyse = small(Icon::Branch, view.say("analyse"), Action::Analysis(AnalysisAction::Open));
    match (study.topic, study.attempt == Attempt::Solved) {
        (Topic::Rules(_), _) => vec![
            previous,
            button(Icon::Play, view.say("show-me"), Action::Study(StudyAction::Again)),
            next,
        ],
        (Topic::Run, _) if study.is_run_over() => {
            vec![primary(Icon::Bolt, view.say("new-run"), new_run)]
        }
        (Topic::Run, false) => {
            vec![button(Icon::Flag, view.say("end-run"), Action::Back).named("end-run")]
        }
        (Topic::Run, true) => vec![analyse, next],
        (Topic::Daily(_), true) => vec![
            analyse,
            small(Icon::Share, view.say("share"), Action::Study(StudyAction::ShareResult)),
            next,
        ],
        (Topic::Daily(_), false) => vec![restart, hint],
        (Topic::Lesson(_), true) => vec![previous, again(small, "again"), next],
        (Topic::Lesson(_), false) => vec![previous, hint, skip],
        (_, true) => vec![again(small, "again"), analyse, next],
        (_, false) => vec![restart, hint, skip],
    }
}

/// What follows this piece: its icon, its message and its action.
fn onward(view: &View, study: &Study) -> (Icon, &'static str, Action) {
    let kind = study.kind();
    let skipped = study
        .first_skipped(&view.progress)
        .filter(|&step| step < study.index && study.attempt == Attempt::Solved);
    match (study.lesson_number(), skipped) {
        _ if study.index + 1 < study.count() => {
            (Icon::Next, "next", Action::Study(StudyAction::Turn(1)))
        }
        (_, Some(step)) => (
            Icon::Next,
            "next",
            Action::Study(StudyAction::Turn(step as isize - study.index as isize)),
        ),
        (Some(number), _) if number > 0 && number + 1 < Lesson::all(kind).len() => {
            (Icon::Next, "next", Action::Study(StudyAction::Lesson(kind, number + 1)))
        }
        (Some(_), _) => {
            (Icon::Play, "play", Action::Challenge(kind, view.achievements.suggested(kind)))
        }
        (None, _) => (Icon::Check, "done", Action::Back),
    }
}
