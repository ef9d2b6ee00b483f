//! The game in a window of its own.

mod arguments;
mod reader;

use std::process::ExitCode;

use arguments::Arguments;
use arguments::Opening;
use bevy::ecs::system::NonSendMarker;
use bevy::prelude::*;
use bevy::window::{
    CursorIcon, MonitorSelection, SystemCursorIcon, WindowCreated, WindowMode,
    WindowResizeConstraints,
};
use bevy::winit::WINIT_WINDOWS;

use super::window;
use crate::app::host::Platform;
use crate::app::host::desktop::crash;
use crate::app::model::settings::Settings;
use crate::app::screens::Importer;
use crate::app::ui::{Controls, Focus};

const ICON: &[u8] = include_bytes!("../../../../assets/icon/icon-64.png");

/// Runs the game with the arguments of this process.
pub fn run() -> ExitCode {
    let arguments: Arguments = crate::cli::parse_or_exit();
    let opening = match arguments.opening() {
        Ok(opening) => opening,
        Err(error) => {
            eprintln!("error: {error}");
            return ExitCode::FAILURE;
        }
    };
    crash::explain_panics();

    let window = Window {
        title: "Mancala".to_owned(),
        name: Some("mancala".to_owned()),
        resolution: arguments.size.unwrap_or(UVec2::new(1280, 760)).into(),
        resize_constraints: WindowResizeConstraints {
            min_width: 360.0,
            min_height: 360.0,
            ..default()
        },
        ..default()
    };
    let platform = Platform {
        is_apple: cfg!(target_os = "macos"),
        languages: sys_locale::get_locales().collect(),
        requested_language: arguments.lang.map(|language| language.tag().to_owned()),
        site: std::env::var("MANCALA_SITE")
            .ok()
            .or(option_env!("MANCALA_SITE").map(str::to_owned))
            .filter(|site| !site.is_empty()),
        ..default()
    };
    let mut app = window::build(window, platform, arguments.rng);
    app.add_plugins((crate::app::host::desktop::plugin, reader::plugin));
    app.add_systems(Last, (set_icon, set_cursor, set_mode));
    if let Some(opening) = opening {
        let open = |In(opening): In<Opening>, mut importer: Importer| {
            if opening.is_file {
                importer.open(opening.loaded, opening.seats)
            } else {
                importer.begin(opening.loaded.record, opening.seats)
            }
        };
        app.world_mut().run_system_cached_with(open, opening).expect("the game's resources exist");
    }
    if app.run().is_success() { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}

fn set_icon(mut created: MessageReader<WindowCreated>, _: NonSendMarker) {
    for WindowCreated { window } in created.read() {
        WINIT_WINDOWS.with_borrow(|windows| {
            windows.get_window(*window).inspect(|window| window.set_window_icon(icon()));
        });
    }
}

fn icon() -> Option<winit::window::Icon> {
    let mut reader = png::Decoder::new(std::io::Cursor::new(ICON)).read_info().ok()?;
    let mut rgba = vec![0; reader.output_buffer_size()?];
    let frame = reader.next_frame(&mut rgba).ok()?;
    winit::window::Icon::from_rgba(rgba, frame.width, frame.height).ok()
}

fn set_cursor(
    mut commands: Commands,
    window: Single<(Entity, Option<&CursorIcon>), With<Window>>,
    focus: Res<Focus>,
    controls: Res<Controls>,
) {
    let (window, current) = *window;
    let is_live = focus.hovered(&controls).is_some_and(|control| control.enabled);
    let wanted = CursorIcon::from(if is_live {
        SystemCursorIcon::Pointer
    } else {
        SystemCursorIcon::Default
    });
    if current != Some(&wanted) {
        commands.entity(window).insert(wanted);
    }
}

fn set_mode(mut window: Single<&mut Window>, settings: Res<Settings>) {
    let full = WindowMode::BorderlessFullscreen(MonitorSelection::Current);
    let wanted = if settings.fullscreen { full } else { WindowMode::Windowed };
    if window.mode != wanted {
        window.mode = wanted;
    }
}
