//! Whole tables: losing positions, nim-values, game lengths and periods.

use super::{Desk, check::pile_limit};
use crate::error::{Error, Result, make_room};
use crate::game::{Ending, Game, Variant};
use crate::limits;
use crate::question::{Sequence, Solver};
use crate::solvers::table::cover;
use crate::tables::period::Period;
use crate::text::grouped;

/// Positions copied out between two pauses.
const CHUNK: u64 = 1 << 20;

/// The largest `upTo` that a sequence takes.
pub(crate) fn limit(variant: &Variant, of: Sequence) -> Result<u64> {
    match of {
        Sequence::Losing => pile_limit(variant, Solver::Auto, false),
        Sequence::Nim if variant.stuck_wins() => {
            Err(Error::unsupported("Nim-values do not describe misère play.").about("misere"))
        }
        Sequence::Nim | Sequence::Length => Ok(limits::TABLE.min(variant.rules.table_limit())),
    }
}

pub(crate) async fn sequence(
    game: &Game,
    ending: Ending,
    of: Sequence,
    up_to: u64,
    desk: Desk<'_>,
) -> Result<Vec<u64>> {
    let tables = desk.shelf.tables(game, ending);
    let limit = limit(&tables.variant, of)?;
    if up_to > limit {
        return Err(Error::past_limit("upTo", up_to, "this sequence", limit));
    }
    let table = match of {
        Sequence::Losing => &tables.outcomes,
        Sequence::Nim => &tables.nim,
        Sequence::Length => &tables.lengths,
    };
    desk.pace.expect(table.borrow().seconds_left(up_to));
    cover(table, up_to, desk.pace)
        .await
        .map_err(|error| if error.is_out_of_memory() { error } else { error.about("upTo") })?;

    let count =
        if of == Sequence::Losing { table.borrow().losing_count(up_to).unwrap_or(0) } else { up_to + 1 };
    if count > limits::ENTRIES {
        let message = format!(
            "That would be {} entries, and a result holds at most {}.",
            grouped(count),
            grouped(limits::ENTRIES)
        );
        return Err(Error::too_large(message).about("upTo"));
    }
    let mut entries = Vec::new();
    make_room(&mut entries, count as usize)?;
    let mut first = if of == Sequence::Losing { tables.variant.rules.smallest_pile() } else { 0 };
    while first <= up_to {
        let range = first..(first + CHUNK).min(up_to + 1);
        if of == Sequence::Losing {
            let losing = table.borrow().losing(range);
            let needed = entries.len() + losing.len();
            if needed > entries.capacity() {
                make_room(&mut entries, needed + needed / 2)?;
            }
            entries.extend(losing);
        } else {
            let table = table.borrow();
            entries.extend(range.map(|position| u64::from(table.value(position))));
        }
        first += CHUNK;
        desk.pace.breathe().await;
    }
    Ok(entries)
}

pub(crate) async fn period(game: &Game, ending: Ending, desk: Desk<'_>) -> Result<Option<Period>> {
    let tables = desk.shelf.tables(game, ending);
    let Some(periodic) = &tables.periodic else {
        let reason =
            format!("A period is proved only for a list of moves, such as 1,3,4, and {game} is not a list.");
        return Err(Error::unsupported(reason).about("game"));
    };
    desk.pace.expect(tables.outcomes.borrow().seconds_left(limits::LARGEST_NUMBER));
    match cover(&tables.outcomes, limits::LARGEST_NUMBER, desk.pace).await {
        Err(error) if error.is_out_of_memory() => Err(error),
        // The only other error is that the search ran out, which is an answer here.
        _ => Ok(periodic.borrow().period()),
    }
}
