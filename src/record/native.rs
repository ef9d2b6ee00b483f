//! The notation of `.mancala` records.

use super::Record;
use super::error::{Problem, RecordError, excerpt};
use super::notation::{Field, Notation, RESULT_TAG, Tags, common_result, skip_move_number};
use crate::rules::{ByPlayer, Game, GameKind, Move, Outcome, Player, Rules, Setting};

const FORMAT: u32 = 1;
const FORMAT_TAG: &str = "Format";
pub(super) const GAME_TAG: &str = "Game";
const POSITION_TAG: &str = "Position";
const LENGTH_TAG: &str = "ResultAfter";

pub(super) struct Native;

impl Notation for Native {
    const NAME_TAGS: ByPlayer<&'static str> = ByPlayer(["One", "Two"]);
    const RULE_TAGS: &'static [&'static str] =
        &[FORMAT_TAG, GAME_TAG, "Holes", "Seeds", "Capture", "Singles", POSITION_TAG, LENGTH_TAG];

    fn start(tags: &Tags) -> Result<Game, RecordError> {
        let game = tags.get(GAME_TAG).ok_or(Problem::NotARecord)?;
        let unknown = |_| game.error(Problem::NewerGame(excerpt(&game.tidy())));
        let mut rules = Rules::new(game.tidy().parse().map_err(unknown)?);
        for setting in Setting::ALL {
            if let Some(field) = tags.get(setting.name()) {
                rules = rules.with(setting, &field.tidy()).map_err(|error| field.error(error))?;
            }
        }
        match tags.get(POSITION_TAG) {
            Some(field) => field.game_from(rules, &field.tidy()),
            None => Ok(Game::new(rules)),
        }
    }

    fn rule_tags(game: &Game) -> Vec<(&'static str, String)> {
        let rules = game.rules();
        let mut tags = vec![(FORMAT_TAG, FORMAT.to_string()), (GAME_TAG, rules.kind().to_string())];
        tags.extend(Self::RULE_TAGS.iter().filter_map(|&name| {
            let setting = Setting::ALL.into_iter().find(|s| s.name().eq_ignore_ascii_case(name))?;
            Some((name, rules.value(setting)?.to_owned()))
        }));
        if *game.start() != rules.start() {
            tags.push((POSITION_TAG, game.start().to_string()));
        }
        tags
    }

    fn moves(word: &str) -> Option<Vec<(Move, &str)>> {
        match skip_move_number(word).trim_end_matches(['!', '?']) {
            "" => Some(Vec::new()),
            number if number.starts_with('+') => None,
            number => Some(vec![(number.parse().ok()?, number)]),
        }
    }

    fn move_text(game: &Game, index: usize) -> String {
        game.history()[index].to_string()
    }

    fn result(word: &str) -> Option<Option<Outcome>> {
        let winner = Player::BOTH.into_iter().find(|player| player.to_string() == word);
        winner.map(|winner| Some(Outcome::Win(winner))).or_else(|| common_result(word))
    }

    fn result_text(record: &Record) -> String {
        record.outcome().map_or_else(|| "*".to_owned(), |outcome| outcome.to_string())
    }

    fn length_tag(record: &Record) -> Option<(&'static str, String)> {
        record.outcome().map(|_| (LENGTH_TAG, record.game.history().len().to_string()))
    }

    fn moves_promised(tags: &Tags) -> usize {
        // Version 1 copies this tag, however stale, but always to a place after the result.
        let is_named = |field: &Field, name| field.tag.name.eq_ignore_ascii_case(name);
        let mut before = tags.0.iter().take_while(|field| !is_named(field, RESULT_TAG));
        let field = before.find(|field| is_named(field, LENGTH_TAG));
        field.and_then(|field| field.tidy().parse().ok()).unwrap_or(1)
    }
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
