//! What OGN must avoid if Aualé is to open it.
//!
//! Aualé takes every letter from `a` to `f` outside a tag, comment or variation for a move, so
//! whatever ends one of those early spoils the game.

use super::{Record, comments};

/// Holds the comment of a game that has no move to hang it on.
const COMMENT_TAG: &str = "Comment";

/// Aualé ends a variation at its first `)`, even in a comment.
const WIDE_BRACKET: &str = "\u{ff09}";

/// The record with one comment to a move, none before the first, and tags that Aualé can parse.
pub(super) fn prepare(record: &Record) -> Record {
    let mut prepared = Record { comments: Vec::new(), ..record.clone() };
    for (after, text) in &record.comments {
        let after = (*after).max(1);
        match prepared.comments.last_mut() {
            Some((last, joined)) if *last == after => comments::append(joined, text),
            _ => prepared.comments.push((after, text.clone())),
        }
    }
    if record.game.history().is_empty() {
        let comment = prepared.comments.pop();
        prepared.other_tags.extend(comment.map(|(_, text)| (COMMENT_TAG.to_owned(), text)));
    }
    for (name, value) in &mut prepared.other_tags {
        *name = name.replace(|c: char| !c.is_alphanumeric(), "_");
        *value = tag_value(value);
    }
    prepared.names.0.iter_mut().flatten().for_each(|name| *name = tag_value(name));
    prepared
}

/// Aualé ends a value at any quote that a bracket follows, escaped or not.
fn tag_value(value: &str) -> String {
    let ends_tag = |at: usize| value[at + 1..].trim_start().starts_with(']');
    value.char_indices().map(|(at, c)| if c == '"' && ends_tag(at) { '”' } else { c }).collect()
}

/// A comment that can stand in a variation.
pub(super) fn hide_brackets(comment: &str) -> String {
    comment.replace(')', WIDE_BRACKET)
}

pub(super) fn restore_brackets(comment: &str) -> String {
    comment.replace(WIDE_BRACKET, ")")
}
