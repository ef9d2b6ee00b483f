//! `mancala-cli`: the rules and the engine without a window.

mod board;
mod inspect;
mod picture;
mod play;
pub(crate) mod setup;
mod solve;
mod terminal;
mod uci;

use std::process::ExitCode;

use clap::Parser;

pub(crate) use terminal::{complain, parse_or_exit};

/// One clear line for stderr.
pub(crate) type Error = Box<dyn std::error::Error>;

/// Mancala's rules and engine without a window.
#[derive(Parser)]
#[command(name = "mancala-cli", version)]
enum Command {
    #[command(flatten)]
    Inspect(inspect::Command),
    #[command(flatten)]
    Play(play::Command),
    #[command(flatten)]
    Solve(solve::Command),
    /// Save the board as a PNG picture, or the game as an animated GIF
    Picture(picture::Command),
    /// Play Oware as an engine for Aualé, by UCI on standard input and output
    Uci,
}

/// Runs `mancala-cli` with the arguments of this process.
pub fn run() -> ExitCode {
    let show = |text: String| terminal::print(&text);
    let done = match parse_or_exit() {
        Command::Inspect(command) => command.run().and_then(show),
        Command::Play(command) => command.run().and_then(show),
        Command::Solve(command) => command.run().and_then(show),
        Command::Picture(command) => command.run().and_then(show),
        Command::Uci => uci::run(),
    };
    match done {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            complain("error", error);
            ExitCode::FAILURE
        }
    }
}
