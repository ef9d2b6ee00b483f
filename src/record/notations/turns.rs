//! Kalah with a turn's digits run together, and a hyphen to pass the turn: `23-24-12`.
//! Irving's solver writes this with holes from 0.

use super::{Notation, Notations, Reading, Sample, Written, characters, hole, number, only_if};
use crate::record::words::DASHES;

struct Turns {
    first_hole: usize,
    holes: usize,
}

pub(super) fn fitting(sample: &Sample) -> Notations {
    let fits = sample.has_extra_moves() && sample.words.iter().any(|word| word.contains(DASHES));
    let holes = sample.rules().holes_a_side();
    [0, 1].into_iter().flat_map(|first_hole| only_if(fits, Turns { first_hole, holes })).collect()
}

impl Notation for Turns {
    fn moves<'a>(&self, word: &'a str) -> Option<Vec<Written<'a>>> {
        let written = |(index, (_, text))| {
            let written = Written::new(text, hole(number(text)?, self.first_hole, self.holes)?);
            Some(Written { is_extra_move: Some(index > 0), ..written })
        };
        word.split(DASHES).flat_map(|turn| characters(turn).enumerate()).map(written).collect()
    }

    fn reading(&self) -> Option<Reading> {
        Some(if self.first_hole == 0 { Reading::TurnsFromZero } else { Reading::Turns })
    }
}
