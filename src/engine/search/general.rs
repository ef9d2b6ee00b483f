//! The expert for games that have no solver of their own.

use super::deepening::Line;
use super::score::{self, SEED, Score};
use super::{EndingTable, Fate, Search, Tree};
use crate::engine::expert::{Expert, Findings};
use crate::engine::games::Knowledge;
use crate::engine::protocol::{Proof, Value};
use crate::rules::{Game, Move, Outcome, Player, Rules};

/// Half a million positions in 8 MB.
const MEMORY_BITS: u32 = 19;
const MOST_DEPTH: u8 = 120;
/// Estimates this close cannot tell moves apart.
const EQUALLY_GOOD: Score = SEED / 10;
/// The lead shown for a win whose margin is unknown, or that is all but proved.
const WINNING_LEAD: Score = 12 * SEED;

pub(in crate::engine) struct GeneralExpert {
    tree: Tree,
    search: Option<Search>,
    /// The question, kept while the table that will answer it is being built.
    awaiting_table: Option<(Game, Option<Move>)>,
}

impl GeneralExpert {
    pub(in crate::engine) fn new(rules: Rules, table: Option<Box<dyn EndingTable>>) -> Self {
        let sight = Knowledge::of(rules).sight();
        Self {
            tree: Tree::new(rules, sight, MEMORY_BITS, table),
            search: None,
            awaiting_table: None,
        }
    }

    fn value(&self, search: &Search, line: &Line, is_settled: bool) -> Value {
        let (mover, plies) = (search.position().turn, score::plies_to_end(line.score));
        let outcome = match plies {
            Some(_) => Some(Outcome::Win(if line.score > 0 { mover } else { mover.opponent() })),
            None => is_settled.then_some(Outcome::Draw),
        };
        let lead = if line.score.abs() >= score::BEST_ESTIMATE {
            let sign = line.score.signum();
            sign * WINNING_LEAD.max(sign * self.tree.evaluate(search.position()))
        } else {
            line.score
        };
        let plies = plies.filter(|_| is_settled);
        Value {
            lead: score::seen_by(Player::One, mover, lead) as f32 / SEED as f32,
            proof: outcome.map(|outcome| Proof { outcome, margin: None, plies }),
        }
    }

    /// The percentage of the replies to a move that the table knows to lose.
    fn traps(&self, line: &Line) -> usize {
        let Some(table) = &self.tree.table else { return 0 };
        let replies = self.tree.rules().successors(&line.after);
        let losing =
            replies.iter().filter(|(_, next)| matches!(table.probe(next), Some(Fate::Win(_))));
        100 * losing.count() / replies.len().max(1)
    }
}

impl Expert for GeneralExpert {
    fn prepare(&mut self) -> bool {
        self.tree.table.as_mut().is_some_and(|table| table.build())
    }

    fn begin(&mut self, game: &Game, also: Option<Move>) {
        let (table, position) = (self.tree.table.as_ref(), game.position());
        let awaits =
            table.is_some_and(|table| table.covers(position) && table.probe(position).is_none());
        self.awaiting_table = awaits.then(|| (game.clone(), also));
        let mut search = Search::new(&mut self.tree, game, MOST_DEPTH, EQUALLY_GOOD, also);
        // Something to go on, should time run out before the table is built.
        search.advance(&mut self.tree);
        self.search = Some(search);
    }

    fn advance(&mut self) -> bool {
        if self.awaiting_table.is_some() && self.prepare() {
            return true;
        }
        if let Some((game, also)) = self.awaiting_table.take() {
            self.begin(&game, also);
        }
        self.search.as_mut().is_some_and(|search| search.advance(&mut self.tree))
    }

    fn findings(&self) -> Findings {
        let search = self.search.as_ref().expect("findings follow a call of begin");
        let value = self.value(search, &search.lines()[0], search.is_solved());
        let mut best: Vec<_> = search.contenders().collect();
        if value.proof.is_some_and(|proof| proof.outcome == Outcome::Draw) {
            let most = best.iter().map(|line| self.traps(line)).max();
            best.retain(|line| Some(self.traps(line)) == most);
        }
        Findings {
            best: best.iter().map(|line| line.mv).collect(),
            value,
            also: search.also().map(|line| self.value(search, line, search.is_settled(line))),
        }
    }
}
