//! Games as plain data that serde can carry.

use serde::{Deserialize, Serialize};

use super::{Game, GameKind, Move, Rules, Setting};

/// A game as plain data, for messages and asset files. Only `game` is required.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct GameData {
    pub(crate) game: GameKind,
    /// Option names with their values.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(crate) options: Vec<(String, String)>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) position: Option<String>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(crate) moves: Vec<Move>,
}

impl From<&Game> for GameData {
    fn from(game: &Game) -> Self {
        let option = |setting: Setting| {
            let value = game.rules().value(setting)?;
            Some((setting.name().to_owned(), value.to_owned()))
        };
        Self {
            game: game.rules().kind(),
            options: Setting::ALL.into_iter().filter_map(option).collect(),
            position: (*game.start() != game.rules().start()).then(|| game.start().to_string()),
            moves: game.history().to_vec(),
        }
    }
}

impl GameData {
    pub(crate) fn to_game(&self) -> Result<Game, Box<dyn std::error::Error>> {
        let mut rules = Rules::new(self.game);
        for (name, value) in &self.options {
            let setting = Setting::ALL.into_iter().find(|setting| setting.name() == name);
            rules = rules.with(setting.ok_or("unknown option")?, value)?;
        }
        let mut game = match &self.position {
            Some(position) => Game::from_position(rules, position.parse()?)?,
            None => Game::new(rules),
        };
        self.moves.iter().try_for_each(|&mv| game.make(mv))?;
        Ok(game)
    }
}
