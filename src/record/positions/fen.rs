//! OGN's position: South's holes, North's, the stores and the mover, joined by hyphens.

use super::{Found, Reading, TURNS, is_blank, own_form, turn};
use crate::record::words::{DASHES, is_number};
use crate::rules::{GameKind, Player, Position};

pub(super) fn find(text: &str) -> Option<Found<'_>> {
    let end = text.find(|c: char| !(c.is_ascii_digit() || is_blank(c) || DASHES.contains(&c)))?;
    let (fen, rest) = text.split_at_checked(end + 1)?;
    let parts: Vec<_> = fen.split(DASHES).map(|part| part.trim_matches(is_blank)).collect();
    let [ref holes @ .., one, two, mover] = parts[..] else { return None };
    let is_whole = !rest.starts_with(char::is_alphanumeric);
    if !is_whole || holes.is_empty() || !holes.iter().copied().all(is_number) {
        return None;
    }
    let text = own_form(holes, [one, two], turn(mover)?);
    Some(Found { text, kind: GameKind::Oware, reading: Reading::Fen, rest })
}

pub(in crate::record) fn write(position: &Position) -> String {
    let counts = [position.side(Player::One), position.side(Player::Two), &position.stores.0];
    let counts: Vec<_> = counts.concat().iter().map(u8::to_string).collect();
    format!("{}-{}", counts.join("-"), TURNS[position.turn()])
}
