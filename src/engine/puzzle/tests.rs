//! Every shipped puzzle is proved afresh.

use std::collections::HashSet;

use super::prove::Trial;
use super::*;
use crate::rules::tests::{game_at, moves};
use crate::rules::{MoveSummary, Outcome};

#[test]
fn every_game_has_thirty_puzzles_from_a_capture_to_a_win_in_five() {
    for kind in GameKind::ALL {
        let puzzles = Puzzle::all(kind);
        let ids: HashSet<_> = puzzles.iter().map(|puzzle| &puzzle.id).collect();
        assert!(puzzles.len() >= 30 && ids.len() == puzzles.len(), "{kind}");
        assert!(puzzles.iter().all(|puzzle| puzzle.game.game == kind));
        assert!(puzzles.is_sorted_by_key(|puzzle| puzzle.goal.moves()), "{kind}");
        assert!(matches!(puzzles[0].goal, Goal::Capture { .. }), "{kind}");
        assert_eq!(puzzles[puzzles.len() - 1].goal, Goal::Win { moves: 5 }, "{kind}");
    }
}

#[test]
fn every_puzzle_has_one_solution_at_each_move_against_the_stiffest_defence() {
    for puzzle in GameKind::ALL.into_iter().flat_map(Puzzle::all) {
        let game = puzzle.game.to_game().unwrap();
        let line = Trial::new(&game, puzzle.goal).only_line(puzzle.goal.moves());
        assert_eq!(line.as_ref(), Some(&puzzle.line), "{}", puzzle.id);
        assert!(game.legal().len() >= 3, "{}", puzzle.id);
    }
}

#[test]
fn every_line_reaches_its_goal_on_the_last_move() {
    for puzzle in GameKind::ALL.into_iter().flat_map(Puzzle::all) {
        let mut game = puzzle.game.to_game().unwrap();
        let (start, solver) = (*game.position(), game.position().turn);
        let steps: Vec<_> = puzzle.line.iter().map(|&mv| game.play_steps(mv).unwrap()).collect();
        let turns: Vec<_> = game.positions().iter().map(|position| position.turn).collect();
        let own_moves = turns[..steps.len()].iter().filter(|&&turn| turn == solver).count();
        assert_eq!((own_moves, turns[steps.len() - 1]), (puzzle.goal.moves().into(), solver));

        let won = |player| game.position().store(player) - start.store(player);
        match puzzle.goal {
            Goal::Capture { seeds } => assert_eq!(MoveSummary::of(&steps[0]).captured, seeds),
            Goal::Gain { seeds, .. } => assert_eq!(won(solver) - won(solver.opponent()), seeds),
            Goal::Win { .. } => assert_eq!(game.outcome(), Some(Outcome::Win(solver))),
        }
    }
}

#[test]
fn a_position_with_two_solutions_is_no_puzzle() {
    let game = game_at("--game kalah", "1,0,1,0,0,2/5,5,3,5,3,5/9,9/1");
    let mut trial = Trial::new(&game, Goal::Capture { seeds: 4 });
    assert_eq!(trial.solutions(1), moves("1 3"));
    assert_eq!(trial.only_line(1), None);
}

/// Whether any moves of the solver's get past [`defence`] and reach the goal.
fn beats_the_defence(game: &Game, goal: Goal) -> bool {
    let (start, is_on) = (game.positions()[0], game.outcome().is_none());
    let won = |player| i32::from(game.position().store(player) - start.store(player));
    let after = |mv| {
        let mut game = game.clone();
        game.make(mv).unwrap();
        beats_the_defence(&game, goal)
    };
    match (defence(game, goal), goal) {
        (Some(mv), _) => after(mv),
        _ if is_on && goal.moves_left(game) > 0 => game.legal().into_iter().any(after),
        // After the last move, the defence may still be forced to end the game itself.
        (_, Goal::Win { .. }) if is_on && game.position().turn != start.turn => {
            game.legal().into_iter().all(after)
        }
        (_, Goal::Win { .. }) => game.outcome() == Some(Outcome::Win(start.turn)),
        (_, Goal::Capture { seeds } | Goal::Gain { seeds, .. }) => {
            won(start.turn) - won(start.turn.opponent()) >= seeds.into()
        }
    }
}

#[test]
fn the_defence_refutes_every_first_move_but_the_solution() {
    let puzzles = GameKind::ALL.into_iter().flat_map(Puzzle::all);
    for puzzle in puzzles.filter(|puzzle| puzzle.goal.moves() > 1) {
        let start = puzzle.game.to_game().unwrap();
        for mv in start.legal() {
            let mut game = start.clone();
            game.make(mv).unwrap();
            let is_reached = beats_the_defence(&game, puzzle.goal);
            assert_eq!(is_reached, mv == puzzle.line[0], "{mv:?} in {}", puzzle.id);
        }
    }
}
