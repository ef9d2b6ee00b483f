//! Puts questions to the engine, which the host runs off the main thread, and plays its moves.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use rand::RngExt;

use super::host::{Request, Signal};
use super::navigation::{Route, Screen};
use super::playback::Pacing;
use super::table::{Revision, Table};
use super::{Chance, Phase};
use crate::engine::Level;
use crate::engine::protocol::{Answer, Order, Question, Reply};
use crate::rules::{Game, Hole, Rules};
use crate::storage::Seat;

/// The computer's move follows the last one by this long, so that the eye can tell them apart.
const COURTESY_SECONDS: f32 = 0.35;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Pending>().add_message::<Answered>().add_systems(
        Update,
        (cancel_stale, prepare_tables, hear_replies, take_turn)
            .chain()
            .in_set(Hearing)
            .in_set(Phase::Respond),
    );
}

/// Systems that read [`Answered`] run after this.
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub(super) struct Hearing;

/// Why a question was asked, so that the answer finds its way back.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Purpose {
    Move,
    Hint,
    DrawOffer,
    SecondTry,
    /// Answering a wrong move in a puzzle.
    Defence,
    /// Judging the move with this index. It outlasts steps through the game.
    Review(usize),
}

#[derive(Message)]
pub(super) struct Answered {
    pub(super) purpose: Purpose,
    pub(super) answer: Answer,
}

/// The one question that the engine is working on.
#[derive(Resource, Default)]
pub(super) struct Pending {
    id: u32,
    asked: Option<(Purpose, Revision)>,
}

#[derive(SystemParam)]
pub(super) struct Adviser<'w> {
    pending: ResMut<'w, Pending>,
    requests: MessageWriter<'w, Request>,
}

impl Adviser<'_> {
    pub(super) fn is_free(&self) -> bool {
        self.pending.asked.is_none()
    }

    /// Asks about a game, in place of any earlier question. A change to the table cancels it.
    pub(super) fn ask(&mut self, purpose: Purpose, question: Question, game: &Game, table: &Table) {
        let id = self.pending.id + 1;
        *self.pending = Pending { id, asked: Some((purpose, table.revision())) };
        self.send(&Order::Ask { id, game: game.into(), question });
    }

    pub(super) fn cancel(&mut self) {
        if self.pending.asked.take().is_some() {
            self.send(&Order::Cancel);
        }
    }

    fn send(&mut self, order: &Order) {
        let order = serde_json::to_string(order).expect("orders are plain data");
        self.requests.write(Request::Engine { order });
    }
}

fn cancel_stale(mut adviser: Adviser, table: Res<Table>, route: Res<Route>) {
    let stale = match adviser.pending.asked {
        None => false,
        Some((Purpose::Review(_), _)) => route.screen() != Screen::Review,
        Some((_, revision)) => revision != table.revision(),
    };
    if stale {
        adviser.cancel();
    }
}

fn prepare_tables(mut adviser: Adviser, mut prepared: Local<Option<Rules>>, table: Res<Table>) {
    // The lower levels use no tables, so a battery is spared until the best play is called for.
    let is_advising =
        !matches!(adviser.pending.asked, None | Some((Purpose::Move | Purpose::Defence, _)));
    let wanted = is_advising || table.seats().0.contains(&Seat::Computer(Level::Master));
    if wanted && prepared.replace(table.rules()) != Some(table.rules()) {
        adviser.send(&Order::Prepare((&Game::new(table.rules())).into()));
    }
}

fn hear_replies(
    mut signals: MessageReader<Signal>,
    mut pending: ResMut<Pending>,
    mut answers: MessageWriter<Answered>,
) {
    for signal in signals.read() {
        if let Signal::Engine { reply } = signal
            && let Ok(Reply { id, answer }) = serde_json::from_str(reply)
            && id == pending.id
            && let Some((purpose, _)) = pending.asked.take()
        {
            answers.write(Answered { purpose, answer });
        }
    }
}

/// Thinks while the last move is still being shown, and plays once it has been.
fn take_turn(
    mut answers: MessageReader<Answered>,
    mut decided: Local<Option<(Revision, Hole)>>,
    mut adviser: Adviser,
    mut table: ResMut<Table>,
    mut chance: ResMut<Chance>,
    mut pacing: Pacing,
    route: Res<Route>,
) {
    for answered in answers.read() {
        if let Answer::Move(hole) = answered.answer {
            *decided = Some((table.revision(), hole));
        }
    }
    let Some(level) = table.awaited_computer() else { return };
    match decided.filter(|&(revision, _)| revision == table.revision()) {
        Some((_, hole))
            if route.is_at(Screen::Match) && pacing.has_rested(&table, COURTESY_SECONDS) =>
        {
            table.play(hole).expect("the engine plays by the same rules");
        }
        None if adviser.is_free() && route.screen() == Screen::Match => {
            let question = Question::Move { level, seed: chance.random() };
            adviser.ask(Purpose::Move, question, table.game(), &table);
        }
        _ => {}
    }
}
