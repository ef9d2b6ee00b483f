//! Playing someone who is elsewhere: making a game, joining one, and playing by link.

mod invitation;
mod invite;
mod links;
mod menu;

use bevy::prelude::*;
pub(super) use invitation::Visitor;
#[cfg(any(test, target_family = "wasm"))]
pub(super) use invite::invitation_link;
pub(super) use links::LinkReceiver;

use super::add_screen;
use super::prompt::{Prompt, Topic};
use crate::app::host::{Hosting, Platform, Request, Signal};
use crate::app::model::GameRng;
use crate::app::model::action::{Action, FriendAction};
use crate::app::model::locale::{Words, say};
use crate::app::model::matches::Match;
use crate::app::model::notices::Notices;
use crate::app::model::remote::seats_against;
use crate::app::model::route::{Navigator, Screen};
use crate::app::model::saves::Saves;
use crate::app::model::settings::Settings;
use crate::app::online::{News, Online};
use crate::app::schedule::Phase;
use crate::online::protocol::ErrorCode;
use crate::online::{Client, Connection, Opening};
use crate::record::Record;
use crate::storage::SavedSeat;

pub(super) fn plugin(app: &mut App) {
    add_screen(app, Screen::Friend, menu::draw);
    app.add_plugins((invitation::plugin, invite::plugin, links::plugin));
    let at_menu = (create, give_up, list_games).run_if(in_state(Screen::Friend));
    app.add_systems(PreUpdate, (adjust, sit_down, at_menu).in_set(Phase::Act));
}

fn adjust(
    mut actions: MessageReader<Action>,
    mut prompt: Prompt,
    mut settings: ResMut<Settings>,
    mut commands: Commands,
    mut last_code: Local<String>,
    screen: Res<State<Screen>>,
) {
    // A code that led to no game is offered again, to be corrected.
    if *screen == Screen::Match {
        last_code.clear();
    }
    for action in actions.read() {
        match action {
            Action::Friend(FriendAction::Name) => {
                prompt.ask(Topic::OwnName, settings.more.name.clone().unwrap_or_default())
            }
            Action::Friend(FriendAction::Server) => {
                let address = settings.more.server.as_ref().map(|server| server.short().to_owned());
                prompt.ask(Topic::Server, address.unwrap_or_default());
            }
            Action::Friend(FriendAction::EnterCode) => prompt.ask(Topic::Code, last_code.clone()),
            Action::Friend(FriendAction::ToggleOpen) => settings.more.is_open ^= true,
            _ => {}
        }
    }
    if let Some(name) = prompt.take(Topic::OwnName) {
        settings.more.name = Some(name).filter(|name| !name.is_empty());
    }
    if let Some(address) = prompt.take(Topic::Server) {
        commands.run_system_cached_with(set_server, address);
    }
    if let Some(code) = prompt.take(Topic::Code).filter(|code| !code.is_empty()) {
        last_code.clone_from(&code);
        commands.run_system_cached_with(invitation::open_code, code);
    }
}

fn set_server(
    In(address): In<String>,
    mut settings: ResMut<Settings>,
    mut notices: Notices,
    words: Res<Words>,
) {
    match address.parse() {
        Ok(server) => settings.more.server = Some(server),
        Err(_) if address.is_empty() => settings.more.server = None,
        Err(_) => notices.alert(say!(words, "bad-server")),
    }
}

/// A hosted game is made once the server has started.
fn create(
    mut actions: MessageReader<Action>,
    mut signals: MessageReader<Signal>,
    mut requests: MessageWriter<Request>,
    mut online: ResMut<Online>,
    mut rng: ResMut<GameRng>,
    settings: Res<Settings>,
    platform: Res<Platform>,
) {
    let is_hosting = signals
        .read()
        .filter(|signal| matches!(signal, Signal::Hosting { hosting: Some(_) }))
        .count()
        > 0;
    let mut server = is_hosting.then(Hosting::own_address);
    for action in actions.read() {
        match action {
            Action::Friend(FriendAction::Invite) => server = settings.server(&platform),
            Action::Friend(FriendAction::Host) => _ = requests.write(Request::Host { on: true }),
            Action::Friend(FriendAction::StopHosting) => {
                _ = requests.write(Request::Host { on: false })
            }
            _ => {}
        }
    }
    if let Some(server) = server.filter(|_| online.visited().is_none()) {
        let mut record = Record::new(settings.new_game(&mut rng));
        record.set_time_control(settings.more.clock);
        let (name, open) = (settings.more.name.clone(), settings.more.is_open);
        online.visit(server, Opening::Create { record, seat: None, name, open });
    }
}

/// Someone is waiting for a new game, so a server that does not answer is not tried for long.
fn give_up(mut online: ResMut<Online>, mut notices: Notices, words: Res<Words>) {
    if let Some(trouble) = online.visited().and_then(|client| trouble(client, &words)) {
        notices.alert(trouble);
        online.leave();
    }
}

/// Why a client is not connected, unless it has only just begun to try.
pub(super) fn trouble(client: &Client, words: &Words) -> Option<String> {
    match client.connection() {
        Connection::Failed(code) => Some(explain(code, words)),
        Connection::Reconnecting => {
            Some(say!(words, "server-unreachable", server = client.server().short()))
        }
        Connection::Connecting | Connection::Online => None,
    }
}

fn explain(code: ErrorCode, words: &Words) -> String {
    use ErrorCode::*;
    match code {
        Update | BadRecord | NoSuchGame | Full | BadToken | TooMany | Storage => {
            words.variant("online", code)
        }
        _ => say!(words, "online-refused"),
    }
}

fn list_games(mut online: ResMut<Online>, settings: Res<Settings>, platform: Res<Platform>) {
    let server = settings.server(&platform);
    if online.lobby().map(Client::server) != server.as_ref() {
        online.set_lobby(server);
    }
}

/// Goes to a game that has just been made or joined, or that is the rematch of this one.
fn sit_down(
    mut news: MessageReader<News>,
    mut navigator: Navigator,
    mut saves: ResMut<Saves>,
    mut notices: Notices,
    online: Res<Online>,
    words: Res<Words>,
) {
    for news in news.read() {
        match news {
            News::Seated(ticket) => {
                let rematch = online
                    .of(&navigator.current)
                    .and_then(|client| client.state()?.rematch.as_ref());
                let is_awaited = match navigator.route.screen() {
                    Screen::Friend | Screen::Invitation => true,
                    Screen::Match => rematch == Some(&ticket.game),
                    _ => false,
                };
                let seats = seats_against(ticket.seat, SavedSeat::Online(ticket.clone()));
                if let Some((slot, game)) = saves.open_remote(&seats).filter(|_| is_awaited) {
                    navigator.start_match(Match::from_saved(slot, game));
                }
            }
            &News::Refused(code @ (ErrorCode::Full | ErrorCode::TooMany | ErrorCode::Storage)) => {
                notices.toast(explain(code, &words));
            }
            _ => {}
        }
    }
}
