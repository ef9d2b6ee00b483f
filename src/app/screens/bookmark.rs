//! What is on screen, in a few words that outlast a reload of the page.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::analysis::Analysis;
use super::friend::invitation_link;
use super::study::Study;
use crate::app::host::{Platform, Signal};
use crate::app::model::action::{Action, LibraryAction, StudyAction};
use crate::app::model::matches::Match;
use crate::app::model::remote::Remote;
use crate::app::model::route::{Navigator, Screen};
use crate::app::model::saves::Saves;
use crate::app::online::Online;
use crate::lessons::Lesson;
use crate::rules::GameKind;

#[derive(Serialize, Deserialize)]
enum Bookmark {
    Game(u64),
    Lesson(GameKind, usize),
    /// The link to a game that is being looked at or watched.
    Invitation(String),
}

#[derive(SystemParam)]
pub(crate) struct Here<'w> {
    screen: Res<'w, State<Screen>>,
    current: Res<'w, Match>,
    study: Res<'w, Study>,
    analysis: Res<'w, Analysis>,
    online: Res<'w, Online>,
    platform: Res<'w, Platform>,
}

impl Here<'_> {
    pub(crate) fn bookmark(&self) -> Option<String> {
        let bookmark = match self.screen.get() {
            Screen::Invitation => {
                Bookmark::Invitation(invitation_link(self.online.visited()?, &self.platform)?)
            }
            Screen::Match if self.current.remote() == Some(&Remote::Watched) => {
                Bookmark::Invitation(invitation_link(
                    self.online.of(&self.current)?,
                    &self.platform,
                )?)
            }
            Screen::Match => Bookmark::Game(self.current.id()?.number()),
            Screen::Analysis => Bookmark::Game(self.analysis.slot().id()?.number()),
            Screen::Study => Bookmark::Lesson(self.study.kind(), self.study.lesson_number()?),
            _ => return None,
        };
        serde_json::to_string(&bookmark).ok()
    }
}

/// One that leads nowhere any more leaves the title on screen.
pub(crate) fn reopen(
    In(text): In<String>,
    mut saves: ResMut<Saves>,
    mut navigator: Navigator,
    mut actions: MessageWriter<Action>,
    mut signals: MessageWriter<Signal>,
) {
    match serde_json::from_str(&text) {
        Ok(Bookmark::Game(number)) => {
            let id = saves.games().iter().map(|game| game.id).find(|id| id.number() == number);
            match id.and_then(|id| saves.open_game(id)) {
                Some((_, game)) if game.details.analysis => {
                    _ = actions.write_batch(id.map(|id| Action::Library(LibraryAction::Open(id))))
                }
                Some((slot, game)) => navigator.start_match(Match::from_saved(slot, game)),
                None => {}
            }
        }
        Ok(Bookmark::Lesson(kind, number)) if number < Lesson::all(kind).len() => {
            actions.write(Action::Study(StudyAction::Lesson(kind, number)));
        }
        Ok(Bookmark::Invitation(text)) => _ = signals.write(Signal::Pasted { text }),
        _ => {}
    }
}
