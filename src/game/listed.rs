//! Games that subtract the members of a typed list.

use super::moves::Moves;
use super::rules::Rules;
use crate::input::moves::common_step;
use crate::limits::{LISTED_AMOUNT, LISTED_MOVES};
use crate::phrase::Phrase;
use crate::refusal::{Refusal, Result, Sentence, say};
use std::rc::Rc;

/// A title names this many moves, or one more in place of "and 1 more".
const IN_TITLE: usize = 5;
/// A sentence names up to this many moves, and of a longer list in even steps the first few and the last.
const IN_SENTENCE: usize = 8;
const FIRST_FEW: usize = 3;

struct Listed(Rc<[u64]>);

pub(super) fn from_amounts(amounts: &[u64]) -> Result<Rc<dyn Rules>> {
    let mut amounts = amounts.to_vec();
    amounts.sort_unstable();
    amounts.dedup();
    let refusal = match *amounts.as_slice() {
        [] => Refusal::invalid(say::no_moves()),
        [0, ..] => Refusal::invalid(say::zero_move()),
        [.., largest] if largest > LISTED_AMOUNT => Refusal::too_large(say::move_too_large(largest)),
        _ if amounts.len() > LISTED_MOVES => Refusal::too_large(say::too_many_moves(amounts.len())),
        _ => return Ok(Rc::new(Listed(amounts.into()))),
    };
    Err(refusal.advising(say::moves_range(LISTED_MOVES, LISTED_AMOUNT)))
}

fn as_typed(amounts: &[u64]) -> Vec<String> {
    amounts.iter().map(u64::to_string).collect()
}

impl Listed {
    fn largest(&self) -> u64 {
        self.0[self.0.len() - 1]
    }

    /// Alone, `1,500` would read back as two moves.
    fn in_full(&self, kind: &str) -> Phrase {
        let phrase = Phrase::new(kind);
        if self.0.len() == 1 {
            phrase.with("moves", as_typed(&self.0))
        } else {
            phrase.with("moves", &*self.0)
        }
    }

    /// Dots are written only where they read back as the moves that they stand for.
    fn with_dots(&self, kind: &str) -> Option<Phrase> {
        common_step(&self.0)?;
        Some(Phrase::new(kind).with("first", &self.0[..FIRST_FEW]).with("last", self.largest()))
    }
}

impl Rules for Listed {
    fn name(&self) -> String {
        as_typed(&self.0).join(",")
    }

    fn title(&self) -> Phrase {
        if self.0.len() <= IN_TITLE + 1 {
            return self.in_full("game.list");
        }
        self.with_dots("game.steps").unwrap_or_else(|| {
            Phrase::new("game.longList")
                .with("moves", &self.0[..IN_TITLE])
                .with("count", self.0.len() - IN_TITLE)
        })
    }

    fn rule(&self) -> Phrase {
        if self.0.len() <= IN_SENTENCE {
            return self.in_full("rule.list").with("count", self.largest());
        }
        self.with_dots("rule.steps").unwrap_or_else(|| {
            Phrase::new("rule.longList")
                .with("count", self.0.len())
                .with("first", self.0[0])
                .with("last", self.largest())
        })
    }

    fn moves(&self, pile: u64) -> Moves {
        Moves::up_to(self.0.clone(), pile)
    }

    fn objection(&self, pile: u64, take: u64) -> Sentence {
        if self.0.len() <= IN_SENTENCE {
            say::take_not_listed(take, pile, as_typed(&self.0))
        } else {
            say::take_not_in_long_list(take, pile)
        }
    }

    fn has_fixed_moves(&self) -> bool {
        true
    }

    fn largest_move(&self) -> Option<u64> {
        Some(self.largest())
    }
}
