//! The window in design units, which grow with it so that a 4K screen is no emptier than a laptop's.

use bevy::camera::ScalingMode;
use bevy::prelude::*;

use crate::app::host::{Signal, WindowFrame};
use crate::app::schedule::Phase;

/// The sizes up to which one design unit is one logical pixel.
const WIDE_DESIGN: Vec2 = Vec2::new(1200.0, 720.0);
const TALL_DESIGN: Vec2 = Vec2::new(440.0, 860.0);

/// Every glyph is drawn afresh when the scale changes, so scales go in steps.
const ZOOM_STEPS: f32 = 8.0;
const RATIO_STEPS: f32 = 200.0;

pub(crate) fn plugin(app: &mut App) {
    app.init_resource::<Viewport>()
        .add_systems(PreUpdate, follow_window.after(Phase::Receive).before(Phase::Input));
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Shape {
    Wide,
    Tall,
    /// A phone on its side.
    Low,
}

#[derive(Resource, Clone, Copy, PartialEq)]
pub(crate) struct Viewport {
    frame: WindowFrame,
    /// Physical pixels to a design unit.
    pub(crate) density: f32,
}

impl Default for Viewport {
    fn default() -> Self {
        Self { frame: WindowFrame { width: 1280.0, height: 720.0, insets: [0.0; 4] }, density: 1.0 }
    }
}

impl Viewport {
    /// The host's pixels to a design unit.
    pub(crate) fn zoom(&self) -> f32 {
        let window = self.window();
        let design = if window.x > window.y { WIDE_DESIGN } else { TALL_DESIGN };
        ((window / design).min_element().max(1.0) * ZOOM_STEPS).floor() / ZOOM_STEPS
    }

    pub(crate) fn size(&self) -> Vec2 {
        self.window() / self.zoom()
    }

    pub(crate) fn shape(&self) -> Shape {
        let size = self.size();
        if size.x > size.y && size.y < 560.0 {
            Shape::Low
        } else if size.x > size.y && size.x >= 900.0 {
            Shape::Wide
        } else {
            Shape::Tall
        }
    }

    /// Padding that keeps content this far inside the safe area.
    pub(crate) fn safe_padding(&self, margin: f32) -> UiRect {
        let [top, right, bottom, left] =
            self.frame.insets.map(|inset| px(inset / self.zoom() + margin));
        UiRect { left, right, top, bottom }
    }

    pub(crate) fn safe_width(&self) -> f32 {
        let [_, right, _, left] = self.frame.insets;
        self.size().x - (left + right) / self.zoom()
    }

    fn window(&self) -> Vec2 {
        Vec2::new(self.frame.width, self.frame.height).max(Vec2::ONE)
    }
}

fn follow_window(
    mut signals: MessageReader<Signal>,
    mut viewport: ResMut<Viewport>,
    mut ui_scale: ResMut<UiScale>,
    window: Single<&Window>,
    mut projection: Single<&mut Projection>,
) {
    let mut next = *viewport;
    for signal in signals.read() {
        if let Signal::View { view } = signal {
            next.frame = *view;
        }
    }
    // Minimised, on Windows.
    if window.physical_width() == 0 {
        return;
    }
    let ratio = window.physical_width() as f32 / next.window().x;
    next.density = (ratio * RATIO_STEPS).round().max(1.0) / RATIO_STEPS * next.zoom();
    let scale = next.density / window.scale_factor();
    if viewport.set_if_neq(next) || viewport.is_added() || ui_scale.0 != scale {
        ui_scale.0 = scale;
        let scaling_mode = ScalingMode::Fixed { width: next.size().x, height: next.size().y };
        let flat = OrthographicProjection { scaling_mode, ..OrthographicProjection::default_2d() };
        **projection = Projection::Orthographic(flat);
    }
}
