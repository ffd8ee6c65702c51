//! The proved period of a list's pattern of winners.

use super::Context;
use crate::game::{Ending, Game};
use crate::limits;
use crate::refusal::{Refusal, Result, say};
use crate::solvers::{period::Period, table::fill};

pub(crate) async fn period(game: &Game, ending: Ending, context: Context<'_>) -> Result<Option<Period>> {
    let tables = context.cache.tables(game, ending);
    let Some(periodic) = &tables.periodic else {
        return Err(Refusal::unsupported(say::period_needs_list(&game.to_string())).about("game"));
    };
    context.pace.expect(tables.outcomes.borrow().seconds_left(limits::LARGEST_NUMBER));
    match fill(&tables.outcomes, limits::LARGEST_NUMBER, context.pace).await {
        Err(refusal) if refusal.is_out_of_memory() => Err(refusal),
        // The only other refusal is that the search ran out, which is an answer here.
        _ => Ok(periodic.borrow().period()),
    }
}
