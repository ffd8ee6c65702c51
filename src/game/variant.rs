//! Rules together with an ending: all that decides who wins.

use super::rules::Rules;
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

    /// Why `take` is no move from `pile`, if it is none.
    pub fn objection(&self, pile: u64, take: u64) -> Option<Sentence> {
        if self.rules.moves(pile).binary_search(&take).is_ok() {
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
