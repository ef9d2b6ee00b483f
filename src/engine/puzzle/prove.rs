//! Proves puzzles by trying every line under the real rules, with nothing shared with the search.

use super::Goal;
use crate::rules::{Game, Hole, MoveSummary, Outcome, Player};

/// Seeds for a capture or a gain. For a win, one more than the moves to spare; 0 for no win.
type Worth = i32;

/// A puzzle being tried.
pub(super) struct Trial {
    game: Game,
    solver: Player,
    goal: Goal,
    lead_at_start: Worth,
}

/// The stiffest defence in a puzzle that began where the game does. Of equals, the biggest capture
/// shows best what went wrong.
pub(in crate::engine) fn defence(game: &Game, goal: Goal) -> Option<Hole> {
    if !goal.awaits_defence(game) {
        return None;
    }
    let mut trial = Trial { game: game.clone(), ..Trial::new(&game.up_to(0), goal) };
    let holes = trial.stiffest_defences(goal.moves_left(game));
    holes.into_iter().max_by_key(|&hole| captured(game, hole))
}

pub(super) fn captured(game: &Game, hole: Hole) -> u8 {
    game.preview(hole).map_or(0, |steps| MoveSummary::of(&steps).captured)
}

impl Trial {
    pub(super) fn new(game: &Game, goal: Goal) -> Self {
        let solver = game.position().turn;
        let mut trial = Self { game: game.clone(), solver, goal, lead_at_start: 0 };
        trial.lead_at_start = trial.gain();
        trial
    }

    /// The most that the solver can force with this many moves, whatever the goal's target.
    pub(super) fn most(&mut self, moves: u8) -> Worth {
        self.worth(moves, Worth::MIN, Worth::MAX)
    }

    /// The solver's moves that still reach the goal with `moves` left, this one included.
    pub(super) fn solutions(&mut self, moves: u8) -> Vec<Hole> {
        let target = match self.goal {
            Goal::Capture { seeds } | Goal::Gain { seeds, .. } => seeds.into(),
            Goal::Win { .. } => 1,
        };
        let mut holes = self.game.legal_moves();
        holes.retain(|&hole| self.worth_of(hole, moves, target - 1, target) >= Some(target));
        holes
    }

    /// A line of stiffest defence that leaves one solution at each of the solver's moves, and
    /// ends on the last of them.
    #[cfg_attr(target_family = "wasm", allow(dead_code, reason = "for finding puzzles"))]
    pub(super) fn only_line(&mut self, moves: u8) -> Option<Vec<Hole>> {
        let is_over = self.game.outcome().is_some();
        if moves == 0 {
            return (is_over == matches!(self.goal, Goal::Win { .. })).then(Vec::new);
        }
        let (holes, moves) = if self.game.position().turn == self.solver {
            (Some(self.solutions(moves)).filter(|holes| holes.len() == 1)?, moves - 1)
        } else {
            (self.stiffest_defences(moves), moves)
        };
        holes.into_iter().find_map(|hole| {
            self.game.play(hole).ok()?;
            let rest = self.only_line(moves);
            self.game.undo();
            Some([vec![hole], rest?].concat())
        })
    }

    fn stiffest_defences(&mut self, moves: u8) -> Vec<Hole> {
        let least = self.most(moves);
        let mut holes = self.game.legal_moves();
        holes.retain(|&hole| self.worth_of(hole, moves, least, least + 1) <= Some(least));
        holes
    }

    /// Alpha-beta: exact between `floor` and `ceiling`, and otherwise only past one of them.
    fn worth(&mut self, moves: u8, mut floor: Worth, mut ceiling: Worth) -> Worth {
        let is_solvers_turn = self.game.position().turn == self.solver;
        match (self.goal, self.game.outcome()) {
            (Goal::Win { .. }, Some(outcome)) if outcome == Outcome::Win(self.solver) => {
                return Worth::from(moves) + 1;
            }
            (Goal::Win { .. }, Some(_)) => return 0,
            // After the last move, the defence may still be forced to end the game itself.
            (Goal::Win { .. }, None) if moves == 0 && is_solvers_turn => return 0,
            (Goal::Win { .. }, None) => floor = floor.max(0),
            (_, outcome) if moves == 0 || outcome.is_some() => return self.gain(),
            _ => {}
        }
        for hole in self.game.position().holes() {
            if floor >= ceiling {
                break;
            }
            match self.worth_of(hole, moves, floor, ceiling) {
                Some(worth) if is_solvers_turn => floor = floor.max(worth),
                Some(worth) => ceiling = ceiling.min(worth),
                None => {}
            }
        }
        if is_solvers_turn { floor } else { ceiling }
    }

    /// The worth of a move by either player, if it is legal.
    fn worth_of(&mut self, hole: Hole, moves: u8, floor: Worth, ceiling: Worth) -> Option<Worth> {
        if let Goal::Capture { .. } = self.goal {
            return Some(MoveSummary::of(&self.game.preview(hole).ok()?).captured.into());
        }
        let spent = u8::from(self.game.position().turn == self.solver);
        self.game.play(hole).ok()?;
        let worth = self.worth(moves - spent, floor, ceiling);
        self.game.undo();
        Some(worth)
    }

    fn gain(&self) -> Worth {
        let won = |player| Worth::from(self.game.position().store(player));
        won(self.solver) - won(self.solver.opponent()) - self.lead_at_start
    }
}
