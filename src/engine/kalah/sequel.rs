//! The best play after a move: as an estimate has it, or proved to the end of the game.

use super::board::{Board, Move};
use super::cache::Key;
use super::pace::{Pace, Paused};
use super::root::Line;
use super::search::{Horizon, Search, Tables};

/// A move, and the replies that the latest estimates favour, for at most so many turns.
pub(super) fn likely(tables: &Tables, first: Move, mut turns: u8) -> Vec<Move> {
    let next = |step: &Move| {
        turns = turns.checked_sub(u8::from(!step.again)).filter(|_| !step.next.is_over())?;
        remembered(tables, step.next, false)
    };
    std::iter::successors(Some(first), next).collect()
}

fn remembered(tables: &Tables, board: Board, proved: bool) -> Option<Move> {
    let hint = tables.cache.get(Key::new(board, proved)).hint;
    tables.sower.moves(board).find(|step| step.hole + 1 == hint)
}

/// Perfect play after a move whose share is proved. It keeps its place across pauses.
pub(super) struct Perfect {
    pub(super) steps: Vec<Move>,
    /// The board after the last step, and its mover's share.
    board: Board,
    share: i32,
}

impl Perfect {
    pub(super) fn new(first: Move, share: i32) -> Self {
        Self { steps: vec![first], board: first.next, share: first.next_share(share) }
    }

    /// Plays on to the end of the game. The proof has left most of the answers in the cache.
    pub(super) fn finish(&mut self, search: &mut Search<impl Pace>) -> Result<(), Paused> {
        while !self.board.is_over() {
            let step = self.best_move(search)?;
            self.steps.push(step);
            (self.board, self.share) = (step.next, step.next_share(self.share));
        }
        Ok(())
    }

    fn best_move(&self, search: &mut Search<impl Pace>) -> Result<Move, Paused> {
        let tables = search.tables;
        let likeliest = remembered(tables, self.board, true);
        for step in likeliest.into_iter().chain(tables.sower.moves(self.board)) {
            let mut line = Line::new(step, self.share);
            line.test(search, self.share, Horizon::End)?;
            if line.least >= self.share {
                return Ok(step);
            }
        }
        unreachable!("some move gets a proved share")
    }
}
