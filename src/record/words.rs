//! What all notations put around their moves: move numbers, captures, and `!` or `?`.

use super::tokens::{Tag, Token};

/// What word processors and keyboards put in the place of `-`.
pub(super) const DASHES: [char; 6] = ['-', '‐', '‑', '–', '—', '−'];
/// Praise and blame.
pub(super) const GLYPHS: [char; 2] = ['!', '?'];
const DOTS: [char; 2] = ['.', '…'];

/// A piece of the text that follows the tags.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Item<'a> {
    /// `12.` or `12:`, or `12...` before the second move of a pair.
    Number {
        number: usize,
        is_resumed: bool,
    },
    /// `+2`, which is not checked.
    Capture,
    /// One or more moves, or a result.
    Word(&'a str),
    Comment(&'a str),
    /// A whole variation with its brackets.
    Variation(&'a str),
    /// The brackets of a variation that is being read.
    Open,
    Close,
}

/// Items, each with its line.
#[derive(Default)]
pub(super) struct Items<'a> {
    pub(super) list: Vec<(usize, Item<'a>)>,
    /// The last word ended in a `+`, so a bare number counts seeds.
    awaits_seeds: bool,
}

impl<'a> Items<'a> {
    /// Takes any token but a tag, which it gives back.
    pub(super) fn add(&mut self, line: usize, token: Token<'a>) -> Option<Tag<'a>> {
        let awaits_seeds = std::mem::take(&mut self.awaits_seeds);
        match token {
            Token::Tag(tag) => return Some(tag),
            Token::Word(word) if awaits_seeds && is_number(word.trim_end_matches(GLYPHS)) => {}
            Token::Word(word) => self.add_word(line, word),
            Token::Comment(text) => self.list.push((line, Item::Comment(text))),
            Token::Variation(text) => self.list.push((line, Item::Variation(text))),
            Token::Open => self.list.push((line, Item::Open)),
            Token::Close => self.list.push((line, Item::Close)),
        }
        None
    }

    pub(super) fn words(&self) -> impl Iterator<Item = &'a str> {
        self.list.iter().filter_map(|&(_, item)| match item {
            Item::Word(word) => Some(word),
            _ => None,
        })
    }

    fn add_word(&mut self, line: usize, mut rest: &'a str) {
        self.awaits_seeds = rest.ends_with('+');
        while !rest.is_empty() {
            let (digits, after) = rest.split_at(rest.len() - skip_digits(rest).len());
            let item;
            (item, rest) = if after.starts_with(DOTS)
                || (after.starts_with(':') && !digits.is_empty())
            {
                let is_resumed = after.starts_with('…') || after.starts_with("..");
                let number = digits.parse().ok().map(|number| Item::Number { number, is_resumed });
                (number, after.strip_prefix(':').unwrap_or(after).trim_start_matches(DOTS))
            } else if let Some(seeds) = rest.strip_prefix('+') {
                (Some(Item::Capture), skip_digits(seeds).trim_start_matches(GLYPHS))
            } else {
                let (word, after) = rest.split_at(moves_length(rest));
                let word = word.trim_end_matches(GLYPHS);
                ((!word.is_empty()).then_some(Item::Word(word)), after)
            };
            self.list.extend(item.map(|item| (line, item)));
        }
    }
}

/// Moves run up to a capture or, if they are letters as in `1.Ff2.Be`, up to a move number.
fn moves_length(text: &str) -> usize {
    let ends_letters = |c: char| c.is_ascii_alphabetic() || GLYPHS.contains(&c);
    let end = text.char_indices().find(|&(at, c)| {
        c == '+'
            || (text[..at].ends_with(ends_letters) && skip_digits(&text[at..]).starts_with(DOTS))
    });
    end.map_or(text.len(), |(at, _)| at)
}

fn skip_digits(text: &str) -> &str {
    text.trim_start_matches(|c: char| c.is_ascii_digit())
}

pub(super) fn is_number(text: &str) -> bool {
    !text.is_empty() && skip_digits(text).is_empty()
}
