//! Take one stone from each of any piles. Only a position whose piles are all even loses.

use super::{ClosedForm, Facts, TiedRules, after_taking, amount_objection};
use crate::game::rules::{Choices, Edge, sorted_piles};
use crate::game::{Evidence, GameKind};
use crate::limits::CHOSEN_PILES;
use crate::position::{Move, PileSet, Position};
use crate::refusal::{Sentence, say};

pub(super) struct OneFromEach;

fn from_bits(bits: u64) -> Move {
    match bits.count_ones() {
        1 => Move::FromPile { pile: bits.trailing_zeros() as usize, take: 1 },
        _ => Move::FromPiles { piles: PileSet::Bits(bits), take: 1 },
    }
}

/// A bit for each pile that is chosen, unless the piles are too many for that.
fn bits_of(position: &Position, is_chosen: fn(u64) -> bool) -> Option<u64> {
    let piles = Some(position.piles()).filter(|piles| piles.len() <= CHOSEN_PILES)?;
    Some(piles.iter().rev().fold(0, |bits, &size| bits << 1 | u64::from(is_chosen(size))))
}

fn is_odd(size: u64) -> bool {
    size % 2 == 1
}

impl TiedRules for OneFromEach {
    fn facts(&self) -> &'static Facts {
        &Facts {
            name: "one-from-each",
            title: "game.oneFromEach",
            rule: "rule.oneFromEach",
            kind: GameKind::OddPiles,
            pile_count: None,
            example: &[2, 3, 4, 1],
        }
    }

    fn simplest(&self, position: Position) -> Position {
        sorted_piles(position.piles())
    }

    /// The moves whose first pile this is. Among too many piles they are not counted, and one stands for them all.
    fn choices(&self, from: &Position, pile: usize) -> Choices {
        let has_stones = u64::from(from.piles()[pile] > 0);
        let Some(filled) = bits_of(from, |size| size > 0) else {
            return Choices::new(has_stones * u64::MAX, move |_| Move::FromPile { pile, take: 1 });
        };
        let later = filled >> pile >> 1 << pile << 1;
        Choices::new(has_stones << later.count_ones(), move |mut index| {
            // The bits of the index say which of the later piles are chosen.
            let (mut bits, mut rest) = (1 << pile, later);
            while index > 0 {
                bits |= (index % 2) << rest.trailing_zeros();
                (rest, index) = (rest & (rest - 1), index / 2);
            }
            from_bits(bits)
        })
    }

    fn follow(&self, from: &Position, played: Move) -> Edge {
        let standard = match played {
            Move::FromPiles { piles: PileSet::Bits(bits), .. } => from_bits(bits),
            Move::FromPiles { .. } => bits_of(from, is_odd).map_or(played, from_bits),
            _ => Move::FromPile { pile: played.pile(), take: 1 },
        };
        Edge::new(standard, after_taking(from, played).into())
    }

    fn objection(&self, from: &Position, played: Move) -> Option<Sentence> {
        amount_objection(from, played).or_else(|| match played {
            _ if played.amount() != 1 => {
                Some(say::take_past_range(played.amount(), from.piles()[played.pile()], 1))
            }
            Move::Onto { .. } => Some(say::move_of_other_game()),
            Move::FromPiles { piles: PileSet::Odd, .. } if self.winning_moves(from).is_empty() => {
                Some(say::take_nothing(from.largest()))
            }
            _ => None,
        })
    }
}

impl ClosedForm for OneFromEach {
    fn winning_moves(&self, from: &Position) -> Vec<Move> {
        if !from.piles().iter().any(|&size| is_odd(size)) {
            return Vec::new();
        }
        vec![bits_of(from, is_odd).map_or(Move::FromPiles { piles: PileSet::Odd, take: 1 }, from_bits)]
    }

    fn losing_move(&self, from: &Position) -> Option<Move> {
        let pile = from.piles().iter().position(|&size| size > 0)?;
        Some(bits_of(from, |size| size > 0).map_or(Move::FromPile { pile, take: 1 }, from_bits))
    }

    fn evidence(&self, at: &Position) -> Evidence {
        let values: Vec<u64> = at.piles().iter().map(|size| size % 2).collect();
        Evidence { key: values.iter().sum(), values }
    }
}
