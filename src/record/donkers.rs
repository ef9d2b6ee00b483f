//! The `.bao` files of Jeroen Donkers's program: lines of `name: value;`, then of `1: moves;`.
//! Whatever follows a `;` or a `%` is a remark.

use super::comments;
use super::format::RESULT_TAG;
use super::native::POSITION_TAG;
use super::ogn::VARIANT_TAG;
use super::tokens::{is_blank, tag_text};
use super::words::is_number;

const NAMES: [&str; 9] =
    ["Title", "South", "North", "Place", "Event", "Date", "Opening", "Time", "Winner"];

/// Such a file with tags and comments of the usual kind, line for line.
pub(super) fn with_tags(text: &str) -> Option<String> {
    let first = text.trim_start_matches(is_blank).lines().next()?;
    field(first.split_once(';')?.0)?;
    let lines: Vec<_> = text.lines().map(line).collect();
    Some(tag_text(VARIANT_TAG, "Bao") + &lines.join("\n"))
}

fn line(text: &str) -> String {
    let (content, remark) = text.split_once([';', '%']).unwrap_or((text, ""));
    let (content, remark) = (content.trim_matches(is_blank), remark.trim_matches(is_blank));
    let content = match field(content) {
        Some(("Winner", side)) if side.eq_ignore_ascii_case("south") => tag_text(RESULT_TAG, "1-0"),
        Some(("Winner", side)) if side.eq_ignore_ascii_case("north") => tag_text(RESULT_TAG, "0-1"),
        Some((_, "")) => String::new(),
        // Its set-up positions are not understood. As a position they are refused, not ignored.
        Some(("Opening", start)) if !start.eq_ignore_ascii_case("official") => {
            tag_text(POSITION_TAG, start)
        }
        Some((name, value)) => tag_text(name, value),
        None => match content.split_once(':').filter(|(number, _)| is_number(number)) {
            Some((number, moves)) => format!("{number}. {moves}"),
            None => content.to_owned(),
        },
    };
    if remark.is_empty() {
        content
    } else {
        format!("{content} {{{}}}", comments::writable(remark))
    }
}

fn field(text: &str) -> Option<(&'static str, &str)> {
    let (name, value) = text.split_once(':')?;
    let name = NAMES.into_iter().find(|known| known.eq_ignore_ascii_case(name))?;
    Some((name, value.trim_matches(is_blank)))
}
