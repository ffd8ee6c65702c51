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
    pub fn closed_form(&self) -> Option<u64> {
        self.modulus().or(self
            .rules
            .largest_move()
            .filter(|_| self.rules.is_range())
            .map(|largest| largest + 1))
    }

    /// The same, where they are too many to list, so that every table uses the closed form.
    pub fn modulus(&self) -> Option<u64> {
        if let Some(Shortcut::Remainder { modulus }) = self.rules.shortcut() { Some(modulus) } else { None }
    }

    /// Whether the moves are bounded, so that the winners must repeat.
    pub fn has_period(&self) -> bool {
        self.modulus().or(self.rules.largest_move()).is_some()
    }

    /// Whether only sieving some positions shows what share of them lose, which an estimate needs.
    pub fn needs_trial(&self) -> bool {
        let is_typed = self.rules.needs_precomputing() || self.rules.largest_move().is_some();
        is_typed && self.rules.has_fixed_moves() && self.modulus().is_none()
    }
}
