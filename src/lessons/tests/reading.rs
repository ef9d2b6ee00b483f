//! What the signs read from a move's steps and from a position.

use crate::rules::{Game, Move, MoveSummary, Place, Player, Position, Step};

pub(super) fn steps_of(mut game: Game, line: &[Move]) -> Vec<Step> {
    line.iter().flat_map(|&mv| game.play_steps(mv).unwrap()).collect()
}

/// The moves that a player would have, if it were their turn.
pub(super) fn moves_of(game: &Game, player: Player) -> impl Iterator<Item = MoveSummary> + use<> {
    // Not a `Game`, which would refuse Bao's reserves with the wrong player to move.
    let (rules, mut position) = (game.rules(), *game.position());
    position.turn = player;
    rules.successors(&position).into_iter().map(move |(mv, _)| {
        let mut summary = MoveSummary::default();
        rules.after(&position, mv, &mut summary).unwrap();
        summary
    })
}

pub(super) fn captures(game: &Game, player: Player) -> impl Iterator<Item = MoveSummary> + use<> {
    moves_of(game, player).filter(|summary| summary.captured > 0)
}

/// The numbers of the opponent's holes that a move of Bao takes, in order.
pub(super) fn seized(steps: &[Step]) -> impl Iterator<Item = u8> {
    steps.iter().filter_map(|step| match step {
        Step::Seize { from: Place::Hole(_, hole), .. } => Some(hole.number()),
        _ => None,
    })
}

/// For each two seeds that a move of Bao sows one after the other, whether that went clockwise.
pub(super) fn ways(steps: &[Step]) -> impl Iterator<Item = bool> {
    steps.windows(2).filter_map(|pair| match *pair {
        [Step::Drop { into: Place::Hole(_, from) }, Step::Drop { into: Place::Hole(_, to) }] => {
            Some(from.number() == to.number() % 16 + 1)
        }
        _ => None,
    })
}

/// Whether a hole of Bao is in a front row, with seeds opposite.
pub(super) fn faces_seeds(position: &Position, place: Place) -> bool {
    matches!(place, Place::Hole(side, hole)
        if hole.number() > 8 && position.side(side.opponent())[23 - hole.index()] > 0)
}

/// The longest run of moves that a row can make within itself.
pub(super) fn waiting_moves(row: &[u8]) -> usize {
    let starting_at = |from: usize| {
        let mut row = row.to_vec();
        let seeds = usize::from(std::mem::take(&mut row[from]));
        row.get_mut(from + 1..=from + seeds)?.iter_mut().for_each(|hole| *hole += 1);
        (seeds > 0).then(|| 1 + waiting_moves(&row))
    };
    (0..row.len()).filter_map(starting_at).max().unwrap_or(0)
}
