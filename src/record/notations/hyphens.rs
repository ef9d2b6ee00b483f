//! Kalah with a turn to a word, and a hyphen before each extra move: `3-6 2-6-1 4`.

use super::{Notation, Notations, Reading, Sample, Written, hole, number, only_if};
use crate::record::words::DASHES;

struct Hyphens {
    holes: usize,
}

pub(super) fn fitting(sample: &Sample) -> Notations {
    let fits = sample.has_extra_moves() && sample.words.iter().any(|word| word.contains(DASHES));
    only_if(fits, Hyphens { holes: sample.rules().holes_a_side() })
}

impl Notation for Hyphens {
    fn moves<'a>(&self, word: &'a str) -> Option<Vec<Written<'a>>> {
        let written = |(index, text)| {
            let written = Written::new(text, hole(number(text)?, 1, self.holes)?);
            Some(Written { is_extra_move: Some(index > 0), ..written })
        };
        word.split(DASHES).enumerate().map(written).collect()
    }

    fn reading(&self) -> Option<Reading> {
        Some(Reading::Hyphens)
    }
}
