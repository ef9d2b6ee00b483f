//! Each player's holes counted from 0, as programs count.

use super::{Notation, Notations, Reading, Sample, Written, hole, number, only_if};

struct FromZero {
    holes: usize,
}

pub(super) fn fitting(sample: &Sample) -> Notations {
    // With no 0, this reading would only hide a slip in a record of ours.
    only_if(sample.words.contains(&"0"), FromZero { holes: sample.rules().holes_a_side() })
}

impl Notation for FromZero {
    fn moves<'a>(&self, word: &'a str) -> Option<Vec<Written<'a>>> {
        Some(vec![Written::new(word, hole(number(word)?, 0, self.holes)?)])
    }

    fn reading(&self) -> Option<Reading> {
        Some(Reading::FromZero)
    }
}
