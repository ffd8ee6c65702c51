//! Forms that the grammar allows, but that people mean in another way than it would read them.

use super::Parser;
use super::congruence::is_mod;
use crate::formula::shape::constant;
use crate::formula::term::Operator::{self, *};
use crate::formula::{Term, tokens};
use crate::refusal::{Result, say};

impl Parser<'_> {
    /// `term` was read from `start`, and its last sign stands at `sign_at`.
    pub(super) fn check_doubts(&self, term: &Term, start: usize, sign_at: usize) -> Result<()> {
        let term = term.operands.last().filter(|_| term.operator == Chain).unwrap_or(term);
        let [left, right] = term.operands.as_slice() else { return Ok(()) };
        let (before, from_sign) = self.text.split_at(sign_at);
        let (at, doubt) = match term.operator {
            operator if loses_fraction(operator, left, right) => (start, say::no_fractions()),
            // `x in {1-3, 5}`
            Minus if [left.operator, right.operator] == [Number; 2] && left.number < right.number => {
                (start, say::range_or_difference(self.role.subject()))
            }
            // `1 mod 3 = x`
            Remainder if is_mod(tokens::first(from_sign)) && constant(term).is_some() => {
                (sign_at, say::unclear_mod())
            }
            // `x <= 50% n`
            Remainder if left.operator == Number && from_sign.starts_with("% ") && !before.ends_with(' ') => {
                (start, say::no_percentages())
            }
            _ => return Ok(()),
        };
        Err(self.refusal_at(at, doubt))
    }

    /// Whether what looks like a factor starts a new line, or is the k of `n = 21 k = 3`.
    pub(super) fn starts_next_statement(&self, tightness: u8) -> bool {
        let before = &self.text[..self.at];
        let gap = &before[before.trim_end().len()..];
        let is_compared = Operator::spelled(tokens::standard(self.second_token()));
        gap.contains('\n')
            || !gap.is_empty()
                && tightness == Equal.tightness()
                && is_compared.is_some_and(Operator::is_comparison)
    }
}

/// Whether rounding down loses what was meant. A plain bound such as `x <= 100/3` is not in doubt.
fn loses_fraction(operator: Operator, left: &Term, right: &Term) -> bool {
    let uses_fraction = is_fraction(left) || is_fraction(right);
    match operator {
        // `n/(3/2)` and `n^1/2`
        Quotient if is_fraction(right) || left.operator == Raised && is_one(&left.operands[1]) => true,
        Quotient => rounds_to_zero(left, right),
        // `3/2*x` and `n^(3/2)`
        Times | Raised => uses_fraction,
        // `n/x > 3/2`
        _ => uses_fraction && operator.is_comparison() && [left.operator, right.operator] == [Quotient; 2],
    }
}

/// As `2/3` does, and nearly always `1/n` and `x/n`.
fn rounds_to_zero(top: &Term, bottom: &Term) -> bool {
    match (constant(top), constant(bottom)) {
        (Some(top), Some(bottom)) => 0 < top && top < bottom,
        _ => {
            is_one(top) && (bottom.has(Pile) || bottom.has(Amount))
                || [top.operator, bottom.operator] == [Amount, Pile]
        }
    }
}

/// A quotient of two fixed numbers that leaves a remainder.
fn is_fraction(term: &Term) -> bool {
    let remainder = || constant(&term.operands[0])?.checked_rem(constant(&term.operands[1])?);
    term.operator == Quotient && remainder() > Some(0)
}

fn is_one(term: &Term) -> bool {
    term.operator == Number && term.number == 1
}
