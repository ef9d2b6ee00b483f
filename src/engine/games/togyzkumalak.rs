//! Judging Togyzkumalak and Bestemshe positions. The weights follow the results of games that the
//! engine played.

use super::{DEFAULT, Knowledge, SEED, Score, lead, seeds_in_holes};
use crate::rules::{Mark, Position};

pub(super) const KNOWLEDGE: Knowledge = Knowledge {
    evaluate: |_, position| evaluate(position, &NINE_HOLES),
    error_margins: [60, 24, 14, 4],
    network: Some(include_bytes!("../../../assets/networks/togyzkumalak.bin")),
    ..DEFAULT
};

pub(super) const BESTEMSHE: Knowledge = Knowledge {
    evaluate: |_, position| evaluate(position, &FIVE_HOLES),
    network: Some(include_bytes!("../../../assets/networks/bestemshe.bin")),
    ..DEFAULT
};

struct Weights {
    /// A player keeps their own row when the other runs out.
    seed_at_home: Score,
    /// A move that gives the opponent nothing. Whoever runs out of them first must give way.
    waiting_move: Score,
    /// Each step that the seeds of such a move have left before the end of the row.
    waiting_step: Score,
}

const NINE_HOLES: Weights = Weights { seed_at_home: 22, waiting_move: 20, waiting_step: 9 };
const FIVE_HOLES: Weights = Weights { seed_at_home: 55, waiting_move: 160, waiting_step: 12 };
/// An empty hole is a move fewer, and two drops from being captured.
const EMPTY_HOLE: Score = -150;
/// A tuzdyk will collect about this much for each seed still in play.
const TUZDYK_SHARE: Score = 14;

#[inline]
fn evaluate(position: &Position, weights: &Weights) -> Score {
    let tuzdyk = TUZDYK_SHARE * seeds_in_holes(position);
    lead(position, |player| {
        let holes = position.side(player).iter().rev().zip(0..);
        let row: Score = holes.map(|(&seeds, room)| hole_worth(seeds.into(), room, weights)).sum();
        let has_tuzdyk = position.marks.get(player.opponent(), Mark::Claimed).is_some();
        SEED * Score::from(position.store(player)) + row + if has_tuzdyk { tuzdyk } else { 0 }
    })
}

/// `room` counts the holes after this one in its row.
fn hole_worth(seeds: Score, room: Score, weights: &Weights) -> Score {
    if seeds == 0 {
        return EMPTY_HOLE;
    }
    let waits = (seeds - 1).max(1) <= room;
    let waiting = weights.waiting_move + weights.waiting_step * seeds * room;
    weights.seed_at_home * seeds + if waits { waiting } else { 0 }
}
