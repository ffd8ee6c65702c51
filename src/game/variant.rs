//! Rules together with an ending: all that decides who wins.

use super::moves::Takes;
use super::rules::{Rules, Shortcut};
use crate::refusal::{Sentence, say};
use std::rc::Rc;

/// What happens to the player who cannot move.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Ending {
    #[default]
    StuckLoses,
    /// Misère play.
    StuckWins,
}

#[derive(Clone)]
pub(crate) struct Variant {
    pub rules: Rc<dyn Rules>,
    pub ending: Ending,
}

impl Variant {
    pub fn stuck_wins(&self) -> bool {
        self.ending == Ending::StuckWins
    }

    /// Where the moves are all the amounts below some number, that number.
    pub fn modulus(&self) -> Option<u64> {
        if let Some(Shortcut::Remainder { modulus }) = self.rules.shortcut() { Some(modulus) } else { None }
    }

    /// Whether the moves are bounded, so that the winners must repeat.
    pub fn has_period(&self) -> bool {
        self.modulus().or(self.rules.largest_move()).is_some()
    }

    /// Whether only sieving some positions shows what share of them lose, which an estimate needs.
    pub fn needs_trial(&self) -> bool {
        let is_typed = self.rules.needs_study() || self.rules.largest_move().is_some();
        is_typed && self.rules.has_fixed_moves() && self.modulus().is_none()
    }

    pub fn takes(&self, pile: u64) -> Takes {
        let listed = self.modulus().is_none().then(|| self.rules.moves(pile));
        Takes {
            count: listed.as_ref().map_or_else(|| self.rules.move_count(pile), |moves| moves.len() as u64),
            listed,
        }
    }

    /// Why `take` is no move from `pile`, if it is none.
    pub fn objection(&self, pile: u64, take: u64) -> Option<Sentence> {
        if self.takes(pile).contains(take) {
            None
        } else if take == 0 {
            Some(say::take_nothing(pile))
        } else if take > pile {
            Some(say::take_too_many(take, pile))
        } else {
            Some(self.rules.objection(pile, take))
        }
    }
}
