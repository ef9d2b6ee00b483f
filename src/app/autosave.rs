//! Saves the match after every move, and settings and progress on every change.

use bevy::prelude::*;

use crate::app::model::locale::{Words, say};
use crate::app::model::matches::Match;
use crate::app::model::notices::Notices;
use crate::app::model::progress::Progress;
use crate::app::model::saves::Saves;
use crate::app::model::settings::Settings;
use crate::app::schedule::Phase;
use crate::storage::{Document, Warning};

pub(crate) fn plugin(app: &mut App) {
    let documents = (keep::<Settings>(app), keep::<Progress>(app));
    let save = (save_match, documents, report_warnings).chain();
    app.add_systems(Update, save.in_set(Phase::Arrange));
}

fn save_match(mut current: ResMut<Match>, mut saves: ResMut<Saves>) {
    if let Some((slot, game)) = current.bypass_change_detection().take_unsaved() {
        saves.save_game(slot, &game);
    }
}

/// A system that writes what changes in a resource, and leaves alone what another window changed.
fn keep<T: Resource + Document + Clone + PartialEq>(
    app: &App,
) -> impl FnMut(Res<T>, ResMut<Saves>) + use<T> {
    let mut saved = app.world().resource::<T>().clone();
    move |document, mut saves| {
        if document.is_changed() && saved != *document {
            saves.update(&saved, &document);
            saved = document.clone();
        }
    }
}

fn report_warnings(mut saves: ResMut<Saves>, mut notices: Notices, words: Res<Words>) {
    for warning in saves.take_warnings() {
        match warning {
            Warning::Damaged { first, count } => {
                notices.alert(say!(words, "storage-damaged", name = first, count = count))
            }
            Warning::Newer { name } => notices.alert(say!(words, "storage-newer", name = name)),
            Warning::CannotSave => notices.alert_offering_export(say!(words, "storage-full")),
        }
    }
}
