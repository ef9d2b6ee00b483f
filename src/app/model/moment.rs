//! The moves that are worth a celebration.

use super::history::History;
use crate::rules::{MoveSummary, Position};

/// A capture is big, and a deficit deep, from this share of all the seeds.
const BIG_SHARE: u32 = 7;
const LONG_RELAY: usize = 8;
const LONG_TURN: usize = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Moment {
    /// The mover has taken the lead from far behind.
    Comeback,
    BigCapture,
    /// So many relays in one move, or moves in one turn.
    Chain(usize),
}

impl Moment {
    /// What the move just made was, unless it ended the game, which has a moment of its own.
    pub(crate) fn of(history: &History) -> Option<Self> {
        let summary = MoveSummary::of(history.steps());
        let (now, earlier) = history.game().positions().split_last()?;
        let mover = earlier
            .last()
            .filter(|_| !history.steps().is_empty() && summary.ending.is_none())?
            .turn();
        let (rules, big) = (history.rules(), now.total().div_ceil(BIG_SHARE));
        let lead = |position: &Position| {
            i64::from(rules.score(position, mover))
                - i64::from(rules.score(position, mover.opponent()))
        };
        let deficit =
            earlier.iter().rev().map(lead).take_while(|&lead| lead <= 0).min().unwrap_or(0);
        let turn_length =
            earlier.iter().rev().take_while(|position| position.turn() == mover).count();
        if lead(now) > 0 && -deficit >= i64::from(big) {
            Some(Self::Comeback)
        } else if u32::from(summary.captured) >= big {
            Some(Self::BigCapture)
        } else if summary.relays >= LONG_RELAY {
            Some(Self::Chain(summary.relays))
        } else {
            (summary.extra_move && turn_length >= LONG_TURN).then_some(Self::Chain(turn_length))
        }
    }
}
