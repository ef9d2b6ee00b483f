//! A game as a looping GIF, made a little at a time.

use super::Look;
use super::palette::{Palette, UNCHANGED};
use super::scene::{self, Area, Scene};
use super::script::{Detail, Frame, Script};
use crate::art::painter::BoardPainter;
use crate::rules::{Game, MoveSummary};

pub(super) const PIXELS_PER_UNIT: f32 = 76.0;
/// The pixels of the board to paint in one step.
const PIXELS_A_STEP: usize = 30_000;
/// The share of the work that comes before the first frame.
const PREPARATION: f32 = 0.1;

/// Longer games are shown in less detail, to stay within this.
const KILOBYTES: usize = 2000;
// About what the first frame takes, and what each of these adds.
const BOARD_KILOBYTES: usize = 160;
const MOVE_KILOBYTES: usize = 9;
const RELAY_KILOBYTES: usize = 5;
const SEED_KILOBYTES: usize = 1;

const WRITES: &str = "frames fit the screen, and memory takes any write";

pub(crate) struct Animation {
    game: Game,
    look: Look,
    stage: Stage,
}

enum Stage {
    Board(Box<BoardPainter>),
    Colours(Box<Scene>),
    Frames(Box<Recorder>),
    Done,
}

impl Animation {
    pub(crate) fn new(game: &Game, look: Look) -> Self {
        let painter = scene::painter(game.rules(), look, PIXELS_PER_UNIT);
        Self { game: game.clone(), look, stage: Stage::Board(Box::new(painter)) }
    }

    /// Paints a band of the board, or one frame. The last step gives the file, and only that one.
    pub(crate) fn step(&mut self) -> Option<Vec<u8>> {
        self.stage = match std::mem::replace(&mut self.stage, Stage::Done) {
            Stage::Board(mut painter) => match painter.paint(PIXELS_A_STEP) {
                false => Stage::Board(painter),
                true => {
                    let board = painter.into_picture();
                    Stage::Colours(Box::new(Scene::new(
                        &self.game,
                        self.look,
                        PIXELS_PER_UNIT,
                        board,
                    )))
                }
            },
            Stage::Colours(scene) => Stage::Frames(Box::new(Recorder::new(*scene, &self.game))),
            Stage::Frames(mut recorder) => {
                let Some(frame) = recorder.script.next() else {
                    return Some(recorder.encoder.into_inner().expect(WRITES));
                };
                recorder.record(frame);
                Stage::Frames(recorder)
            }
            Stage::Done => Stage::Done,
        };
        None
    }

    /// From 0 to 1, which it reaches with the file.
    pub(crate) fn progress(&self) -> f32 {
        match &self.stage {
            Stage::Board(_) => 0.0,
            Stage::Colours(_) => PREPARATION / 2.0,
            Stage::Frames(recorder) => {
                let moves = self.game.history().len();
                let done = (moves - recorder.script.moves_left()) as f32 / (moves + 1) as f32;
                PREPARATION + (1.0 - PREPARATION) * done
            }
            Stage::Done => 1.0,
        }
    }
}

/// The most detail that the file has room for.
pub(super) fn detail(game: &Game) -> Detail {
    let (mut relays, mut seeds) = (0, 0);
    for (position, &mv) in game.positions().iter().zip(game.history()) {
        let mut summary = MoveSummary::default();
        game.rules().after(position, mv, &mut summary).expect("this move has been played");
        (relays, seeds) = (relays + summary.relays, seeds + summary.drops);
    }
    let moves = BOARD_KILOBYTES + MOVE_KILOBYTES * game.history().len();
    let laps = moves + RELAY_KILOBYTES * relays;
    let sizes = [
        (Detail::Seeds, laps + SEED_KILOBYTES * seeds),
        (Detail::Laps, laps),
        (Detail::Moves, moves),
    ];
    sizes
        .into_iter()
        .find(|&(_, size)| size <= KILOBYTES)
        .map_or(Detail::Results, |(detail, _)| detail)
}

/// Writes each frame as its difference from the one before.
struct Recorder {
    scene: Scene,
    palette: Palette,
    script: Script,
    encoder: gif::Encoder<Vec<u8>>,
    shown: Option<Frame>,
    /// The index of each pixel, as a viewer has it now.
    screen: Vec<u8>,
}

impl Recorder {
    fn new(scene: Scene, game: &Game) -> Self {
        let start = Script::new(game, Detail::Results).next().expect("a script shows the start");
        let (palette, Area { right, bottom, .. }) = (Palette::new(&scene, &start), scene.whole());
        let mut encoder =
            gif::Encoder::new(Vec::new(), right as u16, bottom as u16, palette.bytes())
                .expect(WRITES);
        encoder.set_repeat(gif::Repeat::Infinite).expect(WRITES);
        let (script, screen) =
            (Script::new(game, detail(game)), vec![UNCHANGED; (right * bottom) as usize]);
        Self { scene, palette, script, encoder, shown: None, screen }
    }

    fn record(&mut self, frame: Frame) {
        let areas: Vec<_> = match &self.shown {
            None => vec![self.scene.whole()],
            Some(shown) => {
                let changed =
                    frame.spots.iter().zip(&shown.spots).filter(|(now, then)| now != then);
                changed.map(|(spot, _)| self.scene.area_of(spot.place)).collect()
            }
        };
        let one_pixel = Area { left: 0, top: 0, right: 1, bottom: 1 };
        let bounds = areas.iter().copied().reduce(Area::union).unwrap_or(one_pixel);
        let width = self.scene.whole().right;
        let mut changes = vec![UNCHANGED; self.screen.len()];
        for area in areas {
            let picture = self.scene.paint(&frame, area);
            for (at, &pixel) in area.rows(width).flatten().zip(picture.rgba.as_chunks().0) {
                let index = self.palette.index(pixel);
                if std::mem::replace(&mut self.screen[at], index) != index {
                    changes[at] = index;
                }
            }
        }
        let rows: Vec<_> = bounds.rows(width).map(|row| &changes[row]).collect();
        let written = self.encoder.write_frame(&gif::Frame {
            delay: frame.hundredths,
            dispose: gif::DisposalMethod::Keep,
            transparent: Some(UNCHANGED),
            left: bounds.left as u16,
            top: bounds.top as u16,
            width: (bounds.right - bounds.left) as u16,
            height: (bounds.bottom - bounds.top) as u16,
            buffer: rows.concat().into(),
            ..gif::Frame::default()
        });
        written.expect(WRITES);
        self.shown = Some(frame);
    }
}
