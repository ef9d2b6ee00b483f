//! Kalah in letters, `cb F a CE`: the side that begins may have either case.

use super::{Notation, Notations, Reading, Sample, Written, characters, lettered_hole, only_if};
use crate::record::words::GLYPHS;
use crate::rules::{GameKind, Player};

pub(super) struct Letters {
    pub(super) holes: usize,
    /// Who has the capital letters. Text all in one case is read by turns.
    pub(super) capitals: Option<Player>,
}

pub(super) fn fitting(sample: &Sample) -> Notations {
    let first = sample.start.start().turn();
    let owner = |letter: char| if letter.is_uppercase() { first } else { first.opponent() };
    let capitals = sample.first_of_mixed_case().map(owner);
    only_if(
        sample.rules().kind() == GameKind::Kalah,
        Letters { holes: sample.rules().holes_a_side(), capitals },
    )
}

impl Notation for Letters {
    fn moves<'a>(&self, word: &'a str) -> Option<Vec<Written<'a>>> {
        let written = |(letter, text): (char, &'a str)| {
            let mover = self
                .capitals
                .map(|side| if letter.is_uppercase() { side } else { side.opponent() });
            Some(Written { mover, ..Written::new(text, lettered_hole(letter, self.holes)?) })
        };
        characters(word).filter(|(c, _)| !GLYPHS.contains(c)).map(written).collect()
    }

    fn reading(&self) -> Option<Reading> {
        Some(Reading::Letters)
    }
}
