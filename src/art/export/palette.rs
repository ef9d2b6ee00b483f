//! The one palette of a GIF.

use super::scene::Scene;
use super::script::{Frame, Ring, Spot};

/// The index that leaves a pixel as it was.
pub(super) const UNCHANGED: u8 = 0;

/// Colours that agree in this many bits of each channel get the same index.
const BITS: u32 = 7;
/// About how many pixels the colours are chosen from: as many of the board as of what lies on it.
const SAMPLES: usize = 12_000;
const SEEDS_IN_SAMPLE: usize = 7;

pub(super) struct Palette {
    colours: Vec<[u8; 3]>,
    /// The nearest index for each colour met so far, and otherwise [`UNCHANGED`].
    nearest: Vec<u8>,
}

impl Palette {
    /// Colours for a scene with any seeds, marks, rings and counts on it.
    pub(super) fn new(scene: &Scene, frame: &Frame) -> Self {
        let rings = [Some(Ring::Chosen), Some(Ring::Captured), Some(Ring::Landing), None];
        // Marks are left bare, to be seen.
        let seeds = |index| if index < scene.marks.len() { 0 } else { SEEDS_IN_SAMPLE };
        let busy = |(index, spot): (usize, &Spot)| Spot {
            place: spot.place,
            seeds: (index * SEEDS_IN_SAMPLE..).take(seeds(index)).collect(),
            mark: scene.marks.get(index).copied(),
            ring: rings[index % rings.len()],
            is_lit: index % 2 == 0,
        };
        let spots = frame.spots.iter().enumerate().map(busy).collect();
        let painted = scene.paint(&Frame { spots, hundredths: 0 }, scene.whole());
        let (bare, painted) =
            (scene.backdrop().rgba.as_chunks::<4>().0, painted.rgba.as_chunks().0);
        let covered: Vec<_> =
            painted.iter().zip(bare).filter(|(a, b)| a != b).map(|(a, _)| *a).collect();
        let some = |pixels: &[[u8; 4]]| -> Vec<_> {
            pixels.iter().step_by(pixels.len() / SAMPLES + 1).copied().collect()
        };
        let mut sample = [some(bare), some(&covered)].concat();
        let chosen =
            gif::Frame::from_rgba_speed(sample.len() as u16, 1, sample.as_flattened_mut(), 1);
        let mut colours = chosen.palette.unwrap_or_default().as_chunks().0.to_vec();

        // The colour that is most like its neighbour gives up its place to the transparent one.
        let spare = (1..colours.len()).min_by_key(|&at| difference(colours[at - 1], colours[at]));
        colours.swap(UNCHANGED.into(), spare.unwrap_or_default());
        Self { colours, nearest: vec![UNCHANGED; 1 << (3 * BITS)] }
    }

    pub(super) fn bytes(&self) -> &[u8] {
        self.colours.as_flattened()
    }

    #[inline]
    pub(super) fn index(&mut self, [r, g, b, _]: [u8; 4]) -> u8 {
        let coarse = [r, g, b].map(|level| level >> (8 - BITS));
        let key = coarse.iter().fold(0, |key, &level| key << BITS | usize::from(level));
        if self.nearest[key] == UNCHANGED {
            let indices = 1..self.colours.len();
            let nearest = indices.min_by_key(|&index| difference(self.colours[index], [r, g, b]));
            self.nearest[key] = nearest.unwrap_or_default() as u8;
        }
        self.nearest[key]
    }
}

/// The eye is keenest to green.
#[inline]
fn difference(one: [u8; 3], other: [u8; 3]) -> u32 {
    let squared = |channel: usize| u32::from(one[channel].abs_diff(other[channel])).pow(2);
    3 * squared(0) + 4 * squared(1) + 2 * squared(2)
}
