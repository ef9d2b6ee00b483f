//! The verdict on a move, in words.

use bevy::prelude::*;

use super::{Review, Showing};
use crate::app::model::locale::{one_line, say};
use crate::app::model::notices::Notices;
use crate::app::screens::View;
use crate::app::screens::move_chip::move_line;
use crate::app::screens::values::worth;
use crate::app::ui::style::{CORAL, CREAM, GOLD};
use crate::app::viewport::Shape;
use crate::engine::protocol::{Fault, Grade};

const LONGEST_COMMENT: usize = 300;

/// The usual marks of annotation, so that a grade is never told by colour alone.
pub(super) fn mark(grade: Grade) -> (&'static str, Color) {
    match grade {
        Grade::Best => ("", CREAM),
        Grade::Inaccuracy => ("?!", GOLD),
        Grade::Mistake => ("?", CORAL),
        Grade::Blunder => ("??", CORAL),
    }
}

pub(super) fn describe(view: &View, review: &Review, index: usize) -> String {
    move_line(view, index + 1, review.mover(index), review.game().history()[index])
}

fn why(view: &View, fault: Fault) -> String {
    let words = &*view.words;
    match fault {
        Fault::MissesCapture(count) => say!(words, "fault-misses-capture", count = count),
        Fault::AllowsCapture(count) => say!(words, "fault-allows-capture", count = count),
        Fault::LosesSeeds { seeds, moves } => say!(
            words,
            "fault-loses-seeds",
            seeds = words.seeds(view.table.kind(), seeds),
            count = moves
        ),
        plain => words.variant("fault", plain),
    }
}

/// Why the move on show was bad or else what it is worth, what was better, and any comment on it.
pub(super) fn remarks(view: &View, review: &Review) -> String {
    let (words, mut lines) = (&*view.words, Vec::new());
    if let Some((index, verdict)) =
        review.subject.and_then(|index| Some((index, review.verdict(index)?)))
    {
        let worth = |value| worth(words, value, review.mover(index));
        lines.extend(
            verdict
                .fault
                .filter(|_| review.showing != Showing::Better)
                .map(|fault| why(view, fault)),
        );
        if verdict.fault.is_none() || view.shape() == Shape::Wide {
            lines.push(say!(words, "move-worth", worth = worth(verdict.played_value)));
        }
        if verdict.grade != Grade::Best {
            lines.push(say!(
                words,
                "better-move",
                hole = words.played(verdict.best),
                worth = worth(verdict.best_value)
            ));
        }
    }
    if review.showing == Showing::Punishment {
        lines.insert(0, view.say("showing-punishment"));
    }
    if review.subject.is_some_and(|index| review.verdict(index).is_none()) {
        lines.push(view.say("thinking"));
    }
    let comment = review.record.comment(review.moves());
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
    let verdict = review.subject.and_then(|index| review.verdict(index));
    told.take_if(|_| view.route.is_changed());
    if std::mem::replace(&mut *told, verdict.and(review.subject)) != review.subject
        && let Some(verdict) = verdict
    {
        notices.announce(format!(
            "{}. {}",
            view.words.variant("grade", verdict.grade),
            remarks(&view, &review)
        ));
    }
}
