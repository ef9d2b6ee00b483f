//! The settings dialog.

use bevy::prelude::*;

use super::frame::dialog;
use super::{View, add_dialog};
use crate::app::host::{Platform, Request};
use crate::app::model::achievements::Achievements;
use crate::app::model::action::{Action, Adjustment, FriendAction, on_action};
use crate::app::model::language::Language;
use crate::app::model::locale::{one_line, say};
use crate::app::model::matches::Match;
use crate::app::model::rewards::Reward;
use crate::app::model::route::{Dialog, Screen};
use crate::app::model::settings::{FULL_VOLUME, Settings, Speed, cycle, cycle_or_none};
use crate::app::model::table::Table;
use crate::app::schedule::Phase;
use crate::app::ui::style::Type;
use crate::app::ui::*;
use crate::art::{SeedSet, Wood};
use crate::rules::Player;

pub(super) fn plugin(app: &mut App) {
    add_dialog(app, Dialog::Settings, draw);
    app.add_systems(
        PreUpdate,
        (adjust, flip.run_if(on_action(Action::Adjust(Adjustment::Flip)))).in_set(Phase::Act),
    );
}

fn draw(view: &View) -> Widget {
    let (settings, words) = (&*view.settings, &*view.words);
    let loudness = |level: u8| {
        say!(words, "percent", percent = u32::from(level) * 100 / u32::from(FULL_VOLUME))
    };
    let language = settings
        .language
        .filter(|_| view.platform.requested_language.is_none())
        .or(view.platform.requested_language.as_ref().map(|_| words.language()))
        .map_or(view.say("automatic"), |language| language.own_name().to_owned());
    let wood = view
        .say(&settings.chosen_wood().map_or("by-game".into(), |wood| Reward::Wood(wood).message()));
    let seeds = view
        .say(&settings.chosen_seeds().map_or("by-game".into(), |set| Reward::Seeds(set).message()));
    let arrows = [Icon::Back, Icon::Next];
    let lists = column(6.0)
        .child(list(
            view,
            "volume",
            loudness(settings.volume),
            [Icon::Minus, Icon::Plus],
            Adjustment::Volume,
        ))
        .child(list(
            view,
            "music",
            loudness(settings.more.music),
            [Icon::Minus, Icon::Plus],
            Adjustment::Music,
        ))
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
        ("vibration", settings.more.vibration, Adjustment::Vibration),
        ("fullscreen", settings.fullscreen, Adjustment::Fullscreen),
    ];
    let switches = switches
        .into_iter()
        .filter(|&(.., adjustment)| match adjustment {
            Adjustment::Fullscreen => !view.platform.lacks_fullscreen,
            Adjustment::Vibration => view.platform.can_vibrate,
            _ => true,
        })
        .map(|(id, on, adjustment)| switch(view.say(id), on, Action::Adjust(adjustment)));
    let shortcuts = button(Icon::Keyboard, view.say("shortcuts"), Action::Open(Dialog::Shortcuts));
    let server = (!view.platform.is_browser).then(|| {
        let known = settings.more.server.as_ref().or(view.platform.server.as_ref());
        let address =
            known.map_or(view.say("no-server-short"), |server| one_line(server.short(), 20));
        button(
            Icon::Globe,
            say!(words, "server-is", server = address),
            Action::Friend(FriendAction::Server),
        )
    });
    let offline = view.platform.is_ready_offline.then(|| {
        row(6.0).centred().child(icon(Icon::Offline, 18.0)).child(note(view.say("ready-offline")))
    });
    let columns = view.columns(400.0, 2);
    let width = 420.0 * f32::from(columns);
    let body = grid(columns, 6.0).with(|node| node.column_gap = px(32));
    dialog(
        view,
        view.say("settings"),
        width,
        body.child(lists).child(
            column(6.0).children(switches).child(shortcuts).children(server).children(offline),
        ),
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
        stepper(text(Type::Body, &value).centred(), ends).with(|node| node.width = percent(66));
    row(4.0).child(text(Type::Body, name).grow()).child(stepper)
}

fn adjust(
    mut actions: MessageReader<Action>,
    mut settings: ResMut<Settings>,
    mut requests: MessageWriter<Request>,
    platform: Res<Platform>,
    achievements: Res<Achievements>,
) {
    for action in actions.read() {
        let Action::Adjust(adjustment) = *action else { continue };
        let settings = &mut *settings;
        let is_open = |reward: Reward| reward.is_open(achievements.all_stars());
        match adjustment {
            Adjustment::Volume(by) => {
                settings.volume = settings.volume.saturating_add_signed(by).min(FULL_VOLUME);
            }
            Adjustment::Speed(by) => settings.speed = cycle(&Speed::ALL, settings.speed, by),
            Adjustment::Language(by) => {
                settings.language = cycle_or_none(&Language::ALL, settings.language, by);
            }
            Adjustment::Wood(by) => {
                let open: Vec<_> =
                    Wood::ALL.into_iter().filter(|&wood| is_open(Reward::Wood(wood))).collect();
                settings.choose_wood(cycle_or_none(&open, settings.chosen_wood(), by));
            }
            Adjustment::Seeds(by) => {
                let open: Vec<_> =
                    SeedSet::ALL.into_iter().filter(|&set| is_open(Reward::Seeds(set))).collect();
                settings.choose_seeds(cycle_or_none(&open, settings.chosen_seeds(), by));
            }
            Adjustment::Music(by) => {
                settings.more.music = settings.more.music.saturating_add_signed(by).min(FULL_VOLUME)
            }
            Adjustment::Use(Reward::Wood(wood)) => {
                settings.choose_wood(Some(wood).filter(|_| settings.chosen_wood() != Some(wood)))
            }
            Adjustment::Use(Reward::Seeds(set)) => {
                settings.choose_seeds(Some(set).filter(|_| settings.chosen_seeds() != Some(set)))
            }
            Adjustment::Vibration => settings.more.vibration ^= true,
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
            Adjustment::Flip => {}
        }
    }
}

/// Two people's choice is remembered for their next game. Any other flip is for this game alone.
fn flip(
    mut settings: ResMut<Settings>,
    mut table: ResMut<Table>,
    mut current: ResMut<Match>,
    screen: Res<State<Screen>>,
) {
    match table.fixed_side().map(Player::opponent) {
        None if settings.flipped.remove(&table.kind()) => {}
        None => _ = settings.flipped.insert(table.kind()),
        near if *screen == Screen::Match => current.change_details(|details| details.near = near),
        near => *table = table.clone().facing(near),
    }
}
