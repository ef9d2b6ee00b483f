//! Games as people keep and send them: records, OGN files and links.

mod bits;
mod decode;
mod error;
mod export;
mod link;
mod native;
mod notation;
mod notes;
mod ogn;
mod printable;
mod reader;
mod tags;
#[cfg(test)]
mod tests;
mod tokens;
mod writer;

pub(crate) use bits::crc32;
pub(crate) use error::{Problem, RecordError, Warning};
pub(crate) use export::ExportError;
pub(crate) use ogn::NotOware;
pub(crate) use printable::{is_unprintable, printable};
pub(crate) use tags::Termination;

use reader::Source;

use crate::rules::{ByPlayer, Game, Move, Outcome, Refusal, Step};

/// The most that is read. Long games with many comments take a hundredth of it.
pub(crate) const MAX_BYTES: usize = 1 << 20;

/// A game with everything that people have written about it.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Record {
    game: Game,
    pub(crate) names: ByPlayer<Option<String>>,
    /// A resignation or an agreed draw on an unfinished board.
    pub(crate) agreed: Option<Outcome>,
    /// Names and values of the tags that mean nothing to us, kept for those who wrote them.
    other_tags: Vec<(String, String)>,
    /// Each with the number of moves before it, in ascending order.
    comments: Vec<(usize, String)>,
}

impl Record {
    pub(crate) fn new(game: Game) -> Self {
        Self {
            game,
            names: ByPlayer::default(),
            agreed: None,
            other_tags: Vec::new(),
            comments: Vec::new(),
        }
    }

    /// Reads what [`Self::to_text`] wrote and is known to be whole, whatever its size.
    pub(crate) fn from_text(text: &str) -> Result<Self, RecordError> {
        reader::read(text, Source::OwnSave).map(|loaded| loaded.record)
    }

    pub(crate) fn game(&self) -> &Game {
        &self.game
    }

    /// The result on the board, or else the one that the players agreed.
    pub(crate) fn outcome(&self) -> Option<Outcome> {
        self.game.outcome().or(self.agreed)
    }

    /// Adds a move, unless the game has ended on the board or by agreement.
    pub(crate) fn play(&mut self, mv: Move) -> Result<Vec<Step>, Refusal> {
        match self.agreed {
            Some(_) => Err(Refusal::GameOver),
            None => self.game.play_steps(mv),
        }
    }

    /// Drops later moves, their comments and any agreed result.
    pub(crate) fn truncate(&mut self, moves: usize) {
        self.game = self.game.up_to(moves);
        self.comments.retain(|&(after, _)| after <= moves);
        self.reopen();
    }

    /// What is written after this many moves.
    pub(crate) fn comment(&self, after_moves: usize) -> Option<String> {
        let comments: Vec<_> = self.comments_after(after_moves).map(str::trim).collect();
        (!comments.is_empty()).then(|| comments.join(" "))
    }

    /// The record in our own notation, of any size. People get [`Self::export_text`].
    pub(crate) fn to_text(&self) -> String {
        writer::write::<native::Native>(self)
    }

    /// The same in OGN.
    pub(crate) fn to_ogn(&self) -> Result<String, NotOware> {
        ogn::write(self)
    }

    /// What follows the `#` in a link: the game, the names and the result, without comments.
    pub(crate) fn to_fragment(&self) -> String {
        link::write(self)
    }

    fn comments_after(&self, moves: usize) -> impl Iterator<Item = &str> {
        let first = self.comments.partition_point(|&(after, _)| after < moves);
        let here = self.comments[first..].iter().take_while(move |(after, _)| *after == moves);
        here.map(|(_, text)| text.as_str())
    }
}

/// A record that has just been read.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Loaded {
    pub(crate) record: Record,
    pub(crate) warning: Option<Warning>,
    pub(crate) from_link: bool,
    /// Nothing showed the text to be a record: it may be only a word, such as "face".
    pub(crate) is_guess: bool,
}

impl From<Record> for Loaded {
    fn from(record: Record) -> Self {
        Self { record, warning: None, from_link: false, is_guess: false }
    }
}

/// Reads a record, an OGN game, a link or a link's fragment, telling them apart by content.
pub(crate) fn read(bytes: &[u8]) -> Result<Loaded, RecordError> {
    if bytes.len() > MAX_BYTES {
        return Err(Problem::TooLarge.into());
    }
    let text = decode::text(bytes);
    match link::find(&text) {
        // A record may well mention a link.
        Some(fragment) if tokens::first_tag(&text).is_none() => {
            Ok(Loaded { from_link: true, ..link::read(fragment)?.into() })
        }
        _ => reader::read(&text, Source::Outside),
    }
}

/// Whether a text is a link's fragment and nothing else, with or without its `#`.
#[cfg(not(target_family = "wasm"))]
pub(crate) fn is_fragment(text: &str) -> bool {
    link::find(text) == Some(text.strip_prefix('#').unwrap_or(text))
}

/// Reads a file as [`read`] does.
#[cfg(not(target_family = "wasm"))]
pub(crate) fn read_file(path: &std::path::Path) -> Result<Loaded, RecordError> {
    read_from(std::fs::File::open(path))
}

/// Reads a source that has just been opened, taking in no more than could be accepted.
#[cfg(not(target_family = "wasm"))]
pub(crate) fn read_from(
    source: std::io::Result<impl std::io::Read>,
) -> Result<Loaded, RecordError> {
    use std::io::Read;

    let mut bytes = Vec::new();
    source
        .and_then(|source| source.take(MAX_BYTES as u64 + 1).read_to_end(&mut bytes))
        .map_err(|error| Problem::Unreadable(error.to_string()))?;
    read(&bytes)
}
