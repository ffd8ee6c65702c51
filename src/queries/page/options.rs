//! A position's moves as a figure lists them: all of them, or where they are too many, a spread.

use crate::game::Choices;
use crate::limits::{BRANCHES, LISTED_PILES};
use crate::phrase::Value;
use crate::position::{Move, Position};
use crate::queries::moves::{ListedMove, choices, count_of, list};
use crate::queries::{Context, Evaluator, admit::admit, decide::Line, evaluator::Winning};
use crate::question::Question;
use crate::refusal::{Refusal, Result, say};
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
    /// How many there are, listed or not, unless they are too many to count.
    count: Option<Value>,
    /// How many of those win, once all are judged.
    winning: Option<usize>,
    /// Whether more may win than that count says.
    #[serde(rename = "moreWin")]
    more_win: bool,
}

fn counted(choices: &[Choices]) -> Option<Value> {
    Some(count_of(choices)).filter(|&count| count < u64::MAX).map(Value::from)
}

fn more_win(winning: Option<&Winning>) -> bool {
    winning.is_some_and(|winning| !winning.is_complete)
}

/// A position's moves hold so many piles that only this many of them can be sent.
fn most_moves(position: &Position) -> usize {
    (PILES_LEFT / position.numbers()).max(1) as usize
}

pub(crate) async fn first_moves(question: &Question, depth: Depth, context: Context<'_>) -> Result<Options> {
    let (ruleset, _) = admit(question, depth, context).await?;
    let evaluator = Evaluator::open(&ruleset, &question.position, depth, context.pace).await?;
    options(&evaluator, &question.position, true).await
}

/// A spread that `shows_wins` has some winning moves added. For a player, they would give the answer away.
pub(super) async fn options(
    evaluator: &Evaluator<'_>,
    position: &Position,
    shows_wins: bool,
) -> Result<Options> {
    let (piles, numbers) = (position.piles().len() as u64, position.numbers());
    let whole = if evaluator.length(position).await?.is_some() { WHOLE_WITH_LENGTHS } else { WHOLE };
    let proof = evaluator.proof(position).await?;
    let winning = evaluator.winning_moves(position).await;
    let wins = winning.as_ref().map_or(proof.as_slice(), |winning| &winning.moves);
    let wins = if shows_wins { wins } else { &[] };
    let choices = choices(evaluator.rules, position, evaluator.pace).await;
    let count = counted(&choices);
    let mut listed: Vec<Move> = Vec::new();
    let is_crowded = piles > LISTED_PILES as u64 || count.is_none();
    if is_crowded {
        let firsts = choices.iter().flat_map(|own| own.spread(1)).filter(|_| wins.is_empty());
        listed.extend(wins.iter().copied().chain(firsts).take(most_moves(position).min(LISTED_PILES)));
    }
    for (index, own) in choices.iter().enumerate().take_while(|_| !is_crowded) {
        if own.count <= (whole.min(PILES_LEFT / numbers) / piles).max(SMALLEST_FEW) {
            listed.extend(own.spread(own.count));
            continue;
        }
        let wins = wins.iter().copied().filter(|played| played.pile() == index).take(SPREAD as usize);
        let start = listed.len();
        for played in wins.chain((0..SMALLEST_FEW).map(&own.get)).chain(own.spread(SPREAD)) {
            if !listed[start..].contains(&played) {
                let place = listed[start..].partition_point(|other| other.rank() < played.rank());
                listed.insert(start + place, played);
            }
        }
    }
    let mut moves = Vec::new();
    list(evaluator, position, listed, &mut |judged| moves.push(judged)).await?;
    Ok(Options {
        moves,
        count,
        more_win: more_win(winning.as_ref()),
        winning: winning.map(|all| all.moves.len()),
    })
}

/// A position's moves, each with the best reply unless it ends the game.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Branches {
    count: Option<Value>,
    /// None where the moves are not all judged.
    winning: Option<usize>,
    #[serde(rename = "moreWin")]
    more_win: bool,
    /// The best comes first. Of many, the rest are an even spread, less any that are not judged.
    moves: Vec<(ListedMove, Option<ListedMove>)>,
}

/// From the position after the opening, which may be one that no question can start from.
pub(crate) async fn branches(question: &Question, context: Context<'_>) -> Result<Branches> {
    let (ruleset, _) = admit(question, Depth::Proof, context).await?;
    if ruleset.rules.on_row().is_some() {
        return Err(Refusal::unsupported(say::only_for_piles()).about("game"));
    }
    let line = Line::of_opening(question, &*ruleset.rules);
    let position = line.now();
    let evaluator = Evaluator::open(&ruleset, position, Depth::Proof, context.pace).await?;
    let best = evaluator.best(position).await?.map(|edge| edge.played);
    let choices = choices(evaluator.rules, position, context.pace).await;
    let each = |own: &Choices| if own.count == u64::MAX { 1 } else { BRANCHES };
    let some: Vec<Move> = choices.iter().take(LISTED_PILES).flat_map(|own| own.spread(each(own))).collect();
    let others = Choices::listed(some);
    let mut moves = Vec::new();
    let others =
        others.spread(BRANCHES.min(most_moves(position) as u64 / 4)).filter(|&played| Some(played) != best);
    for played in best.into_iter().chain(others) {
        let first = ListedMove::new(&evaluator, position, played);
        if first.wins.is_some() && first.to.is_exact() {
            let reply = evaluator.best(&first.to).await?.filter(|reply| reply.to.is_exact());
            let reply = reply.map(|reply| ListedMove::new(&evaluator, &first.to, reply.played));
            moves.push((first, reply));
        }
    }
    let winning = evaluator.winning_moves(position).await;
    Ok(Branches {
        count: counted(&choices),
        more_win: more_win(winning.as_ref()),
        winning: winning.map(|all| all.moves.len()),
        moves,
    })
}
