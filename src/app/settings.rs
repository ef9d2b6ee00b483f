//! The player's preferences, and the changes that can be made to them.

use std::collections::{BTreeMap, BTreeSet};

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::Phase;
use super::action::Action;
use super::host::{Platform, Request, Signal};
use super::locale::Language;
use super::saves::Saves;
use super::table::Table;
use crate::art::{SeedSet, Wood};
use crate::engine::Level;
use crate::rules::{ByPlayer, GameKind, Rules};
use crate::storage::{Document, Seat};

pub(super) const FULL_VOLUME: u8 = 10;

pub(super) fn plugin(app: &mut App) {
    let settings: Settings = app.world_mut().resource_mut::<Saves>().load();
    app.insert_resource(settings).add_systems(Update, (adjust, follow_host).in_set(Phase::Act));
}

/// Stored as it stands: rename nothing, and give every new field a default.
#[derive(Resource, Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct Settings {
    pub(super) volume: u8,
    pub(super) speed: Speed,
    pub(super) previews: bool,
    pub(super) hole_numbers: bool,
    pub(super) fullscreen: bool,
    pub(super) large_text: bool,
    /// `None`, here and below, leaves the choice to the system or the game.
    pub(super) reduced_motion: Option<bool>,
    pub(super) language: Option<Language>,
    pub(super) wood: Option<Wood>,
    pub(super) seeds: Option<SeedSet>,
    pub(super) flipped: BTreeSet<GameKind>,
    pub(super) setup: Setup,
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
    pub(super) fn reduces_motion(&self, platform: &Platform) -> bool {
        self.reduced_motion.unwrap_or(platform.reduced_motion)
    }

    /// The board and seeds that a game is shown with.
    pub(super) fn materials(&self, kind: GameKind) -> (Wood, SeedSet) {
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
pub(super) struct Setup {
    pub(super) game: GameKind,
    /// For each game, option names with their values.
    pub(super) options: BTreeMap<GameKind, BTreeMap<String, String>>,
    pub(super) seats: ByPlayer<Seat>,
    pub(super) names: ByPlayer<Option<String>>,
}

pub(super) const FIRST_OPPONENT: Seat = Seat::Computer(Level::Casual);

impl Default for Setup {
    fn default() -> Self {
        Self {
            game: GameKind::Kalah,
            options: BTreeMap::new(),
            seats: ByPlayer([Seat::Person, FIRST_OPPONENT]),
            names: ByPlayer::default(),
        }
    }
}

impl Setup {
    pub(super) fn rules(&self, kind: GameKind) -> Rules {
        kind.spec().choices.iter().fold(Rules::new(kind), |rules, choice| {
            let value = self.options.get(&kind).and_then(|set| set.get(choice.setting.name()));
            value.and_then(|value| rules.with(choice.setting, value).ok()).unwrap_or(rules)
        })
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(super) enum Speed {
    /// One step a press.
    Step,
    Slow,
    Normal,
    Fast,
    Instant,
}

impl Speed {
    const ALL: [Self; 5] = [Self::Step, Self::Slow, Self::Normal, Self::Fast, Self::Instant];

    /// How many times longer than usual things take.
    pub(super) fn stretch(self) -> f32 {
        match self {
            Self::Step | Self::Normal => 1.0,
            Self::Slow => 1.7,
            Self::Fast => 0.55,
            Self::Instant => 0.0,
        }
    }
}

/// A change of one setting. Those with a number step through a list, forwards or back.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Adjustment {
    Volume(i8),
    Speed(i8),
    Language(i8),
    Wood(i8),
    Seeds(i8),
    Previews,
    HoleNumbers,
    Fullscreen,
    LargeText,
    ReducedMotion,
    Flip,
}

/// The entry `by` places after `current`, going round.
pub(super) fn cycle<T: Copy + PartialEq>(list: &[T], current: T, by: i8) -> T {
    let index = list.iter().position(|&entry| entry == current).unwrap_or(0);
    list[(index as isize + isize::from(by)).rem_euclid(list.len() as isize) as usize]
}

fn cycle_or_automatic<T: Copy + PartialEq>(list: &[T], current: Option<T>, by: i8) -> Option<T> {
    let choices: Vec<_> = [None].into_iter().chain(list.iter().copied().map(Some)).collect();
    cycle(&choices, current, by)
}

fn adjust(
    mut actions: MessageReader<Action>,
    mut settings: ResMut<Settings>,
    mut requests: MessageWriter<Request>,
    platform: Res<Platform>,
    table: Res<Table>,
) {
    for action in actions.read() {
        let Action::Adjust(adjustment) = *action else { continue };
        let settings = &mut *settings;
        match adjustment {
            Adjustment::Volume(by) => {
                settings.volume = settings.volume.saturating_add_signed(by).min(FULL_VOLUME);
            }
            Adjustment::Speed(by) => settings.speed = cycle(&Speed::ALL, settings.speed, by),
            Adjustment::Language(by) => {
                settings.language = cycle_or_automatic(&Language::ALL, settings.language, by);
            }
            Adjustment::Wood(by) => {
                settings.wood = cycle_or_automatic(&Wood::ALL, settings.wood, by)
            }
            Adjustment::Seeds(by) => {
                settings.seeds = cycle_or_automatic(&SeedSet::ALL, settings.seeds, by);
            }
            Adjustment::Previews => settings.previews ^= true,
            Adjustment::HoleNumbers => settings.hole_numbers ^= true,
            Adjustment::LargeText => settings.large_text ^= true,
            Adjustment::ReducedMotion => {
                settings.reduced_motion = Some(!settings.reduces_motion(&platform));
            }
            Adjustment::Fullscreen => {
                settings.fullscreen ^= true;
                requests.write(Request::Fullscreen { on: settings.fullscreen });
            }
            Adjustment::Flip => {
                if !settings.flipped.remove(&table.kind()) {
                    settings.flipped.insert(table.kind());
                }
            }
        }
    }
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
