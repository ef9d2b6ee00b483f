//! Everything that a player can ask for, however they ask.

use bevy::prelude::*;

use super::navigation::{Dialog, Screen};
use super::screens::{
    LibraryAction, MatchAction, ReviewAction, SetupAction, ShareAction, StudyAction,
};
use super::settings::Adjustment;
use crate::rules::Place;

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Action>();
}

/// Controls and shortcuts write these; each feature reads its own.
#[derive(Message, Clone, Copy, Debug, PartialEq)]
pub(super) enum Action {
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
