//! Choosing a lesson.

use bevy::prelude::*;

use crate::app::model::action::{Action, StudyAction};
use crate::app::model::locale::say;
use crate::app::screens::View;
use crate::app::screens::frame::{floating, page};
use crate::app::ui::style::{Face, GOLD, INK, LINE, Type};
use crate::app::ui::*;
use crate::app::viewport::Shape;
use crate::lessons::Lesson;
use crate::rules::{GameKind, Rules};

pub(super) fn draw(view: &View) -> Widget {
    let cards =
        grid(view.columns(310.0, 3), 12.0).children(GameKind::ALL.map(|kind| card(view, kind)));
    page(view, view.say("learn"), floating(cards), None)
}

fn card(view: &View, kind: GameKind) -> Widget {
    let (name, lessons) = (view.words.game(kind), Lesson::all(kind));
    let spoken = |title: String, number: usize| {
        let is_done = view.progress.has_finished(kind, &lessons[number]);
        (is_done, if is_done { say!(view.words, "item-done", item = title) } else { title })
    };
    let (is_done, label) = spoken(format!("{}: {name}", view.say("lesson")), 0);
    let first = button(
        if is_done { Icon::Check } else { Icon::Lesson },
        view.say("lesson"),
        Action::Study(StudyAction::Lesson(kind, 0)),
    );
    let first = first
        .adjusting(|control| control.label = label)
        .when(!is_done, |first| first.fill(GOLD).ink(INK).preferred());
    let rules = button(
        Icon::Book,
        view.say("rules"),
        Action::Study(StudyAction::Rules(view.settings.setup.rules(kind))),
    );
    let rules = rules.adjusting(|control| control.label = format!("{}: {name}", control.label));
    let strategy = lessons.iter().enumerate().skip(1).map(|(number, lesson)| {
        let title = view.say(&lesson.title(kind));
        let (is_done, label) = spoken(format!("{name}: {title}"), number);
        let mark = if is_done {
            icon(Icon::Check, 16.0).ink(INK)
        } else {
            figure(Face::Strong, 14.0, number.to_string())
        };
        let mark = block()
            .width(26.0)
            .height(26.0)
            .pill()
            .centred()
            .fill(if is_done { GOLD } else { LINE })
            .child(mark);
        pad_for(label, Action::Study(StudyAction::Lesson(kind, number)))
            .round(12.0)
            .pad(10.0, 2.0)
            .child(mark)
            .child(text(Type::Body, title).grow())
    });
    panel(6.0)
        .child(picture(
            view.still(Rules::new(kind)),
            if view.shape() == Shape::Wide { 140.0 } else { 100.0 },
        ))
        .child(heading(Type::Name, &name).centred())
        .child(note(view.say(&format!("about-{kind}"))).centred().with(|node| node.flex_grow = 1.0))
        .child(row(8.0).child(first.grow()).child(rules.grow()))
        .child(note(view.say("strategy")).ink(GOLD))
        .children(strategy)
}
