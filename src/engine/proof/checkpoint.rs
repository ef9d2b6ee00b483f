//! A proof search as a file. Its words are each player's nodes and the transposition table.

use std::io::{self, Read, Write};
use std::sync::atomic::Ordering::Relaxed;

use super::Prover;
use crate::engine::checkpoint::{self, Reader, ResumeError};
use crate::rules::GameData;

impl Prover<'_> {
    pub(super) fn heading(&self) -> Vec<u8> {
        let words = self.shared.transpositions.0.len();
        let about = ("mancala proof search 2", GameData::from(self.game), words);
        serde_json::to_vec(&about).expect("a game is plain data")
    }

    pub(crate) fn save(&self, file: &mut impl Write) -> io::Result<()> {
        let nodes = self.attempts.0.map(|(nodes, _)| nodes);
        let table = self.shared.transpositions.0.iter().map(|word| word.load(Relaxed));
        checkpoint::write(file, &self.heading(), nodes.into_iter().chain(table))
    }

    /// It takes the prover, so that nothing read from a bad file can be searched on.
    pub(crate) fn resume(mut self, file: &mut impl Read) -> Result<Self, ResumeError> {
        let mut file = Reader::open(file, &self.heading(), "with this much --memory, ")?;
        for (nodes, _) in &mut self.attempts.0 {
            *nodes = file.word()?;
        }
        for word in &self.shared.transpositions.0 {
            word.store(file.word()?, Relaxed);
        }
        file.finish().map(|()| self)
    }
}
