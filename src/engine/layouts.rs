//! Every way for a few seeds to lie in some holes, numbered, as the index of a table.

/// The empty layout is 0, and fewer seeds come first.
pub(super) struct Layouts {
    /// For each number of holes and of seeds, the layouts of those holes with fewer seeds than that.
    fewer: Vec<Vec<usize>>,
}

/// How many layouts have at most this many seeds.
pub(super) fn count(holes: usize, most_seeds: usize) -> usize {
    (1..=most_seeds).fold(1, |count: usize, seeds| count.saturating_mul(holes + seeds) / seeds)
}

impl Layouts {
    pub(super) fn new(holes: usize, most_seeds: usize) -> Self {
        let fewer =
            |holes| [0].into_iter().chain((0..most_seeds).map(move |seeds| count(holes, seeds)));
        Self { fewer: (1..=holes).map(|holes| fewer(holes).collect()).collect() }
    }

    /// The number of a layout, unless it has too many seeds.
    pub(super) fn number<'a>(&self, holes: impl IntoIterator<Item = &'a u8>) -> Option<usize> {
        let (mut seeds, mut number) = (0, 0);
        for (&here, fewer) in holes.into_iter().zip(&self.fewer) {
            seeds += usize::from(here);
            number += fewer.get(seeds)?;
        }
        Some(number)
    }

    /// Fills the holes with the layout that has this number.
    pub(super) fn lay_out(&self, mut number: usize, holes: &mut [u8]) {
        for (so_far, fewer) in holes.iter_mut().zip(&self.fewer).rev() {
            let seeds = fewer.partition_point(|&layouts| layouts <= number) - 1;
            number -= fewer[seeds];
            *so_far = seeds as u8;
        }
        (1..holes.len()).rev().for_each(|hole| holes[hole] -= holes[hole - 1]);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_number_has_one_layout_and_fewer_seeds_come_first() {
        let (layouts, mut holes) = (Layouts::new(5, 6), [0; 5]);
        for number in 0..count(5, 6) {
            layouts.lay_out(number, &mut holes);
            assert_eq!(layouts.number(&holes), Some(number));
            assert!(number < count(5, holes.iter().sum::<u8>().into()));
        }
        assert_eq!(layouts.number(&[0, 4, 0, 3, 0]), None);
    }
}
