//! The server for online games, which can serve the web version too.

fn main() -> std::process::ExitCode {
    mancala::run_server()
}
