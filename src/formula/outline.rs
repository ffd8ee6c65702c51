//! Where a rule's answer can change as x grows, read from its form alone.
//!
//! `x <= n/2` changes once in each pile, and `n % x == 0` only at the divisors of n. Between two such cuts the answer
//! stays the same, or with a remainder such as `x % 3` it repeats. So a few tests find all of a pile's moves.

use super::shape::{bound, constant};
use super::span::Region;
use super::term::{Operator::*, Term};
use crate::arithmetic::gcd;

/// The most that a pile's tests may number. A rule that needs more is treated as if it had no outline.
const MOST_TESTS: u64 = 400;
/// The largest k in `(n + k) % x`. Far larger numbers are slow to factorise.
const LARGEST_OFFSET: u64 = 1_000_000;

/// What gives some of a pile's cuts.
pub(super) enum Landmark {
    /// Before and after the value of a term without x.
    Value(Term),
    /// Where a comparison changes its answer, which it does at most once.
    Crossing(Term),
    /// Before and after each divisor of n plus this.
    Divisors(i64),
    /// After each x up to this.
    First(u64),
}

pub(super) struct Outline {
    pub landmarks: Vec<Landmark>,
    /// Between two cuts, the answers repeat at this distance.
    pub stride: u64,
    /// Whether it holds only at an x that has a cut on both sides.
    is_sparse: bool,
}

impl Outline {
    /// None where any x may change the answer. The condition must have no fault in the region.
    pub fn of(condition: &Term, region: Region) -> Option<Self> {
        let by_form = Self::by_form(condition, region).filter(|outline| outline.tests() <= MOST_TESTS);
        by_form.or_else(|| {
            Self::marked(Landmark::First(bound(condition).filter(|&last| last < MOST_TESTS)?), true)
        })
    }

    /// About how many times the rule is worked out for one pile.
    pub fn tests(&self) -> u64 {
        let each = |landmark: &Landmark| match *landmark {
            Landmark::Value(_) => 1 + self.stride,
            Landmark::Crossing(_) => 10 + self.stride,
            Landmark::Divisors(_) => 15 * (1 + self.stride),
            Landmark::First(last) => last,
        };
        self.stride + self.landmarks.iter().map(each).sum::<u64>()
    }

    fn marked(landmark: Landmark, is_sparse: bool) -> Option<Self> {
        Some(Self { landmarks: vec![landmark], stride: 1, is_sparse })
    }

    fn by_form(term: &Term, region: Region) -> Option<Self> {
        if let Some(stride) = stride(term) {
            return Some(Self { landmarks: Vec::new(), stride, is_sparse: false });
        }
        let (operator, operands) = (term.operator, term.operands.as_slice());
        let compared = |operator, other: &Term| Term::new(operator, vec![operands[0].clone(), other.clone()]);
        let mut parts = Vec::new();
        match (operator, operands) {
            (And | Chain | Or | Not, _) => parts.extend(operands.iter().map(|part| Self::of(part, region))),
            (In, [_, members @ ..]) => {
                parts.extend(members.iter().map(|member| Self::of(&compared(Equal, member), region)));
            }
            (_, [left, right]) if operator.is_comparison() => {
                if let Some(landmark) = landmark(term, left, right).or_else(|| landmark(term, right, left)) {
                    return Self::marked(landmark, operator == Equal);
                }
                together(slope(left, region)?, -slope(right, region)?)?;
                let orders =
                    if matches!(operator, Equal | Unequal) { &[Less, AtMost][..] } else { &[operator] };
                for &order in orders {
                    parts.push(Self::marked(Landmark::Crossing(compared(order, right)), false));
                }
            }
            _ => return None,
        }
        // One sparse side of an `and` names every x that is worth a test, whatever the other side is.
        let is_sparse = |part: &Option<Self>| part.as_ref().is_some_and(|part| part.is_sparse);
        if let (And | Chain, Some(sparse)) = (operator, parts.iter().position(is_sparse)) {
            return parts.swap_remove(sparse);
        }
        let mut all = Self { landmarks: Vec::new(), stride: 1, is_sparse: operator != Not };
        for part in parts {
            let part = part?;
            all.landmarks.extend(part.landmarks);
            all.stride = shared_stride(all.stride, part.stride)?;
            all.is_sparse &= part.is_sparse;
        }
        Some(all)
    }
}

/// For `x <= n/2`, `x*x <= n` and `n % x == 0`, where `own` is the side with x.
fn landmark(comparison: &Term, own: &Term, other: &Term) -> Option<Landmark> {
    let number = |term: &Term| {
        (term.operator == Number && term.number <= LARGEST_OFFSET).then_some(term.number as i64)
    };
    match (own.operator, own.operands.as_slice()) {
        (Amount, _) if !other.has(Amount) => Some(Landmark::Value(other.clone())),
        (Times | Raised, [base, second])
            if !other.has(Amount)
                && base.operator == Amount
                && if own.operator == Times {
                    second.operator == Amount
                } else {
                    number(second) == Some(2)
                } =>
        {
            Some(Landmark::Value(Term::new(Isqrt, vec![Term::new(Abs, vec![other.clone()])])))
        }
        (Remainder, [dividend, divisor]) if divisor.operator == Amount => {
            let is_equation = matches!(comparison.operator, Equal | Unequal);
            let remainder = number(other).filter(|&remainder| is_equation || remainder == 0)?;
            let offset = match (dividend.operator, dividend.operands.as_slice()) {
                (Pile, _) => 0,
                (Plus, [pile, added]) if pile.operator == Pile => number(added)?,
                (Minus, [pile, taken]) if pile.operator == Pile => -number(taken)?,
                _ => return None,
            };
            Some(Landmark::Divisors(offset - remainder))
        }
        _ => None,
    }
}

/// A distance in x at which the term's values repeat.
fn stride(term: &Term) -> Option<u64> {
    match (term.operator, term.operands.as_slice()) {
        _ if !term.has(Amount) => Some(1),
        (Amount, _) => None,
        (Remainder | Gcd, [left, modulus]) if is_polynomial(left) => {
            constant(modulus).filter(|modulus| (1..MOST_TESTS).contains(modulus))
        }
        (_, operands) => operands.iter().try_fold(1, |all, operand| shared_stride(all, stride(operand)?)),
    }
}

fn shared_stride(one: u64, other: u64) -> Option<u64> {
    Some(one / gcd(one, other) * other).filter(|&stride| stride < MOST_TESTS)
}

fn is_polynomial(term: &Term) -> bool {
    match term.operator {
        Plus | Minus | Times | Negative => term.operands.iter().all(is_polynomial),
        Raised => is_polynomial(&term.operands[0]) && !term.operands[1].has(Amount),
        operator => operator == Amount || !term.has(Amount),
    }
}

/// As x grows: 1 where the term never falls, -1 where it never rises, and 0 where it stays the same.
fn slope(term: &Term, region: Region) -> Option<i32> {
    // Larger operands give a larger product or quotient only if none is negative, and a larger power only from 1 on.
    let least = match term.operator {
        _ if !term.has(Amount) => return Some(0),
        Amount => return Some(1),
        Plus | Minus | Negative | Min | Max | Isqrt => f64::MIN,
        Times | Quotient => 0.0,
        Raised => 1.0,
        _ => return None,
    };
    let mut all = 0;
    for (index, operand) in term.operands.iter().enumerate() {
        let is_reversed = term.operator == Negative || index > 0 && matches!(term.operator, Minus | Quotient);
        region.span(operand).filter(|span| span.least >= least)?;
        all = together(all, slope(operand, region)? * if is_reversed { -1 } else { 1 })?;
    }
    Some(all)
}

/// The slope of a sum, unless its two terms pull against each other.
fn together(one: i32, other: i32) -> Option<i32> {
    (one * other >= 0).then_some((one + other).signum())
}
