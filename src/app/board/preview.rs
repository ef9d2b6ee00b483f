//! What a move would do, for the hole under the pointer or the focus, or one that is suggested.

use bevy::prelude::*;

use super::Shown;
use crate::app::model::history::Revision;
use crate::app::model::route::Screen;
use crate::app::model::seat::Right;
use crate::app::model::settings::Settings;
use crate::app::model::table::Table;
use crate::app::ui::{Controls, Focus};
use crate::rules::Move;
use crate::rules::{Place, Step};

/// A move put forward by a hint, a lesson or the review, for as long as the table stays as it is.
#[derive(Resource, Default)]
pub(crate) struct Suggestion(Option<(Revision, Move)>);

impl Suggestion {
    pub(crate) fn new(table: &Table, suggested: Move) -> Self {
        Self(Some((table.revision(), suggested)))
    }

    pub(crate) fn get(&self, table: &Table) -> Option<Move> {
        self.0.filter(|&(revision, _)| revision == table.revision()).map(|(_, suggested)| suggested)
    }
}

#[derive(Resource, Default, PartialEq)]
pub(crate) struct Preview {
    /// The holes that a person could play now.
    pub(crate) playable: Vec<Place>,
    pub(crate) suggested: Option<Place>,
    /// The playable hole that has the player's attention.
    pub(crate) attended: Option<Place>,
    /// Empty when there is nothing to preview, or previews are off.
    pub(crate) steps: Vec<Step>,
}

pub(crate) fn follow_attention(
    mut preview: ResMut<Preview>,
    suggestion: Res<Suggestion>,
    focus: Res<Focus>,
    controls: Res<Controls>,
    table: Res<Table>,
    shown: Res<Shown>,
    settings: Res<Settings>,
    screen: Res<State<Screen>>,
) {
    let changed = focus.is_changed() || table.is_changed() || shown.is_changed();
    if !(changed || suggestion.is_changed() || settings.is_changed() || screen.is_changed()) {
        return;
    }
    let mut next = Preview::default();
    if !shown.moving {
        let own = |choice: Move| Place::Hole(table.turn(), choice.hole());
        if table.allows(Right::Move) {
            next.playable = table.game().legal().into_iter().map(own).collect();
        }
        next.suggested = suggestion.get(&table).map(own);
        next.attended = focus.hole(&controls).filter(|place| next.playable.contains(place));
        // In a puzzle or a lesson, a preview would give the answer away.
        let allowed = settings.previews && *screen == Screen::Match;
        let attended =
            table.game().legal().into_iter().find(|&legal| Some(own(legal)) == next.attended);
        if let Some(previewed) = attended.filter(|_| allowed).or(suggestion.get(&table)) {
            next.steps = table.game().preview(previewed).unwrap_or_default();
        }
    }
    preview.set_if_neq(next);
}
