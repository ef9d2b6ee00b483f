//! Works out the tablebase, a tile at a time.
//!
//! What a move does to the mover's row hardly depends on the other row. So each move is worked
//! out once for a long run of opposing rows, leaving one look-up a move for each position.

use std::hint::select_unpredictable;
use std::ops::Range;
use std::sync::atomic::Ordering::Relaxed;

use super::super::board::{Board, HOLES, Row, playable, seeds_at, total};
use super::super::sower::{Sower, Sowing};
use super::KalahTablebase;
use crate::engine::large_tables;

/// The rows along a tile's side: enough for long runs, and few enough for the processor's cache.
const SIDE: usize = 256;
/// So many opposing rows, once sown into, span about one line of the processor's cache.
const PREFETCH_STEP: usize = 16;

/// The positions that pair two runs of rows, with either to move.
pub(in super::super) struct Tile {
    /// The rows with fewer seeds, or as many.
    small: Range<usize>,
    large: Range<usize>,
}

impl Tile {
    /// The tiles of all these pairs, each after all that it leads to.
    pub(super) fn cover(small: Range<usize>, large: Range<usize>) -> Vec<Self> {
        let runs = |rows: Range<usize>| {
            rows.clone().step_by(SIDE).map(move |start| start..rows.end.min(start + SIDE))
        };
        let beside = |large: Range<usize>| {
            runs(small.clone()).map(move |small| Self { small, large: large.clone() })
        };
        runs(large).flat_map(beside).filter(|tile| tile.small.start <= tile.large.start).collect()
    }

    pub(in super::super) fn positions(&self) -> usize {
        self.small.len() * self.large.len() * if self.small == self.large { 1 } else { 2 }
    }
}

/// A move of a large row that takes no seed out of play, so that it leads to the open layer.
struct QuietMove {
    from: u32,
    /// The line of the row that it leaves.
    to: usize,
}

/// Listed by the opposing hole that must be empty for them to be quiet; last, those that always are.
type QuietMoves = [Vec<QuietMove>; HOLES + 1];

impl KalahTablebase {
    /// Quiet moves lead back and forth between the two sides, which would cut every run short. So
    /// the large rows' other moves come first, and their quiet ones follow each small row.
    pub(in super::super) fn fill(&self, sower: &Sower, Tile { small, large }: &Tile) {
        let (mut quiet, mut conceded) = (QuietMoves::default(), vec![0; small.len()]);
        for mover in large.clone() {
            self.prefetch_run(sower, (mover + 1).min(large.end - 1), small);
            self.fill_run(sower, mover, small, &mut conceded, Some(&mut quiet));
        }
        conceded.resize(large.len(), 0);
        let (shares, seeds) = (&self.shares[..], self.ready as u8);
        for mover in small.clone() {
            self.prefetch_run(sower, (mover + 1).min(small.end - 1), large);
            self.fill_run(sower, mover, large, &mut conceded, None);
            let row = self.rows.all[mover];
            let (line, replies) = (&shares[self.line(row)..], &shares[mover..]);
            for hole in (0..=HOLES).filter(|&hole| seeds_at(row, hole) == 0) {
                for &QuietMove { from, to } in &quiet[hole] {
                    let (best, share) = (&line[from as usize], seeds - replies[to].load(Relaxed));
                    best.store(share.max(best.load(Relaxed)), Relaxed);
                }
            }
        }
    }

    /// Starts loading what `fill_run` will read for moves that pass the turn without a capture.
    /// A run is too short for the processor to foresee that.
    #[inline(always)]
    fn prefetch_run(&self, sower: &Sower, mover: usize, waiters: &Range<usize>) {
        let row = self.rows.all[mover];
        for sowing in playable(row).map(|hole| sower.sowing(row, hole)).filter(|it| !it.again) {
            let sown = &self.spills[total(sowing.theirs) as usize].sown[waiters.clone()];
            let line = self.line(row.wrapping_add(sowing.mine));
            for &other in sown.iter().step_by(PREFETCH_STEP).chain(sown.last()) {
                large_tables::prefetch(&self.shares, line + other as usize);
            }
        }
    }

    /// Stores the shares of one row against a run of others. Given a list for its quiet moves, it
    /// leaves those out. `conceded` is room for the least that each opponent can be held to.
    #[inline(always)]
    fn fill_run(
        &self,
        sower: &Sower,
        mover: usize,
        waiters: &Range<usize>,
        conceded: &mut [u8],
        mut quiet: Option<&mut QuietMoves>,
    ) {
        let board = Board { mine: self.rows.all[mover], theirs: self.rows.all[waiters.start] };
        let seeds = self.ready as u8;
        conceded.fill(if board.is_over() { seeds - sower.leftovers(board) as u8 } else { seeds });
        for hole in playable(board.mine).filter(|_| !board.is_over()) {
            let sowing = sower.sowing(board.mine, hole);
            let row = board.mine.wrapping_add(sowing.mine);
            let mut unknown = 0;
            if let Some(quiet) = quiet.as_mut().filter(|_| sowing.stored == 0) {
                let step = QuietMove { from: mover as u32, to: self.line(row) };
                if sowing.ends_in_company(row) {
                    quiet[HOLES].push(step);
                    continue;
                } else if sowing.least_capture > 0 {
                    quiet[usize::from(sowing.target)].push(step);
                    unknown = u8::MAX;
                }
            }
            self.try_move(row, sowing, waiters, unknown, conceded);
        }
        let band = self.band(board.theirs);
        let column = self.shares[band.line(waiters.start as u32) + mover..].iter();
        for (share, conceded) in column.step_by(band.stride).zip(conceded) {
            share.store(seeds - *conceded, Relaxed);
        }
    }

    /// Lowers `conceded` for each opposing row against which the move to `row` does better.
    /// `unknown` is all ones if a capture that fails is to be left out.
    #[inline(always)]
    fn try_move(
        &self,
        row: Row,
        sowing: &Sowing,
        waiters: &Range<usize>,
        unknown: u8,
        conceded: &mut [u8],
    ) {
        let spill = &self.spills[total(sowing.theirs) as usize];
        let (shares, sown) = (&self.shares[..], &spill.sown[waiters.clone()]);
        let replies = |line: usize| {
            let line = &shares[line..];
            move |&other: &u32| line[other as usize].load(Relaxed)
        };
        if sowing.again {
            let band = self.band(self.rows.all[sown[0] as usize]);
            let column = &shares[self.rows.number(row) as usize..];
            let left = self.ready as u8 - sowing.stored;
            lower(conceded, sown.iter().map(|&it| left - column[band.line(it)].load(Relaxed)));
        } else if sowing.parity == 1 {
            lower(conceded, spill.evened[waiters.clone()].iter().map(replies(self.line(row))));
        } else if sowing.last == 0 || sowing.ends_in_company(row) {
            lower(conceded, sown.iter().map(replies(self.line(row))));
        } else {
            let robbed = &spill.robbed[usize::from(sowing.target)][waiters.clone()];
            let captured = self.line(row & !sowing.last);
            if sowing.least_capture == 0 {
                return lower(conceded, robbed.iter().map(replies(captured)));
            }
            let kept = self.line(row);
            let replies = sown.iter().zip(robbed).map(|(&sown, &robbed)| {
                let line = select_unpredictable(sown == robbed, kept, captured);
                let hidden = select_unpredictable(sown == robbed, unknown, 0);
                shares[line + robbed as usize].load(Relaxed) | hidden
            });
            lower(conceded, replies);
        }
    }
}

#[inline(always)]
fn lower(least: &mut [u8], values: impl Iterator<Item = u8>) {
    for (least, value) in least.iter_mut().zip(values) {
        *least = select_unpredictable(value < *least, value, *least);
    }
}
