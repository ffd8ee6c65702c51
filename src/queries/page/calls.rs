//! A search's whole call tree, however large. What a call does depends on its position alone, so the
//! tree is told once a position.

use crate::limits;
use crate::queries::Context;
use crate::queries::recording::{Recorder, check_observable, record};
use crate::question::{Order, Question, Solver};
use crate::refusal::Result;
use crate::solvers::{count::Count, recursive};
use serde::Serialize;

/// The calls of plain recursion, or for any other solver those of `top-down`. Each list but `takes`
/// has an entry for every position up to n. Counts that outgrow every integer type are in decimal.
#[derive(Default, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub(crate) struct Calls {
    /// How many times the position is asked about.
    asked: Vec<String>,
    /// The calls that working it out takes, its own included.
    sizes: Vec<String>,
    /// 1 where the player to move wins.
    wins: Vec<u64>,
    /// The position that asks about it first.
    callers: Vec<u64>,
    /// It tries this many of `takes`, from its entry in `starts` on.
    tried: Vec<u64>,
    starts: Vec<u64>,
    skipped: Vec<u64>,
    takes: Vec<u64>,
    /// The most calls open at once.
    depth: u64,
    /// All the calls that plain recursion makes, where they can be counted.
    without_memo: Option<String>,
}

pub(crate) async fn calls(question: &Question, context: Context<'_>) -> Result<Calls> {
    let has_memo = question.solver != Solver::Recursive;
    let solver = if has_memo { Solver::TopDown } else { Solver::Recursive };
    let (variant, _, n) = check_observable(&Question { solver, ..question.clone() }, context).await?;
    let (rules, order, cells) = (&variant.rules, question.order, n as usize + 1);

    // Both searches meet the positions in the same order and try the same moves there.
    let recorder = Recorder::tallying(cells);
    record(question, &variant, Solver::TopDown, &recorder, context).await?;
    let tallies = recorder.tallies.take();
    let mut calls = Calls { depth: recorder.max_depth.get(), ..Calls::default() };
    let mut forecasts = Vec::new();
    if n <= limits::RECURSIVE {
        forecasts = recursive::forecasts(&variant, order, n, context.pace).await;
        calls.without_memo = Some(forecasts[cells - 1].calls.digits());
    }
    let mut asked = vec![Count::from(0); if has_memo { 0 } else { cells }];
    if let Some(root) = asked.last_mut() {
        *root = Count::from(1);
        calls.depth = forecasts[cells - 1].depth;
    }

    for list in [&mut calls.wins, &mut calls.callers, &mut calls.tried, &mut calls.starts, &mut calls.skipped]
    {
        *list = vec![0; cells];
    }
    for (position, tally) in tallies.iter().enumerate().rev().filter(|(_, tally)| tally.asked > 0) {
        let moves = rules.moves(position as u64);
        let tried = moves.len() - tally.skipped as usize;
        let mut start = calls.takes.len();
        // Fixed moves are listed once, for n: all that are tried would be hundreds of millions.
        if !rules.has_fixed_moves() || position == cells - 1 {
            calls.takes.extend((0..moves.len()).map(|index| order.pick(&moves, index)));
        } else {
            start = if order == Order::SmallestFirst { 0 } else { start - moves.len() };
        }
        if let Some(times) = asked.get(position).cloned() {
            for &take in &calls.takes[start..start + tried] {
                asked[position - take as usize].add(&times);
            }
        }
        calls.wins[position] = tally.wins.into();
        calls.callers[position] = tally.caller.into();
        calls.tried[position] = tried as u64;
        calls.starts[position] = start as u64;
        calls.skipped[position] = tally.skipped.into();
        context.pace.breathe().await;
    }
    for (position, tally) in tallies.iter().enumerate() {
        calls.asked.push(if has_memo {
            u64::from(tally.asked).to_string()
        } else {
            asked[position].digits()
        });
        calls.sizes.push(if has_memo { tally.calls.to_string() } else { forecasts[position].calls.digits() });
        context.pace.breathe().await;
    }
    Ok(calls)
}
