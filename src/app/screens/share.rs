//! Games going out as links, text and files.

use bevy::prelude::*;

use super::analysis::Analysis;
use super::frame::dialog;
use super::{View, add_dialog};
use crate::app::host::{Clock, Platform, Request, Signal};
use crate::app::model::action::{Action, ShareAction};
use crate::app::model::locale::{Words, say};
use crate::app::model::notices::Notices;
use crate::app::model::route::{Dialog, Screen};
use crate::app::model::table::Table;
use crate::app::schedule::Phase;
use crate::app::ui::{Icon, Widget, button, column, note, primary, row, tool};

pub(super) fn plugin(app: &mut App) {
    add_dialog(app, Dialog::Share, draw);
    app.add_systems(PreUpdate, (send, report).in_set(Phase::Act));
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
        .children(
            view.table
                .kind()
                .has_published_notation()
                .then(|| share(Icon::Save, "save-published", ShareAction::SavePublished)),
        )
        .child(
            row(8.0).children([
                tool(
                    Icon::Photo,
                    view.say("save-picture"),
                    Action::Share(ShareAction::SavePicture),
                ),
                tool(
                    Icon::Film,
                    view.say("save-animation"),
                    Action::Share(ShareAction::SaveAnimation),
                )
                .enabled(view.table.length() > 0),
            ]),
        )
        .child(share(Icon::Paste, "paste", ShareAction::Paste));
    dialog(view, view.say("share"), 400.0, body)
}

fn send(
    mut actions: MessageReader<Action>,
    mut notices: Notices,
    table: Res<Table>,
    platform: Res<Platform>,
    clock: Res<Clock>,
    words: Res<Words>,
    analysis: Res<Analysis>,
    screen: Res<State<Screen>>,
) {
    for action in actions.read() {
        let Action::Share(action) = *action else { continue };
        // A link holds one line, and a record all of them.
        let is_tree = *screen == Screen::Analysis && action != ShareAction::CopyLink;
        let record = if is_tree { analysis.record() } else { table.record_to_share() };
        let file = |extension, text: String| Request::SaveFile {
            name: clock.file_name(&record, extension),
            bytes: text.into(),
        };
        let request = match (action, &platform.site) {
            (ShareAction::CopyLink, Some(site)) => {
                record.export_link(&format!("{site}#")).map(|text| Request::Share { text })
            }
            (ShareAction::CopyRecord, _) => record.export_text().map(|text| Request::Copy { text }),
            (ShareAction::SaveRecord, _) => record.export_text().map(|text| file("mancala", text)),
            (ShareAction::SaveOgn, _) => record.export_ogn().map(|text| file("ogn", text)),
            (ShareAction::SavePublished, _) if let Some(text) = record.export_published() => {
                text.map(|text| file("pgn", text))
            }
            (ShareAction::OpenFile, _) => Ok(Request::OpenFile),
            _ => continue,
        };
        match request {
            Ok(request) => _ = notices.requests.write(request),
            Err(_) => notices.alert(say!(words, "export-too-large")),
        }
    }
}

fn report(mut signals: MessageReader<Signal>, mut notices: Notices, words: Res<Words>) {
    for signal in signals.read() {
        match signal {
            Signal::Copied => notices.toast(say!(words, "copied")),
            Signal::Failed { reason } => {
                notices.alert(say!(words, "request-failed", reason = reason.as_str()))
            }
            Signal::NoFileDialog => notices.alert(say!(words, "no-file-dialog")),
            _ => {}
        }
    }
}
