//! Everything that a player can ask for, however they ask.

use bevy::prelude::*;

use super::route::{Dialog, Screen};
use crate::app::host::FrameLoop;
use crate::app::schedule::add_frame_message;
use crate::rules::{GameKind, Place, Player, Setting};
use crate::storage::GameId;

pub(crate) fn plugin(app: &mut App) {
    add_frame_message::<Action>(app);
    let redraw = |mut frames: ResMut<FrameLoop>| frames.request_redraw();
    app.add_systems(Update, redraw.run_if(on_message::<Action>));
}

/// Controls and shortcuts write these; each feature reads its own.
#[derive(Message, Clone, Copy, Debug, PartialEq)]
pub(crate) enum Action {
    /// Play this hole, or hear why not.
    Press(Place),
    /// Finish the animation, or show its next step.
    Skip,
    Undo,
    Redo,
    Hint,
    Go(Screen),
    Open(Dialog),
    Back,
    /// Say yes to the dialog that is open.
    Confirm,
    Home,
    Quit,
    Adjust(Adjustment),
    Setup(SetupAction),
    Match(MatchAction),
    Review(ReviewAction),
    Library(LibraryAction),
    Share(ShareAction),
    Study(StudyAction),
}

/// A change of one setting. Those with a number step through a list, forwards or back.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Adjustment {
    Volume(i8),
    Speed(i8),
    Language(i8),
    Wood(i8),
    Seeds(i8),
    Previews,
    HoleNumbers,
    Fullscreen,
    LargeText,
    ReducedMotion,
    Flip,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum SetupAction {
    Game(GameKind),
    Option(Setting, &'static str),
    Person(Player),
    Computer(Player),
    Level(Player, i8),
    Name(Player),
    Start,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum MatchAction {
    Restart,
    Rematch,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum ReviewAction {
    Open,
    /// Show the position after this many moves.
    Seek(usize),
    First,
    Last,
    ShowBetter,
    TryAgain,
    PlayOn,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum LibraryAction {
    Open(GameId),
    Delete(GameId),
    ShowResults(bool),
    Turn(isize),
    Export,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum ShareAction {
    CopyLink,
    CopyRecord,
    SaveRecord,
    SaveOgn,
    OpenFile,
    Paste,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum StudyAction {
    Lesson(GameKind),
    Rules(GameKind),
    Puzzle(GameKind, usize),
    /// Which game's puzzles are listed.
    List(GameKind),
    Turn(isize),
    Again,
    /// Leave the lesson for a game.
    Graduate,
}

/// A run condition: this action was asked for in this frame.
pub(crate) fn on_action(wanted: Action) -> impl FnMut(MessageReader<Action>) -> bool + Clone {
    move |mut actions| actions.read().filter(|&&action| action == wanted).count() > 0
}
