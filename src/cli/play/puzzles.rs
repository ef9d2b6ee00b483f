//! `puzzles`: writes the text of a puzzle file.

use super::Chance;
use crate::cli::{Error, setup::Setup};
use crate::engine::puzzle;

#[derive(clap::Args)]
pub(in crate::cli) struct Puzzles {
    #[command(flatten)]
    chance: Chance,
    #[command(flatten)]
    setup: Setup,
}

impl Puzzles {
    /// A JSON array with one puzzle a line, so that a change is easy to see.
    pub(super) fn run(self) -> Result<String, Error> {
        let game = self.setup.game()?;
        if *game.position() != game.rules().start() {
            return Err("puzzles come from whole games, so give no position and no moves".into());
        }
        let puzzles = puzzle::find(game.rules(), self.chance.seed());
        let lines: Vec<_> = puzzles.iter().map(serde_json::to_string).collect::<Result<_, _>>()?;
        Ok(format!("[\n  {}\n]", lines.join(",\n  ")))
    }
}
