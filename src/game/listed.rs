//! Games that subtract the members of a typed list.

use super::rules::{Family, Moves, Rules};
use crate::error::{Error, Result};
use crate::limits::{LISTED_AMOUNT, LISTED_MOVES};
use crate::text::{either, grouped};
use std::rc::Rc;

/// Longer lists are summarised in sentences.
const SPELLED_OUT: usize = 8;

struct Listed(Rc<[u64]>);

pub(super) fn from_amounts(amounts: &[u64]) -> Result<Rc<dyn Rules>> {
    let range = format!(
        "A list holds 1 to {} different moves, each from 1 to {}.",
        grouped(LISTED_MOVES as u64),
        grouped(LISTED_AMOUNT)
    );
    let mut amounts = amounts.to_vec();
    amounts.sort_unstable();
    amounts.dedup();
    let error = match *amounts.as_slice() {
        [] => Error::invalid("The list of moves is empty."),
        [0, ..] => Error::invalid("0 is not a move: the game would never end."),
        [.., largest] if largest > LISTED_AMOUNT => {
            Error::too_large(format!("The move {} is too large.", grouped(largest)))
        }
        _ if amounts.len() > LISTED_MOVES => {
            Error::too_large(format!("{} moves are too many.", grouped(amounts.len() as u64)))
        }
        _ => return Ok(Rc::new(Listed(amounts.into()))),
    };
    Err(error.advising(&range))
}

impl Listed {
    fn largest(&self) -> u64 {
        self.0[self.0.len() - 1]
    }

    fn in_words(&self) -> String {
        if self.0.len() <= SPELLED_OUT {
            return either(self.0.iter().map(u64::to_string));
        }
        format!("{}, {}, {}, … or {}", self.0[0], self.0[1], self.0[2], self.largest())
    }
}

impl Rules for Listed {
    fn name(&self) -> String {
        self.0.iter().map(u64::to_string).collect::<Vec<_>>().join(",")
    }

    fn sentence(&self) -> String {
        format!(
            "Take turns removing {} {}",
            self.in_words(),
            if self.largest() == 1 { "stone" } else { "stones" }
        )
    }

    fn moves(&self, pile: u64) -> Moves {
        Moves::up_to(self.0.clone(), pile)
    }

    fn objection(&self, _pile: u64, take: u64) -> String {
        format!("{} is not in the list ({})", grouped(take), self.in_words())
    }

    fn family(&self) -> Family {
        Family::Finite { largest: self.largest() }
    }
}
