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

/// Enough of a file for the reader to see that it is too long.
const MOST_BYTES: u64 = 2 << 20;
/// Nobody sees a dialog and closes it in less.
const QUICKEST_CANCEL: Duration = Duration::from_millis(300);

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Last, (use_dialogs, use_clipboard, take_drops));
}

fn failure(error: impl ToString) -> Signal {
    Signal::Failed { reason: error.to_string() }
}

fn read(path: &Path) -> Signal {
    let mut bytes = Vec::new();
    let result =
        std::fs::File::open(path).and_then(|file| file.take(MOST_BYTES).read_to_end(&mut bytes));
    result.map_or_else(failure, |_| Signal::File { bytes })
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
                    AsyncFileDialog::new().add_filter("Mancala", &["mancala", "ogn", "txt"]);
                let chosen = dialog.pick_file();
                std::thread::spawn(move || {
                    mailbox.post(match block_on(chosen) {
                        Some(file) => read(file.path()),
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
    for request in
        requests.read().filter(|request| matches!(request, Request::Copy { .. } | Request::Paste))
    {
        let result = open.take().map_or_else(Clipboard::new, Ok).and_then(|clipboard| {
            let clipboard = open.insert(clipboard);
            match request {
                Request::Copy { text } => clipboard.set_text(text).map(|()| Signal::Wake),
                _ => clipboard.get_text().map(|text| Signal::Pasted { text }),
            }
        });
        mailbox.post(result.unwrap_or_else(failure));
    }
}

fn take_drops(mut drops: MessageReader<FileDragAndDrop>, mailbox: Res<Mailbox>) {
    for drop in drops.read() {
        if let FileDragAndDrop::DroppedFile { path_buf, .. } = drop {
            mailbox.post(read(path_buf));
        }
    }
}
