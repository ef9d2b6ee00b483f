//! Choosing a lesson or a puzzle.

use bevy::prelude::*;

use super::exercise::puzzle_key;
use super::panel::goal;
use crate::app::host::since_1970;
use crate::app::model::action::{Action, StudyAction};
use crate::app::model::locale::say;
use crate::app::model::route::Screen;
use crate::app::schedule::Phase;
use crate::app::screens::frame::{floating, page};
use crate::app::screens::{View, add_screen};
use crate::app::ui::style::{GOLD, INK, Type};
use crate::app::ui::*;
use crate::app::viewport::Shape;
use crate::engine::puzzle::{Goal, Puzzle};
use crate::rules::{GameKind, Rules};

const SECONDS_A_DAY: u64 = 86_400;
/// A prime, so that the days visit every puzzle before any comes again.
const DAILY_STRIDE: u64 = 7919;

pub(super) fn plugin(app: &mut App) {
    add_screen(app, Screen::Learn, learn);
    add_screen(app, Screen::Puzzles, puzzles);
    app.insert_resource(Listed(GameKind::ALL[0]))
        .add_systems(Update, choose_list.in_set(Phase::Act));
}

/// The game whose puzzles are listed.
#[derive(Resource)]
struct Listed(GameKind);

fn choose_list(mut actions: MessageReader<Action>, mut listed: ResMut<Listed>) {
    for action in actions.read() {
        if let Action::Study(StudyAction::List(kind)) = *action {
            listed.0 = kind;
        }
    }
}

fn learn(view: &View) -> Widget {
    let cards = GameKind::ALL.map(|kind| {
        let name = view.words.game(kind);
        let item = |glyph, id, action| {
            let label = format!("{}: {name}", view.say(id));
            button(glyph, view.say(id), Action::Study(action))
                .grow()
                .adjusting(|control| control.label = label)
        };
        let is_done = view.progress.lessons.contains(&kind);
        let lesson = item(
            if is_done { Icon::Check } else { Icon::Lesson },
            "lesson",
            StudyAction::Lesson(kind),
        );
        let lesson = lesson.when(!is_done, |lesson| lesson.fill(GOLD).ink(INK).preferred());
        let is_wide = view.shape() == Shape::Wide;
        panel(if is_wide { 16.0 } else { 8.0 })
            .child(picture(view.still(Rules::new(kind)), if is_wide { 200.0 } else { 100.0 }))
            .child(heading(if is_wide { Type::Title } else { Type::Name }, &name).centred())
            .child(
                note(view.say(&format!("about-{kind}")))
                    .centred()
                    .with(|node| node.flex_grow = 1.0),
            )
            .child(row(8.0).child(lesson).child(item(
                Icon::Book,
                "rules",
                StudyAction::Rules(kind),
            )))
    });
    page(
        view,
        view.say("learn"),
        floating(grid(view.columns(330.0, 3), 12.0).children(cards)),
        None,
    )
}

/// The same for everyone, by the date in Greenwich.
fn puzzle_of(day: u64) -> (GameKind, usize) {
    let games = GameKind::ALL.len() as u64;
    let kind = GameKind::ALL[(day % games) as usize];
    (kind, (day / games * DAILY_STRIDE % Puzzle::all(kind).len() as u64) as usize)
}

fn is_solved(view: &View, kind: GameKind, index: usize) -> bool {
    view.progress.puzzles.contains(&puzzle_key(kind, &Puzzle::all(kind)[index]))
}

fn puzzles(view: &View, &Listed(kind): &Listed) -> Widget {
    let tabs = GameKind::ALL.map(|tab| {
        segment(
            view.words.game(tab),
            view.words.game(tab),
            tab == kind,
            Action::Study(StudyAction::List(tab)),
        )
    });
    let numbered: Vec<_> = Puzzle::all(kind).iter().enumerate().collect();
    let title_of = |puzzle: &Puzzle| match puzzle.goal {
        Goal::Capture { .. } => view.say("puzzles-capture"),
        Goal::Gain { moves, .. } => say!(view.words, "puzzles-gain", moves = moves),
        Goal::Win { moves } => say!(view.words, "puzzles-win", moves = moves),
    };
    let groups = numbered.chunk_by(|(_, a), (_, b)| title_of(a) == title_of(b)).map(|group| {
        let tiles = group.iter().map(|&(index, puzzle)| tile(view, kind, index, puzzle));
        column(6.0)
            .child(heading(Type::Strong, title_of(group[0].1)))
            .child(grid(6, 4.0).children(tiles))
    });
    let groups = grid(view.columns(350.0, 3), 18.0).children(groups);
    let solved = (0..numbered.len()).filter(|&index| is_solved(view, kind, index)).count();
    let tally =
        note(say!(view.words, "puzzles-solved", solved = solved, all = numbered.len())).centred();
    let list =
        panel(16.0).pad(12.0, 14.0).child(row(4.0).children(tabs)).child(groups).child(tally);
    page(view, view.say("puzzles"), floating(column(14.0).child(daily(view)).child(list)), None)
}

fn daily(view: &View) -> Widget {
    let (kind, index) = puzzle_of(since_1970().as_secs() / SECONDS_A_DAY);
    let detail = format!(
        "{} · {}",
        view.words.game(kind),
        goal(&view.words, kind, Puzzle::all(kind)[index].goal)
    );
    let title = view.say("daily-puzzle");
    let lines = column(2.0).grow().child(text(Type::Name, &title)).child(note(&detail));
    let card =
        pad_for(format!("{title}, {detail}"), Action::Study(StudyAction::Puzzle(kind, index)));
    let mark =
        icon(if is_solved(view, kind, index) { Icon::Check } else { Icon::Next }, 24.0).ink(GOLD);
    let card =
        card.round(18.0).pad(16.0, 12.0).border(1.5, GOLD).with(|node| node.column_gap = px(14));
    card.named("daily").child(icon(Icon::Calendar, 32.0).ink(GOLD)).child(lines).child(mark)
}

fn tile(view: &View, kind: GameKind, index: usize, puzzle: &Puzzle) -> Widget {
    let is_solved = is_solved(view, kind, index);
    let id = if is_solved { "puzzle-tile-solved" } else { "puzzle-tile" };
    let label =
        say!(view.words, id, number = index + 1, goal = goal(&view.words, kind, puzzle.goal));
    let face = column(0.0)
        .centred()
        .child(text(Type::Strong, (index + 1).to_string()))
        .children(is_solved.then(|| icon(Icon::Check, 14.0)));
    let tile = pad_for(label, Action::Study(StudyAction::Puzzle(kind, index)))
        .height(50.0)
        .round(12.0)
        .centred();
    tile.child(face).when(is_solved, |tile| tile.fill(GOLD).ink(INK))
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;

    #[test]
    fn no_daily_puzzle_comes_again_within_three_months() {
        let puzzles: BTreeSet<_> = (20_000..20_090).map(puzzle_of).collect();
        assert_eq!(puzzles.len(), 90);
    }
}
