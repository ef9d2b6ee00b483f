//! Zip files in memory, read within limits.

use std::io::{Cursor, Read, Write};

use zip::read::ZipFile;
use zip::result::ZipResult;
use zip::write::FullFileOptions;
use zip::{CompressionMethod, DateTime, ExtraField, ZipArchive, ZipWriter};

use super::RestoreError;

/// The largest backup that is read: room for tens of thousands of games.
pub(crate) const MAX_BACKUP_BYTES: usize = 64 << 20;
const MAX_FILES: u64 = 200_000;
/// Enough for the largest record, written as JSON.
const MAX_FILE_BYTES: u64 = 8 << 20;
/// For all the files together, as [`memory_for`] counts them.
const MAX_MEMORY: usize = 256 << 20;

const FILE_SIGNATURE: &[u8] = b"PK\x03\x04";
const END_SIGNATURE: &[u8] = b"PK\x05\x06";
const LARGE_END_SIGNATURE: &[u8] = b"PK\x06\x06";
/// The extra field `UT`, and its flag for holding only the time of the last change.
const UNIX_TIME_FIELD: u16 = 0x5455;
const ONLY_MODIFIED: u8 = 1;
const START_OF_1981: u64 = 347_155_200;

pub(super) struct File {
    pub(super) name: String,
    /// Empty if it could not be unpacked.
    pub(super) content: Vec<u8>,
    pub(super) unix_seconds: Option<u64>,
}

/// Whether this begins as a zip file does. Restoring it tells whether it holds anything of ours.
pub(crate) fn is_backup(bytes: &[u8]) -> bool {
    bytes.starts_with(FILE_SIGNATURE) || bytes.starts_with(END_SIGNATURE)
}

pub(super) fn zip(files: impl IntoIterator<Item = File>) -> Vec<u8> {
    let write = || -> ZipResult<_> {
        let mut archive = ZipWriter::new(Cursor::new(Vec::new()));
        for file in files {
            let mut options =
                FullFileOptions::default().compression_method(CompressionMethod::Deflated);
            if let Some(seconds) = file.unix_seconds.and_then(|time| u32::try_from(time).ok()) {
                let field = [&[ONLY_MODIFIED][..], &seconds.to_le_bytes()].concat();
                options.add_extra_data(UNIX_TIME_FIELD, field, false)?;
            }
            archive.start_file(file.name, options)?;
            archive.write_all(&file.content)?;
        }
        archive.finish()
    };
    write().expect("the names differ, and memory takes any write").into_inner()
}

/// Unpacks the files that `rename` gives a name.
pub(super) fn unzip(
    bytes: &[u8],
    rename: impl Fn(&str) -> Option<String>,
) -> Result<Vec<File>, RestoreError> {
    if bytes.len() > MAX_BACKUP_BYTES || claims_too_many_files(bytes) {
        return Err(RestoreError::TooLarge);
    }
    let mut archive = ZipArchive::new(Cursor::new(bytes)).or(Err(RestoreError::NotABackup))?;
    let (mut files, mut memory) = (Vec::new(), 0);
    for index in 0..archive.len() {
        let Some(name) = archive.name_for_index(index).and_then(&rename) else { continue };
        let mut file = File { name, content: Vec::new(), unix_seconds: None };
        if let Ok(packed) = archive.by_index(index) {
            file.unix_seconds = modified(&packed);
            // The sizes that a zip states cannot be trusted.
            let read = packed.take(MAX_FILE_BYTES).read_to_end(&mut file.content);
            memory += memory_for(&file.content);
            if !read.is_ok_and(|length| (length as u64) < MAX_FILE_BYTES) {
                file.content = Vec::new();
            }
        }
        if memory > MAX_MEMORY {
            return Err(RestoreError::TooLarge);
        }
        files.push(file);
    }
    Ok(files)
}

/// Roughly what a text takes once it is parsed: far more than its length, if it is all punctuation.
fn memory_for(text: &[u8]) -> usize {
    let cost = |byte: &u8| match byte {
        b'{' => 640,
        b'[' => 128,
        b',' => 32,
        _ => 1,
    };
    text.iter().map(cost).fold(0, usize::saturating_add).min(MAX_MEMORY + 1)
}

/// The zip crate makes room for as many files as the end record of a large archive claims.
fn claims_too_many_files(bytes: &[u8]) -> bool {
    bytes.windows(40).filter(|record| record.starts_with(LARGE_END_SIGNATURE)).any(|record| {
        let number = |at: usize| u64::from_le_bytes(std::array::from_fn(|byte| record[at + byte]));
        // Packed data can hold the signature by chance, but hardly with a possible length.
        let (length, files) = (number(4), number(24).max(number(32)));
        length <= bytes.len() as u64 && files > MAX_FILES
    })
}

fn modified(file: &ZipFile<impl Read>) -> Option<u64> {
    let exact = file.extra_data_fields().find_map(|field| match field {
        ExtraField::ExtendedTimestamp(times) => times.mod_time(),
        _ => None,
    });
    let seconds = exact.map(u64::from).or_else(|| file.last_modified().map(unix_seconds));
    // The first year that a zip can state stands for no date at all.
    seconds.filter(|&seconds| seconds >= START_OF_1981)
}

/// A zip names no time zone, so this takes it for UTC.
fn unix_seconds(time: DateTime) -> u64 {
    const DAYS_BEFORE: [u64; 12] = [0, 31, 59, 90, 120, 151, 181, 212, 243, 273, 304, 334];
    let (years, month) = (u64::from(time.year()) - 1970, usize::from(time.month()).clamp(1, 12));
    let leap_days = (years + 1 + u64::from(month > 2)) / 4;
    let days = years * 365 + leap_days + DAYS_BEFORE[month - 1] + u64::from(time.day()) - 1;
    let clock = [time.hour(), time.minute(), time.second()].map(u64::from);
    ((days * 24 + clock[0]) * 60 + clock[1]) * 60 + clock[2]
}
