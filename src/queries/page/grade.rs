//! Checks the answers that a reader's own program printed.

use crate::game::{Ending, Game};
use crate::input::printed::Answers;
use crate::position::Position;
use crate::queries::{Context, Evaluator, sequence};
use crate::question::Sequence;
use crate::refusal::{Refusal, Result, say};
use serde::Serialize;

/// A reading that is right this many times running, where the other is not, is taken as the one meant.
const CONVINCING: usize = 4;

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub(crate) struct Grade {
    count: usize,
    /// The n of the first answer; none where the reader has to say.
    from: Option<u64>,
    wrong_count: usize,
    /// The first wrong n, and whether the first player really wins there.
    first_wrong: Option<(u64, bool)>,
}

/// `from` is the n of the first answer, where the reader has said.
pub(crate) async fn grade(
    game: &Game,
    ending: Ending,
    said: &Answers,
    from: Option<u64>,
    context: Context<'_>,
) -> Result<Grade> {
    let stated = said.first.or(from);
    let count = said.wins.len();

    let tables = context.cache.tables(game, ending);
    let limit = sequence::limit(&tables.variant, Sequence::Length)?;
    let last = stated.unwrap_or(0) + count as u64 - 1;
    if last > limit {
        return Err(Refusal::past_limit("answers", limit, say::past_grading(last, limit)));
    }
    context.pace.expect(tables.outcomes.borrow().seconds_left(last + 1));
    let evaluator = Evaluator::open(&tables, &Position::Pile(last + 1), context.pace).await?;
    let smallest = tables.variant.rules.smallest_pile();
    let wrong = |from: u64| {
        let is_wrong = |&(n, &wins): &(u64, &bool)| n >= smallest && wins != (evaluator.value(n) != 0);
        (from..).zip(&said.wins).filter(is_wrong).map(|(n, &wins)| (n, !wins)).collect::<Vec<_>>()
    };
    let convinces = |from: u64| wrong(from).first().is_none_or(|&(n, _)| (n - from) as usize >= CONVINCING);
    let from = stated.or_else(|| match (convinces(0), convinces(1)) {
        (true, false) => Some(0),
        (false, true) => Some(1),
        _ => None,
    });
    let wrong = from.map(wrong).unwrap_or_default();
    Ok(Grade { count, from, wrong_count: wrong.len(), first_wrong: wrong.first().copied() })
}
