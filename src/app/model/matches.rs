//! The match being played. It lasts while the table shows something else, and is what gets saved.

use bevy::prelude::*;

use super::history::History;
use super::route::Screen;
use super::seat::{Right, Seat, Seats};
use super::table::Table;
use crate::app::schedule::Phase;
use crate::engine::Level;
use crate::record::Record;
use crate::rules::Move;
use crate::rules::{ByPlayer, EndReason, Game, GameKind, Outcome, Refusal, Rules};
use crate::storage::{SavedGame, Slot};

pub(crate) fn plugin(app: &mut App) {
    let none_yet = Match::new(
        Record::new(Game::new(Rules::new(GameKind::Kalah))),
        Seats::new([Seat::Person; 2]),
    );
    app.insert_resource(none_yet)
        .add_systems(Update, lay_table.run_if(in_state(Screen::Match)).in_set(Phase::Follow))
        .add_systems(OnExit(Screen::Match), |mut current: ResMut<Match>| current.history.arrive());
}

#[derive(Resource, Deref)]
pub(crate) struct Match {
    #[deref]
    history: History,
    seats: Seats,
    slot: Slot,
    is_unsaved: bool,
}

impl Match {
    /// A record at its latest position. It is saved once it changes.
    pub(crate) fn new(mut record: Record, seats: Seats) -> Self {
        seats.sign(&mut record);
        Self {
            history: History::new(record, usize::MAX),
            seats,
            slot: Slot::default(),
            is_unsaved: false,
        }
    }

    pub(crate) fn begin(game: Game, seats: Seats, names: ByPlayer<Option<String>>) -> Self {
        let mut record = Record::new(game);
        record.names = names;
        Self::new(record, seats)
    }

    pub(crate) fn from_saved(slot: Slot, saved: SavedGame) -> Self {
        let seats = Seats::from_saved(&saved.seats);
        Self { history: History::new(saved.record, saved.cursor), seats, slot, is_unsaved: false }
    }

    pub(crate) fn to_saved(&self) -> SavedGame {
        SavedGame {
            record: self.record().clone(),
            seats: self.seats.to_saved(),
            cursor: self.cursor(),
            details: default(),
        }
    }

    /// Hands over a match that has changed since it was last saved.
    pub(crate) fn take_unsaved(&mut self) -> Option<(&mut Slot, SavedGame)> {
        let saved = std::mem::take(&mut self.is_unsaved).then(|| self.to_saved())?;
        Some((&mut self.slot, saved))
    }

    pub(crate) fn table(&self) -> Table {
        Table::new(self.history.clone(), self.seats)
    }

    pub(crate) fn seats(&self) -> Seats {
        self.seats
    }

    pub(crate) fn awaited_computer(&self) -> Option<Level> {
        match self.seats[self.turn()] {
            Seat::Computer(level) if self.ending().is_none() => Some(level),
            _ => None,
        }
    }

    pub(crate) fn play(&mut self, chosen: Move) -> Result<(), Refusal> {
        self.edit().play(chosen)
    }

    /// Ends the game here by resignation or agreement.
    pub(crate) fn agree(&mut self, outcome: Outcome) {
        if self.ending().is_none() {
            self.edit().agree(Some(outcome));
        }
    }

    /// Shows the last move again, which is no reason to save the game.
    pub(crate) fn show_last_move(&mut self) {
        self.history.replay(self.cursor());
    }

    pub(crate) fn can_undo(&self) -> bool {
        self.is_agreed() || self.earlier_decision().is_some()
    }

    /// Takes back a resignation, or else returns to a person's last decision.
    pub(crate) fn undo(&mut self) {
        if self.is_agreed() {
            self.edit().agree(None);
        } else if let Some(moves) = self.earlier_decision() {
            self.edit().seek(moves);
        }
    }

    /// Goes on to a person's next decision, or to the end of the record.
    pub(crate) fn redo(&mut self) {
        if self.cursor() < self.length() {
            let next = (self.cursor() + 1..self.length()).find(|&moves| self.is_decision(moves));
            let moves = next.unwrap_or(self.length());
            self.edit().replay(moves);
        }
    }

    fn edit(&mut self) -> &mut History {
        self.is_unsaved = true;
        &mut self.history
    }

    fn is_agreed(&self) -> bool {
        self.ending().is_some_and(|ending| ending.reason == EndReason::Agreed)
    }

    fn is_decision(&self, moves: usize) -> bool {
        self.seats.may(self.mover(moves), Right::Undo)
    }

    fn earlier_decision(&self) -> Option<usize> {
        (0..self.cursor()).rev().find(|&moves| self.is_decision(moves))
    }
}

fn lay_table(current: Res<Match>, mut table: ResMut<Table>) {
    if current.is_changed() || table.revision() != current.revision() {
        *table = current.table();
    }
}
