//! Keeps the textures that hold glyphs few and small. Bevy would give each size of each font a
//! megabyte, which takes milliseconds to clear and upload, and keep it for ever.

use std::hash::BuildHasher;

use bevy::image::ToExtents;
use bevy::platform::hash::FixedHasher;
use bevy::prelude::*;
use bevy::text::{
    ComputedTextBlock, FontAtlas, FontAtlasKey, FontAtlasSet, FontHinting, FontSmoothing,
};
use bevy::ui::UiSystems;

use crate::app::viewport::Viewport;

/// Room for about 80 letters. Bevy adds one of its own atlases when that runs out.
const SIDE_IN_EMS: f32 = 8.0;
const BEVYS_SIDE: u32 = 512;
const PADDING: u32 = 2;

pub(super) fn plugin(app: &mut App) {
    let after_measuring = add_atlases.after(UiSystems::Content).before(UiSystems::Layout);
    app.add_systems(PostUpdate, (forget_glyphs.before(UiSystems::Prepare), after_measuring));
}

fn forget_glyphs(
    mut atlases: ResMut<FontAtlasSet>,
    mut texts: Query<&mut TextFont>,
    mut density: Local<f32>,
    viewport: Res<Viewport>,
) {
    if std::mem::replace(&mut *density, viewport.density) != viewport.density {
        atlases.clear();
        texts.iter_mut().for_each(|mut font| font.set_changed());
    }
}

fn add_atlases(
    mut atlases: ResMut<FontAtlasSet>,
    mut images: ResMut<Assets<Image>>,
    texts: Query<(&ComputedTextBlock, &FontHinting), Changed<ComputedTextBlock>>,
) {
    for (block, &hinting) in &texts {
        // An empty text is in the system's font, which has a new id whenever it is loaded.
        let runs = block.buffer().lines().flat_map(|line| line.runs());
        for run in runs.filter(|run| !run.text_range().is_empty()) {
            let key = FontAtlasKey {
                id: run.font().data.id() as u32,
                index: run.font().index,
                font_size_bits: run.font_size().to_bits(),
                variations_hash: FixedHasher.hash_one(run.normalized_coords()),
                hinting,
                font_smoothing: FontSmoothing::AntiAliased,
            };
            let side = ((SIDE_IN_EMS * run.font_size()) as u32).clamp(1, BEVYS_SIDE);
            atlases.entry(key).or_insert_with(|| vec![atlas(&mut images, UVec2::splat(side))]);
        }
    }
}

/// `FontAtlas::new` clears its image a byte at a time.
fn atlas(images: &mut Assets<Image>, size: UVec2) -> FontAtlas {
    let mut image = Image { data: Some(vec![0; 4 * size.element_product() as usize]), ..default() };
    image.texture_descriptor.size = size.to_extents();
    FontAtlas {
        dynamic_texture_atlas_builder: DynamicTextureAtlasBuilder::new(size, PADDING),
        glyph_to_atlas_index: default(),
        texture_atlas: TextureAtlasLayout::new_empty(size),
        texture: images.add(image),
    }
}
