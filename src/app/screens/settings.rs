//! The settings dialog.

use bevy::prelude::*;

use super::frame::dialog;
use super::{View, add_dialog};
use crate::app::action::Action;
use crate::app::locale::say;
use crate::app::navigation::{Dialog, Route};
use crate::app::settings::{Adjustment, FULL_VOLUME};
use crate::app::theme::style::Type;
use crate::app::theme::*;

pub(super) fn plugin(app: &mut App) {
    add_dialog(app, Dialog::Settings, draw);
}

fn draw(view: &View, _: &Route) -> Widget {
    let (settings, words) = (&*view.settings, &*view.words);
    let volume =
        say!(words, "percent", percent = u32::from(settings.volume) * 100 / u32::from(FULL_VOLUME));
    let language =
        settings.language.map_or(view.say("automatic"), |language| language.own_name().to_owned());
    let wood = settings
        .wood
        .map_or(view.say("by-game"), |wood| view.say(&format!("wood-{}", wood.name())));
    let seeds = settings
        .seeds
        .map_or(view.say("by-game"), |set| view.say(&format!("seed-set-{}", set.name())));
    let arrows = [Icon::Back, Icon::Next];
    let lists = column(6.0)
        .child(list(view, "volume", volume, [Icon::Minus, Icon::Plus], Adjustment::Volume))
        .child(list(
            view,
            "speed",
            words.variant("speed", settings.speed),
            arrows,
            Adjustment::Speed,
        ))
        .child(list(view, "language", language, arrows, Adjustment::Language))
        .child(list(view, "wood", wood, arrows, Adjustment::Wood))
        .child(list(view, "seed-set", seeds, arrows, Adjustment::Seeds))
        .child(picture(view.still(view.table.rules()), 110.0));

    let switches = [
        ("previews", settings.previews, Adjustment::Previews),
        ("hole-numbers", settings.hole_numbers, Adjustment::HoleNumbers),
        ("large-text", settings.large_text, Adjustment::LargeText),
        ("reduced-motion", settings.reduces_motion(&view.platform), Adjustment::ReducedMotion),
        ("fullscreen", settings.fullscreen, Adjustment::Fullscreen),
    ];
    let switches =
        switches.map(|(id, on, adjustment)| switch(view.say(id), on, Action::Adjust(adjustment)));
    let shortcuts = button(Icon::Keyboard, view.say("shortcuts"), Action::Open(Dialog::Shortcuts));
    let columns = view.columns(400.0, 2);
    let width = 420.0 * f32::from(columns);
    let body = grid(columns, 6.0).with(|node| node.column_gap = px(32));
    dialog(
        view,
        view.say("settings"),
        width,
        body.child(lists).child(column(6.0).children(switches).child(shortcuts)),
    )
}

/// A setting that steps through a list. Its buttons say its value, for those who cannot see it change.
fn list(
    view: &View,
    id: &str,
    value: String,
    [less, more]: [Icon; 2],
    adjust: fn(i8) -> Adjustment,
) -> Widget {
    let name = view.say(id);
    let end = |glyph, way: &str, by| {
        (
            glyph,
            say!(view.words, way, name = name.as_str(), value = value.as_str()),
            Action::Adjust(adjust(by)),
        )
    };
    let ends = [end(less, "setting-previous", -1), end(more, "setting-next", 1)];
    let stepper =
        stepper(text(Type::Body, &value).centred(), ends).with(|node| node.width = percent(64));
    row(4.0).child(text(Type::Body, name).grow()).child(stepper)
}
