//! A client whose server is played by the test.

use serde_json::{Value, json};

use super::*;
use crate::online::protocol::{ErrorCode, SeatNumber, ServerMessage, State};

pub(super) struct Script {
    pub(super) client: Client,
    pub(super) now: u64,
}

pub(super) fn state(revision: u64, moves: &str) -> State {
    let moves = moves.split_whitespace().map(str::to_owned).collect();
    State { game: ticket(0).game, revision, record: kalah("").to_text(), moves, ..State::default() }
}

impl Script {
    pub(super) fn new(opening: Opening) -> Self {
        Self { client: Client::new(server("example.org"), opening, 0), now: 0 }.opened()
    }

    pub(super) fn resuming(saved: &str) -> Self {
        Self { client: Client::resume(ticket(0), kalah(saved), 0), now: 0 }.opened()
    }

    /// Player One, online and with nothing left to say.
    pub(super) fn playing(moves: &str) -> Self {
        let mut script = Self::resuming(moves);
        script.seat();
        script.show(state(1, moves));
        assert_eq!(script.said(), ["resume"]);
        assert_eq!(script.client.take_events(), [Event::Changed]);
        script
    }

    fn opened(mut self) -> Self {
        assert_eq!(self.said(), ["open"]);
        self.hear(SocketEvent::Opened);
        self
    }

    pub(super) fn hear(&mut self, event: SocketEvent) {
        self.client.hear(event, self.now);
    }

    pub(super) fn send(&mut self, message: ServerMessage) {
        self.hear(SocketEvent::Text(json!(message).to_string()));
    }

    pub(super) fn seat(&mut self) {
        let Ticket { game, token, seat, .. } = ticket(0);
        self.send(ServerMessage::Seated { game, seat: SeatNumber(seat), token });
    }

    pub(super) fn show(&mut self, state: State) {
        self.send(ServerMessage::State(Box::new(state)));
    }

    pub(super) fn refuse(&mut self, code: ErrorCode) {
        self.send(ServerMessage::Error { code, message: String::new() });
    }

    pub(super) fn play(&mut self, moves: &str) {
        for mv in moves.split_whitespace() {
            self.client.play(mv.parse().unwrap(), self.now).unwrap();
        }
    }

    /// Runs to the next tick, and returns how long that took.
    pub(super) fn wait(&mut self) -> u64 {
        let pause = self.client.next_tick().unwrap() - self.now;
        self.now += pause;
        self.client.tick(self.now);
        pause
    }

    pub(super) fn reconnect(&mut self) {
        self.hear(SocketEvent::Closed);
        self.wait();
        assert_eq!(self.said(), ["open"]);
        self.hear(SocketEvent::Opened);
    }

    pub(super) fn messages(&mut self) -> Vec<Value> {
        let commands = self.client.take_commands().into_iter();
        let json = commands.map(|command| match command {
            SocketCommand::Open(_) => json!({"type": "open"}),
            SocketCommand::Send(text) => serde_json::from_str(&text).unwrap(),
            SocketCommand::Close => json!({"type": "close"}),
        });
        json.collect()
    }

    /// The type of each message or command, and for a move its number and text, as in `2:6`.
    pub(super) fn said(&mut self) -> Vec<String> {
        let brief = |json: &Value| match json["move"].as_str() {
            Some(mv) => format!("{}:{mv}", json["number"]),
            None => json["type"].as_str().unwrap().to_owned(),
        };
        self.messages().iter().map(brief).collect()
    }

    #[track_caller]
    pub(super) fn assert_shows(&self, moves: &str, has_pending: bool) {
        assert_eq!(self.client.record().unwrap().game(), kalah(moves).game());
        assert_eq!(self.client.has_pending(), has_pending);
    }

    #[track_caller]
    pub(super) fn assert_silent(&mut self) {
        assert_eq!(self.client.take_commands(), []);
    }
}
