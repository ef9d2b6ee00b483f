//! Every lesson played through the real rules, so that help cannot drift from play.

use std::collections::BTreeSet;

use super::*;
use crate::rules::{Game, Outcome};

const LANGUAGES: [&str; 3] = [
    include_str!("../../assets/locales/en/lessons.ftl"),
    include_str!("../../assets/locales/pt/lessons.ftl"),
    include_str!("../../assets/locales/fr/lessons.ftl"),
];

/// The messages of a stage, and the most characters that fit the screen.
const MESSAGES: [(&str, usize); 5] =
    [("title", 30), ("rule", 200), ("task", 90), ("wrong", 130), ("done", 130)];

fn stages() -> impl Iterator<Item = (GameKind, &'static Stage)> {
    let of = |kind| Lesson::of(kind).stages.iter().map(move |stage| (kind, stage));
    GameKind::ALL.into_iter().flat_map(of)
}

/// Every sequence of this many legal moves.
fn lines(game: &Game, length: usize) -> Vec<Vec<Move>> {
    if length == 0 {
        return vec![Vec::new()];
    }
    let starting_with = |mv| {
        let mut next = game.clone();
        next.make(mv).unwrap();
        lines(&next, length - 1).into_iter().map(move |rest| [vec![mv], rest].concat())
    };
    game.legal().into_iter().flat_map(starting_with).collect()
}

#[test]
fn the_accepted_moves_and_no_others_show_the_rule() {
    for (kind, stage) in stages() {
        let game = stage.game.to_game().unwrap();
        let shows = |line: &Vec<Move>| stage.shows.iter().all(|sign| sign.is_in(&game, line));
        let found: BTreeSet<_> = lines(&game, stage.line.len()).into_iter().filter(shows).collect();
        let accepted = stage.also.iter().map(|&mv| vec![mv]).chain([stage.line.clone()]);
        assert_eq!(found, accepted.collect(), "{kind} {}", stage.id);
    }
}

#[test]
fn the_learner_sits_near_and_the_game_ends_only_where_it_should() {
    for kind in GameKind::ALL {
        let (learner, mut outcomes) = (kind.spec().near_player, Vec::new());
        for stage in &Lesson::of(kind).stages {
            let mut game = stage.game.to_game().unwrap();
            assert_eq!(game.rules().kind(), kind);
            assert_eq!(game.position().turn(), learner, "{kind} {}", stage.id);
            stage.line.iter().for_each(|&mv| game.make(mv).unwrap());
            outcomes.push(game.outcome());
        }
        assert_eq!(outcomes.pop(), Some(Some(Outcome::Win(learner))), "{kind}");
        assert!(outcomes.iter().flatten().all(|&outcome| outcome == Outcome::Draw), "{kind}");
    }
}

#[test]
fn every_language_has_each_message_and_it_fits() {
    for text in LANGUAGES {
        let mut messages: BTreeMap<_, _> =
            text.lines().filter_map(|line| line.split_once(" = ")).collect();
        for (kind, stage) in stages() {
            for (part, room) in MESSAGES {
                let id = format!("lesson-{kind}-{}-{part}", stage.id);
                let message = messages.remove(id.as_str()).unwrap_or_else(|| panic!("no {id}"));
                assert!(message.chars().count() <= room, "{id} is too long: {message}");
            }
        }
        assert_eq!(messages, BTreeMap::new(), "no stage uses these");
    }
}
