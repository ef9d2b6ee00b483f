//! The Kalah Game Protocol's board: `<holes a side, both stores, South's holes, North's>`.

use super::{Found, Reading, is_blank, own_form};
use crate::rules::{GameKind, Player};

pub(super) fn find(text: &str) -> Option<Found<'_>> {
    let (list, rest) = text.strip_prefix('<')?.split_once('>')?;
    let parts: Vec<_> = list.split([',', ';']).map(|part| part.trim_matches(is_blank)).collect();
    let [size, one, two, ref holes @ ..] = parts[..] else { return None };
    size.parse::<u8>().ok().filter(|&size| 2 * usize::from(size) == holes.len())?;
    // The board is always turned so that South is to move.
    let text = own_form(holes, [one, two], Player::One);
    Some(Found { text, kind: GameKind::Kalah, reading: Reading::BoardLiteral, rest })
}
