//! Games whose rule is a formula: a move is any x from 1 to n that meets it.

use super::program::{Expression, Loop};
use super::{SpeedHints, Subtraction};
use crate::formula::{Answers, Formula, Operator, Role, RunFinder, looks_like_formula};
use crate::game::moves::Moves;
use crate::game::{Ending, Presentation, Rules, Typed};
use crate::input::number;
use crate::limits;
use crate::memory::make_room;
use crate::phrase::Phrase;
use crate::refusal::{Refusal, Result, Sentence, say};
use std::{cell::RefCell, rc::Rc};

/// The amounts that one call of `precompute` tries: whole words of a row.
const BLOCK: u64 = Answers::MOST as u64;

/// How a solver learns a formula's moves.
pub(crate) enum FormulaMoves {
    InRuns(Rc<RunFinder>),
    /// Each by a test of its own.
    Tested(Rc<Formula>),
}

struct Condition {
    formula: Rc<Formula>,
    finder: Option<Rc<RunFinder>>,
    known: RefCell<Known>,
}

/// The teaching solvers list a pile's moves again and again, so the formula's answers are kept.
#[derive(Default)]
struct Known {
    /// With n in the formula, and no runs: for each pile, one bit for each amount tried so far, from 1 on.
    rows: Vec<Vec<u64>>,
    /// Without n: the moves.
    members: Rc<Vec<u64>>,
    /// The pile, or without n the amount, up to which all is known.
    complete: u64,
}

pub(crate) fn read(typed: &Typed<'_>) -> Result<Option<Rc<dyn Rules>>> {
    let has_range = typed.plain.contains("..") && !typed.plain.contains(" in");
    // `k = 3` and `n = 21` are a problem's parameters, and no equations.
    let is_parameter = !typed.plain.contains("==") && number::read(typed.text).is_ok();
    if !looks_like_formula(&typed.plain) || has_range || is_parameter {
        return Ok(None);
    }
    let formula = Rc::new(Formula::read(typed.text, Role::Rule)?);
    let reach = if formula.condition.has(Operator::Pile) { limits::FORMULA_RUNS } else { limits::TABLE };
    let finder = RunFinder::new(&formula.condition, reach).map(Rc::new);
    Ok(Some(Rc::new(Condition { formula, finder, known: RefCell::default() })))
}

impl Condition {
    fn find_members(&self, known: &mut Known, last: u64) -> Result<u64> {
        let last = self.largest_move().map_or(last, |largest| largest.min(last));
        let (first, count) = (known.complete + 1, BLOCK.min(last.saturating_sub(known.complete)));
        if count > 0 {
            let answers = self.formula.holds(0, first, count as usize)?;
            let members = Rc::make_mut(&mut known.members);
            let kept = members.len();
            for take in (first..first + count).filter(|take| answers.at(take - first)) {
                if members.len() == limits::FORMULA_MOVES {
                    members.truncate(kept);
                    return Err(Refusal::too_large(say::past_formula_moves(limits::FORMULA_MOVES, take - 1)));
                }
                members.push(take);
            }
            known.complete += count;
        }
        Ok(last.saturating_sub(known.complete))
    }

    /// Returns how many amounts the row still lacks.
    fn find_row(&self, known: &mut Known, pile: u64) -> Result<u64> {
        known.rows.resize(known.rows.len().max(pile as usize + 1), Vec::new());
        let row = &mut known.rows[pile as usize];
        let tried = 64 * row.len() as u64;
        if tried < pile {
            make_room(row, pile.div_ceil(64) as usize)?;
            let count = BLOCK.min(pile - tried) as usize;
            row.extend_from_slice(&self.formula.holds(pile, tried + 1, count)?.words[..count.div_ceil(64)]);
        }
        Ok(pile.saturating_sub(tried + BLOCK))
    }
}

impl Subtraction for Condition {
    fn amounts(&self, pile: u64) -> Moves {
        let (known, mut amounts) = (&mut *self.known.borrow_mut(), Vec::new());
        if self.has_fixed_moves() {
            return Moves::up_to(known.members.clone(), pile);
        } else if let Some(finder) = &self.finder {
            return Moves::all(finder.amounts(pile as usize));
        }
        // Only a formula that cannot fail is asked about a pile that `precompute` has not finished.
        while self.find_row(known, pile).is_ok_and(|untried| untried > 0) {}
        let row = &known.rows[pile as usize];
        amounts.reserve(row.iter().map(|word| word.count_ones() as usize).sum());
        for (index, mut word) in row.iter().copied().enumerate() {
            while word != 0 {
                amounts.push(64 * index as u64 + u64::from(word.trailing_zeros()) + 1);
                word &= word - 1;
            }
        }
        Moves::all(amounts)
    }

    fn amount_objection(&self, pile: u64, take: u64) -> Sentence {
        say::take_fails_formula(take, pile, &self.name())
    }

    fn own_function(&self, _ending: Ending) -> Option<(&'static str, Loop)> {
        Some(Loop::up_to(Expression::PILE, Some((&self.formula.condition).into())))
    }
}

impl SpeedHints for Condition {
    fn needs_precomputing(&self) -> bool {
        true
    }

    fn precompute(&self, first: u64, last: u64) -> Result<u64> {
        let known = &mut *self.known.borrow_mut();
        if self.has_fixed_moves() {
            return self.find_members(known, last);
        }
        let pile = first.max(known.complete + 1);
        if pile > last || self.finder.is_some() {
            return Ok(0);
        }
        let untried = self.find_row(known, pile)?;
        known.complete += u64::from(untried == 0 && pile == known.complete + 1);
        Ok(untried + (last - pile) * (last + pile + 1) / 2)
    }

    fn formula_moves(&self) -> Option<FormulaMoves> {
        match &self.finder {
            // A proved period reaches further, and a sieve suits any other fixed moves.
            Some(finder) if self.largest_move().is_none() => Some(FormulaMoves::InRuns(finder.clone())),
            _ if self.has_fixed_moves() || !self.formula.is_sound_up_to(limits::FORMULA_TABLE) => None,
            _ => Some(FormulaMoves::Tested(self.formula.clone())),
        }
    }

    fn listing_nanoseconds(&self) -> f64 {
        // One pile alone has no others to share the walk of the formula with.
        self.finder
            .as_ref()
            .filter(|_| !self.has_fixed_moves())
            .map_or(30.0, |finder| 5.0 * finder.nanoseconds())
    }

    fn bytes(&self) -> usize {
        let known = self.known.borrow();
        8 * known.rows.iter().fold(known.members.capacity(), |words, row| words + row.capacity())
    }

    fn has_fixed_moves(&self) -> bool {
        !self.formula.condition.has(Operator::Pile)
    }

    fn largest_move(&self) -> Option<u64> {
        self.formula
            .bound()
            .filter(|&bound| bound <= limits::LISTED_AMOUNT && self.has_fixed_moves())
            .map(|bound| bound.max(1))
    }

    fn table_limit(&self) -> u64 {
        if self.has_fixed_moves() { limits::TABLE } else { limits::FORMULA_TABLE }
    }
}

impl Presentation for Condition {
    fn name(&self) -> String {
        self.formula.spelling()
    }

    fn title(&self) -> Phrase {
        Phrase::new("game.formula").with("formula", &*self.name())
    }

    fn rule(&self) -> Phrase {
        let divides = self.formula.condition.has(Operator::Quotient);
        Phrase::new(if divides { "rule.formulaDividing" } else { "rule.formula" })
            .with("formula", &*self.name())
    }
}
