//! Who wins, by which moves, and the game played out.

use super::{Board, Desk, check::check};
use crate::game::Game;
use crate::limits;
use crate::question::{Move, Position, Question, Solver};
use crate::refusal::Result;
use crate::solvers::{self, Shared, choice::Choice, recursive, table::cover};
use crate::tables::Tables;
use serde::Serialize;

/// The answer to a [`Question`].
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Solution {
    /// The game, in its standard spelling.
    pub game: Game,
    /// Whether the player who moves first wins against any defence.
    pub first_player_wins: bool,
    /// The first moves that win, ascending.
    pub winning_moves: Vec<Move>,
    /// The positions of the opening and of optimal play after it, from the start to the end.
    pub line: Vec<Position>,
    /// False where the line stops at 10,000 positions, before the game does.
    pub line_is_complete: bool,
    /// False above 1,000,000 and with several piles. The winner still never errs, but need not be quickest.
    pub line_is_optimal: bool,
    /// The number of moves in optimal play from the start, where the line is optimal.
    pub length: Option<u32>,
    /// With several piles, the nim-value of each.
    pub nim_values: Option<Vec<u32>>,
    /// With several piles, the XOR of the nim-values: 0 exactly when the first player loses.
    pub nim_sum: Option<u32>,
    /// The solver that found the winner; never `auto`.
    pub solver: Solver,
    /// That solver's own time, without the line.
    pub milliseconds: f64,
    /// Whether it only had to read work kept from an earlier question.
    pub reused: bool,
}

pub(crate) async fn solve(question: &Question, desk: Desk<'_>) -> Result<Solution> {
    let (tables, choice) = check(question, desk).await?;
    let (position, pace) = (&question.position, desk.pace);
    let largest = position.largest();
    let own_run = own_run(question, &tables, choice, desk).await?;
    pace.expect(
        Board::seconds(&tables, position)
            + own_run.as_ref().map_or(0.0, |run| run.borrow().seconds_left(largest)),
    );

    let run = own_run.as_ref().unwrap_or(Board::values_for(&tables, position));
    let reused = run.borrow().covers(largest) && run.borrow().bytes() > 0;
    let started = pace.busy_milliseconds();
    cover(run, largest, pace).await?;
    let values: Vec<u32> = position.piles().iter().map(|&pile| run.borrow().value(pile)).collect();
    let milliseconds = pace.busy_milliseconds() - started;
    drop(own_run);
    let sum = values.iter().fold(0, |sum, value| sum ^ value);

    let board = Board::open(&tables, position, pace).await?;
    let winning_moves =
        board.moves(position).await.into_iter().filter_map(|(played, wins)| wins.then_some(played)).collect();
    let length = board.length(position).await?;
    let (line, line_is_complete) = play_on(&board, opening_line(question)).await?;
    Ok(Solution {
        game: question.game.clone(),
        first_player_wins: sum != 0,
        winning_moves,
        line,
        line_is_complete,
        line_is_optimal: length.is_some(),
        length,
        nim_sum: position.is_several().then_some(sum),
        nim_values: position.is_several().then_some(values),
        solver: choice.solver,
        milliseconds,
        reused,
    })
}

/// A teaching solver runs from scratch; the fastest one works on the kept tables.
async fn own_run(
    question: &Question,
    tables: &Tables,
    choice: Choice,
    desk: Desk<'_>,
) -> Result<Option<Shared<'static>>> {
    let (variant, n) = (&tables.variant, question.position.largest());
    let calls = match choice.solver {
        Solver::Recursive => {
            recursive::forecast(variant, question.order, n, desk.pace).await.affordable_calls(n)?
        }
        _ if choice.is_fastest => return Ok(None),
        _ => 0,
    };
    solvers::start(choice.solver, variant, question.order, n, calls, ()).map(Some)
}

/// The start, and the position after each move of the opening.
pub(crate) fn opening_line(question: &Question) -> Vec<Position> {
    let mut line = vec![question.position.clone()];
    for &played in &question.opening {
        line.push(line[line.len() - 1].after(played));
    }
    line
}

/// Continues a line, and says whether it reached the end of the game.
async fn play_on(board: &Board<'_>, mut line: Vec<Position>) -> Result<(Vec<Position>, bool)> {
    while let Some(played) = board.best(&line[line.len() - 1]).await? {
        if line.len() == limits::LINE {
            return Ok((line, false));
        }
        line.push(line[line.len() - 1].after(played));
    }
    Ok((line, true))
}
