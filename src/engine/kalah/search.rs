//! The search: can the mover get so many of the seeds in play?
//!
//! Every question is yes or no (a null window). The answer is a bound on the mover's share: at
//! least the goal for yes, and below it for no. One search serves for proofs, which run to the
//! end of the game, and for estimates, which stop at a depth.

use super::board::{Board, Move};
use super::control::{Control, POLL_NODES, Paused};
use super::evaluation::Evaluator;
use super::node::{Branch, Exit, Node};
use super::root::RootMove;
use super::sower::Sower;
use super::tablebase::{KalahTablebase, Tile};
use super::transposition::{Entry, Key, NullWindow, TranspositionTable};
use crate::rules::Rules;

/// A proof is hard from this many seeds in play, if the goal is half of them. Its moves are then
/// worth ranking by estimates.
const HARD_SEEDS: i32 = 32;
/// With a large tablebase, it is hard only from this many seeds beyond that.
const HARD_SEEDS_BEYOND: i32 = 13;
/// The depth of those estimates at the least hard positions.
const RANKING_DEPTH: i32 = 5;
/// Moves that seem to fall this far short of the goal are not told apart.
const HOPELESS: i32 = 3;
const PRIORITY_OF_SHARE: i32 = 70;
/// The work of one slice, which takes two or three milliseconds on a desktop.
const SLICE_POSITIONS: usize = 300_000;

/// Everything that searches share.
pub(crate) struct Tables {
    pub(super) sower: Sower,
    pub(super) evaluator: Evaluator,
    pub(super) tablebase: KalahTablebase,
    pub(super) transpositions: TranspositionTable,
    /// What is left to fill of the tablebase's open layer. The next is last.
    tiles: Vec<Tile>,
}

impl Tables {
    /// The tablebase is left to be built.
    pub(super) fn new(rules: Rules, tablebase_seeds: usize, transposition_bytes: usize) -> Self {
        let sower = Sower::new(rules);
        Self {
            evaluator: Evaluator::new(&sower),
            tablebase: KalahTablebase::new(sower.holes, tablebase_seeds),
            transpositions: TranspositionTable::new(transposition_bytes),
            sower,
            tiles: Vec::new(),
        }
    }

    /// Builds a slice of the tablebase, and says whether any is left.
    pub(super) fn build(&mut self) -> bool {
        let Self { sower, tablebase, tiles, .. } = self;
        let mut positions = 0;
        while positions < SLICE_POSITIONS && !tablebase.is_complete() {
            if let Some(tile) = tiles.pop() {
                tablebase.fill(sower, &tile);
                positions += tile.positions();
                if tiles.is_empty() {
                    tablebase.close_layer();
                }
            } else {
                *tiles = tablebase.open_layer(sower).into_iter().flatten().rev().collect();
            }
        }
        !tablebase.is_complete()
    }
}

/// How far to look.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Horizon {
    /// To the end of the game, which proves the answer.
    End,
    /// At most this many turns beyond the move tested, from 1 to `Entry::DEEPEST`.
    Depth(u8),
}

pub(super) struct Search<'a, P> {
    pub(super) tables: &'a Tables,
    pub(super) control: P,
    nodes: u64,
}

impl<'a, P: Control> Search<'a, P> {
    pub(super) fn new(tables: &'a Tables, control: P) -> Self {
        Self { tables, control, nodes: 0 }
    }

    /// Whether a move gets the mover `goal` seeds, as a bound on the share that it gets.
    pub(super) fn test(&mut self, step: &Move, goal: i32, horizon: Horizon) -> Result<i32, Paused> {
        let (board, seeds, tablebase) = (step.next, step.left.into(), &self.tables.tablebase);
        let key = Key::new(board, horizon == Horizon::End);
        let question = NullWindow { key, seeds, goal: step.next_goal(goal) };
        let share = match horizon {
            _ if board.is_over() => self.tables.sower.leftovers(board),
            _ if seeds < tablebase.ready() => tablebase.share(tablebase.locate(board)).into(),
            Horizon::End => self.visit::<true>(board, question, 0)?,
            Horizon::Depth(depth) => self.visit::<false>(board, question, depth.into())?,
        };
        Ok(step.share(share))
    }

    /// Answers from the transposition table, or searches and files the answer there. Proofs have
    /// depth 0.
    fn visit<const PROOF: bool>(
        &mut self,
        board: Board,
        question: NullWindow,
        depth: i32,
    ) -> Result<i32, Paused> {
        let transpositions = &self.tables.transpositions;
        let mut entry = transpositions.probe(question.key).at_depth(depth);
        if let Some(share) = question.answer(entry) {
            return Ok(share);
        }
        let nodes_before = self.nodes;
        self.nodes += 1;
        if self.nodes.is_multiple_of(POLL_NODES) && self.control.pauses() {
            return Err(Paused);
        }
        if PROOF {
            self.control.enter(question);
        }
        let result = self.expand::<PROOF>(board, question.goal, depth, entry.tt_move);
        if PROOF {
            self.control.leave(question);
        }
        let share = match result {
            Ok(share) => {
                entry.theirs = (question.seeds - share) as u8;
                share
            }
            Err(Exit::Reached { hole, share }) => {
                (entry.mine, entry.tt_move) = (share as u8, hole + 1);
                share
            }
            // The pause may be because another thread has answered this very question.
            Err(Exit::Paused) => {
                return question
                    .answer(transpositions.probe(question.key).at_depth(depth))
                    .ok_or(Paused);
            }
        };
        let work = (self.nodes - nodes_before).ilog2() as u8;
        entry.work = entry.work.max(work.min(Entry::MOST_WORK));
        entry.depth = depth as u8;
        transpositions.store(question.key, entry);
        Ok(share)
    }

    /// The most that the mover can get, unless a move reaches the goal.
    #[inline(always)]
    fn expand<const PROOF: bool>(
        &mut self,
        board: Board,
        goal: i32,
        depth: i32,
        tt_move: u8,
    ) -> Result<i32, Exit> {
        let mut node = Node::<PROOF>::new(goal, depth);
        node.scan(self.tables, board, tt_move)?;
        if PROOF {
            let lopsidedness = (board.seeds() - 2 * goal).abs();
            let hard = HARD_SEEDS.max(self.tables.tablebase.ready() + HARD_SEEDS_BEYOND);
            let hardness = board.seeds() - lopsidedness * 5 / 8 - hard;
            if hardness >= 0 {
                self.rank(&mut node, Horizon::Depth((RANKING_DEPTH + hardness / 2) as u8))?;
            }
        }
        // The first move usually reaches the goal if any does, so threads join forces on it.
        let mut shares_out = false;
        while let Some(Branch { step, question }) =
            node.take(|branch| shares_out && self.control.is_taken(branch.question))
        {
            let share = self.visit::<PROOF>(step.next, question, node.depth_after(&step))?;
            node.note(&step, share)?;
            shares_out = PROOF;
        }
        Ok(node.most)
    }

    /// Reorders the moves by estimates, unless it seems that all will have to be searched anyway.
    #[inline(never)]
    fn rank<const PROOF: bool>(
        &mut self,
        node: &mut Node<PROOF>,
        horizon: Horizon,
    ) -> Result<(), Paused> {
        let (open, goal) = (node.open(), node.goal);
        let mut is_reachable = false;
        for &index in open.iter().filter(|_| open.len() > 1) {
            is_reachable =
                is_reachable || self.test(&node.branches[index].step, goal, horizon)? >= goal;
        }
        for index in open.into_iter().filter(|_| is_reachable) {
            let step = node.branches[index].step;
            let mut line = RootMove::new(step, goal);
            line.narrow(goal - HOPELESS, line.most);
            line.settle(self, horizon)?;
            let priority = self.tables.evaluator.priority(&step) + PRIORITY_OF_SHARE * line.least;
            node.set_priority(index, priority);
        }
        Ok(())
    }
}
