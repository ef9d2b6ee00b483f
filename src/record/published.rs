//! Togyzkumalak and Bao as their players publish them, under the tags of PGN.

use super::format::Format;
use super::native::{GAME_TAG, POSITION_TAG};
use super::notations::{bao, from_to};
use super::ogn::{FEN_TAG, VARIANT_TAG, pair_number, points};
use super::{Record, writer};
use crate::rules::{ByPlayer, Game, GameKind, MoveSummary};

impl GameKind {
    /// Whether [`Record::export_published`] can write this game.
    pub(crate) fn has_published_notation(self) -> bool {
        matches!(self.spec().family, Self::Togyzkumalak | Self::Bao)
    }
}

pub(super) fn write(record: &Record) -> Option<String> {
    record.game.rules().kind().has_published_notation().then(|| writer::write::<Published>(record))
}

pub(super) struct Published;

impl Format for Published {
    const NAME_TAGS: ByPlayer<&'static str> = ByPlayer(["White", "Black"]);
    // With those that the reader would take for the game or its players.
    const RULE_TAGS: &'static [&'static str] =
        &[VARIANT_TAG, POSITION_TAG, FEN_TAG, GAME_TAG, "South", "North", "P1", "P2"];

    fn rule_tags(game: &Game) -> Vec<(&'static str, String)> {
        let (initial, rest) = game.rules().kind().name().split_at(1);
        let mut tags = vec![(VARIANT_TAG, initial.to_uppercase() + rest)];
        if *game.start() != game.rules().start() {
            tags.push((POSITION_TAG, game.start().to_string()));
        }
        tags
    }

    fn move_text(game: &Game, index: usize, is_resumed: bool) -> String {
        let (before, mv) = (&game.positions()[index], game.history()[index]);
        // The game's own next position may include the final sweep, which is no capture.
        let mut summary = MoveSummary::default();
        let after = game.rules().after(before, mv, &mut summary).unwrap_or(*before);
        let text = match game.rules().spec().family {
            GameKind::Bao => bao::write(before, mv, &summary),
            _ => from_to::write(mv, &summary, after.store(before.turn())),
        };
        pair_number(index, is_resumed) + &text
    }

    fn result_text(record: &Record) -> String {
        points(record.outcome()).to_owned()
    }

    fn last_word(record: &Record) -> Option<String> {
        record.outcome().map(|_| Self::result_text(record))
    }
}
