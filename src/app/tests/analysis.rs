//! Free analysis on the study board, and the pictures that can be saved of it.

use super::*;
use crate::app::screens::exercises::ExerciseAction;
use crate::app::screens::share::ShareAction;
use crate::app::screens::study::StudyAction;
use crate::engine::puzzle::Puzzle;
use crate::rules::GameKind;

pub(super) fn analysis_of(record: &str) -> Harness {
    let mut game = match_from(record).without_delays();
    game.act(StudyAction::Open);
    game.settle();
    game
}

pub(super) fn moves(game: &mut Harness) -> String {
    game.act(ShareAction::SaveRecord);
    let text = String::from_utf8(game.saved_file().1).unwrap();
    text.rsplit_once("\"]").unwrap().1.split_whitespace().collect::<Vec<_>>().join(" ")
}

#[test]
fn both_sides_are_moved_and_variations_are_added_promoted_and_deleted() {
    let mut game = title().without_delays();
    game.choose_all(["My games", "Analysis"]);
    assert_eq!(game.saved_games(), [], "looking saves nothing");
    [1, 2, 3].into_iter().for_each(|hole| game.play(hole));
    game.choose_all(["Previous move", "Previous move"]);
    [4, 5].into_iter().for_each(|hole| game.play(hole));
    game.choose("Comment");
    game.signal(Signal::Typed { text: "a {sample} remark".to_owned() });
    game.choose("OK");
    game.assert_shows_position();
    assert_eq!(moves(&mut game), "1 2 (4 5 {a [sample] remark}) 3");

    game.choose("Promote");
    assert_eq!(moves(&mut game), "1 4 (2 3) 5 {a [sample] remark}");
    game.choose_all(["2. Player Two: hole 2", "Delete"]);
    assert_eq!(game.place().1, Some(Dialog::Prune));
    game.choose("Delete");
    game.assert_shows_position();

    let mut later = game.reopened();
    assert!(!later.shows("Continue"));
    later.choose_all(["My games", "Player One – Player Two, Kalah · Analysis"]);
    assert_eq!((later.place().0, later.saved_games().len()), (Screen::Study, 1));
    assert_eq!(moves(&mut later), "1 4 5 {a [sample] remark}");
}

#[test]
fn each_playable_hole_gets_its_value_and_the_best_move_can_be_played() {
    let mut game = analysis_of(r#"[Game "kalah"] [Position "0,0,0,1,2,1/1,0,0,0,1,1/20,21/2"] 5"#);
    let holes = game.get::<Controls>().iter().filter(|control| control.id.starts_with("hole"));
    let valued = holes.filter(|hole| hole.label.contains("perfect play"));
    assert_eq!(valued.count(), game.table().game().legal().len());
    assert!(game.shows("proved"));
    game.choose("Player One · Best now");
    assert_eq!(game.table().cursor(), 2);
}

#[test]
fn a_puzzle_can_be_analysed_only_once_it_is_solved() {
    let mut game = title().without_delays();
    game.act(ExerciseAction::Puzzle(GameKind::Kalah, 0));
    game.settle();
    assert!(!game.shows("Analyse"));
    let start = *game.table().game().position();
    game.play(Puzzle::all(GameKind::Kalah)[0].line[0].hole().number());
    game.choose("Analyse");
    assert_eq!((game.place().0, *game.table().game().position()), (Screen::Study, start));
}

#[test]
fn the_board_is_saved_as_a_picture_and_the_game_as_a_gif() {
    let mut game = analysis_of(r#"[Game "kalah"] [Seeds "3"] 1"#);
    game.choose_all(["Tools", "Share", "Picture or", "Save a picture"]);
    let (name, bytes) = game.saved_file();
    assert!(name.ends_with(".png") && bytes.starts_with(b"\x89PNG"));
    game.choose("Save as GIF");
    let (name, bytes) = game.saved_file();
    assert!(name.ends_with(".gif") && bytes.starts_with(b"GIF89a"));
    assert_eq!(game.place().1, Some(Dialog::Formats));
}
