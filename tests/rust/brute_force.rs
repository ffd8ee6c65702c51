//! A game-tree search that knows nothing of sieves, nim-values or periods.

use proptest::prelude::*;
use std::collections::HashMap;

#[derive(Clone, Debug)]
pub struct BruteForce {
    pub game: String,
    pub misere: bool,
    known: HashMap<Vec<u64>, (bool, u32)>,
}

pub const NAMED: [&str; 7] = ["square", "divisor", "cube", "triangular", "prime", "fibonacci", "powers-of-3"];

pub fn any_list() -> impl Strategy<Value = String> {
    prop::collection::vec(1..25u64, 1..6)
        .prop_map(|moves| moves.iter().map(u64::to_string).collect::<Vec<_>>().join(","))
}

pub fn any_game() -> impl Strategy<Value = String> {
    prop_oneof![prop::sample::select(&NAMED[..]).prop_map(String::from), any_list()]
}

impl BruteForce {
    pub fn new(game: &str, misere: bool) -> Self {
        Self { game: game.into(), misere, known: HashMap::new() }
    }

    pub fn allows(&self, pile: u64, take: u64) -> bool {
        let is_square = |number: u64| number.isqrt().pow(2) == number;
        (1..=pile).contains(&take)
            && match self.game.as_str() {
                "square" => is_square(take),
                "divisor" => take < pile && pile.is_multiple_of(take),
                "cube" => (1..=take.isqrt()).any(|root| root.pow(3) == take),
                "triangular" => is_square(8 * take + 1),
                "prime" => take > 1 && (2..=take.isqrt()).all(|divisor| !take.is_multiple_of(divisor)),
                "fibonacci" => is_square(5 * take * take + 4) || is_square(5 * take * take - 4),
                "powers-of-3" => 3u64.pow(take.ilog(3)) == take,
                list => list.split(',').any(|item| item.parse() == Ok(take)),
            }
    }

    /// Each move as its pile, its amount and the position it leaves.
    pub fn moves(&self, piles: &[u64]) -> Vec<(usize, u64, Vec<u64>)> {
        let mut moves = Vec::new();
        for (index, &pile) in piles.iter().enumerate() {
            for take in (1..=pile).filter(|&take| self.allows(pile, take)) {
                let mut next = piles.to_vec();
                next[index] -= take;
                moves.push((index, take, next));
            }
        }
        moves
    }

    /// Whether the player to move wins, and in how many moves.
    pub fn value(&mut self, piles: &[u64]) -> (bool, u32) {
        if let Some(&value) = self.known.get(piles) {
            return value;
        }
        let next: Vec<(bool, u32)> = self.moves(piles).iter().map(|(_, _, next)| self.value(next)).collect();
        let quickest_win = next.iter().filter(|value| !value.0).map(|value| (true, value.1 + 1)).min();
        let slowest_loss = next.iter().map(|value| (false, value.1 + 1)).max();
        let value = quickest_win.or(slowest_loss).unwrap_or((self.misere, 0));
        self.known.insert(piles.to_vec(), value);
        value
    }
}
