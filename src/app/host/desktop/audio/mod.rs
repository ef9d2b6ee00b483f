//! Sounds and music, played from a thread of their own, since opening a device takes a while.

mod device;
mod music;
mod speaker;

use std::sync::mpsc::{Receiver, RecvTimeoutError, Sender, channel};
use std::time::{Duration, Instant};

use bevy::prelude::*;
use speaker::Speaker;

use crate::app::host::Request;

/// How soon a change of device is noticed while the music plays.
const CHECK_INTERVAL: Duration = Duration::from_secs(1);

pub(super) fn plugin(app: &mut App) {
    let (sender, requests) = channel();
    std::thread::spawn(move || play(&requests));
    app.insert_resource(Audio(sender)).add_systems(Last, forward);
}

#[derive(Resource)]
struct Audio(Sender<Request>);

fn forward(mut requests: MessageReader<Request>, audio: Res<Audio>) {
    for request in requests.read() {
        if matches!(request, Request::Sound { .. } | Request::Music { .. }) {
            // If a driver has brought the thread down, the game goes on in silence.
            audio.0.send(request.clone()).ok();
        }
    }
}

fn play(requests: &Receiver<Request>) {
    let mut speaker = Speaker::new(device::System);
    loop {
        let patience = if speaker.is_at_rest() { Duration::MAX } else { CHECK_INTERVAL };
        match requests.recv_timeout(patience) {
            Ok(Request::Sound { file, volume, rate }) => {
                speaker.play(&file, volume, rate, Instant::now());
            }
            Ok(Request::Music { volume }) => speaker.set_music(volume, Instant::now()),
            Ok(_) | Err(RecvTimeoutError::Timeout) => speaker.check(Instant::now()),
            Err(RecvTimeoutError::Disconnected) => return,
        }
    }
}
