//! Kalah: two rows, stores that are sown, and extra moves.

use super::variant::Variant;
use super::{
    CaptureRule, Choice, EndReason, Hole, Manner, Move, Pieces, Place, Player, Position, Refusal,
    Rules, Setting, Sink, Spec, Step,
};

pub(super) struct Kalah;

impl Variant for Kalah {
    const SPEC: Spec = Spec {
        name: "kalah",
        choices: &[
            Choice {
                setting: Setting::Holes,
                default: "6",
                values: &["4", "5", "6"],
                offered: &[],
            },
            Choice {
                setting: Setting::Seeds,
                default: "4",
                values: &["1", "2", "3", "4", "5", "6"],
                offered: &["3", "4", "5", "6"],
            },
            Choice {
                setting: Setting::Capture,
                default: "always",
                values: &["always", "opposite"],
                offered: &["always", "opposite"],
            },
        ],
        rows_a_side: 1,
        near_player: Player::Two,
        pieces: Pieces::Glass,
        is_won_by_emptying: false,
        manners: &[Manner::Plain],
        marks: &[],
        occurrence_limit: None,
        quiet_move_limit: None,
    };

    fn sow(
        rules: &Rules,
        position: &mut Position,
        mv: Move,
        sink: &mut impl Sink,
    ) -> Result<(), Refusal> {
        let mover = position.turn;
        let last_hole = Hole::at(rules.row_length() - 1);
        let mut at = Place::Hole(mover, mv.hole());
        for _ in 0..position.lift(at, sink) {
            at = match at {
                Place::Hole(owner, hole) if hole < last_hole => {
                    Place::Hole(owner, Hole::at(hole.index() + 1))
                }
                Place::Hole(owner, _) if owner == mover => Place::Store(mover),
                end => Place::Hole(end.owner().opponent(), Hole::at(0)),
            };
            position.drop_seed(at, sink);
        }
        match at {
            Place::Store(_) => {
                if Self::end_reason(position).is_none() {
                    sink.note(Step::ExtraMove { player: mover });
                }
                return Ok(());
            }
            Place::Hole(owner, hole) if owner == mover && position.at(at) == 1 => {
                let across = Hole::at(last_hole.index() - hole.index());
                let opposite = Place::Hole(mover.opponent(), across);
                if rules.capture() == CaptureRule::Always || position.at(opposite) > 0 {
                    position.capture(at, sink);
                    position.capture(opposite, sink);
                }
            }
            Place::Hole(..) => {}
        }
        position.turn = mover.opponent();
        Ok(())
    }

    fn end_reason(position: &Position) -> Option<EndReason> {
        let empty = position.side_is_empty(Player::One) || position.side_is_empty(Player::Two);
        empty.then_some(EndReason::SideEmpty)
    }
}
