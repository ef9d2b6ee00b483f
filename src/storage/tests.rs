//! Storage on real files, with two windows, damage and a full disk.

use std::io;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed};

use serde::Deserialize;
use tempfile::TempDir;

use super::*;
use crate::engine::Level;
use crate::record::Record;
use crate::rules::tests::holes;
use crate::rules::{ByPlayer, Game, GameKind, Rules};

const AUTOSAVE: &str = include_str!("../../tests/samples/v1/autosave.json");
const KEY: &str = "volume.json";

#[derive(Debug, Default, PartialEq, Serialize, Deserialize)]
struct Volume {
    level: u8,
}

impl Document for Volume {
    const NAME: &'static str = "volume";
    const FORMAT: u32 = 1;
}

/// A disk that counts its work, and can be full.
#[derive(Default)]
struct Disk {
    memory: memory::Memory,
    full: AtomicBool,
    reads: AtomicUsize,
    writes: AtomicUsize,
}

impl Backend for Disk {
    fn read(&self, key: &str) -> io::Result<Option<Vec<u8>>> {
        self.reads.fetch_add(1, Relaxed);
        self.memory.read(key)
    }

    fn write(&self, key: &str, bytes: &[u8]) -> io::Result<()> {
        if self.full.load(Relaxed) {
            return Err(io::ErrorKind::StorageFull.into());
        }
        self.writes.fetch_add(1, Relaxed);
        self.memory.write(key, bytes)
    }

    fn remove(&self, key: &str) -> io::Result<()> {
        self.memory.remove(key)
    }

    fn list(&self, folder: &str) -> io::Result<Vec<(String, u64)>> {
        self.memory.list(folder)
    }
}

fn on_disk() -> (Arc<Disk>, Storage) {
    let disk = Arc::new(Disk::default());
    (disk.clone(), Storage::on(disk))
}

fn in_folder() -> (TempDir, Storage) {
    let folder = TempDir::new().unwrap();
    let files = files::Files { root: Some(folder.path().join("new home")) };
    (folder, Storage::on(Arc::new(files)))
}

fn kalah(moves: &str) -> SavedGame {
    let mut record = Record::new(Game::new(Rules::new(GameKind::Kalah)));
    holes(moves).into_iter().for_each(|hole| drop(record.play(hole.into()).unwrap()));
    let seats = ByPlayer([Seat::Person, Seat::Computer(Level::Strong)]);
    SavedGame { cursor: record.game().moves().len(), record, seats }
}

fn start(storage: &mut Storage, moves: &str) -> Slot {
    let mut slot = Slot::default();
    storage.save_game(&mut slot, &kalah(moves));
    slot
}

/// Every game that a window finds, in no particular order.
#[track_caller]
fn assert_holds(storage: &mut Storage, games: &[&str]) {
    let ids: Vec<_> = storage.games().iter().map(|game| game.id).collect();
    let found: Vec<_> = ids.into_iter().map(|id| storage.open_game(id).unwrap().1).collect();
    assert_eq!(found.len(), games.len());
    games.iter().for_each(|moves| assert!(found.contains(&kalah(moves)), "{moves} is lost"));
}

fn set_aside(storage: &Storage) -> Vec<String> {
    let backend = &storage.shelf.backend;
    let mut keys = backend.list("set-aside/").unwrap();
    keys.sort();
    let text = |key: &str| String::from_utf8(backend.read(key).unwrap().unwrap()).unwrap();
    keys.iter().map(|(key, _)| text(key)).collect()
}

#[test]
fn the_version_1_autosave_opens() {
    let mut storage = Storage::in_memory();
    storage.shelf.write("games/1.json", AUTOSAVE.as_bytes());
    let summary = storage.games()[0].clone();
    let (_, game) = storage.open_game(summary.id).unwrap();
    assert_eq!(game.record.game(), kalah("3 6 2 1 4").record.game());
    assert_eq!((game.cursor, game.seats), (4, kalah("").seats));
    assert_eq!(summary, entry::Entry::new(&game, 1_798_189_200_000).summary(summary.id));
}

#[test]
fn the_next_run_finds_documents_and_games_newest_first() {
    let (_folder, mut storage) = in_folder();
    assert_eq!((storage.load(), storage.games()), (Volume::default(), &[][..]));
    storage.save(&Volume { level: 7 });
    let (mut first, second) = (start(&mut storage, "3"), start(&mut storage, "1"));
    let undone = SavedGame { cursor: 1, ..kalah("3 6") };
    storage.save_game(&mut first, &kalah("3 6"));
    storage.save_game(&mut first, &undone);
    // Saving a game unchanged does not make it newer.
    storage.save_game(&mut second.clone(), &kalah("1"));

    let mut next = storage.reopened();
    assert_eq!(next.load::<Volume>().level, 7);
    let ids: Vec<_> = next.games().iter().map(|game| Some(game.id)).collect();
    assert_eq!(ids, [first.id(), second.id()]);
    assert_eq!(next.open_game(first.id().unwrap()).unwrap().1, undone);
    storage.delete_game(first.id().unwrap());
    assert_holds(&mut next, &["1"]);
    assert_eq!([storage.take_warnings(), next.take_warnings()], [[], []]);
}

#[test]
fn damaged_and_newer_documents_are_set_aside_even_by_a_save() {
    let (_folder, mut storage) = in_folder();
    let files = ["{\"format\":1,\"le", "{\"format\":1,\"level\":-1}", "{\"format\":2,\"level\":3}"];
    for text in &files[..2] {
        storage.shelf.write(KEY, text.as_bytes());
        assert_eq!(storage.load::<Volume>(), Volume::default());
    }
    storage.shelf.write(KEY, files[2].as_bytes());
    storage.save(&Volume { level: 7 });
    assert_eq!(set_aside(&storage), files);
    let warnings = [Warning::Damaged { name: KEY.into() }, Warning::Newer { name: KEY.into() }];
    assert_eq!(storage.take_warnings(), warnings);
    assert_eq!(storage.reopened().load::<Volume>().level, 7);
}

#[test]
fn damaged_and_newer_games_are_set_aside_and_the_rest_listed() {
    let (_folder, mut storage) = in_folder();
    let files = ["", &AUTOSAVE.replace(":1,", ":2,"), &AUTOSAVE.replace("3 6 2", "3 3 2")];
    let name = |number| format!("games/{number}.json");
    for (number, text) in files.iter().enumerate() {
        storage.shelf.write(&name(number), text.as_bytes());
    }
    start(&mut storage, "3");
    assert!(storage.open_game(GameId(2)).is_none());
    assert_holds(&mut storage, &["3"]);
    assert_eq!(set_aside(&storage), files);
    let warnings = storage.take_warnings();
    assert!(warnings.len() == 3 && warnings.contains(&Warning::Newer { name: name(1) }));
}

#[test]
fn a_file_that_cannot_be_set_aside_is_not_overwritten() {
    let (folder, mut storage) = in_folder();
    storage.shelf.write(KEY, b"precious");
    storage.shelf.write("set-aside", b"a file where the folder should be");
    storage.save(&Volume { level: 7 });
    assert_eq!(std::fs::read(folder.path().join("new home").join(KEY)).unwrap(), b"precious");
    assert_eq!(storage.load::<Volume>().level, 7);
}

#[test]
fn a_full_disk_warns_once_and_loses_nothing() {
    let (disk, mut storage) = on_disk();
    let mut slot = start(&mut storage, "3");
    disk.full.store(true, Relaxed);
    storage.save_game(&mut slot, &kalah("3 6"));
    assert_eq!(storage.take_warnings(), [Warning::CannotSave]);
    storage.save_game(&mut slot, &kalah("3 6 2"));
    storage.save(&Volume { level: 7 });
    start(&mut storage, "1");
    assert_eq!((storage.load::<Volume>().level, storage.take_warnings()), (7, vec![]));
    assert_holds(&mut storage, &["3 6 2", "1"]);
    assert_holds(&mut storage.reopened(), &["3"]);
    let archive = String::from_utf8_lossy(&storage.export_all()).into_owned();
    assert!(["3 6 2", "1"].iter().all(|moves| archive.contains(&kalah(moves).record.to_text())));

    disk.full.store(false, Relaxed);
    storage.save_game(&mut slot, &kalah("3 6 2 1"));
    assert_holds(&mut storage.reopened(), &["3 6 2 1", "1"]);
    assert_eq!(storage.reopened().load::<Volume>().level, 7);
}

#[test]
fn play_goes_on_where_no_folder_can_be_made() {
    let (folder, mut storage) = in_folder();
    std::fs::write(folder.path().join("new home"), "a file").unwrap();
    let mut slot = start(&mut storage, "3");
    storage.save_game(&mut slot, &kalah("3 6"));
    assert_holds(&mut storage, &["3 6"]);
    assert_eq!(storage.take_warnings(), [Warning::CannotSave]);
}

#[test]
fn the_later_of_two_windows_forks_the_game_once() {
    let (_folder, mut one) = in_folder();
    let (mut two, mut slot) = (one.reopened(), start(&mut one, "3"));
    let (mut same, game) = two.open_game(slot.id().unwrap()).unwrap();
    one.save_game(&mut slot, &kalah("3 6"));
    two.save_game(&mut same, &SavedGame { cursor: 0, ..game });
    assert_holds(&mut two, &["3 6"]);
    two.save_game(&mut same, &kalah("3 1"));
    two.save_game(&mut same, &kalah("3 1 1"));
    one.save_game(&mut slot, &kalah("3 6 2"));
    assert_holds(&mut one, &["3 6 2", "3 1 1"]);
}

#[test]
fn a_game_that_waited_for_room_spares_another_windows_moves() {
    let (disk, mut one) = on_disk();
    let mut slot = start(&mut one, "3");
    let mut same = slot.clone();
    disk.full.store(true, Relaxed);
    one.save_game(&mut slot, &kalah("3 6"));
    disk.full.store(false, Relaxed);
    one.reopened().save_game(&mut same, &kalah("3 1"));
    one.save_game(&mut slot, &kalah("3 6 2"));
    one.save_game(&mut slot, &kalah("3 6 2 1"));
    assert_holds(&mut one.reopened(), &["3 6 2 1", "3 1"]);
}

#[test]
fn windows_that_save_at_the_same_moment_keep_every_game() {
    let (_folder, mut storage) = in_folder();
    let (slot, games) = (start(&mut storage, ""), ["1", "2", "3", "4", "5", "6"]);
    std::thread::scope(|scope| {
        for moves in games {
            let (mut window, mut slot) = (storage.reopened(), slot.clone());
            scope.spawn(move || window.save_game(&mut slot, &kalah(moves)));
        }
    });
    assert_holds(&mut storage, &games);
}

#[test]
fn a_save_among_a_thousand_games_touches_no_other() {
    let (disk, mut storage) = on_disk();
    let mut slots: Vec<_> = (0..1000).map(|_| start(&mut storage, "3")).collect();
    assert_eq!(storage.games().len(), 1000);
    disk.reads.store(0, Relaxed);
    disk.writes.store(0, Relaxed);
    storage.save_game(&mut slots[500], &kalah("3 6"));
    assert_eq!(storage.games()[0].moves, 2);
    assert_eq!(disk.writes.load(Relaxed), 1);
    assert!(disk.reads.load(Relaxed) < 5);
}

#[test]
fn an_archive_is_a_zip_file() {
    let file = archive::File { name: "a".into(), content: b"123456789", unix_seconds: 0 };
    let zip = archive::zip([file].into_iter());
    let number = |at: usize| u32::from_le_bytes(zip[at..at + 4].try_into().unwrap());
    // The published check value of CRC-32, then the end's pointer to the directory.
    assert_eq!(number(14), 0xCBF4_3926);
    assert!(zip[number(zip.len() - 6) as usize..].starts_with(b"PK\x01\x02"));
}
