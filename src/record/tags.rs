//! Tags that say how a game was played. They are kept with the unknown ones, as release 1 does.

use serde::{Deserialize, Serialize};

use super::Record;
use crate::clock::TimeControl;
use crate::rules::Outcome;

const TERMINATION_TAG: &str = "Termination";
const TIME_CONTROL_TAG: &str = "TimeControl";

/// Why a game ended before the board decided it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Termination {
    Resignation,
    Agreement,
    Time,
    /// The game reached the server's limit on its length or age.
    Limit,
}

impl Termination {
    const ALL: [Self; 4] = [Self::Resignation, Self::Agreement, Self::Time, Self::Limit];

    /// How players end a game with this result by themselves.
    pub(crate) fn usual(outcome: Outcome) -> Self {
        match outcome {
            Outcome::Win(_) => Self::Resignation,
            Outcome::Draw => Self::Agreement,
        }
    }

    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Resignation => "resignation",
            Self::Agreement => "agreement",
            Self::Time => "time forfeit",
            Self::Limit => "limit",
        }
    }

    pub(crate) fn named(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|known| known.name().eq_ignore_ascii_case(name))
    }
}

impl Record {
    /// Ends an unfinished game, and says how.
    pub(crate) fn terminate(&mut self, outcome: Outcome, how: Termination) {
        self.agreed = Some(outcome);
        self.set_tag(TERMINATION_TAG, Some(how.name().to_owned()));
    }

    /// Takes back a result that the board did not decide.
    pub(crate) fn reopen(&mut self) {
        self.agreed = None;
        self.set_tag(TERMINATION_TAG, None);
    }

    pub(crate) fn termination(&self) -> Option<Termination> {
        let usual = Termination::usual(self.agreed?);
        self.tag(TERMINATION_TAG).and_then(Termination::named).or(Some(usual))
    }

    pub(crate) fn time_control(&self) -> Option<TimeControl> {
        self.tag(TIME_CONTROL_TAG)?.parse().ok()
    }

    pub(crate) fn set_time_control(&mut self, control: Option<TimeControl>) {
        self.set_tag(TIME_CONTROL_TAG, control.map(|control| control.to_string()));
    }

    pub(super) fn tag(&self, name: &str) -> Option<&str> {
        let found = self.other_tags.iter().find(|(other, _)| other.eq_ignore_ascii_case(name));
        found.map(|(_, value)| value.as_str())
    }

    pub(super) fn set_tag(&mut self, name: &str, value: Option<String>) {
        self.other_tags.retain(|(other, _)| !other.eq_ignore_ascii_case(name));
        self.other_tags.extend(value.map(|value| (name.to_owned(), value)));
    }
}
