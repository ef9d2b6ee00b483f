//! The puzzles outside the numbered sets: one for each day, and those that runs draw on.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use rand::{SeedableRng, rngs::Xoshiro256PlusPlus, seq::IndexedRandom};
use serde::{Deserialize, Serialize};

use super::{FILES, Goal, Puzzle};
use crate::rules::{GameData, GameKind, Move};

const RUN_LENGTH: usize = 25;
/// How many puzzles a run takes from each grade.
const RUN_STEP: usize = 3;
/// 1 January 1970 was a Thursday.
const FIRST_WEEKDAY: i64 = 3;
/// A daily puzzle returns after this many days, in which each game has each weekday equally often.
pub(super) const CYCLE: i64 = 378;
/// 4 January 2027. Before it only the first games take turns, so those days keep their puzzles.
pub(super) const ALL_GAMES_FROM: i64 = 20_822;
const FIRST_GAMES: usize = 3;

/// A game's file in `assets/puzzles/pools/`.
#[derive(Deserialize)]
struct PoolFile {
    /// The rules of them all.
    rules: GameData,
    /// A list for each day of the week, from Monday.
    daily: Vec<Vec<Entry>>,
    /// A list for each grade, easiest first.
    run: Vec<Vec<Entry>>,
}

/// A puzzle's position, goal and line.
#[derive(Serialize, Deserialize)]
pub(super) struct Entry(pub(super) String, pub(super) Goal, pub(super) Vec<Move>);

pub(super) struct Pools {
    pub(super) daily: Vec<Vec<Puzzle>>,
    pub(super) run: Vec<Vec<Puzzle>>,
}

/// The pools of the games that have them.
pub(super) static POOLS: LazyLock<BTreeMap<GameKind, Pools>> = LazyLock::new(|| {
    GameKind::ALL.into_iter().filter_map(|kind| Some((kind, Pools::load(kind)?))).collect()
});

impl Pools {
    fn load(kind: GameKind) -> Option<Self> {
        let text = FILES.get_file(format!("pools/{kind}.json"))?.contents();
        let PoolFile { rules, daily, run } =
            serde_json::from_slice(text).expect("a test reads every puzzle file");
        let puzzle = |Entry(id, goal, line)| {
            let game = GameData { position: Some(id.clone()), ..rules.clone() };
            Puzzle { id, game, goal, line }
        };
        let puzzles = |lists: Vec<Vec<Entry>>| {
            lists.into_iter().map(|list| list.into_iter().map(puzzle).collect()).collect()
        };
        Some(Self { daily: puzzles(daily), run: puzzles(run) })
    }
}

impl Puzzle {
    /// The puzzle for a day, counted from 1970. The games take turns, and a week gets harder.
    pub(crate) fn daily(day: i64) -> &'static Self {
        let games = if day < ALL_GAMES_FROM { FIRST_GAMES } else { GameKind::ALL.len() };
        let pools = &POOLS[&GameKind::ALL[day.rem_euclid(games as i64) as usize]];
        let list = &pools.daily[(day.rem_euclid(7) + FIRST_WEEKDAY) as usize % 7];
        &list[day.rem_euclid(CYCLE) as usize * list.len() / CYCLE as usize]
    }

    /// Ever harder puzzles of one game. The same seed gives the same run.
    pub(crate) fn run(kind: GameKind, seed: u64) -> Vec<&'static Self> {
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
        let grades = POOLS.get(&kind).into_iter().flat_map(|pools| &pools.run);
        grades.flat_map(|grade| grade.sample(&mut rng, RUN_STEP)).take(RUN_LENGTH).collect()
    }
}
