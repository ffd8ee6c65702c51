//! Take any amount up to a bound that is too large for a list, or with no bound at all: Nim.

use super::program::{Expression, Loop};
use super::{Shortcut, SpeedHints, Subtraction};
use crate::game::moves::{KnownMembers, Moves};
use crate::game::{Ending, Presentation, Rules, Typed};
use crate::limits::{self, LARGEST_NUMBER};
use crate::phrase::Phrase;
use crate::refusal::{Refusal, Result, Sentence, excerpt, say};
use std::rc::Rc;

struct Range {
    largest: u64,
    /// Only the teaching solvers ask for a list.
    known: KnownMembers,
}

pub(crate) fn read(typed: &Typed<'_>) -> Result<Option<Rc<dyn Rules>>> {
    if typed.name == "bash" || typed.name.starts_with("巴什") {
        return Err(Refusal::invalid(say::bash_is_range(excerpt(typed.text))));
    }
    Ok((typed.name == "nim").then(|| up_to(LARGEST_NUMBER)))
}

pub(super) fn up_to(largest: u64) -> Rc<dyn Rules> {
    Rc::new(Range { largest, known: KnownMembers::default() })
}

impl Range {
    fn is_nim(&self) -> bool {
        self.largest == LARGEST_NUMBER
    }

    fn phrase(&self, of_nim: &str, of_range: &str) -> Phrase {
        if self.is_nim() {
            Phrase::new(of_nim)
        } else {
            Phrase::new(of_range).with("first", [1, 2, 3].as_slice()).with("last", self.largest)
        }
    }
}

impl Subtraction for Range {
    fn amounts(&self, pile: u64) -> Moves {
        let count = self.move_count(pile);
        Moves::first(self.known.covering(count, || Box::new(1..)), count as usize)
    }

    fn move_count(&self, pile: u64) -> u64 {
        pile.min(self.largest)
    }

    fn amount_objection(&self, pile: u64, take: u64) -> Sentence {
        say::take_past_range(take, pile, self.largest)
    }

    fn own_function(&self, _ending: Ending) -> Option<(&'static str, Loop)> {
        // No listing's pile is as large as an `int` goes.
        let last = if self.largest > i32::MAX as u64 {
            Expression::PILE
        } else {
            Expression::binary(Expression::PILE, "min", Expression::Number(self.largest))
        };
        Some(Loop::up_to(last, None))
    }
}

impl SpeedHints for Range {
    fn has_fixed_moves(&self) -> bool {
        true
    }

    fn shortcut(&self) -> Option<Shortcut> {
        Some(Shortcut::Remainder { modulus: self.largest + 1 })
    }

    fn table_limit(&self) -> u64 {
        limits::RANGE_TABLE
    }
}

impl Presentation for Range {
    fn name(&self) -> String {
        if self.is_nim() { "nim".into() } else { ["1..", &self.largest.to_string()].concat() }
    }

    fn title(&self) -> Phrase {
        self.phrase("game.nim", "game.steps")
    }

    fn rule(&self) -> Phrase {
        self.phrase("rule.nim", "rule.steps")
    }

    fn favours_piles(&self) -> bool {
        self.is_nim()
    }
}
