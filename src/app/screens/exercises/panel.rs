//! The panel that goes with a set piece.

use bevy::prelude::*;

use super::state::{Attempt, Exercise, Source, Topic};
use super::texts;
use crate::app::action::Action;
use crate::app::model::achievements::Achievements;
use crate::app::model::locale::{Msg, say};
use crate::app::model::progress::Progress;
use crate::app::model::route::{Dialog, Nav};
use crate::app::model::seat::Right;
use crate::app::screens::View;
use crate::app::screens::exercises::ExerciseAction;
use crate::app::screens::frame::{across, board_and_panel, header};
use crate::app::screens::rivals::RivalAction;
use crate::app::screens::study::StudyAction;
use crate::app::ui::style::{CORAL, CREAM, Face, GOLD, MUTED, TARGET, Type};
use crate::app::ui::*;
use crate::app::viewport::Shape;
use crate::lessons::Lesson;

/// The height of a lesson's panel without its words, and the area that the longest of them take.
const LESSON_CONTROLS: f32 = 100.0;
const LESSON_TEXT: f32 = 55_500.0;

pub(super) fn draw(view: &View, exercise: &Exercise) -> Widget {
    let (words, is_wide) = (&*view.words, view.shape() == Shape::Wide);
    let size = if is_wide { Type::Body } else { Type::Small };
    let (glyph, colour) = match exercise.attempt {
        Attempt::Trying
            if exercise.moves_right(&view.table) > 0 && !exercise.is_astray(&view.table) =>
        {
            (Icon::Check, GOLD)
        }
        Attempt::Trying => (Icon::Play, GOLD),
        Attempt::Missed => (Icon::Restart, CORAL),
        Attempt::Solved => (Icon::Check, GOLD),
    };
    let prompt = texts::prompt(exercise, &view.table, &view.shown, view.get::<Progress>(), words);
    let prompt = prompt.map(|prompt| {
        row(8.0).child(icon(glyph, 20.0)).child(text(size, prompt).grow()).ink(colour)
    });
    // An answer never scrolls. Where room is short, it takes the place of the rule.
    let is_stage = matches!(exercise.piece().source, Source::Stage(_));
    let rule = texts::rule(exercise, words)
        .filter(|_| !(is_stage && view.is_cramped() && exercise.attempt != Attempt::Trying));
    let rule = scrolling(column(0.0).children(rule.map(|rule| text(size, rule)))).grow();
    let body = column(4.0).grow().child(rule).children(prompt);

    let place = match exercise.topic {
        Topic::Run => Some(text(Type::Strong, (exercise.index + 1).to_string()).ink(GOLD)),
        _ => (exercise.count() > 1).then(|| {
            note(say!(words, Msg::PageOf, page = exercise.index + 1, pages = exercise.count()))
                .unbroken()
        }),
    };
    let place =
        place.map(|place| row(0.0).centred().with(|node| node.min_width = px(TARGET)).child(place));
    let top = header(view, texts::title(exercise, words), place);
    let height = |lesson: f32, puzzle: f32| {
        (if is_stage { lesson } else { puzzle }) * if view.settings.large_text { 1.15 } else { 1.0 }
    };
    let buttons = buttons(view, exercise);
    let panel = if is_wide {
        let buttons = column(6.0)
            .width(190.0)
            .with(|node| node.justify_content = JustifyContent::Center)
            .children(buttons);
        let words = column(8.0).grow().child(legend(view, exercise)).child(body);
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
        let panel =
            panel(6.0).pad(10.0, 8.0).child(legend(view, exercise)).child(body).child(buttons);
        // One height serves every stage, so that the board stays still. Narrower lines need more.
        // Larger text scrolls there, as the board can give up no more.
        let least = is_stage.then(|| LESSON_CONTROLS + LESSON_TEXT / view.viewport.safe_width());
        let height = height(218.0, 168.0).max(least.unwrap_or(0.0));
        panel.when(view.is_tall(), |panel| panel.height(height))
    };
    board_and_panel(view, top, panel, view.shape() != Shape::Low)
}

/// Names the lines that are drawn round the learner's rows, and counts a puzzle's moves.
fn legend(view: &View, exercise: &Exercise) -> Widget {
    let keys: &[_] = match view.table.rules().spec().rows_a_side {
        1 => &[(Msg::YourSide, GOLD)],
        _ => &[(Msg::YourInnerRow, GOLD), (Msg::YourOuterRow, CREAM)],
    };
    let keys = keys.iter().map(|&(id, colour)| {
        row(4.0).child(block().width(16.0).height(9.0).pill().border(1.5, colour)).child(
            figure(Face::Text, 11.5, say!(view.words, id, game = view.table.kind().name()))
                .ink(MUTED),
        )
    });
    let goal =
        if let Source::Puzzle(puzzle) = exercise.piece().source { Some(puzzle.goal) } else { None };
    let dots = goal.filter(|goal| goal.moves() > 1).map(|goal| {
        let game = view.table.game().up_to(exercise.moves_right(&view.table));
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

fn buttons(view: &View, exercise: &Exercise) -> Vec<Widget> {
    let small = if view.shape() == Shape::Wide { button } else { icon_button };
    let previous = small(Icon::Back, view.say(Msg::Previous), ExerciseAction::Turn(-1))
        .enabled(exercise.index > 0);
    let again = |make: fn(Icon, String, ExerciseAction) -> Widget, id| {
        make(Icon::Restart, view.say(id), ExerciseAction::Again)
    };
    let restart = again(small, Msg::Restart).enabled(!exercise.played(&view.table).is_empty());
    let hint = if view.is_cramped() { small } else { button };
    let hint = hint(Icon::Hint, view.say(Msg::Hint), ExerciseAction::Hint)
        .enabled(view.table.allows(Right::Hint));
    let (glyph, label, action) = onward(view, exercise);
    let next = primary(glyph, view.say(label), action.clone()).named("next");
    // Pressing Skip again and again must never start a game.
    let skip = match label {
        Msg::Next | Msg::Play => {
            button(Icon::Next, view.say(Msg::Skip), action).enabled(label == Msg::Next)
        }
        _ => button(glyph, view.say(label), action),
    };
    let skip = skip.named("skip");
    let new_run = ExerciseAction::Run(exercise.kind());
    let analyse = if view.shape() == Shape::Wide { button } else { icon_button };
    let question = StudyAction::OpenAt(exercise.piece().start.history().len());
    let analyse = analyse(Icon::Branch, view.say(Msg::Analyse), question);
    match (exercise.topic, exercise.attempt == Attempt::Solved) {
        (Topic::Rules, _) => {
            vec![previous, button(Icon::Play, view.say(Msg::ShowMe), ExerciseAction::Again), next]
        }
        (Topic::Run, _) if exercise.is_run_over() => {
            vec![primary(Icon::Bolt, view.say(Msg::NewRun), new_run)]
        }
        (Topic::Run, false) => {
            vec![button(Icon::Flag, view.say(Msg::EndRun), Nav::Open(Dialog::EndRun))]
        }
        (Topic::Run, true) => vec![analyse, next],
        (Topic::Daily(..), true) => vec![
            analyse,
            small(Icon::Share, view.say(Msg::Share), ExerciseAction::ShareResult),
            next,
        ],
        (Topic::Daily(..), false) => vec![restart, hint],
        // Its answer is only for someone who has found it.
        (Topic::Sent, false) => vec![restart],
        (Topic::Lesson(_), true) => vec![previous, again(small, Msg::Again), next],
        (Topic::Lesson(_), false) => vec![previous, hint, skip],
        (_, true) => vec![again(small, Msg::Again), analyse, next],
        (_, false) => vec![restart, hint, skip],
    }
}

/// What follows this piece: its icon, its message and its action.
fn onward(view: &View, exercise: &Exercise) -> (Icon, Msg, Action) {
    let kind = exercise.kind();
    let skipped = exercise
        .first_skipped(view.get::<Progress>())
        .filter(|&step| step < exercise.index && exercise.attempt == Attempt::Solved);
    match (exercise.lesson_number(), skipped) {
        _ if exercise.index + 1 < exercise.count() => {
            (Icon::Next, Msg::Next, ExerciseAction::Turn(1).into())
        }
        (_, Some(step)) => (
            Icon::Next,
            Msg::Next,
            ExerciseAction::Turn(step as isize - exercise.index as isize).into(),
        ),
        (Some(number), _) if number > 0 && number + 1 < Lesson::all(kind).len() => {
            (Icon::Next, Msg::Next, ExerciseAction::Lesson(kind, number + 1).into())
        }
        (Some(_), _) => (
            Icon::Play,
            Msg::Play,
            RivalAction::Challenge(kind, view.get::<Achievements>().suggested(kind)).into(),
        ),
        (None, _) => (Icon::Check, Msg::Done, Nav::Back.into()),
    }
}
