//! Rules out amounts by the cheap sides of a rule's `and`, before the whole rule is tested.

use super::evaluate::{Pair, values};
use super::runs::RunFinder;
use super::span::Region;
use super::term::{Operator::*, Term};

const PILES_AT_ONCE: usize = 32;

/// For `x <= n/2 and prime(x)`, it passes only the primes up to half of the pile.
#[derive(Default)]
pub(crate) struct Screen {
    /// A side that has an outline, and for each pile the least and the greatest amount that it allows.
    bounds: Option<RunFinder>,
    windows: Vec<(usize, usize)>,
    /// A side without n, and for each amount 1 if it allows that.
    fixed: Option<Term>,
    allowed: Vec<f64>,
}

impl Screen {
    /// Takes what it can use of `condition`, for piles of up to `reach`.
    pub fn add(&mut self, condition: &Term, reach: u64) {
        if let Some(finder) = RunFinder::new(condition, reach) {
            self.bounds.get_or_insert(finder);
        } else if !condition.has(Pile) && Region::up_to(reach).span(condition).is_some() {
            self.fixed = Some(condition.clone());
        } else if matches!(condition.operator, And | Chain) {
            condition.operands.iter().for_each(|side| self.add(side, reach));
        }
    }

    /// The least amount that may be a move from `pile`, and a 1 for each from there on that may. No pile may be skipped.
    pub fn at(&mut self, pile: usize) -> (usize, &[f64]) {
        if pile == self.windows.len() {
            self.extend(pile);
        }
        let (least, greatest) = self.windows[pile];
        (least, self.allowed.get(least..=greatest).unwrap_or_default())
    }

    fn extend(&mut self, first: usize) {
        let end = first + PILES_AT_ONCE;
        self.windows.resize(end, if self.bounds.is_some() { (end, 0) } else { (0, end - 1) });
        for run in self.bounds.as_ref().map_or(Vec::new(), |bounds| bounds.runs(first..end)) {
            let (least, greatest) = &mut self.windows[run.pile];
            (*least, *greatest) = (run.first.min(*least), run.last);
        }
        if let Some(fixed) = &self.fixed {
            let lanes: Vec<Pair> =
                (first..end).map(|amount| Pair { amount: amount as f64, pile: 0.0 }).collect();
            self.allowed.extend_from_slice(&values(fixed, &lanes));
        }
        self.allowed.resize(end, 1.0);
    }
}
