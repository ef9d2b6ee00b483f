//! What sets one notation apart from another, and the pieces that they have in common.

use super::Record;
use super::error::{Problem, RecordError, excerpt};
use super::tokens::{Tag, is_blank, tag_text};
use crate::rules::{ByPlayer, Game, Move, Outcome, Player, Position, Rules};

pub(super) const RESULT_TAG: &str = "Result";

/// A way to write games with tags and moves.
pub(super) trait Notation {
    const NAME_TAGS: ByPlayer<&'static str>;
    /// The tags that say what is played, and from where.
    const RULE_TAGS: &'static [&'static str];

    /// The game before its first move.
    fn start(tags: &Tags) -> Result<Game, RecordError>;

    /// The tags from which [`Self::start`] makes the same beginning.
    fn rule_tags(game: &Game) -> Vec<(&'static str, String)>;

    /// The moves in a word, each as it is written; `None` if the word is something else.
    fn moves(word: &str) -> Option<Vec<(Move, &str)>>;

    /// The move with this index as it is written.
    fn move_text(game: &Game, index: usize) -> String;

    /// What a result says, which for a game in progress is `Some(None)`.
    fn result(word: &str) -> Option<Option<Outcome>>;

    /// The value of the `Result` tag.
    fn result_text(record: &Record) -> String;

    /// The tag before `Result` by which [`Self::moves_promised`] knows a whole record.
    fn length_tag(_record: &Record) -> Option<(&'static str, String)> {
        None
    }

    /// How many moves must come before the `Result` tag can be believed of an unfinished board.
    /// A result with no moves at all is far more often a record cut off than a resignation.
    fn moves_promised(tags: &Tags) -> usize;

    /// The word that follows the last move, if any does.
    fn last_word(_record: &Record) -> Option<String> {
        None
    }

    /// Whether a tag means something in this notation.
    fn knows(name: &str) -> bool {
        let mut known = Self::RULE_TAGS.iter().chain(&Self::NAME_TAGS.0).chain(&[RESULT_TAG]);
        known.any(|known| known.eq_ignore_ascii_case(name))
    }
}

/// A tag and the line that it is on.
#[derive(Debug)]
pub(super) struct Field<'a> {
    pub(super) tag: Tag<'a>,
    pub(super) line: usize,
}

impl Field<'_> {
    /// The value with plain, single spaces, and none at its ends.
    pub(super) fn tidy(&self) -> String {
        let words: Vec<_> = self.tag.value.split(is_blank).filter(|w| !w.is_empty()).collect();
        words.join(" ")
    }

    pub(super) fn error(&self, problem: impl Into<Problem>) -> RecordError {
        problem.into().on(self.line)
    }

    pub(super) fn not_understood(&self) -> RecordError {
        self.error(Problem::BadTag(self.excerpt()))
    }

    pub(super) fn excerpt(&self) -> String {
        excerpt(&tag_text(self.tag.name, &self.tag.value))
    }

    /// The game from the position that this tag gives, in the form `ONE/TWO/STORES/TURN`.
    pub(super) fn game_from(&self, rules: Rules, position: &str) -> Result<Game, RecordError> {
        let position = position.parse::<Position>();
        position.and_then(|start| Game::from_position(rules, start)).map_err(|e| self.error(e))
    }
}

/// All the tags of a record, in order.
#[derive(Debug, Default)]
pub(super) struct Tags<'a>(pub(super) Vec<Field<'a>>);

impl Tags<'_> {
    /// The first tag of this name, in any case, that has a value.
    pub(super) fn get(&self, name: &str) -> Option<&Field<'_>> {
        let mut filled = self.0.iter().filter(|field| !field.tag.value.is_empty());
        filled.find(|field| field.tag.name.eq_ignore_ascii_case(name))
    }
}

/// What follows a move number such as `12.` or `3…`, or the whole text if it begins with none.
pub(super) fn skip_move_number(text: &str) -> &str {
    let after_digits = skip_digits(text);
    let after_dots = after_digits.trim_start_matches(['.', '…']);
    if after_dots.len() < after_digits.len() { after_dots } else { text }
}

pub(super) fn skip_digits(text: &str) -> &str {
    text.trim_start_matches(|c: char| c.is_ascii_digit())
}

/// The two halves of a score such as `1-0`, whatever the dash.
pub(super) fn score(word: &str) -> Option<(&str, &str)> {
    let (one, two) = word.split_once(['-', '‐', '‑', '–', '—', '−'])?;
    Some((one.trim(), two.trim()))
}

/// A result in the words that every notation has.
pub(super) fn common_result(word: &str) -> Option<Option<Outcome>> {
    match score(word) {
        Some(("1", "0")) => Some(Some(Outcome::Win(Player::One))),
        Some(("0", "1")) => Some(Some(Outcome::Win(Player::Two))),
        Some(("1/2", "1/2") | ("½", "½")) => Some(Some(Outcome::Draw)),
        _ if word.eq_ignore_ascii_case("draw") => Some(Some(Outcome::Draw)),
        _ => (word == "*").then_some(None),
    }
}
