//! Every legal move, and what comes of it.

use super::{Context, Evaluator, admit::admit, decide::for_result};
use crate::game::{Choices, Edge, Rules, Score, rows::Act};
use crate::limits;
use crate::pace::Pace;
use crate::position::{Move, Position};
use crate::question::Question;
use crate::refusal::{Refusal, Result, say};
use crate::solvers::choice::Depth;
use serde::{Serialize, Serializer};

/// What it takes to note one move, and to consider one reply to it.
const SECONDS_PER_MOVE: f64 = 5e-7;
const SECONDS_PER_REPLY: f64 = 3e-9;

/// One legal move and its result.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[non_exhaustive]
pub struct MoveResult {
    /// The move as an opening takes it: in a row, and where `pile` and `take` do not say all.
    #[serde(rename = "move", skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional))]
    pub played: Option<Move>,
    /// With several piles, the one it takes from, counted from 0.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional))]
    pub pile: Option<usize>,
    /// The amount it takes, or how many stones of a row it is done to.
    pub take: u64,
    /// The position it leaves.
    #[serde(serialize_with = "with_whole_row")]
    #[cfg_attr(test, ts(type = "number | number[]"))]
    pub to: Position,
    /// Whether the player who makes it wins.
    pub wins: bool,
    /// Where points are scored, how far ahead its maker ends with best play after it.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional))]
    pub margin: Option<i64>,
    /// The moves in the whole game, this one included. Only where play is optimal.
    pub length: Option<u32>,
    /// The amount the opponent takes next, if there is a length and the game goes on.
    pub reply: Option<u64>,
}

fn with_whole_row<S: Serializer>(to: &Position, serializer: S) -> std::result::Result<S::Ok, S::Error> {
    if let Position::Row(row) = to { row.values().serialize(serializer) } else { to.serialize(serializer) }
}

/// A move as every figure gets it: a [`MoveResult`] with the move itself, perhaps before its winner is known.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct ListedMove {
    r#move: Move,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional))]
    pile: Option<usize>,
    take: u64,
    pub to: Position,
    /// Whether the player who makes it wins.
    pub wins: Option<bool>,
    /// Where points are scored, how far ahead its maker comes out of the rest of the game, this move included.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional))]
    margin: Option<Score>,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional))]
    act: Option<Act>,
    length: Option<u32>,
    reply: Option<u64>,
}

impl ListedMove {
    /// With no length and no reply.
    pub fn new(evaluator: &Evaluator<'_>, from: &Position, played: Move) -> Self {
        let Edge { to, gain, .. } = evaluator.rules.follow(from, played);
        let worth = evaluator.known(&to).map(|next| gain.worth(next));
        Self {
            r#move: played,
            pile: to.is_several().then_some(played.pile()),
            take: played.amount(),
            to,
            wins: worth.map(|worth| worth > 0),
            margin: worth.filter(|_| evaluator.is_scored()),
            act: evaluator.rules.act(from, played),
            length: None,
            reply: None,
        }
    }
}

pub(crate) async fn moves(question: &Question, context: Context<'_>) -> Result<Vec<MoveResult>> {
    let (ruleset, _) = admit(question, Depth::Whole, context).await?;
    let (position, piles) = (&question.position, question.position.numbers());
    let choices = choices(&*ruleset.rules, position, context.pace).await;
    let (count, limit) = (count_of(&choices), limits::MOVE_RESULTS.min(limits::MOVE_RESULT_PILES / piles));
    if count > limit {
        let cause = if count == u64::MAX {
            say::uncounted_results(limit)
        } else {
            say::too_many_results(count, limit)
        };
        return Err(Refusal::too_large(cause).about(position.key()));
    }
    context.pace.expect_result(count, count * piles);
    let evaluator = Evaluator::open(&ruleset, position, Depth::Whole, context.pace).await?;
    let mut all = Vec::new();
    for own in choices {
        all.extend(own.spread(count));
        context.pace.breathe().await;
    }
    let mut judged = Vec::new();
    let keep = &mut |ListedMove { r#move, pile, take, to, wins, margin, act, length, reply }| {
        let (played, to) =
            ((act.is_some() || !r#move.is_plain()).then_some(r#move), for_result(to, evaluator.rules));
        judged.push(MoveResult { played, pile, take, to, wins: wins == Some(true), margin, length, reply });
    };
    list(&evaluator, position, all, keep).await?;
    if judged.len() as u64 == count {
        Ok(judged)
    } else {
        Err(Refusal::too_large(say::pile_would_overflow()).about(position.key()))
    }
}

/// `u64::MAX` where they are too many to count.
pub(super) fn count_of(choices: &[Choices]) -> u64 {
    choices.iter().fold(0, |count, own| count.saturating_add(own.count))
}

/// The moves of each pile. Finding them may mean factoring it.
pub(super) async fn choices(rules: &dyn Rules, position: &Position, pace: &Pace) -> Vec<Choices> {
    let mut all = Vec::new();
    for pile in 0..position.piles().len() {
        all.push(rules.choices(position, pile));
        pace.breathe().await;
    }
    all
}

/// Hands each move to `keep`, with its length and its reply where play is optimal. A move that would leave a pile too
/// large to be exact is left out.
pub(super) async fn list(
    evaluator: &Evaluator<'_>,
    position: &Position,
    moves: Vec<Move>,
    keep: &mut dyn FnMut(ListedMove),
) -> Result<()> {
    let (has_lengths, count) = (evaluator.length(position).await?.is_some(), moves.len() as u64);
    let is_closed = evaluator.piles().is_some_and(|piles| piles.variant().is_long_range());
    let replies = if has_lengths && !is_closed { count } else { 0 };
    let seconds_each = SECONDS_PER_MOVE + replies as f64 * SECONDS_PER_REPLY;
    evaluator.pace.expect(count as f64 * seconds_each);
    evaluator.pace.expect_result(count, count * position.piles().len() as u64);
    for played in moves {
        let mut listed = ListedMove::new(evaluator, position, played);
        evaluator.pace.finish(seconds_each);
        evaluator.pace.breathe().await;
        if has_lengths {
            listed.length = evaluator.length(&listed.to).await?.map(|rest| rest + 1);
            listed.reply = evaluator.best(&listed.to).await?.map(|reply| reply.played.amount());
        }
        if listed.to.is_exact() {
            keep(listed);
        }
    }
    Ok(())
}
