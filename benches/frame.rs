//! The game's own work in a frame, layout included and rendering left out.
//!
//! `cargo bench --features internal --bench frame`

use divan::Bencher;
use mancala::internal::Harness;
use mancala::{Game, GameKind, Rules};

/// The longest relay on the standard board: 572 drops and 192 pick-ups, several to a frame.
const LONGEST_RELAY: &str = r#"[Game "mefuvha"]
    [Position "1,1,4,1,0,1,2,1,2,1,3,4/2,2,2,2,2,2,2,2,2,2,1,0/0,0/1"] 1"#;
/// The most seeds there can be, nearly all in the air: the sweep of a whole side.
const BIGGEST_SWEEP: &str = r#"[Game "kalah"] [Seeds "6"]
    [Position "0,0,0,0,0,1/12,12,12,12,12,11/0,0/1"] 6"#;
/// The most holes there can be, each with a label.
const LARGEST_BOARD: &str = r#"[Game "mefuvha"] [Holes "10"] 1"#;

fn main() {
    divan::main();
}

/// Each sample is one frame, at 60 a second, of the record's last move, shown again and again.
fn frames_of(bencher: Bencher, record: &str) {
    let game = std::cell::RefCell::new(Harness::new(1920.0, 1080.0, 60));
    game.borrow_mut().paste(record);
    bencher
        .with_inputs(|| game.borrow_mut().keep_replaying())
        .bench_local_values(|()| game.borrow_mut().frame());
}

#[divan::bench(sample_count = 3000, sample_size = 1)]
fn longest_relay(bencher: Bencher) {
    frames_of(bencher, LONGEST_RELAY);
}

#[divan::bench(sample_count = 3000, sample_size = 1)]
fn biggest_sweep(bencher: Bencher) {
    frames_of(bencher, BIGGEST_SWEEP);
}

#[divan::bench(sample_count = 3000, sample_size = 1)]
fn largest_board(bencher: Bencher) {
    frames_of(bencher, LARGEST_BOARD);
}

/// Each sample is the first frame of My games in a new run, with the storage in memory.
#[divan::bench(sample_count = 50, sample_size = 1)]
fn a_thousand_saved_games(bencher: Bencher) {
    let mut harness = Harness::new(1920.0, 1080.0, 60);
    let kinds = [GameKind::Kalah, GameKind::Mefuvha, GameKind::Oware];
    for (number, kind) in (0..1000).zip(kinds.into_iter().cycle()) {
        let mut record = format!(r#"[Game "{kind}"] [One "Player {number}"]"#);
        let mut game = Game::new(Rules::new(kind));
        while game.outcome().is_none() {
            let legal = game.legal_moves();
            let hole = legal[(number + game.moves().len()) % legal.len()];
            game.play(hole).expect("a legal move");
            record += &format!(" {hole}");
        }
        harness.paste(&record);
    }
    bencher.bench_local(|| harness.open_my_games_afresh());
}
