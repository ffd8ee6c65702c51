//! Games that subtract the members of a typed list.

use super::{SpeedHints, Subtraction, named, range};
use crate::game::moves::Moves;
use crate::game::{Presentation, Rules, Typed, named_games};
use crate::input::moves::{self as typed_moves, Amounts, common_step};
use crate::limits::{LISTED_AMOUNT, LISTED_MOVES};
use crate::phrase::Phrase;
use crate::refusal::{Refusal, Result, Sentence, say};
use std::rc::Rc;

/// A title names this many moves, or one more in place of "and 1 more".
const IN_TITLE: usize = 5;
/// A sentence names up to this many moves, and of a longer list in even steps the first few and the last.
const IN_SENTENCE: usize = 8;
const FIRST_FEW: usize = 3;

struct Listed(Rc<Vec<u64>>);

pub(crate) fn read(Typed { text, plain, .. }: &Typed<'_>) -> Result<Option<Rc<dyn Rules>>> {
    if !plain.is_empty()
        && !plain.contains(|character: char| character.is_ascii_digit() || "[{(".contains(character))
    {
        return Ok(None);
    }
    let members = |first: &[u64], last| Some(set_starting(first)?.amounts(last).to_vec());
    let has_pile = plain.split(|character: char| !character.is_ascii_lowercase()).any(|word| word == "n");
    let with_advice = |refusal: Refusal| {
        if has_pile && !plain.contains(['=', ':']) {
            refusal.advising(say::list_or_formula())
        } else {
            refusal
        }
    };
    match typed_moves::read(text, &members).map_err(with_advice)? {
        Amounts::All(amounts) => from_amounts(&amounts),
        Amounts::First(amounts) => {
            Ok(set_starting(&amounts).ok_or_else(|| typed_moves::unclear_dots(text))? as _)
        }
        Amounts::UpTo(largest) => Ok(range::up_to(largest)),
    }
    .map(Some)
}

/// The named game whose moves start with these. Even steps, as in 1, 2, 3, start none.
fn set_starting(first: &[u64]) -> Option<Rc<dyn Subtraction>> {
    let [_, base @ (2..), .., last] = *first else { return None };
    let starts_so = |rules: &Rc<dyn Subtraction>| {
        rules.has_fixed_moves()
            && rules.move_count(last) == first.len() as u64
            && *rules.amounts(last) == *first
    };
    // Only the powers grow fast enough to be listed this far.
    let named = named_games().filter_map(Rules::parts).filter(|_| last <= LISTED_AMOUNT);
    named.chain([named::powers_of(base)]).find(starts_so).filter(|_| common_step(first).is_none())
}

pub(crate) fn from_amounts(amounts: &[u64]) -> Result<Rc<dyn Rules>> {
    let mut amounts = amounts.to_vec();
    amounts.sort_unstable();
    amounts.dedup();
    let refusal = match *amounts.as_slice() {
        [] => Refusal::invalid(say::no_moves()),
        [0, ..] => Refusal::invalid(say::zero_move()),
        [.., largest] if largest == amounts.len() as u64 && amounts.len() > LISTED_MOVES => {
            return Ok(range::up_to(largest));
        }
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
            phrase.with("moves", self.0.as_slice())
        }
    }

    /// Dots are written only where they read back as the moves that they stand for.
    fn with_dots(&self, kind: &str) -> Option<Phrase> {
        common_step(&self.0)?;
        Some(Phrase::new(kind).with("first", &self.0[..FIRST_FEW]).with("last", self.largest()))
    }
}

impl Subtraction for Listed {
    fn amounts(&self, pile: u64) -> Moves {
        Moves::up_to(self.0.clone(), pile)
    }

    fn amount_objection(&self, pile: u64, take: u64) -> Sentence {
        if self.0.len() <= IN_SENTENCE {
            say::take_not_listed(take, pile, as_typed(&self.0))
        } else {
            say::take_not_in_long_list(take, pile)
        }
    }
}

impl SpeedHints for Listed {
    fn has_fixed_moves(&self) -> bool {
        true
    }

    fn largest_move(&self) -> Option<u64> {
        Some(self.largest())
    }

    fn is_range(&self) -> bool {
        self.largest() == self.0.len() as u64
    }
}

impl Presentation for Listed {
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
}
