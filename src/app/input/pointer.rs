//! Mouse and touch: hover, press, hold to preview, and drag to scroll.

use bevy::prelude::*;

use crate::app::board::Shown;
use crate::app::host::{FrameLoop, PointerPhase, Signal};
use crate::app::model::action::Action;
use crate::app::model::route::Route;
use crate::app::ui::{Controls, Focus, Part, Scrolling, area_of};
use crate::app::viewport::Viewport;

/// A finger that stays on a hole this long is looking, not playing.
const HOLD_SECONDS: f32 = 0.5;
/// A press that wanders this far is a drag.
const DRAG_DISTANCE: f32 = 10.0;

#[derive(Default)]
pub(super) struct Pointer {
    at: Option<Vec2>,
    press: Option<Press>,
}

struct Press {
    /// What lifting will activate, unless the press has been spent on something else.
    target: Option<String>,
    from: Vec2,
    held: f32,
    scrolling: bool,
}

pub(super) fn point(
    mut signals: MessageReader<Signal>,
    mut actions: MessageWriter<Action>,
    mut pointer: Local<Pointer>,
    mut focus: ResMut<Focus>,
    mut scrolling: Scrolling,
    parts: Query<(&Part, &ComputedNode, &UiGlobalTransform)>,
    controls: Res<Controls>,
    viewport: Res<Viewport>,
    shown: Res<Shown>,
    route: Res<Route>,
    time: Res<Time>,
    mut frames: ResMut<FrameLoop>,
) {
    if let Some(press) = pointer.press.as_mut().filter(|press| press.held <= HOLD_SECONDS) {
        // One slow frame must not turn a tap into a hold.
        press.held += time.delta_secs().min(HOLD_SECONDS / 4.0);
        frames.request_redraw();
    }
    let is_beside_dialog = |at: Vec2| {
        let mut dialogs = parts.iter().filter(|(part, ..)| **part == Part::Dismissible);
        dialogs.any(|(_, node, transform)| !area_of(node, transform).contains(at))
    };
    let mut next = focus.clone();
    for signal in signals.read() {
        let (phase, at, touch) = match *signal {
            Signal::Pointer { phase, x, y, touch } => {
                (phase, Vec2::new(x, y) / viewport.zoom(), touch)
            }
            Signal::Wheel { pixels } => {
                let by = pixels / viewport.zoom();
                let _ = scrolling.scroll(pointer.at, by) || scrolling.scroll(None, by);
                continue;
            }
            _ => continue,
        };
        let before = pointer.at.replace(at).unwrap_or(at);
        let under = controls.under(at);
        let on_board = under.is_none_or(|control| matches!(control.action, Some(Action::Press(_))));
        match phase {
            PointerPhase::Down => {
                // Decided now, so that a press meant to hurry a move never plays the next.
                let hurries = shown.moving && on_board && route.dialog().is_none();
                actions.write_batch(hurries.then_some(Action::Skip));
                let target = under.filter(|_| !hurries).map(|control| control.id.clone());
                pointer.press = Some(Press { target, from: at, held: 0.0, scrolling: false });
                (next.visible, next.by_pointer) = (false, true);
            }
            PointerPhase::Move => {
                next.visible &= at == before;
                if let Some(press) = &mut pointer.press
                    && (press.scrolling || at.distance(press.from) > DRAG_DISTANCE)
                    && scrolling.scroll(Some(press.from), before.y - at.y)
                {
                    (press.scrolling, press.target) = (true, None);
                }
            }
            PointerPhase::Up => {
                let from = pointer.press.as_ref().map(|press| press.from);
                if from.is_some_and(is_beside_dialog) && is_beside_dialog(at) {
                    actions.write(Action::Back);
                }
                if let (Some(press), Some(control)) = (pointer.press.take(), under)
                    && press.target.as_ref() == Some(&control.id)
                    && !(touch && on_board && press.held > HOLD_SECONDS)
                {
                    actions.write_batch(control.action);
                    if control.takes_focus() {
                        next.id = press.target;
                    }
                }
                pointer.at = pointer.at.filter(|_| !touch);
            }
            PointerPhase::Cancel => *pointer = Pointer::default(),
        }
    }
    let dragging = pointer.press.as_ref().is_some_and(|press| press.scrolling);
    let at = pointer.at.filter(|_| !next.visible && !dragging);
    next.hovered = at.and_then(|at| controls.under(at)).map(|control| control.id.clone());
    next.pressed = pointer.press.is_some();
    focus.set_if_neq(next);
}
