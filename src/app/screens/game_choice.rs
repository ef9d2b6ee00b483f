//! The choice of game: a button that shows the present one, and a dialog with them all.

use bevy::prelude::*;

use super::frame::dialog;
use super::{View, add_dialog};
use crate::app::model::action::{Action, SetupAction};
use crate::app::model::locale::say;
use crate::app::model::route::{Dialog, Route, in_dialog};
use crate::app::schedule::Phase;
use crate::app::ui::style::{GOLD, Type};
use crate::app::ui::*;
use crate::rules::{GameKind, Rules};

pub(super) fn plugin(app: &mut App) {
    add_dialog(app, Dialog::Games, draw);
    app.add_systems(PreUpdate, close.run_if(in_dialog(Dialog::Games)).in_set(Phase::Act));
}

fn close(mut actions: MessageReader<Action>, mut route: ResMut<Route>) {
    if actions.read().any(|action| matches!(action, Action::Setup(SetupAction::Game(_)))) {
        route.close(Dialog::Games);
    }
}

pub(super) fn game_button(view: &View) -> Widget {
    let kind = view.settings.setup.game;
    let label = say!(view.words, "change-game", game = view.words.game(kind));
    pad_for(label, Action::Open(Dialog::Games))
        .round(16.0)
        .pad(10.0, 4.0)
        .children(summary(view, view.settings.setup.rules(kind)))
        .child(icon(Icon::Next, 20.0))
}

fn summary(view: &View, rules: Rules) -> [Widget; 2] {
    let subtitle = text(Type::Small, view.say(&format!("subtitle-{}", rules.kind()))).ink(GOLD);
    let name = text(Type::Name, view.words.game(rules.kind()));
    [picture(view.still(rules), 48.0).width(84.0), column(0.0).grow().child(name).child(subtitle)]
}

fn draw(view: &View) -> Widget {
    let games = GameKind::ALL.map(|kind| {
        let chosen = kind == view.settings.setup.game;
        option(view.words.game(kind), chosen, Action::Setup(SetupAction::Game(kind)))
            .pad(10.0, 4.0)
            .when(chosen, Widget::preferred)
            .children(summary(view, Rules::new(kind)))
    });
    dialog(view, view.say("choose-game"), 420.0, column(8.0).children(games))
}
