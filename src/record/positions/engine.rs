//! What an Oware engine is sent: `position startpos moves …`, or `position fen … moves …`.

use super::{Found, Reading, fen, first_word, is_blank};
use crate::rules::{GameKind, Rules};

pub(super) fn find(text: &str) -> Option<Found<'_>> {
    let source = after("position", text)?;
    let (text, rest) = match after("startpos", source) {
        Some(rest) => (Rules::new(GameKind::Oware).start().to_string(), rest),
        None => {
            let found = fen::find(after("fen", source)?.trim_start_matches(is_blank))?;
            (found.text, found.rest)
        }
    };
    let rest = after("moves", rest).unwrap_or(rest);
    Some(Found { text, kind: GameKind::Oware, reading: Reading::EngineLine, rest })
}

fn after<'a>(keyword: &str, text: &'a str) -> Option<&'a str> {
    let (word, rest) = first_word(text);
    word.eq_ignore_ascii_case(keyword).then_some(rest)
}
