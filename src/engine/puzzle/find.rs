//! Finds puzzles in games that the computer plays against itself.

use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus, seq::IndexedRandom};

use super::prove::{Trial, captured};
use super::{Goal, Puzzle};
use crate::engine::protocol::{Answer, Grade, Question};
use crate::engine::{Engine, Level};
use crate::rules::{Game, GameData, Move, Player, Rules};

/// The kinds of puzzle, easiest first, and how many of each. Seeds are the least worth asking for.
const SYLLABUS: [(Goal, usize); 9] = [
    (Goal::Capture { seeds: 3 }, 3),
    (Goal::Capture { seeds: 6 }, 3),
    (Goal::Gain { seeds: 4, moves: 2 }, 6),
    (Goal::Win { moves: 2 }, 4),
    (Goal::Gain { seeds: 4, moves: 3 }, 6),
    (Goal::Win { moves: 3 }, 4),
    (Goal::Gain { seeds: 4, moves: 4 }, 4),
    (Goal::Win { moves: 4 }, 3),
    (Goal::Win { moves: 5 }, 3),
];
const MOST_GAMES: usize = 3000;
const FEWEST_CHOICES: usize = 3;
/// A combination must gain this much more than any other first move, and than fewer moves do.
const CLEAR_MARGIN: u8 = 2;
/// Further apart than this, the players would have stopped caring.
const MOST_IMBALANCE: u8 = 10;
/// A win is no puzzle with the solver further ahead than this.
const MOST_LEAD: u8 = 3;
/// Thought given to checking that a solution is also good play.
const JUDGING_SLICES: u32 = 30;

/// A graded set of puzzles, each from a different game. The same seed gives the same set.
pub(crate) fn find(rules: Rules, seed: u64) -> Vec<Puzzle> {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
    let mut engine = Engine::with_slices(JUDGING_SLICES);
    let mut found = SYLLABUS.map(|_| Vec::<Puzzle>::new());
    for _ in 0..MOST_GAMES {
        let is_wanted = |kind: &usize| found[*kind].len() < SYLLABUS[*kind].1;
        let wanted: Vec<_> = (0..SYLLABUS.len()).filter(is_wanted).collect();
        let Some(&kind) = wanted.choose(&mut rng) else { break };
        let (goal, game) = (SYLLABUS[kind].0, play_game(&mut engine, rules, &mut rng));
        let puzzle = moments(&game, goal, &mut rng)
            .filter_map(|moment| pose(&game.up_to(moment), goal))
            .filter(|new| found.iter().flatten().all(|old| old.id != new.id))
            .find(|puzzle| is_good_play(&mut engine, puzzle));
        found[kind].extend(puzzle);
    }
    found.concat()
}

/// Casual players leave chances, yet reach positions that people would.
fn play_game(engine: &mut Engine, rules: Rules, rng: &mut Xoshiro256PlusPlus) -> Game {
    let mut game = Game::new(rules);
    while let Some(Answer::Move(mv)) = engine
        .answer_now(&game, Question::Move { opponent: Level::Casual.into(), seed: rng.random() })
    {
        game.make(mv).expect("the engine's moves are legal");
    }
    game
}

/// The numbers of moves after which to look: wins near the end, and the rest past the opening.
fn moments(game: &Game, goal: Goal, rng: &mut Xoshiro256PlusPlus) -> std::ops::Range<usize> {
    let length = game.history().len();
    match goal {
        Goal::Win { moves } => length.saturating_sub(4 * usize::from(moves))..length,
        _ => rng.random_range(length / 8..=length / 3)..length,
    }
}

/// The puzzle of this kind in a game's latest position, if there is one.
fn pose(played: &Game, kind: Goal) -> Option<Puzzle> {
    // Shorn of its history, which the solver will not see.
    let game = Game::from_position(played.rules(), *played.position()).ok()?;
    let [one, two] = game.position().stores.0;
    if game.legal().len() < FEWEST_CHOICES || one.abs_diff(two) > MOST_IMBALANCE {
        return None;
    }
    let goal = goal_in(&game, kind)?;
    let line = Trial::new(&game, goal).only_line(goal.moves())?;
    let id = game.position().to_string();
    is_interesting(&game, goal, &line).then(|| Puzzle {
        id,
        game: GameData::from(&game),
        goal,
        line,
    })
}

/// The goal with as many seeds as the position allows, if it is clearly the thing to find.
fn goal_in(game: &Game, kind: Goal) -> Option<Goal> {
    let most = |moves| u8::try_from(Trial::new(game, kind).most(moves)).unwrap_or(0);
    match kind {
        Goal::Capture { seeds: least } => {
            let seeds = most(1);
            (least..2 * least).contains(&seeds).then_some(Goal::Capture { seeds })
        }
        Goal::Gain { seeds: least, moves } => {
            let seeds = most(moves);
            let nearly = Goal::Gain { seeds: (seeds + 1).saturating_sub(CLEAR_MARGIN), moves };
            let is_clear = seeds >= least
                && (1..moves).all(|fewer| most(fewer) + CLEAR_MARGIN <= seeds)
                && Trial::new(game, nearly).solutions(moves).len() == 1;
            is_clear.then_some(Goal::Gain { seeds, moves })
        }
        Goal::Win { .. } => {
            let position = game.position();
            let won = |player: Player| position.store(player);
            (won(position.turn) <= won(position.turn.opponent()) + MOST_LEAD).then_some(kind)
        }
    }
}

/// Greed must not solve a combination, nor may the game be decided before the last move.
fn is_interesting(start: &Game, goal: Goal, line: &[Move]) -> bool {
    let (solver, mut game) = (start.position().turn, start.clone());
    let Some((&last, before)) = line.split_last() else { return false };
    let is_greedy = Some(captured(start, line[0])).filter(|&seeds| seeds > 0)
        == start.legal().into_iter().map(|mv| captured(start, mv)).max();
    before.iter().try_for_each(|&mv| game.make(mv)).is_ok()
        && 2 * u32::from(game.position().store(solver)) <= game.position().total()
        && match goal {
            Goal::Capture { .. } => true,
            Goal::Gain { .. } => !is_greedy && captured(&game, last) > 0,
            Goal::Win { .. } => !is_greedy,
        }
}

/// A puzzle must not teach a capture that costs more than it gains.
fn is_good_play(engine: &mut Engine, puzzle: &Puzzle) -> bool {
    let Ok(mut game) = puzzle.game.to_game() else { return false };
    let solver = game.position().turn;
    puzzle.line.iter().all(|&mv| {
        let is_defence = game.position().turn != solver;
        game.make(mv).is_ok()
            && (is_defence
                || matches!(engine.answer_now(&game, Question::Judge),
                    Some(Answer::Judge(verdict)) if verdict.grade == Grade::Best))
    })
}
