//! The moves from one pile, for a rule that is still being typed.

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
pub(crate) struct Preview {
    /// Of several, the largest.
    pile: u64,
    count: u64,
    /// The first few, and the last.
    takes: Vec<u64>,
    caution: Option<Phrase>,
}

pub(crate) async fn preview(question: &Question, context: Context<'_>) -> Result<Preview> {
    let (tables, _) = examine(question, Depth::Proof, context).await?;
    let pile = question.position.largest();
    study_piles(&*tables.variant.rules, pile, pile, context.pace).await?;
    let takes = tables.variant.takes(pile);
    let (count, shown) = (takes.count, if takes.count > WHOLE { SHOWN } else { takes.count });
    let takes = (1..=shown).map(|place| takes.get(if place == shown { count } else { place } - 1)).collect();
    Ok(Preview { pile, count, takes, caution: tables.variant.rules.caution() })
}
