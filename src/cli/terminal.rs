//! Talking to the terminal: one line for each complaint, and no panic when nobody listens.

use std::fmt::Display;
use std::io::{self, ErrorKind, Write};

use clap::error::ErrorKind as Mistake;

use super::Error;

/// The arguments of this process. A mistake in them ends it with one line on stderr.
pub(crate) fn parse_or_exit<T: clap::Parser>() -> T {
    T::try_parse().unwrap_or_else(|error| {
        if !error.use_stderr() {
            error.exit();
        }
        if error.kind() == Mistake::DisplayHelpOnMissingArgumentOrSubcommand {
            let command = T::command();
            let names: Vec<_> = command.get_subcommands().map(clap::Command::get_name).collect();
            complain("error", format!("give a command: {}; or try --help", names.join(", ")));
        } else {
            complain("error", gist(&error.to_string()));
        }
        std::process::exit(error.exit_code())
    })
}

/// Clap's message with its tips, but without the usage that follows them.
fn gist(message: &str) -> String {
    let is_advice = |part: &str| part.starts_with("Usage:") || part.starts_with("For more");
    let parts = message.trim_start_matches("error: ").split("\n\n");
    let unwrapped = |part: &str| part.split_whitespace().collect::<Vec<_>>().join(" ");
    parts.take_while(|part| !is_advice(part)).map(unwrapped).collect::<Vec<_>>().join("; ")
}

/// Writes `label: message` to stderr as one line.
pub(crate) fn complain(label: &str, message: impl Display) {
    // If stderr is closed too, there is nobody left to tell.
    writeln!(io::stderr(), "{label}: {}", printable(&message.to_string())).ok();
}

/// Writes a command's output. A reader that stops early, as `head` does, is no error.
pub(super) fn print(text: &str) -> Result<(), Error> {
    match writeln!(io::stdout(), "{text}") {
        Err(error) if error.kind() != ErrorKind::BrokenPipe => {
            Err(format!("cannot write the output: {error}").into())
        }
        _ => Ok(()),
    }
}

/// Text from outside, on one line and unable to command the terminal.
pub(super) fn printable(text: &str) -> String {
    text.replace(char::is_control, " ")
}
