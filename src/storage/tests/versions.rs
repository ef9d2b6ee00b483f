//! Games in a folder that is shared with release 1 and with later versions.

use super::*;

fn from_later_versions() -> [String; 4] {
    [
        AUTOSAVE.replace("\"format\":1", "\"format\":2"),
        AUTOSAVE.replace("kalah", "later-game"),
        AUTOSAVE.replace("\"person\"", "{\"remote\":\"x\"}"),
        AUTOSAVE.replace("\"strong\"", "\"legend\""),
    ]
}

fn stored(game: &SavedGame) -> String {
    entry::GameFile::new(entry::Entry::new(game, 5000)).into_stored().1.to_string()
}

#[test]
fn games_from_a_later_version_are_listed_and_left_whole() {
    let (_folder, mut storage) = in_folder();
    let (files, key) = (from_later_versions(), |number| format!("games/{number}.json"));
    files.iter().enumerate().for_each(|(number, text)| put(&storage, &key(number), text));
    start(&mut storage, "3");
    assert_holds(&mut storage, &["3"]);
    let newer = [3, 2, 1, 0].map(|id| NewerGame { id: GameId(id), saved_at: 1_798_189_200 });
    assert_eq!(storage.newer_games(), newer);
    assert_eq!(storage.take_warnings(), []);
    assert!(storage.open_game(GameId(1)).is_none());
    for (number, text) in files.iter().enumerate() {
        assert_eq!(text_at(&storage, &key(number)).as_ref(), Some(text));
    }
    storage.delete_game(GameId(3));
    assert_eq!(storage.reopened().newer_games(), &newer[1..]);
}

#[test]
fn a_record_from_a_later_version_is_listed_as_newer_once_it_is_opened() {
    for (known, later) in [(r#"t \"1"#, r#"t \"2"#), (r#"\"kalah"#, r#"\"x"#), ("always", "x")] {
        let (mut storage, text) = (Storage::in_memory(), AUTOSAVE.replace(known, later));
        put(&storage, "games/1.json", &text);
        let id = storage.games()[0].id;
        assert!(storage.open_game(id).is_none());
        assert_eq!((storage.games().len(), storage.newer_games().len()), (0, 1));
        assert_eq!(storage.take_warnings(), [Warning::Newer { name: "games/1.json".into() }]);
        assert_eq!(text_at(&storage, "games/1.json"), Some(text));
    }
}

#[test]
fn a_game_that_a_later_version_has_taken_over_is_not_overwritten() {
    let mut storage = Storage::in_memory();
    let mut slot = start(&mut storage, "3");
    let (key, [text, ..]) = (slot.id().unwrap().key("games/"), from_later_versions());
    put(&storage, &key, &text);
    storage.save_game(&mut slot, &kalah("3 6"));
    assert_holds(&mut storage, &["3 6"]);
    assert_eq!(text_at(&storage, &key), Some(text));
}

#[test]
fn unknown_fields_of_a_game_survive_at_any_depth() {
    let mut storage = Storage::in_memory();
    let mut json: Value = serde_json::from_str(AUTOSAVE).unwrap();
    json["clock"] = json!([60, 45]);
    json["details"] = json!({"rated": true, "series": {"draws": 1, "goal": 5}});
    put(&storage, "games/1.json", &json.to_string());
    let (mut slot, _) = storage.open_game(GameId(1)).unwrap();
    storage.save_game(&mut slot, &kalah("3 6"));
    storage.save_game(&mut slot, &kalah("3 6 2"));
    assert_holds(&mut storage.reopened(), &["3 6 2"]);
    let json = json_at(&storage, "games-2/1.json");
    assert_eq!((&json["clock"], &json["details"]["series"]["goal"]), (&json!([60, 45]), &json!(5)));
}

#[test]
fn release_1_sees_just_the_games_that_it_can_hold_whole() {
    let (_folder, mut storage) = in_folder();
    let mut slot = start(&mut storage, "3");
    let id = slot.id().unwrap();
    let fields = |json: Value| json.as_object().unwrap().keys().cloned().collect::<Vec<_>>();
    let release_1 = fields(serde_json::from_str(AUTOSAVE).unwrap());
    let rival = against_a_rival("3");
    let only_details = SavedGame { details: rival.details, ..kalah("3") };
    let only_seats = SavedGame { details: Details::default(), ..rival.clone() };
    for game in [rival, only_details, only_seats] {
        assert_eq!(fields(json_at(&storage, &id.key("games/"))), release_1);
        storage.save_game(&mut slot, &game);
        assert_eq!((keys(&storage, "games/").len(), slot.id()), (0, Some(id)));
        assert_eq!(storage.reopened().games()[0].details, game.details);
        assert_eq!(storage.reopened().open_game(id).unwrap().1, game);
        storage.save_game(&mut slot, &kalah("3"));
        assert_eq!(keys(&storage, "games-2/").len(), 0);
    }
}

#[test]
fn an_id_in_both_folders_loses_no_move_and_repeats_no_game() {
    let mut storage = Storage::in_memory();
    let rated = SavedGame { details: against_a_rival("").details, ..kalah("3 6") };
    put(&storage, "games-2/1.json", &stored(&rated));
    // What a kill leaves while the game changes folders.
    put(&storage, "games/1.json", &stored(&kalah("3")));
    assert_eq!(storage.games().len(), 1);
    // Release 1 plays on in a window that was open.
    for moves in ["3 6 2", "3 6 2 1"] {
        put(&storage, "games/1.json", &stored(&kalah(moves)));
        assert_eq!(storage.games().len(), 2);
    }
    assert_eq!(storage.open_game(GameId(1)).unwrap().1, rated);
    storage.delete_game(GameId(1));
    assert_holds(&mut storage, &["3 6 2 1"]);
    assert_eq!((set_aside(&storage), storage.take_warnings()), (vec![], vec![]));
}

#[test]
fn readable_games_come_back_from_being_set_aside() {
    let (_folder, mut storage) = in_folder();
    let [newer, ..] = from_later_versions();
    put(&storage, "games/1.json", &stored(&kalah("1")));
    put(&storage, "set-aside/1-games-1.json", &stored(&kalah("2")));
    put(&storage, "set-aside/2-games-1.json", &stored(&kalah("2")));
    put(&storage, "set-aside/1-games-2.json", &stored(&kalah("1")));
    put(&storage, "set-aside/1-games-3.json", &newer);
    put(&storage, "set-aside/1-games-4.json", "damaged");
    assert_holds(&mut storage, &["1", "1", "2"]);
    assert_eq!((storage.newer_games().len(), set_aside(&storage)), (1, vec!["damaged".into()]));
    assert_eq!(keys(&storage, "games-2/"), ["games-2/3.json"]);

    put(&storage, "set-aside/1-games-4.json", &stored(&kalah("4")));
    assert_holds(&mut storage, &["1", "1", "2", "4"]);
    assert_holds(&mut storage.reopened(), &["1", "1", "2", "4"]);
}
