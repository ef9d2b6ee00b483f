//! The player's preferences, and the changes that can be made to them.

use std::collections::{BTreeMap, BTreeSet};

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::language::Language;
use super::saves::Saves;
use super::seat::{FIRST_OPPONENT, Seat, Seats};
use crate::app::host::{Platform, Signal};
use crate::app::schedule::Phase;
use crate::art::{SeedSet, Wood};
use crate::rules::{ByPlayer, GameKind, Rules};
use crate::storage::{Document, SavedSeat};

pub(crate) const FULL_VOLUME: u8 = 10;

pub(crate) fn plugin(app: &mut App) {
    let settings: Settings = app.world_mut().resource_mut::<Saves>().load();
    app.insert_resource(settings).add_systems(PreUpdate, follow_host.in_set(Phase::Act));
}

/// Stored as it stands: rename nothing, and give every new field a default.
#[derive(Resource, Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Settings {
    pub(crate) volume: u8,
    pub(crate) speed: Speed,
    pub(crate) previews: bool,
    pub(crate) hole_numbers: bool,
    pub(crate) fullscreen: bool,
    pub(crate) large_text: bool,
    /// `None`, here and below, leaves the choice to the system or the game.
    pub(crate) reduced_motion: Option<bool>,
    pub(crate) language: Option<Language>,
    pub(crate) wood: Option<Wood>,
    pub(crate) seeds: Option<SeedSet>,
    pub(crate) flipped: BTreeSet<GameKind>,
    pub(crate) setup: Setup,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            volume: 7,
            speed: Speed::Normal,
            previews: true,
            hole_numbers: false,
            fullscreen: false,
            large_text: false,
            reduced_motion: None,
            language: None,
            wood: None,
            seeds: None,
            flipped: BTreeSet::new(),
            setup: Setup::default(),
        }
    }
}

impl Document for Settings {
    const NAME: &str = "settings";
    const FORMAT: u32 = 1;
}

impl Settings {
    pub(crate) fn reduces_motion(&self, platform: &Platform) -> bool {
        self.reduced_motion.unwrap_or(platform.reduced_motion)
    }

    /// The board and seeds that a game is shown with.
    pub(crate) fn materials(&self, kind: GameKind) -> (Wood, SeedSet) {
        let pieces = kind.spec().pieces;
        (
            self.wood.unwrap_or(Wood::for_pieces(pieces)),
            self.seeds.unwrap_or(SeedSet::for_pieces(pieces)),
        )
    }
}

/// The choices last made on the new-game screen.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Setup {
    pub(crate) game: GameKind,
    /// For each game, option names with their values.
    pub(crate) options: BTreeMap<GameKind, BTreeMap<String, String>>,
    pub(crate) seats: ByPlayer<SavedSeat>,
    pub(crate) names: ByPlayer<Option<String>>,
}

impl Default for Setup {
    fn default() -> Self {
        Self {
            game: GameKind::Kalah,
            options: BTreeMap::new(),
            seats: Seats::new([Seat::Person, FIRST_OPPONENT]).to_saved(),
            names: ByPlayer::default(),
        }
    }
}

impl Setup {
    pub(crate) fn rules(&self, kind: GameKind) -> Rules {
        kind.spec().choices.iter().fold(Rules::new(kind), |rules, choice| {
            let value = self.options.get(&kind).and_then(|set| set.get(choice.setting.name()));
            value.and_then(|value| rules.with(choice.setting, value).ok()).unwrap_or(rules)
        })
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Speed {
    /// One step a press.
    Step,
    Slow,
    Normal,
    Fast,
    Instant,
}

impl Speed {
    pub(crate) const ALL: [Self; 5] =
        [Self::Step, Self::Slow, Self::Normal, Self::Fast, Self::Instant];

    /// How many times longer than usual things take.
    pub(crate) fn stretch(self) -> f32 {
        match self {
            Self::Step | Self::Normal => 1.0,
            Self::Slow => 1.7,
            Self::Fast => 0.55,
            Self::Instant => 0.0,
        }
    }
}

/// The entry `by` places after `current`, going round.
pub(crate) fn cycle<T: Copy + PartialEq>(list: &[T], current: T, by: i8) -> T {
    let index = list.iter().position(|&entry| entry == current).unwrap_or(0);
    list[(index as isize + isize::from(by)).rem_euclid(list.len() as isize) as usize]
}

fn follow_host(
    mut signals: MessageReader<Signal>,
    mut settings: ResMut<Settings>,
    mut platform: ResMut<Platform>,
) {
    for signal in signals.read() {
        match *signal {
            Signal::Fullscreen { on } if on != settings.fullscreen => settings.fullscreen = on,
            Signal::ReducedMotion { on } => platform.reduced_motion = on,
            _ => {}
        }
    }
}
