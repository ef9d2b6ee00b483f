//! What every screen may read as it draws.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use crate::app::board::{BoardLayout, Shown};
use crate::app::host::{Clock, Platform};
use crate::app::model::achievements::Achievements;
use crate::app::model::locale::{Words, say};
use crate::app::model::matches::Match;
use crate::app::model::progress::Progress;
use crate::app::model::route::{Route, Screen};
use crate::app::model::saves::Saving;
use crate::app::model::settings::{Settings, Speed};
use crate::app::model::table::Table;
use crate::app::online::Online;
use crate::app::ui::Still;
use crate::app::viewport::{Shape, Viewport};
use crate::online::{Client, protocol};
use crate::rules::{Player, Rules};

/// The state that any screen may show.
#[derive(SystemParam)]
pub(crate) struct View<'w> {
    pub(crate) words: Res<'w, Words>,
    pub(crate) table: Res<'w, Table>,
    pub(crate) current: Res<'w, Match>,
    pub(crate) online: Res<'w, Online>,
    pub(crate) shown: Res<'w, Shown>,
    pub(crate) layout: Res<'w, BoardLayout>,
    pub(crate) route: Res<'w, Route>,
    pub(crate) settings: Res<'w, Settings>,
    pub(crate) progress: Res<'w, Progress>,
    pub(crate) achievements: Res<'w, Achievements>,
    pub(crate) saving: Res<'w, Saving>,
    pub(crate) clock: Res<'w, Clock>,
    pub(crate) viewport: Res<'w, Viewport>,
    pub(crate) platform: Res<'w, Platform>,
}

impl View<'_> {
    pub(crate) fn is_changed(&self) -> bool {
        self.words.is_changed()
            || self.table.is_changed()
            || self.current.is_changed()
            || self.online.is_changed()
            || self.shown.is_changed()
            || self.layout.is_changed()
            || self.route.is_changed()
            || self.settings.is_changed()
            || self.progress.is_changed()
            || self.achievements.is_changed()
            || self.saving.is_changed()
            || self.viewport.is_changed()
            || self.platform.is_changed()
    }

    pub(crate) fn name(&self, player: Player) -> String {
        self.words.name(&self.table, player)
    }

    /// The match's client, if it is online.
    pub(crate) fn client(&self) -> Option<&Client> {
        self.online.of(&self.current)
    }

    /// What the server last said of the match.
    pub(crate) fn online_state(&self) -> Option<&protocol::State> {
        self.client()?.state()
    }

    /// Whether a player sits across the screen, and so reads it upside down.
    pub(crate) fn is_across(&self, player: Player) -> bool {
        self.route.screen() == Screen::Match
            && self.current.details().face_to_face
            && player != self.layout.near
    }

    /// A message that takes no arguments.
    pub(crate) fn say(&self, id: &str) -> String {
        say!(self.words, id)
    }

    pub(crate) fn shape(&self) -> Shape {
        self.viewport.shape()
    }

    /// Whether a move is being shown one step a press.
    pub(crate) fn awaits_step(&self) -> bool {
        self.shown.moving && self.layout.is_shown() && self.settings.speed == Speed::Step
    }

    pub(crate) fn is_tall(&self) -> bool {
        self.shape() == Shape::Tall
    }

    /// A small phone, either way up.
    pub(crate) fn is_cramped(&self) -> bool {
        self.viewport.size().min_element() < 360.0
    }

    /// How many columns of at least this width fit across a page, up to a limit.
    pub(crate) fn columns(&self, width: f32, most: u16) -> u16 {
        ((self.viewport.size().x / width) as u16).clamp(1, most)
    }

    pub(crate) fn still(&self, rules: Rules) -> Still {
        Still::Board(rules, rules.start(), self.settings.materials(rules.kind()))
    }
}
