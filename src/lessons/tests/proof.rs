//! Which moves are best: by the solver, or by trying every line. Nothing here looks at a clock.

use serde::Deserialize;

use super::after;
use crate::engine::kalah::Solver;
use crate::rules::{Game, Move, Outcome, Player};

const SOLVER: Solver = Solver { threads: 1, bytes: 32 << 20, cold: false };
/// The solver's own answers where it would take minutes, with every best move.
const BOOK: &str = include_str!("../../../assets/books/kalah-always.tsv");
/// More than any lead in seeds.
const WIN: i32 = 1000;
/// Moves by both players in which an ending must be decided.
pub(super) const ENDING_MOVES: u8 = 40;

#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(in crate::lessons) enum Proof {
    /// The final lead in Kalah.
    Solver,
    /// The same, in the opening.
    Book,
    /// The lead in seeds after this many moves by both players, or the quickest win in them.
    Depth(u8),
    /// Whether the learner wins by force.
    Win,
}

impl Proof {
    /// The moves that no other betters, in ascending order.
    pub(super) fn best_moves(self, game: &Game, learner: Player) -> Vec<Move> {
        let for_learner: &dyn Fn(Game) -> i32 = match self {
            Self::Book => return book_moves(game),
            Self::Solver => &|next| solved_lead(&next, learner),
            Self::Depth(depth) => &move |mut next| {
                let lead = |game: &Game| {
                    let store = |player| i32::from(game.position().store(player));
                    store(learner) - store(learner.opponent())
                };
                search(&mut next, learner, depth - 1, &lead, i32::MIN, i32::MAX)
            },
            Self::Win => &|next| {
                let wins = wins_within(&next, learner, ENDING_MOVES);
                assert!(wins || cannot_win(&next, learner), "{} is undecided", next.position());
                wins.into()
            },
        };
        let sign = if game.position().turn() == learner { 1 } else { -1 };
        let valued = |mv| (mv, sign * for_learner(after(game, &[mv])));
        let values: Vec<_> = game.legal().into_iter().map(valued).collect();
        let best = values.iter().map(|&(_, value)| value).max();
        values.into_iter().filter(|&(_, value)| Some(value) == best).map(|(mv, _)| mv).collect()
    }
}

pub(super) fn solved_lead(game: &Game, player: Player) -> i32 {
    let lead = SOLVER.solve(game, &|_| {}).unwrap().value;
    if game.position().turn() == player { lead } else { -lead }
}

pub(super) fn wins_within(game: &Game, player: Player, moves: u8) -> bool {
    search(&mut game.clone(), player, moves, &|_| 0, 0, 1) > 0
}

/// Every line that is still going on counts as a win, so this is a proof.
pub(super) fn cannot_win(game: &Game, player: Player) -> bool {
    search(&mut game.clone(), player, ENDING_MOVES, &|_| WIN, 0, 1) <= 0
}

fn book_moves(game: &Game) -> Vec<Move> {
    let (position, mover) = (game.position(), game.position().turn());
    let row = |player| position.side(player).iter().map(u8::to_string).collect::<Vec<_>>();
    let heading = format!("{}/{}\t", row(mover).join(","), row(mover.opponent()).join(","));
    let page = BOOK.lines().find(|page| page.starts_with(&heading)).unwrap();
    crate::rules::tests::moves(page.rsplit('\t').next().unwrap())
}

/// Alpha-beta for `player`: exact between `floor` and `ceiling`.
fn search(
    game: &mut Game,
    player: Player,
    depth: u8,
    unfinished: &dyn Fn(&Game) -> i32,
    mut floor: i32,
    mut ceiling: i32,
) -> i32 {
    match game.outcome() {
        Some(Outcome::Win(winner)) if winner == player => return WIN + i32::from(depth),
        Some(Outcome::Win(_)) => return -WIN - i32::from(depth),
        Some(Outcome::Draw) => return 0,
        None if depth == 0 => return unfinished(game),
        None => {}
    }
    let is_own_turn = game.position().turn() == player;
    for mv in game.legal() {
        game.make(mv).unwrap();
        let value = search(game, player, depth - 1, unfinished, floor, ceiling);
        game.take_back();
        if is_own_turn {
            floor = floor.max(value);
        } else {
            ceiling = ceiling.min(value);
        }
        if floor >= ceiling {
            break;
        }
    }
    if is_own_turn { floor } else { ceiling }
}
