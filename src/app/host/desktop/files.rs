//! File dialogs, dropped files and the clipboard.

use std::io::{Read, Write};
use std::path::Path;
use std::time::{Duration, Instant};

use arboard::Clipboard;
use atomic_write_file::AtomicWriteFile;
use bevy::prelude::*;
use bevy::tasks::block_on;
use rfd::AsyncFileDialog;

use crate::app::host::mailbox::Mailbox;
use crate::app::host::{Request, Signal};

/// Enough of a file for its reader to see that it is too long.
const MOST_BYTES: u64 = crate::storage::MAX_BACKUP_BYTES as u64 + 1;
/// Nobody sees a dialog and closes it in less.
const QUICKEST_CANCEL: Duration = Duration::from_millis(300);

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Last, (use_dialogs, use_clipboard, take_drops));
}

fn failure(error: impl ToString) -> Signal {
    Signal::Failed { reason: error.to_string() }
}

fn read<'a>(paths: impl Iterator<Item = &'a Path>) -> Signal {
    let files = paths.map(|path| {
        let mut bytes = Vec::new();
        std::fs::File::open(path)?.take(MOST_BYTES).read_to_end(&mut bytes).map(|_| bytes)
    });
    files.collect::<std::io::Result<_>>().map_or_else(failure, |files| Signal::Files { files })
}

fn write(path: &Path, bytes: &[u8]) -> std::io::Result<()> {
    let mut file = AtomicWriteFile::open(path)?;
    file.write_all(bytes)?;
    file.commit()
}

/// Dialogs are waited for on other threads, so that the game goes on being drawn.
fn use_dialogs(mut requests: MessageReader<Request>, mailbox: Res<Mailbox>) {
    for request in requests.read() {
        let (asked, mailbox) = (Instant::now(), mailbox.clone());
        match request {
            Request::OpenFile => {
                let dialog =
                    AsyncFileDialog::new().add_filter("Mancala", &["mancala", "ogn", "txt", "zip"]);
                let chosen = dialog.pick_files();
                std::thread::spawn(move || {
                    mailbox.post(match block_on(chosen) {
                        Some(files) => read(files.iter().map(rfd::FileHandle::path)),
                        None => no_file(asked.elapsed()),
                    })
                });
            }
            Request::SaveFile { name, bytes } => {
                let chosen = AsyncFileDialog::new().set_file_name(name).save_file();
                let bytes = bytes.clone();
                std::thread::spawn(move || {
                    mailbox.post(match block_on(chosen).map(|file| write(file.path(), &bytes)) {
                        Some(written) => written.map_or_else(failure, |()| Signal::Wake),
                        None => no_file(asked.elapsed()),
                    })
                });
            }
            _ => {}
        }
    }
}

/// rfd answers alike for a dialog that was cancelled and one that never opened, only sooner.
fn no_file(waited: Duration) -> Signal {
    if waited < QUICKEST_CANCEL { Signal::NoFileDialog } else { Signal::Wake }
}

/// The clipboard is kept open, since on Linux what was copied lasts only that long.
fn use_clipboard(
    mut requests: MessageReader<Request>,
    mut open: Local<Option<Clipboard>>,
    mailbox: Res<Mailbox>,
) {
    for request in requests.read().filter(|request| {
        matches!(request, Request::Copy { .. } | Request::Share { .. } | Request::Paste)
    }) {
        let result = open.take().map_or_else(Clipboard::new, Ok).and_then(|clipboard| {
            let clipboard = open.insert(clipboard);
            match request {
                Request::Copy { text } | Request::Share { text } => {
                    clipboard.set_text(text).map(|()| Signal::Copied)
                }
                _ => clipboard.get_text().map(|text| Signal::Pasted { text }),
            }
        });
        mailbox.post(result.unwrap_or_else(failure));
    }
}

fn take_drops(mut drops: MessageReader<FileDragAndDrop>, mailbox: Res<Mailbox>) {
    for drop in drops.read() {
        if let FileDragAndDrop::DroppedFile { path_buf, .. } = drop {
            mailbox.post(read([path_buf.as_path()].into_iter()));
        }
    }
}
