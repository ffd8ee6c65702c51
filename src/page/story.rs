//! A line of play, annotated for the stage and its captions.

use crate::answers::moves::{self, MoveResult};
use crate::answers::solve::{Solution, opening_line, solve};
use crate::answers::{Board, Desk, check::check};
use crate::game::{Figure, Rules};
use crate::question::{Move, Position, Question};
use crate::refusal::Result;
use serde::Serialize;

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Turn {
    pile: usize,
    take: u64,
    figure: Figure,
    /// Where this move throws a win away, the one that would have kept it.
    missed: Option<Move>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub(crate) struct Story {
    line: Vec<Position>,
    /// For each position, whether the player to move wins.
    wins: Vec<bool>,
    turns: Vec<Turn>,
    is_over: bool,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Watch {
    solution: Solution,
    story: Story,
}

/// A game in progress, whose moves so far are the question's opening.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Play {
    story: Story,
    options: Vec<MoveResult>,
    best: Option<Move>,
}

pub(super) async fn watch(question: &Question, desk: Desk<'_>) -> Result<Watch> {
    // Held from the start, so that other jobs cannot push the solved tables off the shelf.
    let tables = desk.shelf.tables(&question.game, question.ending);
    let solution = solve(question, desk).await?;
    let board = Board::open(&tables, &question.position, desk.pace).await?;
    let story =
        tell(&board, &*tables.variant.rules, solution.line.clone(), solution.line_is_complete).await?;
    Ok(Watch { solution, story })
}

pub(super) async fn play(question: &Question, desk: Desk<'_>) -> Result<Play> {
    let (tables, _) = check(question, desk).await?;
    desk.pace.expect(Board::seconds(&tables, &question.position));
    let board = Board::open(&tables, &question.position, desk.pace).await?;
    let line = opening_line(question);
    let now = &line[line.len() - 1];
    let (options, best) = (moves::results(&board, now).await?, board.best(now).await?);
    Ok(Play { story: tell(&board, &*tables.variant.rules, line, best.is_none()).await?, options, best })
}

async fn tell(board: &Board<'_>, rules: &dyn Rules, line: Vec<Position>, is_over: bool) -> Result<Story> {
    let wins: Vec<bool> = line.iter().map(|position| board.wins(position)).collect();
    let mut turns = Vec::new();
    for (index, pair) in line.windows(2).enumerate() {
        let (before, after) = (pair[0].piles(), pair[1].piles());
        let pile = before.iter().zip(after).take_while(|(before, after)| before == after).count();
        let take = before[pile] - after[pile];
        let missed = if wins[index] && wins[index + 1] { board.best(&pair[0]).await? } else { None };
        turns.push(Turn { pile, take, figure: rules.figure(before[pile], take), missed });
    }
    Ok(Story { line, wins, turns, is_over })
}
