//! Lessons, rules, puzzles and the review, played on the real board.

use super::*;
use crate::app::model::action::StudyAction;
use crate::app::model::progress::Progress;
use crate::app::model::seat::Right;
use crate::engine::puzzle::Puzzle;
use crate::lessons::Lesson;
use crate::rules::GameKind;
use crate::rules::Move;

/// Makes the learner's moves of a line, leaving the others to the script.
fn follow(game: &mut Harness, line: &[Move]) {
    let start = game.table().cursor();
    while let Some(hole) = line.get(game.table().cursor() - start) {
        let before = game.table().cursor();
        game.play(hole.hole().number());
        assert!(game.table().cursor() > before, "{:?}", game.labels());
    }
}

#[test]
fn every_lesson_can_be_played_through_to_a_game() {
    for kind in GameKind::ALL {
        let mut game = title().without_delays();
        game.act(Action::Study(StudyAction::Lesson(kind)));
        game.settle();
        let stages = &Lesson::of(kind).stages;
        for (index, stage) in stages.iter().enumerate() {
            follow(&mut game, &stage.line);
            game.assert_shows_position();
            game.choose(if index + 1 < stages.len() { "Next" } else { "Play a game" });
        }
        assert_eq!((game.place().0, game.get::<Settings>().setup.game), (Screen::NewGame, kind));
        assert!(game.reopened().get::<Progress>().lessons.contains(&kind));
    }
}

#[test]
fn a_wrong_move_in_a_lesson_is_explained_and_taken_back() {
    let mut game = title();
    game.choose("New here?");
    let start = *game.table().game().position();
    for _ in 0..2 {
        game.play(1);
        assert!(game.shows("look along your own row"));
        assert_eq!(game.table().game().position(), &start);
    }
    game.play(2);
    assert!(game.shows("That is a whole move"));
    game.key("Enter", "Enter");
    assert!(game.shows("2 of "), "the focus has moved to Next");
}

#[test]
fn the_rules_play_themselves_and_hand_the_match_back() {
    let mut game = match_from(r#"[Game "mefuvha"] 1 2"#);
    game.choose("Menu");
    game.choose("How to play");
    game.choose("Next");
    assert_eq!(game.table().cursor(), game.table().length());
    game.choose("Back");
    assert_eq!((game.place().0, game.table().cursor()), (Screen::Match, 2));
    game.assert_shows_position();
}

#[test]
fn the_computer_defends_the_hardest_puzzles_and_progress_is_kept() {
    let mut game = title().without_delays();
    for kind in GameKind::ALL {
        let puzzles = Puzzle::all(kind);
        game.act(Action::Study(StudyAction::Puzzle(kind, puzzles.len() - 1)));
        game.settle();
        follow(&mut game, &puzzles.last().unwrap().line);
        assert!(game.shows("Solved."));
    }
    assert_eq!(game.reopened().get::<Progress>().puzzles.len(), GameKind::ALL.len());
}

#[test]
fn the_review_finds_a_slip_shows_better_and_lets_you_try_again() {
    let mut game =
        match_from(r#"[Game "kalah"] [Position "1,0,3,0,0,0/0,0,0,0,7,1/18,18/1"] 3 {oh dear}"#);
    game.choose("Moves");
    assert!(
        game.shows("Inaccuracy") && game.shows("Hole 1 wins by 10") && game.shows("oh dear"),
        "{:?}",
        game.labels()
    );
    game.choose("Better move");
    assert_eq!(
        game.get::<crate::app::board::Suggestion>().get(game.table()),
        Hole::new(1).map(Move::from)
    );
    game.choose("Try it again");
    game.play(3);
    assert!(game.shows("There is a better move"));
    game.play(1);
    assert!(game.shows("That is the best move"));
    game.choose("Done");
    game.choose("Back");
    assert_eq!((game.place().0, game.table().length()), (Screen::Match, 1));
}

#[test]
fn play_goes_on_from_any_move_of_a_replay() {
    let mut game = match_from(r#"[Game "oware"] 1 2 3 4"#);
    for label in ["Moves", "1. Player One", "Next move", "Play from here"] {
        game.choose(label);
    }
    assert_eq!((game.place().0, game.table().length()), (Screen::Match, 2));
    assert!(game.table().allows(Right::Move));
}

#[test]
fn the_word_on_a_wrong_later_move_outlasts_its_taking_back() {
    let mut game = title().without_delays();
    let puzzles = Puzzle::all(GameKind::Oware);
    let line = &puzzles.last().unwrap().line;
    game.act(Action::Study(StudyAction::Puzzle(GameKind::Oware, puzzles.len() - 1)));
    game.settle();
    game.play(line[0].hole().number());
    let wrong = game.table().game().legal_moves().into_iter().find(|&hole| hole != line[2].hole());
    game.play(wrong.unwrap().number());
    assert!(game.shows("Try another move") && game.table().cursor() == 2);
}

#[test]
fn a_wrong_move_in_a_puzzle_is_answered_before_both_are_taken_back() {
    let mut game = title();
    let puzzles = Puzzle::all(GameKind::Oware);
    game.act(Action::Study(StudyAction::Puzzle(GameKind::Oware, puzzles.len() - 1)));
    game.settle();
    let right = puzzles.last().unwrap().line[0];
    let wrong = game.table().game().legal_moves().into_iter().find(|&hole| hole != right.hole());
    game.click(Place::Hole(game.table().turn(), wrong.unwrap()));
    game.until(|game| game.shows("Try another move"));
    assert_eq!(game.table().cursor(), 2);
    game.settle();
    assert!(game.table().cursor() == 0 && game.table().allows(Right::Move));
    game.assert_shows_position();
}
