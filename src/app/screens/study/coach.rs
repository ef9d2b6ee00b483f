//! Answers the learner: judges each move, replies to it, and takes back the wrong ones.

use bevy::prelude::*;

use super::Study;
use super::exercise::{Attempt, Topic};
use super::panel;
use crate::app::engine_client::{Answered, EngineClient, EngineReplies, Purpose};
use crate::app::model::history::Change;
use crate::app::model::locale::Words;
use crate::app::model::notices::Notices;
use crate::app::model::progress::Progress;
use crate::app::model::route::{Screen, TopDialog};
use crate::app::model::seat::Right;
use crate::app::model::table::Table;
use crate::app::playback::Pacing;
use crate::app::schedule::Phase;
use crate::app::screens::holes::Chosen;
use crate::app::sound::Sound;
use crate::engine::protocol::{Answer, Grade, Question};

/// Pauses before the script's move, and before a wrong move is taken back.
const READING_SECONDS: f32 = 1.1;
const REPLY_SECONDS: f32 = 0.45;

pub(super) fn plugin(app: &mut App) {
    let script = (refute, follow_script).chain().run_if(in_state(TopDialog(None)));
    let respond = (check_attempt, script, tell_changes).chain().after(EngineReplies);
    app.add_systems(PreUpdate, play_choice.run_if(in_state(Screen::Study)).in_set(Phase::Act));
    app.add_systems(Update, respond.run_if(in_state(Screen::Study)).in_set(Phase::Respond));
}

fn play_choice(
    mut choices: MessageReader<Chosen>,
    mut study: ResMut<Study>,
    mut table: ResMut<Table>,
) {
    for Chosen(choice) in choices.read() {
        // Some stages teach what may not be played, so a refusal is their wrong move.
        if choice.and_then(|chosen| table.play(chosen)).is_err() && study.topic == Topic::Lesson {
            study.attempt = Attempt::Missed;
        }
    }
}

/// Decides on the learner's move as soon as it is made, and says so once it has been shown.
fn check_attempt(
    mut answers: MessageReader<Answered>,
    mut study: ResMut<Study>,
    mut table: ResMut<Table>,
    mut progress: ResMut<Progress>,
    mut sounds: MessageWriter<Sound>,
    mut engine: EngineClient,
    mut pacing: Pacing,
) {
    let judged = answers.read().filter(|answered| answered.purpose == Purpose::SecondTry).last();
    if study.topic == Topic::Rules || study.attempt == Attempt::Solved {
        return;
    }
    let played = study.played(&table).to_vec();
    if let Some(Answered { answer: Answer::Judge(verdict), .. }) = judged {
        let list = if verdict.grade == Grade::Best { &mut study.also } else { &mut study.refuted };
        list.extend(&played);
    }
    let is_solved =
        played == study.line || matches!(played[..], [hole] if study.also.contains(&hole));
    if !is_solved && study.line.starts_with(&played) {
        // An explanation stays up until the next move, not just until the take-back.
        if table.change() == Change::Moved && table.is_changed() && study.attempt != Attempt::Trying
        {
            study.attempt = Attempt::Trying;
        }
        return;
    }
    if !table.is_locked() {
        table.lock();
        study.attempt = Attempt::Trying;
    }
    // A real game may have more than one best move, so the engine is asked.
    if study.topic == Topic::SecondTry && !is_solved && !study.refuted.contains(&played[0]) {
        if engine.is_free() {
            engine.ask(Purpose::SecondTry, Question::Judge, table.game(), &table);
        }
    } else if study.attempt == Attempt::Trying
        && study.goal_to_thwart(&table).is_none()
        && pacing.has_rested(&table, 0.0)
    {
        study.attempt = if is_solved { Attempt::Solved } else { Attempt::Missed };
        sounds.write(if is_solved { Sound::Correct } else { Sound::Refuse });
        if is_solved {
            study.credit(&mut progress);
        }
    }
}

/// Has the computer answer a wrong move in a puzzle, so that the solver sees why it fails.
fn refute(
    mut answers: MessageReader<Answered>,
    mut table: ResMut<Table>,
    mut engine: EngineClient,
    mut pacing: Pacing,
    study: Res<Study>,
) {
    let defended = answers.read().filter(|answered| answered.purpose == Purpose::Defence).last();
    if let Some(&Answered { answer: Answer::Move(hole), .. }) = defended {
        table.play(hole).expect("the engine plays by the same rules");
    } else if let Some(goal) = study.goal_to_thwart(&table)
        && engine.is_free()
        && pacing.has_rested(&table, REPLY_SECONDS)
    {
        engine.ask(Purpose::Defence, Question::Defend(goal), table.game(), &table);
    }
}

/// Makes the moves that are not the learner's, and takes back the learner's wrong ones.
fn follow_script(study: Res<Study>, mut table: ResMut<Table>, mut pacing: Pacing) {
    let has_more = table.cursor() < table.length();
    if study.topic == Topic::Rules {
        if has_more && pacing.has_rested(&table, READING_SECONDS) {
            table.advance();
        }
    } else if table.is_locked() {
        if study.attempt == Attempt::Missed && pacing.has_rested(&table, READING_SECONDS) {
            let right = study.played(&table).iter().zip(&study.line).take_while(|(a, b)| a == b);
            let before = study.start.history().len() + right.count();
            *table = study.table();
            table.seek(before);
        }
    } else if has_more && !table.allows(Right::Move) && pacing.has_rested(&table, REPLY_SECONDS) {
        table.advance();
    }
}

fn tell_changes(
    study: Res<Study>,
    mut notices: Notices,
    mut told: Local<String>,
    words: Res<Words>,
) {
    if study.is_changed() {
        let (rule, prompt) = panel::texts(&study, &words);
        let text = [rule.filter(|_| study.attempt == Attempt::Trying), prompt]
            .into_iter()
            .flatten()
            .collect::<Vec<_>>()
            .join(" ");
        if text != *told {
            told.clone_from(&text);
            notices.announce(text);
        }
    }
}
