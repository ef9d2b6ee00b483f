//! Full-strength analysis, done in short slices so that it can be cancelled without threads.

use super::protocol::{Analysis, Value};
use crate::rules::{Game, Move};

/// The strongest analysis we have for one set of rules. It keeps its tables between positions.
pub(crate) trait Expert {
    /// Builds tables for a few milliseconds, and says whether any are left to build.
    /// Analysis works, less well, without them.
    fn prepare(&mut self) -> bool;

    /// Turns to the latest position of an unfinished game. `also` is a move to value exactly
    /// even if it is not the best.
    fn begin(&mut self, game: &Game, also: Option<Move>);

    /// The same, to value every move exactly. `survey` then takes the place of `findings`.
    fn begin_survey(&mut self, game: &Game);

    /// Searches a fixed number of nodes, a few milliseconds' worth, and says whether more
    /// searching could change the findings.
    fn advance(&mut self) -> bool;

    /// What is known so far. Complete enough to move on from the first call of `advance`.
    fn findings(&self) -> Findings;

    /// Every move as it is valued so far. It is never marked final.
    fn survey(&self) -> Analysis;
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Findings {
    /// Moves that are equally good, never empty. When winning these finish soonest, and when
    /// lost they give the opponent most room to err.
    pub(crate) best: Vec<Move>,
    pub(crate) value: Value,
    /// The value of the move named in `begin`.
    pub(crate) also: Option<Value>,
}
