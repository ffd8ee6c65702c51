//! A search's whole call tree, however large. What a call does depends on its position alone, so the
//! tree is told once a position.

use crate::arithmetic::Count;
use crate::keys::{Order, Solver};
use crate::position::Move;
use crate::queries::Context;
use crate::queries::recording::{Recorder, observable, record};
use crate::question::Question;
use crate::refusal::{Refusal, Result, say};
use crate::solvers::{Run, bottom_up::values, recursive, valuation::Margin};
use crate::{
    limits,
    memory::{make_room, push},
    pace::Timed,
};
use serde::Serialize;

/// The calls of plain recursion, or for any other solver those of `top-down`. The lists are flat,
/// since a million objects are slow to hand over, and they run from the first call's state down to 0.
#[derive(Default, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Calls {
    /// Two a position, in decimal: how many times it is asked about, and the calls that working it
    /// out takes, its own included.
    pub counts: Vec<String>,
    /// Five a position: 1 if the player to move wins, the position that asks first, where its moves
    /// start in `drops`, how many of them it tries, and how many it skips.
    #[cfg_attr(test, ts(type = "ArrayLike<number>"))]
    pub facts: Vec<u64>,
    /// Each move, as its caller's state less its callee's.
    #[cfg_attr(test, ts(type = "ArrayLike<number>"))]
    pub drops: Vec<u64>,
    /// The amounts that those moves take. It is empty for one pile, where they are the same. In a row it has
    /// their points, or where nothing is scored the values of their stones. A cut has its left part, negated.
    #[cfg_attr(test, ts(type = "ArrayLike<number>"))]
    pub takes: Vec<i64>,
    /// Where points are scored, each position's margin.
    #[cfg_attr(test, ts(type = "ArrayLike<number>"))]
    pub values: Vec<i64>,
    /// The most calls open at once.
    depth: u64,
}

pub(crate) async fn calls(question: &Question, context: Context<'_>) -> Result<Calls> {
    let is_plain = question.solver == Solver::Recursive;
    let solver = if is_plain { Solver::Recursive } else { Solver::TopDown };
    let run = observable(&Question { solver, ..question.clone() }, context).await?;
    let run = Run { solver: Solver::TopDown, ..run };
    let (states, order, n) = (&run.states, run.order, run.start);
    // Both searches meet the positions in the same order and try the same moves there.
    context.pace.expect_result(n, 0);
    let recorder = Recorder::tallying(n as usize + 1);
    record(question, &run, &recorder, context).await?;
    let plain = if is_plain { recursive::forecasts(&run, context.pace).await } else { Vec::new() };
    let mut asked: Vec<Count> = (0..plain.len()).map(|at| u32::from(at == n as usize).into()).collect();

    let depth = if is_plain { plain[n as usize].depth } else { recorder.max_depth.get() };
    let mut calls = Calls { depth, ..Calls::default() };
    if states.is_scored() {
        calls.values = values::<Margin>(states, n, context.pace).await?;
        calls.values.reverse();
    }
    make_room(&mut calls.counts, 2 * (n as usize + 1))?;
    make_room(&mut calls.facts, 5 * (n as usize + 1))?;
    let mut timed = Timed::start(context.pace);
    for position in (0..=n as usize).rev() {
        let tally = recorder.tallies.borrow()[position];
        let moves = states.moves(position as u64);
        let tried = moves.len() - tally.skipped as usize;
        let mut start = calls.drops.len();
        // Fixed moves are listed once, for n: all that are tried would be hundreds of millions.
        if states.has_fixed_moves() && position < n as usize {
            start = if order == Order::SmallestFirst { 0 } else { start - moves.len() };
        } else if tally.asked > 0 {
            let played = states.explored().map(|_| states.played(position as u64));
            for rank in 0..if states.has_fixed_moves() { moves.len() } else { tried } {
                let index = order.index(moves.len(), rank);
                push(&mut calls.drops, moves[index])?;
                calls.takes.extend(played.as_ref().map(|played| label(&run, position as u64, played[index])));
            }
        }
        if calls.drops.len() as u64 > limits::TABLE {
            return Err(Refusal::too_large(say::call_tree_too_wide(limits::TABLE)).about("n"));
        }
        for fact in [tally.wins.into(), tally.caller, start as u64, tried as u64, tally.skipped] {
            calls.facts.push(fact);
        }
        if is_plain {
            let times = asked[position].clone();
            for rank in 0..tried {
                asked[position - moves[order.index(moves.len(), rank)] as usize].add(&times);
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

fn label(run: &Run, state: u64, played: Move) -> i64 {
    if let Move::Split { take: 0, left, .. } = played {
        return -(left as i64);
    }
    let Some(game) = run.row_game else { return played.amount() as i64 };
    let (act, _) = game.play(run.states.position(state).row(), played);
    if game.facts.is_scored() { act.points } else { act.value }
}
