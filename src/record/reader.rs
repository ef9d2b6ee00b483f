//! From text to a record, in whichever notation the text has.

use super::error::{Problem, RecordError, Warning, excerpt};
use super::native::{self, GAME_TAG, Native};
use super::notation::{Field, Notation, RESULT_TAG, Tags};
use super::ogn::{self, Ogn};
use super::tokens::{Token, Tokens};
use super::{Loaded, Record};
use crate::rules::{ByPlayer, Move, Outcome, Refusal};

/// More than Kalah and Mefuvha allow. It keeps a contrived game of Oware, in which every move
/// must be checked for repetition against all the earlier ones, from taking minutes to read.
pub(super) const MAX_MOVES: usize = 15_000;

/// Where a text comes from.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Source {
    /// It may be contrived, or have lost its end.
    Outside,
    /// We wrote it, and kept it where a cut would have shown.
    OwnSave,
}

/// A text taken apart, but not yet understood.
#[derive(Default)]
struct Parts<'a> {
    tags: Tags<'a>,
    /// How many of the tags come before the first word.
    header: usize,
    /// Each with its line.
    words: Vec<(usize, &'a str)>,
    /// Each with the number of words before it.
    comments: Vec<(usize, &'a str)>,
}

pub(super) fn read(text: &str, source: Source) -> Result<Loaded, RecordError> {
    let mut parts = Parts::default();
    let syntax = Tokens::new(text).try_for_each(|token| token.map(|token| parts.add(token)));
    let is_native = parts.tags.get(GAME_TAG).is_some();
    if !is_native && ogn::recognises(&parts.tags, parts.words.iter().map(|word| word.1)) {
        return syntax.and_then(|()| parts.into_record::<Ogn>(source));
    }
    // First of all, since a newer format may have a syntax of its own.
    native::check_format(&parts.tags)?;
    if super::tokens::first_tag(text).is_none() {
        return Err(Problem::NotARecord.into());
    }
    syntax.and_then(|()| parts.into_record::<Native>(source))
}

impl<'a> Parts<'a> {
    fn add(&mut self, (line, token): (usize, Token<'a>)) {
        match token {
            Token::Tag(tag) => {
                self.header += usize::from(self.words.is_empty());
                self.tags.0.push(Field { tag, line });
            }
            Token::Word(word) => self.words.push((line, word)),
            Token::Comment(comment) => self.comments.push((self.words.len(), comment)),
        }
    }

    fn into_record<N: Notation>(mut self, source: Source) -> Result<Loaded, RecordError> {
        self.check_repeats::<N>()?;
        let mut loaded = Loaded::from(Record::new(N::start(&self.tags)?));
        // Move numbers, captures and results all have digits, and ordinary words have none.
        let has_digit = |(_, word): &(usize, &str)| word.contains(|c: char| c.is_ascii_digit());
        loaded.is_guess = self.tags.0.is_empty() && !self.words.iter().any(has_digit);
        // A bare number is always a move.
        let is_result = |word| N::moves(word).is_none() && N::result(word).is_some();
        let last_word = self.words.pop_if(|(_, word)| is_result(word));

        let mut moves_before = vec![0];
        for &(line, word) in &self.words {
            let moves = N::moves(word).ok_or_else(|| Problem::NotAMove(excerpt(word)).on(line))?;
            for (mv, written) in moves {
                loaded.replay(mv, written, source).map_err(|problem| problem.on(line))?;
            }
            moves_before.push(loaded.record.game.history().len());
        }

        let record = &mut loaded.record;
        if record.game.outcome().is_none() {
            record.agreed = self.agreed::<N>(last_word)?;
        }
        let moves = record.game.history().len();
        let may_be_cut = source == Source::Outside && last_word.is_none();
        if may_be_cut && moves < N::moves_promised(&self.tags) && record.agreed.take().is_some() {
            loaded.warning = Some(Warning::CutOff { moves });
        }
        record.names = ByPlayer::from_fn(|player| {
            self.tags.get(N::NAME_TAGS[player]).map(|field| field.tag.value.clone())
        });
        for (words, text) in self.comments {
            record.comments.push((moves_before[words.min(self.words.len())], text.to_owned()));
        }
        let others = self.tags.0.into_iter().map(|field| field.tag).filter(|t| !N::knows(t.name));
        record.other_tags = others.map(|tag| (tag.name.to_owned(), tag.value)).collect();
        Ok(loaded)
    }

    /// Refuses a tag that contradicts an earlier one, or that begins a second game.
    fn check_repeats<N: Notation>(&self) -> Result<(), RecordError> {
        let mut seen: Vec<&Field> = Vec::new();
        let known = |field: &Field| N::knows(field.tag.name) && !field.tag.value.is_empty();
        for (index, field) in self.tags.0.iter().enumerate().filter(|(_, field)| known(field)) {
            match seen.iter().find(|first| first.tag.name.eq_ignore_ascii_case(field.tag.name)) {
                None => seen.push(field),
                Some(first) if index < self.header && first.tag.value == field.tag.value => {}
                Some(_) => return Err(field.error(Problem::Conflict(field.excerpt()))),
            }
        }
        Ok(())
    }

    /// The result that the tag or the last word gives.
    fn agreed<N: Notation>(
        &self,
        last_word: Option<(usize, &str)>,
    ) -> Result<Option<Outcome>, RecordError> {
        let tagged = match self.tags.get(RESULT_TAG).filter(|field| field.tidy() != "?") {
            Some(field) => N::result(&field.tidy()).ok_or_else(|| field.not_understood())?,
            None => None,
        };
        let Some((line, word)) = last_word else { return Ok(tagged) };
        match (tagged, N::result(word).flatten()) {
            (Some(tagged), Some(written)) if tagged != written => {
                Err(Problem::Conflict(excerpt(word)).on(line))
            }
            (_, written) => Ok(tagged.or(written)),
        }
    }
}

impl Loaded {
    /// Plays the next move of a record, or notes that the game was over before it.
    pub(super) fn replay(
        &mut self,
        mv: Move,
        written: &str,
        source: Source,
    ) -> Result<(), Problem> {
        let game = &mut self.record.game;
        let moves = game.history().len();
        if game.outcome().is_some() {
            self.warning = Some(Warning::PlayedOn { moves });
            return Ok(());
        }
        if moves == MAX_MOVES && source == Source::Outside {
            return Err(Problem::TooLarge);
        }
        let written = excerpt(written);
        game.make(mv).map_err(|refusal| match refusal {
            Refusal::NoSuchMove => Problem::NotAMove(written),
            _ => Problem::IllegalMove { number: moves + 1, written, refusal },
        })
    }
}
