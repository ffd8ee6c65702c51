//! Every legal move, and what comes of it.

use super::{Context, Evaluator, admit::admit};
use crate::position::{Move, Position};
use crate::question::Question;
use crate::refusal::Result;
use serde::Serialize;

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
    /// The moves in the whole game, this one included. Only for one pile of at most 1,000,000.
    pub length: Option<u32>,
    /// The amount the opponent takes next, if there is a length and the game goes on.
    pub reply: Option<u64>,
}

pub(crate) async fn moves(question: &Question, context: Context<'_>) -> Result<Vec<MoveResult>> {
    let (tables, _) = admit(question, context).await?;
    context.pace.expect(Evaluator::seconds(&tables, &question.position));
    let evaluator = Evaluator::open(&tables, &question.position, context.pace).await?;
    results(&evaluator, &question.position).await
}

pub(crate) async fn results(evaluator: &Evaluator<'_>, position: &Position) -> Result<Vec<MoveResult>> {
    let has_lengths = evaluator.length(position).await?.is_some();
    let mut results = Vec::new();
    for (played, wins) in evaluator.moves(position).await {
        let to = position.after(played);
        let (length, reply) = if has_lengths {
            (evaluator.length(&to).await?, evaluator.best(&to).await?)
        } else {
            (None, None)
        };
        results.push(MoveResult {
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
