//! The methods that work out winners, nim-values, lengths and scores, one a file.

pub(crate) mod bottom_up;
pub(crate) mod cache;
pub(crate) mod choice;
pub(crate) mod explore;
mod formula;
mod length_sieve;
mod listed_losses;
mod nim;
pub(crate) mod parity;
pub(crate) mod pattern;
mod period_proof;
mod periodic;
mod planes;
pub(crate) mod recursive;
mod remainder;
pub(crate) mod rows;
pub(crate) mod search;
mod sieve;
pub(crate) mod splits;
pub(crate) mod states;
pub(crate) mod step;
pub(crate) mod table;
pub(crate) mod valuation;

use crate::game::{Rules, rows::RowGame};
use crate::keys::{Order, Solver};
use crate::refusal::Result;
use bottom_up::BottomUp;
use listed_losses::ListedLosses;
use remainder::Remainder;
use search::Search;
use splits::PlainSplits;
use states::States;
use std::rc::Rc;
use step::Observer;
use table::{SharedTable, shared};
use valuation::{Margin, Mex, Outcome, Valuation};

/// A solver that works from scratch toward the value of the state `start`.
pub(crate) struct Run {
    pub solver: Solver,
    pub order: Order,
    pub states: States,
    pub start: u64,
    pub rules: Rc<dyn Rules>,
    pub row_game: Option<RowGame>,
}

impl Run {
    /// `calls` is what plain recursion will make, for its progress.
    pub fn begin<'a>(&self, calls: u64, mut observer: impl Observer + 'a) -> Result<SharedTable<'a>> {
        if let (Solver::Shortcut, Some(game)) = (self.solver, self.row_game) {
            let start = self.states.position(self.start);
            return Ok(shared(rows::Shortcut::run(game, start.row(), &mut |step| observer.see(step))?));
        }
        if let (Solver::NimValues, Some(splitting)) = (self.solver, self.rules.splitting()) {
            return Ok(shared(PlainSplits::new(splitting, observer)));
        }
        if let (Solver::ClosedForm, Some(form)) = (self.solver, self.rules.closed_form()) {
            let loses = form.winning_moves(&self.states.position(self.start)).is_empty();
            return Ok(shared(ListedLosses(Vec::from_iter(loses.then_some(self.start)))));
        }
        Ok(match (self.solver, self.states.pile()) {
            // One segment, so that the steps come in the textbook's order.
            (Solver::Sieve, Some(variant)) => {
                shared(sieve::Sieve::new(variant.clone(), self.start as usize + 1, observer))
            }
            (Solver::Parity, _) => shared(parity::Parity),
            (Solver::ClosedForm, Some(variant)) => shared(Remainder::of_outcomes(variant)),
            (Solver::NimValues, _) => {
                shared(BottomUp::<Mex, _>::new(self.states.clone(), self.order, observer))
            }
            _ if self.states.is_scored() => self.by_recurrence::<Margin>(calls, observer)?,
            _ => self.by_recurrence::<Outcome>(calls, observer)?,
        })
    }

    fn by_recurrence<'a, V: Valuation + 'a>(
        &self,
        calls: u64,
        observer: impl Observer + 'a,
    ) -> Result<SharedTable<'a>> {
        let (states, plain_calls) =
            (self.states.clone(), (self.solver == Solver::Recursive).then_some(calls));
        Ok(match self.solver {
            Solver::BottomUp => shared(BottomUp::<V, _>::new(states, self.order, observer)),
            _ => shared(Search::<V, _>::new(states, self.order, self.start, plain_calls, observer)?),
        })
    }
}
