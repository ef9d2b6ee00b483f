//! The game in a web page, which handles input, sound and files and keeps a DOM mirror of the screen.

use std::process::ExitCode;

use bevy::prelude::*;
use bevy::window::WindowResolution;
use serde_json::json;

use crate::app::host::mailbox::Mailbox;
use crate::app::host::page::{Environment, tell};
use crate::app::host::{Platform, Request, Signal, WindowFrame};
use crate::app::model::locale::Words;
use crate::app::model::settings::Settings;
use crate::app::ui::{Controls, Focus, Role};
use crate::app::viewport::Viewport;

/// Runs the game on the page's canvas.
pub fn run() -> ExitCode {
    std::panic::set_hook(Box::new(|panic| {
        tell(&json!({ "type": "panic", "message": panic.to_string() }))
    }));
    let page = Environment::read();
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
    app.add_plugins(crate::app::host::page::plugin).add_systems(Last, mirror_screen);
    // A page may go full screen only on a press, so it never starts that way.
    app.world_mut().resource_mut::<Settings>().fullscreen = false;

    let mailbox = app.world().resource::<Mailbox>().clone();
    mailbox.post(Signal::View { view: page.view });
    if !page.fragment.is_empty() {
        mailbox.post(Signal::Pasted { text: format!("#{}", page.fragment) });
    }
    app.run();
    ExitCode::SUCCESS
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
