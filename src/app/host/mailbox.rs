//! Signals that come from outside a frame: from threads, or from the page.

use std::sync::mpsc::{Receiver, Sender, channel};

use bevy::platform::cell::SyncCell;
use bevy::prelude::*;
use bevy::winit::{EventLoopProxy, EventLoopProxyWrapper, WinitUserEvent};

use super::Signal;
use crate::app::schedule::Phase;

/// Needs a window's event loop.
pub(crate) fn plugin(app: &mut App) {
    let (sender, receiver) = channel();
    let proxy = (**app.world().resource::<EventLoopProxyWrapper>()).clone();
    app.insert_resource(Mailbox { sender, proxy })
        .insert_resource(Inbox(SyncCell::new(receiver)))
        .add_systems(PreUpdate, empty_inbox.in_set(Phase::Receive));
}

/// Takes signals from outside the frame, and wakes the game to hear them.
#[derive(Resource, Clone)]
pub(crate) struct Mailbox {
    sender: Sender<Signal>,
    proxy: EventLoopProxy<WinitUserEvent>,
}

impl Mailbox {
    /// Says whether the game is still there to hear it.
    pub(crate) fn post(&self, signal: Signal) -> bool {
        self.sender.send(signal).is_ok() && self.proxy.send_event(WinitUserEvent::WakeUp).is_ok()
    }
}

#[derive(Resource)]
struct Inbox(SyncCell<Receiver<Signal>>);

fn empty_inbox(mut inbox: ResMut<Inbox>, mut signals: MessageWriter<Signal>) {
    signals.write_batch(inbox.0.get().try_iter());
}
