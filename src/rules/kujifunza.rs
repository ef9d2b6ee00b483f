//! Bao la Kujifunza, the learner's Bao: two seeds a hole, and no reserves, houses or takasia.

use super::bao::Bao;
use super::variant::Variant;
use super::{
    EndReason, Manner, Move, Outcome, Player, Position, PositionError, Refusal, Rules, Sink, Spec,
    Stores, Successors,
};

pub(super) struct Kujifunza;

impl Variant for Kujifunza {
    const SPEC: Spec = Spec {
        name: "kujifunza",
        difficulty: 2,
        stores: Stores::Unused,
        manners: &[Manner::Up, Manner::Down],
        marks: &[],
        ..Bao::SPEC
    };

    fn set_up(_: &Rules, position: &mut Position, player: Player) {
        position.side_mut(player).fill(2);
    }

    fn give_seed(position: &mut Position, player: Player) {
        Bao::give_seed(position, player);
    }

    fn check(position: &Position) -> Result<(), PositionError> {
        if position.stores.0 != [0, 0] {
            return Err(PositionError::NoStores);
        }
        Bao::check(position)
    }

    fn sow(
        rules: &Rules,
        position: &mut Position,
        mv: Move,
        sink: &mut impl Sink,
    ) -> Result<(), Refusal> {
        Bao::sow(rules, position, mv, sink)
    }

    fn list_moves(rules: &Rules, position: &Position, successors: &mut Successors) {
        Bao::list_moves(rules, position, successors);
    }

    fn end_reason(position: &Position) -> Option<EndReason> {
        Bao::end_reason(position)
    }

    fn conclude(rules: &Rules, position: &mut Position, sink: &mut impl Sink) -> Outcome {
        Bao::conclude(rules, position, sink)
    }
}
