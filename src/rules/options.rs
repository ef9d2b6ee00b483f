//! A game with its options chosen.

use std::fmt;

use super::{GameKind, Spec};

/// An option that a game may have. Displays as its command-line name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Setting {
    /// Holes in a row.
    Holes,
    /// Seeds in each hole at the start.
    Seeds,
    /// What a capture takes.
    Capture,
    /// When a lone seed may be played.
    Singles,
}

impl Setting {
    pub(crate) const ALL: [Self; 4] = [Self::Holes, Self::Seeds, Self::Capture, Self::Singles];

    pub(crate) const fn name(self) -> &'static str {
        match self {
            Self::Holes => "holes",
            Self::Seeds => "seeds",
            Self::Capture => "capture",
            Self::Singles => "singles",
        }
    }
}

impl fmt::Display for Setting {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}

/// The values that one game allows for one option.
#[derive(Debug)]
pub(crate) struct Choice {
    pub(crate) setting: Setting,
    pub(crate) default: &'static str,
    pub(crate) values: &'static [&'static str],
    /// What the new-game screen offers; the other values are for study.
    pub(crate) offered: &'static [&'static str],
}

impl Choice {
    /// A size that the game has only one of.
    pub(super) const fn fixed(setting: Setting, value: &'static &'static str) -> Self {
        Self { setting, default: value, values: std::slice::from_ref(value), offered: &[] }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum CaptureRule {
    Always,
    Opposite,
    Inner,
    Either,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum SinglesRule {
    Free,
    Last,
}

const CAPTURE_NAMES: [(CaptureRule, &str); 4] = [
    (CaptureRule::Always, "always"),
    (CaptureRule::Opposite, "opposite"),
    (CaptureRule::Inner, "inner"),
    (CaptureRule::Either, "either"),
];
const SINGLES_NAMES: [(SinglesRule, &str); 2] =
    [(SinglesRule::Free, "free"), (SinglesRule::Last, "last")];

/// Why a game or an option cannot be had.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum RulesError {
    /// No game has this name.
    #[error("unknown game {0:?}; the games are {games}", games = GameKind::names())]
    UnknownGame(String),
    /// The game lacks this option.
    #[error("{0} has no {1} option")]
    NoSuchOption(GameKind, Setting),
    /// The option lacks this value.
    #[error("{1} cannot be {2:?} in {0}; choose from {values}", values = allowed(*.0, *.1))]
    BadValue(GameKind, Setting, String),
}

fn allowed(kind: GameKind, setting: Setting) -> String {
    let choice = kind.spec().choice(setting);
    choice.map_or_else(String::new, |choice| choice.values.join(", "))
}

/// A game and a valid value for each of its options.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Rules {
    kind: GameKind,
    holes: u8,
    seeds: u8,
    capture: CaptureRule,
    singles: SinglesRule,
}

impl Rules {
    /// The game with its default options.
    pub fn new(kind: GameKind) -> Self {
        let mut rules = Self {
            kind,
            holes: 0,
            seeds: 0,
            capture: CaptureRule::Always,
            singles: SinglesRule::Free,
        };
        for choice in kind.spec().choices {
            rules.set(choice.setting, choice.default);
        }
        rules
    }

    /// These rules with one option changed. Values are those of the command line, in any case.
    ///
    /// # Errors
    /// If the game has no such option, or the option no such value.
    pub fn with(mut self, setting: Setting, value: &str) -> Result<Self, RulesError> {
        let choice = self.spec().choice(setting);
        let choice = choice.ok_or(RulesError::NoSuchOption(self.kind, setting))?;
        let mut values = choice.values.iter();
        let known = values.find(|known| known.eq_ignore_ascii_case(value.trim()));
        let excerpt = || value.chars().take(20).collect();
        self.set(
            setting,
            known.ok_or_else(|| RulesError::BadValue(self.kind, setting, excerpt()))?,
        );
        Ok(self)
    }

    /// Which game this is.
    pub fn kind(&self) -> GameKind {
        self.kind
    }

    /// The value of an option, or `None` if the game lacks it.
    pub fn value(&self, setting: Setting) -> Option<&'static str> {
        let mut values = self.spec().choice(setting)?.values.iter().copied();
        values.find(|value| self.with(setting, value).as_ref() == Ok(self))
    }

    fn set(&mut self, setting: Setting, value: &str) {
        fn named<T: Copy>(names: &[(T, &str)], value: &str) -> T {
            let found = names.iter().find(|(_, name)| *name == value);
            found.expect("a spec lists only known values").0
        }
        let number = || value.parse().expect("a spec lists only numbers here");
        match setting {
            Setting::Holes => self.holes = number(),
            Setting::Seeds => self.seeds = number(),
            Setting::Capture => self.capture = named(&CAPTURE_NAMES, value),
            Setting::Singles => self.singles = named(&SINGLES_NAMES, value),
        }
    }

    pub(crate) fn spec(&self) -> &'static Spec {
        self.kind.spec()
    }

    /// Holes in one row.
    pub(crate) fn row_length(&self) -> usize {
        self.holes.into()
    }

    pub(crate) fn holes_a_side(&self) -> usize {
        self.row_length() * self.spec().rows_a_side
    }

    /// Seeds in each hole at the start, in games that have this option.
    pub(crate) fn seeds(&self) -> u8 {
        self.seeds
    }

    pub(crate) fn capture(&self) -> CaptureRule {
        self.capture
    }

    pub(crate) fn singles(&self) -> SinglesRule {
        self.singles
    }
}
