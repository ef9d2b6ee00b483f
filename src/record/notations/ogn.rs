//! OGN's moves: South plays `A` to `F`, and North `a` to `f`.

use super::letters::Letters;
use super::{Notation, Notations, Reading, Sample, Written, only_if};
use crate::rules::{GameKind, Player};

struct Ogn(Letters);

pub(super) fn fitting(sample: &Sample) -> Notations {
    let capitals = sample.first_of_mixed_case().map(|_| Player::One);
    let letters = Letters { holes: sample.rules().holes_a_side(), capitals };
    only_if(sample.rules().kind() == GameKind::Oware, Ogn(letters))
}

impl Notation for Ogn {
    fn moves<'a>(&self, word: &'a str) -> Option<Vec<Written<'a>>> {
        self.0.moves(word)
    }

    fn reading(&self) -> Option<Reading> {
        None
    }

    fn is_ogn(&self) -> bool {
        true
    }
}
