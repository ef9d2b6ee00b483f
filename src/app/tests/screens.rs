//! A tour of every screen and dialog, checking that nothing is clipped or covered, and that each can be got round.

use bevy::text::{FontAtlasSet, FontCx};
use strum::IntoEnumIterator;

use super::layout_faults::{hidden_height, layout_faults};
use super::*;
use crate::app::action::Action;
use crate::app::board::BoardAction;
use crate::app::model::language::Language;
use crate::app::model::route::Nav;
use crate::app::screens::editor::EditorAction;
use crate::app::screens::exercises::ExerciseAction;
use crate::app::screens::game_choice::PickerAction;
use crate::app::screens::house_rules::RulesAction;
use crate::app::screens::new_game::SetupAction;
use crate::app::screens::play::MatchAction;
use crate::app::screens::rivals::RivalAction;
use crate::app::screens::study::{ExplorerAction, PlayOnAction, StudyAction};
use crate::app::ui::style::TARGET;
use crate::app::ui::{Focus, area_of};
use crate::lessons::Lesson;
use crate::opponent::Rival;
use crate::record::PuzzleLink;
use crate::rules::{GameKind, Move, Region, Setting};

/// Lessons and boards are visited for these games.
fn tour(game: &mut Harness, kinds: &[GameKind], mut check: impl FnMut(&mut Harness)) {
    let mut visit = |game: &mut Harness, action: Action| {
        game.act(action);
        game.settle();
        check(game);
    };
    visit(game, Nav::Home.into());
    for screen in [
        Screen::Learn,
        Screen::Puzzles,
        Screen::Library,
        Screen::Progress,
        Screen::Friend,
        Screen::FriendGame,
        Screen::Clubs,
        Screen::Rivals,
    ] {
        visit(game, Nav::Go(screen).into());
    }
    Rival::ALL
        .into_iter()
        .step_by(2)
        .for_each(|rival| visit(game, RivalAction::Meet(rival).into()));
    visit(game, Nav::Go(Screen::NewGame).into());
    for &kind in kinds {
        visit(game, SetupAction::Game(kind).into());
    }
    visit(game, Nav::Open(Dialog::Options).into());
    visit(game, SetupAction::HeadStart(Some(Player::Two)).into());
    visit(game, SetupAction::HeadStart(None).into());
    visit(game, Nav::Open(Dialog::Games).into());
    visit(game, PickerAction::Region(Some(Region::SouthAsia)).into());
    for kind in [GameKind::Ntxuva, GameKind::Pallanguzhi] {
        visit(game, SetupAction::Game(kind).into());
        visit(game, Nav::Go(Screen::Learn).into());
        visit(game, Nav::Go(Screen::Rivals).into());
        visit(game, Nav::Go(Screen::HouseRules).into());
        visit(game, RulesAction::AskRareOnes.into());
        visit(game, RulesAction::Ask(Setting::Seeds).into());
        visit(game, RulesAction::Read.into());
    }
    visit(game, Nav::Back.into());
    visit(game, RulesAction::Ask(Setting::Count).into());
    visit(game, SetupAction::Option(Setting::Count, "2,3").into());
    visit(game, RulesAction::Read.into());
    visit(game, SetupAction::Game(kinds[kinds.len() - 1]).into());
    visit(game, Nav::Go(Screen::Learn).into());
    visit(game, Nav::Go(Screen::Rivals).into());
    visit(game, Nav::Go(Screen::NewGame).into());
    visit(game, SetupAction::Name(Player::One).into());
    for &kind in kinds {
        for (number, lesson) in Lesson::all(kind).iter().enumerate().take(2) {
            visit(game, ExerciseAction::Lesson(kind, number).into());
            for stage in &lesson.stages {
                let is_wrong = |other: &Move| {
                    !stage.line.starts_with(&[*other]) && !stage.also.contains(other)
                };
                if let Some(wrong) = game.table().game().legal().into_iter().find(is_wrong) {
                    visit(
                        game,
                        BoardAction::Press(Place::Hole(game.table().turn(), wrong.hole())).into(),
                    );
                    if !game.get::<Fork>().branches(game.table()).is_empty() {
                        visit(game, BoardAction::Decide(Some(0)).into());
                    }
                }
                visit(game, ExerciseAction::Turn(1).into());
            }
        }
        visit(game, SetupAction::Game(kind).into());
        visit(game, SetupAction::Start.into());
        visit(game, MatchAction::Hint.into());
    }
    visit(game, RivalAction::Challenge(GameKind::Mefuvha, Rival::ALL[8]).into());
    visit(game, BoardAction::Press(hole(Player::One, 1)).into());
    for dialog in [
        Dialog::Pause,
        Dialog::Settings,
        Dialog::Language,
        Dialog::Shortcuts,
        Dialog::Share,
        Dialog::Formats,
        Dialog::End,
        Dialog::Quit,
        Dialog::Draw,
        Dialog::Unrate,
        Dialog::Resign,
    ] {
        visit(game, Nav::Open(dialog).into());
    }
    visit(game, MatchAction::Resign(Player::One).into());
    visit(game, StudyAction::Open.into());
    visit(game, StudyAction::Worst.into());
    visit(game, StudyAction::First.into());
    visit(game, BoardAction::Press(hole(Player::One, 2)).into());
    visit(game, StudyAction::Comment.into());
    game.signal(Signal::Typed { text: "A sample remark\nof two lines".into() });
    visit(game, Nav::Confirm.into());
    visit(game, StudyAction::Previous.into());
    visit(game, ExplorerAction::Toggle.into());
    for dialog in [Dialog::Moves, Dialog::Tools, Dialog::Sources, Dialog::Puzzle, Dialog::Prune] {
        visit(game, Nav::Open(dialog).into());
    }
    visit(game, PlayOnAction::Open.into());
    visit(game, ExplorerAction::Toggle.into());
    visit(game, EditorAction::Open.into());
    visit(game, Nav::Open(Dialog::Board).into());
    visit(game, EditorAction::Clear.into());
    visit(game, ExerciseAction::Puzzle(GameKind::Oware, 15).into());
    visit(game, ExerciseAction::Run(GameKind::Mefuvha).into());
    let rules = Rules::new(GameKind::Oware);
    game.paste(&PuzzleLink::new(rules, rules.start(), Vec::new()).unwrap().export("").unwrap());
    visit(game, BoardAction::Skip.into());
    game.paste(r#"[Game "kalah"] [Position "1,0,0,0,9,1/1,0,2,2,0,0/16,16/1"] [One "Wolfeschlegelsteinhausen"] 1"#);
    game.settle();
    visit(game, StudyAction::Open.into());
    for record in CROWDED_BOARDS {
        game.paste(record);
        game.settle();
        visit(game, MatchAction::Hint.into());
    }
    visit(game, MatchAction::FaceToFace.into());
    visit(game, Nav::Open(Dialog::Pause).into());
    visit(game, Nav::Open(Dialog::Resign).into());
    visit(game, MatchAction::Resign(Player::Two).into());
    visit(game, Nav::Go(Screen::Library).into());
    visit(game, Nav::Go(Screen::Progress).into());
    visit(game, SetupAction::TwoPeople.into());
    visit(game, Nav::Open(Dialog::Options).into());
    visit(game, Nav::Home.into());
    game.paste(&CROWDED_BOARDS.join("\n\n").repeat(9));
    visit(game, BoardAction::Skip.into());
    game.paste("face");
    visit(game, BoardAction::Skip.into());
    game.paste("[nonsense");
    visit(game, BoardAction::Skip.into());
}

/// Long rows, counts of two digits beside full stores, and long names.
const CROWDED_BOARDS: [&str; 4] = [
    r#"[Game "togyzkumalak"] [Position "41,0,12,x,3,10,1,2,11/1,14,0,0,0,x,1,10,2/28,26/1"]"#,
    r#"[Game "kalah"] [Seeds "6"] [Position "10,0,11,2,3,10/12,1,0,1,2,0/10,10/2"] 2"#,
    r#"[Game "mefuvha"] [Holes "8"] 1 2 3"#,
    r#"[Game "mefuvha"] [Holes "10"] [One "Wolfeschlegelsteinhausen"] [Two "Maria da Conceição Amaral"] 1 2"#,
];

const FIRST_GAMES: &[GameKind] = GameKind::TAUGHT.split_at(3).0;

fn assert_fits(size: Vec2, language: Language, large_text: bool) {
    assert_fit(FIRST_GAMES, size, language, large_text);
}

fn assert_fit(kinds: &[GameKind], size: Vec2, language: Language, large_text: bool) {
    let mut game = Harness::new(size.x, size.y, 4).without_delays();
    game.adjust(|settings| {
        (settings.language, settings.large_text, settings.hole_numbers) =
            (Some(language), large_text, true)
    });
    let mut found = std::collections::BTreeSet::new();
    tour(&mut game, kinds, |game| found.extend(layout_faults(game)));
    assert!(found.is_empty(), "{language:?} at {size}, large text {large_text}: {found:#?}");
}

#[test]
fn nothing_is_clipped_on_a_small_phone_in_any_language() {
    Language::ALL.into_iter().for_each(|language| assert_fits(SMALL_PHONE, language, false));
}

#[test]
fn lessons_and_a_reviews_first_words_need_no_scrolling_on_the_smallest_phone() {
    let mut found = Vec::new();
    for language in Language::ALL {
        let mut game = Harness::new(320.0, 568.0, 4).without_delays();
        game.adjust(|settings| settings.language = Some(language));
        let mut visit = |game: &mut Harness, action: Action, place: String| {
            game.act(action);
            game.settle();
            let hidden = hidden_height(game);
            found.extend((hidden > 1.0).then(|| format!("{language:?}, {place}: {hidden}")));
        };
        for kind in GameKind::TAUGHT {
            for (number, lesson) in Lesson::all(kind).iter().enumerate() {
                let mut action = ExerciseAction::Lesson(kind, number);
                for stage in 0..lesson.stages.len() {
                    visit(&mut game, action.into(), format!("{kind} {number}.{stage}"));
                    action = ExerciseAction::Turn(1);
                }
            }
        }
        game.paste(r#"[Game "oware"] 3 6 1"#);
        game.settle();
        game.act(MatchAction::Resign(Player::One));
        game.settle();
        visit(&mut game, StudyAction::Open.into(), "the review".to_owned());
    }
    assert!(found.is_empty(), "{found:#?}");
}

#[test]
fn nothing_is_clipped_with_larger_text() {
    assert_fit(&GameKind::TAUGHT, SMALL_PHONE, Language::Pt, true);
    assert_fit(&GameKind::TAUGHT, Vec2::new(320.0, 568.0), Language::Fr, true);
}

#[test]
fn nothing_is_clipped_on_the_smallest_phones_on_their_sides() {
    assert_fit(&GameKind::TAUGHT, Vec2::new(568.0, 320.0), Language::Fr, true);
    assert_fits(Vec2::new(667.0, 300.0), Language::Pt, true);
}

#[test]
fn nothing_is_clipped_in_wide_windows() {
    assert_fits(PHONE_ON_ITS_SIDE, Language::Pt, false);
    assert_fits(Vec2::new(900.0, 600.0), Language::Fr, false);
    assert_fits(Vec2::new(3840.0, 2160.0), Language::En, true);
}

#[test]
fn standard_boards_are_upright_on_a_phone_with_holes_big_enough_for_a_finger() {
    for (size, kind) in [PHONE, SMALL_PHONE]
        .into_iter()
        .flat_map(|size| FIRST_GAMES.iter().map(move |kind| (size, kind)))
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
fn a_name_leaves_the_seeds_of_a_reserve_in_sight() {
    let mut game = Harness::new(640.0, 360.0, 10);
    game.paste(r#"[Game "bao"] [One "Sample A"] [Two "Sample B"]"#);
    game.settle();
    let trays = [Player::One, Player::Two].map(Place::Store);
    let trays = trays.map(|tray| game.get::<BoardLayout>().area(tray));
    let world = game.app.world_mut();
    let mut texts = world.query::<(&Text, &ComputedNode, &UiGlobalTransform)>();
    let names = texts.iter(world).filter(|(text, ..)| text.0.starts_with("Sample"));
    let names: Vec<_> = names.map(|(_, node, transform)| area_of(node, transform)).collect();
    assert_eq!(names.len(), 4, "each is on a card and on the board");
    assert!(names.iter().all(|&name| trays.iter().all(|tray| tray.intersect(name).is_empty())));
}

#[test]
fn glyphs_take_little_memory_however_often_the_window_is_resized() {
    let mut game = match_from(r#"[Game "kalah"] 3 6"#);
    for step in 0..20 {
        game.resize(Vec2::new(900.0, 540.0) * (1.0 + step as f32 / 20.0));
        game.settle();
        let bytes = game.get::<FontAtlasSet>().total_bytes(game.get());
        assert!((1..5 << 20).contains(&bytes), "{bytes} bytes after {step} steps");
    }
}

#[test]
fn an_empty_text_takes_no_memory_for_glyphs() {
    let mut game = match_from(r#"[Game "kalah"] 3 6"#);
    game.settle();
    let before = game.get::<FontAtlasSet>().len();
    let world = game.app.world_mut();
    let font = world.query::<&TextFont>().iter(world).next().unwrap().clone();
    let names: Vec<_> =
        world.resource_mut::<FontCx>().collection.family_names().map(String::from).collect();
    // Each of the game's fonts stands in for the system's.
    for name in names {
        let world = game.app.world_mut();
        let fonts = &mut world.resource_mut::<FontCx>().into_inner().collection;
        let family = fonts.family_id(&name);
        fonts.set_generic_families(fontique::GenericFamily::SansSerif, family.into_iter());
        world.spawn((Text::default(), font.clone()));
        game.frames(2);
    }
    assert_eq!(game.get::<FontAtlasSet>().len(), before);
}

#[test]
fn arrows_alone_reach_every_control() {
    let mut faults = std::collections::BTreeSet::new();
    for size in [DESKTOP, PHONE] {
        tour(&mut Harness::new(size.x, size.y, 4).without_delays(), FIRST_GAMES, |game| {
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
            let missed = controls.focusable().filter(|control| !reached.contains(control));
            faults.extend(missed.map(|it| format!("{:?} at {size}: {}", game.place(), it.label)));
        });
    }
    assert!(faults.is_empty(), "{faults:#?}");
}

#[test]
fn a_reload_anywhere_returns_to_the_same_screen_and_board() {
    let mut seen = Vec::new();
    tour(&mut title().without_delays(), &FIRST_GAMES[..1], |game| {
        let (screen, _) = game.place();
        if seen.last() != Some(&screen) {
            let again = game.reloaded();
            assert_eq!(again.place().0, screen);
            if screen != Screen::Title && game.get::<BoardLayout>().is_shown() {
                assert_eq!(again.table().game(), game.table().game(), "{screen:?}");
            }
        }
        seen.push(screen);
    });
    // These take a server, and have tests of their own.
    let missed = Screen::iter().filter(|screen| !seen.contains(screen));
    assert_eq!(missed.collect::<Vec<_>>(), [Screen::Invitation, Screen::Club, Screen::Projector]);
}
