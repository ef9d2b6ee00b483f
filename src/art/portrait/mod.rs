//! The rivals' portraits: animals carved in relief on round medallions, and painted.
//!
//! Points here are in hundredths of the medallion's radius, from its centre, with y down.

mod carving;
mod early;
mod face;
mod late;
mod mask;
mod medallion;
mod middle;
mod shape;

use super::picture::Picture;
use carving::Carving;

/// The rivals, weakest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Animal {
    Bushbaby,
    Hare,
    Warthog,
    Meerkat,
    Monkey,
    Tortoise,
    Giraffe,
    Hyena,
    Crocodile,
    Leopard,
    Elephant,
    Lion,
}

impl Animal {
    pub(crate) const ALL: [Self; 12] = [
        Self::Bushbaby,
        Self::Hare,
        Self::Warthog,
        Self::Meerkat,
        Self::Monkey,
        Self::Tortoise,
        Self::Giraffe,
        Self::Hyena,
        Self::Crocodile,
        Self::Leopard,
        Self::Elephant,
        Self::Lion,
    ];

    pub(crate) fn named(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|animal| animal.name() == name)
    }

    pub(crate) fn name(self) -> &'static str {
        self.design().0
    }

    /// The name, the colour of the background, and the drawing.
    fn design(self) -> (&'static str, u32, fn(&mut Carving)) {
        match self {
            Self::Bushbaby => ("bushbaby", 0x3C4496, early::bushbaby),
            Self::Hare => ("hare", 0x69A244, early::hare),
            Self::Warthog => ("warthog", 0xE0A030, early::warthog),
            Self::Meerkat => ("meerkat", 0x52A4DC, early::meerkat),
            Self::Monkey => ("monkey", 0x25A088, middle::monkey),
            Self::Tortoise => ("tortoise", 0xE07C68, middle::tortoise),
            Self::Giraffe => ("giraffe", 0x2670B4, middle::giraffe),
            Self::Hyena => ("hyena", 0x74429C, middle::hyena),
            Self::Crocodile => ("crocodile", 0xE07428, late::crocodile),
            Self::Leopard => ("leopard", 0x16684A, late::leopard),
            Self::Elephant => ("elephant", 0xB44C80, late::elephant),
            Self::Lion => ("lion", 0x701428, late::lion),
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) enum Mood {
    #[default]
    Calm,
    Pleased,
    Dismayed,
}

impl Mood {
    /// How far ears fall outwards, in degrees.
    fn droop(self) -> f32 {
        self.pick(0.0, -4.0, 22.0)
    }

    /// The one of three values that belongs to this mood.
    fn pick<T>(self, calm: T, pleased: T, dismayed: T) -> T {
        match self {
            Self::Calm => calm,
            Self::Pleased => pleased,
            Self::Dismayed => dismayed,
        }
    }
}

/// A medallion that fills a square of `side` pixels, on transparency.
pub(crate) fn portrait(animal: Animal, mood: Mood, side: u32) -> Picture {
    let (_, background, draw) = animal.design();
    let mut carving = Carving::new(side.max(1), mood, background, medallion::Rim::of(animal));
    draw(&mut carving);
    carving.into_picture()
}
