//! The proved period of a game's pattern of winners.

use super::{Context, precompute::precompute};
use crate::arithmetic::Period;
use crate::game::{Ending, Game};
use crate::limits;
use crate::pace::Pace;
use crate::refusal::{Refusal, Result, say};
use crate::solvers::{cache::Tables, choice, table::fill};

/// The positions × moves that a search may take where nobody asked for a period as such.
const MODEST_SEARCH: u64 = 1 << 24;

pub(crate) async fn period(game: &Game, ending: Ending, context: Context<'_>) -> Result<Option<Period>> {
    let tables = context.cache.tables(game, ending)?;
    if !tables.variant.has_period() {
        return Err(Refusal::unsupported(say::period_needs_list(&game.to_string())).about("game"));
    }
    search(&tables, limits::LARGEST_NUMBER, context.pace).await
}

/// A period of any game, as far as one is proved in a moment.
pub(crate) async fn known_period(tables: &Tables, pace: &Pace) -> Result<Option<Period>> {
    if !choice::repeats(&tables.variant) {
        return Ok(None);
    }
    let rules = &tables.variant.rules;
    let largest = rules.largest_move().unwrap_or(1);
    precompute(tables, largest, pace).await?;
    search(tables, MODEST_SEARCH / (4 + rules.move_count(largest)), pace).await
}

async fn search(tables: &Tables, last: u64, pace: &Pace) -> Result<Option<Period>> {
    precompute(tables, last, pace).await?;
    pace.expect(tables.outcomes.borrow().seconds_left(last));
    match fill(&tables.outcomes, last, pace).await {
        Err(refusal) if refusal.is_out_of_memory() => Err(refusal),
        // The only other refusal is that the search ran out, which is an answer here.
        _ => Ok(tables.outcomes.borrow().period()),
    }
}
