//! The system's sound output.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use rodio::cpal::traits::{DeviceTrait, HostTrait};
use rodio::cpal::{self, DeviceId, StreamError};
use rodio::mixer::Mixer;
use rodio::{DeviceSinkBuilder, MixerDeviceSink};

pub(super) trait Devices {
    type Output: Output;

    /// Opens the device that the system prefers now.
    fn open(&self) -> Option<Self::Output>;
}

pub(super) trait Output {
    fn mixer(&self) -> &Mixer;

    /// Whether it still works, and is still the one that the system prefers.
    fn is_current(&self) -> bool;
}

pub(super) struct System;

pub(super) struct Stream {
    sink: MixerDeviceSink,
    preferred: Option<DeviceId>,
    has_failed: Arc<AtomicBool>,
}

impl Devices for System {
    type Output = Stream;

    fn open(&self) -> Option<Stream> {
        let (host, has_failed) = (cpal::default_host(), Arc::new(AtomicBool::new(false)));
        let flag = has_failed.clone();
        let note = move |error| {
            flag.fetch_or(!matches!(error, StreamError::BufferUnderrun), Ordering::Relaxed);
        };
        let device = host.default_output_device()?;
        let preferred = device.id().ok();
        let builder = DeviceSinkBuilder::from_device(device).ok()?.with_error_callback(note);
        let mut sink = builder.open_sink_or_fallback().ok()?;
        sink.log_on_drop(false);
        Some(Stream { sink, preferred, has_failed })
    }
}

impl Output for Stream {
    fn mixer(&self) -> &Mixer {
        self.sink.mixer()
    }

    fn is_current(&self) -> bool {
        // Windows leaves a stream on the old device when headphones become the default.
        let preferred = cpal::default_host().default_output_device();
        !self.has_failed.load(Ordering::Relaxed)
            && preferred.and_then(|device| device.id().ok()) == self.preferred
    }
}
