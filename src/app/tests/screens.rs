//! A tour of every screen and dialog, checking that each fits and can be got round.

use bevy::text::{ComputedTextBlock, TextLayoutInfo};
use bevy::ui::CalculatedClip;

use super::*;
use crate::app::model::action::{LibraryAction, ReviewAction, SetupAction, StudyAction};
use crate::app::model::language::Language;
use crate::app::ui::style::TARGET;
use crate::app::ui::{Focus, Role, area_of};
use crate::lessons::Lesson;
use crate::rules::GameKind;

fn tour(game: &mut Harness, mut check: impl FnMut(&mut Harness)) {
    let mut visit = |game: &mut Harness, action| {
        game.act(action);
        game.settle();
        check(game);
    };
    visit(game, Action::Home);
    visit(game, Action::Go(Screen::NewGame));
    for kind in GameKind::ALL {
        visit(game, Action::Setup(SetupAction::Game(kind)));
    }
    visit(game, Action::Setup(SetupAction::Name(Player::One)));
    for screen in [Screen::Learn, Screen::Puzzles, Screen::Library] {
        visit(game, Action::Go(screen));
    }
    for kind in GameKind::ALL {
        visit(game, Action::Study(StudyAction::Lesson(kind)));
        (1..Lesson::of(kind).stages.len())
            .for_each(|_| visit(game, Action::Study(StudyAction::Turn(1))));
        visit(game, Action::Setup(SetupAction::Game(kind)));
        visit(game, Action::Setup(SetupAction::Start));
        visit(game, Action::Hint);
    }
    visit(game, Action::Press(hole(Player::One, 1)));
    for dialog in [
        Dialog::Pause,
        Dialog::Settings,
        Dialog::Shortcuts,
        Dialog::Share,
        Dialog::Draw,
        Dialog::Resign,
    ] {
        visit(game, Action::Open(dialog));
    }
    visit(game, Action::Confirm);
    visit(game, Action::Review(ReviewAction::Open));
    visit(game, Action::Study(StudyAction::Rules(GameKind::Kalah)));
    visit(game, Action::Study(StudyAction::Puzzle(GameKind::Oware, 15)));
    visit(game, Action::Go(Screen::Library));
    visit(game, Action::Library(LibraryAction::ShowResults(true)));
    game.paste("nonsense");
    visit(game, Action::Skip);
}

/// Everything wrong with what is on screen.
fn misfits(game: &mut Harness) -> Vec<String> {
    let window = Rect::from_corners(Vec2::ZERO, game.get::<Viewport>().size()).inflate(1.0);
    let mut found = Vec::new();
    let mut ids = std::collections::HashSet::new();
    for control in game.get::<Controls>().iter().filter(|control| control.role != Role::Spot) {
        let is_outside = control.scroll_area.is_none() && window.union(control.area) != window;
        let is_small = control.takes_focus()
            && !control.id.starts_with("hole")
            && control.area.size().min_element() < TARGET - 1.0;
        if is_outside || is_small || !ids.insert(&control.id) {
            found.push(format!("{:?} at {:?}", control.label, control.area));
        }
    }
    found.extend(needless_scrolling(game));
    let world = game.app.world_mut();
    let mut texts = world.query::<(
        &Text,
        &TextLayoutInfo,
        &ComputedTextBlock,
        &UiGlobalTransform,
        &ComputedNode,
        &ChildOf,
        Option<&CalculatedClip>,
    )>();
    for (text, drawn, block, transform, node, parent, clip) in texts.iter(world) {
        let area = area_of(node, transform);
        let parent = world.entity(parent.parent());
        let room = area_of(parent.get().unwrap(), parent.get().unwrap()).inflate(2.5);
        let is_cut =
            clip.is_some_and(|clip| area.max.x > clip.clip.max.x * node.inverse_scale_factor + 1.0);
        let spills = room.union(area) != room || drawn.size.y > node.size.y + 1.5;
        let starts_mid_word = |start: usize| {
            let (before, after) = text.0.split_at(start);
            before.ends_with(char::is_alphabetic) && after.starts_with(char::is_alphabetic)
        };
        // The buffer's lines are those last measured, which need not be those drawn.
        let is_as_drawn = (block.buffer().height() - drawn.size.y).abs() < 2.0;
        let breaks_word =
            block.buffer().lines().any(|line| starts_mid_word(line.text_range().start));
        if is_cut || spills || (is_as_drawn && breaks_word) {
            found.push(format!("{:?} needs {} and has {}", text.0, drawn.size, area.size()));
        }
    }
    found.into_iter().map(|misfit| format!("{:?}: {misfit}", game.place())).collect()
}

/// A dialog may scroll only once it has grown to the window's margins.
fn needless_scrolling(game: &Harness) -> Option<String> {
    const MARGINS: f32 = 40.0;
    game.place().1?;
    let world = game.app.world();
    let area = game.get::<Controls>().iter().find_map(|control| control.scroll_area)?;
    let parent = |child| world.get::<ChildOf>(child).unwrap().parent();
    let [area, card] = [area, parent(parent(area))].map(|e| world.get::<ComputedNode>(e).unwrap());
    let hidden = (area.content_size.y - area.size.y) * area.inverse_scale_factor;
    let spare = game.get::<Viewport>().size().y - MARGINS - card.size.y * card.inverse_scale_factor;
    (hidden > 1.0 && spare > 1.0).then(|| format!("hides {hidden} with {spare} to spare"))
}

fn assert_fits(size: Vec2, language: Language, large_text: bool) {
    let mut game = Harness::new(size.x, size.y, 4).without_delays();
    game.adjust(|settings| (settings.language, settings.large_text) = (Some(language), large_text));
    let mut found = std::collections::BTreeSet::new();
    tour(&mut game, |game| found.extend(misfits(game)));
    assert!(found.is_empty(), "{language:?} at {size}, large text {large_text}: {found:#?}");
}

#[test]
fn nothing_is_clipped_on_the_smallest_phone_in_any_language() {
    Language::ALL.into_iter().for_each(|language| assert_fits(SMALL_PHONE, language, false));
}

#[test]
fn nothing_is_clipped_with_larger_text() {
    assert_fits(SMALL_PHONE, Language::Pt, true);
    assert_fits(SMALL_PHONE, Language::Fr, true);
}

#[test]
fn nothing_is_clipped_in_wide_windows() {
    assert_fits(PHONE_ON_ITS_SIDE, Language::Pt, false);
    assert_fits(Vec2::new(900.0, 600.0), Language::Fr, false);
    assert_fits(Vec2::new(3840.0, 2160.0), Language::En, true);
}

#[test]
fn standard_boards_are_upright_on_a_phone_with_holes_big_enough_for_a_finger() {
    for (size, kind) in
        [PHONE, SMALL_PHONE].into_iter().flat_map(|size| GameKind::ALL.map(|kind| (size, kind)))
    {
        let mut game = Harness::new(size.x, size.y, 10);
        game.paste(&format!(r#"[Game "{kind}"]"#));
        game.settle();
        assert!(game.get::<BoardLayout>().plan.upright);
        assert!(
            game.get::<Controls>()
                .focusable()
                .all(|control| control.area.size().min_element() >= TARGET)
        );
    }
}

#[test]
fn arrows_alone_reach_every_control() {
    for size in [DESKTOP, PHONE] {
        tour(&mut Harness::new(size.x, size.y, 4).without_delays(), |game| {
            let controls = game.get::<Controls>();
            let mut reached = vec![game.get::<Focus>().focused(controls).unwrap()];
            let mut next = 0;
            while let Some(&from) = reached.get(next) {
                let neighbours = [Vec2::X, Vec2::NEG_X, Vec2::Y, Vec2::NEG_Y]
                    .map(|way| controls.beside(from, way));
                for to in neighbours.into_iter().flatten() {
                    if !reached.contains(&to) {
                        reached.push(to);
                    }
                }
                next += 1;
            }
            let missed: Vec<_> = controls
                .focusable()
                .filter(|control| !reached.contains(control))
                .map(|control| &control.label)
                .collect();
            assert!(missed.is_empty(), "{:?}: {missed:?}", game.place());
        });
    }
}
