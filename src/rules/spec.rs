//! A game described as data, for everything outside the rules.

use serde::{Deserialize, Serialize};

use super::{Choice, GameKind, Hole, Manner, Mark, Player, Setting};

#[derive(Debug)]
pub(crate) struct Spec {
    pub(crate) name: &'static str,
    /// The first game of its family, which is offered as one.
    pub(crate) family: GameKind,
    /// How hard the rules are to learn, from 1 to 3.
    pub(crate) difficulty: u8,
    /// The first player has a known, quick win, so nothing is rated.
    pub(crate) is_for_fun: bool,
    /// Whether it may start from [`Rules::random_start`](super::Rules::random_start).
    pub(crate) has_random_start: bool,
    pub(crate) choices: &'static [Choice],
    /// With two rows, holes run along the outer row and back along the inner one.
    pub(crate) rows_a_side: usize,
    /// Who has the bottom rows, and the right-hand or the upper store.
    pub(crate) near_player: Player,
    pub(crate) pits: Pits,
    /// The hole that is carved square on each side.
    pub(crate) square_hole: Option<Hole>,
    pub(crate) stores: Stores,
    pub(crate) pieces: Pieces,
    /// The game is won by emptying the other side or its front row, so the score is the seeds
    /// that a player still has.
    pub(crate) is_won_by_emptying: bool,
    /// Otherwise seeds are won only by sowing them into a store.
    pub(crate) has_captures: bool,
    /// The ways in which a hole may be played, in ascending order.
    pub(super) manners: &'static [Manner],
    /// The marks that its positions may have.
    pub(crate) marks: &'static [Mark],
    /// The game ends when a position occurs this many times.
    pub(crate) occurrence_limit: Option<usize>,
    /// The game ends after this many moves in a row that leave the score as it is.
    pub(crate) quiet_move_limit: Option<usize>,
}

/// The shape of the holes, and with it where the stores lie.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Pits {
    /// With a store at each end of the board.
    Round,
    /// Two seeds wide, so that odd and even show. The stores are troughs between the rows, each
    /// beside the other player's row.
    Long,
}

/// What the stores hold.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Stores {
    Won,
    /// Seeds that have yet to enter play.
    Reserve,
    /// Nothing, ever.
    Unused,
}

/// What a game is traditionally played with. Its wood and ornament follow from this.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Pieces {
    Glass,
    Nuts,
    Beans,
    /// Small, equal balls.
    Pellets,
    Stones,
    /// The grey seeds that Bao players call kete.
    Nickernuts,
    Marbles,
}

impl Spec {
    /// What most games have. Each gives its own name, family and choices.
    pub(super) const PLAIN: Self = Self {
        name: "",
        family: GameKind::Kalah,
        difficulty: 1,
        is_for_fun: false,
        has_random_start: false,
        choices: &[],
        rows_a_side: 1,
        near_player: Player::One,
        pits: Pits::Round,
        square_hole: None,
        stores: Stores::Won,
        pieces: Pieces::Glass,
        is_won_by_emptying: false,
        has_captures: true,
        manners: &[Manner::Plain],
        marks: &[],
        occurrence_limit: None,
        quiet_move_limit: None,
    };

    pub(crate) fn choice(&self, setting: Setting) -> Option<&'static Choice> {
        self.choices.iter().find(|choice| choice.setting == setting)
    }
}
