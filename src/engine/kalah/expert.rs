//! The master player, which keeps its tables from move to move and works in short slices.

use super::analysis::Analysis;
use super::board::Board;
use super::endgame::Tile;
use super::search::Tables;
use crate::engine::expert::{Expert, Findings};
use crate::engine::search::GeneralExpert;
use crate::rules::{Game, Move, Rules};

/// 52 MB on the largest board.
const ENDGAME_SEEDS: usize = 17;
const CACHE_BYTES: usize = 32 << 20;
/// The work of one slice, which takes two or three milliseconds on a desktop.
const SLICE_POSITIONS: usize = 150_000;

/// Kalah at full strength, on one thread and in under 100 MB.
pub(crate) struct KalahExpert {
    rules: Rules,
    /// Made when first needed.
    workshop: Option<Workshop>,
    analysis: Option<Analysis>,
    /// Stands in while a position has more seeds in play than the tables hold.
    general: Option<GeneralExpert>,
}

impl KalahExpert {
    pub(crate) fn new(rules: Rules) -> Self {
        Self { rules, workshop: None, analysis: None, general: None }
    }

    fn workshop(&mut self) -> &mut Workshop {
        self.workshop.get_or_insert_with(|| Workshop::new(self.rules))
    }
}

impl Expert for KalahExpert {
    fn prepare(&mut self) -> bool {
        self.workshop().build()
    }

    fn begin(&mut self, game: &Game, also: Option<Move>) {
        if !Board::fits(game.position()) {
            let general = self.general.get_or_insert_with(|| GeneralExpert::new(self.rules, None));
            return general.begin(game, also);
        }
        self.general = None;
        self.analysis = Some(Analysis::new(&self.workshop().tables, game, also.map(Move::hole)));
    }

    fn advance(&mut self) -> bool {
        if let Some(general) = &mut self.general {
            return general.advance();
        }
        let (Some(workshop), Some(analysis)) = (&mut self.workshop, &mut self.analysis) else {
            return false;
        };
        if analysis.endgame_wanted().is_some_and(|seeds| seeds >= workshop.tables.endgame.ready()) {
            workshop.build();
            return true;
        }
        analysis.advance(&workshop.tables)
    }

    fn findings(&self) -> Findings {
        if let Some(general) = &self.general {
            return general.findings();
        }
        self.analysis.as_ref().expect("`begin` comes first").findings()
    }
}

/// The tables, and what is left to do of the endgame table's open layer.
struct Workshop {
    tables: Tables,
    /// The next to fill is last.
    tiles: Vec<Tile>,
}

impl Workshop {
    fn new(rules: Rules) -> Self {
        Self { tables: Tables::new(rules, ENDGAME_SEEDS, CACHE_BYTES), tiles: Vec::new() }
    }

    /// Builds a slice of the endgame table, and says whether any is left.
    fn build(&mut self) -> bool {
        let Tables { sower, endgame, .. } = &mut self.tables;
        let mut positions = 0;
        while positions < SLICE_POSITIONS && !endgame.is_complete() {
            if let Some(tile) = self.tiles.pop() {
                endgame.fill(sower, &tile);
                positions += tile.positions();
                if self.tiles.is_empty() {
                    endgame.close_layer();
                }
            } else {
                self.tiles = endgame.open_layer(sower).into_iter().flatten().rev().collect();
            }
        }
        !endgame.is_complete()
    }
}
