//! The expert for games that have no solver of their own.

use super::deepening::Line;
use super::score::{self, SEED, Score};
use super::{EndingTable, Fate, Search, Tree, survey};
use crate::engine::expert::{Expert, Findings};
use crate::engine::games::Knowledge;
use crate::engine::protocol::{Analysis, Proof, Value};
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
    asked: Option<(Game, Scope)>,
    /// The table that will answer the question is being built.
    awaits_table: bool,
}

/// Which moves to value exactly.
#[derive(Clone, Copy)]
enum Scope {
    Best { also: Option<Move> },
    Every,
}

impl GeneralExpert {
    pub(in crate::engine) fn new(rules: Rules, table: Option<Box<dyn EndingTable>>) -> Self {
        let sight = Knowledge::of(rules).sight();
        Self {
            tree: Tree::new(rules, sight, MEMORY_BITS, table),
            search: None,
            asked: None,
            awaits_table: false,
        }
    }

    fn turn_to(&mut self, game: Game, scope: Scope) {
        let (table, position) = (self.tree.table.as_ref(), game.position());
        self.awaits_table =
            table.is_some_and(|table| table.covers(position) && table.probe(position).is_none());
        let tree = &mut self.tree;
        let mut search = match scope {
            Scope::Best { also } => Search::new(tree, &game, MOST_DEPTH, EQUALLY_GOOD, also),
            Scope::Every => Search::survey(tree, &game, MOST_DEPTH),
        };
        // Something to go on, should time run out before the table is built.
        search.advance(tree);
        (self.search, self.asked) = (Some(search), Some((game, scope)));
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
        self.turn_to(game.clone(), Scope::Best { also });
    }

    fn begin_survey(&mut self, game: &Game) {
        self.turn_to(game.clone(), Scope::Every);
    }

    fn advance(&mut self) -> bool {
        if self.awaits_table && self.prepare() {
            return true;
        }
        if let Some((game, scope)) = self.asked.take_if(|_| self.awaits_table) {
            self.turn_to(game, scope);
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

    fn survey(&self) -> Analysis {
        let asked = self.search.as_ref().zip(self.asked.as_ref());
        let (search, (game, _)) = asked.expect("a survey has begun");
        survey::report(game, search, |line| self.value(search, line, search.is_settled(line)))
    }
}
