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
    /// The same after this many whole turns, since extra moves make a count of moves uneven.
    Turns(u8),
    /// Whether the learner wins by force.
    Win,
}

impl Proof {
    /// The moves that no other betters, in ascending order.
    pub(super) fn best_moves(self, game: &Game, learner: Player) -> Vec<Move> {
        let for_learner: &dyn Fn(Game) -> i32 = match self {
            Self::Book => return book_moves(game),
            Self::Solver => &|next| solved_lead(&next, learner),
            Self::Depth(depth) | Self::Turns(depth) => &move |mut next| {
                let lead = |game: &Game| {
                    let score = |player| game.rules().score(game.position(), player) as i32;
                    score(learner) - score(learner.opponent())
                };
                let counts_turns = matches!(self, Self::Turns(_));
                let search = Search { player: learner, counts_turns, unfinished: &lead };
                let depth = depth - search.cost(game.position().turn(), &next);
                search.value(&mut next, depth, i32::MIN, i32::MAX)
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
    let search = Search { player, counts_turns: false, unfinished: &|_| 0 };
    search.value(&mut game.clone(), moves, 0, 1) > 0
}

/// Every line that is still going on counts as a win, so this is a proof.
pub(super) fn cannot_win(game: &Game, player: Player) -> bool {
    let search = Search { player, counts_turns: false, unfinished: &|_| WIN };
    search.value(&mut game.clone(), ENDING_MOVES, 0, 1) <= 0
}

fn book_moves(game: &Game) -> Vec<Move> {
    let (position, mover) = (game.position(), game.position().turn());
    let row = |player| position.side(player).iter().map(u8::to_string).collect::<Vec<_>>();
    let heading = format!("{}/{}\t", row(mover).join(","), row(mover.opponent()).join(","));
    let page = BOOK.lines().find(|page| page.starts_with(&heading)).unwrap();
    crate::rules::tests::moves(page.rsplit('\t').next().unwrap())
}

/// Alpha-beta for `player`.
struct Search<'a> {
    player: Player,
    /// The depth is in turns rather than in moves.
    counts_turns: bool,
    unfinished: &'a dyn Fn(&Game) -> i32,
}

impl Search<'_> {
    /// How much of the depth was used by the move that `mover` has just made.
    fn cost(&self, mover: Player, game: &Game) -> u8 {
        (!self.counts_turns || game.position().turn() != mover).into()
    }

    /// Exact between `floor` and `ceiling`.
    fn value(&self, game: &mut Game, depth: u8, mut floor: i32, mut ceiling: i32) -> i32 {
        match game.outcome() {
            Some(Outcome::Win(winner)) if winner == self.player => return WIN + i32::from(depth),
            Some(Outcome::Win(_)) => return -WIN - i32::from(depth),
            Some(Outcome::Draw) => return 0,
            None if depth == 0 => return (self.unfinished)(game),
            None => {}
        }
        let mover = game.position().turn();
        for mv in game.legal() {
            game.make(mv).unwrap();
            let depth = depth - self.cost(mover, game);
            let value = self.value(game, depth, floor, ceiling);
            game.take_back();
            if mover == self.player {
                floor = floor.max(value);
            } else {
                ceiling = ceiling.min(value);
            }
            if floor >= ceiling {
                break;
            }
        }
        if mover == self.player { floor } else { ceiling }
    }
}
