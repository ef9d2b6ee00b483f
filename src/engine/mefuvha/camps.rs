//! Every way for a few seeds to lie in one camp, numbered, with what moves do to each.
//!
//! A Mefuvha move is two independent things: a relay within the mover's camp, and a strike on the
//! other camp that depends only on where the relay ended. Both are learnt by asking the rules.

use crate::engine::layouts::{self, Layouts};
use crate::rules::{Hole, MoveSummary, Place, Player, Position, Rules};

/// The number of a camp. The empty one is 0, and fewer seeds come first.
pub(super) type Camp = u16;

pub(super) struct Camps {
    rules: Rules,
    layouts: Layouts,
    /// For each camp, its legal moves.
    pub(super) move_counts: Vec<u8>,
    /// For each camp, the moves that lead to it: from which camp, and ending in which hole.
    pub(super) sown_from: Vec<Vec<(Camp, Hole)>>,
    /// For each camp and each hole where the opponent's move ends, the camps that become it.
    struck_from: Vec<Vec<Camp>>,
}

impl Camps {
    pub(super) fn new(rules: Rules, most_seeds: usize) -> Self {
        let holes = rules.holes_a_side();
        let total = layouts::count(holes, most_seeds);
        let mut camps = Self {
            rules,
            layouts: Layouts::new(holes, most_seeds),
            move_counts: vec![0; total],
            sown_from: vec![Vec::new(); total],
            struck_from: vec![Vec::new(); total * holes],
        };
        camps.learn_all(&mut vec![0; holes], 0, most_seeds);
        camps
    }

    pub(super) fn len(&self) -> usize {
        self.move_counts.len()
    }

    /// The number of a camp, unless it has too many seeds.
    pub(super) fn number(&self, side: &[u8]) -> Option<Camp> {
        self.layouts.number(side).map(|number| number as Camp)
    }

    pub(super) fn struck_from(&self, camp: Camp, landing: Hole) -> &[Camp] {
        &self.struck_from[self.strike_index(camp, landing)]
    }

    fn strike_index(&self, camp: Camp, landing: Hole) -> usize {
        usize::from(camp) * self.rules.holes_a_side() + landing.index()
    }

    /// Learns this camp, and all those with up to `spare` more seeds in hole `first` or later.
    fn learn_all(&mut self, side: &mut [u8], first: usize, spare: usize) {
        self.learn_moves(side);
        self.learn_strikes(side);
        for hole in (first..side.len()).filter(|_| spare > 0) {
            side[hole] += 1;
            self.learn_all(side, hole, spare - 1);
            side[hole] -= 1;
        }
    }

    fn learn_moves(&mut self, side: &[u8]) {
        let (camp, mut position) = (self.known(side), Position::empty(side.len()));
        position.side_mut(Player::One).copy_from_slice(side);
        for mv in self.rules.every_move() {
            let mut summary = MoveSummary::default();
            if let Ok(after) = self.rules.after(&position, mv, &mut summary)
                && let Some(Place::Hole(_, landing)) = summary.landing
            {
                let sown = self.known(after.side(Player::One));
                self.sown_from[usize::from(sown)].push((camp, landing));
                self.move_counts[usize::from(camp)] += 1;
            }
        }
    }

    /// Strikes the camp from each hole in turn, with a lone seed played from the hole before.
    fn learn_strikes(&mut self, side: &[u8]) {
        let (camp, holes) = (self.known(side), side.len());
        // A game is over once a camp is empty, so nothing leads on from one.
        for start in (0..holes).filter(|_| camp != 0) {
            let mut position = Position::empty(holes);
            position.side_mut(Player::One)[start] = 1;
            position.side_mut(Player::Two).copy_from_slice(side);
            let after = self.rules.after(&position, Hole::at(start).into(), &mut ());
            let struck = self.known(after.expect("a lone seed can move").side(Player::Two));
            let index = self.strike_index(struck, Hole::at((start + 1) % holes));
            self.struck_from[index].push(camp);
        }
    }

    fn known(&self, side: &[u8]) -> Camp {
        self.number(side).expect("no move adds seeds to a camp")
    }
}
