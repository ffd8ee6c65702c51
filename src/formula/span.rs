//! The least and the greatest value that a term of a rule can have. Where they are known, it has no fault.

use super::evaluate::apply;
use super::shape::bound;
use super::term::{Operator::*, Term};

#[derive(Clone, Copy)]
pub(super) struct Span {
    pub least: f64,
    pub greatest: f64,
}

/// All the pairs of x and n up to these, with x from 1 to n.
#[derive(Clone, Copy)]
pub(super) struct Region {
    pub amount: u64,
    pub pile: u64,
}

impl Region {
    pub fn up_to(pile: u64) -> Self {
        Self { amount: pile, pile }
    }

    /// None where the term might divide by zero, overflow or otherwise fail. The span may be wider than the truth.
    pub fn span(mut self, term: &Term) -> Option<Span> {
        let between = |least, greatest| Some(Span { least, greatest });
        let (operator, operands) = (term.operator, term.operands.as_slice());
        let (first, others) = match (operator, operands) {
            (Amount, _) => return between(1.0, self.amount as f64),
            (Pile, _) => return between(1.0, self.pile as f64),
            (_, []) => return between(term.number as f64, term.number as f64),
            (Minus, [left, right]) if (left.operator, right.operator) == (Pile, Amount) => {
                return between(0.0, self.pile as f64);
            }
            (_, [first, others @ ..]) => (first, others),
        };
        let mut span = self.span(first)?;
        // In `x < 50 and 2^x <= n`, the right side is never worked out for a larger x.
        if matches!(operator, And | Chain) {
            self.amount = self.amount.min(bound(first).unwrap_or(u64::MAX).max(1));
        }
        for other in if others.is_empty() { operands } else { others } {
            let (Span { least, greatest }, right) = (span, self.span(other)?);
            let size = greatest.max(-least).max(right.greatest).max(-right.least);
            span = match operator {
                Quotient | Remainder if right.least <= 0.0 && right.greatest >= 0.0 => None,
                Raised | Popcount if least < 0.0 => None,
                _ if operator.is_condition() => between(0.0, 1.0),
                Remainder => between(right.least.min(0.0), right.greatest.max(0.0)),
                Gcd | Abs | Popcount => between(f64::from(least > 0.0), size),
                // Each of the others is at its least and its greatest where both operands are at an end.
                _ => {
                    let mut ends = [least, least, greatest, greatest];
                    apply(operator, &mut ends, &[right.least, right.greatest, right.least, right.greatest]);
                    let [a, b, c, d] = ends;
                    between(a.min(b).min(c).min(d), a.max(b).max(c).max(d))
                        .filter(|_| !(a + b + c + d).is_nan())
                }
            }?;
        }
        Some(span)
    }
}
