//! For `benches/visit.sh`: prints the main thread's work in each frame, up to the driver's drawing.

use std::cell::Cell;
use std::time::Duration;

use bevy::prelude::*;
use bevy::render::{Render, RenderApp, RenderSystems};

thread_local!(static BEGAN: Cell<Duration> = const { Cell::new(Duration::ZERO) });

pub(super) fn plugin(app: &mut App) {
    if std::env::var_os("MANCALA_FRAME_LOG").is_none() {
        return;
    }
    let print = || println!("{:.3}", (thread_time() - BEGAN.get()).as_secs_f64() * 1e3);
    app.add_systems(First, || BEGAN.set(thread_time()))
        .sub_app_mut(RenderApp)
        .add_systems(Render, print.after(RenderSystems::Prepare).before(RenderSystems::Render));
}

/// Not the clock's time, since a driver that draws in software takes the processors away.
#[allow(unsafe_code)]
fn thread_time() -> Duration {
    let mut time = libc::timespec { tv_sec: 0, tv_nsec: 0 };
    // SAFETY: the pointer is to a value that outlives the call.
    unsafe { libc::clock_gettime(libc::CLOCK_THREAD_CPUTIME_ID, &raw mut time) };
    Duration::new(time.tv_sec as u64, time.tv_nsec as u32)
}
