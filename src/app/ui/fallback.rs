//! Fonts for the characters that the game's own lack. A desktop has the system's; a page is asked.

use std::collections::{HashMap, HashSet};

use bevy::prelude::*;
use bevy::text::{ComputedTextBlock, FontCx, TextLayoutInfo};
use bevy::ui::UiSystems;
use fontique::{
    Blob, FallbackKey, FontInfo, FontInfoOverride, Script, SourceId, SourceInfo, SourceKind,
};

use crate::app::host::{Platform, Request, Signal};
use crate::app::schedule::Phase;

pub(super) fn plugin(app: &mut App) {
    #[cfg(not(target_family = "wasm"))]
    {
        // A shared cache finds a font again for as long as `Seen` holds it.
        app.world_mut().resource_mut::<FontCx>().source_cache = fontique::SourceCache::new_shared();
    }
    app.add_systems(PreUpdate, add_fonts.in_set(Phase::Act))
        .add_systems(PostUpdate, inspect.after(UiSystems::PostLayout));
}

/// Text that is the same on every machine, and as it is in a page.
#[cfg(all(any(test, feature = "internal"), not(target_family = "wasm")))]
pub(crate) fn without_system_fonts() -> FontCx {
    let options = fontique::CollectionOptions { shared: false, system_fonts: false };
    let mut fonts = FontCx::default();
    fonts.collection = fontique::Collection::new(options);
    fonts
}

#[derive(Default)]
struct Seen {
    /// Bevy lets go of a system font after two frames, and would fill a new texture at each loading.
    fonts: HashMap<u64, Blob<u8>>,
    asked: HashSet<String>,
}

fn inspect(
    texts: Query<(&Text, &TextFont, &ComputedTextBlock), Changed<TextLayoutInfo>>,
    mut seen: Local<Seen>,
    mut requests: MessageWriter<Request>,
    fonts: Res<Assets<Font>>,
    platform: Res<Platform>,
) {
    for (text, style, block) in texts.iter().filter(|(text, ..)| !text.is_ascii()) {
        let mut has_box = false;
        for run in block.buffer().lines().flat_map(|line| line.runs()) {
            let font = &run.font().data;
            seen.fonts.entry(font.id()).or_insert_with(|| font.clone());
            has_box |= run.clusters().any(|cluster| cluster.glyphs().any(|glyph| glyph.id == 0));
        }
        if has_box
            && platform.is_browser
            && let FontSource::Handle(handle) = &style.font
            && let Some(font) = fonts.get(handle)
        {
            // Even those that a fallback has, since all the parts of an emoji must be in one font.
            let characters = missing_from(&font.data, text);
            if seen.asked.insert(characters.clone()) {
                requests.write(Request::Fonts { characters });
            }
        }
    }
}

fn missing_from(font: &Blob<u8>, text: &str) -> String {
    let source = SourceInfo::new(SourceId::new(), SourceKind::Memory(font.clone()));
    let info = FontInfo::from_source(source, 0);
    let map = info.and_then(|info| info.charmap_index().charmap(font.as_ref()));
    let has = |letter| map.as_ref().and_then(|map| map.map(letter)).is_some_and(|glyph| glyph != 0);
    text.chars().filter(|&letter| !letter.is_control() && !has(letter)).collect()
}

fn add_fonts(
    mut signals: MessageReader<Signal>,
    mut fonts: ResMut<FontCx>,
    mut texts: Query<&mut TextFont>,
    mut count: Local<usize>,
) {
    for signal in signals.read() {
        let Signal::Font { bytes } = signal else { continue };
        // Slices of a font share its name, and only one font of a family is ever tried.
        *count += 1;
        let name = format!("Fallback {}", *count);
        let renamed = FontInfoOverride { family_name: Some(&name), ..default() };
        let families = fonts.collection.register_fonts(bytes.clone().into(), Some(renamed));
        // The fallbacks for Han are tried for every script, emoji included.
        let han = FallbackKey::new(Script::from_bytes(*b"Hani"), None);
        fonts.collection.append_fallbacks(han, families.into_iter().map(|(family, _)| family));
        texts.iter_mut().for_each(|mut font| font.set_changed());
    }
}
