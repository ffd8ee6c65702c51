//! Wythoff's game: take any amount from one of two piles, or the same amount from both.
//!
//! The losing positions are (⌊kφ⌋, ⌊kφ⌋ + k). Floating point gets those wrong long before 2^53, so a number is
//! multiplied by φ by moving each term of its Zeckendorf sum up one place.

use super::{ClosedForm, Facts, TiedRules, after_taking, amount_objection};
use crate::arithmetic::{fibonacci_numbers, zeckendorf};
use crate::game::rules::{Choices, Edge};
use crate::game::{Evidence, GameKind};
use crate::limits::LARGEST_NUMBER;
use crate::position::{Move, PileSet, Position};
use crate::refusal::{Sentence, say};

const BOTH: PileSet = PileSet::Bits(0b11);

pub(super) struct Wythoff;

fn shifted(number: u64, by: isize) -> u64 {
    let numbers = fibonacci_numbers();
    zeckendorf(number).into_iter().map(|place| numbers[place.wrapping_add_signed(by)]).sum()
}

/// The losing position whose piles differ by this much, with the smaller first.
pub(crate) fn losing_pair(difference: u64) -> [u64; 2] {
    let smaller = difference.checked_sub(1).map_or(0, |below| shifted(below, 1) + 1);
    [smaller, smaller + difference]
}

/// The other pile of the one losing position that has this pile.
fn partner(pile: u64) -> u64 {
    let is_smaller = zeckendorf(pile).last().is_some_and(|place| place % 2 == 1);
    shifted(pile, if is_smaller { 1 } else { -1 })
}

fn pair_of(position: &Position) -> [u64; 2] {
    [position.piles()[0], position.piles()[1]]
}

impl TiedRules for Wythoff {
    fn facts(&self) -> &'static Facts {
        &Facts {
            name: "wythoff",
            title: "game.wythoff",
            rule: "rule.wythoff",
            kind: GameKind::Board,
            pile_count: Some(2),
            example: &[9, 7],
        }
    }

    /// The moves in both piles come after those of the first.
    fn choices(&self, from: &Position, pile: usize) -> Choices {
        let (size, [first, second]) = (from.piles()[pile], pair_of(from));
        let in_both = if pile == 0 { first.min(second) } else { 0 };
        Choices::new(size + in_both, move |index| match index.checked_sub(size) {
            Some(beyond) => Move::FromPiles { piles: BOTH, take: beyond + 1 },
            None => Move::FromPile { pile, take: index + 1 },
        })
    }

    fn follow(&self, from: &Position, played: Move) -> Edge {
        Edge::new(played, after_taking(from, played).into())
    }

    fn objection(&self, from: &Position, played: Move) -> Option<Sentence> {
        match played {
            Move::Take(_) | Move::FromPile { .. } | Move::FromPiles { piles: BOTH, .. } => {
                amount_objection(from, played)
            }
            _ => Some(say::move_of_other_game()),
        }
    }
}

impl ClosedForm for Wythoff {
    fn winning_moves(&self, from: &Position) -> Vec<Move> {
        let [first, second] = pair_of(from);
        let to_diagonal = first.min(second).saturating_sub(losing_pair(first.abs_diff(second))[0]);
        let mut moves = vec![
            Move::FromPile { pile: 0, take: first.saturating_sub(partner(second)) },
            Move::FromPiles { piles: BOTH, take: to_diagonal },
            Move::FromPile { pile: 1, take: second.saturating_sub(partner(first)) },
        ];
        moves.retain(|played| played.amount() > 0);
        moves
    }

    /// The move in both piles is the one that sets this game apart from Nim.
    fn winning_move(&self, from: &Position) -> Option<Move> {
        self.winning_moves(from).into_iter().min_by_key(|played| played.is_plain())
    }

    fn losing_move(&self, from: &Position) -> Option<Move> {
        let [first, second] = pair_of(from);
        let take = first.max(second).div_ceil(4);
        (take > 0).then_some(Move::FromPile { pile: (second > first).into(), take })
    }

    /// It has no values where that losing position is past the largest pile.
    fn evidence(&self, at: &Position) -> Evidence {
        let [first, second] = pair_of(at);
        let [smaller, larger] = losing_pair(first.abs_diff(second));
        let values = match first > second {
            _ if larger > LARGEST_NUMBER => Vec::new(),
            true => vec![larger, smaller],
            false => vec![smaller, larger],
        };
        Evidence { values, key: larger - smaller }
    }
}
