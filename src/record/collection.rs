//! A file that holds any number of games.

use std::ops::Range;

use super::reader::{self, Source};
use super::tokens::{first_tag, is_blank};
use super::{Loaded, MAX_BYTES, Problem, RecordError, Warning, decode, link, positions, split};
use crate::rules::Game;

/// The most that is read of a file with several games.
pub(crate) const MAX_COLLECTION_BYTES: usize = 20_000_000;

/// Games that have been told apart, and are read one at a time.
#[derive(Clone, Debug)]
pub(crate) struct Collection {
    text: String,
    /// Never empty.
    games: Vec<Span>,
    given: Option<Game>,
}

#[derive(Clone, Debug)]
struct Span {
    bytes: Range<usize>,
    line: usize,
}

impl Collection {
    /// A single game or link gives a collection of one.
    pub(crate) fn read(bytes: &[u8]) -> Result<Self, RecordError> {
        Self::read_as(bytes, None)
    }

    /// The same, where games that do not name their rules and start have those of `given`.
    pub(crate) fn read_as(bytes: &[u8], given: Option<Game>) -> Result<Self, RecordError> {
        if bytes.len() > MAX_COLLECTION_BYTES {
            return Err(Problem::TooLarge.into());
        }
        let text = decode::text(bytes);
        let mut collection = Self { games: spans(&text, split::later_games(&text)), text, given };
        if first_tag(&collection.text).is_none() && collection.has_a_game_a_line() {
            let starts = collection.lines().skip(1).map(|line| line.start).collect();
            collection.games = spans(&collection.text, starts);
        }
        if collection.len() == 1 && bytes.len() > MAX_BYTES {
            return Err(Problem::TooLarge.into());
        }
        Ok(collection)
    }

    pub(crate) fn len(&self) -> usize {
        self.games.len()
    }

    /// The game with this index, from 0. Errors give lines of the whole file.
    pub(crate) fn game(&self, index: usize) -> Result<Loaded, RecordError> {
        let span = self.games.get(index).ok_or(Problem::NotARecord)?;
        self.read_span(span.bytes.clone(), span.line)
    }

    /// The game, unless there are several.
    pub(crate) fn only_game(&self) -> Result<Loaded, RecordError> {
        match self.len() {
            1 => self.game(0),
            count => Err(Problem::SeveralGames(count).into()),
        }
    }

    fn read_span(&self, bytes: Range<usize>, line: usize) -> Result<Loaded, RecordError> {
        let text = &self.text[bytes];
        if text.len() > MAX_BYTES && text.chars().count() > MAX_BYTES {
            return Err(Problem::TooLarge.on(line));
        }
        match link::find(text) {
            // A record may well mention a link.
            Some(fragment) if first_tag(text).is_none() => {
                Ok(Loaded { from_link: true, ..link::read(fragment)?.into() })
            }
            _ => reader::read(text, line, self.given.as_ref(), Source::Outside),
        }
    }

    /// Whether a text with no tags is a list, as test suites are, rather than one wrapped game.
    fn has_a_game_a_line(&self) -> bool {
        const SAMPLE: usize = 8;
        // Fewer moves than this are too often legal by chance.
        const SURE_MOVES: usize = 10;
        let lines: Vec<_> = self.lines().take(SAMPLE).collect();
        if lines.len() < 2 {
            return false;
        }
        let is_position =
            |line: &&Range<usize>| positions::find(&self.text[line.start..line.end]).is_some();
        if lines.iter().filter(is_position).count() > 1 {
            return true;
        }
        let length = |loaded: Loaded| loaded.record.game.history().len();
        let moves = |line: &Range<usize>| self.read_span(line.clone(), 1).map_or(0, length);
        let is_one_game = self.game(0).is_ok_and(|whole| match whole.warning {
            Some(Warning::PlayedOn { moves: played }) => {
                lines.len() == 2 && played > moves(&lines[0])
            }
            _ => true,
        });
        let games = || lines.iter().filter(|line| moves(line) >= SURE_MOVES).count();
        !is_one_game && 4 * games() >= 3 * lines.len()
    }

    /// The lines that are not blank.
    fn lines(&self) -> impl Iterator<Item = Range<usize>> {
        let lines = self.text.split_inclusive('\n').scan(0, |end, line| {
            *end += line.len();
            Some(*end - line.len()..*end)
        });
        lines.filter(|line| !self.text[line.clone()].chars().all(is_blank))
    }
}

/// The text cut at the offset of each game after the first.
fn spans(text: &str, starts: Vec<usize>) -> Vec<Span> {
    let (mut start, mut line) = (0, 1);
    let span = |end| {
        let span = Span { bytes: start..end, line };
        line += text[start..end].matches('\n').count();
        start = end;
        span
    };
    starts.into_iter().chain([text.len()]).map(span).collect()
}
