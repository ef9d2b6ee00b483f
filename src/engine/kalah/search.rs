//! The search: can the mover get so many of the seeds in play?
//!
//! Every question is yes or no (a null window). The answer is a bound on the mover's share: at
//! least the goal for yes, and below it for no. One search serves for proofs, which run to the
//! end of the game, and for estimates, which stop at a depth.

use super::board::{Board, Move, Sower, total};
use super::cache::{Cache, Entry, Key, Question};
use super::endgame::Endgame;
use super::estimate::Estimator;
use super::node::{Branch, Exit, Node};
use super::pace::{POLL_NODES, Pace, Paused};
use super::root::Line;
use crate::rules::Rules;

/// A proof is hard from this many seeds in play, if the goal is half of them. Its moves are then
/// worth ranking by estimates.
const HARD_SEEDS: i32 = 32;
/// The depth of those estimates at the least hard positions.
const RANKING_DEPTH: i32 = 3;
/// Moves that seem to fall this far short of the goal are not told apart.
const HOPELESS: i32 = 3;
const URGENCY_OF_SHARE: i32 = 70;

/// Everything that searches share.
pub(super) struct Tables {
    pub(super) sower: Sower,
    pub(super) estimator: Estimator,
    pub(super) endgame: Endgame,
    pub(super) cache: Cache,
}

impl Tables {
    /// The endgame table is left to be built.
    pub(super) fn new(rules: Rules, endgame_seeds: usize, cache_bytes: usize) -> Self {
        let sower = Sower::new(rules);
        Self {
            estimator: Estimator::new(&sower),
            endgame: Endgame::new(sower.holes, endgame_seeds),
            cache: Cache::new(cache_bytes),
            sower,
        }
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
    pub(super) pace: P,
    nodes: u64,
}

impl<'a, P: Pace> Search<'a, P> {
    pub(super) fn new(tables: &'a Tables, pace: P) -> Self {
        Self { tables, pace, nodes: 0 }
    }

    /// Whether a move gets the mover `goal` seeds, as a bound on the share that it gets.
    pub(super) fn test(&mut self, step: &Move, goal: i32, horizon: Horizon) -> Result<i32, Paused> {
        let (board, seeds, endgame) = (step.next, step.left.into(), &self.tables.endgame);
        let key = Key::new(board, horizon == Horizon::End);
        let question = Question { key, seeds, goal: step.next_goal(goal) };
        let share = match horizon {
            _ if board.is_over() => total(board.mine),
            _ if seeds < endgame.ready() => endgame.share(endgame.locate(board)).into(),
            Horizon::End => self.visit::<true>(board, question, 0)?,
            Horizon::Depth(depth) => self.visit::<false>(board, question, depth.into())?,
        };
        Ok(step.share(share))
    }

    /// Answers from the cache, or searches and files the answer there. Proofs have depth 0.
    fn visit<const PROOF: bool>(
        &mut self,
        board: Board,
        question: Question,
        depth: i32,
    ) -> Result<i32, Paused> {
        let cache = &self.tables.cache;
        let mut entry = cache.get(question.key).at_depth(depth);
        if let Some(share) = question.answer(entry) {
            return Ok(share);
        }
        let nodes_before = self.nodes;
        self.nodes += 1;
        if self.nodes.is_multiple_of(POLL_NODES) && self.pace.pauses() {
            return Err(Paused);
        }
        if PROOF {
            self.pace.enter(question);
        }
        let result = self.expand::<PROOF>(board, question.goal, depth, entry.hint);
        if PROOF {
            self.pace.leave(question);
        }
        let share = match result {
            Ok(share) => {
                entry.theirs = (question.seeds - share) as u8;
                share
            }
            Err(Exit::Reached { hole, share }) => {
                (entry.mine, entry.hint) = (share as u8, hole + 1);
                share
            }
            // The pause may be because another thread has answered this very question.
            Err(Exit::Paused) => {
                return question.answer(cache.get(question.key).at_depth(depth)).ok_or(Paused);
            }
        };
        let work = (self.nodes - nodes_before).ilog2() as u8;
        entry.work = entry.work.max(work.min(Entry::MOST_WORK));
        entry.depth = depth as u8;
        cache.put(question.key, entry);
        Ok(share)
    }

    /// The most that the mover can get, unless a move reaches the goal.
    #[inline(always)]
    fn expand<const PROOF: bool>(
        &mut self,
        board: Board,
        goal: i32,
        depth: i32,
        hint: u8,
    ) -> Result<i32, Exit> {
        let mut node = Node::<PROOF>::new(goal, depth);
        node.survey(self.tables, board, hint)?;
        if PROOF {
            let lopsidedness = (board.seeds() - 2 * goal).abs();
            let hardness = board.seeds() - lopsidedness * 5 / 8 - HARD_SEEDS;
            if hardness >= 0 {
                self.rank(&mut node, Horizon::Depth((RANKING_DEPTH + hardness / 2) as u8))?;
            }
        }
        // The first move usually reaches the goal if any does, so threads join forces on it.
        let mut shares_out = false;
        while let Some(Branch { step, question }) =
            node.take(|branch| shares_out && self.pace.is_taken(branch.question))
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
            let mut line = Line::new(step, goal);
            line.narrow(goal - HOPELESS, line.most);
            line.settle(self, horizon)?;
            let urgency = self.tables.estimator.urgency(&step) + URGENCY_OF_SHARE * line.least;
            node.set_urgency(index, urgency);
        }
        Ok(())
    }
}
