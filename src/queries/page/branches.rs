//! The ways that a game can go from a position, for the graph and the game tree.

use super::options::spread;
use crate::limits;
use crate::phrase::Value;
use crate::position::{Move, Position};
use crate::queries::{Context, Evaluator, admit::admit};
use crate::question::Question;
use crate::refusal::{Refusal, Result, say};
use crate::solvers::choice::Depth;
use serde::Serialize;

/// A move and the position it leaves.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Hop {
    played: Move,
    take: u64,
    to: Position,
    /// Whether the player to move there wins.
    wins: bool,
}

/// A position's moves, each with the best reply unless it ends the game.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Branches {
    count: Value,
    /// None where the moves are not all judged.
    winning: Option<usize>,
    /// The best comes first. Of many, the rest are an even spread, less any that are not judged.
    moves: Vec<(Hop, Option<Hop>)>,
}

/// A pile in a survey of all those up to n.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Surveyed {
    /// Whether the player to move wins.
    wins: bool,
    /// Ascending.
    takes: Vec<u64>,
    best: Option<u64>,
}

pub(crate) async fn branches(question: &Question, context: Context<'_>) -> Result<Branches> {
    let (tables, _) = admit(question, Depth::Proof, context).await?;
    let position = &question.position;
    let evaluator = Evaluator::open(&tables, position, Depth::Proof, context.pace).await?;
    let hop = |from: &Position, played: Move| {
        let to = from.after(played);
        Hop { played, take: played.amount(), wins: evaluator.wins(&to), to }
    };
    let best = evaluator.best(position).await?;
    let (mut some, mut count) = (Vec::new(), 0);
    for (index, &pile) in position.piles().iter().enumerate() {
        let takes = tables.variant.takes(pile);
        some.extend(spread(&takes, limits::BRANCHES as u64).map(|take| position.taking(index, take)));
        count += takes.count;
        context.pace.breathe().await;
    }
    let kept = some.len().min(limits::BRANCHES);
    let others = (0..kept).map(|index| some[index * (some.len() - 1) / (kept - 1).max(1)]);
    let mut moves = Vec::new();
    for played in best.into_iter().chain(others.filter(|&played| Some(played) != best)) {
        if !evaluator.covers(&position.after(played)) {
            continue;
        }
        let first = hop(position, played);
        let reply = evaluator.best(&first.to).await?.map(|reply| hop(&first.to, reply));
        moves.push((first, reply));
    }
    let winning =
        if evaluator.covers(position) { Some(evaluator.winning_moves(position).await.len()) } else { None };
    Ok(Branches { count: count.into(), winning, moves })
}

/// Every pile from 0 to n. Those below the game's smallest have no moves, and no move leads to them.
pub(crate) async fn survey(question: &Question, context: Context<'_>) -> Result<Vec<Surveyed>> {
    let Position::Pile(n) = question.position else {
        return Err(Refusal::unsupported(say::tree_needs_one_pile()).about("piles"));
    };
    if n > limits::SURVEY {
        return Err(Refusal::past_limit("n", limits::SURVEY, say::past_tree(n, limits::SURVEY)));
    }
    let (tables, _) = admit(question, Depth::Whole, context).await?;
    let evaluator = Evaluator::open(&tables, &question.position, Depth::Whole, context.pace).await?;
    let mut piles = Vec::new();
    for pile in 0..=n {
        let position = Position::Pile(pile);
        piles.push(if pile < tables.variant.rules.smallest_pile() {
            Surveyed { wins: false, takes: Vec::new(), best: None }
        } else {
            Surveyed {
                wins: evaluator.wins(&position),
                takes: tables.variant.rules.moves(pile).to_vec(),
                best: evaluator.best(&position).await?.map(Move::amount),
            }
        });
    }
    Ok(piles)
}
