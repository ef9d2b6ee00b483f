//! The laps of a Bao move.

use super::camp::{HOUSE, Way, faced_seeds, front_is_empty, has_full_house};
use super::opening::Opening;
use crate::rules::{Hole, Mark, Place, Player, Position, Refusal, Sink};

/// A move that has not ended after this many laps counts as endless.
const LAP_LIMIT: usize = 1000;
/// What a full house gives when nothing else can be played.
const HOUSE_TAX: u8 = 2;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Finish {
    Plain,
    /// The move came to the choice between stopping in the house and going on safari.
    Chosen,
}

/// Seeds in the hand, and the hole before the one where the first will fall.
struct Lap {
    seeds: u8,
    after: Hole,
    way: Way,
}

#[inline]
pub(super) fn sow(
    position: &mut Position,
    opening: Opening,
    on_safari: bool,
    sink: &mut impl Sink,
) -> Result<Finish, Refusal> {
    let mover = position.turn;
    let is_namua = position.stores[mover] > 0;
    let mut lap = first_lap(position, opening, sink);
    let mut finish = Finish::Plain;
    for _ in 0..LAP_LIMIT {
        let mut hole = lap.after;
        for _ in 0..lap.seeds {
            hole = lap.way.advance(hole, 1);
            position.drop_seed(Place::Hole(mover, hole), sink);
        }
        if position.at(Place::Hole(mover, hole)) == 1
            || position.marks.get(mover, Mark::Barred) == Some(hole)
            || front_is_empty(position, mover.opponent())
        {
            return Ok(finish);
        }
        if opening.captures
            && let Some(faced) = faced_seeds(position, mover, hole)
        {
            lap = capture(position, faced, Way::forced_at(hole).unwrap_or(lap.way), sink);
            if !is_namua {
                Player::BOTH.into_iter().for_each(|side| position.unmark(side, Mark::House, sink));
            }
            continue;
        }
        if is_namua && hole == HOUSE && has_full_house(position, mover) {
            if opening.captures {
                finish = Finish::Chosen;
            }
            if !(opening.captures && on_safari) {
                return Ok(finish);
            }
        }
        lap = Lap { seeds: position.relay(Place::Hole(mover, hole), sink), after: hole, ..lap };
        note_emptied(position, mover, hole, sink);
    }
    Err(Refusal::Endless)
}

#[inline]
fn first_lap(position: &mut Position, opening: Opening, sink: &mut impl Sink) -> Lap {
    let (mover, Opening { hole, way, .. }) = (position.turn, opening);
    let start = Place::Hole(mover, hole);
    if position.stores[mover] > 0 {
        let is_taxed = hole == HOUSE && has_full_house(position, mover);
        position.transfer(Place::Store(mover), start, sink);
        if let Some(faced) = faced_seeds(position, mover, hole) {
            return capture(position, faced, way, sink);
        } else if is_taxed {
            return Lap { seeds: position.lift_some(start, HOUSE_TAX, sink), after: hole, way };
        }
    }
    let seeds = position.lift(start, sink);
    note_emptied(position, mover, hole, sink);
    Lap { seeds, after: hole, way }
}

/// Takes an opponent's hole, to be sown from a kichwa.
#[inline]
fn capture(position: &mut Position, hole: Hole, way: Way, sink: &mut impl Sink) -> Lap {
    let opponent = position.turn.opponent();
    let seeds = position.seize(Place::Hole(opponent, hole), sink);
    note_emptied(position, opponent, hole, sink);
    Lap { seeds, after: way.reversed().advance(way.kichwa(), 1), way }
}

/// A house stands until it is first emptied.
#[inline]
fn note_emptied(position: &mut Position, side: Player, hole: Hole, sink: &mut impl Sink) {
    if hole == HOUSE {
        position.unmark(side, Mark::House, sink);
    }
}
