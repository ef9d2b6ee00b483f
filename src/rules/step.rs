//! What a move did, told one event at a time, and why a move may be refused.

use super::{Outcome, Place, Player, Position};

/// One event of a move. Playback, previews, sounds and spoken sentences all come from these.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Step {
    /// The mover picks up a hole.
    Lift {
        from: Place,
        seeds: u8,
    },
    /// One seed leaves the hand.
    Drop {
        into: Place,
    },
    /// The hand picks up the hole where its last seed fell.
    Relay {
        from: Place,
        seeds: u8,
    },
    Capture {
        from: Place,
        by: Player,
        seeds: u8,
    },
    /// A capture is waived because it would take everything.
    Spare {
        from: Place,
    },
    ExtraMove {
        player: Player,
    },
    /// This player has no seeds left, and the other must give some.
    Hunger {
        player: Player,
    },
    /// At the end, a hole goes to its owner's store.
    Sweep {
        from: Place,
        seeds: u8,
    },
    End(Ending),
}

/// Receives steps. Search passes `()`, which costs nothing.
pub(crate) trait Sink {
    fn note(&mut self, step: Step);
}

impl Sink for () {
    #[inline]
    fn note(&mut self, _: Step) {}
}

impl Sink for Vec<Step> {
    fn note(&mut self, step: Step) {
        self.push(step);
    }
}

/// The result of a game and the rule that brought it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Ending {
    pub(crate) outcome: Outcome,
    pub(crate) reason: EndReason,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum EndReason {
    SideEmpty,
    Majority,
    NoMove,
    Repetition,
    NoCaptures,
    /// The players ended it: a resignation or an agreed draw.
    Agreed,
}

/// Why a hole cannot be played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Refusal {
    /// The game has ended.
    #[error("the game is over")]
    GameOver,
    /// The number is past the last hole.
    #[error("the board has no such hole")]
    NoSuchHole,
    /// The move has a direction that the game lacks, or lacks one that it needs.
    #[error("the game has no such move")]
    NoSuchMove,
    /// There is nothing to sow.
    #[error("the hole is empty")]
    Empty,
    /// The relay would go on for ever.
    #[error("this relay would never end")]
    Endless,
    /// Lone seeds wait until nothing else can be played.
    #[error("a lone seed may be played only when no larger hole can")]
    LoneSeed,
    /// The opponent has no seeds and this move gives none.
    #[error("the opponent has no seeds and must be given some")]
    MustFeed,
}

/// A move in a few figures, gathered from its steps.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct MoveSummary {
    pub(crate) lifted: u8,
    pub(crate) drops: usize,
    pub(crate) relays: usize,
    pub(crate) landing: Option<Place>,
    pub(crate) captured: u8,
    pub(crate) spared: bool,
    pub(crate) extra_move: bool,
    pub(crate) must_feed: bool,
    pub(crate) ending: Option<Ending>,
}

impl MoveSummary {
    pub(crate) fn of(steps: &[Step]) -> Self {
        let mut summary = Self::default();
        steps.iter().for_each(|&step| summary.note(step));
        summary
    }
}

impl Sink for MoveSummary {
    fn note(&mut self, step: Step) {
        match step {
            Step::Lift { seeds, .. } => self.lifted = seeds,
            Step::Drop { into } => {
                self.drops += 1;
                self.landing = Some(into);
            }
            Step::Relay { .. } => self.relays += 1,
            Step::Capture { seeds, .. } => self.captured += seeds,
            Step::Spare { .. } => self.spared = true,
            Step::ExtraMove { .. } => self.extra_move = true,
            Step::Hunger { .. } => self.must_feed = true,
            Step::Sweep { .. } => {}
            Step::End(ending) => self.ending = Some(ending),
        }
    }
}

/// The motions that all games share, each changing the position and reporting it.
impl Position {
    #[inline]
    pub(super) fn lift(&mut self, from: Place, sink: &mut impl Sink) -> u8 {
        let seeds = std::mem::take(self.at_mut(from));
        sink.note(Step::Lift { from, seeds });
        seeds
    }

    #[inline]
    pub(super) fn drop_seed(&mut self, into: Place, sink: &mut impl Sink) {
        *self.at_mut(into) += 1;
        sink.note(Step::Drop { into });
    }

    /// The mover takes whatever lies in a hole.
    #[inline]
    pub(super) fn capture(&mut self, from: Place, sink: &mut impl Sink) {
        let (by, seeds) = (self.turn, std::mem::take(self.at_mut(from)));
        if seeds > 0 {
            self.stores[by] += seeds;
            sink.note(Step::Capture { from, by, seeds });
        }
    }

    /// Each player takes the seeds on their own side, and the fuller store wins.
    pub(super) fn sweep_and_count(&mut self, sink: &mut impl Sink) -> Outcome {
        for owner in Player::BOTH {
            for hole in self.holes() {
                let from = Place::Hole(owner, hole);
                let seeds = std::mem::take(self.at_mut(from));
                if seeds > 0 {
                    self.stores[owner] += seeds;
                    sink.note(Step::Sweep { from, seeds });
                }
            }
        }
        match self.stores[Player::One].cmp(&self.stores[Player::Two]) {
            std::cmp::Ordering::Greater => Outcome::Win(Player::One),
            std::cmp::Ordering::Less => Outcome::Win(Player::Two),
            std::cmp::Ordering::Equal => Outcome::Draw,
        }
    }
}
