//! Saves the match after every move, and settings and progress on every change.

use std::collections::BTreeSet;

use bevy::prelude::*;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::Phase;
use super::locale::{Words, say};
use super::screens::Notices;
use super::settings::Settings;
use super::table::Table;
use crate::record::Record;
use crate::rules::GameKind;
use crate::storage::{Document, SavedGame, Seat, Slot, Storage, Warning};

/// How far back to look for the game that a link carries on.
const RECENT_GAMES: usize = 30;

pub(super) fn plugin(app: &mut App) {
    let progress: Progress = app.world_mut().resource_mut::<Saves>().load();
    let save = (save_match, save_settings, save_progress, report_warnings).chain();
    app.insert_resource(progress).add_systems(Update, save.in_set(Phase::Arrange));
}

#[derive(Resource, Deref, DerefMut)]
pub(super) struct Saves(pub(super) Storage);

impl Saves {
    /// Keeps a game from outside, in place of the saved game that it carries on, so that playing
    /// by message makes one entry. It waits for a move if the saved one has got further, or if it
    /// is a finished game against the computer, which would count among the player's results.
    pub(super) fn take_in(&mut self, incoming: &SavedGame) -> Slot {
        let record = &incoming.record;
        let alike = self
            .games()
            .iter()
            .filter(|game| (game.seats, &game.names) == (incoming.seats, &record.names));
        let alike: Vec<_> = alike.map(|game| game.id).take(RECENT_GAMES).collect();
        let mut slot = Slot::default();
        for (its_slot, saved) in alike.into_iter().filter_map(|id| self.open_game(id)) {
            if carries_on(record, &saved.record) {
                slot = its_slot;
                break;
            } else if carries_on(&saved.record, record) {
                return slot;
            }
        }
        let is_result = record.outcome().is_some() && incoming.seats.0 != [Seat::Person; 2];
        if incoming.cursor > 0 && !is_result {
            self.save_game(&mut slot, incoming);
        }
        slot
    }
}

/// Whether one record holds all that another does.
fn carries_on(later: &Record, earlier: &Record) -> bool {
    let mut opening = later.clone();
    opening.truncate(earlier.game().moves().len());
    later == earlier || opening == *earlier
}

/// Stored as it stands: rename nothing, and give every new field a default.
#[derive(Resource, Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct Progress {
    /// Games whose lesson has been finished.
    pub(super) lessons: BTreeSet<GameKind>,
    /// The ids of solved puzzles, each after its game's name and a colon.
    pub(super) puzzles: BTreeSet<String>,
}

impl Document for Progress {
    const NAME: &str = "progress";
    const FORMAT: u32 = 1;
}

fn save_match(mut table: ResMut<Table>, mut saves: ResMut<Saves>) {
    if let Some((slot, game)) = table.bypass_change_detection().take_unsaved() {
        saves.save_game(slot, &game);
    }
}

/// Writes only what has changed here, since another window may have changed something else.
fn save_settings(settings: Res<Settings>, mut saves: ResMut<Saves>, mut last: Local<Value>) {
    if !settings.is_changed() {
        return;
    }
    let before = std::mem::replace(&mut *last, json!(*settings));
    if let Value::Object(now) = &*last
        && !settings.is_added()
    {
        let mut stored = json!(saves.load::<Settings>());
        for (name, value) in now.iter().filter(|&(name, value)| before[name] != *value) {
            stored[name] = value.clone();
        }
        saves
            .save::<Settings>(&serde_json::from_value(stored).expect("made of two valid settings"));
    }
}

fn save_progress(mut progress: ResMut<Progress>, mut saves: ResMut<Saves>) {
    if progress.is_changed() && !progress.is_added() {
        // Another window may have made progress of its own.
        let stored: Progress = saves.load();
        progress.lessons.extend(stored.lessons);
        progress.puzzles.extend(stored.puzzles);
        saves.save(&*progress);
    }
}

fn report_warnings(mut saves: ResMut<Saves>, mut notices: Notices, words: Res<Words>) {
    for warning in saves.take_warnings() {
        match warning {
            Warning::Damaged { name } => notices.alert(say!(words, "storage-damaged", name = name)),
            Warning::Newer { name } => notices.alert(say!(words, "storage-newer", name = name)),
            Warning::CannotSave => notices.alert_offering_export(say!(words, "storage-full")),
        }
    }
}
