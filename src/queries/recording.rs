//! A solver run with an observer, for `trace`, `cost` and the call tree.

use super::{Context, admit::examine, study::study};
use crate::game::Variant;
use crate::limits;
use crate::question::{Question, Solver};
use crate::refusal::{Refusal, Result, say};
use crate::solvers::step::{Observer, Reason, Step};
use crate::solvers::{
    self,
    choice::{Choice, Depth, followed},
    parity,
    table::fill,
};
use std::cell::{Cell, RefCell};

/// What a search with a memo did at one position.
#[derive(Clone, Copy, Default)]
pub(super) struct Tally {
    pub asked: u64,
    /// The position that asked first.
    pub caller: u64,
    pub skipped: u64,
    pub wins: bool,
    /// The calls that working it out took; until it returns, those made before it.
    pub calls: u64,
}

#[derive(Default)]
pub(super) struct Recorder {
    /// How many steps are kept; the rest are only counted.
    pub keeps: usize,
    pub steps: RefCell<Vec<Step>>,
    pub seen: Cell<u64>,
    pub calls: Cell<u64>,
    pub table_moves: Cell<u64>,
    pub memo_hits: Cell<u64>,
    pub depth: Cell<u64>,
    pub max_depth: Cell<u64>,
    pub losing_cells: Cell<u64>,
    /// One a position, or none.
    pub tallies: RefCell<Vec<Tally>>,
    pub is_tallying: bool,
}

impl Recorder {
    pub fn tallying(positions: usize) -> Self {
        Self { tallies: vec![Tally::default(); positions].into(), is_tallying: true, ..Self::default() }
    }

    #[inline(never)]
    fn tally(&self, step: &Step) {
        let mut tallies = self.tallies.borrow_mut();
        match *step {
            Step::Call { position, take } => {
                let tally = &mut tallies[position as usize];
                if tally.asked == 0 {
                    (tally.caller, tally.calls) = (position + take.unwrap_or(0), self.calls.get());
                }
                tally.asked += 1;
            }
            Step::Return { position, wins, reason, skipped } if reason != Reason::Memo => {
                let tally = &mut tallies[position as usize];
                (tally.wins, tally.skipped, tally.calls) =
                    (wins, skipped as u64, self.calls.get() - tally.calls);
            }
            _ => {}
        }
    }
}

impl Observer for &Recorder {
    #[inline(always)]
    fn see(&mut self, step: Step) {
        if self.is_tallying {
            self.tally(&step);
        }
        let add = |count: &Cell<u64>| count.set(count.get() + 1);
        match step {
            Step::Call { .. } => {
                add(&self.calls);
                add(&self.depth);
                self.max_depth.set(self.max_depth.get().max(self.depth.get()));
            }
            Step::Return { reason, .. } => {
                self.depth.set(self.depth.get() - 1);
                self.memo_hits.set(self.memo_hits.get() + u64::from(reason == Reason::Memo));
            }
            Step::Read { .. } | Step::Strike { .. } => add(&self.table_moves),
            Step::Fill { wins: false, .. } => add(&self.losing_cells),
            Step::Fill { .. } | Step::Proof { .. } => {}
        }
        if self.seen.get() < self.keeps as u64 {
            self.steps.borrow_mut().push(step);
        }
        add(&self.seen);
    }
}

/// Like `admit`, with the narrower limits of an observed solver.
pub(super) async fn check_observable(
    question: &Question,
    context: Context<'_>,
) -> Result<(Variant, Solver, u64)> {
    if question.position.is_several() {
        return Err(Refusal::unsupported(say::steps_need_one_pile()).about("piles"));
    }
    let n = question.position.largest();
    let too_large = |limit| Refusal::past_limit("n", limit, say::past_steps(n, limit));
    let solver = followed(question.solver, &context.cache.tables(&question.game, question.ending).variant);
    let (tables, Choice { solver, .. }) = examine(&question.clone().solver(solver), Depth::Whole, context)
        .await
        .map_err(|refusal| match refusal.limit() {
            Some(limit) => too_large(limit.min(limits::OBSERVED)),
            None => refusal,
        })?;
    if n > limits::OBSERVED && solver != Solver::Parity {
        return Err(too_large(limits::OBSERVED));
    }
    study(&tables, n, context.pace).await?;
    Ok((tables.variant.clone(), solver, n))
}

/// Runs any solver but plain recursion to its end, and returns its answer.
pub(super) async fn record(
    question: &Question,
    variant: &Variant,
    solver: Solver,
    mut recorder: &Recorder,
    context: Context<'_>,
) -> Result<bool> {
    let n = question.position.largest();
    // The search reports its own calls; the others are one call each.
    let is_one_call = solver != Solver::TopDown;
    if is_one_call {
        recorder.see(Step::Call { position: n, take: None });
    }
    if solver == Solver::Parity {
        parity::explain(variant, n, &mut recorder);
    }
    let run = solvers::start(solver, variant, question.order, n, 0, recorder)?;
    context.pace.expect(run.borrow().seconds_left(n));
    fill(&run, n, context.pace).await?;
    let wins = run.borrow().value(n) != 0;
    if is_one_call {
        let reason = if solver == Solver::Parity {
            Reason::Parity
        } else {
            Reason::of(variant.rules.move_count(n) as usize, wins)
        };
        recorder.see(Step::Return { position: n, wins, reason, skipped: 0 });
    }
    Ok(wins)
}
