//! Games that come in as links, text and files.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::problems;
use super::prompt::{Prompt, Topic};
use crate::app::host::Signal;
use crate::app::model::action::{Action, ShareAction};
use crate::app::model::locale::{Words, say};
use crate::app::model::matches::Match;
use crate::app::model::notices::Notices;
use crate::app::model::route::Navigator;
use crate::app::model::saves::Saves;
use crate::app::model::seat::Seats;
use crate::app::schedule::Phase;
use crate::record::{self, Loaded, Warning};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(PreUpdate, (ask_for_text, receive).chain().in_set(Phase::Act));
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

fn receive(mut signals: MessageReader<Signal>, mut importer: Importer) {
    for signal in signals.read() {
        match signal {
            Signal::Pasted { text } => importer.read(text.as_bytes()),
            Signal::File { bytes } => importer.read(bytes),
            Signal::Failed { reason } => importer.notices.alert(say!(
                importer.words,
                "request-failed",
                reason = reason.as_str()
            )),
            Signal::NoFileDialog => importer.notices.alert(say!(importer.words, "no-file-dialog")),
            _ => {}
        }
    }
}

/// Sits down at a game from outside.
#[derive(SystemParam)]
pub(crate) struct Importer<'w> {
    navigator: Navigator<'w>,
    notices: Notices<'w>,
    saves: ResMut<'w, Saves>,
    words: Res<'w, Words>,
}

impl Importer<'_> {
    /// Anything unreadable leaves the current game as it is.
    fn read(&mut self, bytes: &[u8]) {
        match record::read(bytes) {
            Ok(loaded) => {
                let seats = Seats::recorded_in(&loaded.record);
                self.open(loaded, seats);
            }
            Err(error) => self.notices.alert(problems::explain(&self.words, &error)),
        }
    }

    pub(crate) fn open(&mut self, loaded: Loaded, seats: Seats) {
        if let Some(Warning::PlayedOn { moves }) = loaded.warning {
            self.notices.alert(say!(self.words, "record-played-on", moves = moves));
        }
        let game = Match::new(loaded.record, seats).to_saved();
        let mut opened = Match::from_saved(self.saves.take_in(&game), game);
        if loaded.from_link {
            opened.show_last_move();
        }
        self.navigator.start_match(opened);
    }
}
