//! How a socket comes to a game, and leaves it.

use std::time::Instant;

use super::table::{Table, no_such_game};
use super::{Hub, SocketId, Visitor};
use crate::online::protocol::{ErrorCode, SeatNumber, ServerMessage};
use crate::record::Record;
use crate::rules::Player;
use crate::server::limits::{SOCKETS_A_SEAT, WATCHERS, WRONG_CODES};
use crate::server::refused::{Refused, refuse};
use crate::server::room::{Room, Seat};
use crate::server::secrets::{Token, as_code, random_code, random_seat};

impl Visitor {
    /// The token that a message gives; or the socket's own, as the message may be a repeat.
    fn token(&self, given: Option<&str>) -> Result<Token, Refused> {
        let own = || self.seat.as_ref().map_or_else(Token::random, |(_, token)| token.clone());
        given.map_or_else(|| Ok(own()), Token::parse)
    }
}

impl Hub {
    pub(super) fn create(
        &mut self,
        (socket, visitor): (SocketId, &Visitor),
        start: Record,
        seat: Option<Player>,
        name: Option<&str>,
        open: bool,
        given: Option<&str>,
    ) -> Result<(), Refused> {
        let token = visitor.token(given)?;
        let id = token.game_id();
        self.check_may_go(visitor, &id)?;
        if let Some(table) = self.find(&id)? {
            if given.is_none() && table.room.start() != start {
                return one_game_a_socket();
            }
        } else {
            let code = self.unused_code()?;
            let mut spending = self.spending_of(visitor);
            spending.start_game(self.limits)?;
            self.spending.insert(visitor.address, spending);
            let maker = (seat.unwrap_or_else(random_seat), Seat::new(token.hash(), name));
            self.tables
                .insert(id.clone(), Table::new(Room::new(start, maker, code, open, self.now)));
        }
        self.sit(socket, &id, token)
    }

    pub(super) fn join(
        &mut self,
        (socket, visitor): (SocketId, &Visitor),
        game: &str,
        name: Option<&str>,
        token: Option<&str>,
    ) -> Result<(), Refused> {
        let (token, now) = (visitor.token(token)?, self.now);
        let id = self.look_up(visitor, game, Some(&token))?;
        self.table(&id)?.room.join(Seat::new(token.hash(), name), now)?;
        self.sit(socket, &id, token)
    }

    pub(super) fn resume(
        &mut self,
        (socket, visitor): (SocketId, &Visitor),
        game: &str,
        token: &str,
    ) -> Result<(), Refused> {
        let token = Token::parse(token).ok();
        let id = self.look_up(visitor, game, token.as_ref())?;
        self.sit(socket, &id, token.ok_or_else(bad_token)?)
    }

    pub(super) fn watch(
        &mut self,
        (socket, visitor): (SocketId, &Visitor),
        game: &str,
    ) -> Result<(), Refused> {
        let id = self.look_up(visitor, game, None)?;
        if visitor.game.as_ref() == Some(&id) {
            self.show(&id, socket);
            return Ok(());
        }
        self.enter(socket, &id, None)
    }

    pub(super) fn close(&mut self, socket: SocketId) {
        if let Some(Visitor { game: Some(id), .. }) = self.visitors.remove(&socket) {
            self.leave(socket, &id);
        }
    }

    fn sit(&mut self, socket: SocketId, id: &String, token: Token) -> Result<(), Refused> {
        let player = self.table(id)?.room.seat_of(&token.hash()).ok_or_else(bad_token)?;
        self.enter(socket, id, Some((player, token)))
    }

    fn enter(
        &mut self,
        socket: SocketId,
        id: &String,
        seat: Option<(Player, Token)>,
    ) -> Result<(), Refused> {
        let (table, player) = (self.table(id)?, seat.as_ref().map(|&(player, _)| player));
        let is_repeat = table.audience.contains(&(socket, player));
        let mut displaced = None;
        if !is_repeat {
            if player.is_none() && table.count(None) >= WATCHERS {
                return refuse(ErrorCode::TooMany, "the game has too many watchers");
            }
            // The oldest is likely to be dead, and must not keep its player out.
            if player.is_some() && table.count(player) >= SOCKETS_A_SEAT {
                displaced = table.audience.iter().find(|&&(_, seat)| seat == player).copied();
            }
            table.audience.retain(|&other| other.0 != socket && Some(other) != displaced);
            table.audience.push((socket, player));
        }
        if let Some((oldest, _)) = displaced {
            self.visitors.remove(&oldest);
        }
        if let Some((player, token)) = &seat {
            let (game, seat, token) = (id.clone(), SeatNumber(*player), token.reveal());
            self.say(socket, &ServerMessage::Seated { game, seat, token });
        }
        if let Some(visitor) = self.visitors.get_mut(&socket) {
            visitor.seat = seat;
            if let Some(last) = visitor.game.replace(id.clone()).filter(|last| last != id) {
                self.leave(socket, &last);
            }
        }
        if is_repeat {
            self.show(id, socket);
        } else {
            self.show_to_all(id);
        }
        Ok(())
    }

    fn leave(&mut self, socket: SocketId, id: &String) {
        if let Some(table) = self.tables.get_mut(id) {
            table.audience.retain(|&(other, _)| other != socket);
            self.show_to_all(id);
        }
    }

    /// The id of a game that exists and that this socket may go to, from its id or its code.
    fn look_up(
        &mut self,
        visitor: &Visitor,
        game: &str,
        token: Option<&Token>,
    ) -> Result<String, Refused> {
        let id = match as_code(game) {
            Some(code) => self.look_up_code(visitor, &code, token)?,
            None => game.trim().to_ascii_lowercase(),
        };
        self.table(&id)?;
        self.check_may_go(visitor, &id)?;
        Ok(id)
    }

    fn look_up_code(
        &mut self,
        visitor: &Visitor,
        code: &str,
        token: Option<&Token>,
    ) -> Result<String, Refused> {
        // A right guess is refused too, or guessing could go on.
        let mut spending = self.spending_of(visitor);
        if !spending.wrong_codes.take(WRONG_CODES, Instant::now()) {
            return refuse(ErrorCode::TooMany, "too many wrong codes: wait, or use the link");
        }
        if let Some(id) = self.store.with_code(code)? {
            let room = &self.table(&id)?.room;
            let has_seat = token.is_some_and(|token| room.seat_of(&token.hash()).is_some());
            if room.free_seat().is_some() || has_seat || visitor.game.as_ref() == Some(&id) {
                return Ok(id);
            }
        }
        self.spending.insert(visitor.address, spending);
        Err(no_such_game())
    }

    fn unused_code(&self) -> Result<String, Refused> {
        loop {
            let code = random_code();
            if self.store.with_code(&code)?.is_none() {
                return Ok(code);
            }
        }
    }

    /// A socket stays with its game, but may follow it to the rematch.
    fn check_may_go(&self, visitor: &Visitor, id: &str) -> Result<(), Refused> {
        let Some(own) = visitor.game.as_ref().filter(|&own| own != id) else { return Ok(()) };
        let next = self.tables.get(own).and_then(|table| table.room.next_game());
        if next == Some(id) { Ok(()) } else { one_game_a_socket() }
    }
}

fn one_game_a_socket() -> Result<(), Refused> {
    refuse(ErrorCode::BadMessage, "this socket is at another game: open a new one")
}

fn bad_token() -> Refused {
    Refused::new(ErrorCode::BadToken, "that token has no seat in this game")
}
