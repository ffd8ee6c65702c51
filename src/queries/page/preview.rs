//! How a rule that is still being typed was read, and its moves from one pile.

use crate::game::Variant;
use crate::limits::LARGEST_NUMBER;
use crate::pace::Pace;
use crate::phrase::Phrase;
use crate::queries::{Context, admit::examine, study::study_piles};
use crate::question::Question;
use crate::refusal::Result;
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
    let (tables, _) = examine(question, Depth::Proof, context).await?;
    let pile = question.position.largest();
    study_piles(&*tables.variant.rules, pile, pile, context.pace).await?;
    let takes = tables.variant.takes(pile);
    let (count, shown) = (takes.count, if takes.count > WHOLE { SHOWN } else { takes.count });
    let takes = (1..=shown).map(|place| takes.get(if place == shown { count } else { place } - 1)).collect();
    let (rules, largest) = (&tables.variant.rules, largest_move(&tables.variant, context.pace).await);
    let is_list = largest.is_some() && !rules.needs_study();
    Ok(Preview { rule: rules.rule(), is_list, largest, pile, count, takes })
}

async fn largest_move(variant: &Variant, pace: &Pace) -> Option<u64> {
    if let Some(modulus) = variant.modulus() {
        // Nim has none.
        return Some(modulus - 1).filter(|&largest| largest < LARGEST_NUMBER);
    }
    // A formula's bound need not be a move, and the formula may fail on piles that nobody has asked about.
    let bound = variant.rules.largest_move()?;
    study_piles(&*variant.rules, bound, bound, pace).await.ok()?;
    variant.rules.moves(bound).last().copied()
}
