//! The game in a web page, which handles input, sound and files and keeps a DOM mirror of the screen.

use std::cell::OnceCell;
use std::process::ExitCode;

use bevy::diagnostic::FrameCount;
use bevy::prelude::*;
use bevy::window::WindowResolution;
use serde::{Deserialize, Serialize};
use serde_json::json;
use wasm_bindgen::prelude::wasm_bindgen;

use super::window::{self, Mailbox};
use super::{Platform, Request, Signal};
use crate::app::input::Focus;
use crate::app::locale::Words;
use crate::app::settings::Settings;
use crate::app::theme::{Controls, Role};
use crate::app::viewport::{Viewport, WindowFrame};

/// By this frame the first screen has been laid out and drawn.
const READY_FRAME: u32 = 3;

#[wasm_bindgen(js_namespace = mancalaHost)]
extern "C" {
    fn post(message: &str);
    fn environment() -> String;
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Environment {
    languages: Vec<String>,
    reduced_motion: bool,
    address: String,
    fragment: String,
    canvas_width: f32,
    canvas_height: f32,
    view: WindowFrame,
}

thread_local!(static MAILBOX: OnceCell<Mailbox> = const { OnceCell::new() });

/// Runs the game on the page's canvas.
pub fn run() -> ExitCode {
    std::panic::set_hook(Box::new(|panic| {
        tell(&json!({ "type": "panic", "message": panic.to_string() }))
    }));
    let page: Environment =
        serde_json::from_str(&environment()).expect("the page describes itself");
    let canvas = Window {
        canvas: Some("#game".to_owned()),
        resolution: WindowResolution::new(page.canvas_width as u32, page.canvas_height as u32),
        prevent_default_event_handling: false,
        focused: false,
        ..default()
    };
    let platform = Platform {
        is_browser: true,
        languages: page.languages,
        reduced_motion: page.reduced_motion,
        site: Some(page.address),
        ..default()
    };
    let mut app = window::build(canvas, platform, None);
    app.add_systems(Last, (forward_requests, mirror_screen, report_ready));
    // A page may go full screen only on a press, so it never starts that way.
    app.world_mut().resource_mut::<Settings>().fullscreen = false;

    let mailbox = app.world().resource::<Mailbox>().clone();
    mailbox.post(Signal::View { view: page.view });
    if !page.fragment.is_empty() {
        mailbox.post(Signal::Pasted { text: format!("#{}", page.fragment) });
    }
    MAILBOX.with(|cell| _ = cell.set(mailbox));
    app.run();
    ExitCode::SUCCESS
}

fn receive(signal: Signal) {
    MAILBOX.with(|cell| cell.get().map(|mailbox| mailbox.post(signal)));
}

/// Takes a [`Signal`] from the page.
#[wasm_bindgen]
pub fn deliver(message: &str) {
    receive(serde_json::from_str(message).expect("the page and the game are built together"));
}

/// Takes a file that was chosen or dropped.
#[wasm_bindgen]
pub fn deliver_file(bytes: Vec<u8>) {
    receive(Signal::File { bytes });
}

fn tell(message: &impl Serialize) {
    post(&serde_json::to_string(message).expect("messages are plain data"));
}

fn forward_requests(mut requests: MessageReader<Request>) {
    requests.read().for_each(tell);
}

fn report_ready(frames: Res<FrameCount>, mut told: Local<bool>) {
    if frames.0 >= READY_FRAME && !std::mem::replace(&mut *told, true) {
        tell(&json!({ "type": "ready" }));
    }
}

fn mirror_screen(
    mut last: Local<serde_json::Value>,
    controls: Res<Controls>,
    focus: Res<Focus>,
    viewport: Res<Viewport>,
    words: Res<Words>,
) {
    if !controls.is_changed() && !focus.is_changed() {
        return;
    }
    let items = controls.iter().filter(|control| control.role != Role::Spot).map(|control| {
        let area = if control.visible_area.is_empty() { Rect::from_corners(control.area.min, control.area.min) } else { control.visible_area };
        let rect = [area.min.x, area.min.y, area.width(), area.height()].map(|length| (length * viewport.zoom()).round());
        let (id, role, label) = (&control.id, control.role, &control.label);
        json!({ "id": id, "role": role, "label": label, "checked": control.checked, "disabled": !control.enabled, "rect": rect })
    });
    let mirror = json!({
        "type": "mirror",
        "language": words.language().tag(),
        "focus": focus.focused(&controls).map(|control| &control.id),
        "items": items.collect::<Vec<_>>(),
    });
    if *last != mirror {
        tell(&mirror);
        *last = mirror;
    }
}
