//! Frees the glyphs of text sizes that are no longer shown, which Bevy would keep for ever.

use bevy::prelude::*;
use bevy::text::FontAtlasSet;
use bevy::ui::UiSystems;

use crate::app::viewport::Viewport;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(PostUpdate, forget_glyphs.before(UiSystems::Prepare));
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
