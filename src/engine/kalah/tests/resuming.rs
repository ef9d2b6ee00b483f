//! A proof that stops, is saved and goes on.

use super::super::KalahProver;
use super::*;
use crate::engine::checkpoint::ResumeError;

/// Player One wins it by 2.
fn start() -> Game {
    Game::new(kalah(6, 3, "always"))
}

/// Searches on for at most about this many nodes.
fn search(mut prover: KalahProver, nodes: u64) -> KalahProver {
    let last = prover.nodes().saturating_add(nodes);
    prover.prepare(&|_| {});
    prover.search(&|_| {}, &|nodes| nodes >= last);
    prover
}

fn saved(prover: &KalahProver) -> Vec<u8> {
    let mut file = Vec::new();
    prover.save(&mut file).unwrap();
    file
}

fn resumed<'a>(
    solver: Solver,
    game: &'a Game,
    file: &[u8],
) -> Result<KalahProver<'a>, ResumeError> {
    KalahProver::new(solver, game).unwrap().resume(&mut &file[..])
}

#[test]
fn a_proof_in_pieces_narrows_its_bounds_to_the_value_whatever_each_piece_is_given() {
    let game = start();
    let (mut prover, mut pieces) = (search(KalahProver::new(SOLVER, &game).unwrap(), 0), 0);
    let piece = solve(SOLVER, &game).nodes / 4;
    while prover.solution().is_none() {
        let (bounds, nodes) = (prover.bounds(), prover.nodes());
        assert!(bounds[0] <= 2 && 2 <= bounds[1], "{bounds:?}");
        let solver = [SOLVER, Solver { threads: 2, bytes: 12 << 20, ..SOLVER }][pieces % 2];
        prover = resumed(solver, &game, &saved(&prover)).unwrap();
        assert_eq!((prover.bounds(), prover.nodes()), (bounds, nodes));
        prover = search(prover, piece);
        pieces += 1;
        assert!(pieces < 30, "the pieces do not build on each other");
    }
    assert_eq!((prover.solution().unwrap().value, pieces > 1), (2, true));
    assert_eq!(resumed(SOLVER, &game, &saved(&prover)).unwrap().solution(), prover.solution());
}

#[test]
fn who_wins_is_proved_before_the_margin() {
    // Player One wins it by 12.
    let game = Game::new(kalah(5, 4, "always"));
    let mut prover = KalahProver::new(SOLVER, &game).unwrap();
    while prover.bounds()[0] <= 0 {
        prover = search(prover, 0);
    }
    assert!(prover.bounds()[0] < 12 && prover.bounds()[1] > 12, "{:?}", prover.bounds());
}

#[test]
fn a_file_that_is_cut_changed_or_of_another_game_is_refused() {
    let (game, other) = (start(), Game::new(kalah(6, 3, "opposite")));
    let file = saved(&search(KalahProver::new(SOLVER, &game).unwrap(), 0));
    assert!(resumed(SOLVER, &game, &file).is_ok());
    assert!(matches!(resumed(SOLVER, &other, &file), Err(ResumeError::Foreign(_))));
    let longer = [&file[..], &[0]].concat();
    assert!(matches!(resumed(SOLVER, &game, &longer), Err(ResumeError::Damaged)));
    for place in (0..file.len()).filter(|&it| it < 300 || it + 20 > file.len()) {
        assert!(matches!(resumed(SOLVER, &game, &file[..place]), Err(ResumeError::Cut)));
        let mut changed = file.clone();
        changed[place] ^= 0x81;
        assert!(resumed(SOLVER, &game, &changed).is_err(), "byte {place}");
    }
}

#[test]
fn transpositions_move_between_tables_of_any_size_under_their_own_keys() {
    let rows = small_rows(6, 3).all;
    let boards =
        rows.iter().flat_map(|&mine| rows.iter().map(move |&theirs| Board { mine, theirs }));
    let keys: HashSet<_> = boards.map(|board| Key::new(board, true)).collect();
    let entry = |key: Key| Entry { mine: (key.0 % 73) as u8, work: 5, ..Entry::default() };
    for bytes in [0, 524_321, 777_777, 3_000_000] {
        let (first, second) = (TranspositionTable::new(bytes), TranspositionTable::new(5_000_000));
        keys.iter().for_each(|&key| first.store(key, entry(key)));
        first.export(5).for_each(|words| second.import(words));
        assert!(first.export(5).all(|[key, _]| keys.contains(&Key(key))));
        let kept = keys.iter().filter(|&&key| second.probe(key) == entry(key)).count();
        assert!(kept > keys.len() * 9 / 10 && first.export(6).next().is_none());
    }
}
