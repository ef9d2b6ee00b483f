//! What a game must provide, the list of games, and the rules that follow for all of them.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use super::{
    Choice, EndReason, Hole, MAX_SEEDS, Manner, Mark, Move, Outcome, Place, Player, Position,
    PositionError, Refusal, Rules, RulesError, Setting, Sink, kalah::Kalah, mefuvha::Mefuvha,
    oware::Oware,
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

    pub(crate) fn names() -> String {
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
    /// The game is won by emptying the other side, so the seeds taken count for nothing.
    pub(crate) is_won_by_emptying: bool,
    /// The ways in which a hole may be played, in ascending order.
    pub(super) manners: &'static [Manner],
    /// The marks that its positions may have.
    pub(crate) marks: &'static [Mark],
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

    /// Puts a player one seed further ahead before the first move. The board is left as it is,
    /// so that the openings stay the familiar ones.
    fn give_seed(position: &mut Position, player: Player) {
        position.stores[player] += 1;
    }

    /// Refuses a position that has the right holes and seeds, yet cannot occur.
    fn check(_position: &Position) -> Result<(), PositionError> {
        Ok(())
    }

    /// Plays a move from a hole that has seeds, and passes the turn. A refusal may leave
    /// `position` spoilt.
    fn sow(
        rules: &Rules,
        position: &mut Position,
        mv: Move,
        sink: &mut impl Sink,
    ) -> Result<(), Refusal>;

    /// Why a move must wait, if it may be played only when nothing else can.
    fn last_resort(_rules: &Rules, _position: &Position, _mv: Move) -> Option<Refusal> {
        None
    }

    /// Adds each legal move, in ascending order, with the position after it.
    #[inline]
    fn list_moves(rules: &Rules, position: &Position, successors: &mut Successors) {
        for last_resorts in [false, true] {
            for hole in position.holes() {
                for &manner in Self::SPEC.manners {
                    let mv = Move::new(hole, manner);
                    if Self::last_resort(rules, position, mv).is_some() == last_resorts
                        && let Ok(next) = Self::sown(rules, position, mv, &mut ())
                    {
                        successors.push((mv, next));
                    }
                }
            }
            if !successors.is_empty() {
                break;
            }
        }
    }

    /// The position after a move, whether or not it is a last resort.
    #[inline]
    fn sown(
        rules: &Rules,
        position: &Position,
        mv: Move,
        sink: &mut impl Sink,
    ) -> Result<Position, Refusal> {
        match position.side(position.turn).get(mv.hole().index()) {
            _ if !Self::SPEC.manners.contains(&mv.manner()) => Err(Refusal::NoSuchMove),
            None => Err(Refusal::NoSuchHole),
            Some(0) => Err(Refusal::Empty),
            Some(_) => {
                let mut next = *position;
                Self::sow(rules, &mut next, mv, sink)?;
                Ok(next)
            }
        }
    }

    /// Whether the seeds alone end the game, without trying moves or looking back.
    fn end_reason(position: &Position) -> Option<EndReason>;

    /// Clears up after a game that has ended for any reason, and names the result.
    fn conclude(position: &mut Position, sink: &mut impl Sink) -> Outcome {
        position.sweep_and_count(sink)
    }
}

/// Each legal move with the position after it, before any sweep.
pub(crate) type Successors = Vec<(Move, Position)>;

impl Rules {
    /// The set-up.
    pub fn start(&self) -> Position {
        let mut position = Position::empty(self.holes_a_side());
        for player in Player::BOTH {
            with_variant!(self.kind(), V => V::set_up(self, position.side_mut(player)));
        }
        position
    }

    /// The set-up with this many seeds already won by one player, or as many as leave a game
    /// to play.
    pub(crate) fn start_with_handicap(&self, player: Player, seeds: u8) -> Position {
        let with_another = |position: &Position| {
            let mut next = *position;
            with_variant!(self.kind(), V => V::give_seed(&mut next, player));
            (self.check(&next).is_ok() && self.end_reason(&next).is_none()).then_some(next)
        };
        let starts = std::iter::successors(Some(self.start()), with_another);
        starts.take(usize::from(seeds) + 1).last().expect("the set-up is the first")
    }

    /// What a player has to show: the seeds won, or in some games the seeds left.
    pub(crate) fn score(&self, position: &Position, player: Player) -> u32 {
        if self.spec().is_won_by_emptying {
            position.side_total(player)
        } else {
            position.store(player).into()
        }
    }

    pub(crate) fn check(&self, position: &Position) -> Result<(), PositionError> {
        let (expected, found) = (self.holes_a_side(), position.holes_a_side());
        if expected != found {
            return Err(PositionError::Holes { expected, found });
        }
        let (expected, found) = (MAX_SEEDS, position.total());
        if found > expected {
            return Err(PositionError::Seeds { expected, found });
        }
        for side in Player::BOTH {
            for mark in Mark::ALL.into_iter().filter(|mark| !self.spec().marks.contains(mark)) {
                if let Some(hole) = position.marks.get(side, mark) {
                    let seeds = position.at(Place::Hole(side, hole));
                    return Err(PositionError::Count(mark.text(seeds)));
                }
            }
        }
        with_variant!(self.kind(), V => V::check(position))
    }

    /// Every move that this board could ever allow, in ascending order.
    pub(crate) fn every_move(&self) -> impl Iterator<Item = Move> + use<> {
        let manners = self.spec().manners;
        let holes = (0..self.holes_a_side()).map(Hole::at);
        holes.flat_map(move |hole| manners.iter().map(move |&manner| Move::new(hole, manner)))
    }

    /// The position after a move, before any sweep. After a refusal, ignore what `sink` received.
    pub(crate) fn after(
        &self,
        position: &Position,
        mv: Move,
        sink: &mut impl Sink,
    ) -> Result<Position, Refusal> {
        let next = self.sown(position, mv, sink)?;
        let wait = with_variant!(self.kind(), V => V::last_resort(self, position, mv));
        let is_listed = || self.successors(position).iter().any(|&(listed, _)| listed == mv);
        wait.filter(|_| !is_listed()).map_or(Ok(next), Err)
    }

    /// The legal moves in ascending order. If there are none, the game ends.
    pub(crate) fn successors(&self, position: &Position) -> Successors {
        self.successors_in(position, Successors::with_capacity(position.holes_a_side()))
    }

    /// The same in a list that is finished with, which spares search an allocation a node.
    pub(crate) fn successors_in(&self, position: &Position, mut list: Successors) -> Successors {
        list.clear();
        with_variant!(self.kind(), V => V::list_moves(self, position, &mut list));
        list
    }

    /// The legal moves that start at a hole, or else why the first way to play it is refused.
    pub(super) fn moves_from(&self, position: &Position, hole: Hole) -> Result<Vec<Move>, Refusal> {
        let moves = self.spec().manners.iter().map(|&manner| Move::new(hole, manner));
        let tried = moves.map(|mv| self.after(position, mv, &mut ()).map(|_| mv));
        let (legal, refused): (Vec<_>, Vec<_>) = tried.partition(Result::is_ok);
        if legal.is_empty() { refused } else { legal }.into_iter().collect()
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
        self.every_move().any(|mv| self.sown(position, mv, &mut ()).is_ok())
    }

    #[inline]
    fn sown(
        &self,
        position: &Position,
        mv: Move,
        sink: &mut impl Sink,
    ) -> Result<Position, Refusal> {
        with_variant!(self.kind(), V => V::sown(self, position, mv, sink))
    }
}
