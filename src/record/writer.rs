//! From a record to text, in either notation.

use super::Record;
use super::notation::{Notation, RESULT_TAG};
use super::tokens::tag_text;
use crate::rules::Player;

/// Short enough that mail programs leave the lines alone.
const LINE_WIDTH: usize = 72;

pub(super) fn write<N: Notation>(record: &Record) -> String {
    let mut text = tags::<N>(record).join("\n") + "\n";
    let words = words::<N>(record);
    if !words.is_empty() {
        text = text + "\n" + &wrap(&words) + "\n";
    }
    text
}

fn tags<N: Notation>(record: &Record) -> Vec<String> {
    let name = |player| Some((N::NAME_TAGS[player], record.names[player].clone()?));
    let mut tags = N::rule_tags(&record.game);
    tags.extend(Player::BOTH.into_iter().filter_map(name));
    tags.extend(N::length_tag(record));
    tags.push((RESULT_TAG, N::result_text(record)));
    // A tag that meant nothing in the other notation must not gain a meaning in this one.
    let others = record.other_tags.iter().filter(|(name, _)| !N::knows(name));
    let others = others.map(|(name, value)| tag_text(name, value));
    tags.iter().map(|(name, value)| tag_text(name, value)).chain(others).collect()
}

fn words<N: Notation>(record: &Record) -> Vec<String> {
    let comments = |moves| record.comments_after(moves).map(|text| format!("{{{text}}}"));
    let mut words: Vec<_> = comments(0).collect();
    for index in 0..record.game.moves().len() {
        words.push(N::move_text(&record.game, index));
        words.extend(comments(index + 1));
    }
    words.extend(N::last_word(record));
    words
}

fn wrap(words: &[String]) -> String {
    let (mut text, mut column) = (String::new(), 0);
    for word in words {
        let width = word.chars().count();
        if column + 1 + width > LINE_WIDTH && column > 0 {
            text.push('\n');
            column = 0;
        } else if column > 0 {
            text.push(' ');
            column += 1;
        }
        text.push_str(word);
        column += width;
    }
    text
}
