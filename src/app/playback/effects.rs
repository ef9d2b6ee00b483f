//! Passing light, words and sound that go with a beat.

use std::f32::consts::TAU;
use std::time::Duration;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy_tweening::lens::TransformPositionLens;
use bevy_tweening::{AnimTarget, Lens, Tween, TweenAnim};
use rand::RngExt;

use crate::app::board::{BoardLayout, BoardRoot, Callout, Hollow, Spark, Tone, depth, to_world};
use crate::app::host::Platform;
use crate::app::model::GameRng;
use crate::app::model::locale::Words;
use crate::app::model::route::Screen;
use crate::app::model::settings::Settings;
use crate::app::schedule::Phase;
use crate::app::sound::Sound;
use crate::rules::Place;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, clear_away.in_set(Phase::Show));
}

/// Gone when its tween ends.
#[derive(Component)]
struct Passing;

#[derive(SystemParam)]
pub(super) struct Effects<'w, 's> {
    commands: Commands<'w, 's>,
    sounds: MessageWriter<'w, Sound>,
    callout: ResMut<'w, Callout>,
    rng: ResMut<'w, GameRng>,
    rims: Query<'w, 's, (Entity, Hollow, &'static Sprite)>,
    root: Single<'w, 's, Entity, With<BoardRoot>>,
    layout: Res<'w, BoardLayout>,
    words: Res<'w, Words>,
    settings: Res<'w, Settings>,
    platform: Res<'w, Platform>,
    screen: Res<'w, State<Screen>>,
}

impl Effects<'_, '_> {
    pub(super) fn sound(&mut self, sound: Sound) {
        // Nobody asked for the game behind the title, so it is played quietly.
        if *self.screen != Screen::Title {
            self.sounds.write(sound);
        }
    }

    pub(super) fn call_out(
        &mut self,
        place: Option<Place>,
        tone: Tone,
        text: impl FnOnce(&Words) -> String,
    ) {
        *self.callout = Callout::new(place, tone, text(&self.words));
    }

    /// The rim of a place lights up, swells a little and fades.
    pub(super) fn flash(&mut self, place: Place, colour: Color, seconds: f32) {
        let Some((rim, _, sprite)) =
            self.rims.iter().find(|(_, hollow, _)| hollow.place() == place)
        else {
            return;
        };
        let size = sprite.custom_size.unwrap_or_default();
        let swell = if self.is_still() { 0.0 } else { 0.14 };
        let fade = Fade { colour, from: size, to: size + swell };
        let tween = Tween::new(EaseFunction::QuadraticIn, Duration::from_secs_f32(seconds), fade);
        let light = Sprite { color: colour, ..sprite.clone() };
        self.commands.spawn((
            Name::new("Flash"),
            Passing,
            light,
            Transform::from_xyz(0.0, 0.0, 0.1),
            TweenAnim::new(tween),
            ChildOf(rim),
        ));
    }

    /// Glints fly out from the rim of a place.
    pub(super) fn sparkle(&mut self, place: Place, colour: Color, count: usize) {
        if self.is_still() || !self.layout.plan.has(place) {
            return;
        }
        let (centre, rim) = (self.layout.centre(place), self.layout.half_size(place));
        for index in 0..count {
            let way =
                Vec2::from_angle((index as f32 + self.rng.random::<f32>()) / count as f32 * TAU);
            let start = to_world(centre + way * rim * 0.7, depth::SPARKS);
            let end = start + to_world(way * self.rng.random_range(0.25..0.7), 0.0);
            let time = Duration::from_secs_f32(self.rng.random_range(0.5..0.95));
            let size = Vec2::splat(self.rng.random_range(0.22..0.42));
            let fade = Tween::new(
                EaseFunction::QuadraticIn,
                time,
                Fade { colour, from: size, to: size * 0.3 },
            );
            let drift =
                Tween::new(EaseFunction::CubicOut, time, TransformPositionLens { start, end });
            let glint = (
                Name::new("Spark"),
                Passing,
                Spark,
                Sprite::from_color(colour, size),
                Transform::from_translation(start),
            );
            let spark =
                self.commands.spawn((glint, TweenAnim::new(fade), ChildOf(*self.root))).id();
            self.commands.spawn((
                TweenAnim::new(drift),
                AnimTarget::component::<Transform>(spark),
                ChildOf(spark),
            ));
        }
    }

    fn is_still(&self) -> bool {
        self.settings.reduces_motion(&self.platform)
    }
}

/// Fades a sprite away while it changes size.
struct Fade {
    colour: Color,
    from: Vec2,
    to: Vec2,
}

impl Lens<Sprite> for Fade {
    fn lerp(&mut self, mut target: Mut<Sprite>, ratio: f32) {
        target.color = self.colour.with_alpha(1.0 - ratio);
        target.custom_size = Some(self.from.lerp(self.to, ratio.sqrt()));
    }
}

fn clear_away(mut commands: Commands, spent: Query<Entity, (With<Passing>, Without<TweenAnim>)>) {
    spent.iter().for_each(|entity| commands.entity(entity).despawn());
}
