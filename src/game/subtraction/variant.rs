//! A subtraction game together with an ending: all that decides who wins a pile.

use super::{Shortcut, Subtraction};
use crate::game::Ending;
use std::rc::Rc;

#[derive(Clone)]
pub(crate) struct Variant {
    pub rules: Rc<dyn Subtraction>,
    pub ending: Ending,
}

impl Variant {
    pub fn stuck_wins(&self) -> bool {
        self.ending == Ending::StuckWins
    }

    /// Where the moves are all the amounts below some number, that number.
    pub fn modulus(&self) -> Option<u64> {
        match self.rules.shortcut() {
            Some(Shortcut::Remainder { modulus }) => Some(modulus),
            _ => self.rules.largest_move().filter(|_| self.rules.is_range()).map(|largest| largest + 1),
        }
    }

    /// Whether it is Nim, or a range with too many moves to list, so that every table is a closed form.
    pub fn is_long_range(&self) -> bool {
        matches!(self.rules.shortcut(), Some(Shortcut::Remainder { .. }))
    }

    /// Whether the moves are bounded, so that the winners must repeat.
    pub fn has_period(&self) -> bool {
        self.is_long_range() || self.rules.largest_move().is_some()
    }

    /// Whether only sieving some positions shows what share of them lose, which an estimate needs.
    pub fn needs_trial(&self) -> bool {
        let is_typed = self.rules.needs_precomputing() || self.rules.largest_move().is_some();
        is_typed && self.rules.has_fixed_moves() && !self.is_long_range()
    }
}
