//! The pause menu, and the questions before a game is given up.

use bevy::prelude::*;

use crate::app::model::action::{Action, Adjustment, FriendAction, MatchAction, StudyAction};
use crate::app::model::locale::say;
use crate::app::model::remote::Remote;
use crate::app::model::route::{Dialog, Screen};
use crate::app::model::seat::{Right, Seat};
use crate::app::screens::frame::{cancel, dialog, question};
use crate::app::screens::{View, add_dialog};
use crate::app::ui::style::{CORAL, GOLD, INK, Type};
use crate::app::ui::*;
use crate::app::viewport::Shape;
use crate::online::protocol::Offer;
use crate::rules::Player;

pub(super) fn plugin(app: &mut App) {
    add_dialog(app, Dialog::Pause, pause);
    add_dialog(app, Dialog::Resign, resign);
    add_dialog(app, Dialog::Draw, |view: &View| match view.table.seats().computer_opponent() {
        Some(_) => question(view, "offer-draw", view.say("offer-draw-question"), Icon::Draw),
        None => question(view, "agree-draw", view.say("agree-draw-question"), Icon::Draw),
    });
}

fn pause(view: &View) -> Widget {
    let table = &*view.table;
    let is_roomy = view.columns(220.0, 2) == 2 && view.shape() != Shape::Low;
    let item = |glyph, id, action| {
        if is_roomy {
            button(glyph, view.say(id), action).pad(8.0, 4.0)
        } else {
            tool(glyph, view.say(id), action)
        }
    };
    let is_over = if table.seats().has_remote() {
        table.record().outcome().is_some()
    } else {
        table.ending().is_some()
    };
    let can_resign = !is_over && table.seats().both().contains(&Seat::Person);
    let draw =
        if table.seats().computer_opponent().is_some() { "offer-draw" } else { "agree-draw" };
    // A rated game cannot be got out of by starting again.
    let is_at_stake =
        view.current.details().rated && table.ending().is_none() && table.length() > 2;
    let restart = if is_at_stake {
        Action::Open(Dialog::Resign)
    } else {
        Action::Match(MatchAction::Restart)
    };
    let is_low = view.shape() == Shape::Low;
    let offer = |glyph, id, offer| item(glyph, id, Action::Friend(FriendAction::Offer(offer)));
    let has_opponent = can_resign && view.online_state().is_some_and(|state| state.free.is_none());
    let has_moved =
        (0..table.length()).any(|index| table.seats()[table.mover(index)] == Seat::Person);
    let endings = match view.current.remote() {
        None => vec![
            item(Icon::Draw, draw, Action::Open(Dialog::Draw)).enabled(table.allows(Right::Move)),
            item(Icon::Restart, "restart", restart).named("restart"),
        ],
        Some(Remote::Online(_)) => vec![
            offer(Icon::Draw, "offer-draw", Offer::Draw).enabled(has_opponent),
            offer(Icon::Undo, "take-back", Offer::Takeback).enabled(has_opponent && has_moved),
        ],
        Some(Remote::Watched | Remote::Link(_)) => Vec::new(),
    };
    let first = [
        item(Icon::Flip, "flip", Action::Adjust(Adjustment::Flip)),
        item(Icon::Share, "share", Action::Open(Dialog::Share)),
    ];
    let items = first.into_iter().chain(endings).chain([
        item(Icon::Flag, "resign", Action::Open(Dialog::Resign)).enabled(can_resign),
        item(Icon::Plus, "new-game", Action::Go(next_game_screen(view))),
        item(Icon::Book, "how-to-play", Action::Study(StudyAction::Rules(table.rules()))),
        item(Icon::Settings, "settings", Action::Open(Dialog::Settings)),
    ]);
    let is_pair = table.seats().both() == [Seat::Person; 2];
    let seating = is_pair.then(|| {
        switch(
            view.say("face-to-face"),
            view.current.details().face_to_face,
            Action::Match(MatchAction::FaceToFace),
        )
    });
    let saving = if view.saving.is_behind {
        note(view.say("unsaved-note")).ink(CORAL)
    } else {
        note(view.say("saved-note"))
    };
    let resume = primary(Icon::Play, view.say("resume"), Action::Back).named("resume");
    let body = column(8.0)
        .child(resume)
        .child(grid(if is_low { 4 } else { 2 }, 8.0).children(items))
        .children(seating.clone().filter(|_| !is_low));
    let body = body
        .child(
            row(12.0)
                .children(seating.filter(|_| is_low).map(Widget::grow))
                .child(button(Icon::Home, view.say("main-menu"), Action::Home).grow()),
        )
        .child(saving.centred());
    // Nothing waits for the menu of an online game.
    let title = if view.current.is_online() { "menu" } else { "paused" };
    dialog(view, view.say(title), if is_low { 560.0 } else { 440.0 }, body)
}

/// Between two people, either may be the one who pressed.
fn resign(view: &View) -> Widget {
    let give_up =
        |label, loser| button(Icon::Flag, label, Action::Match(MatchAction::Resign(loser)));
    let (question, buttons) = match view.table.seats().only_person() {
        Some(person) => {
            ("resign-question", vec![give_up(view.say("resign"), person).fill(GOLD).ink(INK)])
        }
        None => (
            "who-resigns",
            Player::BOTH
                .map(|player| {
                    give_up(say!(view.words, "name-resigns", name = view.name(player)), player)
                })
                .into(),
        ),
    };
    let body = column(8.0).child(text(Type::Body, view.say(question)).centred()).children(buttons);
    dialog(view, view.say("resign"), 420.0, body.child(cancel(view).preferred()))
}

/// Where the next game is chosen: where this one was.
pub(super) fn next_game_screen(view: &View) -> Screen {
    match view.table.seats() {
        seats if seats.has_remote() => Screen::Friend,
        seats if seats.rival().is_some() => Screen::Rivals,
        _ => Screen::NewGame,
    }
}
