//! Every legal move, and what comes of it.

use super::{Context, Evaluator, admit::admit};
use crate::limits;
use crate::position::{Move, Position};
use crate::question::Question;
use crate::refusal::{Refusal, Result, say};
use crate::solvers::choice::Depth;
use serde::Serialize;

/// What it takes to note one move, and to consider one reply to it.
const SECONDS_PER_MOVE: f64 = 5e-7;
const SECONDS_PER_REPLY: f64 = 3e-9;

/// One legal move and its result.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[non_exhaustive]
pub struct MoveResult {
    /// With several piles, the one it takes from, counted from 0.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional))]
    pub pile: Option<usize>,
    /// The amount it takes.
    pub take: u64,
    /// The position it leaves.
    pub to: Position,
    /// Whether the player who makes it wins.
    pub wins: bool,
    /// The moves in the whole game, this one included. Only where play is optimal.
    pub length: Option<u32>,
    /// The amount the opponent takes next, if there is a length and the game goes on.
    pub reply: Option<u64>,
}

/// A [`MoveResult`] as a figure lists it, which may be before its winner is known.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct ListedMove {
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional))]
    pile: Option<usize>,
    take: u64,
    to: Position,
    wins: Option<bool>,
    length: Option<u32>,
    reply: Option<u64>,
}

impl ListedMove {
    pub fn judged(self) -> Option<MoveResult> {
        let Self { pile, take, to, wins, length, reply } = self;
        Some(MoveResult { pile, take, to, wins: wins?, length, reply })
    }
}

/// All of them are judged.
pub(crate) async fn moves(question: &Question, context: Context<'_>) -> Result<Vec<ListedMove>> {
    let (tables, _) = admit(question, Depth::Whole, context).await?;
    let position = &question.position;
    let (piles, mut count) = (position.piles(), 0);
    for &pile in piles {
        count += tables.variant.rules.move_count(pile);
        context.pace.breathe().await;
    }
    let limit = limits::MOVE_RESULTS.min(limits::MOVE_RESULT_PILES / piles.len() as u64);
    if count > limit {
        return Err(Refusal::too_large(say::too_many_results(count, limit)).about(position.key()));
    }
    context.pace.expect_result(count, count * piles.len() as u64);
    let evaluator = Evaluator::open(&tables, position, Depth::Whole, context.pace).await?;
    let mut all = Vec::new();
    for (index, &pile) in piles.iter().enumerate() {
        all.extend(tables.variant.rules.moves(pile).iter().map(|&take| position.taking(index, take)));
        context.pace.breathe().await;
    }
    results(&evaluator, position, all).await
}

pub(crate) async fn results(
    evaluator: &Evaluator<'_>,
    position: &Position,
    moves: Vec<Move>,
) -> Result<Vec<ListedMove>> {
    let (has_lengths, count) = (evaluator.length(position).await?.is_some(), moves.len() as u64);
    let wanted = evaluator.covers(position).then(|| evaluator.balancing(position));
    let replies = if has_lengths && evaluator.variant().modulus().is_none() { count } else { 0 };
    let seconds_each = SECONDS_PER_MOVE + replies as f64 * SECONDS_PER_REPLY;
    evaluator.pace.expect(count as f64 * seconds_each);
    evaluator.pace.expect_result(count, count * position.piles().len() as u64);
    let mut results = Vec::new();
    for played in moves {
        let to = position.after(played);
        let wins = match &wanted {
            Some(wanted) => Some(evaluator.value(to.piles()[played.pile()]) == wanted[played.pile()]),
            None => evaluator.known(&to).map(|reply_wins| !reply_wins),
        };
        evaluator.pace.finish(seconds_each);
        evaluator.pace.breathe().await;
        let (length, reply) = if has_lengths {
            (evaluator.length(&to).await?, evaluator.best(&to).await?)
        } else {
            (None, None)
        };
        results.push(ListedMove {
            pile: position.is_several().then_some(played.pile()),
            take: played.amount(),
            to,
            wins,
            length: length.map(|rest| rest + 1),
            reply: reply.map(Move::amount),
        });
    }
    Ok(results)
}
