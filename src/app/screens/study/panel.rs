//! What surrounds the study board. On a phone, all that is pressed often is under the thumb.

use bevy::prelude::*;

use super::explorer::{self, Explorer};
use super::state::Showing;
use super::{ExplorerAction, PlayOnAction, Study, StudyAction, graph, remarks, sheet};
use crate::app::action::Action;
use crate::app::model::locale::{Msg, say};
use crate::app::model::route::{Dialog, Nav, Screen};
use crate::app::screens::View;
use crate::app::screens::editor::EditorAction;
use crate::app::screens::frame::{board_and_panel, dialog};
use crate::app::screens::settings::Adjustment;
use crate::app::text::one_line;
use crate::app::ui::style::{GOLD, TARGET, Type};
use crate::app::ui::*;
use crate::app::viewport::Shape;
use crate::rules::Player;

/// An imported comment may be of any length.
const MOST_LINES: usize = 40;
const LONGEST_LINE: usize = 2000;

pub(super) fn draw(view: &View, study: &Study) -> Widget {
    let step = |glyph, id, action, on| icon_button(glyph, view.say(id), action).enabled(on);
    let has_earlier = study.node != study.tree.root();
    let has_later = study.next(study.node).is_some();
    let previous = step(Icon::Back, Msg::PreviousMove, StudyAction::Previous, has_earlier);
    let next = step(Icon::Next, Msg::NextMove, StudyAction::Next, has_later).preferred();
    let top = row(8.0)
        .child(icon_button(Icon::Back, view.say(Msg::Back), Nav::Back))
        .child(title(view, study).grow())
        .child(icon_button(Icon::More, view.say(Msg::Tools), Nav::Open(Dialog::Tools)));
    let worst = study.next_worst();
    let is_at_mistake = study.subject().is_some_and(|index| study.mistakes().contains(&index));
    let label = if is_at_mistake { Msg::NextMistake } else { Msg::WorstMove };
    let has_other = worst.is_some() && worst != study.subject();
    let worst = step(Icon::Target, label, StudyAction::Worst, has_other);
    let chart = row(4.0).child(graph::draw(view, study, TARGET).grow()).child(worst);
    let (bar, words) = (graph::bar(view, study), scrolling(words(view, study)));
    let explorer = Some(view.get::<Explorer>()).filter(|explorer| explorer.is_open);
    let explorer = explorer.map(|explorer| scrolling(explorer::draw(view, explorer)));

    if view.shape() == Shape::Wide {
        let first = step(Icon::First, Msg::FirstMove, StudyAction::First, has_earlier);
        let last = step(Icon::Last, Msg::LastMove, StudyAction::Last, has_later);
        let list = explorer.unwrap_or_else(|| scrolling(sheet::draw(view, study)));
        let panel = panel(8.0)
            .children([bar, chart])
            .child(
                row(6.0).child(graph::legend(view, study)).child(engine_switch(view).width(124.0)),
            )
            .child(words.height((view.viewport.size().y * 0.25).min(190.0)))
            .child(list.grow())
            .child(line_tools(view, study))
            .child(row(6.0).children([first, previous, next, last].map(Widget::grow)));
        return board_and_panel(view, top, panel, false);
    }
    let tools = fault_tools(view, study).filter(|_| explorer.is_none());
    let tools = tools.unwrap_or_else(|| row(4.0).children(main_tools(view)));
    let [previous, next] = [previous, next].map(|step| step.round(16.0).height(52.0));
    let (words, height, chart) = match explorer {
        Some(explorer) => (explorer, 170.0, None),
        None => (words, if view.settings.large_text { 76.0 } else { 64.0 }, Some(chart)),
    };
    let panel = if view.is_tall() {
        let steps = row(4.0).child(previous).child(tools.grow()).child(next);
        column(4.0).child(words.height(height)).child(bar).children(chart).child(steps)
    } else {
        let steps = row(4.0).child(previous.grow()).child(next.grow());
        column(4.0).child(bar).child(words.grow()).child(tools).children(chart).child(steps)
    };
    board_and_panel(view, top, panel, view.is_tall())
}

/// "Player One: hole 4", with at most this many letters of the name.
pub(super) fn move_line(view: &View, mover: Player, hole: String, most: usize) -> String {
    say!(view.words, Msg::MoveLine, name = one_line(&view.name(mover), most), hole = hole)
}

/// The current move and its grade. Where the score sheet has no room, this opens it.
fn title(view: &View, study: &Study) -> Widget {
    let (number, is_wide) = (study.tree.depth(study.node), view.shape() == Shape::Wide);
    let grade = study.verdict().map(|verdict| verdict.grade);
    let (name, facts) = match study.tree.move_at(study.node) {
        Some(played) => {
            let mover = study.tree.game_at(study.node).positions()[number - 1].turn();
            let most = if is_wide { 24 } else { 10 };
            let aside = study.subject().is_none().then(|| view.say(Msg::Variation));
            let facts = [Some(say!(view.words, Msg::MoveNumber, number = number)), aside];
            let facts = facts.into_iter().flatten().chain(grade.map(|it| view.words.named(it)));
            (
                move_line(view, mover, played.to_string(), most),
                facts.collect::<Vec<_>>().join(" · "),
            )
        }
        None => (view.say(Msg::StartPosition), view.words.game(view.table.kind())),
    };
    let label = format!("{name}, {facts}");
    let lines = column(0.0)
        .centred()
        .child(text(if is_wide { Type::Name } else { Type::Small }, name).unbroken())
        .child(text(Type::Small, facts).unbroken().ink(sheet::mark(grade).1));
    if is_wide {
        return lines.read_as(Role::Heading, label);
    }
    let pad = pad_for(format!("{}: {label}", view.say(Msg::Moves)), Nav::Open(Dialog::Moves));
    pad.pad(8.0, 0.0).child(lines.grow()).child(icon(Icon::ChevronDown, 14.0))
}

/// What there is to say here, with what matters most first.
fn words(view: &View, study: &Study) -> Widget {
    let (tree, is_wide) = (&study.tree, view.shape() == Shape::Wide);
    let is_here = study.showing == Showing::Played;
    let is_end = study.next(study.node).is_none() && study.is_played(study.node) && is_here;
    let outcome = view.table.game().outcome().or(study.saved.record.outcome().filter(|_| is_end));
    let comment = study.comment().lines().take(MOST_LINES).map(|line| one_line(line, LONGEST_LINE));
    let comment = comment.reduce(|all, line| format!("{all}\n{line}"));
    let comment = comment.map(|it| note(say!(view.words, Msg::Comment, text = it)).ink(GOLD));
    let remarks = remarks::on_move(view, study, view.settings.engine && !is_wide).map(note);
    // A phone has room for only one of the two, and the best hole is in gold anyway.
    let best = remarks::best_line(view, study).filter(|_| is_wide || study.fault().is_none());
    // Nor has it room for the result beside either.
    let outcome = outcome.filter(|_| is_wide || (remarks.is_none() && best.is_none()));
    let outcome = outcome.map(|it| text(Type::Strong, view.words.verdict(&view.table, it)));
    let advice = tree.children(tree.root()).is_empty().then(|| note(view.say(Msg::AnalysisAdvice)));
    let ways = tree.children(study.node);
    let has_fork =
        !is_wide && is_here && ways.iter().any(|&way| Some(way) != study.next(study.node));
    let ways = ways.iter().map(|&way| sheet::chip(view, study, way, view.table.game().position()));
    let texts = [outcome, comment, remarks, advice].into_iter().flatten();
    column(4.0)
        .children(has_fork.then(|| row(4.0).wrapping().centred().children(ways)))
        .children(texts.map(|text| text.when(!is_wide, Widget::centred)))
        .children(fault_tools(view, study).filter(|_| is_wide))
        .children(best)
}

fn item(view: &View, glyph: Icon, id: Msg, action: impl Into<Action>) -> Widget {
    tool(glyph, view.say(id), action)
}

fn engine_switch(view: &View) -> Widget {
    switch(view.say(Msg::Engine), view.settings.engine, StudyAction::Engine)
}

/// There is one exercise at a time, and Back may lead to it.
fn can_practise(view: &View) -> bool {
    !view.route.passes(Screen::Exercise)
}

fn fault_tools(view: &View, study: &Study) -> Option<Widget> {
    let has_punishment = !study.fault()?.punishment.is_empty();
    let better = if study.showing == Showing::Better { Msg::ShowPlayed } else { Msg::ShowBetter };
    Some(row(4.0).children([
        item(view, Icon::Warning, Msg::ShowWhy, StudyAction::ShowWhy).enabled(has_punishment),
        item(view, Icon::Hint, better, StudyAction::ShowBetter),
        item(view, Icon::Restart, Msg::TryAgain, StudyAction::TryAgain).enabled(can_practise(view)),
    ]))
}

fn main_tools(view: &View) -> [Widget; 2] {
    let explorer = match (view.get::<Explorer>().is_open, view.shape()) {
        (false, _) => item(view, Icon::Chart, Msg::Explorer, ExplorerAction::Toggle),
        (true, Shape::Wide) => item(view, Icon::Moves, Msg::Moves, ExplorerAction::Toggle),
        (true, _) => item(view, Icon::Close, Msg::Close, ExplorerAction::Toggle),
    };
    [explorer, item(view, Icon::Speech, Msg::CommentPrompt, StudyAction::Comment)]
}

/// For the current move, under the score sheet.
pub(super) fn line_tools(view: &View, study: &Study) -> Widget {
    let (mut promoted, node) = (study.tree.clone(), study.node);
    promoted.promote(node);
    let can_delete = node != study.tree.root() && !study.is_played(node);
    row(4.0).children(main_tools(view)).children([
        item(view, Icon::Up, Msg::Promote, StudyAction::Promote).enabled(promoted != study.tree),
        item(view, Icon::Trash, Msg::Delete, StudyAction::Delete).enabled(can_delete),
    ])
}

pub(super) fn draw_tools(view: &View, study: &Study) -> Widget {
    let (count, is_open) = (study.mistakes().len(), view.table.ending().is_none());
    let practise = say!(view.words, Msg::Practise, count = count);
    let tools = [
        item(view, Icon::Paw, Msg::PlayOn, PlayOnAction::Open)
            .enabled(is_open || study.fault().is_some()),
        tool(Icon::Target, practise, StudyAction::Practise)
            .enabled(count > 0 && can_practise(view)),
        item(view, Icon::Share, Msg::Share, Nav::Open(Dialog::Share)),
        item(view, Icon::Puzzle, Msg::SendPuzzle, Nav::Open(Dialog::Puzzle)).enabled(is_open),
        item(view, Icon::Edit, Msg::SetUp, EditorAction::Open),
        item(view, Icon::Flip, Msg::Flip, Adjustment::Flip),
    ];
    let (columns, width) = if view.shape() == Shape::Low { (3, 520.0) } else { (2, 380.0) };
    let tools = grid(columns, 8.0).children(tools.map(|tool| tool.height(62.0)));
    let engine = (view.shape() != Shape::Wide).then(|| engine_switch(view));
    dialog(view, view.say(Msg::Tools), width, column(8.0).child(tools).children(engine))
}
