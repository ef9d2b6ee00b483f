//! Autosave, My games, and games that come and go as records and links.

use super::*;
use crate::app::model::progress::Progress;
use crate::art::Wood;
use crate::rules::GameKind;
use crate::storage::Storage;

#[test]
fn continue_brings_back_a_game_killed_in_mid_move_with_its_history() {
    let mut game = match_from(r#"[Game "oware"] 1 2"#);
    game.click(hole(Player::One, 3));
    assert!(game.get::<Shown>().moving);

    let mut next = game.reopened();
    next.choose("Continue");
    assert_eq!(next.table().game(), game.table().game());
    next.assert_shows_position();
    next.choose("Undo");
    assert_eq!(next.table().cursor(), 2);
}

#[test]
fn a_new_game_keeps_the_unfinished_one_and_results_are_counted() {
    let mut game =
        match_from(r#"[Game "kalah"] [One "Inês"] [Two "Computer (Club)"]"#).without_delays();
    game.play(1);
    for label in ["Menu", "New game", "Start", "Menu", "Resign", "Resign", "Home", "My games"] {
        game.choose(label);
    }
    assert!(game.shows("Inês – Computer (Club), Kalah · Unfinished"));
    assert!(game.shows("You – Computer (Casual), Kalah · Lost"));
    game.choose("Results");
    assert!(
        game.shows("Casual: 0 won, 0 drawn, 1 lost") && game.shows("Club: 0 won, 0 drawn, 0 lost")
    );
    for label in ["Games", "Delete the game Inês", "Delete"] {
        game.choose(label);
    }
    assert!(!game.shows("Inês") && game.shows("Lost"));
}

#[test]
fn settings_and_the_flip_are_remembered() {
    let mut game = match_from(r#"[Game "kalah"]"#);
    for label in ["Flip board", "Menu", "Settings", "Hole numbers", "Speed, Normal: next"] {
        game.choose(label);
    }
    let next = game.reopened();
    let settings = next.get::<Settings>();
    assert!(
        settings.hole_numbers
            && settings.speed == Speed::Fast
            && settings.flipped.contains(&GameKind::Kalah)
    );
}

#[test]
fn settings_and_progress_of_format_1_open_whole() {
    fn check<T: crate::storage::Document>(sample: &str) -> T {
        let stored: serde_json::Value = serde_json::from_str(sample).unwrap();
        let document: T = serde_json::from_value(stored.clone()).unwrap();
        let written = serde_json::to_value(&document).unwrap();
        for (key, value) in stored.as_object().unwrap().iter().filter(|(key, _)| *key != "format") {
            assert_eq!(&written[key], value, "{key}");
        }
        document
    }
    let settings: Settings = check(include_str!("../../../tests/samples/v1/settings.json"));
    assert_eq!(
        (settings.wood, settings.setup.rules(GameKind::Mefuvha).row_length()),
        (Some(Wood::Maple), 8)
    );
    let progress: Progress = check(include_str!("../../../tests/samples/v1/progress.json"));
    let puzzles = crate::engine::puzzle::Puzzle::all(GameKind::Kalah);
    assert!(
        puzzles.iter().any(|puzzle| progress.puzzles.contains(&format!("kalah:{}", puzzle.id)))
    );
}

fn copied(game: &mut Harness) -> String {
    game.act(Action::Open(Dialog::Share));
    game.choose("Copy");
    let mut copies = game.requests.iter().filter_map(|request| match request {
        Request::Copy { text } => Some(text.clone()),
        _ => None,
    });
    copies.next_back().unwrap()
}

#[test]
fn a_link_animates_the_last_move_and_can_be_answered() {
    let mut game = match_from(r#"[Game "kalah"] [One "<b>\"A\"</b>"] 3 6"#);
    assert!(copied(&mut game).starts_with("[Format"), "with no site, the record is shared");
    game.app.world_mut().resource_mut::<Platform>().site = Some("https://example.org/play/".into());
    let link = copied(&mut game);
    assert!(link.starts_with("https://example.org/play/#"));

    let mut friend = title();
    friend.paste(&link);
    assert!(friend.get::<Shown>().moving);
    friend.settle();
    assert!(friend.shows("<b>\"A\"</b>, Waiting"));
    friend.play(2);
    assert_eq!(friend.table().length(), 3);
}

#[test]
fn a_game_by_message_is_one_entry_in_my_games() {
    let mut game = match_from(r#"[Game "oware"] 1"#);
    game.play(2);
    for record in [r#"[Game "oware"] 1 2 3"#, r#"[Game "oware"] 1"#, r#"[Game "oware"] 1 2 4"#] {
        game.paste(record);
    }
    let lengths: Vec<_> =
        game.get::<Saves>().reopened().games().iter().map(|game| game.moves).collect();
    assert_eq!(lengths, [3, 3]);
}

#[test]
fn a_bad_record_names_its_fault_and_leaves_the_game_alone() {
    let mut game = match_from(r#"[Game "oware"] 1 2"#);
    let before = game.table().revision();
    game.paste("[Game \"kalah\"]\n3\n3");
    game.settle();
    assert!(game.shows("Line 3: Move 2, hole 3, is illegal. This hole is empty."));
    game.choose("OK");
    game.signal(Signal::File { bytes: br#"[Game "chess"]"#.to_vec() });
    game.settle();
    assert!(game.shows("no game called “chess”") && !game.shows("Line 3"));
    assert_eq!(game.table().revision(), before);
}

#[test]
fn someone_elses_win_is_not_among_your_results() {
    let game = match_from(r#"[Game "kalah"] [Two "Computer (Master)"] [Result "1"] 3"#);
    assert!(game.get::<Saves>().reopened().games().is_empty());
}

#[test]
fn a_game_taken_back_from_its_end_can_be_continued() {
    let mut game = kalah_at("0,0,0,0,0,1/1,2,3,0,0,0/21,20/1");
    game.play(6);
    game.choose("Close");
    game.choose("Undo");
    assert!(game.reopened().shows("Continue"));
}

#[test]
fn two_windows_keep_each_others_settings() {
    let mut first = title();
    let mut second = first.reopened();
    first.adjust(|settings| settings.volume = 2);
    second.adjust(|settings| settings.hole_numbers = true);
    let next = first.reopened();
    assert_eq!((next.get::<Settings>().volume, next.get::<Settings>().hole_numbers), (2, true));
}

#[test]
fn blocked_storage_warns_once_offers_an_export_and_play_goes_on() {
    let mut game = Harness::on(Storage::blocked(), Platform::default(), DESKTOP, 10);
    game.paste(r#"[Game "oware"] 1"#);
    game.settle();
    assert!(game.shows("Nothing can be saved"));
    game.choose("Export");
    let holds_the_game = |request: &Request| matches!(request, Request::SaveFile { bytes, .. } if String::from_utf8_lossy(bytes).contains("oware"));
    assert!(game.requests.iter().any(holds_the_game));
    game.choose("OK");
    game.play(2);
    assert_eq!((game.place(), game.table().cursor()), ((Screen::Match, None), 2));
}
