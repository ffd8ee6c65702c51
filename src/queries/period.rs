//! The proved period of a game's winners, or of its nim-values.

use super::{
    Context,
    precompute::{Need, precompute},
};
use crate::arithmetic::Period;
use crate::game::{Ending, Game, Variant};
use crate::keys::Sequence;
use crate::limits;
use crate::pace::Pace;
use crate::refusal::{Refusal, Result, say};
use crate::solvers::table::{Table, fill};
use crate::solvers::{cache::Ruleset, choice};

/// Where nobody asked for a period as such, a search may take this many positions × moves of a list. A table of
/// splits is doubled from a small size for as long as that is expected to take less than this many seconds.
const MODEST_SEARCH: u64 = 1 << 24;
const MODEST_SECONDS: f64 = 0.8;
const FIRST_SPLITS: u64 = 1 << 14;

pub(crate) async fn period(
    game: &Game,
    ending: Ending,
    of: Sequence,
    context: Context<'_>,
) -> Result<Option<Period>> {
    let ruleset = context.cache.ruleset(game, ending);
    if of == Sequence::Length {
        return Err(Refusal::unsupported(say::period_not_of_lengths()).about("of"));
    }
    ruleset.column(of)?;
    if ruleset.splits.is_none() && !ruleset.variant().is_some_and(Variant::has_period) {
        return Err(Refusal::unsupported(say::period_needs_list(&game.to_string())).about("game"));
    }
    // In Nim each pile is its own nim-value.
    if of == Sequence::Nim && ruleset.variant().and_then(Variant::modulus) > Some(limits::LARGEST_NUMBER) {
        return Ok(None);
    }
    search(&ruleset, of, limits::LARGEST_NUMBER, context.pace).await
}

/// A period of any game, as far as one is proved in a moment.
pub(crate) async fn known_period(ruleset: &Ruleset, of: Sequence, pace: &Pace) -> Result<Option<Period>> {
    if let Some((splitting, values)) = &ruleset.splits {
        let mut last = FIRST_SPLITS;
        let is_hopeful = choice::splits_reach(splitting) > limits::SPLIT_TABLE;
        loop {
            let period = search(ruleset, of, last, pace).await?;
            if period.is_some()
                || !is_hopeful
                || last > limits::SPLIT_TABLE
                || values.borrow().seconds_left(2 * last) > MODEST_SECONDS
            {
                return Ok(period);
            }
            last *= 2;
        }
    }
    let Some(Variant { rules, .. }) = ruleset.variant().filter(|variant| choice::repeats(variant)) else {
        return Ok(None);
    };
    let largest = rules.largest_move().unwrap_or(1);
    precompute(ruleset, Need::EveryMove, largest, pace).await?;
    search(ruleset, of, MODEST_SEARCH / (4 + rules.move_count(largest)), pace).await
}

async fn search(ruleset: &Ruleset, of: Sequence, last: u64, pace: &Pace) -> Result<Option<Period>> {
    let table = ruleset.column(of)?.table;
    precompute(ruleset, of.into(), last, pace).await?;
    pace.expect(table.borrow().seconds_left(last));
    // The only other refusal is that the search ran out, which is an answer here.
    if let Err(refusal) = fill(&table, last, pace).await
        && refusal.is_out_of_memory()
    {
        return Err(refusal);
    }
    let table = table.borrow();
    let is_of_winners = of == Sequence::Losing && ruleset.splits.is_some();
    Ok(table.period().map(|period| if is_of_winners { of_winners(&*table, period) } else { period }))
}

/// The winners repeat with the nim-values, and may do so sooner and more often.
fn of_winners(values: &dyn Table, Period { mut start, length: whole }: Period) -> Period {
    let repeats = |pile: u64, length: u64| (values.value(pile) == 0) == (values.value(pile + length) == 0);
    let is_period =
        |&length: &u64| whole % length == 0 && (start..start + whole).all(|pile| repeats(pile, length));
    let length = (1..whole).find(is_period).unwrap_or(whole);
    while start > 0 && repeats(start - 1, length) {
        start -= 1;
    }
    Period { start, length }
}
