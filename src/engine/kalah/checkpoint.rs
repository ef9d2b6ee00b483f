//! A search as a file. Its words are the nodes, each move's bounds, and the transpositions that
//! took real work, after their count.

use std::io::{self, Read, Write};
use std::iter::once;

use super::prover::KalahProver;
use super::root::RootMove;
use crate::engine::checkpoint::{self, Reader, ResumeError};
use crate::rules::GameData;

/// Most entries took fewer nodes than 2 to this power, and are soon found again.
const SAVED_WORK: u8 = 4;

impl KalahProver<'_> {
    fn heading(&self) -> Vec<u8> {
        let about = ("mancala kalah search 1", GameData::from(self.game));
        serde_json::to_vec(&about).expect("a game is plain data")
    }

    pub(crate) fn save(&self, file: &mut impl Write) -> io::Result<()> {
        let lines = self.root.lines.iter().map(|&RootMove { step, least, most, guess }| {
            u64::from_le_bytes([step.hole, least as u8, most as u8, guess as u8, 0, 0, 0, 0])
        });
        let entries = || self.tables.transpositions.export(SAVED_WORK);
        let words = once(self.nodes).chain(lines).chain([entries().count() as u64]);
        checkpoint::write(file, &self.heading(), words.chain(entries().flatten()))
    }

    /// It takes the prover, so that nothing read from a bad file can be searched on.
    pub(crate) fn resume(mut self, file: &mut impl Read) -> Result<Self, ResumeError> {
        let mut file = Reader::open(file, &self.heading(), "")?;
        self.nodes = file.word()?;
        let mut unread = std::mem::take(&mut self.root.lines);
        while !unread.is_empty() {
            let [hole, least, most, guess, ..] = file.word()?.to_le_bytes();
            let index = unread.iter().position(|line| line.step.hole == hole);
            let step = unread.remove(index.ok_or(ResumeError::Damaged)?).step;
            let mut line = RootMove::new(step, guess.into());
            line.narrow(least.into(), most.into());
            self.root.lines.push(line);
        }
        for _ in 0..file.word()? {
            self.tables.transpositions.import([file.word()?, file.word()?]);
        }
        file.finish().map(|()| self)
    }
}
