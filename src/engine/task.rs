//! One question on its way to an answer.

use std::time::Duration;

use rand::{SeedableRng, rngs::Xoshiro256PlusPlus, seq::IndexedRandom};

use super::amateur::{Amateur, Skill};
use super::analysing::Analysing;
use super::expert::Expert;
use super::judging::Judging;
use super::protocol::{Answer, Question};
use super::turning::TurningPoint;
use super::{hint, puzzle};
use crate::rules::{Game, Move, Rules};

pub(super) enum Task {
    /// A move below master level, which needs no expert.
    Amateur(Box<Amateur>),
    Master {
        game: Game,
        seed: u64,
    },
    Hint {
        game: Game,
    },
    Judge(Box<Judging>),
    TurningPoint(TurningPoint),
    Analyse(Analysing),
    /// A puzzle's defence, which is found in one go.
    Defence {
        rules: Rules,
        mv: Move,
    },
}

impl Task {
    /// Sets the expert to work, unless the question has no answer in this game.
    pub(super) fn new(expert: &mut dyn Expert, game: Game, question: Question) -> Option<Self> {
        let task = match question {
            Question::Judge => Self::Judge(Box::new(Judging::new(expert, game)?)),
            Question::TurningPoint(outcome) => Self::TurningPoint(TurningPoint::new(game, outcome)),
            Question::Analyse { millis } => Self::Analyse(Analysing::new(expert, &game, millis)),
            _ if game.outcome().is_some() => return None,
            Question::Defend(goal) => {
                Self::Defence { rules: game.rules(), mv: puzzle::defence(&game, goal)? }
            }
            Question::Hint => {
                expert.begin(&game, None);
                Self::Hint { game }
            }
            Question::Move { opponent, seed } => match Skill::of(opponent, game.rules()) {
                Some(skill) => Self::Amateur(Box::new(Amateur::new(&game, skill, seed))),
                None => {
                    expert.begin_play(&game, None);
                    Self::Master { game, seed }
                }
            },
        };
        Some(task)
    }

    pub(super) fn rules(&self) -> Rules {
        match self {
            Self::Amateur(amateur) => amateur.rules(),
            Self::Defence { rules, .. } => *rules,
            Self::Master { game, .. } | Self::Hint { game } => game.rules(),
            Self::Judge(judging) => judging.rules(),
            Self::TurningPoint(search) => search.rules(),
            Self::Analyse(analysing) => analysing.rules,
        }
    }

    /// Thinks for one slice, and says whether more thought could change the answer.
    pub(super) fn advance(&mut self, expert: &mut dyn Expert) -> bool {
        match self {
            Self::Amateur(amateur) => amateur.advance(),
            Self::Defence { .. } => false,
            Self::Master { game, .. } => expert.advance() && game.legal().len() > 1,
            Self::Hint { .. } => expert.advance(),
            Self::Judge(judging) => judging.advance(expert),
            Self::TurningPoint(search) => search.advance(expert),
            Self::Analyse(analysing) => analysing.advance(expert),
        }
    }

    /// An answer to give before the last, if one is due this long after the question.
    pub(super) fn news(&mut self, expert: &dyn Expert, elapsed: Duration) -> Option<Answer> {
        match self {
            Self::Analyse(analysing) => analysing.news(expert, elapsed).map(Answer::Analysis),
            _ => None,
        }
    }

    /// Does a slice of the work that comes after the thinking, and says whether any is left.
    pub(super) fn wrap_up(&mut self, expert: &mut dyn Expert) -> bool {
        match self {
            Self::Judge(judging) => judging.follow(expert),
            _ => false,
        }
    }

    pub(super) fn answer(self, expert: &dyn Expert) -> Answer {
        match self {
            Self::Amateur(amateur) => Answer::Move(amateur.choose()),
            Self::Defence { mv, .. } => Answer::Move(mv),
            Self::Master { seed, .. } => {
                let best = expert.findings().best;
                let choice = best.choose(&mut Xoshiro256PlusPlus::seed_from_u64(seed));
                Answer::Move(*choice.expect("findings always name a move"))
            }
            Self::Hint { game } => Answer::Hint(hint::explain(&game, &expert.findings())),
            Self::Judge(judging) => Answer::Judge(judging.verdict(expert)),
            Self::TurningPoint(search) => Answer::TurningPoint(search.answer()),
            Self::Analyse(analysing) => Answer::Analysis(analysing.conclusion(expert)),
        }
    }
}
