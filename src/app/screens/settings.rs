//! The settings dialog.

use bevy::prelude::*;

use super::frame::dialog;
use super::{View, add_dialog};
use crate::app::host::{Platform, Request};
use crate::app::model::action::{Action, Adjustment};
use crate::app::model::language::Language;
use crate::app::model::locale::say;
use crate::app::model::route::Dialog;
use crate::app::model::settings::{FULL_VOLUME, Settings, Speed, cycle};
use crate::app::model::table::Table;
use crate::app::schedule::Phase;
use crate::app::ui::style::Type;
use crate::app::ui::*;
use crate::art::{SeedSet, Wood};

pub(super) fn plugin(app: &mut App) {
    add_dialog(app, Dialog::Settings, draw);
    app.add_systems(PreUpdate, adjust.in_set(Phase::Act));
}

fn draw(view: &View) -> Widget {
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

fn cycle_or_automatic<T: Copy + PartialEq>(list: &[T], current: Option<T>, by: i8) -> Option<T> {
    let choices: Vec<_> = [None].into_iter().chain(list.iter().copied().map(Some)).collect();
    cycle(&choices, current, by)
}

fn adjust(
    mut actions: MessageReader<Action>,
    mut settings: ResMut<Settings>,
    mut requests: MessageWriter<Request>,
    platform: Res<Platform>,
    table: Res<Table>,
) {
    for action in actions.read() {
        let Action::Adjust(adjustment) = *action else { continue };
        let settings = &mut *settings;
        match adjustment {
            Adjustment::Volume(by) => {
                settings.volume = settings.volume.saturating_add_signed(by).min(FULL_VOLUME);
            }
            Adjustment::Speed(by) => settings.speed = cycle(&Speed::ALL, settings.speed, by),
            Adjustment::Language(by) => {
                settings.language = cycle_or_automatic(&Language::ALL, settings.language, by);
            }
            Adjustment::Wood(by) => {
                settings.wood = cycle_or_automatic(&Wood::ALL, settings.wood, by)
            }
            Adjustment::Seeds(by) => {
                settings.seeds = cycle_or_automatic(&SeedSet::ALL, settings.seeds, by);
            }
            Adjustment::Previews => settings.previews ^= true,
            Adjustment::HoleNumbers => settings.hole_numbers ^= true,
            Adjustment::LargeText => settings.large_text ^= true,
            Adjustment::ReducedMotion => {
                settings.reduced_motion = Some(!settings.reduces_motion(&platform));
            }
            Adjustment::Fullscreen => {
                settings.fullscreen ^= true;
                requests.write(Request::Fullscreen { on: settings.fullscreen });
            }
            Adjustment::Flip => {
                if !settings.flipped.remove(&table.kind()) {
                    settings.flipped.insert(table.kind());
                }
            }
        }
    }
}
