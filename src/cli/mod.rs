//! `mancala-cli`: the rules and the engine without a window.

mod board;
mod inspect;
mod picture;
mod play;
pub(crate) mod setup;
mod solve;
mod terminal;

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
}

/// Runs `mancala-cli` with the arguments of this process.
pub fn run() -> ExitCode {
    let output = match parse_or_exit() {
        Command::Inspect(command) => command.run(),
        Command::Play(command) => command.run(),
        Command::Solve(command) => command.run(),
        Command::Picture(command) => command.run(),
    };
    match output.and_then(|text| terminal::print(&text)) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            complain("error", error);
            ExitCode::FAILURE
        }
    }
}
