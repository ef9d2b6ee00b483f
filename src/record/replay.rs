//! Plays the main line of a text in one notation.

use super::error::{Problem, RecordError, Warning, excerpt};
use super::notations::{Notation, Written};
use super::numbering::Numbering;
use super::reader::{MAX_MOVES, Source};
use super::words::Item;
use super::{Loaded, Record, results};
use crate::rules::{Game, Move, Place, Refusal, Step};

/// A main line that is legal, with its comments.
pub(super) struct Replayed<'a> {
    pub(super) loaded: Loaded,
    /// The text of each, with the number of moves before it.
    pub(super) variations: Vec<(usize, &'a str)>,
    /// The result after the last move, with its line.
    pub(super) last_word: Option<(usize, &'a str)>,
}

pub(super) struct Failure {
    pub(super) error: RecordError,
    /// How many moves were legal.
    pub(super) moves: usize,
}

pub(super) fn replay<'a>(
    items: &[(usize, Item<'a>)],
    start: &Game,
    notation: &dyn Notation,
    source: Source,
) -> Result<Replayed<'a>, Failure> {
    let mut loaded = Loaded { reading: notation.reading(), ..Record::new(start.clone()).into() };
    let (mut variations, mut last_word, mut turns) = (Vec::new(), None, 0);
    let mut numbering = Numbering::new(start, notation.is_ogn());
    let last = items.iter().rposition(|(_, item)| matches!(item, Item::Word(_)));
    for (index, &(line, item)) in items.iter().enumerate() {
        let game = &loaded.record.game;
        let moves = game.history().len();
        let played = match item {
            Item::Number { number, is_resumed } if game.outcome().is_none() => {
                numbering.check((number, is_resumed), moves, turns)
            }
            Item::Word(word) if Some(index) == last && results::is_result(word, notation, game) => {
                last_word = Some((line, word));
                Ok(())
            }
            Item::Word(word) => moves_in(word, notation).and_then(|moves| {
                moves.into_iter().try_for_each(|written| {
                    if loaded.has_room(source)? {
                        play(&mut loaded.record.game, written, notation)?;
                        turns += usize::from(!has_extra_move(&loaded.record.game));
                    }
                    Ok(())
                })
            }),
            Item::Comment(text) => {
                loaded.record.comments.push((moves, text.to_owned()));
                Ok(())
            }
            Item::Variation(text) => {
                variations.push((moves, text));
                Ok(())
            }
            Item::Number { .. } | Item::Capture | Item::Open | Item::Close => Ok(()),
        };
        let moves = loaded.record.game.history().len();
        played.map_err(|problem| Failure { error: problem.on(line), moves })?;
    }
    Ok(Replayed { loaded, variations, last_word })
}

pub(super) fn moves_in<'a>(
    word: &'a str,
    notation: &dyn Notation,
) -> Result<Vec<Written<'a>>, Problem> {
    notation.moves(word).ok_or_else(|| Problem::NotAMove(excerpt(word)))
}

/// Plays a move, and checks all that its text says. After an error the game is of no use.
pub(super) fn play(
    game: &mut Game,
    written: Written,
    notation: &dyn Notation,
) -> Result<(), Problem> {
    let number = game.history().len() + 1;
    let mismatch = || Problem::Mismatch { number, written: excerpt(written.text) };
    let illegal = |refusal| Problem::refused(number, written.text, refusal);
    if written.mover.is_some_and(|mover| mover != game.position().turn())
        || written.is_extra_move.is_some_and(|is_extra| is_extra != has_extra_move(game))
    {
        return Err(mismatch());
    }
    let mv = notation.meaning(written, game.position());
    let mv = mv.ok_or_else(|| Problem::NotAMove(excerpt(written.text)))?;
    let Some(last_hole) = written.last_hole else { return game.make(mv).map_err(illegal) };
    let steps = game.play_steps(mv).map_err(illegal)?;
    match steps.into_iter().rfind(|step| matches!(step, Step::Drop { .. })) {
        Some(Step::Drop { into: Place::Hole(_, hole) }) if hole == last_hole => Ok(()),
        _ => Err(mismatch()),
    }
}

fn has_extra_move(game: &Game) -> bool {
    matches!(game.positions(), [.., before, now] if before.turn() == now.turn())
}

impl Problem {
    pub(super) fn refused(number: usize, written: &str, refusal: Refusal) -> Self {
        match refusal {
            Refusal::NoSuchMove => Self::NotAMove(excerpt(written)),
            _ => Self::IllegalMove { number, written: excerpt(written), refusal },
        }
    }
}

impl Loaded {
    /// Whether another move can follow. If the game is over, notes that the record played on.
    pub(super) fn has_room(&mut self, source: Source) -> Result<bool, Problem> {
        let moves = self.record.game.history().len();
        if self.record.game.outcome().is_some() {
            self.warning = Some(Warning::PlayedOn { moves });
            return Ok(false);
        }
        if moves == MAX_MOVES && source == Source::Outside {
            return Err(Problem::TooLarge);
        }
        Ok(true)
    }

    /// Plays the next move of a link.
    pub(super) fn replay(
        &mut self,
        mv: Move,
        written: &str,
        source: Source,
    ) -> Result<(), Problem> {
        let number = self.record.game.history().len() + 1;
        if self.has_room(source)? {
            self.record.game.make(mv).map_err(|it| Problem::refused(number, written, it))?;
        }
        Ok(())
    }
}
