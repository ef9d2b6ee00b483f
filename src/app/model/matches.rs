//! The match being played. It lasts while the table shows something else, and is what gets saved.

use bevy::prelude::*;

use super::history::History;
use super::locale::Words;
use super::route::Screen;
use super::seat::{Right, Seat, Seats};
use super::table::Table;
use crate::app::schedule::Phase;
use crate::engine::{Opponent, Rival};
use crate::record::Record;
use crate::rules::{ByPlayer, EndReason, Game, GameKind, Move, Outcome, Player, Refusal, Rules};
use crate::storage::{Details, GameId, SavedGame, Series, Slot};

pub(crate) fn plugin(app: &mut App) {
    let none_yet = Match::new(
        Record::new(Game::new(Rules::new(GameKind::Kalah))),
        Seats::new([Seat::Person; 2]),
    );
    app.insert_resource(Match { is_unsaved: false, ..none_yet })
        .add_systems(Update, lay_table.run_if(in_state(Screen::Match)).in_set(Phase::Follow))
        .add_systems(OnExit(Screen::Match), |mut current: ResMut<Match>| current.history.arrive());
}

#[derive(Resource, Deref)]
pub(crate) struct Match {
    #[deref]
    history: History,
    seats: Seats,
    details: Details,
    slot: Slot,
    is_unsaved: bool,
}

impl Match {
    /// A record at its latest position, yet to be saved.
    pub(crate) fn new(mut record: Record, seats: Seats) -> Self {
        seats.sign(&mut record);
        Self {
            history: History::new(record, usize::MAX),
            seats,
            details: default(),
            slot: default(),
            is_unsaved: true,
        }
    }

    pub(crate) fn begin(game: Game, seats: Seats, names: ByPlayer<Option<String>>) -> Self {
        let mut record = Record::new(game);
        record.names = names;
        let mut fresh = Self::new(record, seats);
        fresh.details.rated = fresh.earns_stars();
        fresh
    }

    /// The person starts, under the rules for which the rivals are rated.
    pub(crate) fn against(kind: GameKind, rival: Rival) -> Self {
        let seats = Seats::new([Seat::Person, Seat::Computer(Opponent::Rival(rival))]);
        Self::begin(Game::new(Rules::new(kind)), seats, default())
    }

    /// The same game from its start, in the same series.
    pub(crate) fn restarted(&self) -> Self {
        let start = self.game().up_to(0);
        let game = if start.outcome().is_some() { Game::new(self.rules()) } else { start };
        self.followed_by(
            Self::begin(game, self.seats, self.record().names.clone()),
            self.details.near,
            self.series(),
        )
    }

    /// The other side starts. People keep their rows and any head start, so the board turns.
    pub(crate) fn rematch(&self, near: Player, words: &Words) -> Self {
        let (rules, mut series) = (self.rules(), self.series());
        let (mut names, mut game) = (self.record().names.clone(), self.restarted().game().clone());
        // "Player One" must go on meaning the same person, although they no longer start.
        if self.seats.both() == [Seat::Person; 2] {
            for player in Player::BOTH {
                names[player].get_or_insert_with(|| words.variant("player", player));
            }
        }
        names.0.reverse();
        series.wins.0.reverse();
        if let Some((player, seeds)) = self.head_start() {
            let start = rules.start_with_handicap(player.opponent(), seeds);
            game = Game::from_position(rules, start).expect("a head start is a fair position");
        }
        let near =
            Some(near.opponent()).filter(|&near| Some(near) != self.seats.swapped().only_person());
        self.followed_by(Self::begin(game, self.seats.swapped(), names), near, series)
    }

    fn followed_by(&self, mut next: Self, near: Option<Player>, series: Series) -> Self {
        next.details =
            Details { near, series, face_to_face: self.details.face_to_face, ..next.details };
        next
    }

    fn head_start(&self) -> Option<(Player, u8)> {
        let start = self.game().start();
        let mut given = Player::BOTH.map(|player| (player, start.store(player))).into_iter();
        given.find(|&(player, seeds)| {
            seeds > 0 && *start == self.rules().start_with_handicap(player, seeds)
        })
    }

    /// The games of the series so far, this one included once it is over.
    pub(crate) fn series(&self) -> Series {
        let mut series = self.details.series;
        match self.record().outcome() {
            Some(Outcome::Win(winner)) => {
                series.wins[winner] = series.wins[winner].saturating_add(1)
            }
            Some(Outcome::Draw) => series.draws = series.draws.saturating_add(1),
            None => {}
        }
        series
    }

    /// Whether it is played here against a rival, from the usual start.
    pub(crate) fn earns_stars(&self) -> bool {
        let usual = Rules::new(self.kind());
        self.seats.rival().is_some()
            && !self.details.imported
            && self.rules() == usual
            && *self.game().start() == usual.start()
    }

    /// Playing on from a finished game is not.
    pub(crate) fn is_rated(&self) -> bool {
        self.details.rated && (self.record().outcome().is_none() || self.ending().is_some())
    }

    pub(crate) fn change_details(&mut self, change: impl FnOnce(&mut Details)) {
        change(&mut self.details);
        self.is_unsaved = true;
    }

    pub(crate) fn from_saved(slot: Slot, saved: SavedGame) -> Self {
        let seats = Seats::from_saved(&saved.seats);
        Self {
            history: History::new(saved.record, saved.cursor),
            seats,
            details: saved.details,
            slot,
            is_unsaved: false,
        }
    }

    pub(crate) fn to_saved(&self) -> SavedGame {
        SavedGame {
            record: self.record().clone(),
            seats: self.seats.to_saved(),
            cursor: self.cursor(),
            details: self.details,
        }
    }

    /// Hands over a match that has changed since it was last saved.
    pub(crate) fn take_unsaved(&mut self) -> Option<(&mut Slot, SavedGame)> {
        let saved = std::mem::take(&mut self.is_unsaved).then(|| self.to_saved())?;
        Some((&mut self.slot, saved))
    }

    pub(crate) fn with_details(self, details: Details) -> Self {
        Self { details, ..self }
    }

    pub(crate) fn details(&self) -> Details {
        self.details
    }

    /// Its place in My games, once it has one.
    pub(crate) fn id(&self) -> Option<GameId> {
        self.slot.id()
    }

    /// Makes way for the next match. One in which nothing has happened leaves nothing behind.
    pub(super) fn replace(&mut self, mut next: Self) {
        let is_blank =
            self.length() == 0 && self.record().outcome().is_none() && !self.details.imported;
        if is_blank && next.id().is_none() && next.is_unsaved {
            next.slot = std::mem::take(&mut self.slot);
        }
        *self = next;
    }

    pub(crate) fn table(&self) -> Table {
        Table::new(self.history.clone(), self.seats)
            .facing(self.details.near.or(self.seats.only_person()))
    }

    pub(crate) fn seats(&self) -> Seats {
        self.seats
    }

    pub(crate) fn awaited_computer(&self) -> Option<Opponent> {
        match self.seats[self.turn()] {
            Seat::Computer(opponent) if self.ending().is_none() => Some(opponent),
            _ => None,
        }
    }

    pub(crate) fn play(&mut self, chosen: Move) -> Result<(), Refusal> {
        self.edit(|history| history.play(chosen))
    }

    /// Ends the game here by resignation or agreement.
    pub(crate) fn agree(&mut self, outcome: Outcome) {
        if self.ending().is_none() {
            self.edit(|history| history.agree(Some(outcome)));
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
            self.edit(|history| history.agree(None));
            // Nothing new has been played yet.
            self.is_unsaved = false;
        } else if let Some(moves) = self.earlier_decision() {
            self.edit(|history| history.seek(moves));
        }
    }

    /// Goes on to a person's next decision, or to the end of the record.
    pub(crate) fn redo(&mut self) {
        if self.cursor() < self.length() {
            let next = (self.cursor() + 1..self.length()).find(|&moves| self.is_decision(moves));
            let moves = next.unwrap_or(self.length());
            self.edit(|history| history.replay(moves));
        }
    }

    /// A result, once reached, is kept: whatever would change a finished game starts a new one.
    fn edit<T>(&mut self, change: impl FnOnce(&mut History) -> T) -> T {
        let finished = self.record().outcome().map(|_| self.record().clone());
        let result = change(&mut self.history);
        match finished {
            Some(finished) if finished == *self.record() => {}
            Some(_) => (self.slot, self.details.rated, self.is_unsaved) = (default(), false, true),
            None => self.is_unsaved = true,
        }
        result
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
