//! Mancala's rules and engine without a window.

fn main() -> std::process::ExitCode {
    mancala::run_cli()
}
