//! What surrounds the board in a match: the players, a line of help, and the buttons.

use bevy::prelude::*;

use super::advice::Advice;
use crate::app::model::action::{Action, Adjustment, ReviewAction};
use crate::app::model::route::Dialog;
use crate::app::model::seat::{Right, Seat};
use crate::app::screens::View;
use crate::app::screens::frame::{across, board_slot, window};
use crate::app::ui::style::{FADED, GOLD, INK, LINE, MUTED, RAISED, SUNKEN, Type};
use crate::app::ui::*;
use crate::app::viewport::Shape;
use crate::rules::{MoveSummary, Outcome, Player};

const PLATE_WIDTH: f32 = 330.0;

type Tool = (Icon, &'static str, Action, bool);

pub(super) fn draw(view: &View, advice: &Advice) -> Widget {
    let table = &*view.table;
    let menu = (Icon::Menu, "menu", Action::Open(Dialog::Pause), true);
    let undo = (Icon::Undo, "undo", Action::Undo, view.current.can_undo());
    let redo = (Icon::Redo, "redo", Action::Redo, table.cursor() < table.length());
    let hint = match view.shown.ending {
        Some(_) => (Icon::Trophy, "result", Action::Open(Dialog::Result), true),
        None => (Icon::Hint, "hint", Action::Hint, table.allows(Right::Hint)),
    };
    let moves = (Icon::Moves, "moves", Action::Review(ReviewAction::Open), table.length() > 0);
    let flip = (Icon::Flip, "flip", Action::Adjust(Adjustment::Flip), true);
    let made = |make: fn(Icon, String, Action) -> Widget| {
        move |(glyph, id, action, enabled): Tool| make(glyph, view.say(id), action).enabled(enabled)
    };
    let (near, far) = (plate(view, view.layout.near), plate(view, view.layout.near.opponent()));
    let help = help(view, advice);

    match view.shape() {
        Shape::Wide => {
            let title = column(0.0)
                .grow()
                .centred()
                .child(heading(Type::Title, view.words.game(table.kind())));
            let title = title.child(note(subtitle(view)));
            let corner = || row(8.0).with(|node| node.min_width = px(PLATE_WIDTH));
            let menus = corner().with(|node| node.justify_content = JustifyContent::End);
            let menus =
                menus.child(made(icon_button)(flip)).children([moves, menu].map(made(button)));
            let top = row(16.0).child(far.width(PLATE_WIDTH)).child(title).child(menus);
            let tools = corner().children([undo, redo, hint].map(made(button)));
            let bottom = row(16.0).child(tools).child(help.grow()).child(near.width(PLATE_WIDTH));
            window(view, 14.0)
                .child(top.height(62.0))
                .child(board_slot().with(|node| node.margin = UiRect::horizontal(px(24))))
                .child(bottom.height(62.0))
        }
        Shape::Tall => window(view, 6.0)
            .child(row(8.0).up_to(720.0).child(near.grow()).child(far.grow()))
            .child(board_slot().with(|node| node.margin = UiRect::top(px(6))))
            .child(help.height(if view.settings.large_text { 64.0 } else { 38.0 }))
            .child(row(6.0).up_to(520.0).children([menu, undo, redo, hint, moves].map(made(tool)))),
        Shape::Low => {
            let players = column(6.0).width(180.0).child(far).child(help.grow()).child(near);
            let tools = column(6.0)
                .centred()
                .children([menu, undo, redo, hint, moves].map(made(icon_button)));
            window(view, 0.0).child(across(12.0).child(players).child(board_slot()).child(tools))
        }
    }
}

fn subtitle(view: &View) -> String {
    let parts = [
        view.say(&format!("subtitle-{}", view.table.kind())),
        view.words.size_of(view.table.rules()),
    ];
    parts.into_iter().filter(|part| !part.is_empty()).collect::<Vec<_>>().join(" · ")
}

/// A player's name, and whether it is their move.
fn plate(view: &View, player: Player) -> Widget {
    let (seat, shown) = (view.table.seats()[player], &*view.shown);
    let has_won = shown.ending.is_some_and(|ending| ending.outcome == Outcome::Win(player));
    let is_active = shown.turn == Some(player);
    let status = match seat {
        _ if has_won => Some("winner"),
        _ if !is_active => None,
        _ if shown.moving => Some("sowing"),
        Seat::Computer(_) => Some("thinking"),
        _ => Some("your-move"),
    };
    let (glyph, level) = match seat {
        Seat::Computer(level) => (Icon::Computer, Some(view.words.level(level))),
        _ => (Icon::Person, None),
    };
    let is_wide = view.shape() == Shape::Wide;
    let is_lit = is_active || has_won;
    let status = status.map(|id| view.say(id));
    let line = match (level, status) {
        (Some(level), Some(status)) if is_wide => format!("{level} · {status}"),
        (level, status) => status.or(level).unwrap_or_else(|| {
            view.say(if shown.ending.is_some() { "game-over" } else { "waiting" })
        }),
    };

    let side = if is_wide { 42.0 } else { 32.0 };
    let badge =
        block().width(side).height(side).pill().centred().fill(if is_lit { GOLD } else { RAISED });
    let badge =
        badge.child(icon(if has_won { Icon::Trophy } else { glyph }, side * 0.6).ink(if is_lit {
            INK
        } else {
            FADED
        }));
    let name = view.name(player);
    let spoken = format!("{name}, {line}");
    let lines = column(0.0).grow().with(|node| node.overflow = Overflow::clip_x());
    let lines = lines
        .child(player_name(name, is_wide))
        .child(note(line).unbroken().ink(if is_lit { GOLD } else { MUTED }));
    let plate =
        row(if is_wide { 12.0 } else { 7.0 }).height(side + 18.0).pad(7.0, 0.0).pill().fill(SUNKEN);
    plate
        .border(2.0, if is_lit { GOLD } else { LINE })
        .read_as(Role::Text, spoken)
        .child(badge)
        .child(lines)
}

/// The display face has only Latin letters, and a phone has no room for it.
fn player_name(name: String, is_wide: bool) -> Widget {
    let is_latin = name.chars().all(|letter| letter < '\u{180}');
    text(if is_wide && is_latin { Type::Name } else { Type::Strong }, name).unbroken()
}

fn help(view: &View, advice: &Advice) -> Widget {
    let (table, shown) = (&*view.table, &*view.shown);
    let last = MoveSummary::of(table.steps());
    let id = match () {
        () if shown.moving => view.awaits_step().then_some("help-step"),
        () if !table.allows(Right::Move) => None,
        () if last.extra_move => Some("help-extra-move"),
        () if last.must_feed => Some("help-must-feed"),
        () => (table.cursor() < 2).then_some("help-first-move"),
    };
    let size = if view.shape() == Shape::Wide { Type::Body } else { Type::Small };
    let words = match advice.text(table, &view.words) {
        Some(hint) => text(size, hint).ink(GOLD),
        None => text(size, id.map(|id| view.say(id)).unwrap_or_default()).ink(MUTED),
    };
    row(0.0).centred().child(words.centred())
}
