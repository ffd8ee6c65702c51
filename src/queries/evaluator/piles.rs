//! Evaluates independent piles from the tables of one: by its winner, or by the XOR of several nim-values.

use super::Winning;
use super::proof::largest_winning_move;
use crate::game::{Moves, Variant};
use crate::limits::{MOVE_RESULTS, OPTIMAL_PLAY};
use crate::pace::Pace;
use crate::position::{Move, Position};
use crate::refusal::Result;
use crate::solvers::cache::Tables;
use crate::solvers::choice::Depth;
use crate::solvers::table::{SharedTable, fill};
use std::cell::RefCell;

/// Moves that may be looked through without a glance at the clock.
const FEW_MOVES: usize = 64;

/// Reads the positions at or below the one it was opened on. Opened for a proof, it may not know them
/// all: `settle` and `best` then search, and the rest are for the positions that it `covers`.
pub(crate) struct PileValues<'a> {
    tables: &'a Tables,
    /// With one pile, outcomes serve as nim-values: all that matters is which are 0.
    values: &'a SharedTable<'static>,
    pace: &'a Pace,
    /// Each pile's moves as last listed. A move changes one pile, and factoring the others again would be slow.
    listed: RefCell<Vec<Option<(u64, Moves)>>>,
}

impl<'a> PileValues<'a> {
    pub fn values_for(tables: &'a Tables, position: &Position) -> &'a SharedTable<'static> {
        if position.is_several() { &tables.nim } else { &tables.outcomes }
    }

    /// Rough seconds to open an evaluator and play on from `position`.
    pub fn seconds(tables: &'a Tables, position: &Position) -> f64 {
        let lengths = match *position {
            // A formula's lengths come with its winners.
            Position::Pile(_) if tables.variant.rules.formula_moves().is_some() => 0.0,
            Position::Pile(pile) => tables.lengths.borrow().seconds_left(pile.min(OPTIMAL_PLAY)),
            _ => 0.0,
        };
        lengths + Self::values_for(tables, position).borrow().seconds_left(position.largest())
    }

    pub async fn open(tables: &'a Tables, position: &Position, depth: Depth, pace: &'a Pace) -> Result<Self> {
        let (values, largest) = (Self::values_for(tables, position), position.largest());
        let evaluator = Self { tables, values, pace, listed: vec![None; position.piles().len()].into() };
        if depth == Depth::Whole || !evaluator.searches(position) {
            pace.expect_at_least(Self::seconds(tables, position));
            fill(values, largest, pace).await?;
        }
        Ok(evaluator)
    }

    pub fn covers(&self, position: &Position) -> bool {
        self.values.borrow().covers(position.largest())
    }

    /// Optimal play reads every move anyway, and a nim-value has no shorter proof.
    fn searches(&self, position: &Position) -> bool {
        matches!(*position, Position::Pile(pile) if pile > OPTIMAL_PLAY) && !self.covers(position)
    }

    /// Either finds the largest winning move by a search, or makes the table cover `position`.
    pub async fn settle(&self, position: &Position) -> Result<Option<u64>> {
        let pile = position.largest();
        if self.searches(position)
            && let Some(take) = largest_winning_move(self.tables, pile, self.pace).await?
        {
            return Ok(Some(take));
        }
        if !self.covers(position) {
            fill(self.values, pile, self.pace).await?;
        }
        // A formula's table does without the pile's list of moves, which is wanted next and may be slow.
        while self.variant().rules.precompute(pile, pile)? > 0 {
            self.pace.breathe().await;
        }
        Ok(None)
    }

    pub fn variant(&self) -> &'a Variant {
        &self.tables.variant
    }

    pub fn value(&self, pile: u64) -> u64 {
        self.values.borrow().value(pile)
    }

    pub fn sum(&self, position: &Position) -> u64 {
        position.piles().iter().fold(0, |sum, &pile| sum ^ self.value(pile))
    }

    /// Bouton's rule: misère Nim is played as usual, until at most one pile has two stones or more.
    /// From there the winner leaves an odd number of single stones. This is how many such piles there are.
    pub fn large_piles_in_misere(&self, position: &Position) -> Option<usize> {
        let applies = position.is_several() && self.variant().stuck_wins();
        applies.then(|| position.piles().iter().filter(|&&pile| pile > 1).count())
    }

    pub fn wins(&self, position: &Position) -> bool {
        self.sum(position) != u64::from(self.large_piles_in_misere(position) == Some(0))
    }

    /// For each pile, the value that a move has to leave it with in order to win.
    fn balancing(&self, position: &Position) -> Vec<u64> {
        let (sum, large) = (self.sum(position), self.large_piles_in_misere(position));
        let wanted = |&pile: &u64| sum ^ self.value(pile) ^ u64::from(large == Some(usize::from(pile > 1)));
        position.piles().iter().map(wanted).collect()
    }

    /// Some moves of the pile at `index`: at least the largest, and all that leave the value `wanted`.
    pub fn telling_moves(&self, index: usize, pile: u64, wanted: u64) -> Moves {
        let rules = &self.variant().rules;
        let Some(modulus) = self.variant().modulus().filter(|_| self.variant().is_long_range()) else {
            return match &mut self.listed.borrow_mut()[index] {
                Some((size, moves)) if *size == pile => moves,
                slot => &slot.insert((pile, rules.amounts(pile))).1,
            }
            .clone();
        };
        let largest = rules.move_count(pile);
        let take = (self.value(pile) + modulus - wanted % modulus) % modulus;
        let mut takes = vec![take, largest];
        takes.drain(..usize::from(take == 0 || take >= largest) + usize::from(largest == 0));
        Moves::up_to(takes.into(), pile)
    }

    /// By pile and then ascending.
    pub async fn winning_moves(&self, position: &Position) -> Winning {
        let (mut moves, wins) = (Vec::new(), self.wins(position));
        for (index, wanted) in self.balancing(position).into_iter().enumerate().take_while(|_| wins) {
            let pile = position.piles()[index];
            for &take in self.telling_moves(index, pile, wanted).iter() {
                if self.value(pile - take) == wanted {
                    if moves.len() as u64 == MOVE_RESULTS {
                        return Winning { moves, is_complete: false };
                    }
                    moves.push(position.taking(index, take));
                }
            }
            self.pace.breathe().await;
        }
        Winning { moves, is_complete: true }
    }

    /// The moves left under optimal play, where that is worked out.
    pub async fn length(&self, position: &Position) -> Result<Option<u32>> {
        let (&Position::Pile(pile), lengths) = (position, &self.tables.lengths) else { return Ok(None) };
        if pile > OPTIMAL_PLAY && !self.variant().is_long_range() {
            return Ok(None);
        }
        if !lengths.borrow().covers(pile) {
            fill(lengths, pile, self.pace).await?;
        }
        // Half the range leaves room for the moves that are added to it.
        Ok(i32::try_from(lengths.borrow().value(pile)).ok().map(i32::cast_unsigned))
    }

    /// The move that optimal play makes; `None` when the player to move is stuck.
    pub async fn best(&self, position: &Position) -> Result<Option<Move>> {
        if let Some(take) = self.values.borrow().best_take(position.largest()) {
            return Ok(Some(Move::Take(take.get().into())));
        }
        if let Some(take) = self.settle(position).await? {
            return Ok(Some(Move::Take(take)));
        }
        let (length, wins) = (self.length(position).await?, self.wins(position));
        let mut best: Option<Move> = None;
        for (index, wanted) in self.balancing(position).into_iter().enumerate() {
            let (pile, to_beat) = (position.piles()[index], best.map_or(0, Move::amount));
            if pile <= to_beat {
                continue;
            }
            let is_good = |take: u64| match length {
                Some(length) => self.tables.lengths.borrow().value(pile - take) + 1 == u64::from(length),
                None => !wins || self.value(pile - take) == wanted,
            };
            let takes = self.telling_moves(index, pile, wanted);
            if let Some(&take) =
                takes.iter().rev().take_while(|&&take| take > to_beat).find(|&&take| is_good(take))
            {
                best = Some(position.taking(index, take));
            }
            if takes.len() > FEW_MOVES || !self.variant().rules.has_fixed_moves() {
                self.pace.breathe().await;
            }
        }
        self.pace.breathe().await;
        Ok(best)
    }
}
