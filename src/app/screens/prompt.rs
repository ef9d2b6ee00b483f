//! Asks the player for text: in the page's own box on the web, and in a dialog elsewhere.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy::text::EditableText;

use super::frame::{button_row, cancel, dialog};
use super::{View, add_dialog};
use crate::app::host::{Platform, Request, Signal};
use crate::app::model::action::Action;
use crate::app::model::locale::{Words, say};
use crate::app::model::route::{Dialog, Route};
use crate::app::schedule::Phase;
use crate::app::ui::{Icon, Widget, column, field, primary};
use crate::rules::Player;

pub(super) fn plugin(app: &mut App) {
    add_dialog(app, Dialog::Typing, draw);
    app.init_resource::<Typing>()
        .add_systems(PreUpdate, listen.after(Phase::Input).before(Phase::Act));
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Topic {
    Name(Player),
    Record,
    Search,
}

impl Topic {
    fn title(self) -> &'static str {
        match self {
            Self::Name(_) => "name-prompt",
            Self::Record => "paste-prompt",
            Self::Search => "search-prompt",
        }
    }
}

#[derive(Resource, Default)]
pub(super) struct Typing {
    topic: Option<Topic>,
    text: String,
    confirmed: bool,
}

#[derive(SystemParam)]
pub(super) struct Prompt<'w> {
    typing: ResMut<'w, Typing>,
    route: ResMut<'w, Route>,
    requests: MessageWriter<'w, Request>,
    platform: Res<'w, Platform>,
    words: Res<'w, Words>,
}

impl Prompt<'_> {
    pub(super) fn ask(&mut self, topic: Topic, value: String) {
        *self.typing = Typing { topic: Some(topic), text: value.clone(), confirmed: false };
        let words = &self.words;
        match topic {
            _ if self.platform.is_browser => {
                let multiline = topic == Topic::Record;
                let title = say!(words, topic.title());
                let (confirm, cancel) = (say!(words, "ok"), say!(words, "cancel"));
                self.requests.write(Request::AskText { title, value, multiline, confirm, cancel });
            }
            Topic::Record => _ = self.requests.write(Request::Paste),
            Topic::Name(_) | Topic::Search => self.route.open(Dialog::Typing),
        }
    }

    pub(super) fn take_answer(
        &mut self,
        wanted: impl FnOnce(Topic) -> bool,
    ) -> Option<(Topic, String)> {
        let topic = self.typing.topic.filter(|&topic| self.typing.confirmed && wanted(topic))?;
        Some((topic, std::mem::take(&mut *self.typing).text))
    }
}

fn listen(
    mut signals: MessageReader<Signal>,
    mut actions: MessageReader<Action>,
    mut typing: ResMut<Typing>,
    mut route: ResMut<Route>,
    fields: Query<&EditableText>,
) {
    let is_open = route.dialog() == Some(Dialog::Typing);
    if let Some(text) = fields.iter().next().map(|field| field.value().to_string())
        && is_open
        && !typing.confirmed
        && typing.text != text
    {
        typing.text = text;
    }
    for signal in signals.read() {
        if let Signal::Text { text } = signal {
            (typing.text, typing.confirmed) = (text.clone(), true);
        }
    }
    if actions.read().filter(|&&action| action == Action::Confirm).count() > 0 && is_open {
        typing.confirmed = true;
        route.close(Dialog::Typing);
    }
}

fn draw(view: &View, typing: &Typing) -> Widget {
    let buttons = [cancel(view), primary(Icon::Check, view.say("ok"), Action::Confirm)];
    dialog(
        view,
        view.say(typing.topic.map_or("name-prompt", Topic::title)),
        420.0,
        column(14.0).child(field(&typing.text)).child(button_row(view, buttons)),
    )
}
