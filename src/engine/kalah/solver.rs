//! The solver: tables sized for the position and the memory allowed, built on many threads.

use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use super::board::{Board, MOST_SEEDS};
use super::book::{self, BookEntry};
use super::control::Budget;
use super::parallel::SharedSearch;
use super::prover::{first_guess, prove};
use super::root::{Root, Stakes};
use super::rows::{FEWER, SEED_LIMIT};
use super::search::{Horizon, Search, Tables};
use super::tablebase::KalahTablebase;
use super::transposition::TranspositionTable;
use crate::engine::large_tables::{self, OutOfMemory};
use crate::engine::threads::on_threads;
use crate::rules::{Game, GameKind, Hole, Position, Rules};

/// Memory left for the program itself.
const RESERVED_BYTES: usize = 6 << 20;
/// What numbering the rows and building the tablebase takes, for each row.
const BYTES_A_ROW: usize = 80;

/// How to go about solving.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Solver {
    pub(crate) threads: usize,
    /// The most memory to use.
    pub(crate) bytes: usize,
    /// Whether to do without the opening book.
    pub(crate) cold: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Solution {
    /// The mover's final lead under perfect play.
    pub(crate) value: i32,
    /// A move that gets it, unless the game is over.
    pub(crate) best: Option<Hole>,
    /// Roughly how many positions were searched.
    pub(crate) nodes: u64,
}

#[derive(Clone, Copy, Debug)]
pub(crate) enum Progress {
    /// Positions of the tablebase.
    Table { done: usize, total: usize },
    /// Moves that need no more search, and the range left for the mover's lead.
    Search { done: usize, total: usize, least: i32, most: i32, nodes: u64 },
}

/// Told of progress, from any thread.
pub(crate) type Report<'a> = &'a (dyn Fn(Progress) + Sync);

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("positions are solved with up to {MOST_SEEDS} seeds in the holes, and this has more")]
pub(crate) struct TooManySeeds;

impl Solver {
    /// The value of the latest position of a game of Kalah or Mangala, if it needs no search.
    pub(crate) fn look_up(self, game: &Game) -> Result<Option<Solution>, TooManySeeds> {
        if !Board::fits(game.position()) {
            return Err(TooManySeeds);
        }
        let (board, stakes) = (Board::of(game.position()), Stakes::of(game.position()));
        let solution = |share, best| Solution { value: stakes.lead(share), best, nodes: 0 };
        if game.outcome().is_some() {
            return Ok(Some(solution(0, None)));
        }
        let entry = book::look_up(game.rules(), board).filter(|_| !self.cold);
        Ok(entry.map(|entry| solution(entry.share, entry.best.first().copied())))
    }

    #[cfg(test)]
    pub(crate) fn solve(self, game: &Game, report: Report) -> Result<Solution, TooManySeeds> {
        Ok(self.look_up(game)?.unwrap_or_else(|| {
            let mut prover = super::KalahProver::new(self, game).unwrap();
            prover.prepare(report);
            prover.search(report, &|_| false);
            prover.solution().unwrap()
        }))
    }

    /// The share of an unfinished position, and every move that gets it.
    pub(crate) fn book_entry(
        self,
        tables: &Tables,
        position: &Position,
        report: Report,
    ) -> BookEntry {
        let (start, stakes) = (first_guess(tables, Board::of(position)), Stakes::of(position));
        let shared = SharedSearch::new(0, &|_| false);
        let root =
            prove(tables, &start, stakes, &Root::next_tie_test, self.threads, &shared, report);
        let mut best: Vec<_> = root.best().map(|line| line.hole()).collect();
        best.sort();
        BookEntry { share: root.least(), best }
    }

    /// The tables for this many seeds in play, with the tablebase built.
    pub(crate) fn tables(
        self,
        rules: Rules,
        seeds: usize,
        report: Report,
    ) -> Result<Tables, OutOfMemory> {
        let mut tables = self.empty_tables(rules, seeds)?;
        self.build_tablebase(&mut tables, report);
        Ok(tables)
    }

    /// Tables of the sizes that are quickest for this many seeds in play, as far as they fit.
    pub(super) fn empty_tables(self, rules: Rules, seeds: usize) -> Result<Tables, OutOfMemory> {
        let (holes, allowed) = (rules.row_length(), self.bytes.saturating_sub(RESERVED_BYTES));
        let tablebase_bytes = |limit: usize| {
            let rows = BYTES_A_ROW * FEWER[holes][limit + 1] as usize;
            KalahTablebase::size(holes, limit).saturating_add(rows)
        };
        let fits = |&limit: &usize| tablebase_bytes(limit) <= allowed / 4 * 3;
        // Mangala's proofs are larger than Kalah's, and repay larger tables.
        let is_mangala = rules.plays_as() == Some(GameKind::Mangala);
        let (fewer_seeds, fewer_bits) = if is_mangala { (10, 1) } else { (11, 8) };
        let wanted = (seeds * 7 / 12).saturating_sub(fewer_seeds);
        let wanted = wanted.max(seeds / 3 + 1).min(SEED_LIMIT - 1);
        let limit = (0..=wanted).rfind(fits).unwrap_or(0);
        // Searches double with every two seeds or so, and are smaller on shorter rows. A table
        // that is larger than it need be is slower, since less of it is in the processor's cache.
        let bits = (seeds * (holes + 8) / 24).saturating_sub(fewer_bits);
        let wanted = 2usize.saturating_pow(bits as u32);
        let transposition_bytes = wanted.min(allowed.saturating_sub(tablebase_bytes(limit)));
        large_tables::check_room(tablebase_bytes(limit) + transposition_bytes)?;
        Ok(Tables::new(rules, limit, transposition_bytes))
    }

    pub(super) fn build_tablebase(self, tables: &mut Tables, report: Report) {
        let Tables { sower, tablebase, .. } = tables;
        let total = tablebase.positions();
        let done = AtomicUsize::new(0);
        while !tablebase.is_complete() {
            let (jobs, taken) = (tablebase.open_layer(sower), AtomicUsize::new(0));
            on_threads(self.threads.min(jobs.len()), || {
                while let Some(tiles) = jobs.get(taken.fetch_add(1, Relaxed)) {
                    tiles.iter().for_each(|tile| tablebase.fill(sower, tile));
                    done.fetch_add(tiles.iter().map(|tile| tile.positions()).sum(), Relaxed);
                    report(Progress::Table { done: done.load(Relaxed), total });
                }
            });
            tablebase.close_layer();
        }
    }
}

impl Tables {
    /// Whether master, with an empty transposition table of this size, proves in so many nodes that
    /// its favourite move wins.
    pub(crate) fn proves_win(&mut self, position: &Position, nodes: u64, bytes: usize) -> bool {
        self.transpositions = TranspositionTable::new(bytes);
        let mut favourite = first_guess(self, Board::of(position)).lines[0];
        let (mut search, win) = (Search::new(self, Budget(nodes)), Stakes::of(position).share(1));
        favourite.test(&mut search, win, Horizon::End).is_ok() && favourite.least >= win
    }
}
