//! Every legal move, and what comes of it.

use super::{Board, Desk, check::check};
use crate::question::{Move, Position, Question};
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

pub(crate) async fn moves(question: &Question, desk: Desk<'_>) -> Result<Vec<MoveResult>> {
    let (tables, _) = check(question, desk).await?;
    desk.pace.expect(Board::seconds(&tables, &question.position));
    let board = Board::open(&tables, &question.position, desk.pace).await?;
    results(&board, &question.position).await
}

pub(crate) async fn results(board: &Board<'_>, position: &Position) -> Result<Vec<MoveResult>> {
    let has_lengths = board.length(position).await?.is_some();
    let mut results = Vec::new();
    for (played, wins) in board.moves(position).await {
        let to = position.after(played);
        let (length, reply) =
            if has_lengths { (board.length(&to).await?, board.best(&to).await?) } else { (None, None) };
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
