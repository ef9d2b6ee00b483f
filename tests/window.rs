//! The real program in a real window, played by real clicks. Needs Xvfb and xdotool.

#![cfg(target_os = "linux")]

use std::collections::HashSet;
use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::{Child, Command, Output, Stdio};
use std::time::Duration;

const SIZE: (u32, u32) = (960, 600);
/// Where a Kalah board's holes are in a window of that size, roughly.
const COLUMNS: [u32; 6] = [230, 330, 430, 530, 630, 730];
const ROWS: [u32; 2] = [365, 220];
/// Only there so that a fault ends the test; a game takes a few dozen rounds.
const MOST_ROUNDS: usize = 600;

/// Ends its process when the test does.
struct Running(Child);

impl Drop for Running {
    fn drop(&mut self) {
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}

/// A virtual screen whose picture is kept in `folder`, and its name. `scripts/test` insists on one.
fn virtual_screen(folder: &Path) -> Option<(Running, String)> {
    let started = Command::new("Xvfb")
        .args(["-displayfd", "1", "-nolisten", "tcp", "-noreset", "-screen", "0"])
        .arg(format!("{}x{}x24", SIZE.0, SIZE.1))
        .arg("-fbdir")
        .arg(folder)
        .stdout(Stdio::piped())
        .stderr(Stdio::null())
        .spawn();
    let Ok(mut server) = started.map(Running) else {
        assert!(std::env::var_os("MANCALA_REQUIRE_XVFB").is_none(), "Xvfb is not installed");
        eprintln!("skipped: Xvfb is not installed");
        return None;
    };
    let number = BufReader::new(server.0.stdout.take()?).lines().next()?.ok()?;
    Some((server, format!(":{number}")))
}

fn game(home: &Path) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_mancala"));
    command.current_dir(home).env("MANCALA_HOME", home).env("RUST_BACKTRACE", "1");
    command.env_remove("DISPLAY").env_remove("WAYLAND_DISPLAY").env_remove("WAYLAND_SOCKET");
    command
}

fn saved_game(home: &Path) -> Option<serde_json::Value> {
    let mut files = home.join("games").read_dir().ok()?.flatten().map(|file| file.path());
    let file = files.find(|path| path.extension().is_some_and(|extension| extension == "json"))?;
    serde_json::from_slice(&std::fs::read(file).ok()?).ok()
}

fn assert_plain_failure(output: &Output, words: &str) {
    let text = String::from_utf8_lossy(&output.stderr);
    assert_eq!(output.status.code(), Some(1), "{text}");
    assert!(text.contains(words) && !text.contains("panicked"), "{text}");
}

#[test]
fn a_game_is_played_to_its_end_by_clicks() {
    let home = tempfile::tempdir().unwrap();
    let Some((_screen, display)) = virtual_screen(home.path()) else { return };
    std::fs::write(home.path().join("settings.json"), r#"{"format":1,"speed":"fast"}"#).unwrap();
    let mut program = game(home.path());
    program.args(["--seeds", "3", "--two", "beginner", "--rng", "1", "--size"]);
    program.arg(format!("{}x{}", SIZE.0, SIZE.1)).env("DISPLAY", &display).stderr(Stdio::null());
    let mut program = Running(program.spawn().unwrap());

    let finished = (0..MOST_ROUNDS).find_map(|round| {
        assert_eq!(program.0.try_wait().unwrap(), None, "the game has stopped");
        // Every so often, a hole of the opponent's: it must do no harm.
        let (x, y) = (COLUMNS[round % COLUMNS.len()], ROWS[usize::from(round % 13 == 12)]);
        let click = ["mousemove", &x.to_string(), &y.to_string(), "click", "1"];
        assert!(
            Command::new("xdotool")
                .args(click)
                .env("DISPLAY", &display)
                .status()
                .unwrap()
                .success()
        );
        std::thread::sleep(Duration::from_millis(300));
        saved_game(home.path()).filter(|game| !game["outcome"].is_null())
    });

    let stores = finished.expect("the game should have ended")["stores"].clone();
    assert_eq!(stores[0].as_u64().unwrap() + stores[1].as_u64().unwrap(), 36);
    let picture = std::fs::read(home.path().join("Xvfb_screen0")).unwrap();
    let colours: HashSet<_> = picture.chunks(4).collect();
    assert!(colours.len() > 2000, "wood and glass have more than {} colours", colours.len());
}

#[test]
fn no_display_is_a_plain_message() {
    let home = tempfile::tempdir().unwrap();
    assert_plain_failure(&game(home.path()).output().unwrap(), "no usable display");
}

#[test]
fn no_graphics_adapter_is_a_plain_message() {
    let home = tempfile::tempdir().unwrap();
    let Some((_screen, display)) = virtual_screen(home.path()) else { return };
    let mut program = game(home.path());
    // Linux has no Metal, so no adapter is found.
    program.env("DISPLAY", display).env("WGPU_BACKEND", "metal");
    assert_plain_failure(&program.output().unwrap(), "no usable graphics adapter");
}

#[test]
fn bad_arguments_are_refused_before_any_window_opens() {
    let home = tempfile::tempdir().unwrap();
    for (arguments, words) in [
        (&["--game", "oware", "--singles", "last"][..], "oware has no singles option"),
        (&["--two", "wizard"], "give human or a level"),
        (&["--lang", "de"], "the languages are"),
        (&["missing.mancala"], "missing.mancala"),
    ] {
        let output = game(home.path()).args(arguments).output().unwrap();
        let text = String::from_utf8_lossy(&output.stderr);
        assert!(
            !output.status.success() && text.contains(words) && text.lines().count() == 1,
            "{text}"
        );
    }
}
