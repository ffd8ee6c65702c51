//! A position's moves as a figure lists them: all of them, or where they are too many, a spread.

use crate::game::Takes;
use crate::phrase::Value;
use crate::position::{Move, Position};
use crate::queries::moves::{ListedMove, results};
use crate::queries::{Context, Evaluator, admit::admit};
use crate::question::Question;
use crate::refusal::Result;
use crate::solvers::choice::Depth;
use serde::Serialize;

/// The most moves that are listed whole. With lengths, each takes a search for its reply.
const WHOLE: u64 = 70_000;
const WHOLE_WITH_LENGTHS: u64 = 20_000;
/// The piles in all the positions that the listed moves leave.
const PILES_LEFT: u64 = 1_200_000;
/// A pile with more moves keeps about this many.
const SPREAD: u64 = 100;
const SMALLEST_FEW: u64 = 10;

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Options {
    pub moves: Vec<ListedMove>,
    /// How many there are, listed or not.
    count: Value,
    /// How many of those win, once all are judged.
    winning: Option<usize>,
}

/// `count` places, evenly from the first move to the last.
pub(super) fn spread(takes: &Takes, count: u64) -> impl Iterator<Item = u64> {
    let count = count.min(takes.count);
    (0..count).map(move |index| takes.get(index * (takes.count - 1) / (count - 1).max(1)))
}

pub(crate) async fn first_moves(question: &Question, depth: Depth, context: Context<'_>) -> Result<Options> {
    let (tables, _) = admit(question, depth, context).await?;
    let evaluator = Evaluator::open(&tables, &question.position, depth, context.pace).await?;
    options(&evaluator, &question.position, true).await
}

/// A spread that `shows_wins` has some winning moves added. For a player, they would give the answer away.
pub(super) async fn options(
    evaluator: &Evaluator<'_>,
    position: &Position,
    shows_wins: bool,
) -> Result<Options> {
    let piles = position.piles().len() as u64;
    let whole = if evaluator.length(position).await?.is_some() { WHOLE_WITH_LENGTHS } else { WHOLE };
    let proof = evaluator.settle(position).await?.filter(|_| !evaluator.covers(position));
    let winning = match proof {
        Some(take) => vec![Move::Take(take)],
        None => evaluator.winning_moves(position).await,
    };
    let (mut listed, mut count): (Vec<Move>, u64) = (Vec::new(), 0);
    for (index, &pile) in position.piles().iter().enumerate() {
        let takes = evaluator.variant().takes(pile);
        let mut kept: Vec<u64> = Vec::new();
        if takes.count <= whole.min(PILES_LEFT / piles) / piles {
            kept.extend(spread(&takes, takes.count));
        } else {
            let wins = winning.iter().filter(|played| shows_wins && played.pile() == index);
            kept.extend(wins.take(SPREAD as usize).map(|played| played.amount()));
            kept.extend((0..SMALLEST_FEW).map(|place| takes.get(place)));
            kept.extend(spread(&takes, SPREAD));
            kept.sort_unstable();
            kept.dedup();
        }
        listed.extend(kept.into_iter().map(|take| position.taking(index, take)));
        count += takes.count;
        evaluator.pace.breathe().await;
    }
    let moves = results(evaluator, position, listed).await?;
    Ok(Options { moves, count: count.into(), winning: proof.is_none().then_some(winning.len()) })
}
