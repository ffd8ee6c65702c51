//! Exact counts of a solver's work.

use super::Context;
use super::recording::{Recorder, observable, record, with_sieve_for_closed_form};
use crate::keys::Solver;
use crate::question::Question;
use crate::refusal::Result;
use crate::solvers::{Run, recursive, search::FRAME_BYTES};
use serde::Serialize;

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

pub(crate) async fn cost(question: &Question, context: Context<'_>) -> Result<Cost> {
    let run = observable(&with_sieve_for_closed_form(question, context), context).await?;
    cost_of(question, &run, context).await
}

pub(super) async fn cost_of(question: &Question, run: &Run, context: Context<'_>) -> Result<Cost> {
    let (solver, n) = (run.solver, run.start);
    if solver == Solver::Recursive {
        let forecast = recursive::forecast(run, context.pace).await;
        return Ok(Cost {
            solver,
            first_player_wins: forecast.score > 0,
            calls: forecast.calls.digits(),
            moves_tried: forecast.calls.minus(1).digits(),
            memo_hits: "0".into(),
            max_depth: forecast.depth.to_string(),
            bytes: (forecast.depth * FRAME_BYTES as u64).to_string(),
        });
    }
    let recorder = Recorder::default();
    let first_player_wins = record(question, run, &recorder, context).await?;
    let table = (n + 1) * if run.states.is_scored() { size_of::<i64>() as u64 } else { 1 };
    let bytes = match solver {
        Solver::TopDown => table + recorder.max_depth.get() * FRAME_BYTES as u64,
        Solver::BottomUp => table,
        Solver::Sieve => n + 1 + recorder.losing_cells.get() * size_of::<u32>() as u64,
        Solver::NimValues => (n + 1) * size_of::<u32>() as u64,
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
