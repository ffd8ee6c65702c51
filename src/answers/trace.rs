//! A solver watched at work: its steps, and exact counts of them.

use super::{Desk, check::check};
use crate::game::Variant;
use crate::limits;
use crate::question::{Question, Solver};
use crate::refusal::{Refusal, Result, say};
use crate::solvers::step::{Observer, Reason, Step};
use crate::solvers::{self, choice::Choice, parity, recursive, search::FRAME_BYTES, table::cover};
use serde::Serialize;
use std::cell::{Cell, RefCell};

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

/// A solver's exact work. The counts are in decimal, because they outgrow every integer type.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Cost {
    /// The solver that was counted; never `auto`.
    pub solver: Solver,
    /// Its answer.
    pub first_player_wins: bool,
    /// Calls, with the first, those on end positions and those that the memo answers.
    pub calls: String,
    /// Moves followed, cells read or marks made.
    pub moves_tried: String,
    /// Calls that the memo answers.
    pub memo_hits: String,
    /// The most calls open at once.
    pub max_depth: String,
    /// The bytes of its table and stack.
    pub bytes: String,
}

#[derive(Default)]
struct Recorder {
    keeps: usize,
    steps: RefCell<Vec<Step>>,
    seen: Cell<u64>,
    calls: Cell<u64>,
    table_moves: Cell<u64>,
    memo_hits: Cell<u64>,
    depth: Cell<u64>,
    max_depth: Cell<u64>,
    losing_cells: Cell<u64>,
}

impl Observer for &Recorder {
    #[inline(always)]
    fn see(&mut self, step: Step) {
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

/// Like `check`, with the narrower limits of a watched solver.
pub(crate) async fn check_watchable(question: &Question, desk: Desk<'_>) -> Result<(Variant, Solver, u64)> {
    if question.position.is_several() {
        return Err(Refusal::unsupported(say::steps_need_one_pile()).about("piles"));
    }
    let n = question.position.largest();
    let too_large = |limit| Refusal::past_limit("n", limit, say::past_steps(n, limit));
    let (tables, Choice { solver, .. }) =
        check(question, desk).await.map_err(|refusal| match refusal.limit() {
            Some(limit) => too_large(limit.min(limits::OBSERVED)),
            None => refusal,
        })?;
    if n > limits::OBSERVED && solver != Solver::Parity {
        return Err(too_large(limits::OBSERVED));
    }
    Ok((tables.variant.clone(), solver, n))
}

/// Runs any solver but plain recursion to its end, and returns its answer.
async fn watch(
    question: &Question,
    variant: &Variant,
    solver: Solver,
    mut recorder: &Recorder,
    desk: Desk<'_>,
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
    desk.pace.expect(run.borrow().seconds_left(n));
    cover(&run, n, desk.pace).await?;
    let wins = run.borrow().value(n) != 0;
    if is_one_call {
        let reason = if solver == Solver::Parity {
            Reason::Parity
        } else {
            Reason::of(variant.rules.moves(n).len(), wins)
        };
        recorder.see(Step::Return { position: n, wins, reason, skipped: 0 });
    }
    Ok(wins)
}

pub(crate) async fn trace(question: &Question, desk: Desk<'_>) -> Result<Trace> {
    let (variant, solver, n) = check_watchable(question, desk).await?;
    let recorder = Recorder { keeps: limits::TRACE_STEPS, ..Recorder::default() };
    let kept = || recorder.steps.borrow().len();
    let omitted_steps = if solver == Solver::Recursive {
        let run = solvers::start(solver, &variant, question.order, n, 0, &recorder)?;
        while !run.borrow().covers(n) && kept() < recorder.keeps {
            run.borrow_mut().advance(n)?;
            desk.pace.breathe().await;
        }
        // Each call is two steps, there and back.
        let mut steps = recursive::forecast(&variant, question.order, n, desk.pace).await.calls;
        steps.add(&steps.clone());
        steps.minus(kept() as u32).digits()
    } else {
        watch(question, &variant, solver, &recorder, desk).await?;
        (recorder.seen.get() - kept() as u64).to_string()
    };
    Ok(Trace { solver, steps: recorder.steps.take(), omitted_steps })
}

pub(crate) async fn cost(question: &Question, desk: Desk<'_>) -> Result<Cost> {
    let (variant, solver, n) = check_watchable(question, desk).await?;
    if solver == Solver::Recursive {
        let forecast = recursive::forecast(&variant, question.order, n, desk.pace).await;
        return Ok(Cost {
            solver,
            first_player_wins: forecast.wins,
            calls: forecast.calls.digits(),
            moves_tried: forecast.calls.minus(1).digits(),
            memo_hits: "0".into(),
            max_depth: forecast.depth.to_string(),
            bytes: (forecast.depth * FRAME_BYTES as u64).to_string(),
        });
    }
    let recorder = Recorder::default();
    let first_player_wins = watch(question, &variant, solver, &recorder, desk).await?;
    let bytes = match solver {
        Solver::TopDown => n + 1 + recorder.max_depth.get() * FRAME_BYTES as u64,
        Solver::BottomUp => n + 1,
        Solver::Sieve => n + 1 + recorder.losing_cells.get() * size_of::<u32>() as u64,
        _ => 0,
    };
    Ok(Cost {
        solver,
        first_player_wins,
        calls: recorder.calls.get().to_string(),
        moves_tried: (recorder.calls.get() - 1 + recorder.table_moves.get()).to_string(),
        memo_hits: recorder.memo_hits.get().to_string(),
        max_depth: recorder.max_depth.get().to_string(),
        bytes: bytes.to_string(),
    })
}
