//! The format of `.mancala` records.

use super::Record;
use super::error::{Problem, RecordError, excerpt};
use super::format::{Field, Format, RESULT_TAG, Tags};
use crate::rules::{ByPlayer, Game, GameKind, Position, Setting};

const FORMAT: u32 = 1;
const FORMAT_TAG: &str = "Format";
pub(super) const GAME_TAG: &str = "Game";
pub(super) const POSITION_TAG: &str = "Position";
const LENGTH_TAG: &str = "ResultAfter";

pub(super) struct Native;

impl Format for Native {
    const NAME_TAGS: ByPlayer<&'static str> = ByPlayer(["One", "Two"]);
    const RULE_TAGS: &'static [&'static str] =
        &[FORMAT_TAG, GAME_TAG, "Holes", "Seeds", "Capture", "Singles", POSITION_TAG, LENGTH_TAG];

    fn rule_tags(game: &Game) -> Vec<(&'static str, String)> {
        let rules = game.rules();
        let mut tags = vec![(FORMAT_TAG, FORMAT.to_string()), (GAME_TAG, rules.kind().to_string())];
        let option = |setting| Some((setting_tag(setting), rules.value(setting)?.to_owned()));
        tags.extend(Setting::ALL.into_iter().filter_map(option));
        if *game.start() != rules.start() {
            tags.push((POSITION_TAG, game.start().to_string()));
        }
        tags
    }

    fn move_text(game: &Game, index: usize, _: bool) -> String {
        game.history()[index].to_string()
    }

    fn result_text(record: &Record) -> String {
        record.outcome().map_or_else(|| "*".to_owned(), |outcome| outcome.to_string())
    }

    fn length_tag(record: &Record) -> Option<(&'static str, String)> {
        record.outcome().map(|_| (LENGTH_TAG, record.game.history().len().to_string()))
    }
}

/// The name of an option's tag, as we write it.
pub(super) fn setting_tag(setting: Setting) -> &'static str {
    let mut tags = Native::RULE_TAGS.iter().copied();
    tags.find(|tag| tag.eq_ignore_ascii_case(setting.name())).unwrap_or(setting.name())
}

/// The game before its first move: `default`, with what the tags change.
pub(super) fn start(tags: &Tags, default: &Game) -> Result<Game, RecordError> {
    let mut rules = default.rules();
    for setting in Setting::ALL {
        if let Some(field) = tags.get(setting.name()) {
            rules = rules.with(setting, &field.tidy()).map_err(|error| field.error(error))?;
        }
    }
    match tags.get(POSITION_TAG) {
        Some(field) => (field.tidy().parse::<Position>())
            .and_then(|start| Game::from_position(rules, start))
            .map_err(|error| field.error(error)),
        None if *default.start() == default.rules().start() => Ok(Game::new(rules)),
        None => Ok(Game::from_position(rules, *default.start()).map_err(Problem::from)?),
    }
}

/// How many moves must come before the `Result` tag can be believed of an unfinished board.
/// A result with no moves at all is far more often a record cut off than a resignation.
pub(super) fn moves_promised(tags: &Tags) -> usize {
    // Version 1 copies this tag, however stale, but always to a place after the result.
    let is_named = |field: &Field, name| field.tag.name.eq_ignore_ascii_case(name);
    let mut before = tags.0.iter().take_while(|field| !is_named(field, RESULT_TAG));
    let field = before.find(|field| is_named(field, LENGTH_TAG));
    field.and_then(|field| field.tidy().parse().ok()).unwrap_or(1)
}

/// Whether this is the start of a tag typed without quotes, such as `[Game kalah]`.
pub(super) fn begins_unquoted(name: &str, value: &str) -> bool {
    let length = value.find(|c: char| !c.is_ascii_alphanumeric()).unwrap_or(value.len());
    let (word, rest) = value.split_at(length);
    if name.eq_ignore_ascii_case(GAME_TAG) {
        // A title such as `[Game 3]` is no tag.
        word.parse::<GameKind>().is_ok()
    } else {
        Native::knows(name) && !word.is_empty() && rest.starts_with([']', ','])
    }
}

/// Refuses a format that this version cannot read.
pub(super) fn check_format(tags: &Tags) -> Result<(), RecordError> {
    let Some(field) = tags.get(FORMAT_TAG) else { return Ok(()) };
    let value = field.tidy();
    match value.parse::<f64>() {
        Ok(format) if format == f64::from(FORMAT) => Ok(()),
        Ok(format) if format > f64::from(FORMAT) => {
            Err(field.error(Problem::NewerFormat(excerpt(&value))))
        }
        _ => Err(field.not_understood()),
    }
}
