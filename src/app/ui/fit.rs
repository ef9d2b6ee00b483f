//! Makes text a little smaller where a word would otherwise be broken or cut off.

use bevy::prelude::*;
use bevy::text::{ComputedTextBlock, RemSize, TextLayoutInfo};
use bevy::ui::UiSystems;

use crate::app::host::FrameLoop;
use crate::app::viewport::Viewport;

/// Any smaller, and the layout itself is at fault.
const LEAST_SCALE: f32 = 0.62;

pub(super) fn plugin(app: &mut App) {
    let room_changed = resource_changed::<Viewport>.or_eager(resource_changed::<RemSize>);
    app.add_systems(
        PostUpdate,
        (
            restore.run_if(room_changed).before(UiSystems::Prepare),
            shrink.after(UiSystems::PostLayout),
        ),
    );
}

/// The size that a text has when it fits.
#[derive(Component)]
pub(super) struct FullSize(pub(super) FontSize);

fn restore(mut texts: Query<(&mut TextFont, &FullSize)>) {
    for (font, full) in &mut texts {
        font.map_unchanged(|font| &mut font.font_size).set_if_neq(full.0);
    }
}

fn shrink(
    mut texts: Query<
        (&mut TextFont, &FullSize, &Text, &TextLayout, &ComputedTextBlock, &ComputedNode, &ChildOf),
        Changed<TextLayoutInfo>,
    >,
    mut frames: ResMut<FrameLoop>,
    nodes: Query<&ComputedNode>,
    rem: Res<RemSize>,
) {
    let pixels = |size| match size {
        FontSize::Rem(size) => size * rem.0,
        FontSize::Px(size) => size,
        _ => unreachable!("the type scale has no other units"),
    };
    for (mut font, full, text, layout, block, node, parent) in &mut texts {
        let wraps = layout.linebreak != LineBreak::NoWrap;
        let parent = nodes.get(parent.parent()).unwrap_or(node);
        // A word is broken for want of a fraction of a pixel, but is not seen to overflow by one.
        let (room, slack) =
            if wraps { (node.size.x, 0.01) } else { (parent.content_box().width(), 1.0) };
        let needed = widest_piece(block, &text.0, wraps);
        if needed > room + slack && room > 0.0 {
            // Whole sizes, since each size that is drawn costs a texture.
            let size = (pixels(font.font_size) * room / needed).floor();
            let size = size.max((pixels(full.0) * LEAST_SCALE).ceil());
            if size < pixels(font.font_size) {
                font.font_size = FontSize::Px(size);
                frames.request_redraw();
            }
        }
    }
}

/// The widest stretch of a text that cannot be wrapped, in physical pixels.
fn widest_piece(block: &ComputedTextBlock, text: &str, wraps: bool) -> f32 {
    let (mut widest, mut piece) = (0.0_f32, 0.0);
    for line in block.buffer().lines() {
        for run in line.runs() {
            for cluster in run.clusters() {
                let letters = text.get(cluster.text_range()).unwrap_or_default();
                // Chinese and Japanese wrap between any two characters.
                let ends_piece =
                    |letter| matches!(letter, ' ' | '\n' | '-' | '\u{2e80}'..='\u{9fff}');
                piece = if wraps && letters.starts_with(ends_piece) {
                    0.0
                } else {
                    piece + cluster.advance()
                };
                widest = widest.max(piece);
            }
        }
    }
    widest
}
