//! Games whose piles are tied together, so that no XOR of their nim-values solves them. Each has a closed form.

mod fibonacci_nim;
mod one_from_each;
mod staircase;
pub(crate) mod wythoff;

use super::rules::{Rules, size_objection};
use super::{Evidence, Typed};
use crate::position::{Move, Position};
use crate::refusal::{Result, Sentence, say};
use std::rc::Rc;

/// Decides normal play in one pass over the piles.
pub(crate) trait ClosedForm {
    /// In the order of the rules' moves. The position loses where there is none.
    fn winning_moves(&self, from: &Position) -> Vec<Move>;

    /// The winning move that optimal play makes.
    fn winning_move(&self, from: &Position) -> Option<Move> {
        self.winning_moves(from).first().copied()
    }

    /// A move for the player who is losing, which leaves something to watch. None where there is no move.
    fn losing_move(&self, from: &Position) -> Option<Move>;

    fn evidence(&self, at: &Position) -> Evidence;

    /// In a game of one pile, all the starts that lose, ascending.
    fn losing_piles(&self) -> Option<Vec<u64>> {
        None
    }
}

pub(super) fn read(typed: &Typed<'_>) -> Result<Option<Rc<dyn Rules>>> {
    Ok(Some(match typed.name {
        "wythoff" | "wythoffs" | "wythoff-nim" | "wythoffs-nim" => Rc::new(wythoff::Wythoff),
        "fibonacci-nim" => Rc::new(fibonacci_nim::FibonacciNim),
        "staircase" | "staircase-nim" | "stair" => Rc::new(staircase::Staircase),
        "one-from-each" | "another" => Rc::new(one_from_each::OneFromEach),
        _ => return Ok(None),
    }))
}

/// Why a move cannot be made, unless it takes an amount that its pile, or each of its piles, holds.
fn amount_objection(from: &Position, played: Move) -> Option<Sentence> {
    let (piles, take) = (from.piles(), played.amount());
    match played {
        Move::Take(_) if piles.len() > 1 => Some(say::move_needs_pile()),
        Move::Split { .. } | Move::OnRow(_) => Some(say::move_of_other_game()),
        Move::FromPiles { piles: chosen, .. } => {
            let mut sizes = piles.iter().enumerate().filter(|&(index, &size)| chosen.holds(index, size));
            sizes.find_map(|(_, &size)| size_objection(size, take))
        }
        _ => size_objection(piles[played.pile()], take),
    }
}

/// What is left when the move's amount has been taken from its pile, or from each of its piles.
fn after_taking(from: &Position, played: Move) -> Vec<u64> {
    let mut piles = from.piles().to_vec();
    for (index, size) in piles.iter_mut().enumerate() {
        let is_chosen = match played {
            Move::FromPiles { piles, .. } => piles.holds(index, *size),
            _ => index == played.pile(),
        };
        *size -= u64::from(is_chosen) * played.amount();
    }
    piles
}
