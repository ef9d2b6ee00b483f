//! The editor's controls, and why a position cannot be.

use super::Editor;
use crate::app::model::action::{Action, AnalysisAction, EditorAction};
use crate::app::model::locale::say;
use crate::app::model::route::Dialog;
use crate::app::screens::frame::{board_and_panel, dialog, header};
use crate::app::screens::game_choice::game_button;
use crate::app::screens::game_options::rule_options;
use crate::app::screens::{View, problems};
use crate::app::ui::style::{CORAL, GOLD, INK, Type};
use crate::app::ui::*;
use crate::app::viewport::Shape;
use crate::rules::{MAX_SEEDS, Place, Player};

pub(super) fn draw(view: &View, editor: &Editor) -> Widget {
    let (words, position, is_wide) = (&*view.words, &editor.position, view.shape() == Shape::Wide);
    let edit = Action::Editor;
    let status = match editor.game() {
        Err(error) => note(problems::position(words, &error)).ink(CORAL),
        Ok(game) if game.outcome().is_some() => note(view.say("position-over")).ink(CORAL),
        Ok(_) => note(say!(words, "seed-total", count = position.total(), most = MAX_SEEDS)),
    };
    let count =
        text(Type::Strong, words.seeds(editor.rules.kind(), position.at(editor.chosen))).centred();
    let ends = [(Icon::Minus, "seed-fewer", -1), (Icon::Plus, "seed-more", 1)];
    let count = stepper(
        count,
        ends.map(|(glyph, id, by)| (glyph, view.say(id), edit(EditorAction::Add(by)))),
    );
    let marks = editor.rules.spec().marks.iter().map(|&mark| {
        let is_set = matches!(editor.chosen, Place::Hole(side, hole) if position.marks.get(side, mark) == Some(hole));
        let name = words.variant("mark", mark);
        option(&name, is_set, edit(EditorAction::Mark(mark))).centred().pad(4.0, 0.0).child(text(Type::Tiny, name).unbroken())
    });
    let turns = Player::BOTH.map(|player| {
        let label = say!(words, "side-to-move", name = view.name(player));
        let caption = text(Type::Small, &label).centred();
        option(label, position.turn() == player, edit(EditorAction::Turn(player)))
            .centred()
            .grow()
            .child(caption)
    });
    let is_playable = editor.playable().is_some();
    let ways = [
        tool(Icon::Share, view.say("share"), Action::Open(Dialog::Share)),
        tool(Icon::Paw, view.say("play-a-rival"), Action::Analysis(AnalysisAction::Challenge)),
        tool(Icon::Branch, view.say("analyse"), edit(EditorAction::Analyse)).fill(GOLD).ink(INK),
    ];
    let status = scrolling(column(0.0).child(status.centred()));
    let controls = column(6.0)
        .child(if view.is_tall() || is_wide {
            status.height(if is_wide { 60.0 } else { 40.0 })
        } else {
            status.grow()
        })
        .child(row(4.0).child(count.grow()).children(marks))
        .child(row(4.0).children(turns))
        .child(row(6.0).children(ways.map(|way| way.enabled(is_playable))));
    if is_wide {
        let advice = note(view.say("editor-advice")).centred();
        let panel =
            panel(10.0).child(scrolling(board_options(view).child(advice)).grow()).child(controls);
        return board_and_panel(view, header(view, view.say("set-up"), None), panel, false);
    }
    let board = icon_button(Icon::Sliders, view.say("wood"), Action::Open(Dialog::Board));
    board_and_panel(view, header(view, view.say("set-up"), Some(board)), controls, view.is_tall())
}

pub(super) fn draw_board_dialog(view: &View) -> Widget {
    dialog(view, view.say("wood"), 420.0, board_options(view))
}

fn board_options(view: &View) -> Widget {
    let item = |glyph, id, action| tool(glyph, view.say(id), Action::Editor(action));
    let tools = [
        item(Icon::Trash, "clear-board", EditorAction::Clear),
        item(Icon::Restart, "start-position", EditorAction::Reset),
    ];
    column(10.0)
        .child(game_button(view))
        .child(row(6.0).children(tools))
        .children(rule_options(view))
}
