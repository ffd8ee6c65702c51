//! Who wins, by which moves, and the game played out.

use super::Context;
use super::decide::work_out;
use crate::game::{Game, rows::Answer};
use crate::keys::Solver;
use crate::position::{Move, Position};
use crate::question::Question;
use crate::refusal::Result;
use crate::solvers::choice::Depth;
use serde::Serialize;

/// The answer to a [`Question`].
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Solution {
    /// The game, in its standard spelling.
    pub game: Game,
    /// Whether the player who moves first wins against any defence. It is false for a tie.
    pub first_player_wins: bool,
    /// What the problem's judge expects. For a game with piles it is `first_player_wins`.
    pub answer: Answer,
    /// Both players' points at the end of the game that the line plays, where points are scored.
    pub scores: Option<[i64; 2]>,
    /// The first of those less the second.
    pub margin: Option<i64>,
    /// The first moves that win, ascending.
    pub winning_moves: Vec<Move>,
    /// False where those stop at a limit, as they may with very many piles or a very large one that splits.
    pub winning_moves_are_complete: bool,
    /// The positions of the opening and of optimal play after it, from the start to the end.
    pub line: Vec<Position>,
    /// False where the line stops before the game does: at 10,000 positions, or at 1,000,000 piles in all of them.
    pub line_is_complete: bool,
    /// False with several piles, and for most games above 1,000,000. The winner still never errs, but need not be quickest.
    pub line_is_optimal: bool,
    /// The number of moves in optimal play from the start, where the line is optimal.
    pub length: Option<u32>,
    /// With several piles, and where piles split, the nim-value of each.
    pub nim_values: Option<Vec<u64>>,
    /// The XOR of those nim-values. In normal play it is 0 exactly when the first player loses.
    pub nim_sum: Option<u64>,
    /// The solver that found the winner; never `auto`.
    pub solver: Solver,
    /// That solver's own time, without the line.
    pub milliseconds: f64,
    /// Whether it only had to read work kept from an earlier question.
    pub reused: bool,
}

pub(crate) async fn solve(question: &Question, context: Context<'_>) -> Result<Solution> {
    let ruleset = context.ruleset(question);
    let (decision, line, evaluator) = work_out(question, &ruleset, Depth::Whole, context).await?;
    let winning = evaluator.winning_moves(&question.position).await;
    Ok(Solution {
        winning_moves_are_complete: winning.as_ref().is_some_and(|winning| winning.is_complete),
        winning_moves: winning.map(|winning| winning.moves).unwrap_or_default(),
        game: decision.game,
        first_player_wins: decision.first_player_wins,
        answer: decision.answer,
        scores: decision.scores,
        margin: decision.margin,
        line: line.for_result(evaluator.rules),
        line_is_complete: decision.line_is_complete,
        line_is_optimal: decision.line_is_optimal,
        length: decision.length,
        nim_values: decision.nim_values,
        nim_sum: decision.nim_sum,
        solver: decision.solver,
        milliseconds: decision.milliseconds,
        reused: decision.reused,
    })
}
