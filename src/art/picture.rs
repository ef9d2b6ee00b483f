//! Finished pixels, and the translucent paint that they are made from.

use std::sync::LazyLock;

use super::math::{Point, Rgb, nearest, point, unit};

/// An image in sRGB with straight alpha, row by row from the top. Transparent pixels carry the
/// colour of their neighbours, so that filtering leaves no fringe.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Picture {
    pub(crate) width: u32,
    pub(crate) height: u32,
    pub(crate) rgba: Vec<u8>,
}

impl Picture {
    /// Asks for the paint at the centre of each pixel.
    pub(super) fn from_fn(width: u32, height: u32, paint: impl Fn(Point) -> Paint) -> Self {
        let mut rgba = Vec::with_capacity(width as usize * height as usize * 4);
        for y in 0..height {
            for x in 0..width {
                rgba.extend(paint(pixel_centre(x, y)).bytes());
            }
        }
        Self { width, height, rgba }
    }

    /// Lays paint over the pixels within `reach` of `centre`, asking for it by offset from there.
    pub(super) fn stamp(&mut self, centre: Point, reach: f32, paint: impl Fn(Point) -> Paint) {
        let span =
            |middle: f32, limit| (middle - reach) as u32..((middle + reach) as u32 + 1).min(limit);
        for y in span(centre.y, self.height) {
            for x in span(centre.x, self.width) {
                let top = paint(pixel_centre(x, y) - centre);
                if top.alpha > 0.0 {
                    let (start, blend) = (self.start_of(x, y), top.over(self.paint_at(x, y)));
                    self.rgba[start..start + 4].copy_from_slice(&blend.bytes());
                }
            }
        }
    }

    pub(super) fn paint_at(&self, x: u32, y: u32) -> Paint {
        let bytes = &self.rgba[self.start_of(x, y)..];
        Paint::new(Rgb::from_srgb([bytes[0], bytes[1], bytes[2]]), f32::from(bytes[3]) / 255.0)
    }

    fn start_of(&self, x: u32, y: u32) -> usize {
        (y as usize * self.width as usize + x as usize) * 4
    }
}

pub(super) fn pixel_centre(x: u32, y: u32) -> Point {
    point(x as f32 + 0.5, y as f32 + 0.5)
}

/// A colour in linear light with straight alpha.
#[derive(Clone, Copy, Debug)]
pub(super) struct Paint {
    pub(super) colour: Rgb,
    pub(super) alpha: f32,
}

impl Paint {
    pub(super) const fn new(colour: Rgb, alpha: f32) -> Self {
        Self { colour, alpha }
    }

    #[inline]
    pub(super) fn over(self, below: Self) -> Self {
        let alpha = self.alpha + below.alpha * (1.0 - self.alpha);
        if alpha <= 0.0 {
            return self;
        }
        Self::new(below.colour.mix(self.colour, self.alpha / alpha), alpha)
    }

    #[inline]
    pub(super) fn bytes(self) -> [u8; 4] {
        let table = &*SRGB_BY_ROOT;
        let encode = |level: f32| {
            table[nearest(unit(level).sqrt() * SRGB_STEPS as f32) as usize % table.len()]
        };
        let Rgb { r, g, b } = self.colour;
        [encode(r), encode(g), encode(b), nearest(unit(self.alpha) * 255.0) as u8]
    }
}

const SRGB_STEPS: usize = 1023;

/// sRGB bytes by the square root of linear light, which spaces them almost evenly.
static SRGB_BY_ROOT: LazyLock<[u8; SRGB_STEPS + 1]> = LazyLock::new(|| {
    std::array::from_fn(|step| {
        let level = (step as f32 / SRGB_STEPS as f32).powi(2);
        let toe = level < 0.003_130_8;
        let encoded = if toe { level * 12.92 } else { 1.055 * level.powf(1.0 / 2.4) - 0.055 };
        (encoded * 255.0).round() as u8
    })
});
