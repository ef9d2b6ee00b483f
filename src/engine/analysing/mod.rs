//! Valuing every move of a position, with news of it as the search deepens.

use std::time::Duration;

use super::expert::Expert;
use super::protocol::Analysis;
use crate::rules::{Game, Rules};

/// Values that changed more often than this could not be read.
const NEWS_INTERVAL: Duration = Duration::from_millis(200);

pub(super) struct Analysing {
    pub(super) rules: Rules,
    /// The longest that it may take.
    pub(super) time: Duration,
    is_over: bool,
    told: Option<Analysis>,
    news_due: Duration,
}

impl Analysing {
    pub(super) fn new(expert: &mut dyn Expert, game: &Game, millis: u32) -> Self {
        let (time, is_over) = (Duration::from_millis(millis.into()), game.outcome().is_some());
        if !is_over {
            expert.begin_survey(game);
        }
        Self { rules: game.rules(), time, is_over, told: None, news_due: Duration::ZERO }
    }

    /// Thinks for one slice, and says whether anything is left to prove.
    pub(super) fn advance(&self, expert: &mut dyn Expert) -> bool {
        !self.is_over && expert.advance()
    }

    /// The analysis so far, if it is time to tell it and it has changed.
    pub(super) fn news(&mut self, expert: &dyn Expert, elapsed: Duration) -> Option<Analysis> {
        if elapsed < self.news_due {
            return None;
        }
        self.news_due = elapsed + NEWS_INTERVAL;
        let latest = Some(expert.survey());
        let earlier = std::mem::replace(&mut self.told, latest.clone());
        latest.filter(|_| earlier != self.told)
    }

    pub(super) fn conclusion(&self, expert: &dyn Expert) -> Analysis {
        let found = if self.is_over { Analysis::default() } else { expert.survey() };
        Analysis { is_final: true, ..found }
    }
}

#[cfg(test)]
mod tests;
