//! What a game must provide, the list of games, and the rules that follow for all of them.

use std::fmt;
use std::str::FromStr;

use arrayvec::ArrayVec;
use serde::{Deserialize, Serialize};

use super::{
    Choice, EndReason, Hole, MAX_HOLES, Outcome, Player, Position, PositionError, Refusal, Rules,
    RulesError, Setting, Sink, kalah::Kalah, mefuvha::Mefuvha, oware::Oware,
};

/// One of the games. Displays and parses as its command-line name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum GameKind {
    /// Two rows, stores and extra moves.
    Kalah,
    /// Four rows and relay sowing.
    Mefuvha,
    /// Two rows and captures of twos and threes, by the abapa rules.
    Oware,
}

/// Runs `$body` with `$variant` naming the game's type, so that search pays for no indirection.
macro_rules! with_variant {
    ($kind:expr, $variant:ident => $body:expr) => {
        match $kind {
            GameKind::Kalah => {
                type $variant = Kalah;
                $body
            }
            GameKind::Mefuvha => {
                type $variant = Mefuvha;
                $body
            }
            GameKind::Oware => {
                type $variant = Oware;
                $body
            }
        }
    };
}

impl GameKind {
    pub(crate) const ALL: [Self; 3] = [Self::Kalah, Self::Mefuvha, Self::Oware];

    pub(crate) fn spec(self) -> &'static Spec {
        with_variant!(self, V => &V::SPEC)
    }

    pub(crate) fn name(self) -> &'static str {
        self.spec().name
    }

    pub(super) fn names() -> String {
        Self::ALL.map(Self::name).join(", ")
    }
}

impl fmt::Display for GameKind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}

impl FromStr for GameKind {
    type Err = RulesError;

    fn from_str(name: &str) -> Result<Self, RulesError> {
        let named = |kind: &Self| kind.name().eq_ignore_ascii_case(name.trim());
        let unknown = || RulesError::UnknownGame(name.chars().take(40).collect());
        Self::ALL.into_iter().find(named).ok_or_else(unknown)
    }
}

/// A game described as data, for everything outside the rules.
#[derive(Debug)]
pub(crate) struct Spec {
    pub(crate) name: &'static str,
    pub(crate) choices: &'static [Choice],
    /// With two rows, holes run along the outer row and back along the inner one.
    pub(crate) rows_a_side: usize,
    /// Who has the bottom rows and the right-hand store.
    pub(crate) near_player: Player,
    pub(crate) pieces: Pieces,
    /// The game ends when a position occurs this many times.
    pub(crate) occurrence_limit: Option<usize>,
    /// The game ends after this many moves in a row without a capture.
    pub(crate) quiet_move_limit: Option<usize>,
}

/// What a game is traditionally played with.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Pieces {
    Glass,
    Nuts,
    Beans,
}

impl Spec {
    pub(crate) fn choice(&self, setting: Setting) -> Option<&'static Choice> {
        self.choices.iter().find(|choice| choice.setting == setting)
    }
}

/// The rules of one game.
pub(super) trait Variant {
    const SPEC: Spec;

    /// Fills one side for the start.
    fn set_up(rules: &Rules, side: &mut [u8]) {
        side.fill(rules.seeds());
    }

    /// Refuses a position that has the right holes and seeds, yet cannot occur.
    fn check(_position: &Position) -> Result<(), PositionError> {
        Ok(())
    }

    /// Plays a hole that has seeds, and passes the turn. A refusal may leave `position` spoilt.
    fn sow(
        rules: &Rules,
        position: &mut Position,
        hole: Hole,
        sink: &mut impl Sink,
    ) -> Result<(), Refusal>;

    /// Why a hole must wait, if it may be played only when nothing else can.
    fn last_resort(_rules: &Rules, _position: &Position, _hole: Hole) -> Option<Refusal> {
        None
    }

    /// Whether the seeds alone end the game, without trying moves or looking back.
    fn end_reason(position: &Position) -> Option<EndReason>;

    /// Clears up after a game that has ended for any reason, and names the result.
    fn conclude(position: &mut Position, sink: &mut impl Sink) -> Outcome {
        position.sweep_and_count(sink)
    }
}

/// Each legal move with the position after it, before any sweep.
pub(crate) type Successors = ArrayVec<(Hole, Position), MAX_HOLES>;

impl Rules {
    /// The set-up.
    pub fn start(&self) -> Position {
        let mut position = Position::empty(self.holes_a_side());
        for player in Player::BOTH {
            with_variant!(self.kind(), V => V::set_up(self, position.side_mut(player)));
        }
        position
    }

    pub(crate) fn check(&self, position: &Position) -> Result<(), PositionError> {
        let (expected, found) = (self.holes_a_side(), position.holes_a_side());
        if expected != found {
            return Err(PositionError::Holes { expected, found });
        }
        let (expected, found) = (self.start().total(), position.total());
        if expected != found {
            return Err(PositionError::Seeds { expected, found });
        }
        with_variant!(self.kind(), V => V::check(position))
    }

    /// The position after a move, before any sweep. After a refusal, ignore what `sink` received.
    pub(crate) fn after(
        &self,
        position: &Position,
        hole: Hole,
        sink: &mut impl Sink,
    ) -> Result<Position, Refusal> {
        let next = self.sown(position, hole, sink)?;
        if let Some(refusal) = self.last_resort(position, hole) {
            let preferred = |other| self.last_resort(position, other).is_none();
            let playable = |other| self.sown(position, other, &mut ()).is_ok();
            if position.holes().any(|other| preferred(other) && playable(other)) {
                return Err(refusal);
            }
        }
        Ok(next)
    }

    /// The legal moves in ascending order. If there are none, the game ends.
    pub(crate) fn successors(&self, position: &Position) -> Successors {
        let mut successors = Successors::new();
        for last_resorts in [false, true] {
            for hole in position.holes() {
                if self.last_resort(position, hole).is_some() == last_resorts
                    && let Ok(next) = self.sown(position, hole, &mut ())
                {
                    successors.push((hole, next));
                }
            }
            if !successors.is_empty() {
                break;
            }
        }
        successors
    }

    /// Whether the seeds alone end the game, without trying moves or looking back.
    #[inline]
    pub(crate) fn end_reason(&self, position: &Position) -> Option<EndReason> {
        with_variant!(self.kind(), V => V::end_reason(position))
    }

    /// Clears up after a game that has ended for any reason, and names the result.
    pub(crate) fn conclude(&self, position: &mut Position, sink: &mut impl Sink) -> Outcome {
        with_variant!(self.kind(), V => V::conclude(position, sink))
    }

    pub(super) fn has_move(&self, position: &Position) -> bool {
        let mut holes = position.holes();
        holes.any(|hole| self.sown(position, hole, &mut ()).is_ok())
    }

    #[inline]
    fn sown(
        &self,
        position: &Position,
        hole: Hole,
        sink: &mut impl Sink,
    ) -> Result<Position, Refusal> {
        match position.side(position.turn).get(hole.index()) {
            None => Err(Refusal::NoSuchHole),
            Some(0) => Err(Refusal::Empty),
            Some(_) => {
                let mut next = *position;
                with_variant!(self.kind(), V => V::sow(self, &mut next, hole, sink))?;
                Ok(next)
            }
        }
    }

    #[inline]
    fn last_resort(&self, position: &Position, hole: Hole) -> Option<Refusal> {
        with_variant!(self.kind(), V => V::last_resort(self, position, hole))
    }
}
