//! Twelve opponents with characters, from random play to master.

mod style;
#[cfg(test)]
mod tests;
#[cfg(not(target_family = "wasm"))]
pub(crate) mod tuning;

use std::collections::BTreeMap;
use std::fmt;
use std::str::FromStr;
use std::sync::LazyLock;

use serde::{Deserialize, Serialize};

use super::amateur::Skill;
use crate::rules::GameKind;

pub(super) use style::Style;

type ByGame<T> = BTreeMap<GameKind, T>;

/// Written by `mancala-cli tune`.
static SETTINGS: LazyLock<ByGame<Ladder>> = LazyLock::new(|| {
    let text = include_str!("../../../assets/rivals/skills.json");
    serde_json::from_str(text).expect("a test reads the skills")
});
/// Written by `benches/rivals.py`.
static RATINGS: LazyLock<ByGame<[u16; 12]>> = LazyLock::new(|| {
    let text = include_str!("../../../assets/rivals/ratings.json");
    serde_json::from_str(text).expect("a test reads the ratings")
});

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Rival {
    Bushbaby,
    Hare,
    Warthog,
    Meerkat,
    Monkey,
    Tortoise,
    Giraffe,
    Hyena,
    Crocodile,
    Leopard,
    Elephant,
    Lion,
}

/// How the rivals below the lion play one game, weakest first.
pub(crate) type Ladder = [Rung; 11];

#[derive(Clone, Copy, Serialize, Deserialize)]
pub(crate) struct Rung {
    rival: Rival,
    /// The percentage of the points that it is tuned to take from the rival before.
    aim: u8,
    #[serde(flatten)]
    skill: Skill,
}

impl Rung {
    fn skill(self) -> Skill {
        Skill { style: self.rival.style(), ..self.skill }
    }
}

impl Rival {
    /// Weakest first.
    pub(crate) const ALL: [Self; 12] = [
        Self::Bushbaby,
        Self::Hare,
        Self::Warthog,
        Self::Meerkat,
        Self::Monkey,
        Self::Tortoise,
        Self::Giraffe,
        Self::Hyena,
        Self::Crocodile,
        Self::Leopard,
        Self::Elephant,
        Self::Lion,
    ];

    pub(crate) const fn id(self) -> &'static str {
        match self {
            Self::Bushbaby => "bushbaby",
            Self::Hare => "hare",
            Self::Warthog => "warthog",
            Self::Meerkat => "meerkat",
            Self::Monkey => "monkey",
            Self::Tortoise => "tortoise",
            Self::Giraffe => "giraffe",
            Self::Hyena => "hyena",
            Self::Crocodile => "crocodile",
            Self::Leopard => "leopard",
            Self::Elephant => "elephant",
            Self::Lion => "lion",
        }
    }

    /// Its place in [`Self::ALL`].
    pub(crate) const fn index(self) -> usize {
        self as usize
    }

    /// On the Elo scale, as measured under the game's default options. A game that is for fun
    /// has no ratings of its own to show.
    pub(crate) fn rating(self, kind: GameKind) -> u16 {
        for_game(&RATINGS, kind)[self.index()]
    }

    /// `None` for the lion, who is master.
    pub(super) fn skill(self, kind: GameKind) -> Option<Skill> {
        for_game(&SETTINGS, kind).get(self.index()).map(|rung| rung.skill())
    }

    fn style(self) -> Option<Style> {
        match self {
            Self::Hare => Some(Style::Hasty),
            Self::Warthog => Some(Style::Charging),
            Self::Meerkat => Some(Style::Wary),
            Self::Monkey => Some(Style::Greedy),
            Self::Tortoise => Some(Style::Hoarding),
            Self::Giraffe => Some(Style::Chaining),
            Self::Hyena => Some(Style::Threatening),
            Self::Crocodile => Some(Style::Starving),
            Self::Bushbaby | Self::Leopard | Self::Elephant | Self::Lion => None,
        }
    }
}

/// A game that is for fun borrows its family's figures. A new family borrows Oware's, to have
/// something to tune from; a test asks for its own.
fn for_game<T>(table: &ByGame<T>, kind: GameKind) -> &T {
    table
        .get(&kind)
        .or_else(|| table.get(&kind.spec().family))
        .unwrap_or_else(|| &table[&GameKind::Oware])
}

impl fmt::Display for Rival {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.id())
    }
}

impl FromStr for Rival {
    type Err = String;

    fn from_str(id: &str) -> Result<Self, String> {
        let rival = Self::ALL.into_iter().find(|rival| rival.id().eq_ignore_ascii_case(id));
        rival.ok_or_else(|| format!("the rivals are {}", Self::ALL.map(Self::id).join(", ")))
    }
}
