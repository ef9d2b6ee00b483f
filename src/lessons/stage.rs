//! One step of a lesson: a position, the moves to find, and the names of its messages.

use serde::Deserialize;

#[cfg(test)]
use super::tests::Sign;
use crate::rules::{Game, GameData, GameKind, Hole, Move, Refusal, Rules, Setting};

/// One rule or idea, taught by a few moves. The learner is the game's near player, and is to move.
#[derive(Debug, Deserialize)]
#[cfg_attr(test, serde(deny_unknown_fields))]
pub(crate) struct Stage {
    /// Never changes, since progress is saved under it.
    pub(crate) id: String,
    /// Where the stage begins. It has moves already if the rule needs a past, as repetition does.
    pub(crate) game: GameData,
    /// The moves that follow, the opponent's replies among them. The last is the learner's.
    pub(crate) line: Vec<Move>,
    /// Moves as good as a line of one move.
    #[serde(default)]
    pub(crate) also: Vec<Move>,
    /// A hole of the learner's that the words point at, though it is not played first.
    pub(crate) marked: Option<Hole>,
    refusal: Option<Taught>,
    /// The stage that this page of the rules stands in for, in a match with the page's options.
    pub(super) replaces: Option<String>,
    /// The lesson in strategy that this belongs to.
    #[serde(skip)]
    pub(super) strategy: Option<String>,
    /// What the line must do. In the basics, no other moves may.
    #[cfg(test)]
    pub(super) shows: Vec<Sign>,
    /// For each of the learner's moves, what the correction says of every other move.
    #[cfg(test)]
    #[serde(default)]
    pub(super) wrong: Vec<Vec<Sign>>,
}

/// The refusals that a stage can be about.
#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(rename_all = "kebab-case")]
enum Taught {
    Empty,
    Endless,
    MustFeed,
}

impl Stage {
    /// Whether the `wrong` message answers this refusal.
    pub(crate) fn teaches(&self, refusal: Refusal) -> bool {
        matches!(
            (self.refusal, refusal),
            (Some(Taught::Empty), Refusal::Empty)
                | (Some(Taught::Endless), Refusal::Endless)
                | (Some(Taught::MustFeed), Refusal::MustFeed)
        )
    }

    /// The id of the message for `title`, `rule`, `task`, `wrong` or `done`, once this many moves
    /// of the line have been made. A wrong move does not count; a reply does.
    pub(crate) fn message(&self, kind: GameKind, part: &str, moves_made: usize) -> String {
        let stem = match (&self.strategy, part) {
            (None, _) => format!("lesson-{kind}-{}-{part}", self.id),
            (Some(lesson), "title") => format!("strategy-{kind}-{lesson}"),
            (Some(lesson), _) => format!("strategy-{kind}-{lesson}-{}-{part}", self.id),
        };
        let turns = self.learners_turns();
        let made = turns.iter().filter(|&&turn| turn < moves_made).count();
        match (part, turns.len().min(made + 1)) {
            ("task" | "wrong", number @ 2..) => format!("{stem}-{number}"),
            _ => stem,
        }
    }

    /// Whether a match has the options that this stage names.
    pub(super) fn suits(&self, rules: Rules) -> bool {
        self.game.options.iter().all(|(name, value)| {
            let setting = Setting::ALL.into_iter().find(|setting| setting.name() == name);
            setting.and_then(|setting| rules.value(setting)) == Some(value)
        })
    }

    pub(super) fn start(&self) -> Game {
        self.game.to_game().expect("the tests play every stage")
    }

    /// Where the learner's moves are in the line.
    pub(super) fn learners_turns(&self) -> Vec<usize> {
        let mut game = self.start();
        let (learner, past) = (game.position().turn(), game.history().len());
        self.line.iter().for_each(|&mv| game.make(mv).expect("the tests play every line"));
        let movers = &game.positions()[past..];
        (0..self.line.len()).filter(|&index| movers[index].turn() == learner).collect()
    }
}
