//! A line of play, annotated for the stage and its captions.

use super::options::{Options, options};
use crate::game::{Figure, Shape};
use crate::position::{Move, Position};
use crate::queries::decide::{Decision, after_opening, opening_line, work_out};
use crate::queries::{Context, Evaluator, admit::admit};
use crate::question::Question;
use crate::refusal::Result;
use crate::solvers::choice::Depth;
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
    pub line: Vec<Position>,
    /// For each position, whether the player to move wins. In a story so far the last is missing.
    pub wins: Vec<bool>,
    pub turns: Vec<Turn>,
    is_over: bool,
    /// Whether its position is told as a number on a board.
    is_on_board: bool,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub(crate) struct Watch {
    /// Its line is the story's, and is left empty here.
    decision: Decision,
    /// None where they need more of the table than the verdict did.
    pub winning_moves: Option<Vec<Move>>,
    pub story: Story,
}

/// A game in progress, whose moves so far are the question's opening.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Play {
    pub story: Story,
    pub options: Options,
    best: Option<Move>,
    /// What the stones of a move form.
    shape: Shape,
}

pub(crate) async fn watch(question: &Question, context: Context<'_>) -> Result<Watch> {
    let (tables, position) = (context.cache.tables(&question.game, question.ending), &question.position);
    let (mut decision, evaluator) = work_out(question, &tables, Depth::Proof, context).await?;
    let story =
        tell(&evaluator, std::mem::take(&mut decision.line), usize::MAX, decision.line_is_complete).await?;
    let winning_moves =
        if evaluator.covers(position) { Some(evaluator.winning_moves(position).await) } else { None };
    Ok(Watch { decision, winning_moves, story })
}

/// `depth` is for the position that the game has come to.
pub(crate) async fn play(question: &Question, depth: Depth, context: Context<'_>) -> Result<Play> {
    let (tables, _) = admit(question, Depth::Proof, context).await?;
    let line = opening_line(question);
    let now = &line[line.len() - 1];
    if depth == Depth::Whole {
        admit(&Question { position: now.clone(), opening: Vec::new(), ..question.clone() }, depth, context)
            .await?;
    }
    // Several piles have no short proof, so this covers their start.
    let start = if now.is_several() { &question.position } else { now };
    let evaluator = Evaluator::open(&tables, start, depth, context.pace).await?;
    evaluator.decide(&question.position).await?;
    let best = evaluator.best(now).await.map_err(after_opening)?;
    let options = options(&evaluator, now, false).await?;
    let rules = &tables.variant.rules;
    let shape = best.map_or(Shape::Heap, |best| rules.figure(now.piles()[best.pile()], best.amount()).shape);
    Ok(Play { story: tell(&evaluator, line, usize::MAX, best.is_none()).await?, options, best, shape })
}

/// A game in progress without a search from where it stands, to be shown while that search goes on.
pub(crate) async fn so_far(question: &Question, context: Context<'_>) -> Result<Story> {
    let (tables, _) = admit(question, Depth::Proof, context).await?;
    let evaluator = Evaluator::open(&tables, &question.position, Depth::Proof, context.pace).await?;
    tell(&evaluator, opening_line(question), question.opening.len(), false).await
}

/// The first `judged` positions are decided.
async fn tell(evaluator: &Evaluator<'_>, line: Vec<Position>, judged: usize, is_over: bool) -> Result<Story> {
    let (rules, mut wins) = (&evaluator.variant().rules, Vec::new());
    for position in line.iter().take(judged) {
        wins.push(evaluator.decide(position).await.map_err(after_opening)?);
        evaluator.pace.breathe().await;
    }
    let mut turns = Vec::new();
    for (index, pair) in line.windows(2).enumerate() {
        let (before, after) = (pair[0].piles(), pair[1].piles());
        let pile = before.iter().zip(after).take_while(|(before, after)| before == after).count();
        let take = before[pile] - after[pile];
        let is_mistake = wins[index] && wins.get(index + 1) == Some(&true);
        let missed = if is_mistake { evaluator.best(&pair[0]).await? } else { None };
        turns.push(Turn { pile, take, figure: rules.figure(before[pile], take), missed });
        evaluator.pace.breathe().await;
    }
    let is_on_board = rules.is_on_board() && !line[0].is_several();
    Ok(Story { line, wins, turns, is_over, is_on_board })
}
