//! A game as one client sees it: the server's, and then its own moves that are not confirmed.

use super::protocol::{ClientMessage, State};
use crate::clock::Clocks;
use crate::record::{Record, printable};
use crate::rules::{ByPlayer, Move, Outcome, Player, Refusal};

pub(super) struct View {
    pub(super) record: Record,
    pub(super) takebacks: u32,
    pub(super) clocks: Option<Clocks>,
    /// How many of the record's moves the server is known to have, or taken to have until it says.
    confirmed: usize,
}

impl View {
    pub(super) fn saved(record: Record, takebacks: u32) -> Self {
        Self { confirmed: record.game().history().len(), record, takebacks, clocks: None }
    }

    /// `None` if this version cannot replay the game.
    pub(super) fn of_state(state: &State, now: u64) -> Option<Self> {
        let running = state.running.map(|seat| (seat.0, now.saturating_add(state.delay)));
        let clocks = state.clocks.map(|left| Clocks { left, running });
        Some(Self { clocks, ..Self::saved(record_of(state)?, state.takebacks) })
    }

    /// Plays again the moves of `seat` that an earlier view had and the server lacks, unless the
    /// game has gone another way.
    pub(super) fn carry_over(&mut self, earlier: &Self, seat: Player, now: u64) {
        let moves = earlier.record.game().history().strip_prefix(self.record.game().history());
        for &mv in moves.filter(|_| self.takebacks == earlier.takebacks).unwrap_or_default() {
            if self.play(mv, seat, now).is_err() {
                break;
            }
        }
    }

    pub(super) fn play(&mut self, mv: Move, seat: Player, now: u64) -> Result<(), Refusal> {
        if self.record.outcome().is_none() && self.record.game().position().turn != seat {
            return Err(Refusal::NoSuchMove);
        }
        self.record.play(mv)?;
        if let Some(clocks) = &mut self.clocks {
            clocks.stop(now);
        }
        Ok(())
    }

    pub(super) fn has_pending(&self) -> bool {
        self.record.game().history().len() > self.confirmed
    }

    pub(super) fn pending(&self) -> impl Iterator<Item = ClientMessage> {
        let moves = (1..).zip(self.record.game().history()).skip(self.confirmed);
        let takebacks = Some(self.takebacks);
        moves.map(move |(number, mv)| ClientMessage::Move {
            number,
            text: mv.to_string(),
            takebacks,
        })
    }
}

fn record_of(state: &State) -> Option<Record> {
    let mut record = Record::from_text(&state.record).ok()?;
    for text in &state.moves {
        record.play(text.parse().ok()?).ok()?;
    }
    record.names = ByPlayer::from_fn(|player| state.names[player].as_deref().map(printable));
    record.set_time_control(state.clock);
    if let (None, Some(result)) = (record.outcome(), &state.result) {
        let outcomes = [Outcome::Win(Player::One), Outcome::Win(Player::Two), Outcome::Draw];
        let outcome = outcomes.into_iter().find(|outcome| outcome.to_string() == *result)?;
        match state.termination {
            Some(how) => record.terminate(outcome, how),
            None => record.agreed = Some(outcome),
        }
    }
    Some(record)
}
