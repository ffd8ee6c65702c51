//! The solvers side by side: measured time at one n, and work as n grows.

use super::nodes::surveyed_length;
use crate::arithmetic::Random;
use crate::keys::Solver;
use crate::limits;
use crate::pace::Pace;
use crate::queries::Context;
use crate::queries::cost::{Cost, cost_of};
use crate::queries::recording::observable;
use crate::question::Question;
use crate::refusal::Result;
use crate::solvers::{Run, choice, recursive, table::fill};
use serde::Serialize;

/// Browsers round their clocks, so a quick solver is repeated for this long.
const SHORTEST_TIMING_MILLISECONDS: f64 = 4.0;
const COMPILING_MILLISECONDS: f64 = 50.0;
const MOST_RUNS: u32 = 10_000;
/// The chart reaches at least this far, where recursion has plainly left the others behind.
const SHORTEST_CHART: u64 = 50;
/// Where a pile may have as many moves as stones, each point costs the square of its n. Several piles stop at
/// this many positions.
const DENSE_CHART: u64 = 1_000;
const CHARTED_PILES: usize = 3;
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
    /// How many equal piles there are, each with one of the sizes. For a row, a size is its length.
    piles: usize,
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
    // The first run also compiles the solver's code, so it counts only where it is long.
    let first = mean_milliseconds(&run, calls, 0.0, context.pace).await?;
    let is_long = first > COMPILING_MILLISECONDS;
    let mean = if is_long {
        first
    } else {
        mean_milliseconds(&run, calls, SHORTEST_TIMING_MILLISECONDS, context.pace).await?
    };
    Ok(Measurement { cost, milliseconds: Some(mean) })
}

/// Repeats a run until `shortest` milliseconds have passed.
async fn mean_milliseconds(run: &Run, calls: u64, shortest: f64, pace: &Pace) -> Result<f64> {
    let (started, mut runs) = (pace.busy_milliseconds(), 0);
    let elapsed = || pace.busy_milliseconds() - started;
    while runs == 0 || runs < MOST_RUNS && elapsed() < shortest {
        let table = run.begin(calls, ())?;
        pace.expect(table.borrow().seconds_left(run.start));
        fill(&table, run.start, pace).await?;
        runs += 1;
    }
    Ok(elapsed() / f64::from(runs))
}

pub(crate) async fn growth(question: &Question, context: Context<'_>) -> Result<Growth> {
    let (ruleset, position) = (context.ruleset(question), &question.position);
    let most_piles = if ruleset.rules.splitting().is_some() { 1 } else { CHARTED_PILES };
    let piles = ruleset.rules.pile_count().unwrap_or(position.piles().len().min(most_piles));
    let is_dense =
        ruleset.variant().is_none_or(|variant| variant.is_long_range() || variant.rules.needs_precomputing());
    let row_game = ruleset.rules.on_row();
    let last = if let Some(game) = row_game {
        surveyed_length(game)
    } else if position.is_several() || ruleset.variant().is_none() {
        let count = |size| ruleset.rules.position_count(&position.with_piles(vec![size; piles]));
        (1..=SHORTEST_CHART).rfind(|&size| count(size) <= DENSE_CHART).unwrap_or(1)
    } else {
        position.largest().clamp(SHORTEST_CHART, if is_dense { DENSE_CHART } else { limits::RECURSIVE })
    };
    let points = CHART_POINTS.min(last);
    let sizes: Vec<u64> = (1..=points).map(|point| last * point / points).collect();
    let mut curves = Vec::new();
    for solver in choice::applicable(&ruleset, position.is_several()) {
        let sized = |size| match row_game {
            Some(game) => game.random_row(size as usize, &mut Random(size)).into(),
            None => position.with_piles(vec![size; piles]),
        };
        let (mut work, at) = (Vec::new(), |size| question.at(sized(size)).solver(solver));
        // One pile's forecasts hold those of every smaller pile.
        if solver == Solver::Recursive && !position.is_several() && ruleset.tables.is_some() {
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
    Ok(Growth { piles, sizes, curves })
}
