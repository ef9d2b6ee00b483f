//! The list of languages, each under its own name.

use bevy::prelude::*;

use super::frame::dialog;
use super::{View, add_dialog};
use crate::app::action::{Act, Actions};
use crate::app::host::{Platform, Signal};
use crate::app::model::language::Language;
use crate::app::model::locale::{Msg, Words, say};
use crate::app::model::notices::Notices;
use crate::app::model::route::{Dialog, Nav, Route};
use crate::app::model::settings::Settings;
use crate::app::schedule::Phase;
use crate::app::ui::*;

pub(super) fn plugin(app: &mut App) {
    add_dialog(app, Dialog::Language, draw);
    app.add_systems(PreUpdate, (choose, report_failure).in_set(Phase::Act));
}

/// `None` follows the system.
#[derive(Clone, Copy, Debug, PartialEq)]
struct Choice(Option<Language>);

impl Act for Choice {}

/// Opens the list. Its globe is for someone who cannot read the rest.
pub(super) fn language_button(view: &View) -> Widget {
    let name = view.words.language().own_name();
    let label = format!("{}, {name}", view.say(Msg::Language));
    let button = button(Icon::Globe, name.to_owned(), Nav::Open(Dialog::Language));
    button.adjusting(|control| control.label = label)
}

fn draw(view: &View) -> Widget {
    let requested = view.platform.requested_language.as_ref().map(|_| view.words.language());
    let current = requested.or(view.settings.language);
    let choices = [None].into_iter().chain(Language::ALL.map(Some)).map(|language| {
        let name = language.map_or(view.say(Msg::Automatic), |it| it.own_name().to_owned());
        let is_current = language == current;
        segment(name.clone(), name, is_current, Choice(language))
            .when(is_current, Widget::preferred)
    });
    dialog(view, view.say(Msg::Language), 420.0, grid(2, 6.0).children(choices))
}

fn choose(
    mut choices: Actions<Choice>,
    mut settings: ResMut<Settings>,
    mut platform: ResMut<Platform>,
    mut route: ResMut<Route>,
) {
    for Choice(language) in choices.read() {
        // A choice made here outranks the command line.
        (settings.language, platform.requested_language) = (language, None);
        route.close(Dialog::Language);
    }
}

fn report_failure(mut signals: MessageReader<Signal>, mut notices: Notices, words: Res<Words>) {
    for _ in signals.read().filter(|signal| matches!(signal, Signal::WordsFailed)) {
        notices.toast(say!(words, Msg::LanguageWaits));
    }
}
