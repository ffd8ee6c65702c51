//! Works a formula out for many pairs of x and n at once, so that walking the tree costs little.
//!
//! Values are floats, which hold every allowed number exactly. True is 1, false is 0, and NaN is a fault.
//! A fault spreads to the result, except past an `and` or `or` that its left side has settled.

use super::term::Operator::{self, *};
use super::{Formula, Role, Term, functions};
use crate::limits::LARGEST_NUMBER;
use crate::refusal::{Refusal, Result, say};

/// The x and the n of one lane.
#[derive(Clone, Copy)]
pub(super) struct Pair {
    pub amount: f64,
    pub pile: f64,
}

/// One bit for each value that was tried.
pub(crate) struct Answers {
    pub words: [u64; Self::MOST / 64],
}

impl Answers {
    /// The most values that are tried at once.
    pub const MOST: usize = 512;

    pub fn at(&self, index: u64) -> bool {
        self.words[index as usize / 64] >> (index % 64) & 1 == 1
    }
}

impl Formula {
    /// Whether it holds at each of `count` values from `first` on: of x in a rule, and of n in a guess.
    pub fn holds(&self, pile: u64, first: u64, count: usize) -> Result<Answers> {
        let mut lanes = vec![Pair { amount: 0.0, pile: pile as f64 }; count];
        for (lane, offset) in lanes.iter_mut().zip(0..) {
            *if self.role == Role::Rule { &mut lane.amount } else { &mut lane.pile } =
                first as f64 + f64::from(offset);
        }
        let values = values(&self.condition, &lanes);
        let (mut words, mut has_fault) = ([0; Answers::MOST / 64], false);
        for (word, values) in words.iter_mut().zip(values.chunks(64)) {
            *word = values.iter().rfold(0, |word, &value| {
                has_fault |= value.is_nan();
                word << 1 | u64::from(value == 1.0)
            });
        }
        if !has_fault {
            return Ok(Answers { words });
        }
        let lane = values.iter().take_while(|value| !value.is_nan()).count();
        let at = first + lane as u64;
        let place = match self.role {
            Role::Guess => say::fault_at_pile(at),
            // Without n, the smallest pile that holds x is the first to fail.
            Role::Rule => say::fault_at_move(if self.condition.has(Pile) { pile } else { at }, at),
        };
        Err(fault(&self.condition, lanes[lane]).advising(place))
    }

    /// The first of these amounts that may be taken from `pile`. The rule must have no fault there.
    pub fn first_move(&self, pile: usize, amounts: &[usize]) -> Option<usize> {
        let lanes: Vec<Pair> =
            amounts.iter().map(|&amount| Pair { amount: amount as f64, pile: pile as f64 }).collect();
        values(&self.condition, &lanes).iter().position(|&value| value == 1.0).map(|lane| amounts[lane])
    }
}

impl Term {
    /// The absolute value of a term without variables.
    pub(super) fn size(&self) -> Option<u64> {
        let value = values(self, &[Pair { amount: 0.0, pile: 0.0 }])[0];
        (!value.is_nan()).then_some(value.abs() as u64)
    }

    /// Rough nanoseconds to work it out in one lane.
    pub(crate) fn nanoseconds(&self) -> f64 {
        let own = match self.operator {
            Gcd | Prime | Cube => 40.0,
            operator if operator.is_function() => 5.0,
            Remainder | InDigits | Raised => 5.0,
            _ => 1.5,
        };
        self.operands.iter().fold(own, |all, operand| all + operand.nanoseconds())
    }
}

/// The value of `term` in each lane. The lanes' piles must not descend.
pub(super) fn values(term: &Term, lanes: &[Pair]) -> Vec<f64> {
    let operator = term.operator;
    if let [first, .., last] = lanes
        && !term.has(Amount)
        && (!term.has(Pile) || first.pile == last.pile)
    {
        return vec![values(term, &lanes[..1])[0]; lanes.len()];
    }
    let Some((first, others)) = term.operands.split_first() else {
        return match operator {
            Amount => lanes.iter().map(|lane| lane.amount).collect(),
            Pile => lanes.iter().map(|lane| lane.pile).collect(),
            _ => vec![term.number as f64; lanes.len()],
        };
    };
    let mut own = values(first, lanes);
    if operator == In {
        return members(&own, others, lanes);
    }
    if others.is_empty() {
        apply(operator, &mut own, &vec![0.0; lanes.len()]);
    }
    for other in others {
        if matches!(operator, Or | And | Chain) {
            settle(&mut own, f64::from(operator != Or), other, lanes);
        } else {
            apply(operator, &mut own, &values(other, lanes));
        }
    }
    own
}

/// Puts the value of `next` in each lane that is still `open`, and works it out for those alone.
fn settle(own: &mut [f64], open: f64, next: &Term, lanes: &[Pair]) {
    let mut asked = lanes.to_vec();
    let mut count = 0;
    for (&value, &lane) in own.iter().zip(lanes) {
        asked[count] = lane;
        count += usize::from(value == open);
    }
    if count > 0 {
        for (value, answer) in
            own.iter_mut().filter(|value| **value == open).zip(values(next, &asked[..count]))
        {
            *value = answer;
        }
    }
}

fn members(sought: &[f64], set: &[Term], lanes: &[Pair]) -> Vec<f64> {
    let mut found = vec![0.0; lanes.len()];
    for member in set {
        let mut matches = values(member, lanes);
        apply(Equal, &mut matches, sought);
        apply(Max, &mut found, &matches);
    }
    found
}

/// Why `term` has no value in this lane.
fn fault(term: &Term, lane: Pair) -> Refusal {
    let mut last = 0.0;
    for operand in &term.operands {
        last = values(operand, &[lane])[0];
        if last.is_nan() {
            return fault(operand, lane);
        }
    }
    match term.operator {
        Quotient | Remainder => Refusal::invalid(say::division_by_zero()),
        Raised if last < 0.0 => Refusal::invalid(say::negative_exponent()),
        Isqrt | Popcount => Refusal::invalid(say::negative_argument(term.operator.spelling())),
        _ => Refusal::invalid(say::overflow()),
    }
}

/// Each of `values` is the left operand and gets the result. The commonest operators have loops of their own.
pub(super) fn apply(operator: Operator, values: &mut [f64], rights: &[f64]) {
    macro_rules! each {
        (|$left:ident, $right:ident| $result:expr) => {
            for (value, &$right) in values.iter_mut().zip(rights) {
                let $left = *value;
                let result: f64 = $result;
                *value = if result.abs() <= LARGEST_NUMBER as f64 { result } else { f64::NAN };
            }
        };
    }
    match operator {
        Plus | Minus => {
            let sign = if operator == Plus { 1.0 } else { -1.0 };
            each!(|left, right| left + sign * right);
        }
        Times => each!(|left, right| left * right),
        // Below 2^53, a quotient is never rounded up to a whole number.
        Quotient => each!(|left, right| (left / right).floor()),
        Remainder => each!(|left, right| {
            let quotient = (left / right).floor();
            (left as i64).wrapping_sub((right as i64).wrapping_mul(quotient as i64)) as f64 + 0.0 * quotient
        }),
        Less | AtMost | Greater | AtLeast | Equal | Unequal => {
            // One bit each for below, equal and above.
            let holds_where = [0b001, 0b011, 0b100, 0b110, 0b010, 0b101][operator as usize - Less as usize];
            each!(|left, right| {
                let order = u32::from(left >= right) + u32::from(left > right);
                f64::from(holds_where >> order & 1) + 0.0 * (left + right)
            });
        }
        _ => each!(|left, right| {
            let result = if (left + right).is_nan() {
                None
            } else {
                functions::of(operator, left as i64, right as i64)
            };
            result.map_or(f64::NAN, |result| result as f64)
        }),
    }
}
