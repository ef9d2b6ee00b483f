//! The file of a search that goes on later: a heading, little-endian words and a CRC-32 of them all.

use std::io::{self, BufReader, BufWriter, ErrorKind, Read, Write};

use crc32fast::Hasher;

#[derive(Debug, thiserror::Error)]
pub(crate) enum ResumeError {
    #[error("it is no search of this game {0}by this version")]
    Foreign(&'static str),
    #[error("it is cut short; delete it to search afresh")]
    Cut,
    #[error("it is damaged; delete it to search afresh")]
    Damaged,
    #[error(transparent)]
    Unreadable(io::Error),
}

impl From<io::Error> for ResumeError {
    fn from(error: io::Error) -> Self {
        if error.kind() == ErrorKind::UnexpectedEof { Self::Cut } else { Self::Unreadable(error) }
    }
}

/// The heading is what a saved search must share with the one that resumes it.
pub(super) fn write(
    file: impl Write,
    heading: &[u8],
    words: impl Iterator<Item = u64>,
) -> io::Result<()> {
    let (mut file, mut checksum) = (BufWriter::new(file), Hasher::new());
    let mut write = |bytes: &[u8]| {
        checksum.update(bytes);
        file.write_all(bytes)
    };
    write(heading)?;
    words.map(u64::to_le_bytes).try_for_each(|word| write(&word))?;
    file.write_all(&checksum.finalize().to_le_bytes())?;
    file.flush()
}

pub(super) struct Reader<R> {
    file: BufReader<R>,
    checksum: Hasher,
}

impl<R: Read> Reader<R> {
    /// `terms` says what the heading holds besides the game and the version.
    pub(super) fn open(file: R, heading: &[u8], terms: &'static str) -> Result<Self, ResumeError> {
        let (mut file, mut found, mut checksum) = (BufReader::new(file), Vec::new(), Hasher::new());
        file.by_ref().take(heading.len() as u64).read_to_end(&mut found)?;
        checksum.update(&found);
        let reader = Self { file, checksum };
        if heading.starts_with(&found) { Ok(reader) } else { Err(ResumeError::Foreign(terms)) }
    }

    pub(super) fn word(&mut self) -> io::Result<u64> {
        let mut word = [0; 8];
        self.file.read_exact(&mut word)?;
        self.checksum.update(&word);
        Ok(u64::from_le_bytes(word))
    }

    /// No word can be trusted until this has passed.
    pub(super) fn finish(mut self) -> Result<(), ResumeError> {
        let mut stored = [0; 4];
        self.file.read_exact(&mut stored)?;
        let is_whole = u32::from_le_bytes(stored) == self.checksum.finalize()
            && self.file.read(&mut [0])? == 0;
        if is_whole { Ok(()) } else { Err(ResumeError::Damaged) }
    }
}
