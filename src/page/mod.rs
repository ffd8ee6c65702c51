//! What the web page asks beyond the library's functions. None of it is public.

mod compare;
mod decode;
mod describe;
mod grade;
mod myths;
mod story;
#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests;

pub(crate) use decode::Raw;

use crate::answers::{Desk, moves, sequence, solve, trace};
use crate::refusal::{Refusal, Result, say};
use crate::tables::period::Period;
use decode::Fields;
use serde::Serialize;

/// The result of any operation.
#[derive(Serialize)]
#[serde(untagged)]
pub(crate) enum Reply {
    Solution(solve::Solution),
    Moves(Vec<moves::MoveResult>),
    Trace(trace::Trace),
    Cost(trace::Cost),
    /// Handed over as a typed array.
    #[serde(skip)]
    Numbers(Vec<u64>),
    Period(Option<Period>),
    Description(describe::Description),
    Watch(story::Watch),
    Play(story::Play),
    Measurement(compare::Measurement),
    Growth(compare::Growth),
    Myths(Vec<myths::Myth>),
    Grade(grade::Grade),
    Number(u64),
}

const QUESTION: &[&str] = &["game", "n", "piles", "solver", "order", "misere"];
const WITH_OPENING: &[&str] = &["game", "n", "piles", "solver", "order", "misere", "opening"];

pub(crate) async fn perform(operation: &str, raw: Raw, desk: Desk<'_>) -> Result<Reply> {
    let keys = match operation {
        "solve" | "describe" | "watch" | "play" => WITH_OPENING,
        "sequence" => &["game", "upTo", "of", "misere", "solver", "order"],
        "grade" => &["game", "misere", "answers", "from"],
        "number" => &["text"],
        _ => QUESTION,
    };
    let fields = Fields::new(raw, keys)?;
    let question = || fields.question(desk);
    Ok(match operation {
        "solve" => Reply::Solution(solve::solve(&question()?, desk).await?),
        "moves" => Reply::Moves(moves::moves(&question()?, desk).await?),
        "trace" => Reply::Trace(trace::trace(&question()?, desk).await?),
        "cost" => Reply::Cost(trace::cost(&question()?, desk).await?),
        "sequence" => {
            let (of, up_to) = fields.sequence(desk)?;
            Reply::Numbers(sequence::sequence(&fields.game, fields.ending, of, up_to, desk).await?)
        }
        "period" => Reply::Period(sequence::period(&fields.game, fields.ending, desk).await?),
        "describe" => Reply::Description(describe::describe(question()?, desk).await?),
        "watch" => Reply::Watch(story::watch(&question()?, desk).await?),
        "play" => Reply::Play(story::play(&question()?, desk).await?),
        "measure" => Reply::Measurement(compare::measure(&question()?, desk).await?),
        "growth" => Reply::Growth(compare::growth(&question()?, desk).await?),
        "myths" => Reply::Myths(myths::myths(&fields.game, fields.ending, desk).await?),
        "grade" => Reply::Grade(grade::grade(&fields, desk).await?),
        "number" => Reply::Number(fields.lone_number()?),
        _ => return Err(Refusal::unsupported(say::unknown_operation(operation))),
    })
}
