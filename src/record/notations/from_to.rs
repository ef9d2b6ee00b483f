//! Two digits to a move, the hole emptied and the hole reached, with totals in brackets: `23 (3)`.

use super::{Notation, Notations, Reading, Sample, Written, hole, number, only_if};

struct FromTo {
    holes: usize,
}

pub(super) fn fitting(sample: &Sample) -> Notations {
    // A store has no digit.
    let fits = sample.has_one_row() && !sample.is_kalah();
    only_if(fits, FromTo { holes: sample.rules().holes_a_side() })
}

impl Notation for FromTo {
    fn moves<'a>(&self, word: &'a str) -> Option<Vec<Written<'a>>> {
        let digits = number(word).filter(|_| word.len() == 2)?;
        let (from, to) = (hole(digits / 10, 1, self.holes)?, hole(digits % 10, 1, self.holes)?);
        Some(vec![Written { last_hole: Some(to), ..Written::new(word, from) }])
    }

    fn reading(&self) -> Option<Reading> {
        Some(Reading::FromTo)
    }

    fn has_totals(&self) -> bool {
        true
    }
}
