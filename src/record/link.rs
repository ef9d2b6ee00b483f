//! A whole game in the fragment of a URL.
//!
//! Games, options and values are written as their places in [`GameKind::ALL`], [`Setting::ALL`]
//! and the game's `Choice`, so those lists may grow only at their ends. A move is its place in
//! [`Rules::every_move`].

use super::bits::{BitReader, BitWriter};
use super::error::Problem;
use super::reader::{MAX_MOVES, Source};
use super::tokens::is_blank;
use super::{Loaded, Record};
use crate::rules::{
    ByPlayer, Game, GameKind, Hole, Mark, Outcome, Player, Position, Rules, Setting,
};

/// A fragment begins with this letter and the digit of its format.
const MARK: u8 = b'm';
const FORMAT: u8 = b'1';
const BYTE: usize = 8;
const RESULTS: [Option<Outcome>; 4] =
    [None, Some(Outcome::Win(Player::One)), Some(Outcome::Win(Player::Two)), Some(Outcome::Draw)];

pub(super) fn write(record: &Record) -> String {
    let (game, mut bits) = (&record.game, BitWriter::default());
    put_rules(&mut bits, game.rules());
    put_start(&mut bits, game);
    for name in &record.names.0 {
        let name = name.as_deref().unwrap_or_default();
        bits.put_number(name.len());
        name.bytes().for_each(|byte| bits.put(byte.into(), BYTE));
    }
    bits.put_number(index_in(&RESULTS, record.agreed));
    bits.put_number(game.moves().len());
    let moves: Vec<_> = game.rules().every_move().collect();
    game.history().iter().for_each(|&mv| bits.put(index_in(&moves, mv), index_width(&moves)));
    format!("{}{}{}", char::from(MARK), char::from(FORMAT), bits.finish())
}

/// The fragment in a link, in a message that holds one, or by itself.
/// An address that has lost its fragment gives an empty one.
pub(super) fn find(text: &str) -> Option<&str> {
    let text = text.trim_matches(is_blank);
    let is_marked = |text: &&str| match text.as_bytes() {
        [mark, format, ..] => mark.eq_ignore_ascii_case(&MARK) && format.is_ascii_digit(),
        _ => false,
    };
    let bare = (!text.contains(is_blank)).then_some(text);
    let Some(fragment) = text.split('#').skip(1).chain(bare).find(is_marked) else {
        return bare.filter(|text| text.contains("://")).map(|_| "");
    };
    fragment.split(|c: char| !c.is_ascii_alphanumeric()).next()
}

pub(super) fn read(fragment: &str) -> Result<Record, Problem> {
    match *fragment.as_bytes() {
        [_, FORMAT, ..] => {
            let mut bits = BitReader::new(&fragment[2..]).ok_or(Problem::BrokenLink)?;
            let rules = take_rules(&mut bits)?;
            let record = take_header(&mut bits, rules).ok_or(Problem::BrokenLink)?;
            match bits.take_number().ok_or(Problem::BrokenLink)? {
                length if length > MAX_MOVES => Err(Problem::TooLarge),
                length => take_moves(bits, record, length).ok_or(Problem::BrokenLink),
            }
        }
        [_, format, ..] if format > FORMAT => Err(Problem::NewerFormat(char::from(format).into())),
        _ => Err(Problem::BrokenLink),
    }
}

/// The start, the names and the result.
fn take_header(bits: &mut BitReader, rules: Rules) -> Option<Record> {
    let record = Record::new(take_start(bits, rules)?);
    let names = ByPlayer([take_name(bits)?, take_name(bits)?]);
    Some(Record { names, agreed: *RESULTS.get(bits.take_number()?)?, ..record })
}

fn take_moves(mut bits: BitReader, record: Record, length: usize) -> Option<Record> {
    let moves: Vec<_> = record.game.rules().every_move().collect();
    let mut loaded = Loaded::from(record);
    for _ in 0..length {
        loaded.replay(*moves.get(bits.take(index_width(&moves))?)?, "", Source::Outside).ok()?;
    }
    let agreed = loaded.record.agreed.filter(|_| loaded.record.game.outcome().is_none());
    Some(Record { agreed, ..loaded.record })
}

/// The game, and the options that are not its defaults.
fn put_rules(bits: &mut BitWriter, rules: Rules) {
    let choices = rules.spec().choices.iter();
    let changed: Vec<_> = choices.filter(|c| rules.value(c.setting) != Some(c.default)).collect();
    bits.put_number(index_in(&GameKind::ALL, rules.kind()));
    bits.put_number(changed.len());
    for choice in changed {
        bits.put_number(index_in(&Setting::ALL, choice.setting));
        bits.put_number(index_in(choice.values, rules.value(choice.setting).unwrap_or_default()));
    }
}

/// The checksum is good, so what this version does not know was added by a later one.
fn take_rules(bits: &mut BitReader) -> Result<Rules, Problem> {
    let mut number = || bits.take_number().ok_or(Problem::BrokenLink);
    let mut rules = Rules::new(*GameKind::ALL.get(number()?).ok_or(Problem::NewerLink)?);
    for _ in 0..number()? {
        let (setting, value) = (Setting::ALL.get(number()?), number()?);
        let choice = setting.and_then(|&setting| rules.spec().choice(setting));
        let changed = choice.and_then(|it| rules.with(it.setting, it.values.get(value)?).ok());
        rules = changed.ok_or(Problem::NewerLink)?;
    }
    Ok(rules)
}

fn put_start(bits: &mut BitWriter, game: &Game) {
    let start = game.start();
    let is_special = *start != game.rules().start();
    bits.put(is_special.into(), 1);
    if is_special {
        start.places().for_each(|place| bits.put_number(start.at(place).into()));
        bits.put(index_in(&Player::BOTH, start.turn), 1);
        for (side, mark) in marks(game.rules()) {
            bits.put_number(start.marks.get(side, mark).map_or(0, Hole::number).into());
        }
    }
}

fn take_start(bits: &mut BitReader, rules: Rules) -> Option<Game> {
    if bits.take(1)? == 0 {
        return Some(Game::new(rules));
    }
    let mut start = Position::empty(rules.holes_a_side());
    for place in start.places() {
        *start.at_mut(place) = bits.take_number()?.try_into().ok()?;
    }
    start.turn = Player::BOTH[bits.take(1)?];
    for (side, mark) in marks(rules) {
        let number = bits.take_number().filter(|&number| number <= rules.holes_a_side())?;
        start.marks.set(side, mark, Hole::new(number as u8));
    }
    Game::from_position(rules, start).ok()
}

/// The marks that a position of this game may have, on each side.
fn marks(rules: Rules) -> impl Iterator<Item = (Player, Mark)> {
    rules.spec().marks.iter().flat_map(|&mark| Player::BOTH.map(|side| (side, mark)))
}

/// `Some(None)` for a player with no name.
fn take_name(bits: &mut BitReader) -> Option<Option<String>> {
    let bytes = (0..bits.take_number()?).map(|_| bits.take(BYTE).map(|byte| byte as u8));
    let name = String::from_utf8(bytes.collect::<Option<_>>()?).ok()?;
    Some((!name.is_empty()).then_some(name))
}

/// The bits that a place in this list needs.
fn index_width<T>(list: &[T]) -> usize {
    list.len().next_power_of_two().ilog2() as usize
}

fn index_in<T: PartialEq>(list: &[T], item: T) -> usize {
    list.iter().position(|listed| *listed == item).expect("the list is complete")
}
