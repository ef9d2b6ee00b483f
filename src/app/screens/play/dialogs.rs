//! The pause menu, the questions before a game is given up, and the result card.

use bevy::prelude::*;

use crate::app::model::action::{Action, Adjustment, MatchAction, ReviewAction, StudyAction};
use crate::app::model::locale::say;
use crate::app::model::route::{Dialog, Screen};
use crate::app::model::seat::{Right, Seat};
use crate::app::screens::frame::{dialog, question};
use crate::app::screens::{View, add_dialog};
use crate::app::ui::style::{CREAM, GOLD, MUTED, Type};
use crate::app::ui::*;
use crate::rules::{EndReason, Outcome, Player};

pub(super) fn plugin(app: &mut App) {
    add_dialog(app, Dialog::Pause, pause);
    add_dialog(app, Dialog::Result, result);
    add_dialog(app, Dialog::Resign, |view: &View| {
        question(view, "resign", "resign-question", Icon::Flag)
    });
    add_dialog(app, Dialog::Draw, |view: &View| match view.table.seats().computer_opponent() {
        Some(_) => question(view, "offer-draw", "offer-draw-question", Icon::Draw),
        None => question(view, "agree-draw", "agree-draw-question", Icon::Draw),
    });
}

fn pause(view: &View) -> Widget {
    let table = &*view.table;
    let is_roomy = view.columns(220.0, 2) == 2;
    let item = |glyph, id, action| {
        if is_roomy {
            button(glyph, view.say(id), action).pad(8.0, 4.0)
        } else {
            tool(glyph, view.say(id), action)
        }
    };
    let can_resign = table.ending().is_none() && table.seats().both().contains(&Seat::Person);
    let draw =
        if table.seats().computer_opponent().is_some() { "offer-draw" } else { "agree-draw" };
    let items = [
        item(Icon::Flip, "flip", Action::Adjust(Adjustment::Flip)),
        item(Icon::Share, "share", Action::Open(Dialog::Share)),
        item(Icon::Draw, draw, Action::Open(Dialog::Draw)).enabled(table.allows(Right::Move)),
        item(Icon::Flag, "resign", Action::Open(Dialog::Resign)).enabled(can_resign),
        item(Icon::Restart, "restart", Action::Match(MatchAction::Restart)),
        item(Icon::Plus, "new-game", Action::Go(Screen::NewGame)),
        item(Icon::Book, "how-to-play", Action::Study(StudyAction::Rules(table.kind()))),
        item(Icon::Settings, "settings", Action::Open(Dialog::Settings)),
    ];
    let resume = primary(Icon::Play, view.say("resume"), Action::Back).named("resume");
    let body = column(8.0).child(resume).child(grid(2, 8.0).children(items));
    let body = body
        .child(button(Icon::Home, view.say("main-menu"), Action::Home))
        .child(note(view.say("saved-note")).centred());
    dialog(view, view.say("paused"), 440.0, body)
}

fn result(view: &View) -> Widget {
    let (table, words) = (&*view.table, &*view.words);
    let Some(ending) = view.shown.ending else { return block() };
    let reason = match (ending.reason, ending.outcome) {
        (EndReason::Agreed, Outcome::Win(winner))
            if table.seats().only_person() == Some(winner.opponent()) =>
        {
            view.say("end-you-resigned")
        }
        (EndReason::Agreed, Outcome::Win(winner)) => {
            say!(words, "end-resigned", name = view.name(winner.opponent()))
        }
        (EndReason::SideEmpty, _) => say!(words, "end-side-empty", game = table.kind().name()),
        (reason, _) => words.variant("end", reason),
    };
    let side = |player: Player| {
        let has_won = ending.outcome == Outcome::Win(player);
        let (name, seeds) = (view.name(player), table.game().position().store(player));
        let mark =
            row(0.0).height(26.0).children(has_won.then(|| icon(Icon::Trophy, 26.0).ink(GOLD)));
        let spoken = format!("{name}: {}", words.seeds(table.kind(), seeds));
        let score = text(Type::Banner, seeds.to_string()).ink(if has_won { GOLD } else { CREAM });
        column(0.0)
            .grow()
            .centred()
            .read_as(Role::Text, spoken)
            .child(mark)
            .child(score)
            .child(text(Type::Body, name).centred())
    };
    let dash = text(Type::Title, "–").ink(MUTED).read_as(Role::Text, "");
    let item = |glyph, id, action| tool(glyph, view.say(id), action);
    let others = row(8.0)
        .child(
            item(Icon::Chart, "review", Action::Review(ReviewAction::Open))
                .enabled(table.length() > 0),
        )
        .child(item(Icon::Share, "share", Action::Open(Dialog::Share)))
        .child(item(Icon::Plus, "new-short", Action::Go(Screen::NewGame)))
        .child(item(Icon::Home, "home", Action::Home));
    let body = column(12.0)
        .child(row(0.0).child(side(Player::One)).child(dash).child(side(Player::Two)))
        .child(note(reason).centred())
        .child(primary(Icon::Restart, view.say("rematch"), Action::Match(MatchAction::Rematch)))
        .child(others);
    dialog(view, words.verdict(table, ending.outcome), 420.0, body)
}
