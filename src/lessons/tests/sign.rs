//! The things that a stage can claim to show, each checked against the real rules.

use serde::Deserialize;

use crate::rules::{
    EndReason, Game, Hole, Move, MoveSummary, Outcome, Place, Refusal, Setting, Step,
};

#[derive(Debug, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(in crate::lessons) enum Sign {
    Not(Box<Sign>),
    Lifts(u8),
    Relays(usize),
    Captures(u8),
    /// No seed leaves the mover's holes.
    StaysHome,
    LandsInEmptyHole,
    EndsInOuterRow,
    SowsStore,
    /// Sowing passes the opponent's store and comes back to the mover's first hole.
    SkipsStore,
    /// Sowing goes all the way round, and leaves its first hole empty.
    SkipsOrigin,
    ExtraMove,
    /// The move would capture with `capture = either`.
    Shielded,
    Spares,
    /// Another hole is refused as endless.
    BarsEndless,
    /// Another hole is refused because it does not feed.
    BarsStarving,
    /// Another hole is refused because it has a lone seed.
    BarsLoneSeed,
    NewPosition,
    Sweeps,
    Repeats,
    Ends,
    Wins,
    Draws,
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
            Self::Captures(seeds) => summary.captured == seeds,
            Self::SowsStore => sows(Place::Store(mover)),
            Self::SkipsStore => {
                sows(Place::Hole(mover, Hole::at(0))) && !sows(Place::Store(mover.opponent()))
            }
            Self::SkipsOrigin => {
                summary.drops >= 2 * game.rules().holes_a_side()
                    && !sows(Place::Hole(mover, line[0].hole()))
            }
            Self::ExtraMove => summary.extra_move,
            Self::Shielded => {
                let rules = game.rules().with(Setting::Capture, "either").unwrap();
                let game = Game::from_position(rules, *game.position()).unwrap();
                MoveSummary::of(&steps_of(game, line)).captured > summary.captured
            }
            Self::Spares => summary.spared,
            Self::BarsEndless => bars(Refusal::Endless),
            Self::BarsStarving => bars(Refusal::MustFeed),
            Self::BarsLoneSeed => bars(Refusal::LoneSeed),
            Self::NewPosition => !game.positions().contains(after.position()),
            Self::Sweeps => steps.iter().any(|step| matches!(step, Step::Sweep { .. })),
            Self::Repeats => summary.ending.is_some_and(|end| end.reason == EndReason::Repetition),
            Self::Ends => outcome.is_some(),
            Self::Wins => outcome == Some(Outcome::Win(mover)),
            Self::Draws => outcome == Some(Outcome::Draw),
        }
    }
}

fn steps_of(mut game: Game, line: &[Move]) -> Vec<Step> {
    line.iter().flat_map(|&mv| game.play_steps(mv).unwrap()).collect()
}
