//! What a move would do, for the hole under the pointer or the focus, or one that is suggested.

use bevy::prelude::*;

use crate::app::input::Focus;
use crate::app::navigation::{Route, Screen};
use crate::app::playback::Shown;
use crate::app::settings::Settings;
use crate::app::table::{Revision, Table};
use crate::app::theme::Controls;
use crate::rules::{Hole, Place, Step};

/// A move put forward by a hint, a lesson or the review, for as long as the table stays as it is.
#[derive(Resource, Default)]
pub(in crate::app) struct Suggestion(Option<(Revision, Hole)>);

impl Suggestion {
    pub(in crate::app) fn new(table: &Table, hole: Hole) -> Self {
        Self(Some((table.revision(), hole)))
    }

    pub(in crate::app) fn hole(&self, table: &Table) -> Option<Hole> {
        self.0.filter(|&(revision, _)| revision == table.revision()).map(|(_, hole)| hole)
    }
}

#[derive(Resource, Default, PartialEq)]
pub(super) struct Preview {
    /// The holes that a person could play now.
    pub(super) playable: Vec<Place>,
    pub(super) suggested: Option<Place>,
    /// The playable hole that has the player's attention.
    pub(super) attended: Option<Place>,
    /// Empty when there is nothing to preview, or previews are off.
    pub(super) steps: Vec<Step>,
}

pub(super) fn follow_attention(
    mut preview: ResMut<Preview>,
    suggestion: Res<Suggestion>,
    focus: Res<Focus>,
    controls: Res<Controls>,
    table: Res<Table>,
    shown: Res<Shown>,
    settings: Res<Settings>,
    route: Res<Route>,
) {
    let changed = focus.is_changed() || table.is_changed() || shown.is_changed();
    if !(changed || suggestion.is_changed() || settings.is_changed() || route.is_changed()) {
        return;
    }
    let mut next = Preview::default();
    if !shown.moving {
        let own = |hole| Place::Hole(table.turn(), hole);
        if table.awaits_person() {
            next.playable = table.game().legal_moves().into_iter().map(own).collect();
        }
        next.suggested = suggestion.hole(&table).map(own);
        next.attended = focus.hole(&controls).filter(|place| next.playable.contains(place));
        // In a puzzle or a lesson, a preview would give the answer away.
        let allowed = settings.previews && route.screen() == Screen::Match;
        if let Some(Place::Hole(_, hole)) = next.attended.filter(|_| allowed).or(next.suggested) {
            next.steps = table.game().preview(hole).unwrap_or_default();
        }
    }
    preview.set_if_neq(next);
}
