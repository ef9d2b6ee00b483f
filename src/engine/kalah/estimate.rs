//! Guesses made without searching: a position's share, and which move to try first.
//!
//! No weight here can change a proved value, only how long the proof takes.

use super::board::{Board, HOLES, MOST_SEEDS, Move, ONES, Row, Sower, occupied, seeds_at, total};

/// Guesses are in this fraction of a seed.
pub(super) const UNIT: i32 = 64;

// What the mover's share gains, as a least-squares fit to solved positions has it.
const SEED: i32 = 15;
/// A seed that would be sown on its own side or into the store.
const SEED_KEPT: i32 = 24;
/// A hole that can be played without giving a seed away, and one that cannot.
const CALM_HOLE: i32 = 58;
const SPILLING_HOLE: i32 = -99;
/// A seed that the mover is ready to capture, and one that the opponent is.
const PREY: i32 = 41;
const AT_RISK: i32 = -16;
const HAVING_THE_MOVE: i32 = 22;

/// Weights for trying a move early. They are tuned for small proofs, so they favour whatever
/// empties the board, even the opponent's captures, over what is merely good.
struct Urgency {
    base: i32,
    /// For each hole nearer the store.
    hole: i32,
    /// Sixteenths of the balance of the rows. This and the rest see the board after the move,
    /// from the side of whoever moves then.
    balance: i32,
    prey: i32,
    at_risk: i32,
    /// For each hole with seeds.
    own_holes: i32,
    other_holes: i32,
}

const EXTRA_MOVE: Urgency = Urgency {
    base: 300,
    hole: 50,
    balance: 12,
    prey: 5,
    at_risk: -16,
    own_holes: -52,
    other_holes: 0,
};
const LAST_MOVE: Urgency = Urgency {
    base: 0,
    hole: 10,
    balance: -4,
    prey: 19,
    at_risk: 16,
    own_holes: -26,
    other_holes: -20,
};
const URGENCY_OF_GAIN: i32 = 104;

const WORTH_SHIFT: usize = 8 * HOLES;

/// A board as its mover sees it.
struct Outlook {
    /// The worth of the mover's row, less that of the other.
    balance: i32,
    prey: i32,
    at_risk: i32,
}

pub(super) struct Estimator {
    /// By hole and seeds: the hole's worth, above a row with a one where its last seed lands.
    /// One sum therefore gives both the worth of a row and every hole that it can reach.
    holes: Box<[[u64; 128]; HOLES]>,
    /// Lines up a row, once its bytes are reversed, with the row that it faces.
    facing_shift: usize,
}

impl Estimator {
    pub(super) fn new(sower: &Sower) -> Self {
        let mut holes = Box::new([[0; 128]; HOLES]);
        for (hole, by_seeds) in holes.iter_mut().enumerate().take(sower.holes) {
            for seeds in 1..=MOST_SEEDS as i32 {
                let sowing = sower.sowing((seeds as Row) << (8 * hole), hole);
                let spilt = total(sowing.theirs);
                let kind = if spilt == 0 { CALM_HOLE } else { SPILLING_HOLE };
                let worth = SEED * seeds + SEED_KEPT * (seeds - spilt) + kind;
                by_seeds[seeds as usize] = (worth as u64) << WORTH_SHIFT | sowing.last & ONES;
            }
        }
        Self { holes, facing_shift: 8 * (size_of::<Row>() - sower.holes) }
    }

    /// The share that a move is likely to get, in `UNIT`s.
    #[inline(always)]
    pub(super) fn share(&self, step: &Move) -> i32 {
        let Outlook { balance, prey, at_risk } = self.outlook(step.next);
        let edge = balance + PREY * prey + AT_RISK * at_risk + HAVING_THE_MOVE;
        let even = i32::from(step.gain) * UNIT + i32::from(step.left) * UNIT / 2;
        if step.again { even + edge } else { even - edge }
    }

    /// Higher for the moves to try first.
    #[inline(always)]
    pub(super) fn urgency(&self, step: &Move) -> i32 {
        let Outlook { balance, prey, at_risk } = self.outlook(step.next);
        let weights = std::hint::select_unpredictable(step.again, &EXTRA_MOVE, &LAST_MOVE);
        weights.base
            + URGENCY_OF_GAIN * i32::from(step.gain)
            + weights.hole * i32::from(step.hole)
            + weights.balance * balance / 16
            + weights.prey * prey
            + weights.at_risk * at_risk
            + weights.own_holes * total(occupied(step.next.mine))
            + weights.other_holes * total(occupied(step.next.theirs))
    }

    #[inline(always)]
    fn outlook(&self, board: Board) -> Outlook {
        let (mine, prey) = self.weigh(board.mine, board.theirs);
        let (theirs, at_risk) = self.weigh(board.theirs, board.mine);
        Outlook { balance: mine - theirs, prey, at_risk }
    }

    /// The worth of a row, and the seeds of the other that face an empty hole within its reach.
    #[inline(always)]
    fn weigh(&self, row: Row, other: Row) -> (i32, i32) {
        let entries = (0..HOLES).map(|hole| self.holes[hole][seeds_at(row, hole) % 128]);
        let sum = entries.fold(0, u64::wrapping_add);
        let traps = occupied(sum & (0xff * ONES)) & !occupied(row);
        let prey = (traps * 0xff) & (other.swap_bytes() >> self.facing_shift);
        ((sum as i64 >> WORTH_SHIFT) as i32, total(prey))
    }
}
