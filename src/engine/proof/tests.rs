//! The proof search against Mefuvha's tablebase, and the checker against false claims.

use super::*;
use crate::engine::checkpoint::ResumeError;
use crate::engine::mefuvha::solve;
use crate::rules::tests::{game_at, rows};
use crate::rules::{Position, Rules};

const ROWS_OF_4: &str = "--game mefuvha --holes 4";
/// Leaves room for no more than three seeds a side in the prover's own tablebase.
const LITTLE_MEMORY: usize = 1 << 20;

fn proof(game: &Game, threads: usize) -> Option<CheckedProof> {
    let mut prover = Prover::new(game, threads, LITTLE_MEMORY).unwrap();
    while prover.advance() {}
    prover.check()
}

#[test]
fn proofs_agree_with_the_ending_table() {
    for (threads, position) in [
        (1, "1,0,2,0,0,1,1,0/0,1,0,0,2,0,0,0/10,8/1"),
        (2, "1,0,2,0,0,1,1,0/0,1,0,0,2,0,0,0/10,8/2"),
        (1, "0,2,0,0,1,0,0,0/1,1,0,1,0,2,0,0/8,10/1"),
        (2, "1,1,1,0,1,0,1,0/0,2,0,1,0,1,0,0/9,8/2"),
    ] {
        let mut game = game_at(ROWS_OF_4, position);
        let (mover, wins) = (game.position().turn, solve(&game, usize::MAX).unwrap().outcome);
        let proof = proof(&game, threads).expect(position);
        assert_eq!(proof.winner.map(|winner| winner == mover), wins, "{position}");
        game.make(proof.best).unwrap();
        assert_eq!(solve(&game, usize::MAX).unwrap().outcome, wins.map(|wins| !wins), "{position}");
    }
}

#[test]
fn the_checker_refuses_a_loser_an_illegal_move_and_going_round() {
    let game = game_at(ROWS_OF_4, "1,0,2,0,0,1,1,0/0,1,0,0,2,0,0,0/10,8/1");
    let rules: Rules = game.rules();
    let check = |winner, strategy: &dyn Fn(&Position) -> Option<Move>| {
        check::check(&game, Aim::win(winner), LITTLE_MEMORY, strategy)
    };
    let quietly = |position: &Position| {
        let moves = rules.successors(position).into_iter();
        moves.min_by_key(|(_, after)| after.store(position.turn)).map(|it| it.0)
    };
    assert_eq!(Player::BOTH.map(|winner| check(winner, &quietly)), [None; 2]);
    assert_eq!(check(Player::One, &|_| "2".parse().ok()), None);
    let loser = proof(&game, 1).unwrap().winner.unwrap().opponent();
    assert_eq!(check::check_defence(&game, loser, quietly), None);
    assert_eq!(check::check_defence(&game, loser.opponent(), |_| None), None);
}

#[test]
fn a_draw_is_proved_by_a_defence_for_each_player() {
    let endings = rows(include_str!("../../../tests/vectors/mefuvha-endings.tsv"));
    let draws = endings.filter(|row| row[1] == "draw").map(|row| game_at("--game mefuvha", row[0]));
    let seeds_a_side =
        |game: &Game| Player::BOTH.map(|it| game.position().side_total(it)).into_iter().max();
    let mut game = draws.min_by_key(seeds_a_side).unwrap();
    let mut prover = Prover::new(&game, 1, 16 * LITTLE_MEMORY).unwrap();
    while prover.advance() {}
    let proof = prover.check().unwrap();
    assert!(proof.winner.is_none() && proof.positions > 2);
    game.make(proof.best).unwrap();
    assert_eq!(solve(&game, usize::MAX).unwrap().outcome, None);
}

const SAVED: &str = "1,1,1,0,1,0,1,0/0,2,0,1,0,1,0,0/9,8/2";

fn searched(game: &Game) -> (Prover<'_>, Vec<u8>) {
    let (mut prover, mut file) = (Prover::new(game, 1, LITTLE_MEMORY).unwrap(), Vec::new());
    while prover.advance() {}
    prover.save(&mut file).unwrap();
    (prover, file)
}

fn resume<'a>(game: &'a Game, mut file: &[u8]) -> Result<Prover<'a>, ResumeError> {
    Prover::new(game, 1, LITTLE_MEMORY).unwrap().resume(&mut file)
}

#[test]
fn a_saved_search_goes_on_where_it_stopped_and_only_for_its_own_game() {
    let game = game_at(ROWS_OF_4, SAVED);
    let (first, file) = searched(&game);
    let mut second = resume(&game, &file).unwrap();
    while second.advance() {}
    assert_eq!(second.winner(), first.winner());
    let [before, after] = [&first, &second].map(|it| it.attempts[first.winner().unwrap()].0);
    assert!(before > 9 && (before..before + 9).contains(&after), "{before}, then {after}");
    assert!(matches!(resume(&Game::new(game.rules()), &file), Err(ResumeError::Foreign(_))));
}

#[test]
fn a_saved_search_that_is_cut_changed_or_lengthened_anywhere_is_refused() {
    let game = game_at(ROWS_OF_4, SAVED);
    let (prover, file) = searched(&game);
    let (end, heading) = (file.len(), prover.heading().len());
    for at in [0, heading - 1, heading, heading + 16, end / 2, end - 5, end - 4, end - 1] {
        assert!(matches!(resume(&game, &file[..at]), Err(ResumeError::Cut)), "{at}");
        let mut changed = file.clone();
        changed[at] ^= 1;
        match resume(&game, &changed).err() {
            Some(ResumeError::Foreign(_)) if at < heading => {}
            Some(ResumeError::Damaged) if at >= heading => {}
            other => panic!("{other:?} at {at}"),
        }
    }
    assert!(matches!(resume(&game, &[&file[..], &[0]].concat()), Err(ResumeError::Damaged)));
}
