//! Playing someone who is elsewhere: what is said to the server, and a client that says it.

mod address;
mod channel;
mod client;
mod invitation;
mod move_link;
pub(crate) mod protocol;
#[cfg(all(feature = "server", not(target_family = "wasm")))]
mod socket;
#[cfg(test)]
pub(crate) mod tests;
mod ticket;
mod view;

pub(crate) use address::Server;
pub(crate) use channel::{Connection, SocketCommand, SocketEvent};
pub(crate) use client::{Client, Event, Opening};
pub(crate) use invitation::{Invitation, short_code};
pub(crate) use move_link::{LinkId, MoveLink, move_link};
#[cfg(all(feature = "server", not(target_family = "wasm")))]
pub(crate) use socket::Sockets;
pub(crate) use ticket::{Ticket, new_token};
