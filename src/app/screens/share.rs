//! Games going out as links, text and files.

use bevy::prelude::*;

use super::frame::dialog;
use super::{View, add_dialog};
use crate::app::host::{Platform, Request};
use crate::app::model::action::{Action, ShareAction};
use crate::app::model::locale::{Words, say};
use crate::app::model::notices::Notices;
use crate::app::model::route::Dialog;
use crate::app::model::table::Table;
use crate::app::schedule::Phase;
use crate::app::ui::{Icon, Widget, button, column, note, primary};

pub(super) fn plugin(app: &mut App) {
    add_dialog(app, Dialog::Share, draw);
    app.add_systems(PreUpdate, send.in_set(Phase::Act));
}

fn draw(view: &View) -> Widget {
    let share = |glyph, id, action| button(glyph, view.say(id), Action::Share(action));
    let has_site = view.platform.site.is_some();
    let link = has_site
        .then(|| primary(Icon::Share, view.say("copy-link"), Action::Share(ShareAction::CopyLink)));
    let ogn = view
        .table
        .record()
        .to_ogn()
        .is_ok()
        .then(|| share(Icon::Save, "save-ogn", ShareAction::SaveOgn));
    let body = column(8.0)
        .child(note(view.say(if has_site { "share-by-link" } else { "share-by-text" })).centred())
        .children(link)
        .child(
            share(Icon::Copy, "copy-record", ShareAction::CopyRecord)
                .when(!has_site, Widget::preferred),
        )
        .child(share(Icon::Save, "save-record", ShareAction::SaveRecord))
        .children(ogn)
        .child(share(Icon::Paste, "paste", ShareAction::Paste));
    dialog(view, view.say("share"), 400.0, body)
}

fn send(
    mut actions: MessageReader<Action>,
    mut notices: Notices,
    table: Res<Table>,
    platform: Res<Platform>,
    words: Res<Words>,
) {
    for action in actions.read() {
        let Action::Share(action) = *action else { continue };
        let record = table.record_to_share();
        let file = |extension, text: String| Request::SaveFile {
            name: format!("{}.{extension}", table.kind()),
            bytes: text.into(),
        };
        let request = match (action, &platform.site) {
            (ShareAction::CopyLink, Some(site)) => {
                notices.toast(say!(words, "link-copied"));
                Request::Copy { text: format!("{site}#{}", record.to_fragment()) }
            }
            (ShareAction::CopyRecord, _) => {
                notices.toast(say!(words, "record-copied"));
                Request::Copy { text: record.to_text() }
            }
            (ShareAction::SaveRecord, _) => file("mancala", record.to_text()),
            (ShareAction::SaveOgn, _) => match record.to_ogn() {
                Ok(text) => file("ogn", text),
                Err(_) => continue,
            },
            (ShareAction::OpenFile, _) => Request::OpenFile,
            (ShareAction::Paste | ShareAction::CopyLink, _) => continue,
        };
        notices.requests.write(request);
    }
}
