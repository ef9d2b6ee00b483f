//! Our own notation: each player's holes from 1, a move to a word.

use super::{Notation, Notations, Reading, Sample, Written, only_if};
use crate::rules::Move;

struct Numbers;

pub(super) fn fitting(_: &Sample) -> Notations {
    only_if(true, Numbers)
}

impl Notation for Numbers {
    fn moves<'a>(&self, word: &'a str) -> Option<Vec<Written<'a>>> {
        Some(vec![Written::new(word, word.parse::<Move>().ok()?)])
    }

    fn reading(&self) -> Option<Reading> {
        None
    }
}
