//! Games going out as links, text and files, and coming in the same ways.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::frame::dialog;
use super::prompt::{Prompt, Topic};
use super::{Notices, View, add_dialog, problems};
use crate::app::Phase;
use crate::app::action::Action;
use crate::app::host::{Platform, Request, Signal};
use crate::app::locale::{Words, say};
use crate::app::navigation::{Dialog, Navigator, Route};
use crate::app::saves::Saves;
use crate::app::seating::{recorded_seats, seated};
use crate::app::table::Table;
use crate::app::theme::{Icon, Widget, button, column, note, primary};
use crate::record::{self, Loaded, Warning};
use crate::rules::ByPlayer;
use crate::storage::Seat;

pub(super) fn plugin(app: &mut App) {
    add_dialog(app, Dialog::Share, draw);
    app.add_systems(Update, (send, ask_for_text, receive).chain().in_set(Phase::Act));
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(in crate::app) enum ShareAction {
    CopyLink,
    CopyRecord,
    SaveRecord,
    SaveOgn,
    OpenFile,
    Paste,
}

fn draw(view: &View, _: &Route) -> Widget {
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

fn ask_for_text(
    mut actions: MessageReader<Action>,
    mut prompt: Prompt,
    mut signals: MessageWriter<Signal>,
) {
    if actions.read().filter(|&&action| action == Action::Share(ShareAction::Paste)).count() > 0 {
        prompt.ask(Topic::Record, String::new());
    }
    if let Some((_, text)) = prompt.take_answer(|topic| topic == Topic::Record) {
        signals.write(Signal::Pasted { text });
    }
}

fn receive(mut signals: MessageReader<Signal>, mut opener: Opener) {
    for signal in signals.read() {
        match signal {
            Signal::Pasted { text } => opener.read(text.as_bytes()),
            Signal::File { bytes } => opener.read(bytes),
            Signal::Failed { reason } => {
                opener.notices.alert(say!(opener.words, "request-failed", reason = reason.as_str()))
            }
            Signal::NoFileDialog => opener.notices.alert(say!(opener.words, "no-file-dialog")),
            _ => {}
        }
    }
}

/// Sits down at a game from outside.
#[derive(SystemParam)]
pub(in crate::app) struct Opener<'w> {
    navigator: Navigator<'w>,
    notices: Notices<'w>,
    saves: ResMut<'w, Saves>,
    words: Res<'w, Words>,
}

impl Opener<'_> {
    /// Anything unreadable leaves the current game as it is.
    fn read(&mut self, bytes: &[u8]) {
        match record::read(bytes) {
            Ok(loaded) => {
                let seats = recorded_seats(&loaded.record);
                self.open(loaded, seats);
            }
            Err(error) => self.notices.alert(problems::explain(&self.words, &error)),
        }
    }

    pub(in crate::app) fn open(&mut self, loaded: Loaded, seats: ByPlayer<Seat>) {
        if let Some(Warning::PlayedOn { moves }) = loaded.warning {
            self.notices.alert(say!(self.words, "record-played-on", moves = moves));
        }
        let game = seated(loaded.record, seats);
        let table = Table::for_match(self.saves.take_in(&game), game);
        self.navigator.start_match(if loaded.from_link {
            table.replaying_last_move()
        } else {
            table
        });
    }
}
