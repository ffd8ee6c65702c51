//! Fibonacci Nim: first take any amount but not all, and after that at most twice the last move.

use super::{ClosedForm, Facts, TiedRules, amount_objection};
use crate::arithmetic::{fibonacci_numbers, zeckendorf};
use crate::game::rules::{Choices, Edge};
use crate::game::{Evidence, GameKind};
use crate::limits::LARGEST_NUMBER;
use crate::position::{Move, Position};
use crate::refusal::{Sentence, say};

pub(super) struct FibonacciNim;

/// The pile, and the most that may be taken from it.
fn pile_and_most(position: &Position) -> (u64, u64) {
    match *position {
        Position::Capped { pile, most } => (pile, most),
        _ => (position.largest(), position.largest().saturating_sub(1)),
    }
}

impl TiedRules for FibonacciNim {
    fn facts(&self) -> &'static Facts {
        &Facts {
            name: "fibonacci-nim",
            title: "game.fibonacciNim",
            rule: "rule.fibonacciNim",
            kind: GameKind::Zeckendorf,
            pile_count: Some(1),
            example: &[20],
        }
    }

    fn position_count(&self, from: &Position) -> u64 {
        from.largest().saturating_pow(2) / 4 + 1
    }

    fn choices(&self, from: &Position, _pile: usize) -> Choices {
        Choices::new(pile_and_most(from).1, |index| Move::Take(index + 1))
    }

    fn follow(&self, from: &Position, played: Move) -> Edge {
        let take = played.amount();
        let pile = from.largest() - take;
        Edge::new(Move::Take(take), Position::Capped { pile, most: pile.min(2 * take) })
    }

    fn objection(&self, from: &Position, played: Move) -> Option<Sentence> {
        if !played.is_plain() {
            return Some(say::move_of_other_game());
        }
        let ((pile, most), take) = (pile_and_most(from), played.amount());
        amount_objection(from, played).or_else(|| match from {
            _ if take <= most => None,
            Position::Capped { .. } => Some(say::take_past_range(take, pile, most)),
            _ => Some(say::take_whole_pile(pile)),
        })
    }
}

impl ClosedForm for FibonacciNim {
    /// A move wins where the reply cannot take the smallest term of what is left. So it takes the sum's last terms.
    fn winning_moves(&self, from: &Position) -> Vec<Move> {
        let Evidence { values: mut terms, key: most } = self.evidence(from);
        let (mut take, mut moves) = (0, Vec::new());
        while let Some(term) = terms.pop() {
            take += term;
            if take <= most && terms.last().is_none_or(|&next| next > 2 * take) {
                moves.push(Move::Take(take));
            }
        }
        moves
    }

    fn losing_move(&self, from: &Position) -> Option<Move> {
        let (pile, most) = pile_and_most(from);
        (most > 0).then(|| Move::Take(most.min(pile.div_ceil(8))))
    }

    fn evidence(&self, at: &Position) -> Evidence {
        let ((pile, most), numbers) = (pile_and_most(at), fibonacci_numbers());
        Evidence { values: zeckendorf(pile).into_iter().map(|place| numbers[place]).collect(), key: most }
    }

    fn losing_piles(&self) -> Option<Vec<u64>> {
        let mut piles = fibonacci_numbers().to_vec();
        // It starts 1, 1, and an empty pile loses too.
        piles[0] = 0;
        piles.retain(|&pile| pile <= LARGEST_NUMBER);
        Some(piles)
    }
}
