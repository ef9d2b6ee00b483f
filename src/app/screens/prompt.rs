//! Asks the player for text: in the page's own box on the web, and in a dialog elsewhere.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::frame::{button_row, cancel, dialog};
use super::{View, add_dialog};
use crate::app::host::{Platform, Request, Signal};
use crate::app::model::action::Action;
use crate::app::model::locale::{LONGEST_NAME, Words, say};
use crate::app::model::route::{Dialog, Route};
use crate::app::schedule::Phase;
use crate::app::ui::style::{GOLD, SUNKEN, Type};
use crate::app::ui::{Icon, Widget, block, column, primary, row, text};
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
) {
    let is_open = route.dialog() == Some(Dialog::Typing);
    for signal in signals.read() {
        match signal {
            Signal::Text { text } => (typing.text, typing.confirmed) = (text.clone(), true),
            Signal::Key(press) if is_open && press.key == "Backspace" => _ = typing.text.pop(),
            Signal::Key(press) if is_open && typing.text.chars().count() < LONGEST_NAME => {
                typing.text.extend(press.character());
            }
            _ => {}
        }
    }
    if actions.read().filter(|&&action| action == Action::Confirm).count() > 0 && is_open {
        typing.confirmed = true;
        route.close(Dialog::Typing);
    }
}

fn draw(view: &View, typing: &Typing) -> Widget {
    let caret = block().width(2.0).height(22.0).fill(GOLD);
    let field = row(1.0).height(48.0).pad(14.0, 0.0).round(12.0).fill(SUNKEN).border(1.5, GOLD);
    // A space at the end would have no width, and the caret would seem stuck.
    let field =
        field.child(text(Type::Strong, typing.text.replace(' ', "\u{a0}")).unbroken()).child(caret);
    let buttons = [cancel(view), primary(Icon::Check, view.say("ok"), Action::Confirm)];
    dialog(
        view,
        view.say(typing.topic.map_or("name-prompt", Topic::title)),
        420.0,
        column(14.0).child(field).child(button_row(view, buttons)),
    )
}
