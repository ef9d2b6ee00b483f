//! Alpha-beta to a fixed depth, on a stack of its own so that it can pause and resume.

use super::history::History;
use super::memory::{self, EXACT_DEPTH, Entry, Key, Memory};
use super::node::{Merits, Node, Visit};
use super::score::{self, BEST_ESTIMATE, INFINITY, SEED, SURE_WIN, Score};
use super::{EndingTable, Fate, Purpose, Sight};
use crate::rules::{Game, Move, Position, Rules, Successors};

/// What a table's win is thought worth when a draw by repetition or the move limit may come first.
const DOUBTFUL_WIN: Score = 10 * SEED;
/// In play, how far over the window an estimate must be, for each move of depth left, to be believed.
const SAFE_MARGIN: Score = 2 * SEED;
const DEEPEST_BELIEVED: u8 = 4;

pub(in crate::engine) struct Tree {
    rules: Rules,
    sight: Sight,
    purpose: Purpose,
    follows_captures: bool,
    pub(super) table: Option<Box<dyn EndingTable>>,
    memory: Memory,
    merits: Merits,
    history: History,
    line: Vec<Node>,
    /// Lists that finished nodes have left, so that a new node need not allocate.
    spare_lists: Vec<Successors>,
    /// The score of the last visit, not yet handed to the node that asked for it.
    pending: Option<Score>,
    /// Counts guesses. A score found while this stood still is exact.
    pub(super) estimates: u64,
    /// Counts the positions generated, which is where the time goes.
    pub(super) effort: u64,
}

impl Tree {
    pub(in crate::engine) fn new(
        rules: Rules,
        sight: Sight,
        memory_bits: u32,
        table: Option<Box<dyn EndingTable>>,
    ) -> Self {
        Self {
            rules,
            sight,
            purpose: Purpose::Judge,
            follows_captures: sight.sees_exchanges,
            table,
            memory: Memory::new(memory_bits),
            merits: Merits::default(),
            history: History::empty(rules),
            line: Vec::new(),
            spare_lists: Vec::new(),
            pending: None,
            estimates: 0,
            effort: 0,
        }
    }

    pub(in crate::engine) fn rules(&self) -> Rules {
        self.rules
    }

    /// Scores for one purpose mean nothing to another, so a change forgets them.
    pub(in crate::engine) fn set_purpose(&mut self, purpose: Purpose) {
        if self.purpose != purpose {
            self.memory.clear();
            // A network sees a capture that is one sowing away, but not one that ends a relay.
            let sees_captures =
                matches!(purpose, Purpose::Play(Some(_))) && self.rules.spec().rows_a_side == 1;
            self.follows_captures = self.sight.sees_exchanges && !sees_captures;
            self.purpose = purpose;
        }
    }

    pub(super) fn is_playing(&self) -> bool {
        matches!(self.purpose, Purpose::Play(_))
    }

    pub(super) fn evaluate(&self, position: &Position) -> Score {
        if let Some(score) = self.forecast(position) {
            return score;
        }
        // A study may hold so many seeds that a lead would pass for a proved win.
        let guess = (self.sight.evaluate)(&self.rules, position);
        let guess = guess.clamp(1 - BEST_ESTIMATE, BEST_ESTIMATE - 1);
        match &self.purpose {
            Purpose::Play(Some(network)) => {
                network.evaluate(position, guess).clamp(1 - SURE_WIN, SURE_WIN - 1)
            }
            _ => guess,
        }
    }

    /// A seed still to be taken counts a little less than one in the store, so that it gets taken.
    pub(in crate::engine) fn forecast(&self, position: &Position) -> Option<Score> {
        let gain = Score::from(self.table.as_ref()?.forecast(position)?);
        let lead = self.rules.lead(position, position.turn) + gain;
        let win = if self.is_playing() { SURE_WIN * lead.signum() } else { 0 };
        Some((win + SEED * lead - gain).clamp(1 - BEST_ESTIMATE, BEST_ESTIMATE - 1))
    }

    /// Drops any unfinished search, and returns the moves since a store last changed.
    pub(super) fn turn_to(&mut self, game: &Game) -> usize {
        self.history = History::of(game, self.table.as_deref());
        self.memory.age();
        self.line.clear();
        self.pending = None;
        self.history.quiet_moves_played()
    }

    pub(super) fn is_idle(&self) -> bool {
        self.line.is_empty() && self.pending.is_none()
    }

    /// Begins to value a position one move after the game's latest.
    pub(super) fn start(&mut self, visit: Visit) {
        self.pending = self.enter(visit);
    }

    /// Searches until `effort` reaches the limit, or returns the score for the position's mover.
    pub(super) fn run(&mut self, limit: u64) -> Option<Score> {
        let (stores, is_playing) = (self.rules.spec().stores, self.is_playing());
        // Where captures are compulsory, a game is won by a long run of them.
        let follows_forced =
            matches!(self.purpose, Purpose::Play(Some(_))) && !self.sight.sees_exchanges;
        while let Some(node) = self.line.last_mut() {
            if self.effort >= limit {
                return None;
            }
            if let Some(score) = self.pending {
                node.receive(score);
            }
            self.pending = match node.next_visit(&self.merits, stores, is_playing) {
                Some(visit) if follows_forced && node.is_forced() => {
                    let depth = node.visit.depth;
                    self.enter(Visit { depth, ..visit })
                }
                Some(visit) => self.enter(visit),
                None => self.leave(),
            };
        }
        self.pending.take()
    }

    pub(super) fn remembered_move(&self, position: &Position) -> Option<Move> {
        self.memory.recall(memory::key(position))?.best
    }

    /// Returns a position's score if that needs no search; otherwise puts it on the line.
    fn enter(&mut self, visit: Visit) -> Option<Score> {
        self.effort += 1;
        let key = memory::key(&visit.position);
        if self.rules.end_reason(&visit.position).is_some()
            || self.history.repeats(key, visit.quiet)
            || self.is_too_quiet(&visit)
        {
            return Some(self.final_score(visit.position));
        }
        if let Some(score) = self.look_up(&visit) {
            return Some(score);
        }
        if visit.depth == 0 {
            self.enter_horizon(visit, key)
        } else {
            self.enter_branch(visit, key)
        }
    }

    /// Where captures leave the stores alone, `quiet` is only an upper bound.
    #[inline]
    fn is_too_quiet(&self, visit: &Visit) -> bool {
        let line = self.line.iter().map(|node| &node.visit.position);
        visit.quiet >= self.history.quiet_move_limit
            && self.history.quiet_moves(line, &visit.position) >= self.history.quiet_move_limit
    }

    fn enter_branch(&mut self, visit: Visit, key: Key) -> Option<Score> {
        let entry = self.memory.recall(key);
        if let Some(score) = entry.and_then(|entry| self.remembered_score(entry, &visit)) {
            return Some(score);
        }
        if let Some(score) = self.is_playing().then(|| self.clear_estimate(&visit)).flatten() {
            self.estimates += 1;
            return Some(score);
        }
        let moves = self.successors(&visit.position);
        if moves.is_empty() {
            self.spare_lists.push(moves);
            return Some(self.final_score(visit.position));
        }
        self.effort += moves.len() as u64;
        let mut node = Node::new(visit, key, moves, self.estimates);
        node.best = entry.and_then(|entry| entry.best);
        self.descend(node)
    }

    /// An estimate that more search is unlikely to overturn.
    fn clear_estimate(&self, visit: &Visit) -> Option<Score> {
        let Visit { position, depth, window, quiet } = visit;
        // Straight after a capture nothing can recur, which is what the table takes for granted.
        if let Some(score) = (*quiet == 0).then(|| self.forecast(position)).flatten() {
            return Some(score);
        }
        let is_scout = window.beta == window.alpha + 1 && window.beta.abs() < SURE_WIN;
        let estimate = (is_scout && *depth <= DEEPEST_BELIEVED).then(|| self.evaluate(position))?;
        (estimate - SAFE_MARGIN * Score::from(*depth) >= window.beta).then_some(window.beta)
    }

    /// The mover may settle for the estimate, or try to better it with a capture.
    fn enter_horizon(&mut self, visit: Visit, key: Key) -> Option<Score> {
        self.estimates += 1;
        let estimate = self.evaluate(&visit.position);
        if !self.follows_captures || estimate >= visit.window.beta {
            return Some(estimate);
        }
        let mut moves = self.successors(&visit.position);
        if moves.is_empty() {
            self.spare_lists.push(moves);
            return Some(self.final_score(visit.position));
        }
        self.effort += moves.len() as u64;
        // A single seed may be just one sown into a store, of which there is no end.
        let mover = visit.position.turn;
        moves.retain(|(_, after)| {
            after.store(mover) > visit.position.store(mover).saturating_add(1)
        });
        if moves.is_empty() {
            self.spare_lists.push(moves);
            return Some(estimate);
        }
        let mut node = Node::new(visit, key, moves, self.estimates);
        node.best_score = estimate;
        self.descend(node)
    }

    fn successors(&mut self, position: &Position) -> Successors {
        self.rules.successors_in(position, self.spare_lists.pop().unwrap_or_default())
    }

    fn descend(&mut self, node: Node) -> Option<Score> {
        self.history.push(node.key);
        self.line.push(node);
        None
    }

    /// Takes a finished node off the line, remembers what it showed, and returns its score.
    fn leave(&mut self) -> Option<Score> {
        let node = self.line.last()?;
        let (Visit { depth, window, quiet, .. }, score) = (node.visit, node.best_score);
        if depth > 0 {
            let exact = self.estimates == node.estimates_before && !self.history.matters(quiet);
            let stored = score::shifted(score, self.line.len() as Score);
            self.memory.store(Entry {
                key: node.key,
                at_least: if score > window.alpha { stored } else { -INFINITY } as i16,
                at_most: if score < window.beta { stored } else { INFINITY } as i16,
                depth: if exact { EXACT_DEPTH } else { depth },
                best: node.best,
                age: self.memory.age,
            });
            if let Some(mv) = node.best.filter(|_| score >= window.beta) {
                let merits = &mut self.merits[node.mover()];
                merits[mv.hole().index()] += u16::from(depth);
                if merits[mv.hole().index()] > u16::MAX / 2 {
                    merits.iter_mut().for_each(|merit| *merit /= 2);
                }
            }
        }
        self.history.pop();
        self.spare_lists.extend(self.line.pop().map(Node::into_moves));
        Some(score)
    }

    /// Moves from the game's latest position to the one being entered.
    fn ply(&self) -> usize {
        self.line.len() + 1
    }

    fn final_score(&self, mut position: Position) -> Score {
        let outcome = self.rules.conclude(&mut position, &mut ());
        score::of_outcome(outcome, position.turn, self.ply())
    }

    fn look_up(&mut self, visit: &Visit) -> Option<Score> {
        let (sign, plies) = match self.table.as_ref()?.probe(&visit.position)? {
            Fate::Draw => return Some(0),
            Fate::Win(plies) => (1, plies),
            Fate::Loss(plies) => (-1, plies),
        };
        let length = self.ply() + usize::from(plies);
        if self.history.leaves_room_for(plies, visit.quiet) {
            Some(sign * score::win_in(length))
        } else if visit.depth == 0 {
            self.estimates += 1;
            let win = if self.is_playing() { SURE_WIN } else { DOUBTFUL_WIN };
            Some(sign * (win - length as Score))
        } else {
            None
        }
    }

    fn remembered_score(&mut self, entry: Entry, visit: &Visit) -> Option<Score> {
        if entry.depth < visit.depth {
            return None;
        }
        // A win found by another way here may fail to a repetition by this way: it is no proof.
        let is_proof = !self.history.matters(visit.quiet);
        let score = entry.settle(visit.window, self.ply(), is_proof)?;
        self.estimates += u64::from(entry.depth != EXACT_DEPTH || !is_proof);
        Some(score)
    }
}
