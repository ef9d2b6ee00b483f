//! Input methods, which also compose the accents of dead keys. They are on while a field is shown.

use bevy::input_focus::{FocusCause, InputFocus};
use bevy::prelude::*;
use bevy::text::EditableText;
use bevy::ui::UiSystems;
use bevy::ui::widget::TextScroll;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        PostUpdate,
        (show_caret.before(UiSystems::Layout), follow_field.after(UiSystems::PostLayout)),
    );
}

/// Bevy draws the caret only in the field that has its own kind of focus.
fn show_caret(field: Single<Entity, Added<EditableText>>, mut focus: ResMut<InputFocus>) {
    focus.set(*field, FocusCause::Navigated);
}

/// Puts the input method's list of candidates under the caret.
fn follow_field(
    fields: Query<(&EditableText, &ComputedNode, &UiGlobalTransform, &TextScroll)>,
    mut window: Single<&mut Window>,
) {
    let caret = fields.iter().next().map(|(field, node, transform, scroll)| {
        let area = field.editor.ime_cursor_area();
        let point = Vec2::new(area.x0 as f32, area.y1 as f32) + node.content_box().min - scroll.0;
        transform.affine().transform_point2(point) / window.scale_factor()
    });
    let wanted = (caret.is_some(), caret.unwrap_or(window.ime_position));
    if (window.ime_enabled, window.ime_position) != wanted {
        (window.ime_enabled, window.ime_position) = wanted;
    }
}
