//! Paints the cloth, the board and the seeds at the size they are shown. Needs a renderer.

use std::time::Duration;

use bevy::asset::RenderAssetUsages;
use bevy::ecs::system::SystemParam;
use bevy::platform::time::Instant;
use bevy::prelude::*;
use bevy::render::render_resource::{Extent3d, TextureDimension, TextureFormat};
use bevy::render::renderer::RenderDevice;

use super::image_cache::ImageCache;
use super::seeds::SeedShadow;
use super::{BoardLayout, BoardRoot, Hollow, Pit, Seed, Spark, depth, to_world};
use crate::app::host::FrameLoop;
use crate::app::model::route::Screen;
use crate::app::model::settings::Settings;
use crate::app::model::table::Table;
use crate::app::schedule::Phase;
use crate::app::viewport::Viewport;
use crate::art::{self, BoardPainter, BoardPlan, Picture, Rim, SeedSet, Wood};
use crate::rules::{Mark, Place};

/// A new board is shown at once at this many pixels a unit, then sharpened over a few frames.
const DRAFT_RESOLUTION: f32 = 44.0;
const PIXELS_A_STROKE: usize = 8192;
/// The least time a frame gives to painting; slow frames give as long again as they took.
const PAINTING_TIME: Duration = Duration::from_millis(10);
const LONGEST_PAINTING_TIME: Duration = Duration::from_millis(80);
pub(crate) fn plugin(app: &mut App) {
    app.add_systems(Startup, spawn_backdrops);
    app.add_systems(
        Update,
        (lay_cloth, paint_board, paint_seeds, paint_rims, paint_marks, paint_sparks)
            .in_set(Phase::Show),
    );
    app.add_plugins(super::stills::plugin);
}

#[derive(Component)]
struct Cloth;

#[derive(Component)]
struct Vignette;

#[derive(Component)]
struct Woodwork;

/// What shows a hole's mark.
#[derive(Component)]
struct Marker;

#[derive(SystemParam)]
pub(super) struct Canvas<'w> {
    pub(super) images: ResMut<'w, Assets<Image>>,
    layout: Res<'w, BoardLayout>,
    pub(super) viewport: Res<'w, Viewport>,
    settings: Res<'w, Settings>,
    table: Res<'w, Table>,
}

impl Canvas<'_> {
    pub(super) fn add(&mut self, picture: Picture) -> Handle<Image> {
        let size =
            Extent3d { width: picture.width, height: picture.height, depth_or_array_layers: 1 };
        let (format, usage) = (TextureFormat::Rgba8UnormSrgb, RenderAssetUsages::RENDER_WORLD);
        self.images.add(Image::new(size, TextureDimension::D2, picture.rgba, format, usage))
    }

    fn materials(&self) -> (Wood, SeedSet) {
        self.settings.materials(self.table.kind())
    }

    /// Physical pixels to a board unit.
    fn resolution(&self) -> f32 {
        (self.layout.unit * self.viewport.density).round().max(8.0)
    }
}

fn spawn_backdrops(
    mut commands: Commands,
    mut canvas: Canvas,
    root: Single<Entity, With<BoardRoot>>,
) {
    let vignette = Sprite::from_image(canvas.add(art::vignette()));
    commands.spawn((
        Name::new("Cloth"),
        Cloth,
        Sprite::default(),
        Transform::from_xyz(0.0, 0.0, -20.0),
    ));
    commands.spawn((
        Name::new("Vignette"),
        Vignette,
        vignette,
        Transform::from_xyz(0.0, 0.0, -10.0),
    ));
    commands.spawn((Name::new("Wood"), Woodwork, Sprite::sized(Vec2::ZERO), ChildOf(*root)));
}

fn lay_cloth(
    mut canvas: Canvas,
    mut cloth: Single<&mut Sprite, With<Cloth>>,
    mut vignette: Single<&mut Sprite, (With<Vignette>, Without<Cloth>)>,
    mut tiles: Local<ImageCache<Wood>>,
    screen: Res<State<Screen>>,
) {
    let choosing = matches!(screen.get(), Screen::NewGame | Screen::Friend);
    let kind = if choosing { canvas.settings.setup.game } else { canvas.table.kind() };
    let (wood, _) = canvas.settings.materials(kind);
    let image = tiles.get(wood, || canvas.add(art::cloth_tile(wood)));
    if cloth.image != image || canvas.viewport.is_changed() {
        let custom_size = Some(canvas.viewport.size());
        // On dense screens the weave is enlarged by a whole number, or it could not be seen.
        let stretch_value =
            (canvas.viewport.density / 1.5).round().max(1.0) / canvas.viewport.density;
        let image_mode = SpriteImageMode::Tiled { tile_x: true, tile_y: true, stretch_value };
        **cloth = Sprite { image, custom_size, image_mode, ..default() };
        vignette.custom_size = custom_size;
    }
}

#[derive(Clone, PartialEq)]
struct BoardKey {
    plan: BoardPlan,
    wood: Wood,
    resolution: f32,
}

fn paint_board(
    mut canvas: Canvas,
    mut sprite: Single<&mut Sprite, With<Woodwork>>,
    mut painted: Local<ImageCache<BoardKey>>,
    mut unfinished: Local<Option<(BoardKey, BoardPainter)>>,
    mut frames: ResMut<FrameLoop>,
    device: Res<RenderDevice>,
    time: Res<Time>,
) {
    if !canvas.layout.is_shown() {
        return;
    }
    let (plan, (wood, _)) = (canvas.layout.plan.clone(), canvas.materials());
    let size = Vec2::from(plan.size) + 2.0 * art::SHADOW_MARGIN;
    let finest = (device.limits().max_texture_dimension_2d - 2) as f32 / size.max_element();
    let wanted = BoardKey { plan, wood, resolution: canvas.resolution().min(finest) };

    let mut image = painted.find(|kept| *kept == wanted);
    if image.is_none() {
        let (key, mut painter) =
            unfinished.take().filter(|(begun, _)| *begun == wanted).unwrap_or_else(|| {
                (wanted.clone(), BoardPainter::new(&wanted.plan, wood, wanted.resolution))
            });
        let deadline =
            Instant::now() + (time.delta() / 2).clamp(PAINTING_TIME, LONGEST_PAINTING_TIME);
        let mut done = false;
        while !done && Instant::now() < deadline {
            done = painter.paint(PIXELS_A_STROKE);
        }
        if done {
            image = Some(painted.keep(key, canvas.add(painter.into_picture())));
        } else {
            *unfinished = Some((key, painter));
        }
        frames.request_redraw();
    }
    let stand_in = || painted.find(|kept| kept.plan == wanted.plan && kept.wood == wood);
    let image = image.or_else(stand_in).unwrap_or_else(|| {
        let mut painter = BoardPainter::new(&wanted.plan, wood, DRAFT_RESOLUTION);
        while !painter.paint(PIXELS_A_STROKE) {}
        painted.keep(
            BoardKey { resolution: DRAFT_RESOLUTION, ..wanted },
            canvas.add(painter.into_picture()),
        )
    });
    if sprite.image != image {
        **sprite = Sprite { image, custom_size: Some(size), ..default() };
    }
}

fn paint_seeds(
    mut canvas: Canvas,
    mut seeds: Query<(&Seed, &Children, &mut Sprite)>,
    mut shadows: Query<&mut Sprite, (With<SeedShadow>, Without<Seed>)>,
    mut sheets: Local<ImageCache<(SeedSet, u32)>>,
) {
    let ((_, set), radius) = (canvas.materials(), canvas.layout.plan.seed_radius);
    // A little finer than at rest, since lifted seeds loom.
    let pixels = ((radius * canvas.resolution() * 1.15 / 2.0).ceil() * 2.0) as u32;
    let image = sheets.get((set, pixels), || canvas.add(art::seed_sheet(set, pixels as f32)));
    let custom_size = Some(Vec2::splat(radius * art::SEED_CELL));
    for (seed, children, mut sprite) in &mut seeds {
        if sprite.image == image && sprite.custom_size == custom_size {
            continue;
        }
        let side = canvas.images.get(&image).map_or(0.0, |sheet| sheet.size_f32().y / 2.0);
        let dress = |sprite: &mut Sprite, row: f32| {
            let corner = Vec2::new(seed.variant as f32, row) * side;
            let rect = Some(Rect::from_corners(corner, corner + side));
            *sprite = Sprite {
                image: image.clone(),
                rect,
                custom_size,
                color: sprite.color,
                ..default()
            };
        };
        dress(&mut sprite, 0.0);
        shadows.get_mut(children[0]).into_iter().for_each(|mut shadow| dress(&mut shadow, 1.0));
    }
}

fn paint_rims(
    mut canvas: Canvas,
    mut rims: Query<(Hollow, &mut Sprite)>,
    mut halos: Local<ImageCache<(Rim, f32)>>,
) {
    let resolution = (canvas.resolution() / 16.0).ceil() * 16.0;
    for (hollow, mut sprite) in &mut rims {
        let rim = canvas.layout.plan.hollow(hollow.place()).rim();
        let image = halos.get((rim, resolution), || canvas.add(art::halo(rim, resolution)));
        if sprite.image != image {
            sprite.image = image;
        }
    }
}

fn paint_marks(
    mut commands: Commands,
    mut canvas: Canvas,
    mut painted: Local<Vec<(Place, Mark)>>,
    mut pictures: Local<ImageCache<(Mark, Rim, f32)>>,
    pits: Query<&Pit>,
    old: Query<Entity, With<Marker>>,
    root: Single<Entity, With<BoardRoot>>,
) {
    let marks: Vec<_> = pits.iter().filter_map(|pit| Some((pit.place(), pit.mark?))).collect();
    if *painted == marks && !canvas.layout.is_changed() {
        return;
    }
    old.iter().for_each(|marker| commands.entity(marker).despawn());
    for &(place, mark) in &marks {
        let (rim, resolution) = (canvas.layout.plan.hollow(place).rim(), canvas.resolution());
        let image = pictures
            .get((mark, rim, resolution), || canvas.add(art::marker(mark, rim, resolution)));
        let custom_size = Some((canvas.layout.half_size(place) + art::HALO_MARGIN) * 2.0);
        let transform =
            Transform::from_translation(to_world(canvas.layout.centre(place), depth::MARKS));
        commands.spawn((
            Name::new("Marker"),
            Marker,
            Sprite { image, custom_size, ..default() },
            transform,
            ChildOf(*root),
        ));
    }
    *painted = marks;
}

fn paint_sparks(
    mut canvas: Canvas,
    mut sparks: Query<&mut Sprite, Added<Spark>>,
    mut glint: Local<Option<Handle<Image>>>,
) {
    for mut sprite in &mut sparks {
        sprite.image = glint.get_or_insert_with(|| canvas.add(art::spark(96))).clone();
    }
}
