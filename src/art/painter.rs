//! Turns a carved board into pixels, a band at a time and with as few samples as will do.

use super::board::Board;
use super::math::point;
use super::picture::{Picture, pixel_centre};
use super::plan::BoardPlan;
use super::wood::Wood;

/// The room that a board's picture leaves on each side for its shadow, in board units.
pub(crate) const SHADOW_MARGIN: f32 = 0.5;

/// How far apart samples may lie along the grain, in board units. Only ornament is finer.
const FINEST_DETAIL: f32 = 0.017;
const LONGEST_STRIDE: usize = 6;
/// Samples that differ by more than this many levels have an edge between them.
const EDGE: u8 = 12;
/// The height of a band when the grain runs down the picture.
const STRIDES_A_BAND: usize = 4;

type Pixel = [u8; 4];

#[derive(Clone, Copy)]
pub(super) struct Sample {
    pub(super) pixel: Pixel,
    /// Whether an ornament is near, whose fine lines could pass between two samples.
    pub(super) ornate: bool,
}

impl Sample {
    fn blends_into(self, next: Self) -> bool {
        let alike = self.pixel.iter().zip(next.pixel).all(|(from, to)| from.abs_diff(to) <= EDGE);
        alike && !self.ornate && !next.ornate
    }
}

/// Paints a board and its shadow in instalments, so that the work can be put aside.
pub(crate) struct BoardPainter {
    board: Board,
    upright: bool,
    pixels_per_unit: f32,
    /// The pixels from one sample to the next along the grain.
    stride: usize,
    width: usize,
    height: usize,
    pixels: Vec<Pixel>,
}

impl BoardPainter {
    pub(crate) fn new(plan: &BoardPlan, wood: Wood, pixels_per_unit: f32) -> Self {
        let span = |units: f32| ((units + 2.0 * SHADOW_MARGIN) * pixels_per_unit).round() as usize;
        let [width, height] = plan.size.map(|units| span(units).max(1));
        Self {
            board: Board::new(plan, wood.timber(), 1.0 / pixels_per_unit),
            upright: plan.upright,
            pixels_per_unit,
            stride: ((FINEST_DETAIL * pixels_per_unit) as usize).clamp(1, LONGEST_STRIDE),
            width,
            height,
            pixels: Vec::with_capacity(width * height),
        }
    }

    /// Paints about this many more pixels, and always some. True once the picture is whole.
    pub(crate) fn paint(&mut self, pixels: usize) -> bool {
        let whole = self.width * self.height;
        let goal = self.pixels.len().saturating_add(pixels.max(1)).min(whole);
        while self.pixels.len() < goal {
            self.paint_band();
        }
        self.pixels.len() == whole
    }

    /// The picture, finished first if need be.
    pub(crate) fn into_picture(mut self) -> Picture {
        self.paint(usize::MAX);
        let (width, height) = (self.width as u32, self.height as u32);
        Picture { width, height, rgba: self.pixels.into_flattened() }
    }

    fn paint_band(&mut self) {
        let (width, top) = (self.width, self.pixels.len() / self.width);
        let rows = if self.upright { STRIDES_A_BAND * self.stride + 1 } else { 1 };
        let rows = rows.min(self.height - top);
        self.pixels.resize((top + rows) * width, [0; 4]);
        let middle = point(width as f32, self.height as f32) * 0.5;
        let pixel = 1.0 / self.pixels_per_unit;
        let sample = |x: usize, y: usize| {
            let at = (pixel_centre(x as u32, (top + y) as u32) - middle) * pixel;
            let (paint, ornate) = self.board.paint(at);
            Sample { pixel: paint.bytes(), ornate }
        };
        let band = &mut self.pixels[top * width..];
        if self.upright {
            let mut column = vec![[0; 4]; rows];
            for x in 0..width {
                fill_line(&mut column, self.stride, |y| sample(x, y));
                column.iter().enumerate().for_each(|(y, &pixel)| band[y * width + x] = pixel);
            }
        } else {
            fill_line(band, self.stride, |x| sample(x, 0));
        }
    }
}

/// Samples every `stride`th pixel, and those between only where there is an edge to draw.
pub(super) fn fill_line(line: &mut [Pixel], stride: usize, sample: impl Fn(usize) -> Sample) {
    let mut from = sample(0);
    line[0] = from.pixel;
    for start in (0..line.len() - 1).step_by(stride) {
        let end = (start + stride).min(line.len() - 1);
        let to = sample(end);
        line[end] = to.pixel;
        if from.blends_into(to) {
            blend(&mut line[start..=end]);
        } else {
            (start + 1..end).for_each(|index| line[index] = sample(index).pixel);
        }
        from = to;
    }
}

/// Fills a run of pixels with an even blend from its first to its last.
fn blend(run: &mut [Pixel]) {
    let last = run.len() - 1;
    let (from, to) = (run[0], run[last]);
    let step = 256 / last;
    for (index, pixel) in run[..last].iter_mut().enumerate().skip(1) {
        let (share, rest) = (index * step, 256 - index * step);
        *pixel = std::array::from_fn(|channel| {
            ((usize::from(from[channel]) * rest + usize::from(to[channel]) * share + 128) >> 8)
                as u8
        });
    }
}
