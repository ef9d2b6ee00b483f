//! Zip files without compression, which every desktop and phone can open.

use crate::record::crc32;

/// What to call the file that [`Storage::export_all`](super::Storage::export_all) makes.
pub(crate) const EXPORT_NAME: &str = "mancala-games.zip";

const FILE_SIGNATURE: &[u8] = b"PK\x03\x04";
const DIRECTORY_SIGNATURE: &[u8] = b"PK\x01\x02";
const END_SIGNATURE: &[u8] = b"PK\x05\x06";
/// Version 1.0 of the format is enough.
const VERSION: [u8; 2] = [10, 0];
/// Midnight on 1 January 1980, for programs that do not read the Unix time.
const DOS_TIME: [u8; 4] = [0, 0, 0x21, 0];
/// The extra field `UT`, of five bytes, holding only the time of the last change.
const UNIX_TIME_FIELD: &[u8] = b"UT\x05\x00\x01";

impl super::Storage {
    /// A zip file with the record of every game, even those that could not be written.
    pub(crate) fn export_all(&mut self) -> Vec<u8> {
        self.list_games();
        let games: Vec<_> = self.newest_first().filter_map(|(.., entry)| entry).collect();
        zip(games.into_iter().rev().zip(1..).map(|(entry, number)| File {
            name: format!("{number:04}-{}.mancala", entry.game),
            content: entry.record.as_bytes(),
            unix_seconds: entry.saved_millis / super::entry::MILLIS_A_SECOND,
        }))
    }
}

pub(super) struct File<'a> {
    /// In ASCII.
    pub(super) name: String,
    pub(super) content: &'a [u8],
    pub(super) unix_seconds: u64,
}

pub(super) fn zip<'a>(files: impl Iterator<Item = File<'a>>) -> Vec<u8> {
    let (mut archive, mut directory, mut count) = (Vec::new(), Vec::new(), 0);
    for file in files {
        let extra = [UNIX_TIME_FIELD, &(file.unix_seconds as u32).to_le_bytes()].concat();
        let (header, name) = (header(&file, &extra), file.name.as_bytes());
        let (no_comment_or_attributes, offset) = (&[0; 10], &long(archive.len()));
        directory.extend(
            [
                DIRECTORY_SIGNATURE,
                &VERSION,
                &header,
                no_comment_or_attributes,
                offset,
                name,
                &extra,
            ]
            .concat(),
        );
        archive.extend([FILE_SIGNATURE, &header, name, &extra, file.content].concat());
        count += 1;
    }
    let (only_disk, count, no_comment) = (&[0; 4], &short(count), &[0; 2]);
    let (size, offset) = (&long(directory.len()), &long(archive.len()));
    archive.extend(directory);
    archive.extend([END_SIGNATURE, only_disk, count, count, size, offset, no_comment].concat());
    archive
}

/// The fields that stand both before a file and in the directory.
fn header(file: &File, extra: &[u8]) -> Vec<u8> {
    let no_flags_or_compression: &[u8] = &[0; 4];
    let (checksum, size) = (&crc32(file.content).to_le_bytes(), &long(file.content.len()));
    let (name, extra) = (&short(file.name.len()), &short(extra.len()));
    [&VERSION, no_flags_or_compression, &DOS_TIME, checksum, size, size, name, extra].concat()
}

fn short(number: usize) -> [u8; 2] {
    u16::try_from(number).unwrap_or(u16::MAX).to_le_bytes()
}

fn long(number: usize) -> [u8; 4] {
    u32::try_from(number).unwrap_or(u32::MAX).to_le_bytes()
}
