//! A lesson for each game, one rule to a stage. Played by themselves, the stages are the
//! illustrated rules.
//!
//! The stages are in `assets/lessons/<game>.json`, and their words in each language's
//! `lessons.ftl`, as `lesson-<game>-<id>-` and `title`, `rule`, `task`, `wrong` or `done`.

#[cfg(test)]
mod sign;
#[cfg(test)]
mod tests;

use std::collections::BTreeMap;
use std::sync::LazyLock;

use include_dir::{Dir, include_dir};
use serde::Deserialize;

use crate::rules::{GameData, GameKind, Move};

static FILES: Dir = include_dir!("$CARGO_MANIFEST_DIR/assets/lessons");

#[derive(Debug, Deserialize)]
pub(crate) struct Lesson {
    pub(crate) stages: Vec<Stage>,
}

/// One rule, taught by a move or two. The learner is the game's near player, and is to move.
#[derive(Debug, Deserialize)]
pub(crate) struct Stage {
    pub(crate) id: String,
    /// Where the stage begins. It has moves already if the rule needs a past, as repetition does.
    pub(crate) game: GameData,
    /// The moves that follow.
    pub(crate) line: Vec<Move>,
    /// Moves as good as a line of one move.
    pub(crate) also: Vec<Move>,
    /// What the line must do, and no other moves may.
    #[cfg(test)]
    shows: Vec<sign::Sign>,
}

impl Lesson {
    pub(crate) fn of(kind: GameKind) -> &'static Self {
        static LESSONS: LazyLock<BTreeMap<GameKind, Lesson>> =
            LazyLock::new(|| GameKind::ALL.map(|kind| (kind, Lesson::embedded(kind))).into());
        &LESSONS[&kind]
    }

    fn embedded(kind: GameKind) -> Self {
        let file = FILES.get_file(format!("{kind}.json")).expect("every game has a lesson");
        serde_json::from_slice(file.contents()).expect("the tests read every lesson")
    }
}
