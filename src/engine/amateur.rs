//! The levels below master, which look a short way ahead and misjudge what they see.

use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};

use super::Level;
use super::games::{Knowledge, count_seeds};
use super::search::{SEED, Score, Search, Sight, Tree};
use crate::rules::{Game, Move, Rules};

/// Small and made afresh for each move, so that the same seed always gives the same move.
const MEMORY_BITS: u32 = 12;
/// Keeps wide boards quick: after this many slices it goes by what it has seen.
const MOST_SLICES: u32 = 24;

/// How well one level plays.
#[derive(Clone, Copy)]
pub(super) struct Skill {
    /// Moves looked ahead, by both players.
    depth: u8,
    /// A novice only counts seeds, and stops looking in the middle of an exchange of captures.
    is_novice: bool,
    /// The most by which it may misjudge one move against another. Small errors are the common
    /// ones, and it never picks a move that looks worse by more.
    error_margin: Score,
}

impl Skill {
    /// `None` for master, who is the game's expert.
    pub(super) fn of(level: Level, rules: Rules) -> Option<Self> {
        let [beginner, casual, club, strong] =
            Knowledge::of(rules).error_margins.map(|seeds| seeds * SEED);
        match level {
            Level::Beginner => Some(Self { depth: 1, is_novice: true, error_margin: beginner }),
            Level::Casual => Some(Self { depth: 2, is_novice: true, error_margin: casual }),
            Level::Club => Some(Self { depth: 3, is_novice: false, error_margin: club }),
            Level::Strong => Some(Self { depth: 5, is_novice: false, error_margin: strong }),
            Level::Master => None,
        }
    }
}

pub(super) struct Amateur {
    search: Search,
    tree: Tree,
    error_margin: Score,
    seed: u64,
    slices: u32,
}

impl Amateur {
    pub(super) fn new(game: &Game, skill: Skill, seed: u64) -> Self {
        let knowledge = Knowledge::of(game.rules());
        let evaluate = if skill.is_novice { count_seeds } else { knowledge.evaluate };
        let sight = Sight { evaluate, sees_exchanges: !skill.is_novice };
        let mut tree = Tree::new(game.rules(), sight, MEMORY_BITS, None);
        let search = Search::new(&mut tree, game, skill.depth, skill.error_margin, None);
        Self { search, tree, error_margin: skill.error_margin, seed, slices: 0 }
    }

    pub(super) fn rules(&self) -> Rules {
        self.tree.rules()
    }

    /// Thinks for one slice, and says whether it would think on.
    pub(super) fn advance(&mut self) -> bool {
        self.slices += 1;
        self.search.advance(&mut self.tree) && self.slices < MOST_SLICES
    }

    pub(super) fn choose(&self) -> Move {
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(self.seed);
        let mut error = || rng.random_range(0..=self.error_margin / 2);
        let impressions =
            self.search.contenders().map(|line| (line.score + error() + error(), line.mv));
        impressions.max().expect("an unfinished game has a move").1
    }
}
