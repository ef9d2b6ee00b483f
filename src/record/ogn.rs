//! OGN, the notation of Oware players: South plays `A` to `F`, and North `a` to `f`.

use std::cmp::Ordering;

use super::error::{RecordError, excerpt};
use super::native::GAME_TAG;
use super::notation::{
    Notation, RESULT_TAG, Tags, common_result, score, skip_digits, skip_move_number,
};
use super::{Record, writer};
use crate::rules::{
    ByPlayer, Game, GameKind, Hole, Move, Outcome, Player, Position, Rules, RulesError,
};

const VARIANT_TAG: &str = "Variant";
const FEN_TAG: &str = "FEN";
/// The first is the one to write.
const VARIANT_NAMES: [&str; 3] = ["Oware Abapa", "Oware", "Abapa"];
const LETTERS: ByPlayer<&str> = ByPlayer(["ABCDEF", "abcdef"]);
const TURNS: ByPlayer<&str> = ByPlayer(["S", "N"]);

/// A game that OGN cannot hold.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("OGN holds only oware, and this game is {0}")]
pub(crate) struct NotOware(GameKind);

pub(super) fn write(record: &Record) -> Result<String, NotOware> {
    match record.game.rules().kind() {
        GameKind::Oware => Ok(writer::write::<Ogn>(record)),
        other => Err(NotOware(other)),
    }
}

/// Whether a text with no `Game` tag is OGN, going by its tags or else by its first move.
pub(super) fn recognises<'a>(tags: &Tags, words: impl Iterator<Item = &'a str>) -> bool {
    let mut own_tags = [VARIANT_TAG, FEN_TAG].into_iter().chain(Ogn::NAME_TAGS.0);
    let first_move = words.map(skip_move_number).find(|word| !word.is_empty());
    own_tags.any(|name| tags.get(name).is_some())
        || first_move.is_some_and(|word| word.starts_with(is_letter) && looks_like_moves(word))
}

/// Letters with a slip among them are still OGN, to be told what is wrong; prose is not.
fn looks_like_moves(word: &str) -> bool {
    const SURE_LENGTH: usize = 6;
    Ogn::moves(word).is_some() || word.chars().take_while(|&c| is_letter(c)).count() >= SURE_LENGTH
}

fn is_letter(c: char) -> bool {
    LETTERS[Player::One].contains(c.to_ascii_uppercase())
}

pub(super) struct Ogn;

impl Notation for Ogn {
    const NAME_TAGS: ByPlayer<&'static str> = ByPlayer(["South", "North"]);
    // A `Game` tag would make the text a record of ours.
    const RULE_TAGS: &'static [&'static str] = &[VARIANT_TAG, FEN_TAG, GAME_TAG];

    fn start(tags: &Tags) -> Result<Game, RecordError> {
        if let Some(field) = tags.get(VARIANT_TAG) {
            let name = field.tidy();
            if !VARIANT_NAMES.iter().any(|known| known.eq_ignore_ascii_case(&name)) {
                return Err(field.error(RulesError::UnknownGame(excerpt(&name))));
            }
        }
        let rules = Rules::new(GameKind::Oware);
        let Some(field) = tags.get(FEN_TAG) else { return Ok(Game::new(rules)) };
        let position = position_text(&field.tidy(), rules).ok_or_else(|| field.not_understood())?;
        field.game_from(rules, &position)
    }

    fn rule_tags(game: &Game) -> Vec<(&'static str, String)> {
        let mut tags = vec![(VARIANT_TAG, VARIANT_NAMES[0].to_owned())];
        if *game.start() != game.rules().start() {
            tags.push((FEN_TAG, fen(game.start())));
        }
        tags
    }

    fn moves(word: &str) -> Option<Vec<(Move, &str)>> {
        let mut moves = Vec::new();
        let mut rest = skip_move_number(word);
        while !rest.is_empty() {
            let (letter, after) = rest.split_at_checked(1)?;
            let index = LETTERS[Player::One].find(&letter.to_ascii_uppercase())?;
            moves.push((Hole::at(index).into(), letter));
            let after = after.strip_prefix('+').map_or(after, skip_digits);
            rest = skip_move_number(after.trim_start_matches(['!', '?']));
        }
        Some(moves)
    }

    fn move_text(game: &Game, index: usize) -> String {
        let (before, mv) = (&game.positions()[index], game.history()[index]);
        let (mover, hole) = (before.turn(), mv.hole());
        let number =
            if index.is_multiple_of(2) { format!("{}. ", index / 2 + 1) } else { String::new() };
        let letter = &LETTERS[mover][hole.index()..=hole.index()];
        // The game's own next position may include the final sweep, which is no capture.
        let after = game.rules().after(before, mv, &mut ()).unwrap_or(*before);
        match after.store(mover) - before.store(mover) {
            0 => format!("{number}{letter}"),
            seeds => format!("{number}{letter}+{seeds}"),
        }
    }

    fn result(word: &str) -> Option<Option<Outcome>> {
        common_result(word).or_else(|| {
            let (south, north) = score(word)?;
            let (south, north) = (south.parse::<u8>().ok()?, north.parse::<u8>().ok()?);
            Some(match south.cmp(&north) {
                Ordering::Greater => Some(Outcome::Win(Player::One)),
                Ordering::Less => Some(Outcome::Win(Player::Two)),
                Ordering::Equal => (south > 0).then_some(Outcome::Draw),
            })
        })
    }

    fn result_text(record: &Record) -> String {
        let [south, north] = record.game.position().stores.0;
        match record.outcome() {
            Some(_) if record.game.outcome().is_some() => format!("{south}-{north}"),
            Some(Outcome::Win(Player::One)) => "1-0".to_owned(),
            Some(Outcome::Win(Player::Two)) => "0-1".to_owned(),
            Some(Outcome::Draw) => "1/2-1/2".to_owned(),
            None => "*".to_owned(),
        }
    }

    fn moves_promised(tags: &Tags) -> usize {
        // A score promises every move to the end of the game.
        let is_score = tags.get(RESULT_TAG).is_some_and(|it| common_result(&it.tidy()).is_none());
        if is_score { usize::MAX } else { 1 }
    }

    fn last_word(record: &Record) -> Option<String> {
        record.outcome().map(|_| Self::result_text(record))
    }
}

fn fen(position: &Position) -> String {
    let counts = [position.side(Player::One), position.side(Player::Two), &position.stores.0];
    let counts: Vec<_> = counts.concat().iter().map(u8::to_string).collect();
    format!("{}-{}", counts.join("-"), TURNS[position.turn()])
}

/// A FEN in our own form, `ONE/TWO/STORES/TURN`.
fn position_text(fen: &str, rules: Rules) -> Option<String> {
    let parts: Vec<_> = fen.split(['-', '–']).map(str::trim).collect();
    let (south, rest) = parts.split_at_checked(rules.holes_a_side())?;
    let (north, &[one, two, turn]) = rest.split_at_checked(rules.holes_a_side())? else {
        return None;
    };
    let turn = Player::BOTH.into_iter().find(|&player| TURNS[player].eq_ignore_ascii_case(turn))?;
    Some(format!("{}/{}/{one},{two}/{turn}", south.join(","), north.join(",")))
}
