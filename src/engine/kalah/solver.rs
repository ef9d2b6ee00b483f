//! The solver: tables sized for the position and the memory allowed, and a proof on many threads.

use std::cell::Cell;
use std::sync::OnceLock;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use super::board::{Board, MOST_SEEDS};
use super::book;
use super::endgame::Endgame;
use super::pace::Budget;
use super::root::{NextTest, Root, Stakes};
use super::rows::FEWER;
use super::search::{Horizon, Search, Tables};
use super::team::{Team, on_threads};
use crate::rules::{Game, Hole, Rules};

/// Memory left for the program itself.
const RESERVED_BYTES: usize = 6 << 20;
/// What numbering the rows and building the endgame table takes, for each row.
const BYTES_A_ROW: usize = 128;
/// The most nodes to spend on a first guess.
const GUESS_NODES: u64 = 10_000_000;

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
    /// Positions of the endgame table.
    Table { done: usize, total: usize },
    /// Moves that need no more search, and the range left for the mover's lead.
    Search { done: usize, total: usize, least: i32, most: i32, nodes: u64 },
}

/// Told of progress, from any thread.
pub(super) type Report<'a> = &'a (dyn Fn(Progress) + Sync);

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("this machine cannot spare {} MB; choose less with --memory", .0 >> 20)]
pub(crate) struct OutOfMemory(usize);

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum SolveError {
    #[error("Kalah is solved with up to {MOST_SEEDS} seeds in the holes, and this has more")]
    TooManySeeds,
    #[error(transparent)]
    OutOfMemory(#[from] OutOfMemory),
}

impl Solver {
    /// The value of the latest position of a game of Kalah.
    pub(crate) fn solve(self, game: &Game, report: Report) -> Result<Solution, SolveError> {
        if !Board::fits(game.position()) {
            return Err(SolveError::TooManySeeds);
        }
        let (board, stakes) = (Board::of(game.position()), Stakes::of(game.position()));
        if game.outcome().is_some() {
            return Ok(Solution { value: stakes.lead(0), best: None, nodes: 0 });
        }
        if !self.cold
            && let Some(page) = book::look_up(game.rules(), board)
        {
            let best = page.best.first().copied();
            return Ok(Solution { value: stakes.lead(page.share), best, nodes: 0 });
        }
        let tables = self.tables(game.rules(), board.seeds() as usize, report)?;
        let (root, nodes) = self.prove(&tables, board, stakes, Root::next_test, report);
        let best = root.best().next().map(|line| line.hole());
        Ok(Solution { value: stakes.lead(root.least()), best, nodes })
    }

    /// Tables of the sizes that are quickest for this many seeds in play, as far as they fit.
    pub(super) fn tables(
        self,
        rules: Rules,
        seeds: usize,
        report: Report,
    ) -> Result<Tables, OutOfMemory> {
        let (holes, allowed) = (rules.row_length(), self.bytes.saturating_sub(RESERVED_BYTES));
        let endgame_bytes =
            |limit| Endgame::size(holes, limit) + BYTES_A_ROW * FEWER[holes][limit + 1] as usize;
        let fits = |&limit: &usize| endgame_bytes(limit) <= allowed / 2;
        let limit = (0..=seeds / 3 + 1).rfind(fits).unwrap_or(0);
        // Searches double with every two or three seeds, and are much smaller on shorter rows.
        let wanted = 2usize.saturating_pow((seeds * holes * 5 / 72 + 7) as u32);
        let cache_bytes = wanted.min(allowed.saturating_sub(endgame_bytes(limit)));
        let bytes = endgame_bytes(limit) + cache_bytes;
        Vec::<u8>::new().try_reserve_exact(bytes).map_err(|_| OutOfMemory(bytes))?;
        let mut tables = Tables::new(rules, limit, cache_bytes);
        self.build_endgame(&mut tables, Endgame::size(holes, limit), report);
        Ok(tables)
    }

    fn build_endgame(self, tables: &mut Tables, total: usize, report: Report) {
        let Tables { sower, endgame, .. } = tables;
        let done = AtomicUsize::new(0);
        while !endgame.is_complete() {
            let (jobs, taken) = (endgame.open_layer(sower), AtomicUsize::new(0));
            on_threads(self.threads.min(jobs.len()), || {
                while let Some(tiles) = jobs.get(taken.fetch_add(1, Relaxed)) {
                    tiles.iter().for_each(|tile| endgame.fill(sower, tile));
                    done.fetch_add(tiles.iter().map(|tile| tile.positions()).sum(), Relaxed);
                    report(Progress::Table { done: done.load(Relaxed), total });
                }
            });
            endgame.close_layer();
        }
    }

    /// Proves the tests that `next_test` names until it has no more, and counts the nodes.
    pub(super) fn prove(
        self,
        tables: &Tables,
        board: Board,
        stakes: Stakes,
        next_test: NextTest,
        report: Report,
    ) -> (Root, u64) {
        let (start, team, proved) = (first_guess(tables, board), Team::new(), OnceLock::new());
        on_threads(self.threads, || {
            let mut root = start.clone();
            let standing = Cell::new((0, 0, 0));
            let total = root.lines.len();
            let report = || {
                let (done, least, most) = standing.get();
                report(Progress::Search { done, total, least, most, nodes: team.nodes() });
            };
            let mut search = Search::new(tables, team.member(&tables.cache, &report));
            while let Some((index, goal)) = next_test(&root) {
                let done = root.lines.iter().filter(|line| line.most <= root.least()).count();
                standing.set((done, stakes.lead(root.least()), stakes.lead(root.most())));
                if root.lines[index].test(&mut search, goal, Horizon::End).is_err()
                    && team.is_done()
                {
                    return;
                }
            }
            proved.get_or_init(|| root);
            team.finish();
        });
        (proved.into_inner().expect("the team is done only once a member is"), team.nodes())
    }
}

/// The moves with their estimated shares, the best first. A right guess saves whole proofs.
pub(super) fn first_guess(tables: &Tables, board: Board) -> Root {
    let mut search = Search::new(tables, Budget(GUESS_NODES));
    let (mut guessed, fresh) = (Root::new(tables, board), Root::new(tables, board));
    for depth in 1..=board.seeds() * 2 / 5 {
        let mut estimate = guessed.clone();
        if estimate.settle(&mut search, Root::next_test, Horizon::Depth(depth as u8)).is_err() {
            break;
        }
        guessed = fresh.clone();
        guessed.follow(&estimate);
    }
    guessed
}
