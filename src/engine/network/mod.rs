//! A learnt evaluation: a network with one hidden layer, which corrects a game's own evaluation.
//!
//! Its inputs are the count in each hole and store and the place of each mark, and any cue that
//! the game gives. Its output is not seeds but the mover's log odds of winning, so only master's
//! choice of move uses it.

#[cfg(not(target_family = "wasm"))]
pub(crate) mod training;
#[cfg(not(target_family = "wasm"))]
mod weights;

use super::games::Knowledge;
use super::search::{SEED, Score};
use crate::rules::{Mark, Player, Position, Rules};

/// The score of log odds of 1, which is a win 73 times in 100.
pub(super) const ODDS: Score = 4 * SEED;
const HIDDEN: usize = 48;
/// A hidden unit's input of 1, at which it saturates.
const ONE: i16 = 64;
/// The counts told apart in a hole, and in a store. Beyond them a hole shows only odd or even.
const HOLE_COUNTS: usize = 24;
const STORE_COUNTS: usize = 48;
const CUES: usize = 29;

/// Something about a player's side that a network could hardly work out, as a number below `CUES`.
pub(super) type Cue = fn(&Position, Player) -> usize;

/// Its arrays are of a fixed size and aligned, so that they compile to vector instructions.
#[derive(Clone, Copy, PartialEq)]
#[repr(align(32))]
struct Row([i16; HIDDEN]);

pub(super) struct Network {
    /// A seed of the game's own evaluation, as a score.
    seed: i16,
    outputs: Row,
    /// What each input adds to the hidden units.
    rows: Vec<Row>,
    inputs: Inputs,
}

impl PartialEq for Network {
    fn eq(&self, other: &Self) -> bool {
        (self.seed, self.outputs, &self.rows) == (other.seed, other.outputs, &other.rows)
    }
}

impl Network {
    /// Reads `seed` and `outputs` as little-endian pairs of bytes, then a byte for each weight.
    pub(super) fn from_bytes(rules: Rules, bytes: &[u8]) -> Option<Self> {
        let (head, rows) = bytes.split_at_checked(2 * (1 + HIDDEN))?;
        let pair = |index: usize| i16::from_le_bytes(head.as_chunks().0[index]);
        let row = |row: &[u8; HIDDEN]| Row(row.map(|weight| (weight as i8).into()));
        let inputs = Inputs::of(rules);
        (rows.len() == HIDDEN * inputs.count).then(|| Self {
            seed: pair(0),
            outputs: Row(std::array::from_fn(|unit| pair(1 + unit))),
            rows: rows.as_chunks().0.iter().map(row).collect(),
            inputs,
        })
    }

    /// `guess` is what the game's own evaluation makes of the position.
    pub(super) fn evaluate(&self, position: &Position, guess: Score) -> Score {
        let mut hidden = [0_i16; HIDDEN];
        self.inputs.for_each(position, |input| {
            let row = &self.rows[input].0;
            hidden = std::array::from_fn(|unit| hidden[unit].wrapping_add(row[unit]));
        });
        let squares = hidden.map(|sum| sum.clamp(0, ONE)).map(|active| active.wrapping_mul(active));
        let terms = squares.iter().zip(&self.outputs.0);
        let sum = terms.fold(0_i32, |sum, (&square, &weight)| {
            sum.wrapping_add(i32::from(square).wrapping_mul(weight.into()))
        });
        sum / Score::from(ONE * ONE) + guess * Score::from(self.seed) / SEED
    }
}

#[derive(Clone, Copy)]
struct Inputs {
    count: usize,
    /// A large game's stores are counted in twos.
    store_step: u8,
    cue: Option<Cue>,
}

impl Inputs {
    fn of(rules: Rules) -> Self {
        let cue = Knowledge::of(rules).cue;
        let holes = (HOLE_COUNTS + Mark::ALL.len()) * rules.holes_a_side();
        let store_step = (rules.start().total() / (2 * STORE_COUNTS as u32) + 1) as u8;
        Self { count: 1 + 2 * (holes + STORE_COUNTS + cue.map_or(0, |_| CUES)), store_step, cue }
    }

    /// Those that are on: one that always is, then the mover's, then the opponent's.
    #[inline]
    fn for_each(self, position: &Position, mut on: impl FnMut(usize)) {
        on(0);
        let mut first = 1;
        for player in [position.turn, position.turn.opponent()] {
            for seeds in position.side(player).iter().map(|&seeds| usize::from(seeds)) {
                on(first + seeds.min(HOLE_COUNTS - 2 + seeds % 2));
                first += HOLE_COUNTS;
            }
            on(first + usize::from(position.store(player) / self.store_step).min(STORE_COUNTS - 1));
            first += STORE_COUNTS;
            for mark in Mark::ALL {
                if let Some(hole) = position.marks.get(player, mark) {
                    on(first + hole.index());
                }
                first += position.holes_a_side();
            }
            if let Some(cue) = self.cue {
                on(first + cue(position, player));
                first += CUES;
            }
        }
    }
}
