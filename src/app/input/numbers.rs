//! Playing a hole by typing its number, of one digit or two.

use bevy::prelude::*;

use crate::app::board::Shown;
use crate::app::host::{FrameLoop, KeyPress, Signal};
use crate::app::model::action::Action;
use crate::app::model::table::Table;
use crate::app::ui::Controls;
use crate::rules::{Hole, Place};

/// How long a digit that could begin a longer number waits for the next.
const PATIENCE_SECONDS: f32 = 0.7;

/// Goes by the key's place too, since the digit row of an AZERTY keyboard types symbols.
fn digit(press: &KeyPress) -> Option<u8> {
    let by_place = || press.code.strip_prefix("Digit")?.parse().ok();
    press.key.parse().ok().or_else(by_place).filter(|_| !press.command)
}

pub(super) fn type_hole(
    mut signals: MessageReader<Signal>,
    mut actions: MessageWriter<Action>,
    mut waiting: Local<Option<(u8, f32)>>,
    mut frames: ResMut<FrameLoop>,
    controls: Res<Controls>,
    table: Res<Table>,
    shown: Res<Shown>,
    time: Res<Time>,
) {
    let holes = table.rules().holes_a_side();
    let mut numbers = Vec::new();
    for signal in signals.read() {
        let Signal::Key(press) = signal else { continue };
        let (first, Some(digit)) = (waiting.take(), digit(press)) else { continue };
        let number = first.map_or(0, |(tens, _)| tens * 10) + digit;
        if shown.moving {
            actions.write(Action::Skip);
        } else if number > 0 && usize::from(number) * 10 <= holes {
            *waiting = Some((number, time.elapsed_secs()));
        } else {
            numbers.push(if number == 0 { 10 } else { number });
        }
    }
    if let Some((number, since)) = *waiting {
        frames.request_redraw();
        if time.elapsed_secs() - since > PATIENCE_SECONDS {
            *waiting = None;
            numbers.push(number);
        }
    }
    for hole in numbers.into_iter().filter_map(Hole::new) {
        let press = Action::Press(Place::Hole(table.turn(), hole));
        if controls.iter().any(|control| control.action == Some(press)) {
            actions.write(press);
        }
    }
}
