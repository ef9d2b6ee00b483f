//! Why a record cannot be opened, in the player's language.

use crate::app::model::locale::{Words, say};
use crate::record::{Loaded, Problem, Reading, RecordError, Warning};
use crate::rules::{PositionError, RulesError};

pub(super) fn explain(words: &Words, error: &RecordError) -> String {
    let reason = problem(words, &error.problem);
    match error.line {
        Some(line) => say!(words, "record-error-at", line = line, reason = reason),
        None => say!(words, "record-error", reason = reason),
    }
}

fn problem(words: &Words, problem: &Problem) -> String {
    let quoting = |id: &str, text: &str| say!(words, id, text = text);
    match problem {
        #[cfg(not(target_family = "wasm"))]
        Problem::Unreadable(reason) => reason.clone(),
        Problem::NoGame
        | Problem::NewerLink
        | Problem::TooLarge
        | Problem::NotARecord
        | Problem::BrokenLink => words.variant("record", problem),
        Problem::NewerFormat(format) => quoting("record-newer-format", format),
        Problem::NewerGame(name) => quoting("record-newer-game", name),
        Problem::Unclosed(text) => quoting("record-unclosed", text),
        Problem::BadTag(text) => quoting("record-bad-tag", text),
        Problem::Conflict(text) => quoting("record-conflict", text),
        Problem::NotAMove(text) => quoting("record-not-a-move", text),
        Problem::IllegalMove { number, written, refusal } => {
            let reason = words.variant("refusal", refusal);
            say!(
                words,
                "record-illegal-move",
                number = *number,
                text = written.as_str(),
                reason = reason
            )
        }
        Problem::Rules(RulesError::UnknownGame(name)) => quoting("record-unknown-game", name),
        Problem::Rules(RulesError::NoSuchOption(_, setting)) => {
            quoting("record-no-such-option", setting.name())
        }
        Problem::Rules(RulesError::BadValue(_, setting, value)) => {
            say!(words, "record-bad-value", option = setting.name(), text = value.as_str())
        }
        &Problem::SeveralGames(count) => say!(words, "games-listed", count = count),
        Problem::Mismatch { number, written } => {
            say!(words, "record-mismatch", number = *number, text = written.as_str())
        }
        &Problem::Misnumbered { found, at } => {
            say!(words, "record-misnumbered", found = found, at = at)
        }
        &Problem::OtherRule { number, setting, value } => {
            say!(
                words,
                "record-other-rule",
                number = number,
                rule = say!(words, format!("option-{setting}-{value}")),
                option = setting.name(),
                value = value
            )
        }
        &Problem::Ambiguous { number, first, second } => {
            let [first, second] = [first, second].map(|reading| words.variant("reading", reading));
            say!(words, "record-ambiguous", number = number, first = first, second = second)
        }
        Problem::Position(error) => position(words, error),
    }
}

pub(super) fn position(words: &Words, error: &PositionError) -> String {
    match *error {
        PositionError::Holes { expected, found } => {
            say!(words, "position-holes", expected = expected, found = found)
        }
        PositionError::Seeds { expected, found } => {
            say!(words, "position-seeds", expected = expected, found = found)
        }
        PositionError::Shape
        | PositionError::Count(_)
        | PositionError::Turn
        | PositionError::Sides => {
            say!(words, "position-shape")
        }
        _ => words.variant("position", error),
    }
}

pub(super) fn warn(words: &Words, warning: Warning) -> String {
    match warning {
        Warning::PlayedOn { moves } => say!(words, "record-played-on", moves = moves),
        Warning::CutOff { .. } => say!(words, "record-cut-off"),
        Warning::ResultInWords => say!(words, "record-result-in-words"),
        Warning::BadVariation { moves } => say!(words, "record-bad-variation", moves = moves),
    }
}

pub(super) fn read_as(words: &Words, reading: Reading) -> String {
    say!(words, "read-as", reading = words.variant("reading", reading))
}

/// All that there is to say of how a game was read.
pub(super) fn remarks(words: &Words, loaded: &Loaded) -> impl Iterator<Item = String> + use<> {
    let reading = loaded.reading.map(|reading| read_as(words, reading));
    reading.into_iter().chain(loaded.warning.map(|warning| warn(words, warning)))
}
