//! The things that a stage can claim to show, each checked against the real rules.

use std::collections::HashSet;

use serde::Deserialize;

use super::proof;
use super::reading::{captures, faces_seeds, moves_of, seized, steps_of, waiting_moves, ways};
use crate::rules::{
    EndReason, Game, Hole, Mark, Move, MoveSummary, Outcome, Place, Refusal, Setting, Step,
};

/// What a stage says of a line other than its own. An empty line is the position itself.
#[derive(Debug, Deserialize)]
pub(in crate::lessons) struct Claim {
    pub(super) line: Vec<Move>,
    pub(super) shows: Vec<Sign>,
}

/// Something true of a line, as its first mover sees it.
#[derive(Debug, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(in crate::lessons) enum Sign {
    Not(Box<Sign>),
    Lifts(u8),
    Relays(usize),
    /// A relay picks up a hole of the opponent's.
    RelaysAcross,
    /// A relay picks up a hole at which a capturing move of Bao would capture.
    RelaysFacingSeeds,
    Captures(u8),
    CapturesAtMost(u8),
    /// No seed leaves the mover's holes.
    StaysHome,
    LandsInEmptyHole,
    EndsInOuterRow,
    SowsStore,
    /// Sowing passes the opponent's store and comes back to the mover's first hole.
    SkipsStore,
    /// Sowing goes all the way round, and leaves its first hole empty.
    SkipsOrigin,
    /// The first seed goes back in the hole that it came from.
    RefillsOrigin,
    /// One handful has more seeds than the board has holes.
    GoesRound,
    /// The mover's store grows by this much.
    Banks(u8),
    ExtraMove,
    ExtraMoves(usize),
    /// The move would capture with `capture = either`.
    Shielded,
    Spares,
    /// The move makes a tuzdyk.
    Claims,
    /// The seeds that fall in the mover's tuzdyk.
    Collects(u8),
    Clockwise,
    /// The move goes one way and then the other.
    TurnsBack,
    FromBackRow,
    /// How many times a move of Bao captures.
    HolesTaken(usize),
    /// Its first capture is made by a kimbi.
    AtKimbi,
    /// The move ends in the mover's house, which still stands.
    EndsInHouse,
    HouseFalls,
    Takasia,
    OnlyMove,
    /// This other move is refused as endless.
    Endless(Move),
    /// Another hole is refused as endless.
    BarsEndless,
    /// Another hole is refused because it does not feed.
    BarsStarving,
    /// Another hole is refused because it has a lone seed.
    BarsLoneSeed,
    /// The house may not be played.
    BarsHouse,
    NewPosition,
    Sweeps,
    Repeats,
    Ends,
    Wins,
    Draws,
    /// The mover wins by being unable to feed.
    Starves,
    /// Afterwards a hole of the mover's has this many seeds.
    Has(u8),
    /// The same, of the opponent's.
    Faces(u8),
    /// The mover's store and the opponent's.
    Stores(u8, u8),
    /// The moves that each could make without leaving their own row.
    Waiting(usize, usize),
    LeavesOneMove,
    /// The most that the opponent could capture with the next move.
    Allows(u8),
    AllowsAtLeast(u8),
    AllowsClaim,
    AllowsExtraMove,
    /// The holes at which the mover threatens to capture.
    Targets(usize),
    /// Whatever the reply, the mover can capture at least this many.
    Forces(u8),
    /// The mover's final lead under perfect play, in Kalah.
    Worth(i32),
    WorthAtMost(i32),
    /// Within this many more moves by both players, whatever the defence.
    WinsWithin(u8),
    CannotWin,
}

impl Sign {
    /// Whether a line of legal moves from `game` shows this.
    pub(super) fn is_in(&self, game: &Game, line: &[Move]) -> bool {
        let (steps, mover) = (steps_of(game.clone(), line), game.position().turn());
        let summary = MoveSummary::of(&steps);
        let sows = |into| steps.contains(&Step::Drop { into });
        let bars = |why| game.position().holes().any(|hole| game.moves_from(hole) == Err(why));
        let outcome = summary.ending.map(|ending| ending.outcome);
        let after = super::after(game, line);
        let landing = match summary.landing {
            Some(Place::Hole(owner, hole)) if owner == mover => Some(hole),
            _ => None,
        };
        let is_away = |step: &Step| match *step {
            Step::Drop { into } => into == Place::Store(mover) || into.owner() != mover,
            _ => false,
        };
        let (position, opponent) = (after.position(), mover.opponent());
        let most = |game: &Game, player| captures(game, player).map(|c| c.captured).max();
        let allowed = || most(&after, opponent).unwrap_or(0);
        let marks =
            |summary: &MoveSummary, wanted| summary.marked.is_some_and(|(_, mark)| mark == wanted);
        let mut relays = steps.iter().filter_map(|step| match *step {
            Step::Relay { from, .. } => Some(from),
            _ => None,
        });
        let origin = || Place::Hole(mover, line[0].hole());
        match *self {
            Self::Not(ref sign) => !sign.is_in(game, line),
            Self::StaysHome => !steps.iter().any(is_away),
            Self::LandsInEmptyHole => {
                landing.is_some_and(|hole| game.position().side(mover)[hole.index()] == 0)
            }
            Self::EndsInOuterRow => {
                landing.is_some_and(|hole| hole.index() < game.rules().row_length())
            }
            Self::Lifts(seeds) => summary.lifted == seeds,
            Self::Relays(relays) => summary.relays == relays,
            Self::RelaysAcross => relays.any(|from| from.owner() == opponent),
            Self::RelaysFacingSeeds => relays.any(|from| faces_seeds(position, from)),
            Self::Captures(seeds) => summary.captured == seeds,
            Self::CapturesAtMost(seeds) => summary.captured <= seeds,
            Self::SowsStore => sows(Place::Store(mover)),
            Self::SkipsStore => {
                sows(Place::Hole(mover, Hole::at(0))) && !sows(Place::Store(mover.opponent()))
            }
            Self::SkipsOrigin => {
                summary.drops >= 2 * game.rules().holes_a_side() && !sows(origin())
            }
            Self::RefillsOrigin => steps[1] == Step::Drop { into: origin() },
            Self::GoesRound => usize::from(summary.lifted) > 2 * game.rules().holes_a_side(),
            Self::Banks(seeds) => position.store(mover) == game.position().store(mover) + seeds,
            Self::ExtraMove => summary.extra_move,
            Self::ExtraMoves(count) => {
                steps.iter().filter(|step| matches!(step, Step::ExtraMove { .. })).count() == count
            }
            Self::Shielded => {
                let rules = game.rules().with(Setting::Capture, "either").unwrap();
                let game = Game::from_position(rules, *game.position()).unwrap();
                MoveSummary::of(&steps_of(game, line)).captured > summary.captured
            }
            Self::Spares => summary.spared,
            Self::Claims => marks(&summary, Mark::Claimed),
            Self::Collects(seeds) => summary.collected[mover] == seeds,
            Self::Clockwise => ways(&steps).next().unwrap(),
            Self::TurnsBack => ways(&steps).collect::<HashSet<_>>().len() == 2,
            Self::FromBackRow => line[0].hole().index() < game.rules().row_length(),
            Self::HolesTaken(holes) => seized(&steps).count() == holes,
            Self::AtKimbi => matches!(seized(&steps).next(), Some(9 | 10 | 15 | 16)),
            Self::EndsInHouse => {
                landing.is_some() && landing == position.marks.get(mover, Mark::House)
            }
            Self::HouseFalls => summary.fallen_houses[mover],
            Self::Takasia => marks(&summary, Mark::Barred),
            Self::OnlyMove => game.legal().len() == 1,
            Self::Endless(mv) => game.preview(mv) == Err(Refusal::Endless),
            Self::BarsEndless => bars(Refusal::Endless),
            Self::BarsStarving => bars(Refusal::MustFeed),
            Self::BarsLoneSeed => bars(Refusal::LoneSeed),
            Self::BarsHouse => bars(Refusal::House),
            Self::NewPosition => !game.positions().contains(after.position()),
            Self::Sweeps => steps.iter().any(|step| matches!(step, Step::Sweep { .. })),
            Self::Repeats => summary.ending.is_some_and(|end| end.reason == EndReason::Repetition),
            Self::Ends => outcome.is_some(),
            Self::Wins => outcome == Some(Outcome::Win(mover)),
            Self::Draws => outcome == Some(Outcome::Draw),
            Self::Starves => {
                summary.ending.is_some_and(|end| end.reason == EndReason::NoMove)
                    && outcome == Some(Outcome::Win(mover))
            }
            Self::Has(seeds) => position.side(mover).contains(&seeds),
            Self::Faces(seeds) => position.side(opponent).contains(&seeds),
            Self::Stores(own, other) => {
                [mover, opponent].map(|p| position.store(p)) == [own, other]
            }
            Self::Waiting(own, other) => {
                [mover, opponent].map(|player| waiting_moves(position.side(player))) == [own, other]
            }
            Self::LeavesOneMove => after.legal().len() == 1,
            Self::Allows(seeds) => allowed() == seeds,
            Self::AllowsAtLeast(seeds) => allowed() >= seeds,
            Self::AllowsClaim => moves_of(&after, opponent).any(|mv| marks(&mv, Mark::Claimed)),
            Self::AllowsExtraMove => moves_of(&after, opponent).any(|mv| mv.extra_move),
            Self::Targets(holes) => {
                let landings: HashSet<_> = captures(&after, mover).map(|c| c.landing).collect();
                landings.len() == holes
            }
            Self::Forces(seeds) => {
                let concedes = |&reply: &Move| most(&super::after(&after, &[reply]), mover);
                after.legal().iter().all(|reply| concedes(reply) >= Some(seeds))
            }
            Self::Worth(lead) => proof::solved_lead(&after, mover) == lead,
            Self::WorthAtMost(lead) => proof::solved_lead(&after, mover) <= lead,
            Self::WinsWithin(moves) => proof::wins_within(&after, mover, moves),
            Self::CannotWin => proof::cannot_win(&after, mover),
        }
    }
}
