//! What the engine knows about each game beyond its rules.

mod avalanche;
mod bao;
mod kalah;
mod mangala;
mod mefuvha;
mod oware;
#[cfg(test)]
mod tests;
mod togyzkumalak;

use super::expert::Expert;
use super::network::Cue;
use super::search::{EndingTable, Evaluate, SEED, Score, Sight};
use crate::rules::{Game, GameKind, Move, Player, Position, Rules};

pub(super) struct Knowledge {
    /// A guess at the mover's final lead.
    pub(super) evaluate: Evaluate,
    /// Whether search follows captures past its depth. Where nearly every move takes seeds, that
    /// would have no end.
    pub(super) sees_exchanges: bool,
    /// The most seeds by which beginner, casual, club and strong may misjudge a move.
    pub(super) error_margins: [Score; 4],
    /// Master's learnt evaluation under the default options, which `mancala-cli train` writes.
    pub(super) network: Option<&'static [u8]>,
    pub(super) cue: Option<Cue>,
    /// A move that master plays without searching.
    pub(super) book: fn(&Game) -> Option<Move>,
    /// An ending table, still to be built.
    pub(super) table: fn(Rules) -> Option<Box<dyn EndingTable>>,
    /// Takes the general search's place as master, in hints and in review. It must be quick to make.
    pub(super) solver: Option<fn(Rules) -> Box<dyn Expert>>,
}

/// Enough for any game to be played at every level. A game's own file overrides what it can better.
const DEFAULT: Knowledge = Knowledge {
    evaluate: count_seeds,
    sees_exchanges: true,
    error_margins: [38, 14, 8, 2],
    network: None,
    cue: None,
    book: |_| None,
    table: |_| None,
    solver: None,
};

const KNOWN: [(GameKind, Knowledge); 9] = [
    (GameKind::Kalah, kalah::KNOWLEDGE),
    (GameKind::Mefuvha, mefuvha::KNOWLEDGE),
    (GameKind::Oware, oware::KNOWLEDGE),
    (GameKind::Togyzkumalak, togyzkumalak::KNOWLEDGE),
    (GameKind::Bestemshe, togyzkumalak::BESTEMSHE),
    (GameKind::Mangala, mangala::KNOWLEDGE),
    (GameKind::Bao, bao::KNOWLEDGE),
    (GameKind::Kujifunza, bao::KUJIFUNZA),
    (GameKind::Avalanche, avalanche::KNOWLEDGE),
];

impl Knowledge {
    pub(super) fn of(rules: Rules) -> &'static Self {
        let known = KNOWN.iter().find(|(kind, _)| *kind == rules.kind());
        known.map_or(&DEFAULT, |(_, knowledge)| knowledge)
    }

    pub(super) fn sight(&self) -> Sight {
        Sight { evaluate: self.evaluate, sees_exchanges: self.sees_exchanges }
    }
}

/// The plainest evaluation: the seeds won so far.
pub(super) fn count_seeds(rules: &Rules, position: &Position) -> Score {
    SEED * rules.lead(position, position.turn)
}

/// The mover's worth less the opponent's.
fn lead(position: &Position, worth: impl Fn(Player) -> Score) -> Score {
    worth(position.turn) - worth(position.turn.opponent())
}

fn seeds_in_holes(position: &Position) -> Score {
    (position.side_total(Player::One) + position.side_total(Player::Two)) as Score
}
