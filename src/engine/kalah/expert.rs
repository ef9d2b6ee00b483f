//! The master player, which keeps its tables from move to move and works in short slices.

use super::analysis::Analysis;
use super::board::Board;
use super::endgame::Tile;
use super::search::Tables;
use super::survey::Survey;
use crate::engine::expert::{Expert, Findings};
use crate::engine::protocol;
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
    study: Option<Study>,
    /// Stands in while a position has more seeds in play than the tables hold.
    general: Option<GeneralExpert>,
}

enum Study {
    Best(Analysis),
    Every(Survey),
}

impl KalahExpert {
    pub(crate) fn new(rules: Rules) -> Self {
        Self { rules, workshop: None, study: None, general: None }
    }

    fn workshop(&mut self) -> &mut Workshop {
        self.workshop.get_or_insert_with(|| Workshop::new(self.rules))
    }

    /// The expert for a position that the tables cannot hold.
    fn stand_in(&mut self, game: &Game) -> Option<&mut GeneralExpert> {
        if Board::fits(game.position()) {
            self.general = None;
            return None;
        }
        Some(self.general.get_or_insert_with(|| GeneralExpert::new(self.rules, None)))
    }
}

impl Expert for KalahExpert {
    fn prepare(&mut self) -> bool {
        self.workshop().build()
    }

    fn begin(&mut self, game: &Game, also: Option<Move>) {
        if let Some(general) = self.stand_in(game) {
            return general.begin(game, also);
        }
        let analysis = Analysis::new(&self.workshop().tables, game, also.map(Move::hole));
        self.study = Some(Study::Best(analysis));
    }

    fn begin_survey(&mut self, game: &Game) {
        if let Some(general) = self.stand_in(game) {
            return general.begin_survey(game);
        }
        self.study = Some(Study::Every(Survey::new(&self.workshop().tables, game)));
    }

    fn advance(&mut self) -> bool {
        if let Some(general) = &mut self.general {
            return general.advance();
        }
        let (Some(workshop), Some(study)) = (&mut self.workshop, &mut self.study) else {
            return false;
        };
        let wanted = match study {
            Study::Best(analysis) => analysis.endgame_wanted(),
            Study::Every(survey) => survey.endgame_wanted(),
        };
        let endgame = &workshop.tables.endgame;
        if wanted.is_some_and(|seeds| seeds >= endgame.ready()) && !endgame.is_complete() {
            workshop.build();
            return true;
        }
        match study {
            Study::Best(analysis) => analysis.advance(&workshop.tables),
            Study::Every(survey) => survey.advance(&workshop.tables),
        }
    }

    fn findings(&self) -> Findings {
        match (&self.general, &self.study) {
            (Some(general), _) => general.findings(),
            (None, Some(Study::Best(analysis))) => analysis.findings(),
            _ => unreachable!("`begin` comes first"),
        }
    }

    fn survey(&self) -> protocol::Analysis {
        match (&self.general, &self.study) {
            (Some(general), _) => general.survey(),
            (None, Some(Study::Every(survey))) => survey.report(),
            _ => unreachable!("`begin_survey` comes first"),
        }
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
