//! Pictures to post in a chat: a position as a PNG, and a game as an animated GIF.

mod animation;
mod badge;
mod palette;
mod scene;
mod script;
#[cfg(test)]
mod tests;

pub(crate) use animation::Animation;

use super::{SeedSet, Wood};
use crate::rules::{Game, Player, Rules};
use scene::Scene;
use script::{Detail, Script};

const PICTURE_PIXELS_PER_UNIT: f32 = 150.0;

/// What the board is made of, and which way round it lies.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Look {
    pub(crate) wood: Wood,
    pub(crate) seeds: SeedSet,
    /// Whose holes are at the bottom.
    pub(crate) near: Player,
}

impl Look {
    /// As the game is shown until a player chooses otherwise.
    pub(crate) fn usual(rules: Rules) -> Self {
        let spec = rules.spec();
        let (wood, seeds) = (Wood::for_pieces(spec.pieces), SeedSet::for_pieces(spec.pieces));
        Self { wood, seeds, near: spec.near_player }
    }
}

/// The latest position as a PNG file, with the last move marked.
pub(crate) fn picture(game: &Game, look: Look) -> Vec<u8> {
    let board = scene::painter(game.rules(), look, PICTURE_PIXELS_PER_UNIT).into_picture();
    let scene = Scene::new(game, look, PICTURE_PIXELS_PER_UNIT, board);
    let latest = Script::new(game, Detail::Moves).last().expect("a script shows the start");
    let picture = scene.paint(&latest, scene.whole());
    let rgb: Vec<_> = picture.rgba.chunks_exact(4).flat_map(|pixel| &pixel[..3]).copied().collect();

    let mut file = Vec::new();
    let mut encoder = png::Encoder::new(&mut file, picture.width, picture.height);
    encoder.set_color(png::ColorType::Rgb);
    encoder.set_compression(png::Compression::Fast);
    let written = encoder.write_header().and_then(|mut writer| writer.write_image_data(&rgb));
    written.expect("the pixels fit the header, and memory takes any write");
    file
}
