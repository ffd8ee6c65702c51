//! Staircase Nim: move any number of stones from a stair to the one before it.
//!
//! Stones that are moved onto the 2nd, 4th or 6th stair can be moved straight on, so those stairs alone play Nim.

use super::{ClosedForm, Facts, TiedRules, after_taking, amount_objection};
use crate::game::rules::{Choices, Edge};
use crate::game::{Evidence, GameKind};
use crate::limits::LARGEST_NUMBER;
use crate::position::{Move, Position};
use crate::refusal::{Sentence, say};

pub(super) struct Staircase;

fn down_from(pile: usize, take: u64) -> Move {
    Move::Onto { pile, take, onto: pile - 1 }
}

fn xor_of_counted(stairs: &[u64]) -> u64 {
    (0..stairs.len() / 2).fold(0, |sum, pair| sum ^ stairs[2 * pair + 1])
}

impl TiedRules for Staircase {
    fn facts(&self) -> &'static Facts {
        &Facts {
            name: "staircase",
            title: "game.staircase",
            rule: "rule.staircase",
            kind: GameKind::Stairs,
            pile_count: None,
            example: &[1, 2, 3, 1, 2],
        }
    }

    fn position_count(&self, from: &Position) -> u64 {
        let (mut above, mut count) = (0_u64, 1_u64);
        for &stair in from.piles()[1..].iter().rev() {
            above = above.saturating_add(stair);
            count = count.saturating_mul(above.saturating_add(1));
        }
        count
    }

    fn choices(&self, from: &Position, pile: usize) -> Choices {
        Choices::new(if pile == 0 { 0 } else { from.piles()[pile] }, move |index| down_from(pile, index + 1))
    }

    fn follow(&self, from: &Position, played: Move) -> Edge {
        let mut stairs = after_taking(from, played);
        stairs[played.pile() - 1] += played.amount();
        Edge::new(down_from(played.pile(), played.amount()), stairs.into())
    }

    fn objection(&self, from: &Position, played: Move) -> Option<Sentence> {
        if matches!(played, Move::FromPiles { .. }) {
            return Some(say::move_of_other_game());
        }
        amount_objection(from, played).or_else(|| match played.pile().checked_sub(1) {
            Some(below) => {
                (from.piles()[below] + played.amount() > LARGEST_NUMBER).then(say::pile_would_overflow)
            }
            None => Some(say::first_stair_keeps()),
        })
    }
}

impl ClosedForm for Staircase {
    fn winning_moves(&self, from: &Position) -> Vec<Move> {
        let (stairs, mut moves) = (from.piles(), Vec::new());
        let sum = xor_of_counted(stairs);
        for pile in 1..stairs.len() {
            // A stair that counts is brought to its balance by giving stones, or by getting them from above.
            let take = match pile % 2 {
                1 => stairs[pile].saturating_sub(stairs[pile] ^ sum),
                _ => (stairs[pile - 1] ^ sum).saturating_sub(stairs[pile - 1]),
            };
            if (1..=stairs[pile]).contains(&take) {
                moves.push(down_from(pile, take));
            }
        }
        moves
    }

    fn losing_move(&self, from: &Position) -> Option<Move> {
        let highest = from.piles().iter().rposition(|&stair| stair > 0).filter(|&pile| pile > 0)?;
        Some(down_from(highest, from.piles()[highest]))
    }

    fn evidence(&self, at: &Position) -> Evidence {
        let values = (0..at.piles().len() as u64).map(|stair| stair % 2).collect();
        Evidence { values, key: xor_of_counted(at.piles()) }
    }
}
