//! The panel beside the reviewed game: the verdict on one move, the list of moves, and the buttons.

use bevy::prelude::*;

use super::{Review, graph};
use crate::app::model::action::{Action, ReviewAction};
use crate::app::model::locale::{one_line, say};
use crate::app::model::notices::Notices;
use crate::app::model::route::Dialog;
use crate::app::screens::View;
use crate::app::screens::frame::{board_and_panel, header};
use crate::app::screens::play::proved;
use crate::app::ui::style::{CORAL, CREAM, GOLD, MUTED, Type};
use crate::app::ui::*;
use crate::app::viewport::Shape;
use crate::engine::protocol::{Grade, Value};
use crate::rules::Player;

/// The list shows the stretch of this many moves that the current one is in.
const MOVES_LISTED: usize = 120;
const LONGEST_COMMENT: usize = 300;

pub(super) fn draw(view: &View, review: &Review) -> Widget {
    let (table, is_wide) = (&*view.table, view.shape() == Shape::Wide);
    let subject = review.subject(table);
    let (has_earlier, has_later) =
        (subject.is_some(), subject.map_or(0, |index| index + 1) < table.length());
    let step = |glyph, id, action, enabled| {
        icon_button(glyph, view.say(id), action).grow().enabled(enabled)
    };
    let steps = row(6.0)
        .child(step(Icon::First, "first-move", Action::Review(ReviewAction::First), has_earlier))
        .child(step(Icon::Back, "previous-move", Action::Undo, has_earlier))
        .child(step(Icon::Next, "next-move", Action::Redo, has_later).preferred())
        .child(step(Icon::Last, "last-move", Action::Review(ReviewAction::Last), has_later));

    let chart = graph::draw(view, review, if is_wide { 92.0 } else { 48.0 });
    let (verdict, list) =
        (verdict(view, review), column(8.0).child(list(view, review)).child(totals(view, review)));
    // With little room, everything scrolls together and the list follows the verdict.
    let panel = if is_wide {
        panel(10.0).child(chart).child(verdict).child(scrolling(list).grow())
    } else {
        panel(8.0)
            .pad(12.0, 10.0)
            .child(scrolling(column(8.0).child(chart).child(verdict).child(list)).grow())
    };
    let share = icon_button(Icon::Share, view.say("share"), Action::Open(Dialog::Share));
    let below = view.is_tall().then(|| (view.viewport.size().y * 0.42).clamp(290.0, 380.0));
    board_and_panel(view, header(view, view.say("review"), Some(share)), panel.child(steps), below)
}

/// The usual marks of annotation, so that a grade is never told by colour alone.
fn mark(grade: Grade) -> (&'static str, Color) {
    match grade {
        Grade::Best => ("", CREAM),
        Grade::Inaccuracy => ("?!", GOLD),
        Grade::Mistake => ("?", CORAL),
        Grade::Blunder => ("??", CORAL),
    }
}

fn describe(view: &View, index: usize) -> String {
    let hole = view.table.record().game().history()[index].to_string();
    say!(
        view.words,
        "move-line",
        number = index + 1,
        name = view.name(view.table.mover(index)),
        hole = hole
    )
}

fn worth(view: &View, value: Value, player: Player) -> String {
    let lead = if player == Player::One { value.lead } else { -value.lead }.round() as i32;
    match value.proof {
        Some(proof) => proved(proof, player, &view.words),
        None if lead == 0 => view.say("estimate-level"),
        None => say!(
            view.words,
            if lead > 0 { "estimate-ahead" } else { "estimate-behind" },
            count = lead.abs()
        ),
    }
}

/// What the move on show is worth, what was better, and any comment on it.
fn remarks(view: &View, review: &Review) -> String {
    let (table, words) = (&*view.table, &*view.words);
    let subject = review.subject(table);
    let judged = subject.and_then(|index| Some((view.table.mover(index), review.verdict(index)?)));
    let fault = judged.filter(|(_, verdict)| verdict.grade != Grade::Best);
    let mut lines = Vec::new();
    lines.extend(judged.map(|(player, verdict)| {
        say!(words, "move-worth", worth = worth(view, verdict.played_value, player))
    }));
    lines.extend(fault.map(|(player, verdict)| {
        say!(
            words,
            "better-move",
            hole = verdict.best.to_string(),
            worth = worth(view, verdict.best_value, player)
        )
    }));
    let comment = table.record().comment(subject.map_or(0, |index| index + 1));
    lines.extend(
        comment.map(|comment| say!(words, "comment", text = one_line(&comment, LONGEST_COMMENT))),
    );

    lines.join(" ")
}

/// Tells screen readers the verdict on each move that comes on show.
pub(super) fn announce(
    view: View,
    review: Res<Review>,
    mut notices: Notices,
    mut told: Local<Option<usize>>,
) {
    let subject = review.subject(&view.table);
    let verdict = subject.and_then(|index| review.verdict(index));
    if std::mem::replace(&mut *told, verdict.and(subject)) != subject
        && let Some(verdict) = verdict
    {
        notices.announce(format!(
            "{}. {}",
            view.words.variant("grade", verdict.grade),
            remarks(&view, &review)
        ));
    }
}

fn verdict(view: &View, review: &Review) -> Widget {
    let (table, words) = (&*view.table, &*view.words);
    let subject = review.subject(table);
    let judged = subject.and_then(|index| Some((view.table.mover(index), review.verdict(index)?)));
    let title = text(
        Type::Strong,
        subject.map_or(view.say("start-position"), |index| describe(view, index)),
    )
    .grow();
    let grade = judged.map(|(_, verdict)| {
        text(Type::Strong, words.variant("grade", verdict.grade)).ink(mark(verdict.grade).1)
    });
    let fault = judged.filter(|(_, verdict)| verdict.grade != Grade::Best);

    let action = |glyph, id, action| tool(glyph, view.say(id), Action::Review(action));
    let better = if review.shows_better { "show-played" } else { "show-better" };
    let buttons = row(6.0)
        .child(action(Icon::Hint, better, ReviewAction::ShowBetter).enabled(fault.is_some()))
        .child(action(Icon::Restart, "try-again", ReviewAction::TryAgain).enabled(fault.is_some()))
        .child(
            action(Icon::Play, "play-on", ReviewAction::PlayOn)
                .enabled(table.game().outcome().is_none()),
        );
    let least = if view.shape() == Shape::Wide { 54.0 } else { 36.0 };
    let words = block().with(|node| node.min_height = px(least)).child(note(remarks(view, review)));
    column(4.0).child(row(8.0).child(title).children(grade)).child(words).child(buttons)
}

fn list(view: &View, review: &Review) -> Widget {
    let (moves, subject) = (view.table.record().game().history(), review.subject(&view.table));
    let first = subject.unwrap_or(0) / MOVES_LISTED * MOVES_LISTED;
    let chips = moves.iter().enumerate().skip(first).take(MOVES_LISTED).map(|(index, hole)| {
        let grade = review.verdict(index).map(|verdict| verdict.grade);
        let (sign, colour) = mark(grade.unwrap_or(Grade::Best));
        let label = grade.into_iter().fold(describe(view, index), |line, grade| {
            format!("{line}, {}", view.words.variant("grade", grade))
        });
        let is_current = subject == Some(index);
        let chip = option(label, is_current, Action::Review(ReviewAction::Seek(index + 1)))
            .round(10.0)
            .centred();
        let caption =
            column(0.0).centred().child(text(Type::Tiny, format!("{}.", index + 1)).ink(MUTED));
        let caption = caption.child(
            row(3.0)
                .child(side_mark(view.table.mover(index)))
                .child(text(Type::Strong, format!("{hole}{sign}")).unbroken().ink(colour)),
        );
        chip.when(is_current && view.shape() == Shape::Wide, |chip| chip.part(Part::Current))
            .child(caption)
    });
    grid(5, 4.0).children(chips)
}

/// A full dot for Player One and a ring for Player Two.
fn side_mark(player: Player) -> Widget {
    block()
        .width(8.0)
        .height(8.0)
        .pill()
        .border(1.5, MUTED)
        .when(player == Player::One, |dot| dot.fill(MUTED))
}

fn totals(view: &View, review: &Review) -> Widget {
    column(4.0).children(Player::BOTH.map(|player| {
        let own = (0..review.verdicts.len()).filter(|&index| view.table.mover(index) == player);
        let count = |grade| {
            own.clone()
                .filter(|&index| {
                    review.verdict(index).is_some_and(|verdict| verdict.grade == grade)
                })
                .count()
        };
        let line = say!(
            view.words,
            "review-totals",
            name = view.name(player),
            best = count(Grade::Best),
            inaccuracies = count(Grade::Inaccuracy),
            mistakes = count(Grade::Mistake),
            blunders = count(Grade::Blunder),
        );
        row(6.0).child(side_mark(player)).child(note(line).grow())
    }))
}
