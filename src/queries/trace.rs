//! A solver's steps, one at a time.

use super::Context;
use super::recording::{Recorder, observable, record, with_sieve_for_closed_form};
use crate::game::rows::Act;
use crate::keys::Solver;
use crate::limits;
use crate::position::{Move, Position};
use crate::question::Question;
use crate::refusal::Result;
use crate::solvers::{Run, recursive, step::Step};
use serde::Serialize;

/// Steps gone through between two pauses.
const CHUNK: usize = 1 << 10;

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
    /// Where the solver goes through whole positions of several piles or of a row, the steps' `position` and `to` are
    /// indices into this list.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional))]
    pub positions: Option<Vec<Position>>,
    /// In a row, the steps' `take` is an index into this list.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional))]
    pub acts: Option<Vec<Act>>,
    /// The same where it goes through whole positions of piles that split or are tied together.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional))]
    pub moves: Option<Vec<Move>>,
}

pub(crate) async fn trace(question: &Question, context: Context<'_>) -> Result<Trace> {
    steps(&with_sieve_for_closed_form(question, context), context).await
}

/// The steps of the very solver that the question names.
pub(crate) async fn steps(question: &Question, context: Context<'_>) -> Result<Trace> {
    let run = observable(question, context).await?;
    let (solver, n) = (run.solver, run.start);
    let recorder = Recorder { keeps: limits::TRACE_STEPS, ..Recorder::default() };
    context.pace.expect_result(n.min(limits::TRACE_STEPS as u64), 0);
    let kept = || recorder.steps.borrow().len();
    let omitted_steps = if solver == Solver::Recursive {
        let search = run.begin(0, &recorder)?;
        while !search.borrow().covers(n) && kept() < recorder.keeps {
            search.borrow_mut().advance(n)?;
            context.pace.breathe().await;
        }
        // Each call is two steps, there and back.
        let mut steps = recursive::forecast(&run, context.pace).await.calls;
        steps.add(&steps.clone());
        steps.minus(kept() as u32).digits()
    } else {
        record(question, &run, &recorder, context).await?;
        (recorder.seen.get() - kept() as u64).to_string()
    };
    let mut trace =
        Trace { solver, steps: Vec::new(), omitted_steps, positions: None, acts: None, moves: None };
    let mut steps = recorder.steps.take();
    if run.states.explored().is_some() && solver != Solver::NimValues {
        trace.acts = run.row_game.map(|_| Vec::new());
        trace.moves = run.rules.kind().is_split_or_tied().then(Vec::new);
        for chunk in steps.chunks_mut(CHUNK) {
            chunk.iter_mut().for_each(|step| name_move(step, &run, &mut trace));
            context.pace.breathe().await;
        }
        trace.positions = Some((0..=n).map(|state| run.states.position(state)).collect());
    }
    // A table's answer is its last cell, and a shortcut's its last value.
    if run.row_game.is_some_and(|game| game.facts.is_scored())
        && let [.., before, Step::Return { value: answer @ None, .. }] = steps.as_mut_slice()
    {
        *answer = match *before {
            Step::Fill { value, .. } => value,
            Step::Visit { value, .. } => Some(value),
            _ => Some(0),
        };
    }
    Ok(Trace { steps, ..trace })
}

/// A solver knows a move by how much it lowers the state's number, and a reader by its amount, its act or the whole move.
fn name_move(step: &mut Step, Run { states, row_game, .. }: &Run, trace: &mut Trace) {
    let (from, take) = match step {
        Step::Call { position, take: Some(take) } => (*position + *take, take),
        Step::Read { position, take, .. } => (*position, take),
        _ => return,
    };
    if let Some(index) = states.moves(from).iter().position(|drop| drop == take) {
        let played = states.played(from)[index];
        *take = match (row_game, &mut trace.acts, &mut trace.moves) {
            (Some(game), Some(acts), _) => {
                acts.push(game.play(states.position(from).row(), played).0);
                acts.len() as u64 - 1
            }
            (.., Some(moves)) => {
                moves.push(played);
                moves.len() as u64 - 1
            }
            _ => played.amount(),
        };
    }
}
