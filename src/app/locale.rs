//! Every word that players read, in their language.

use bevy::prelude::*;
use fluent_bundle::{FluentArgs, FluentResource, concurrent::FluentBundle};
use include_dir::{Dir, include_dir};
use serde::{Deserialize, Serialize};

use super::Phase;
use super::host::Platform;
use super::settings::Settings;
use crate::engine::Level;
use crate::rules::{ByPlayer, GameKind, Player, Rules};
use crate::storage::Seat;

static LOCALES: Dir = include_dir!("$CARGO_MANIFEST_DIR/assets/locales");

/// Names are cut to this many characters on screen; records keep them whole.
pub(super) const LONGEST_NAME: usize = 24;

pub(super) fn plugin(app: &mut App) {
    let language = choose(app.world().resource(), app.world().resource());
    app.insert_resource(Words::new(language));
    app.add_systems(Update, switch_language.in_set(Phase::Respond));
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(super) enum Language {
    En,
    Pt,
    Fr,
}

impl Language {
    pub(super) const ALL: [Self; 3] = [Self::En, Self::Pt, Self::Fr];

    /// The language's tag, and its name for itself.
    const fn names(self) -> (&'static str, &'static str) {
        match self {
            Self::En => ("en", "English"),
            Self::Pt => ("pt-BR", "Português"),
            Self::Fr => ("fr", "Français"),
        }
    }

    pub(super) const fn tag(self) -> &'static str {
        self.names().0
    }

    pub(super) const fn own_name(self) -> &'static str {
        self.names().1
    }

    /// The language of a tag such as `pt`, `fr-CA` or `en_GB.UTF-8`.
    pub(super) fn from_tag(tag: &str) -> Option<Self> {
        let code = tag.split(['-', '_', '.']).next()?;
        Self::ALL.into_iter().find(|language| language.code().eq_ignore_ascii_case(code))
    }

    fn code(self) -> &'static str {
        &self.tag()[..2]
    }

    /// The text of each of the language's Fluent files.
    pub(super) fn sources(self) -> impl Iterator<Item = &'static str> {
        let folder = LOCALES.get_dir(self.code()).expect("every language has a folder");
        folder.files().filter_map(|file| file.contents_utf8())
    }
}

/// Looks up a message: `say!(words, "tally", count = 3)`.
macro_rules! say {
    ($words:expr, $id:expr $(, $name:ident = $value:expr)* $(,)?) => {
        $words.format(&$id, [$((stringify!($name), fluent_bundle::FluentValue::from($value))),*])
    };
}
pub(super) use say;

#[derive(Resource)]
pub(super) struct Words {
    language: Language,
    bundle: FluentBundle<FluentResource>,
}

impl Words {
    pub(super) fn new(language: Language) -> Self {
        let tag = language.tag().parse().expect("tags are well formed");
        let mut bundle = FluentBundle::new_concurrent(vec![tag]);
        // All our languages run left to right, and the fonts have no isolation marks.
        bundle.set_use_isolating(false);
        for source in language.sources() {
            let resource = FluentResource::try_new(source.to_owned()).expect("valid Fluent");
            bundle.add_resource(resource).expect("no message twice");
        }
        Self { language, bundle }
    }

    pub(super) fn language(&self) -> Language {
        self.language
    }

    pub(super) fn format<const N: usize>(
        &self,
        id: &str,
        arguments: [(&'static str, fluent_bundle::FluentValue); N],
    ) -> String {
        let pattern = self.bundle.get_message(id).and_then(|message| message.value());
        debug_assert!(pattern.is_some(), "no message {id}");
        let Some(pattern) = pattern else { return id.to_owned() };
        let (arguments, mut errors) = (FluentArgs::from_iter(arguments), Vec::new());
        let text = self.bundle.format_pattern(pattern, Some(&arguments), &mut errors);
        debug_assert!(errors.is_empty(), "{id}: {errors:?}");
        text.into_owned()
    }

    /// The message for an enum's variant: `SideEmpty` after `end` is `end-side-empty`.
    pub(super) fn variant(&self, prefix: &str, variant: impl std::fmt::Debug) -> String {
        let mut id = prefix.to_owned();
        for letter in format!("{variant:?}").chars() {
            if letter.is_uppercase() {
                id.push('-');
            }
            id.push(letter.to_ascii_lowercase());
        }
        say!(self, id)
    }

    pub(super) fn game(&self, kind: GameKind) -> String {
        self.variant("game", kind)
    }

    pub(super) fn level(&self, level: Level) -> String {
        self.variant("level", level)
    }

    /// "4 seeds", in the word that this game's players use.
    pub(super) fn seeds(&self, kind: GameKind, count: impl Into<usize>) -> String {
        say!(self, "seeds", count = count.into(), game = kind.name())
    }

    pub(super) fn player(
        &self,
        player: Player,
        names: &ByPlayer<Option<String>>,
        seats: ByPlayer<Option<Seat>>,
    ) -> String {
        let person = super::table::only_person(seats);
        match (seats[player], &names[player]) {
            (Some(Seat::Person), Some(name)) if !name.trim().is_empty() => {
                one_line(name, LONGEST_NAME)
            }
            _ if person == Some(player) => say!(self, "you"),
            _ if person.is_some() => say!(self, "computer"),
            _ => self.variant("player", player),
        }
    }

    /// "4 seeds": the options that change the size of a game.
    pub(super) fn size_of(&self, rules: Rules) -> String {
        let offered = rules.spec().choices.iter().filter(|choice| !choice.offered.is_empty());
        let sizes = offered.filter_map(|choice| {
            let count: u8 = rules.value(choice.setting)?.parse().ok()?;
            Some(say!(self, choice.setting.name(), count = count, game = rules.kind().name()))
        });
        sizes.collect::<Vec<_>>().join(" · ")
    }
}

/// Text from outside, made fit for one line of at most this many characters.
pub(super) fn one_line(text: &str, most: usize) -> String {
    let mut letters = text.trim().chars().map(|c| if c.is_control() { ' ' } else { c });
    let mut line: String = letters.by_ref().take(most).collect();
    if letters.next().is_some() {
        line.push('…');
    }
    line
}

fn choose(settings: &Settings, platform: &Platform) -> Language {
    let system = platform.languages.iter().find_map(|tag| Language::from_tag(tag));
    platform.requested_language.or(settings.language).or(system).unwrap_or(Language::En)
}

fn switch_language(
    settings: Res<Settings>,
    mut platform: ResMut<Platform>,
    mut words: ResMut<Words>,
    mut chosen: Local<Option<Option<Language>>>,
) {
    if chosen.replace(settings.language).is_some_and(|before| before != settings.language) {
        // A choice made in the settings outranks the command line.
        platform.requested_language = None;
        *words = Words::new(choose(&settings, &platform));
    }
}
