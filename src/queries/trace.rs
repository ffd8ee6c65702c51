//! A solver's steps, one at a time.

use super::Context;
use super::recording::{Recorder, check_observable, record};
use crate::limits;
use crate::question::{Question, Solver};
use crate::refusal::Result;
use crate::solvers::{self, recursive, step::Step};
use serde::Serialize;

/// What a solver does, one step at a time.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Trace {
    /// The solver that ran; never `auto`.
    pub solver: Solver,
    /// Its first 100,000 steps.
    pub steps: Vec<Step>,
    /// How many more it takes, in decimal.
    pub omitted_steps: String,
}

pub(crate) async fn trace(question: &Question, context: Context<'_>) -> Result<Trace> {
    let (variant, solver, n) = check_observable(question, context).await?;
    let recorder = Recorder { keeps: limits::TRACE_STEPS, ..Recorder::default() };
    context.pace.expect_result(n.min(limits::TRACE_STEPS as u64), 0);
    let kept = || recorder.steps.borrow().len();
    let omitted_steps = if solver == Solver::Recursive {
        let run = solvers::start(solver, &variant, question.order, n, 0, &recorder)?;
        while !run.borrow().covers(n) && kept() < recorder.keeps {
            run.borrow_mut().advance(n)?;
            context.pace.breathe().await;
        }
        // Each call is two steps, there and back.
        let mut steps = recursive::forecast(&variant, question.order, n, context.pace).await.calls;
        steps.add(&steps.clone());
        steps.minus(kept() as u32).digits()
    } else {
        record(question, &variant, solver, &recorder, context).await?;
        (recorder.seen.get() - kept() as u64).to_string()
    };
    Ok(Trace { solver, steps: recorder.steps.take(), omitted_steps })
}
