//! The music's loop, which fades to each new volume and ends once it has faded out.

use std::io::Cursor;
use std::sync::Arc;
use std::sync::atomic::{AtomicU32, Ordering};
use std::time::Duration;

use rodio::mixer::Mixer;
use rodio::{ChannelCount, Decoder, Sample, SampleRate, Source};

const MUSIC: &[u8] = include_bytes!(concat!(env!("CARGO_MANIFEST_DIR"), "/assets/music/music.mp3"));
const FADE_SECONDS: f32 = 1.5;

/// Music that is playing. Dropping it fades it out.
pub(super) struct Music {
    /// The bits of the gain wanted.
    target: Arc<AtomicU32>,
}

impl Music {
    pub(super) fn start(mixer: &Mixer, volume: f32) -> Self {
        let builder = Decoder::builder().with_data(Cursor::new(MUSIC)).with_gapless(true);
        let (music, fade) =
            Self::fading(builder.build_looped().expect("the music is an MP3"), volume);
        mixer.add(fade);
        music
    }

    fn fading<S>(source: S, volume: f32) -> (Self, Fade<S>) {
        let target = Arc::new(AtomicU32::new(volume.to_bits()));
        (Self { target: target.clone() }, Fade { source, target, from: 0.0, to: 0.0, done: 0 })
    }

    pub(super) fn set_volume(&self, volume: f32) {
        self.target.store(volume.to_bits(), Ordering::Relaxed);
    }
}

impl Drop for Music {
    fn drop(&mut self) {
        self.set_volume(0.0);
    }
}

struct Fade<S> {
    source: S,
    target: Arc<AtomicU32>,
    from: f32,
    to: f32,
    /// Samples since this fade began.
    done: u32,
}

impl<S: Source> Iterator for Fade<S> {
    type Item = Sample;

    fn next(&mut self) -> Option<Sample> {
        let a_second = self.sample_rate().get() * u32::from(self.channels().get());
        let progress = (self.done as f32 / a_second as f32 / FADE_SECONDS).min(1.0);
        let gain = self.from * (1.0 - progress) + self.to * progress;
        let target = f32::from_bits(self.target.load(Ordering::Relaxed));
        if target != self.to {
            (self.from, self.to, self.done) = (gain, target, 0);
        }
        self.done = self.done.saturating_add(1);
        if gain == 0.0 && target == 0.0 { None } else { Some(self.source.next()? * gain) }
    }
}

impl<S: Source> Source for Fade<S> {
    fn current_span_len(&self) -> Option<usize> {
        None
    }

    fn channels(&self) -> ChannelCount {
        self.source.channels()
    }

    fn sample_rate(&self) -> SampleRate {
        self.source.sample_rate()
    }

    fn total_duration(&self) -> Option<Duration> {
        None
    }
}

#[cfg(test)]
mod tests {
    use rodio::buffer::SamplesBuffer;
    use rodio::nz;

    use super::*;

    #[test]
    fn it_fades_in_follows_the_volume_and_ends_after_fading_out() {
        let (music, mut fade) =
            Music::fading(SamplesBuffer::new(nz!(1), nz!(100), [1.0; 999]), 0.5);
        assert_eq!(fade.next(), Some(0.0));
        assert_eq!(fade.nth(74), Some(0.25));
        assert_eq!(fade.nth(99), Some(0.5));
        music.set_volume(1.0);
        assert_eq!(fade.nth(75), Some(0.75));
        assert_eq!(fade.nth(99), Some(1.0));
        drop(music);
        assert_eq!(fade.count(), 150);
    }

    #[test]
    fn the_music_goes_round_with_nothing_between() {
        let once = Decoder::builder().with_data(Cursor::new(MUSIC)).build().unwrap();
        let (mixer, output) = rodio::mixer::mixer(once.channels(), once.sample_rate());
        let once: Vec<_> = once.collect();
        let _music = Music::start(&mixer, 1.0);
        let seam: Vec<_> = output.skip(once.len() - 2000).take(4000).collect();
        assert_eq!(seam, [&once[once.len() - 2000..], &once[..2000]].concat());
    }
}
