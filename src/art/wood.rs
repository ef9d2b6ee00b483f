//! The woods that a board can be made of, each with its ornament and its table cloth.

use serde::{Deserialize, Serialize};

use super::math::Rgb;
use crate::rules::Pieces;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Wood {
    Oak,
    Padauk,
    Ebony,
    Maple,
    Driftwood,
    Zebrawood,
    Purpleheart,
}

impl Wood {
    pub(crate) const ALL: [Self; 7] = [
        Self::Oak,
        Self::Padauk,
        Self::Ebony,
        Self::Maple,
        Self::Driftwood,
        Self::Zebrawood,
        Self::Purpleheart,
    ];
    /// Those that need not be earned.
    pub(crate) const FREE: [Self; 4] = [Self::Oak, Self::Padauk, Self::Ebony, Self::Maple];

    /// The board that goes with a game's traditional pieces.
    pub(crate) fn for_pieces(pieces: Pieces) -> Self {
        match pieces {
            Pieces::Glass | Pieces::Stones => Self::Oak,
            Pieces::Nuts | Pieces::Nickernuts => Self::Padauk,
            Pieces::Beans | Pieces::Pellets => Self::Ebony,
        }
    }

    pub(crate) fn name(self) -> &'static str {
        self.timber().name
    }

    /// The colour of the table cloth, in sRGB.
    pub(crate) fn cloth(self) -> [u8; 3] {
        self.timber().cloth
    }

    pub(super) fn timber(self) -> &'static Timber {
        match self {
            Self::Oak => &OAK,
            Self::Padauk => &PADAUK,
            Self::Ebony => &EBONY,
            Self::Maple => &MAPLE,
            Self::Driftwood => &DRIFTWOOD,
            Self::Zebrawood => &ZEBRAWOOD,
            Self::Purpleheart => &PURPLEHEART,
        }
    }
}

/// How a board is decorated.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Craft {
    /// A cabinetmaker's lines and stars, set flush.
    Inlay,
    /// Triangles and rosettes cut with a knife, and bowls that keep the marks of the gouge.
    ChipCarving,
}

/// All that tells one wood from another.
pub(super) struct Timber {
    name: &'static str,
    cloth: [u8; 3],
    pub(super) dark: Rgb,
    pub(super) middle: Rgb,
    pub(super) pale: Rgb,
    /// Growth rings in a board unit.
    pub(super) ring_density: f32,
    /// Where the tree's heart lay: across the board, and beneath it. Under the middle it gives
    /// arches, and off to one side straight stripes.
    pub(super) heart: (f32, f32),
    /// The strengths of the growth rings, of broad streaks of colour, of open pores, and of the
    /// ripple that catches the light.
    pub(super) rings: f32,
    pub(super) streaks: f32,
    pub(super) pores: f32,
    pub(super) curl: f32,
    /// What years of hands and oil do to the colour inside the bowls.
    pub(super) patina: Rgb,
    pub(super) craft: Craft,
    /// The colour of the inlay.
    pub(super) accent: Rgb,
}

const OAK: Timber = Timber {
    name: "oak",
    cloth: [20, 50, 46],
    dark: Rgb::hex(0x502C15),
    middle: Rgb::hex(0x915C30),
    pale: Rgb::hex(0xB6844C),
    ring_density: 17.0,
    heart: (0.1, 0.95),
    rings: 0.56,
    streaks: 0.3,
    pores: 0.62,
    curl: 0.08,
    patina: Rgb::hex(0xE6DACC),
    craft: Craft::Inlay,
    accent: Rgb::hex(0xDDB878),
};

const PADAUK: Timber = Timber {
    name: "padauk",
    cloth: [36, 40, 54],
    dark: Rgb::hex(0x3A140C),
    middle: Rgb::hex(0x72301B),
    pale: Rgb::hex(0xA2522A),
    ring_density: 12.0,
    heart: (-0.7, 1.0),
    rings: 0.46,
    streaks: 0.55,
    pores: 0.65,
    curl: 0.14,
    patina: Rgb::hex(0xEAE2DC),
    craft: Craft::ChipCarving,
    accent: Rgb::hex(0xE2B070),
};

const EBONY: Timber = Timber {
    name: "ebony",
    cloth: [72, 24, 28],
    dark: Rgb::hex(0x1C1411),
    middle: Rgb::hex(0x3E2A1F),
    pale: Rgb::hex(0x704A2B),
    ring_density: 17.0,
    heart: (2.6, 1.4),
    rings: 0.4,
    streaks: 0.8,
    pores: 0.4,
    curl: 0.1,
    patina: Rgb { r: 1.3, g: 1.25, b: 1.15 },
    craft: Craft::ChipCarving,
    accent: Rgb::hex(0xD2AA68),
};

const MAPLE: Timber = Timber {
    name: "maple",
    cloth: [28, 44, 68],
    dark: Rgb::hex(0x865C34),
    middle: Rgb::hex(0xB48E62),
    pale: Rgb::hex(0xC8A87E),
    ring_density: 12.0,
    heart: (-0.3, 1.0),
    rings: 0.5,
    streaks: 0.25,
    pores: 0.15,
    curl: 0.2,
    patina: Rgb::hex(0xBCA690),
    craft: Craft::Inlay,
    accent: Rgb::hex(0x64381E),
};

const DRIFTWOOD: Timber = Timber {
    name: "driftwood",
    cloth: [14, 46, 60],
    dark: Rgb::hex(0x4C4C4E),
    middle: Rgb::hex(0x989288),
    pale: Rgb::hex(0xC4BCAC),
    ring_density: 14.0,
    heart: (0.35, 0.6),
    rings: 0.75,
    streaks: 0.45,
    pores: 0.8,
    curl: 0.05,
    patina: Rgb::hex(0x94A8B4),
    craft: Craft::Inlay,
    accent: Rgb::hex(0x00808C),
};

const ZEBRAWOOD: Timber = Timber {
    name: "zebrawood",
    cloth: [34, 42, 22],
    dark: Rgb::hex(0x382210),
    middle: Rgb::hex(0x94703E),
    pale: Rgb::hex(0xCCA666),
    ring_density: 24.0,
    heart: (3.4, 0.9),
    rings: 0.5,
    streaks: 1.15,
    pores: 0.45,
    curl: 0.06,
    patina: Rgb::hex(0xB4A494),
    craft: Craft::Inlay,
    accent: Rgb::hex(0xFFF4DC),
};

const PURPLEHEART: Timber = Timber {
    name: "purpleheart",
    cloth: [26, 24, 38],
    dark: Rgb::hex(0x2C0E2A),
    middle: Rgb::hex(0x562248),
    pale: Rgb::hex(0x843E66),
    ring_density: 14.0,
    heart: (-0.2, 1.1),
    rings: 0.55,
    streaks: 0.45,
    pores: 0.35,
    curl: 0.3,
    patina: Rgb::hex(0xDCD4E0),
    craft: Craft::Inlay,
    accent: Rgb::hex(0xFFCC58),
};
