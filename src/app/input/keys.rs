//! Keyboard and gamepad: moving the focus, activating it, and shortcuts.

use bevy::prelude::*;

use super::arrivals::Novelty;
use crate::app::host::{KeyPress, PadButton, Platform, Signal};
use crate::app::model::action::{Action, Adjustment, ReviewAction, ShareAction};
use crate::app::model::route::{Dialog, Route, Screen};
use crate::app::ui::{Controls, Focus, Scrolling};

const SCROLL_STEP: f32 = 90.0;

pub(crate) struct Shortcut {
    /// The message that names it in the list of shortcuts.
    pub(crate) message: &'static str,
    keys: &'static [&'static str],
    /// The button, and its usual marking.
    pub(crate) pad: Option<(PadButton, &'static str)>,
    action: Action,
}

impl Shortcut {
    /// Its keys as this platform writes them. A Mac keeps its function keys for itself.
    pub(crate) fn keys_on(&self, platform: &Platform) -> Vec<String> {
        let keys = self.keys.iter().filter_map(|&key| match key {
            "F1" | "F11" if platform.is_apple => None,
            "Ctrl+F" => platform.is_apple.then(|| "Ctrl+⌘F".to_owned()),
            "Ctrl+Y" if platform.is_apple => Some("⇧⌘Z".to_owned()),
            _ if platform.is_apple => Some(key.replace("Ctrl+", "⌘")),
            _ => Some(key.to_owned()),
        });
        keys.collect()
    }
}

const fn shortcut(
    message: &'static str,
    keys: &'static [&'static str],
    pad: Option<(PadButton, &'static str)>,
    action: Action,
) -> Shortcut {
    Shortcut { message, keys, pad, action }
}

pub(crate) const SHORTCUTS: &[Shortcut] = &[
    shortcut("back", &["Esc"], Some((PadButton::East, "B")), Action::Back),
    shortcut("pause", &["P"], Some((PadButton::Start, "Start")), Action::Open(Dialog::Pause)),
    shortcut("undo", &["U", "Ctrl+Z"], Some((PadButton::LeftBumper, "LB")), Action::Undo),
    shortcut("redo", &["R", "Ctrl+Y"], Some((PadButton::RightBumper, "RB")), Action::Redo),
    shortcut("hint", &["H"], Some((PadButton::North, "Y")), Action::Hint),
    shortcut("flip", &["F"], Some((PadButton::West, "X")), Action::Adjust(Adjustment::Flip)),
    shortcut(
        "moves",
        &["M"],
        Some((PadButton::Select, "Select")),
        Action::Review(ReviewAction::Open),
    ),
    shortcut("fullscreen", &["F11", "Ctrl+F"], None, Action::Adjust(Adjustment::Fullscreen)),
    shortcut("copy-record", &["Ctrl+C"], None, Action::Share(ShareAction::CopyRecord)),
    shortcut("paste", &["Ctrl+V"], None, Action::Share(ShareAction::Paste)),
    shortcut("save-record", &["Ctrl+S"], None, Action::Share(ShareAction::SaveRecord)),
    shortcut("open-file", &["Ctrl+O"], None, Action::Share(ShareAction::OpenFile)),
    shortcut("shortcuts", &["?", "F1"], None, Action::Open(Dialog::Shortcuts)),
];

enum Intent {
    Head(Vec2),
    Step { backwards: bool },
    Scroll(f32),
    Activate,
    Do(Action),
}

fn key_intent(press: &KeyPress) -> Option<Intent> {
    Some(match press.key.as_str() {
        "ArrowLeft" => Intent::Head(Vec2::NEG_X),
        "ArrowRight" => Intent::Head(Vec2::X),
        "ArrowUp" => Intent::Head(Vec2::NEG_Y),
        "ArrowDown" => Intent::Head(Vec2::Y),
        "PageUp" => Intent::Scroll(-3.0 * SCROLL_STEP),
        "PageDown" => Intent::Scroll(3.0 * SCROLL_STEP),
        "Home" => Intent::Scroll(f32::MIN),
        "End" => Intent::Scroll(f32::MAX),
        "Tab" => Intent::Step { backwards: press.shift },
        "Enter" | " " => Intent::Activate,
        "Escape" => Intent::Do(Action::Back),
        "z" | "Z" if press.command && press.shift => Intent::Do(Action::Redo),
        key => {
            let chord = if press.command { format!("Ctrl+{key}") } else { key.to_owned() };
            let has_chord = |shortcut: &&Shortcut| {
                shortcut.keys.iter().any(|key| key.eq_ignore_ascii_case(&chord))
            };
            Intent::Do(SHORTCUTS.iter().find(has_chord)?.action)
        }
    })
}

fn pad_intent(button: PadButton) -> Option<Intent> {
    Some(match button {
        PadButton::Left => Intent::Head(Vec2::NEG_X),
        PadButton::Right => Intent::Head(Vec2::X),
        PadButton::Up => Intent::Head(Vec2::NEG_Y),
        PadButton::Down => Intent::Head(Vec2::Y),
        PadButton::South => Intent::Activate,
        _ => {
            let has_button =
                |shortcut: &&Shortcut| shortcut.pad.is_some_and(|(pad, _)| pad == button);
            Intent::Do(SHORTCUTS.iter().find(has_button)?.action)
        }
    })
}

/// What a shortcut does on this screen, if anything.
fn in_context(action: Action, route: &Route, platform: &Platform) -> Option<Action> {
    let at_game = matches!(route.screen(), Screen::Match | Screen::Review | Screen::Analysis);
    let applies = match action {
        _ if route.dialog() == Some(Dialog::Typing) => action == Action::Back,
        Action::Open(Dialog::Pause) if route.dialog() == Some(Dialog::Pause) => {
            return Some(Action::Back);
        }
        Action::Open(Dialog::Pause) | Action::Review(_) => route.is_at(Screen::Match),
        Action::Undo | Action::Redo | Action::Hint => route.dialog().is_none(),
        Action::Adjust(Adjustment::Flip) => at_game,
        Action::Share(ShareAction::CopyRecord | ShareAction::SaveRecord) => at_game,
        // A page is handed the pasted text without asking.
        Action::Share(ShareAction::Paste) => !platform.is_browser,
        _ => true,
    };
    applies.then_some(action)
}

pub(super) fn press(
    mut signals: MessageReader<Signal>,
    mut actions: MessageWriter<Action>,
    mut focus: ResMut<Focus>,
    mut scrolling: Scrolling,
    controls: Res<Controls>,
    route: Res<Route>,
    platform: Res<Platform>,
    novelty: Novelty,
) {
    let typing = route.dialog() == Some(Dialog::Typing);
    for signal in signals.read() {
        let intent = match signal {
            Signal::Key(press) if typing && press.character().is_some() => None,
            // These move the caret.
            Signal::Key(press) if typing && matches!(&*press.key, "ArrowLeft" | "ArrowRight") => {
                None
            }
            Signal::Key(press) => key_intent(press),
            Signal::Pad { button } => pad_intent(*button),
            Signal::Back => Some(Intent::Do(Action::Back)),
            _ => None,
        };
        match intent {
            // With no focus ring in sight, the arrows are free to step through a game.
            Some(Intent::Head(way))
                if way.x != 0.0
                    && !focus.visible
                    && controls.decisions().next().is_none()
                    && (route.is_at(Screen::Review) || route.is_at(Screen::Analysis)) =>
            {
                actions.write(if way.x < 0.0 { Action::Undo } else { Action::Redo });
            }
            Some(Intent::Head(way)) if focus.head(&controls, way) => {}
            Some(Intent::Head(way)) => _ = scrolling.scroll(None, way.y * SCROLL_STEP),
            Some(Intent::Step { backwards }) => focus.step(&controls, backwards),
            Some(Intent::Scroll(by)) => _ = scrolling.scroll(None, by),
            Some(Intent::Activate) => {
                let is_seen = focus.visible;
                let control = focus
                    .focused(&controls)
                    .filter(|&control| !novelty.is_too_early(Some(control), false));
                actions.write_batch(control.and_then(|control| focus.activate(control, is_seen)));
            }
            Some(Intent::Do(action)) => {
                actions.write_batch(in_context(action, &route, &platform));
            }
            None => {}
        }
    }
}
