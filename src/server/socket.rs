//! One WebSocket: its limits, its pings, and messages to and from the hub.

use std::net::{IpAddr, SocketAddr};
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::Instant;

use axum::extract::ws::{Message, WebSocket, WebSocketUpgrade};
use axum::extract::{ConnectInfo, State};
use axum::http::{HeaderMap, StatusCode};
use axum::response::{IntoResponse, Response};
use serde_json::Value;
use tokio::sync::mpsc;
use tokio::time::{interval_at, sleep};
use tokio_tungstenite::tungstenite;

use super::hub::{Event, SocketId, json};
use super::limits::{Address, Limits, MESSAGE_BYTES, MESSAGES, Quota, UNSENT_MESSAGES, Usage};
use super::listener::Peer;
use super::refused::{Refused, refuse};
use crate::online::protocol::{ClientMessage, ErrorCode};

/// The oldest version of the protocol that is still understood.
const OLDEST_VERSION: u32 = 1;
/// Enough for most messages. The usual 128 KiB would be most of what a socket costs.
const READ_BUFFER_BYTES: usize = 512;
/// A socket is closed after this many pings in a row bring nothing.
const PINGS: u32 = 4;

/// What all sockets share.
pub(super) struct Sockets {
    hub: mpsc::Sender<Event>,
    limits: Limits,
    quota: Quota,
    next_id: AtomicU64,
}

impl Sockets {
    pub(super) fn new(hub: mpsc::Sender<Event>, limits: Limits) -> Self {
        let quota = Quota::new(limits.sockets, limits.sockets_per_address);
        Self { hub, limits, quota, next_id: AtomicU64::default() }
    }
}

/// Pages of any origin may connect: a seat takes a token, which no browser sends by itself.
pub(super) async fn upgrade(
    State(sockets): State<Arc<Sockets>>,
    ConnectInfo(Peer(peer)): ConnectInfo<Peer>,
    headers: HeaderMap,
    request: WebSocketUpgrade,
) -> Response {
    let forwarded = forwarded_address(&headers).filter(|_| sockets.limits.trust_forwarded);
    let address = Address::from(forwarded.unwrap_or(peer));
    let Some(permit) = sockets.quota.admit(address) else {
        return (StatusCode::TOO_MANY_REQUESTS, "Too many sockets\n").into_response();
    };
    let request = request.read_buffer_size(READ_BUFFER_BYTES).write_buffer_size(0);
    let request = request.max_message_size(MESSAGE_BYTES).max_frame_size(MESSAGE_BYTES);
    request.on_upgrade(move |mut socket| async move {
        let id = SocketId(sockets.next_id.fetch_add(1, Ordering::Relaxed));
        let fault = converse(&mut socket, id, address, &sockets).await;
        sockets.hub.send(Event::Closed(id)).await.ok();
        if let Some(fault) = fault {
            socket.send(Message::Text(json(&fault.into()))).await.ok();
        }
        socket.send(Message::Close(None)).await.ok();
        drop(permit);
    })
}

/// The last address is the one that the proxy wrote. A client can write any before it.
fn forwarded_address(headers: &HeaderMap) -> Option<IpAddr> {
    let list = headers.get_all("x-forwarded-for").iter().next_back()?.as_bytes();
    let last = str::from_utf8(list.rsplit(|&byte| byte == b',').next()?).ok()?.trim();
    last.parse().or_else(|_| last.parse().map(|with_port: SocketAddr| with_port.ip())).ok()
}

/// Passes messages both ways until the socket should close, and says why if the client is at fault.
async fn converse(
    socket: &mut WebSocket,
    id: SocketId,
    address: Address,
    sockets: &Sockets,
) -> Option<Refused> {
    let (outbox, mut unsent) = mpsc::channel(UNSENT_MESSAGES);
    sockets.hub.send(Event::Opened(id, address, outbox)).await.ok()?;
    let period = sockets.limits.silence() / PINGS;
    let mut pings = interval_at((Instant::now() + period).into(), period);
    let (mut unanswered, mut moves, mut others) = (0, Usage::default(), Usage::default());
    loop {
        let frame = tokio::select! {
            // Nothing more is read from a client until it has taken its answers.
            biased;
            text = unsent.recv() => {
                socket.send(Message::Text(text?)).await.ok()?;
                continue;
            }
            frame = socket.recv() => frame?,
            _ = pings.tick() => {
                if unanswered == PINGS {
                    return None;
                }
                unanswered += 1;
                pings.reset();
                socket.send(Message::Ping(Default::default())).await.ok()?;
                continue;
            }
        };
        unanswered = 0;
        let heard = match frame {
            Ok(Message::Text(text)) => Some(read(&text)),
            Ok(Message::Binary(_)) => Some(refuse(ErrorCode::BadMessage, "messages are JSON text")),
            Ok(Message::Ping(_) | Message::Pong(_)) => None,
            // Reading on sends the reply that closing calls for.
            Ok(Message::Close(_)) => continue,
            Err(error) => {
                let cause = error.into_inner().downcast::<tungstenite::Error>().ok()?;
                let is_lost = matches!(*cause, tungstenite::Error::Io(_));
                return (!is_lost).then(|| Refused::new(ErrorCode::BadMessage, cause));
            }
        };
        if matches!(heard, Some(Ok(ClientMessage::Move { .. }))) {
            // Two programs may well play faster than the limit, and only have to wait.
            while !moves.take(MESSAGES, Instant::now()) {
                sleep(moves.wait(MESSAGES, Instant::now())).await;
            }
        } else if !others.take(MESSAGES, Instant::now()) {
            return Some(Refused::new(ErrorCode::TooMany, "too many messages"));
        }
        if let Some(heard) = heard {
            sockets.hub.send(Event::Heard(id, heard)).await.ok()?;
        }
    }
}

fn read(text: &str) -> Result<ClientMessage, Refused> {
    let bad = |error| Refused::new(ErrorCode::BadMessage, error);
    let message: Value = serde_json::from_str(text).map_err(bad)?;
    if !message.is_object() {
        return refuse(ErrorCode::BadMessage, "a message is a JSON object");
    }
    if message["version"].as_f64().is_some_and(|version| version < OLDEST_VERSION.into()) {
        return refuse(ErrorCode::Update, "this version of the game is too old: update it");
    }
    serde_json::from_value(message).map_err(bad)
}
