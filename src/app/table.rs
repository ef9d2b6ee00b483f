//! The rules resource: a game, its history, a cursor into it, and who sits where.

use std::sync::atomic::{AtomicU64, Ordering};

use bevy::prelude::*;

use super::locale::Words;
use crate::engine::Level;
use crate::record::Record;
use crate::rules::{
    ByPlayer, EndReason, Ending, Game, GameKind, Hole, Outcome, Place, Player, Refusal, Rules, Step,
};
use crate::storage::{SavedGame, Seat, Slot};

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(Table::scripted(Record::new(Game::new(Rules::new(GameKind::Kalah))), None));
}

/// Names one state of one table, so that anything worked out for it can tell when it is stale.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Revision(u64);

impl Revision {
    fn next() -> Self {
        static LAST: AtomicU64 = AtomicU64::new(0);
        Self(LAST.fetch_add(1, Ordering::Relaxed) + 1)
    }
}

/// What made the latest revision.
#[derive(Clone, PartialEq)]
pub(super) enum Change {
    /// The table was laid, or brought back.
    Arrived,
    Moved(Vec<Step>),
    Jumped,
    Agreed,
}

#[derive(Resource, Clone)]
pub(super) struct Table {
    record: Record,
    /// The record up to the cursor.
    game: Game,
    /// An empty seat follows the record, when a script tells it to.
    seats: ByPlayer<Option<Seat>>,
    /// Where a match is saved. Other tables are not.
    slot: Option<Slot>,
    unsaved: bool,
    /// Nobody may move, whoever sits here.
    locked: bool,
    /// Who is drawn nearest, whatever the flip setting says.
    facing: Option<Player>,
    revision: Revision,
    change: Change,
}

impl Table {
    /// A game to play and keep.
    pub(super) fn for_match(slot: Slot, saved: SavedGame) -> Self {
        let mut table = Self::scripted(saved.record, None);
        table.seek(saved.cursor);
        table.seats = ByPlayer(saved.seats.0.map(Some));
        Self { slot: Some(slot), unsaved: false, ..table.resumed() }
    }

    /// A record at its start, to be shown, or acted out with a learner on one side.
    pub(super) fn scripted(record: Record, learner: Option<Player>) -> Self {
        Self {
            game: record.game().up_to(0),
            record,
            seats: ByPlayer::from_fn(|side| (Some(side) == learner).then_some(Seat::Person)),
            slot: None,
            unsaved: false,
            locked: false,
            facing: None,
            revision: Revision::next(),
            change: Change::Arrived,
        }
    }

    /// A copy to look through, which nobody plays on and which is not saved.
    pub(super) fn for_viewing(&self) -> Self {
        Self { slot: None, locked: true, ..self.clone().resumed() }
    }

    pub(super) fn lock(&mut self) {
        self.locked = true;
    }

    pub(super) fn is_locked(&self) -> bool {
        self.locked
    }

    pub(super) fn facing(self, player: Player) -> Self {
        Self { facing: Some(player), ..self }
    }

    pub(super) fn fixed_side(&self) -> Option<Player> {
        self.facing
    }

    pub(super) fn record(&self) -> &Record {
        &self.record
    }

    /// The record without moves that were taken back, unless they are only being looked through.
    pub(super) fn record_to_share(&self) -> Record {
        let mut record = self.record.clone();
        if !self.locked && self.cursor() < self.length() {
            record.truncate(self.cursor());
        }
        record
    }

    pub(super) fn game(&self) -> &Game {
        &self.game
    }

    pub(super) fn rules(&self) -> Rules {
        self.game.rules()
    }

    pub(super) fn kind(&self) -> GameKind {
        self.rules().kind()
    }

    pub(super) fn revision(&self) -> Revision {
        self.revision
    }

    pub(super) fn steps(&self) -> Option<&[Step]> {
        match &self.change {
            Change::Moved(steps) => Some(steps),
            _ => None,
        }
    }

    pub(super) fn change(&self) -> &Change {
        &self.change
    }

    pub(super) fn cursor(&self) -> usize {
        self.game.moves().len()
    }

    pub(super) fn length(&self) -> usize {
        self.record.game().moves().len()
    }

    pub(super) fn turn(&self) -> Player {
        self.game.position().turn()
    }

    pub(super) fn seat(&self, player: Player) -> Option<Seat> {
        self.seats[player]
    }

    /// The seats, with a person in any empty one.
    pub(super) fn seats(&self) -> ByPlayer<Seat> {
        ByPlayer(self.seats.0.map(|seat| seat.unwrap_or(Seat::Person)))
    }

    /// What to call a player.
    pub(super) fn name(&self, player: Player, words: &Words) -> String {
        words.player(player, &self.record.names, self.seats)
    }

    /// The person at the table, if there is exactly one.
    pub(super) fn only_person(&self) -> Option<Player> {
        only_person(self.seats)
    }

    pub(super) fn ending(&self) -> Option<Ending> {
        let agreed = self.record.agreed.filter(|_| self.cursor() == self.length());
        let agreed = agreed.map(|outcome| Ending { outcome, reason: EndReason::Agreed });
        self.game.ending().or(agreed)
    }

    pub(super) fn awaits_person(&self) -> bool {
        !self.locked && self.ending().is_none() && self.seats[self.turn()] == Some(Seat::Person)
    }

    pub(super) fn awaited_computer(&self) -> Option<Level> {
        match self.seats[self.turn()] {
            Some(Seat::Computer(level)) if self.ending().is_none() => Some(level),
            _ => None,
        }
    }

    /// The hole that the move before the cursor was played from.
    pub(super) fn last_move(&self) -> Option<Place> {
        let index = self.cursor().checked_sub(1)?;
        Some(Place::Hole(self.game.positions()[index].turn(), self.game.moves()[index]))
    }

    /// Plays a move. Later moves are kept if it is the one on record, and dropped if not.
    pub(super) fn play(&mut self, hole: Hole) -> Result<(), Refusal> {
        if self.ending().is_some() {
            return Err(Refusal::GameOver);
        }
        let cursor = self.cursor();
        let steps = self.game.play_steps(hole)?;
        if self.record.game().moves().get(cursor) != Some(&hole) {
            self.record.truncate(cursor);
            self.record.play(hole)?;
        }
        self.revise(Change::Moved(steps));
        Ok(())
    }

    /// Plays the next move on record, if there is one.
    pub(super) fn advance(&mut self) {
        if let Some(&hole) = self.record.game().moves().get(self.cursor()) {
            self.play(hole).expect("a record holds only legal moves");
        }
    }

    /// Jumps to the position after this many moves.
    pub(super) fn seek(&mut self, moves: usize) {
        self.game = self.record.game().up_to(moves);
        self.revise(Change::Jumped);
    }

    /// Like [`Self::seek`], but the last of the moves is played out.
    pub(super) fn replay(&mut self, moves: usize) {
        self.seek(moves.saturating_sub(1));
        if moves > 0 {
            self.advance();
        }
    }

    /// Shows the last move again, which is no reason to save the game.
    pub(super) fn replaying_last_move(mut self) -> Self {
        self.replay(self.cursor());
        Self { unsaved: false, ..self }
    }

    /// Ends the game here by resignation or agreement.
    pub(super) fn agree(&mut self, outcome: Outcome) {
        if self.ending().is_none() {
            self.record.truncate(self.cursor());
            self.record.agreed = Some(outcome);
            self.revise(Change::Agreed);
        }
    }

    pub(super) fn can_undo(&self) -> bool {
        self.is_agreed() || self.earlier_decision().is_some()
    }

    /// Takes back a resignation, or else returns to a person's last decision.
    pub(super) fn undo(&mut self) {
        if self.is_agreed() {
            self.record.agreed = None;
            self.revise(Change::Jumped);
        } else if let Some(moves) = self.earlier_decision() {
            self.seek(moves);
        }
    }

    /// Goes on to a person's next decision, or to the end of the record.
    pub(super) fn redo(&mut self) {
        if self.cursor() < self.length() {
            let next = (self.cursor() + 1..self.length()).find(|&moves| self.is_decision(moves));
            self.replay(next.unwrap_or(self.length()));
        }
    }

    /// Hands over a match that has changed since it was last saved.
    pub(super) fn take_unsaved(&mut self) -> Option<(&mut Slot, SavedGame)> {
        if !std::mem::take(&mut self.unsaved) || self.slot.is_none() {
            return None;
        }
        let (seats, cursor) = (self.seats(), self.cursor());
        Some((self.slot.as_mut()?, SavedGame { record: self.record.clone(), seats, cursor }))
    }

    /// Marks a table that was put aside as new to the eye.
    pub(super) fn resumed(self) -> Self {
        Self { revision: Revision::next(), change: Change::Arrived, ..self }
    }

    fn is_agreed(&self) -> bool {
        self.ending().is_some_and(|ending| ending.reason == EndReason::Agreed)
    }

    fn is_decision(&self, moves: usize) -> bool {
        self.seats[self.record.game().positions()[moves].turn()] == Some(Seat::Person)
    }

    fn earlier_decision(&self) -> Option<usize> {
        (0..self.cursor()).rev().find(|&moves| self.is_decision(moves))
    }

    fn revise(&mut self, change: Change) {
        self.revision = Revision::next();
        self.change = change;
        self.unsaved = true;
    }
}

/// The person in these seats, if there is exactly one.
pub(super) fn only_person(seats: ByPlayer<impl Into<Option<Seat>>>) -> Option<Player> {
    match seats.0.map(|seat| seat.into() == Some(Seat::Person)) {
        [true, false] => Some(Player::One),
        [false, true] => Some(Player::Two),
        _ => None,
    }
}
