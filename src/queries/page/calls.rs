//! A search's whole call tree, however large. What a call does depends on its position alone, so the
//! tree is told once a position.

use crate::queries::Context;
use crate::queries::recording::{Recorder, check_observable, record};
use crate::question::{Order, Question, Solver};
use crate::refusal::{Refusal, Result, say};
use crate::solvers::{count::Count, recursive};
use crate::{
    limits,
    memory::{make_room, push},
    pace::Timed,
};
use serde::Serialize;

/// The calls of plain recursion, or for any other solver those of `top-down`. The lists are flat,
/// since a million objects are slow to hand over, and they run from n down to 0.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Calls {
    /// Two a position, in decimal: how many times it is asked about, and the calls that working it
    /// out takes, its own included.
    pub counts: Vec<String>,
    /// Five a position: 1 if the player to move wins, the position that asks first, where its moves
    /// start in `takes`, how many of them it tries, and how many it skips.
    #[cfg_attr(test, ts(type = "ArrayLike<number>"))]
    pub facts: Vec<u64>,
    #[cfg_attr(test, ts(type = "ArrayLike<number>"))]
    pub takes: Vec<u64>,
    /// The most calls open at once.
    depth: u64,
}

pub(crate) async fn calls(question: &Question, context: Context<'_>) -> Result<Calls> {
    let is_plain = question.solver == Solver::Recursive;
    let solver = if is_plain { Solver::Recursive } else { Solver::TopDown };
    let (variant, _, n) = check_observable(&Question { solver, ..question.clone() }, context).await?;
    let (rules, order) = (&variant.rules, question.order);
    // Both searches meet the positions in the same order and try the same moves there.
    context.pace.expect_result(n, 0);
    let recorder = Recorder::tallying(n as usize + 1);
    record(question, &variant, Solver::TopDown, &recorder, context).await?;
    let plain = recursive::forecasts(&variant, order, if is_plain { n } else { 0 }, context.pace).await;
    let mut asked: Vec<Count> = (0..plain.len()).map(|at| u32::from(at == n as usize).into()).collect();

    let depth = if is_plain { plain[n as usize].depth } else { recorder.max_depth.get() };
    let mut calls = Calls { counts: Vec::new(), facts: Vec::new(), takes: Vec::new(), depth };
    make_room(&mut calls.counts, 2 * (n as usize + 1))?;
    make_room(&mut calls.facts, 5 * (n as usize + 1))?;
    let mut timed = Timed::start(context.pace);
    for position in (0..=n as usize).rev() {
        let tally = recorder.tallies.borrow()[position];
        let moves = rules.moves(position as u64);
        let tried = moves.len() - tally.skipped as usize;
        let mut start = calls.takes.len();
        // Fixed moves are listed once, for n: all that are tried would be hundreds of millions.
        if rules.has_fixed_moves() && position < n as usize {
            start = if order == Order::SmallestFirst { 0 } else { start - moves.len() };
        } else if tally.asked > 0 {
            for index in 0..if rules.has_fixed_moves() { moves.len() } else { tried } {
                push(&mut calls.takes, order.pick(&moves, index))?;
            }
        }
        if calls.takes.len() as u64 > limits::TABLE {
            return Err(Refusal::too_large(say::call_tree_too_wide(limits::TABLE)).about("n"));
        }
        for fact in [tally.wins.into(), tally.caller, start as u64, tried as u64, tally.skipped] {
            calls.facts.push(fact);
        }
        if is_plain {
            let times = asked[position].clone();
            for index in 0..tried {
                asked[position - order.pick(&moves, index) as usize].add(&times);
            }
            calls.counts.push(times.digits());
            calls.counts.push(plain[position].calls.digits());
        } else {
            calls.counts.push(tally.asked.to_string());
            calls.counts.push(tally.calls.to_string());
        }
        timed.reach(n - position as u64, n).await;
    }
    Ok(calls)
}
