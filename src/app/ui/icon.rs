//! The glyphs of our icon font.

/// In the order of the font, which `scripts/media` draws.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Icon {
    Menu,
    Undo,
    Redo,
    Hint,
    Moves,
    Flip,
    Play,
    Back = 8,
    Next,
    First,
    Last,
    Close,
    Check,
    Plus,
    Minus,
    Settings,
    Book,
    Lesson,
    Puzzle,
    Games,
    Chart,
    Share,
    Copy,
    Paste,
    Save,
    Open,
    Flag,
    Draw,
    Restart,
    Home,
    Person,
    Computer,
    Star,
    Trash,
    Edit,
    Keyboard,
    Calendar,
    Trophy,
    Warning,
    Skip,
    Quit,
}

impl Icon {
    pub(crate) fn glyph(self) -> char {
        char::from_u32(0xE000 + self as u32).expect("the private use area holds them all")
    }
}
