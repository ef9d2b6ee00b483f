//! The desktop's WebSockets, on one thread of their own.

use std::collections::HashMap;
use std::sync::Arc;
use std::time::Duration;

use futures_util::{SinkExt, StreamExt};
use tokio::runtime::{Builder, Runtime};
use tokio::sync::mpsc::{UnboundedReceiver, UnboundedSender, unbounded_channel};
use tokio::time::timeout;
use tokio_tungstenite::connect_async_with_config;
use tokio_tungstenite::tungstenite::Message;
use tokio_tungstenite::tungstenite::protocol::WebSocketConfig;

use super::{SocketCommand, SocketEvent};

/// Room for the state of the longest game that a record can hold.
const MAX_MESSAGE_BYTES: usize = 1 << 20;
const READ_BUFFER_BYTES: usize = 4096;
const WRITE_TIMEOUT: Duration = Duration::from_secs(10);

type Deliver = Arc<dyn Fn(u32, SocketEvent) + Send + Sync>;

pub(crate) struct Sockets {
    deliver: Deliver,
    /// Started by the first socket.
    runtime: Option<Runtime>,
    /// Dropping a sender closes its socket, once what was sent has been written.
    senders: HashMap<u32, UnboundedSender<String>>,
}

impl Sockets {
    /// `deliver` is called on the sockets' thread.
    pub(crate) fn new(deliver: impl Fn(u32, SocketEvent) + Send + Sync + 'static) -> Self {
        Self { deliver: Arc::new(deliver), runtime: None, senders: HashMap::new() }
    }

    /// Returns at once. The caller chooses each socket's `id`.
    pub(crate) fn obey(&mut self, id: u32, command: SocketCommand) {
        match command {
            SocketCommand::Open(url) => self.open(id, url),
            SocketCommand::Send(text) => {
                if let Some(sender) = self.senders.get(&id) {
                    // If the socket has closed, that has been delivered.
                    sender.send(text).ok();
                }
            }
            SocketCommand::Close => drop(self.senders.remove(&id)),
        }
    }

    fn open(&mut self, id: u32, url: String) {
        let start = || Builder::new_multi_thread().worker_threads(1).enable_all().build().ok();
        self.runtime = self.runtime.take().or_else(start);
        let Some(runtime) = &self.runtime else { return (self.deliver)(id, SocketEvent::Closed) };
        let (sender, outgoing) = unbounded_channel();
        self.senders.insert(id, sender);
        let mut socket = Socket { id, outgoing, deliver: self.deliver.clone() };
        runtime.spawn(async move {
            socket.run(url).await;
            socket.report(SocketEvent::Closed);
        });
    }
}

impl Drop for Sockets {
    fn drop(&mut self) {
        self.senders.clear();
        // Waiting could mean waiting for a name to be looked up.
        if let Some(runtime) = self.runtime.take() {
            runtime.shutdown_background();
        }
    }
}

struct Socket {
    id: u32,
    outgoing: UnboundedReceiver<String>,
    deliver: Deliver,
}

impl Socket {
    /// Every failure is the same to a client, which tries again.
    async fn run(&mut self, url: String) -> Option<()> {
        let config = WebSocketConfig::default()
            .read_buffer_size(READ_BUFFER_BYTES)
            .max_message_size(Some(MAX_MESSAGE_BYTES))
            .max_frame_size(Some(MAX_MESSAGE_BYTES));
        let no_delay = true;
        let (mut stream, _) = tokio::select! {
            opened = connect_async_with_config(url, Some(config), no_delay) => opened.ok()?,
            () = async { while self.outgoing.recv().await.is_some() {} } => return None,
        };
        self.report(SocketEvent::Opened);
        loop {
            tokio::select! {
                text = self.outgoing.recv() => match text {
                    Some(text) => timeout(WRITE_TIMEOUT, stream.send(text.into())).await.ok()?.ok()?,
                    None => return timeout(WRITE_TIMEOUT, stream.close(None)).await.ok()?.ok(),
                },
                message = stream.next() => match message?.ok()? {
                    Message::Text(text) => self.report(SocketEvent::Text(text.to_string())),
                    Message::Close(_) => return None,
                    _ => {}
                },
            }
        }
    }

    fn report(&self, event: SocketEvent) {
        if !self.outgoing.is_closed() {
            (self.deliver)(self.id, event);
        }
    }
}
