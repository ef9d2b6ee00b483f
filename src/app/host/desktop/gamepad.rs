//! Gamepads, read on a thread that sleeps until one is touched, so that none has to be polled.

use std::time::{Duration, Instant};

use bevy::prelude::*;
use gilrs::{Axis, Button, EventType, Gilrs};

use crate::app::host::mailbox::Mailbox;
use crate::app::host::{PadButton, Signal};

/// A stick counts as pushed past the first, and as let go inside the second.
const PUSHED: f32 = 0.6;
const LET_GO: f32 = 0.4;
const FIRST_REPEAT: Duration = Duration::from_millis(400);
const NEXT_REPEAT: Duration = Duration::from_millis(140);

pub(super) fn plugin(app: &mut App) {
    let mailbox = app.world().resource::<Mailbox>().clone();
    std::thread::spawn(move || {
        let Ok(mut pads) = Gilrs::new() else { return };
        let mut held = Held::default();
        loop {
            let event = pads.next_event_blocking(held.patience(Instant::now()));
            let motion = event.and_then(|event| motion(event.event));
            if held
                .follow(motion, Instant::now())
                .is_some_and(|button| !mailbox.post(Signal::Pad { button }))
            {
                return;
            }
        }
    });
}

#[derive(Clone, Copy)]
enum Motion {
    Press(PadButton),
    Release(PadButton),
    /// A stick's lean, between the buttons that its two ends stand for.
    Lean([PadButton; 2], f32),
    Unplug,
}

fn motion(event: EventType) -> Option<Motion> {
    Some(match event {
        EventType::ButtonPressed(pressed, _) => Motion::Press(button(pressed)?),
        EventType::ButtonReleased(released, _) => Motion::Release(button(released)?),
        EventType::AxisChanged(Axis::LeftStickX, lean, _) => {
            Motion::Lean([PadButton::Left, PadButton::Right], lean)
        }
        EventType::AxisChanged(Axis::LeftStickY, lean, _) => {
            Motion::Lean([PadButton::Down, PadButton::Up], lean)
        }
        EventType::Disconnected => Motion::Unplug,
        _ => return None,
    })
}

fn button(button: Button) -> Option<PadButton> {
    Some(match button {
        Button::DPadUp => PadButton::Up,
        Button::DPadDown => PadButton::Down,
        Button::DPadLeft => PadButton::Left,
        Button::DPadRight => PadButton::Right,
        Button::South => PadButton::South,
        Button::East => PadButton::East,
        Button::West => PadButton::West,
        Button::North => PadButton::North,
        Button::LeftTrigger => PadButton::LeftBumper,
        Button::RightTrigger => PadButton::RightBumper,
        Button::Start => PadButton::Start,
        Button::Select => PadButton::Select,
        _ => return None,
    })
}

/// The direction being held, and when it next repeats.
#[derive(Default)]
struct Held(Option<(PadButton, Instant)>);

impl Held {
    fn patience(&self, now: Instant) -> Option<Duration> {
        self.0.map(|(_, due)| due.saturating_duration_since(now))
    }

    /// The press, if any, that this motion or the passing of time makes.
    fn follow(&mut self, motion: Option<Motion>, now: Instant) -> Option<PadButton> {
        let held = self.0.map(|(button, _)| button);
        let pressed = match motion {
            Some(Motion::Press(button)) => Some(button),
            Some(Motion::Lean(ends, lean)) if lean.abs() > PUSHED && held.is_none() => {
                Some(ends[usize::from(lean > 0.0)])
            }
            _ => None,
        };
        let released = held.is_some_and(|held| match motion {
            Some(Motion::Release(button)) => button == held,
            Some(Motion::Lean(ends, lean)) => ends.contains(&held) && lean.abs() < LET_GO,
            other => matches!(other, Some(Motion::Unplug)),
        });
        if let Some(button) = pressed {
            let repeats = matches!(
                button,
                PadButton::Up | PadButton::Down | PadButton::Left | PadButton::Right
            );
            self.0 = repeats.then_some((button, now + FIRST_REPEAT));
            return pressed;
        }
        self.0 = self.0.filter(|_| !released);
        let (button, due) = self.0.as_mut().filter(|(_, due)| *due <= now)?;
        *due = now + NEXT_REPEAT;
        Some(*button)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_held_stick_presses_once_then_repeats_until_let_go() {
        let (mut held, start) = (Held::default(), Instant::now());
        let lean = |by| Some(Motion::Lean([PadButton::Left, PadButton::Right], by));
        assert_eq!(held.follow(lean(0.3), start), None);
        assert_eq!(held.follow(lean(0.7), start), Some(PadButton::Right));
        assert_eq!(held.follow(lean(0.9), start), None);
        assert_eq!(held.follow(None, start + FIRST_REPEAT), Some(PadButton::Right));
        assert_eq!(held.follow(lean(0.1), start + FIRST_REPEAT * 9), None);
        assert_eq!(held.patience(start), None);
    }

    #[test]
    fn a_held_button_acts_once() {
        let (mut held, start) = (Held::default(), Instant::now());
        assert_eq!(
            held.follow(Some(Motion::Press(PadButton::South)), start),
            Some(PadButton::South)
        );
        assert_eq!(held.follow(None, start + FIRST_REPEAT * 9), None);
    }
}
