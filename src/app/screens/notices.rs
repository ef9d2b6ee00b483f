//! Alerts that wait to be read, and toasts that pass.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::frame::{button_row, dialog, window};
use super::{LibraryAction, View, add_dialog};
use crate::app::Phase;
use crate::app::action::Action;
use crate::app::host::{Request, Wakefulness};
use crate::app::navigation::{Dialog, Route};
use crate::app::theme::style::{CORAL, CREAM, INK, Type};
use crate::app::theme::*;

const TOAST_SECONDS: f32 = 3.0;

pub(super) fn plugin(app: &mut App) {
    add_dialog(app, Dialog::Alert, draw_alert);
    app.init_resource::<Noticeboard>()
        .add_systems(Update, (raise.in_set(Phase::Playback), show_toast.in_set(Phase::Show)));
}

#[derive(Resource, Default)]
pub(in crate::app) struct Noticeboard {
    alerts: Vec<String>,
    offers_export: bool,
    is_fresh: bool,
    toast: Option<(String, f32)>,
}

#[derive(SystemParam)]
pub(in crate::app) struct Notices<'w> {
    board: ResMut<'w, Noticeboard>,
    pub(super) requests: MessageWriter<'w, Request>,
}

impl Notices<'_> {
    pub(in crate::app) fn alert(&mut self, text: String) {
        self.board.alerts.push(text);
        self.board.is_fresh = true;
    }

    pub(in crate::app) fn alert_offering_export(&mut self, text: String) {
        self.alert(text);
        self.board.offers_export = true;
    }

    pub(super) fn toast(&mut self, text: String) {
        self.announce(text.clone());
        self.board.toast = Some((text, TOAST_SECONDS));
    }

    /// For screen readers, which do not notice text that changes in place.
    pub(super) fn announce(&mut self, text: String) {
        self.requests.write(Request::Announce { text });
    }
}

fn raise(mut notices: Notices, mut route: ResMut<Route>) {
    if notices.board.is_fresh {
        notices.board.is_fresh = false;
        notices.announce(notices.board.alerts.join(" "));
        route.open(Dialog::Alert);
    } else if !route.has(Dialog::Alert) && !notices.board.alerts.is_empty() {
        notices.board.alerts.clear();
        notices.board.offers_export = false;
    }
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
    mut wakefulness: ResMut<Wakefulness>,
    view: View,
    time: Res<Time>,
) {
    if let Some((_, seconds)) = &mut board.bypass_change_detection().toast {
        wakefulness.stir();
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
