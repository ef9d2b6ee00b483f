//! What sets apart the formats that we write, and the tags that they have in common.

use super::Record;
use super::error::{Problem, RecordError, excerpt};
use super::tokens::{Tag, is_blank, tag_text};
use crate::rules::{ByPlayer, Game};

pub(super) const RESULT_TAG: &str = "Result";

/// A way to write games with tags and moves.
pub(super) trait Format {
    const NAME_TAGS: ByPlayer<&'static str>;
    /// The tags that say what is played, and from where.
    const RULE_TAGS: &'static [&'static str];
    /// Whether a variation may stand within another.
    const NESTS: bool = true;

    /// The tags from which the reader makes the same beginning.
    fn rule_tags(game: &Game) -> Vec<(&'static str, String)>;

    /// The move with this index as it is written. It `is_resumed` at a variation's start or end.
    fn move_text(game: &Game, index: usize, is_resumed: bool) -> String;

    /// The value of the `Result` tag.
    fn result_text(record: &Record) -> String;

    /// The tag before `Result` by which the reader knows a whole record.
    fn length_tag(_record: &Record) -> Option<(&'static str, String)> {
        None
    }

    /// The word that follows the last move, if any does.
    fn last_word(_record: &Record) -> Option<String> {
        None
    }

    /// Whether one of a record's other tags is written. It must not gain a meaning here.
    fn copies(name: &str, _record: &Record) -> bool {
        !Self::knows(name)
    }

    /// Whether a tag means something in this format.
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
