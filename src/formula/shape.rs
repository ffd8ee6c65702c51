//! What can be told of a formula for all values of its variable, from its form alone.

use super::Formula;
use super::span::Region;
use super::term::Operator::*;
use super::term::Term;
use crate::arithmetic::Period;

/// How a term behaves as n grows.
#[derive(Clone, Copy)]
struct Rhythm {
    period: Period,
    /// Whether only its remainders repeat: those modulo m, every m periods.
    grows: bool,
}

impl Formula {
    /// An x above which a rule without n never holds.
    pub fn bound(&self) -> Option<u64> {
        bound(&self.condition)
    }

    /// Whether a rule is sure to have no fault at any pile up to `last`.
    pub fn is_sound_up_to(&self, last: u64) -> bool {
        Region::up_to(last).span(&self.condition).is_some()
    }

    /// A period of a guess, though perhaps not its smallest.
    pub fn period(&self) -> Option<Period> {
        rhythm(&self.condition).map(|rhythm| rhythm.period)
    }
}

/// The size of a term without variables.
pub(super) fn constant(term: &Term) -> Option<u64> {
    (!term.has(Pile) && !term.has(Amount)).then(|| term.size())?
}

pub(super) fn bound(term: &Term) -> Option<u64> {
    let operands = term.operands.as_slice();
    match (term.operator, operands) {
        (And | Chain, _) => operands.iter().filter_map(bound).min(),
        (Or, [left, right]) => Some(bound(left)?.max(bound(right)?)),
        (InDigits, [left, _]) if left.operator == Amount => Some(9),
        (Less | AtMost | Equal | In, [left, others @ ..]) if left.operator == Amount => {
            largest_constant(others)
        }
        (Greater | AtLeast | Equal, [left, right]) if right.operator == Amount => constant(left),
        _ => None,
    }
}

fn largest_constant(terms: &[Term]) -> Option<u64> {
    terms.iter().try_fold(0, |largest, term| Some(constant(term)?.max(largest)))
}

fn rhythm(term: &Term) -> Option<Rhythm> {
    let (operator, operands) = (term.operator, term.operands.as_slice());
    let mut all = Rhythm { period: Period { start: 0, length: 1 }, grows: operator == Pile };
    for operand in operands {
        let own = rhythm(operand)?;
        all = Rhythm { period: all.period.shared_with(own.period)?, grows: all.grows || own.grows };
    }
    if !all.grows || matches!(operator, Pile | Plus | Minus | Times | Negative) {
        return Some(all);
    }
    let Period { start, length } = all.period;
    let (start, length) = match (operator, operands) {
        (Raised, [_, exponent]) => return constant(exponent).map(|_| all),
        (Quotient | Remainder | Gcd, [_, divisor]) => (start, length.checked_mul(constant(divisor)?)?),
        (InDigits, _) => return None,
        // Past the numbers that n is compared with, the comparison always comes out the same.
        (_, [left, others @ ..]) if operator <= In && left.operator == Pile => {
            (largest_constant(others)? + 1, 1)
        }
        (_, [left, right]) if operator <= In && right.operator == Pile => (constant(left)? + 1, 1),
        _ => return None,
    };
    (length > 0).then_some(Rhythm { period: Period { start, length }, grows: operator == Quotient })
}
