//! How a rule that is still being typed was read, and its moves from one pile.

use crate::limits::LARGEST_NUMBER;
use crate::pace::Pace;
use crate::phrase::Phrase;
use crate::queries::{Context, admit::examine, precompute::precompute_piles};
use crate::question::Question;
use crate::refusal::Result;
use crate::solvers::cache::Ruleset;
use crate::solvers::choice::Depth;
use serde::Serialize;

/// So many moves are shown whole, and of more, so many.
const WHOLE: u64 = 10;
const SHOWN: u64 = 6;

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub(crate) struct Preview {
    rule: Phrase,
    /// Any sentences that go on from it.
    details: Vec<Phrase>,
    /// Whether `rule` itself gives the amounts, so that `takes` would only repeat them.
    is_list: bool,
    /// The largest move from any pile, where there is one.
    largest: Option<u64>,
    /// Of several, the largest.
    pile: u64,
    count: u64,
    /// The first few, and the last.
    takes: Vec<u64>,
}

pub(crate) async fn preview(question: &Question, context: Context<'_>) -> Result<Preview> {
    let (ruleset, _) = examine(question, Depth::Proof, context).await?;
    let (position, pile) = (&question.position, question.position.largest());
    precompute_piles(&ruleset, pile, pile, context.pace).await?;
    let choices =
        ruleset.rules.choices(position, position.piles().iter().take_while(|&&other| other < pile).count());
    let (count, shown) = (choices.count, if choices.count > WHOLE { SHOWN } else { choices.count });
    let takes = (1..=shown)
        .map(|place| (choices.get)(if place == shown { count } else { place } - 1).amount())
        .collect();
    let (rules, largest) = (&ruleset.rules, largest_move(&ruleset, context.pace).await);
    let is_list = rules.kind().is_split_or_tied()
        || largest.is_some() && ruleset.variant().is_some_and(|variant| !variant.rules.needs_precomputing());
    Ok(Preview { rule: rules.rule(), details: rules.details(), is_list, largest, pile, count, takes })
}

async fn largest_move(ruleset: &Ruleset, pace: &Pace) -> Option<u64> {
    let variant = ruleset.variant()?;
    if variant.is_long_range() {
        // Nim has none.
        return Some(variant.rules.move_count(LARGEST_NUMBER)).filter(|&largest| largest < LARGEST_NUMBER);
    }
    // A formula's bound need not be a move, and the formula may fail on piles that nobody has asked about.
    let bound = variant.rules.largest_move()?;
    precompute_piles(ruleset, bound, bound, pace).await.ok()?;
    variant.rules.amounts(bound).last().copied()
}
