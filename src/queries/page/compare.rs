//! The solvers side by side: measured time at one n, and work as n grows.

use crate::keys::Solver;
use crate::limits;
use crate::position::Position;
use crate::queries::Context;
use crate::queries::cost::{Cost, cost_of};
use crate::queries::recording::observable;
use crate::question::Question;
use crate::refusal::Result;
use crate::solvers::{choice, recursive, table::fill};
use serde::Serialize;

/// Browsers round their clocks, so a quick solver is repeated for this long.
const SHORTEST_TIMING_MILLISECONDS: f64 = 4.0;
const MOST_RUNS: u32 = 10_000;
/// The chart reaches at least this far, where recursion has plainly left the others behind.
const SHORTEST_CHART: u64 = 50;
/// Where a pile may have as many moves as stones, each point costs the square of its n.
const DENSE_CHART: u64 = 1_000;
const CHART_POINTS: u64 = 50;

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Measurement {
    cost: Cost,
    /// The mean time of a run from scratch; none where it would make too many calls.
    milliseconds: Option<f64>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Growth {
    sizes: Vec<u64>,
    /// For each solver, its moves tried at each size, in decimal.
    curves: Vec<(Solver, Vec<String>)>,
}

pub(crate) async fn measure(question: &Question, context: Context<'_>) -> Result<Measurement> {
    let run = observable(question, context).await?;
    let cost = cost_of(question, &run, context).await?;
    let calls = cost.calls.parse().unwrap_or(u64::MAX);
    if run.solver == Solver::Recursive && calls > limits::RECURSIVE_CALLS {
        return Ok(Measurement { cost, milliseconds: None });
    }
    let (started, mut runs) = (context.pace.busy_milliseconds(), 0);
    let elapsed = || context.pace.busy_milliseconds() - started;
    while runs == 0 || runs < MOST_RUNS && elapsed() < SHORTEST_TIMING_MILLISECONDS {
        let table = run.begin(calls, ())?;
        context.pace.expect(table.borrow().seconds_left(run.start));
        fill(&table, run.start, context.pace).await?;
        runs += 1;
    }
    Ok(Measurement { cost, milliseconds: Some(elapsed() / f64::from(runs)) })
}

pub(crate) async fn growth(question: &Question, context: Context<'_>) -> Result<Growth> {
    let tables = context.cache.tables(&question.game, question.ending)?;
    let variant = &tables.variant;
    let is_dense = variant.is_long_range() || variant.rules.needs_precomputing();
    let last = question
        .position
        .largest()
        .clamp(SHORTEST_CHART, if is_dense { DENSE_CHART } else { limits::RECURSIVE });
    let sizes: Vec<u64> = (1..=CHART_POINTS).map(|point| last * point / CHART_POINTS).collect();
    let mut curves = Vec::new();
    for solver in choice::applicable(&context.ruleset(question), false) {
        let (mut work, at) = (Vec::new(), |size| question.at(Position::Pile(size)).solver(solver));
        if solver == Solver::Recursive {
            let forecasts = recursive::forecasts(&observable(&at(last), context).await?, context.pace).await;
            work.extend(sizes.iter().map(|&size| forecasts[size as usize].calls.minus(1).digits()));
        } else {
            for &size in &sizes {
                work.push(
                    cost_of(&at(size), &observable(&at(size), context).await?, context).await?.moves_tried,
                );
            }
        }
        curves.push((solver, work));
    }
    Ok(Growth { sizes, curves })
}
