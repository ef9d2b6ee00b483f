//! How a game ended, as its `Result` tag and its last word tell it.

use std::cmp::Ordering;

use super::error::{Problem, RecordError, Warning, excerpt};
use super::format::{RESULT_TAG, Tags};
use super::notations::Notation;
use super::reader::Source;
use super::tokens::is_blank;
use super::words::DASHES;
use super::{Loaded, Record, native};
use crate::rules::{Game, Outcome, Player};

/// Keeps a result that was written in a way of its own: in words, or as another score than ours.
pub(super) const TEXT_TAG: &str = "ResultText";

/// What a result says, which for a game in progress is `Some(None)`.
pub(super) fn parse(text: &str) -> Option<Option<Outcome>> {
    if let Some([one, two]) = score(text) {
        return Some(match one.cmp(&two) {
            Ordering::Greater => Some(Outcome::Win(Player::One)),
            Ordering::Less => Some(Outcome::Win(Player::Two)),
            Ordering::Equal => (one > 0).then_some(Outcome::Draw),
        });
    }
    let winner = Player::BOTH.into_iter().find(|player| player.to_string() == text);
    winner.map(|winner| Some(Outcome::Win(winner))).or_else(|| points(text))
}

/// Whether the last word of a game is its result.
pub(super) fn is_result(word: &str, notation: &dyn Notation, game: &Game) -> bool {
    // Among numbers, `2-1` is more likely a turn of two moves.
    let is_score = |[one, two]: [u8; 2]| {
        let is_large = usize::from(one.max(two)) > game.rules().holes_a_side();
        notation.is_ogn() || (is_large && !game.history().is_empty())
    };
    points(word).is_some() || (score(word).is_some_and(is_score) && notation.moves(word).is_none())
}

/// Aualé repeats a result in free words after the last move. This is the text without them.
pub(super) fn without_repeated_words<'a>(text: &'a str, tags: &Tags) -> Option<&'a str> {
    let result = tags.get(RESULT_TAG)?.tidy();
    let cannot_be_moves = result.contains(|c: char| c.is_alphabetic() && !c.is_ascii_hexdigit());
    if parse(&result).is_some() || !cannot_be_moves {
        return None;
    }
    result
        .rsplit(' ')
        .try_fold(text, |text, word| text.trim_end_matches(is_blank).strip_suffix(word))
}

/// Gives a record its result, unless the board has one or the record seems cut off.
pub(super) fn settle(
    loaded: &mut Loaded,
    tags: &Tags,
    last_word: Option<(usize, &str)>,
    source: Source,
) -> Result<(), RecordError> {
    let text = tags.get(RESULT_TAG).map(|field| field.tidy()).filter(|text| text != "?");
    let is_in_words = text.as_deref().is_some_and(|text| parse(text).is_none());
    let record = &mut loaded.record;
    if record.game.outcome().is_none() {
        record.agreed = agreed(text.as_deref().and_then(parse).flatten(), last_word)?;
        let moves = record.game.history().len();
        // A score promises every move to the end of the game.
        let is_short =
            text.as_deref().and_then(score).is_some() || moves < native::moves_promised(tags);
        let may_be_cut = source == Source::Outside && last_word.is_none();
        if may_be_cut && is_short && record.agreed.take().is_some() {
            loaded.warning = Some(Warning::CutOff { moves });
        } else if is_in_words && record.agreed.is_none() {
            loaded.warning = Some(Warning::ResultInWords);
        }
    }
    let mut texts = text.as_deref().into_iter().chain(last_word.map(|(_, word)| word));
    if let Some(text) = texts.find(|text| parse(text).is_none() || is_other_score(text, record)) {
        record.set_tag(TEXT_TAG, Some(text.to_owned()));
    }
    Ok(())
}

/// The result as the record's source wrote it, while that is true of the game.
pub(super) fn as_written(record: &Record) -> Option<&str> {
    record.tag(TEXT_TAG).filter(|text| parse(text).flatten() == record.outcome())
}

/// Programs differ in whether the seeds left on the board count.
fn is_other_score(text: &str, record: &Record) -> bool {
    let ours = record.game.outcome().map(|_| record.game.position().stores.0);
    let agrees = record.outcome().is_some() && parse(text) == Some(record.outcome());
    agrees && score(text).is_some_and(|score| Some(score) != ours)
}

fn agreed(
    tagged: Option<Outcome>,
    last_word: Option<(usize, &str)>,
) -> Result<Option<Outcome>, RecordError> {
    let Some((line, word)) = last_word else { return Ok(tagged) };
    match (tagged, parse(word).flatten()) {
        (Some(tagged), Some(written)) if tagged != written => {
            Err(Problem::Conflict(excerpt(word)).on(line))
        }
        (_, written) => Ok(tagged.or(written)),
    }
}

fn halves(text: &str) -> Option<(&str, &str)> {
    let (one, two) = text.split_once(DASHES)?;
    Some((one.trim(), two.trim()))
}

/// A count of seeds, such as `25-23`.
fn score(text: &str) -> Option<[u8; 2]> {
    let (one, two) = halves(text).filter(|_| points(text).is_none())?;
    Some([one.parse().ok()?, two.parse().ok()?])
}

/// A result in the words that every notation has.
fn points(text: &str) -> Option<Option<Outcome>> {
    match halves(text) {
        Some(("1", "0")) => Some(Some(Outcome::Win(Player::One))),
        Some(("0", "1")) => Some(Some(Outcome::Win(Player::Two))),
        Some(("1/2", "1/2") | ("½", "½")) => Some(Some(Outcome::Draw)),
        _ if text.eq_ignore_ascii_case("draw") => Some(Some(Outcome::Draw)),
        _ => (text == "*").then_some(None),
    }
}
