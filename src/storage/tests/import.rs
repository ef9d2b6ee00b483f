//! Collections of games, added a batch at a time.

use super::*;

const BATCH: usize = 50;

fn collection(size: usize) -> Vec<SavedGame> {
    let named = |number| {
        let mut game = kalah("3 6");
        game.record.names[Player::One] = Some(format!("Sample {number}"));
        game
    };
    (0..size).map(named).collect()
}

/// How many were added, and how many were here.
fn import_all(storage: &mut Storage, games: &[SavedGame]) -> (usize, usize) {
    let batches = games.chunks(BATCH).map(|batch| storage.import(batch));
    batches.fold((0, 0), |(added, here), batch| (added + batch.added, here + batch.already_here))
}

#[test]
fn a_collection_is_added_once_and_whole() {
    let (_folder, mut storage) = in_folder();
    let games = collection(60);
    assert_eq!(import_all(&mut storage, &games[..55]), (55, 0));
    assert_eq!(import_all(&mut storage, &games), (5, 55));

    let mut storage = storage.reopened();
    assert_eq!(import_all(&mut storage, &games), (0, 60));
    let ids: Vec<_> = storage.games().iter().rev().map(|game| game.id).collect();
    let found: Vec<_> = ids.into_iter().map(|id| storage.open_game(id).unwrap().1).collect();
    assert_eq!(found, games);
}

#[test]
fn an_import_knows_what_was_saved_and_deleted_since_the_last() {
    let mut storage = Storage::in_memory();
    assert_eq!(import_all(&mut storage, &[kalah("1"), kalah("1")]), (1, 1));
    let id = start(&mut storage, "2").id().unwrap();
    assert_eq!(import_all(&mut storage, &[kalah("2")]), (0, 1));
    storage.reopened().delete_game(id);
    assert_eq!(import_all(&mut storage, &[kalah("1"), kalah("2")]), (1, 1));
    assert_holds(&mut storage, &["1", "2"]);
}

#[test]
fn two_windows_that_import_at_once_overwrite_nothing() {
    let mut storage = Storage::in_memory();
    let mut other = storage.reopened();
    for batch in collection(4 * BATCH).chunks(2 * BATCH) {
        storage.import(&batch[..BATCH]);
        other.import(&batch[BATCH..]);
    }
    assert_eq!(storage.games().len(), 4 * BATCH);
}

#[test]
fn a_collection_waits_for_a_full_disk() {
    let (disk, mut storage) = on_disk();
    let games = collection(60);
    disk.set_full(true);
    assert_eq!(import_all(&mut storage, &games), (60, 0));
    assert_eq!(storage.take_warnings(), [Warning::CannotSave]);
    assert_eq!(storage.games().len(), 60);
    assert_eq!(import_all(&mut storage, &games), (0, 60));
    disk.set_full(false);
    storage.retry();
    assert_eq!(storage.reopened().games().len(), 60);
}

#[test]
fn the_work_of_an_import_grows_in_step_with_it() {
    let work = |size| {
        let (disk, mut storage) = on_disk();
        import_all(&mut storage, &collection(size));
        [&disk.reads, &disk.writes, &disk.listings].map(|count| count.load(Relaxed))
    };
    let [reads, writes, listings] = work(BATCH);
    assert_eq!(work(10 * BATCH), [10 * reads, 10 * writes, listings]);
}
