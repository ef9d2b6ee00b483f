//! Turns the window's events into signals, in the order they came.

use bevy::input::InputSystems;
use bevy::input::keyboard::{Key, KeyboardInput};
use bevy::input::mouse::MouseScrollUnit;
use bevy::input::touch::TouchPhase;
use bevy::prelude::*;
use bevy::window::WindowEvent;

use crate::app::host::{KeyPress, PointerPhase, Signal, WindowFrame};
use crate::app::schedule::Phase;

const PIXELS_A_LINE: f32 = 48.0;

pub(super) fn plugin(app: &mut App) {
    let report = (report_size, report_pointer, report_keys).after(InputSystems);
    app.add_systems(PreUpdate, report.in_set(Phase::Receive));
}

fn report_size(mut signals: MessageWriter<Signal>, mut last: Local<Vec2>, window: Single<&Window>) {
    if std::mem::replace(&mut *last, window.size()) != window.size() {
        let view = WindowFrame { width: window.width(), height: window.height(), insets: [0.0; 4] };
        signals.write(Signal::View { view });
    }
}

fn report_pointer(
    mut events: MessageReader<WindowEvent>,
    mut signals: MessageWriter<Signal>,
    mut cursor: Local<Vec2>,
    mut finger: Local<Option<u64>>,
) {
    let pointer = |phase, at: Vec2, touch| Signal::Pointer { phase, x: at.x, y: at.y, touch };
    for event in events.read() {
        signals.write(match event {
            WindowEvent::CursorMoved(moved) => {
                *cursor = moved.position;
                pointer(PointerPhase::Move, *cursor, false)
            }
            WindowEvent::CursorLeft(_) => pointer(PointerPhase::Cancel, *cursor, false),
            WindowEvent::MouseButtonInput(click) if click.button == MouseButton::Left => {
                let phase =
                    if click.state.is_pressed() { PointerPhase::Down } else { PointerPhase::Up };
                pointer(phase, *cursor, false)
            }
            WindowEvent::MouseWheel(wheel) => {
                let unit = if wheel.unit == MouseScrollUnit::Line { PIXELS_A_LINE } else { 1.0 };
                Signal::Wheel { pixels: -wheel.y * unit }
            }
            // Only the first finger down counts.
            WindowEvent::TouchInput(touch) if finger.is_none_or(|id| id == touch.id) => {
                let (phase, down) = match touch.phase {
                    TouchPhase::Started => (PointerPhase::Down, true),
                    TouchPhase::Moved => (PointerPhase::Move, true),
                    TouchPhase::Ended => (PointerPhase::Up, false),
                    TouchPhase::Canceled => (PointerPhase::Cancel, false),
                };
                *finger = down.then_some(touch.id);
                pointer(phase, touch.position, true)
            }
            _ => continue,
        });
    }
}

fn report_keys(
    mut events: MessageReader<KeyboardInput>,
    mut signals: MessageWriter<Signal>,
    keys: Res<ButtonInput<KeyCode>>,
) {
    // A quick chord may have been let go again by the end of its frame.
    let held = |codes: &[KeyCode]| {
        codes.iter().any(|&code| keys.pressed(code) || keys.just_released(code))
    };
    let shift = held(&[KeyCode::ShiftLeft, KeyCode::ShiftRight]);
    let command = held(&[
        KeyCode::ControlLeft,
        KeyCode::ControlRight,
        KeyCode::SuperLeft,
        KeyCode::SuperRight,
    ]);
    for event in events.read().filter(|event| event.state.is_pressed()) {
        let key = match &event.logical_key {
            // The text has any dead-key accent on it.
            Key::Character(key) => {
                event.text.as_ref().filter(|_| !command).unwrap_or(key).to_string()
            }
            Key::Space => " ".to_owned(),
            named => format!("{named:?}"),
        };
        if !event.repeat || key.starts_with("Arrow") || key == "Backspace" || key == "Tab" {
            signals.write(Signal::Key(KeyPress {
                key,
                code: format!("{:?}", event.key_code),
                shift,
                command,
            }));
        }
    }
}
