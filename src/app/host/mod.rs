//! The window and the world around it: a desktop or a web page.
//!
//! The game hears only [`Signal`]s and makes only [`Request`]s. On the web these cross to the page
//! as JSON, so their names are shared with the scripts in `web/`.

#[cfg(not(target_family = "wasm"))]
mod desktop;
mod wakefulness;
#[cfg(target_family = "wasm")]
mod web;
mod window;

use bevy::prelude::*;
#[cfg(not(target_family = "wasm"))]
pub use desktop::run;
use serde::{Deserialize, Serialize};
pub(super) use wakefulness::Wakefulness;
#[cfg(target_family = "wasm")]
pub use web::run;

use super::locale::Language;
use super::viewport::WindowFrame;

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Signal>().add_message::<Request>().add_plugins(wakefulness::plugin);
}

pub(super) fn since_1970() -> std::time::Duration {
    web_time::SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default()
}

/// What is known of where the game runs.
#[derive(Resource, Default)]
pub(super) struct Platform {
    pub(super) is_browser: bool,
    /// The system's languages, best first.
    pub(super) languages: Vec<String>,
    /// Asked for on the command line, for this run only.
    pub(super) requested_language: Option<Language>,
    pub(super) reduced_motion: bool,
    /// The address that shared links start with.
    pub(super) site: Option<String>,
}

#[derive(Message, Clone, Debug, Deserialize)]
#[serde(tag = "type", rename_all = "kebab-case")]
pub(super) enum Signal {
    View {
        view: WindowFrame,
    },
    Pointer {
        phase: PointerPhase,
        x: f32,
        y: f32,
        touch: bool,
    },
    Wheel {
        pixels: f32,
    },
    Key(KeyPress),
    Pad {
        button: PadButton,
    },
    /// A screen reader, or the browser's Tab key, moved to a control.
    Focus {
        id: String,
    },
    Activate {
        id: String,
    },
    /// The answer to [`Request::AskText`].
    Text {
        text: String,
    },
    Pasted {
        text: String,
    },
    /// A file that was chosen or dropped.
    File {
        bytes: Vec<u8>,
    },
    /// A request could not be met.
    Failed {
        reason: String,
    },
    /// The system has no file dialog to show.
    NoFileDialog,
    Engine {
        reply: String,
    },
    Fullscreen {
        on: bool,
    },
    ReducedMotion {
        on: bool,
    },
    Wake,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(super) enum PointerPhase {
    Move,
    Down,
    Up,
    Cancel,
}

/// Keys are named as in the DOM.
#[derive(Clone, Debug, Default, Deserialize)]
pub(super) struct KeyPress {
    /// What the key means in the player's layout.
    pub(super) key: String,
    /// Where it is on the keyboard.
    pub(super) code: String,
    pub(super) shift: bool,
    /// Ctrl, or Cmd on a Mac.
    pub(super) command: bool,
}

impl KeyPress {
    /// The character that it types, if any.
    pub(super) fn character(&self) -> Option<char> {
        self.key.parse().ok().filter(|_| !self.command)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(super) enum PadButton {
    Up,
    Down,
    Left,
    Right,
    South,
    East,
    West,
    North,
    LeftBumper,
    RightBumper,
    Start,
    Select,
}

#[derive(Message, Clone, Debug, PartialEq, Serialize)]
#[serde(tag = "type", rename_all = "kebab-case")]
pub(super) enum Request {
    Sound {
        file: String,
        volume: f32,
        rate: f32,
    },
    Engine {
        order: String,
    },
    Announce {
        text: String,
    },
    Copy {
        text: String,
    },
    /// Desktop only: a page may not read the clipboard, and asks for text instead.
    Paste,
    /// Web only: the page's own text box brings up a phone's keyboard.
    AskText {
        title: String,
        value: String,
        multiline: bool,
        confirm: String,
        cancel: String,
    },
    SaveFile {
        name: String,
        bytes: Vec<u8>,
    },
    OpenFile,
    Fullscreen {
        on: bool,
    },
}
