//! A QR code, made of plain boxes so that it is sharp at any size.

use bevy::prelude::*;
use qrcodegen::{QrCode, QrCodeEcc};

use super::{Widget, block};

/// The light border that scanners need, in modules.
const QUIET_ZONE: i32 = 3;

/// No wider than `room`. A text too long for any code gives none.
pub(crate) fn qr_code(text: &str, room: f32) -> Option<Widget> {
    let code = QrCode::encode_text(text, QrCodeEcc::Low).ok()?;
    let modules = (code.size() + 2 * QUIET_ZONE) as f32;
    let module = (room / modules).floor().max(1.0);
    let corner = |x: i32, y: i32| (IVec2::new(x, y) + QUIET_ZONE).as_vec2() * module;
    let runs = (0..code.size()).flat_map(|y| {
        let dark: Vec<_> = (0..code.size()).filter(|&x| code.get_module(x, y)).collect();
        let runs = dark.chunk_by(|a, b| a + 1 == *b);
        runs.map(|run| Rect::from_corners(corner(run[0], y), corner(run[run.len() - 1] + 1, y + 1)))
            .collect::<Vec<_>>()
    });
    let paper = block()
        .width(modules * module)
        .height(modules * module)
        .round(2.0 * module)
        .fill(Color::WHITE);
    Some(paper.children(runs.map(|run| block().over(run).fill(Color::BLACK))))
}
