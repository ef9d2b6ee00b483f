//! `mancala-server`, and the same server inside the desktop game.
//!
//! Sockets run on one thread and know nothing of the rules. They pass what they hear to the hub,
//! whose own thread holds the games and the database.

mod command;
mod hub;
mod limits;
mod listener;
mod local;
mod refused;
mod room;
mod secrets;
mod site;
mod socket;
mod store;

use std::io;
use std::net::SocketAddr;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::thread::{self, JoinHandle};

use axum::Router;
use axum::routing::get;
use tokio::runtime::Runtime;
use tokio::sync::{mpsc, oneshot};

pub use command::run;
pub(crate) use local::{installed_site, local_addresses};

use hub::{Event, Hub};
use limits::Limits;
use listener::{Listener, Peer};
use socket::Sockets;
use store::Store;

/// Sockets wait to be read while this many events wait for the hub.
const QUEUED_EVENTS: usize = 4096;

/// A server that has its data and its port, and has yet to answer anyone.
struct Server {
    runtime: Runtime,
    listener: Listener,
    address: SocketAddr,
    hub: Hub,
    site: Option<PathBuf>,
    limits: Limits,
}

impl Server {
    fn open(
        data: &Path,
        site: Option<PathBuf>,
        listen: SocketAddr,
        limits: Limits,
    ) -> io::Result<Self> {
        let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
        let listener = runtime
            .block_on(async { Listener::bind(listen, limits) })
            .map_err(|error| explained(error, format!("cannot listen on {listen}")))?;
        let address = axum::serve::Listener::local_addr(&listener)?;
        let hub = Store::open(data)
            .and_then(|store| Hub::new(store, limits))
            .map_err(|error| io::Error::other(format!("cannot use {}: {error}", data.display())))?;
        if let Some(site) = &site {
            site::check(site, data)
                .map_err(|error| explained(error, format!("cannot serve {}", site.display())))?;
        }
        Ok(Self { runtime, listener, address, hub, site, limits })
    }

    /// Serves until `stop` is ready, and returns once the database is closed.
    fn serve(self, stop: impl Future) {
        let Self { runtime, listener, hub, site, limits, .. } = self;
        let (events, inbox) = mpsc::channel(QUEUED_EVENTS);
        let hub = thread::spawn(move || hub.run(inbox));
        let site = site.map(Arc::from);
        let routes = Router::new()
            .route("/health", get("ok\n"))
            .route("/play", get(socket::upgrade))
            .fallback(get(move |request| site::serve(site, request)))
            .with_state(Arc::new(Sockets::new(events.clone(), limits)));
        let service = routes.into_make_service_with_connect_info::<Peer>();
        runtime.block_on(async move {
            let ticks = async {
                while events.send(Event::Tick).await.is_ok() {
                    tokio::time::sleep(hub::TICK).await;
                }
            };
            tokio::select! {
                _ = axum::serve(listener, service).into_future() => {}
                () = ticks => {}
                _ = stop => {}
            }
        });
        // This closes every socket, and with them the hub's inbox.
        drop(runtime);
        if let Err(panic) = hub.join() {
            std::panic::resume_unwind(panic);
        }
    }
}

fn explained(error: io::Error, what: String) -> io::Error {
    io::Error::new(error.kind(), format!("{what}: {error}"))
}

/// A server on its own thread, which stops when this is dropped.
pub(crate) struct Hosting {
    port: u16,
    running: Option<(oneshot::Sender<()>, JoinHandle<()>)>,
}

impl Hosting {
    pub(crate) fn port(&self) -> u16 {
        self.port
    }
}

impl Drop for Hosting {
    fn drop(&mut self) {
        if let Some((stop, thread)) = self.running.take() {
            drop(stop);
            thread.join().ok();
        }
    }
}

/// Starts a server that keeps its games in `data`. A port in use gives `AddrInUse`.
pub(crate) fn host(data: &Path, site: Option<PathBuf>, listen: SocketAddr) -> io::Result<Hosting> {
    let server = Server::open(data, site, listen, Limits::default())?;
    let port = server.address.port();
    let (stop, stopped) = oneshot::channel();
    let thread = thread::Builder::new().name("server".into()).spawn(|| server.serve(stopped))?;
    Ok(Hosting { port, running: Some((stop, thread)) })
}

#[cfg(test)]
mod tests {
    use std::io::{Read, Write};
    use std::net::{Ipv4Addr, TcpStream};

    use super::*;

    #[test]
    fn hosting_holds_its_port_and_folder_until_it_is_dropped() {
        let data = tempfile::tempdir().unwrap();
        let at = |port| SocketAddr::from((Ipv4Addr::LOCALHOST, port));
        let hosting = host(data.path(), None, at(0)).unwrap();
        let address = at(hosting.port());
        assert_eq!(
            host(data.path(), None, address).err().unwrap().kind(),
            io::ErrorKind::AddrInUse
        );

        let (mut stream, mut status) = (TcpStream::connect(address).unwrap(), [0; 12]);
        stream.write_all(b"GET /health HTTP/1.1\r\n\r\n").unwrap();
        stream.read_exact(&mut status).unwrap();
        assert_eq!(&status, b"HTTP/1.1 200");
        drop(hosting);
        stream.read_to_end(&mut Vec::new()).unwrap();
        host(data.path(), None, at(0)).unwrap();
    }
}
