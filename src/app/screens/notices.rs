//! Draws alerts and toasts.

use bevy::prelude::*;

use super::frame::{button_row, dialog, window};
use super::{View, add_dialog};
use crate::app::host::FrameLoop;
use crate::app::model::action::{Action, LibraryAction};
use crate::app::model::notices::Noticeboard;
use crate::app::model::route::Dialog;
use crate::app::schedule::Phase;
use crate::app::ui::style::{CORAL, CREAM, INK, Type};
use crate::app::ui::*;

pub(super) fn plugin(app: &mut App) {
    add_dialog(app, Dialog::Alert, draw_alert);
    app.add_systems(Update, show_toast.in_set(Phase::Show));
}

fn draw_alert(view: &View, board: &Noticeboard) -> Widget {
    let alerts = board.alerts.iter().map(|alert| text(Type::Body, alert).centred());
    let export = board.offers_export.then(|| {
        button(Icon::Save, view.say("export-all"), Action::Library(LibraryAction::Export))
    });
    let buttons =
        export.into_iter().chain([primary(Icon::Check, view.say("ok"), Action::Back).named("ok")]);
    let body = column(14.0)
        .child(row(0.0).centred().child(icon(Icon::Warning, 36.0).ink(CORAL)))
        .children(alerts);
    dialog(view, view.say("alert"), 460.0, body.child(button_row(view, buttons)))
}

fn show_toast(
    mut commands: Commands,
    mut board: ResMut<Noticeboard>,
    mut frames: ResMut<FrameLoop>,
    view: View,
    time: Res<Time>,
) {
    if let Some((_, seconds)) = &mut board.bypass_change_detection().toast {
        frames.request_redraw();
        *seconds -= time.delta_secs();
        if *seconds <= 0.0 {
            board.toast = None;
        }
    }
    if board.is_changed() || view.viewport.is_changed() {
        let toast = board.toast.as_ref().map(|(words, _)| {
            let toast = row(0.0).pad(20.0, 12.0).round(22.0).fill(CREAM).shadow(Color::BLACK, 16.0);
            let toast = toast
                .with(|node| (node.align_self, node.max_width) = (AlignSelf::Center, percent(100)));
            toast.entering(Entrance::Pop, words).child(text(Type::Strong, words).centred().ink(INK))
        });
        let layer = window(&view, 0.0).child(block().height(64.0)).children(toast);
        commands.queue(mount(Layer::Toast, Some(layer)));
    }
}
