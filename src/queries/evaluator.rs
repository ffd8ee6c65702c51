//! Who wins a position and which move is best, for one pile or several.

use crate::limits::OPTIMAL_PLAY;
use crate::pace::Pace;
use crate::position::{Move, Position};
use crate::refusal::Result;
use crate::solvers::cache::Tables;
use crate::solvers::table::{SharedTable, fill};

/// Reads the positions at or below the one it was opened on.
pub(crate) struct Evaluator<'a> {
    tables: &'a Tables,
    /// With one pile, outcomes serve as nim-values: all that matters is which are 0.
    values: &'a SharedTable<'static>,
    pace: &'a Pace,
}

impl<'a> Evaluator<'a> {
    pub fn values_for(tables: &'a Tables, position: &Position) -> &'a SharedTable<'static> {
        if position.is_several() { &tables.nim } else { &tables.outcomes }
    }

    /// Rough seconds to open an evaluator and play on from `position`.
    pub fn seconds(tables: &'a Tables, position: &Position) -> f64 {
        let lengths = match *position {
            Position::Pile(pile) => tables.lengths.borrow().seconds_left(pile.min(OPTIMAL_PLAY)),
            Position::Piles(_) => 0.0,
        };
        lengths + Self::values_for(tables, position).borrow().seconds_left(position.largest())
    }

    pub async fn open(tables: &'a Tables, position: &Position, pace: &'a Pace) -> Result<Self> {
        let values = Self::values_for(tables, position);
        fill(values, position.largest(), pace).await?;
        Ok(Self { tables, values, pace })
    }

    pub fn value(&self, pile: u64) -> u32 {
        self.values.borrow().value(pile)
    }

    pub fn sum(&self, position: &Position) -> u32 {
        position.piles().iter().fold(0, |sum, &pile| sum ^ self.value(pile))
    }

    /// Whether the player to move wins.
    pub fn wins(&self, position: &Position) -> bool {
        self.sum(position) != 0
    }

    /// Every legal move, by pile and then ascending, and whether it wins.
    pub async fn moves(&self, position: &Position) -> Vec<(Move, bool)> {
        let (sum, mut found) = (self.sum(position), Vec::new());
        for (index, &pile) in position.piles().iter().enumerate() {
            let balancing = sum ^ self.value(pile);
            let takes = self.tables.variant.rules.moves(pile);
            found.extend(
                takes
                    .iter()
                    .map(|&take| (position.taking(index, take), self.value(pile - take) == balancing)),
            );
            self.pace.breathe().await;
        }
        found
    }

    /// The moves left under optimal play, where that is worked out.
    pub async fn length(&self, position: &Position) -> Result<Option<u32>> {
        let Position::Pile(pile @ ..=OPTIMAL_PLAY) = *position else { return Ok(None) };
        if !self.tables.lengths.borrow().covers(pile) {
            fill(&self.tables.lengths, pile, self.pace).await?;
        }
        Ok(Some(self.tables.lengths.borrow().value(pile)))
    }

    /// The move that optimal play makes; `None` when the player to move is stuck.
    pub async fn best(&self, position: &Position) -> Result<Option<Move>> {
        let (length, sum) = (self.length(position).await?, self.sum(position));
        let mut best: Option<Move> = None;
        for (index, &pile) in position.piles().iter().enumerate() {
            let balancing = sum ^ self.value(pile);
            let is_good = |take: u64| match length {
                Some(length) => self.tables.lengths.borrow().value(pile - take) + 1 == length,
                None => sum == 0 || self.value(pile - take) == balancing,
            };
            let to_beat = best.map_or(0, Move::amount);
            let takes = self.tables.variant.rules.moves(pile);
            if let Some(&take) =
                takes.iter().rev().take_while(|&&take| take > to_beat).find(|&&take| is_good(take))
            {
                best = Some(position.taking(index, take));
            }
            self.pace.breathe().await;
        }
        Ok(best)
    }
}
