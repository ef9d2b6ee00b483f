//! Writing an opening book: Player One's best moves against every reply, until wins come easily.

use std::collections::HashSet;

use super::board::Board;
use super::book::Heading;
use super::cache::Cache;
use super::pace::Budget;
use super::root::{Root, Stakes};
use super::search::{Horizon, Search, Tables};
use super::solver::{OutOfMemory, Report, Solver, first_guess};
use crate::rules::{Game, Player, Position, Rules};

/// A win is easy if it is proved in this many nodes, with an empty cache and the endgame table
/// for `EASY_SEEDS` in play. That leaves time to spare on a slow phone.
const EASY_NODES: u64 = 20_000;
const EASY_SEEDS: usize = 39;
const EASY_CACHE_BYTES: usize = 2 << 20;

/// The book for games under each of these rules, which differ only in their seeds.
pub(crate) fn write_book(
    solver: Solver,
    openings: &[Rules],
    report: Report,
) -> Result<String, OutOfMemory> {
    let mut lines = Vec::new();
    for &rules in openings {
        let mut maker = Bookmaker {
            solver,
            report,
            full: solver.tables(rules, rules.start().total() as usize, report)?,
            modest: solver.tables(rules, EASY_SEEDS, report)?,
            seen: HashSet::new(),
            lines: &mut lines,
        };
        maker.explore(&mut Game::new(rules));
    }
    lines.sort();
    lines.dedup();
    Ok(format!("mover's holes/opponent's holes\tshare\tbest moves\n{}", lines.join("\n")))
}

struct Bookmaker<'a> {
    solver: Solver,
    report: Report<'a>,
    full: Tables,
    /// What the master has when it starts from nothing.
    modest: Tables,
    seen: HashSet<Position>,
    lines: &'a mut Vec<String>,
}

impl Bookmaker<'_> {
    fn explore(&mut self, game: &mut Game) {
        let position = *game.position();
        if game.outcome().is_some() || !self.seen.insert(position) {
            return;
        }
        let (board, stakes) = (Board::of(&position), Stakes::of(&position));
        let mut holes = game.legal_moves();
        if position.turn() == Player::One {
            if !game.moves().is_empty() && self.is_easy(board, stakes) {
                return;
            }
            let (root, _) =
                self.solver.prove(&self.full, board, stakes, Root::next_tie_test, self.report);
            holes.retain(|&hole| root.best().any(|line| line.hole() == hole));
            let best: Vec<_> = holes.iter().map(|hole| hole.to_string()).collect();
            self.lines.push(format!("{}{}\t{}", Heading(board), root.least(), best.join(" ")));
        }
        for hole in holes {
            game.play(hole).expect("the move is legal");
            self.explore(game);
            game.undo();
        }
    }

    /// Goes about it as the master does: an estimate, and then a proof that its favourite wins.
    fn is_easy(&mut self, board: Board, stakes: Stakes) -> bool {
        self.modest.cache = Cache::new(EASY_CACHE_BYTES);
        let mut favourite = first_guess(&self.modest, board).lines[0];
        let (mut search, win) = (Search::new(&self.modest, Budget(EASY_NODES)), stakes.share(1));
        favourite.test(&mut search, win, Horizon::End).is_ok() && favourite.least >= win
    }
}
