//! What the engine knows about each game beyond its rules.

mod kalah;
mod mefuvha;
mod oware;

use super::expert::Expert;
use super::search::{Evaluate, GeneralExpert, SEED, Score};
use crate::rules::{GameKind, Player, Position, Rules};

pub(super) struct Knowledge {
    /// A guess at the mover's final lead.
    pub(super) evaluate: Evaluate,
    /// The most seeds by which beginner, casual, club and strong may misjudge a move.
    pub(super) error_margins: [Score; 4],
    /// Plays as master, gives hints and reviews. It must be quick to make.
    pub(super) expert: fn(Rules) -> Box<dyn Expert>,
}

/// Enough for any game to be played at every level. A game's own file overrides what it can better.
const DEFAULT: Knowledge = Knowledge {
    evaluate: count_seeds,
    error_margins: [38, 14, 8, 2],
    expert: |rules| Box::new(GeneralExpert::new(rules, None)),
};

const KNOWN: [(GameKind, Knowledge); 3] = [
    (GameKind::Kalah, kalah::KNOWLEDGE),
    (GameKind::Mefuvha, mefuvha::KNOWLEDGE),
    (GameKind::Oware, oware::KNOWLEDGE),
];

impl Knowledge {
    pub(super) fn of(rules: Rules) -> &'static Self {
        let known = KNOWN.iter().find(|(kind, _)| *kind == rules.kind());
        known.map_or(&DEFAULT, |(_, knowledge)| knowledge)
    }
}

/// The plainest evaluation: the seeds won so far.
pub(super) fn count_seeds(_: &Rules, position: &Position) -> Score {
    SEED * lead(position, |player| position.store(player).into())
}

/// The mover's worth less the opponent's.
fn lead(position: &Position, worth: impl Fn(Player) -> Score) -> Score {
    worth(position.turn) - worth(position.turn.opponent())
}
