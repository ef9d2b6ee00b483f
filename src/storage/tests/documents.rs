//! Documents between two windows and between versions.

use super::*;

#[test]
fn a_file_that_cannot_be_set_aside_is_not_overwritten() {
    let (folder, mut storage) = in_folder();
    put(&storage, KEY, "precious");
    put(&storage, "set-aside", "a file where the folder should be");
    set_volume(&mut storage, 7);
    assert_eq!(std::fs::read(folder.path().join("new home").join(KEY)).unwrap(), b"precious");
    assert_eq!(storage.load::<Volume>().level, 7);
}

fn later_settings() -> Value {
    json!({
        "format": 1, "volume": 4, "level": "legend", "music": {"on": true},
        "flipped": ["later-game", "oware"],
        "setup": {
            "game": "later-game", "clock": 300,
            "options": {"later-game": {"a/b": "c"}, "kalah": {"seeds": "6", "pie": true}},
            "seats": [{"computer": "club"}, {"remote": "x"}], "names": ["Inês", null],
        },
    })
}

#[test]
fn damaged_documents_are_set_aside_even_by_a_save() {
    let (_folder, mut storage) = in_folder();
    let files = ["{\"format\":1,\"le", "[1]", "{\"level\":3}"];
    for text in &files[..2] {
        put(&storage, KEY, text);
        assert_eq!(storage.load::<Volume>(), Volume::default());
    }
    put(&storage, KEY, files[2]);
    set_volume(&mut storage, 7);
    assert_eq!(storage.take_warnings(), [Warning::Damaged { first: KEY.into(), count: 1 }]);
    assert_eq!(storage.reopened().load::<Volume>().level, 7);
    assert_eq!(set_aside(&storage), files);
}

#[test]
fn a_document_of_a_newer_format_is_never_overwritten() {
    let (mut storage, text) = (Storage::in_memory(), "{\"format\":2, \"level\":3}");
    put(&storage, KEY, text);
    assert_eq!(storage.load::<Volume>(), Volume::default());
    set_volume(&mut storage, 7);
    start(&mut storage, "3");
    assert_eq!((storage.load::<Volume>().level, storage.has_unsaved()), (7, false));
    assert_eq!(text_at(&storage, KEY).unwrap(), text);
    assert_eq!(storage.take_warnings(), [Warning::Newer { name: KEY.into() }]);
}

#[test]
fn unknown_values_leave_the_rest_of_a_document_intact() {
    let mut storage = Storage::in_memory();
    put(&storage, "settings.json", &later_settings().to_string());
    let setup = Setup {
        game: GameKind::Kalah,
        options: [(GameKind::Kalah, [("seeds".into(), "6".into())].into())].into(),
        seats: ByPlayer([Level::Club, Level::Strong].map(SavedSeat::Computer)),
        names: ByPlayer([Some("Inês".into()), None]),
    };
    let flipped = [GameKind::Oware].into();
    assert_eq!(
        storage.load::<Settings>(),
        Settings { volume: 4, flipped, setup, ..Settings::default() }
    );
    assert_eq!(storage.take_warnings(), []);
}

#[test]
fn an_unknown_value_stays_until_that_very_setting_changes() {
    let (mut storage, mut expected) = (Storage::in_memory(), later_settings());
    put(&storage, "settings.json", &expected.to_string());
    change(&mut storage, |settings: &mut Settings| {
        settings.volume = 5;
        settings.flipped = [GameKind::Kalah].into();
        settings.setup.seats[Player::One] = SavedSeat::Rival("hare".parse().unwrap());
        settings.setup.options.insert(GameKind::Kalah, [("seeds".into(), "3".into())].into());
    });
    expected["volume"] = json!(5);
    expected["flipped"] = json!(["later-game", "kalah"]);
    expected["setup"]["seats"][0] = json!({"rival": "hare"});
    expected["setup"]["options"]["kalah"]["seeds"] = json!("3");
    assert_eq!(json_at(&storage, "settings.json"), expected);

    change(&mut storage, |settings: &mut Settings| {
        settings.level = Some(Level::Club);
        settings.setup.seats[Player::Two] = SavedSeat::Computer(Level::Master);
    });
    expected["level"] = json!("club");
    expected["setup"]["seats"][1] = json!({"computer": "master"});
    assert_eq!(json_at(&storage, "settings.json"), expected);
}

#[test]
fn two_windows_merge_sets_by_element_and_pairs_by_place() {
    let (_folder, mut storage) = in_folder();
    change(&mut storage, |settings: &mut Settings| {
        settings.flipped = [GameKind::Kalah, GameKind::Mefuvha].into();
        settings.recent = vec![1, 2];
    });
    let before: Settings = storage.load();
    let (mut one, mut two) = (before.clone(), before.clone());
    one.flipped.remove(&GameKind::Kalah);
    one.setup.names[Player::One] = Some("Ama".into());
    one.setup.seats[Player::Two] = SavedSeat::Person;
    one.setup.options.insert(GameKind::Kalah, [("seeds".into(), "3".into())].into());
    two.flipped.insert(GameKind::Oware);
    two.setup.names[Player::Two] = Some("Ama".into());
    two.setup.options.insert(GameKind::Kalah, [("holes".into(), "4".into())].into());
    two.recent = vec![2, 1, 1];
    storage.update(&before, &one);
    storage.reopened().update(&before, &two);

    let merged: Settings = storage.load();
    assert_eq!(merged.flipped, [GameKind::Mefuvha, GameKind::Oware].into());
    assert_eq!(merged.setup.names.0, [Some("Ama".into()), Some("Ama".into())]);
    assert_eq!(merged.setup.seats.0, [SavedSeat::Person, SavedSeat::Person]);
    assert_eq!((merged.setup.options[&GameKind::Kalah].len(), merged.recent), (2, vec![2, 1, 1]));
}

#[test]
fn a_change_that_waited_for_room_spares_another_windows() {
    let (disk, mut storage) = on_disk();
    disk.full.store(true, Relaxed);
    change(&mut storage, |settings: &mut Settings| settings.volume = 1);
    disk.full.store(false, Relaxed);
    change(&mut storage.reopened(), |settings: &mut Settings| settings.level = Some(Level::Club));
    storage.retry();
    let settings: Settings = storage.reopened().load();
    assert_eq!((settings.volume, settings.level), (1, Some(Level::Club)));
}

#[test]
fn documents_that_release_1_set_aside_merge_with_those_it_wrote_next() {
    let (_folder, mut storage) = in_folder();
    put(&storage, "set-aside/1-settings.json", &later_settings().to_string());
    let mut fresh = json!(Settings { volume: 9, ..Settings::default() });
    (fresh["format"], fresh["flipped"]) = (json!(1), json!(["kalah"]));
    put(&storage, "settings.json", &fresh.to_string());
    put(&storage, "set-aside/1-progress.json", r#"{"format":1,"lessons":["later-game","oware"]}"#);
    put(&storage, "set-aside/2-progress.json", r#"{"format":1,"puzzles":["a"]}"#);
    put(&storage, "set-aside/3-progress.json", r#"{"format":2}"#);
    put(&storage, "progress.json", r#"{"format":1,"lessons":["kalah"],"puzzles":["b"]}"#);

    assert_eq!(storage.load::<Settings>().volume, 9);
    let mut expected = later_settings();
    (expected["volume"], expected["recent"]) = (json!(9), json!([]));
    expected["flipped"] = json!(["later-game", "oware", "kalah"]);
    assert_eq!(json_at(&storage, "settings.json"), expected);
    assert_eq!(storage.load::<Progress>().puzzles, ["a".into(), "b".into()].into());
    let lessons = json!(["later-game", "oware", "kalah"]);
    assert_eq!(json_at(&storage, "progress.json")["lessons"], lessons);
    assert_eq!(set_aside(&storage), [r#"{"format":2}"#]);
}

#[test]
fn a_set_aside_document_is_kept_until_its_merge_is_written() {
    let (disk, mut storage) = on_disk();
    put(&storage, "set-aside/1-volume.json", r#"{"format":1,"level":3}"#);
    disk.full.store(true, Relaxed);
    assert_eq!((storage.load::<Volume>().level, set_aside(&storage).len()), (3, 1));
    disk.full.store(false, Relaxed);
    storage.retry();
    assert_eq!((set_aside(&storage).len(), storage.reopened().load::<Volume>().level), (0, 3));
}
