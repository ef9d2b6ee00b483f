//! Which screen and dialogs are open, and the way back.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::Phase;
use super::action::Action;
use super::table::Table;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Route>().add_systems(Update, navigate.in_set(Phase::Act));
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum Screen {
    #[default]
    Title,
    NewGame,
    Match,
    Review,
    Library,
    Learn,
    Puzzles,
    /// A lesson, a puzzle, a page of the rules, or a second try at a move.
    Study,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Dialog {
    Pause,
    Result,
    Resign,
    Draw,
    Share,
    Settings,
    Shortcuts,
    Delete,
    /// Something went wrong, and the player should know.
    Alert,
    /// Typing a name, where the host has no text box of its own.
    Typing,
}

#[derive(Resource, Default)]
pub(super) struct Route {
    screen: Screen,
    dialogs: Vec<Dialog>,
    /// The screens to go back to, each with the table that it showed.
    trail: Vec<(Screen, Table)>,
}

impl Route {
    pub(super) fn screen(&self) -> Screen {
        self.screen
    }

    pub(super) fn dialog(&self) -> Option<Dialog> {
        self.dialogs.last().copied()
    }

    /// How many times Back would have to be pressed to reach the title.
    pub(super) fn depth(&self) -> usize {
        self.trail.len() + self.dialogs.len()
    }

    pub(super) fn has(&self, dialog: Dialog) -> bool {
        self.dialogs.contains(&dialog)
    }

    /// Whether this screen is showing with nothing over it.
    pub(super) fn is_at(&self, screen: Screen) -> bool {
        self.screen == screen && self.dialogs.is_empty()
    }

    pub(super) fn open(&mut self, dialog: Dialog) {
        self.close(dialog);
        self.dialogs.push(dialog);
    }

    pub(super) fn close(&mut self, dialog: Dialog) {
        self.dialogs.retain(|&open| open != dialog);
    }

    /// Alerts stay, since they may tell of what the change of screen brought to light.
    pub(super) fn close_menus(&mut self) {
        self.dialogs.retain(|&open| open == Dialog::Alert);
    }

    fn show(&mut self, screen: Screen) {
        self.screen = screen;
        self.close_menus();
    }
}

/// Changes screen and table together.
#[derive(SystemParam)]
pub(super) struct Navigator<'w> {
    pub(super) route: ResMut<'w, Route>,
    pub(super) table: ResMut<'w, Table>,
}

impl Navigator<'_> {
    /// Goes to a screen from which Back returns here.
    pub(super) fn visit(&mut self, screen: Screen) {
        if screen != self.route.screen {
            let here = (self.route.screen, self.table.clone());
            self.route.trail.push(here);
        }
        self.route.show(screen);
    }

    pub(super) fn visit_with(&mut self, screen: Screen, table: Table) {
        self.visit(screen);
        *self.table = table;
    }

    /// Sits down to a match. Whatever was being played is already saved.
    pub(super) fn start_match(&mut self, table: Table) {
        self.home();
        self.visit_with(Screen::Match, table);
    }

    pub(super) fn back(&mut self) {
        if self.route.dialogs.pop().is_none()
            && let Some((screen, table)) = self.route.trail.pop()
        {
            self.route.show(screen);
            *self.table = table.resumed();
        }
    }

    fn home(&mut self) {
        if let Some((_, table)) = std::mem::take(&mut self.route.trail).into_iter().next() {
            *self.table = table.resumed();
        }
        self.route.show(Screen::Title);
    }
}

fn navigate(
    mut actions: MessageReader<Action>,
    mut navigator: Navigator,
    mut exit: MessageWriter<AppExit>,
) {
    for action in actions.read() {
        match *action {
            Action::Go(screen) => navigator.visit(screen),
            Action::Open(dialog) => navigator.route.open(dialog),
            Action::Back if navigator.route.is_at(Screen::Match) => {
                navigator.route.open(Dialog::Pause);
            }
            Action::Back => navigator.back(),
            Action::Home => navigator.home(),
            Action::Quit => _ = exit.write(AppExit::Success),
            _ => {}
        }
    }
}
