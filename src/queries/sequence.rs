//! Whole tables: losing positions, nim-values and game lengths.

use super::{Context, about, precompute::precompute};
use crate::game::{Ending, Game};
use crate::keys::Sequence;
use crate::limits;
use crate::memory::make_room;
use crate::pace::Timed;
use crate::refusal::{Refusal, Result, say};
use crate::solvers::{cache::Column, table::fill};

/// Positions copied out between two pauses.
const CHUNK: u64 = 1 << 18;

pub(crate) async fn sequence(
    game: &Game,
    ending: Ending,
    of: Sequence,
    up_to: u64,
    context: Context<'_>,
) -> Result<Vec<u64>> {
    let ruleset = context.cache.ruleset(game, ending);
    let Column { ref table, reach: limit } = ruleset.column(of)?;
    if up_to > limit {
        return Err(Refusal::past_limit("upTo", limit, say::past_sequence(up_to, limit)));
    }
    precompute(&ruleset, of.into(), up_to, context.pace).await?;
    // A typed array takes a fraction of the time of as many single numbers.
    context.pace.expect_result(0, if of == Sequence::Losing { 0 } else { up_to / 4 });
    context.pace.expect(table.borrow().seconds_left(up_to));
    fill(table, up_to, context.pace).await.map_err(about("upTo"))?;

    let known_count =
        if of == Sequence::Losing { table.borrow().losing_count(up_to) } else { Some(up_to + 1) };
    let count = known_count.unwrap_or(0);
    if count > limits::ENTRIES {
        return Err(Refusal::too_large(say::too_many_entries(count, limits::ENTRIES)).about("upTo"));
    }
    let mut entries = Vec::new();
    make_room(&mut entries, count as usize)?;
    let mut first = if of == Sequence::Losing { ruleset.smallest_pile() } else { 0 };
    // A range's few losing positions may lie very far apart.
    let chunk = known_count.map_or(CHUNK, |count| up_to / (count / CHUNK + 1) + 1);
    let mut timed = Timed::start(context.pace);
    while first <= up_to {
        let range = first..(first + chunk).min(up_to + 1);
        if of == Sequence::Losing {
            let losing = table.borrow().losing(range);
            let needed = entries.len() + losing.len();
            if needed > entries.capacity() {
                make_room(&mut entries, needed + needed / 2)?;
            }
            entries.extend(losing);
        } else {
            let table = table.borrow();
            entries.extend(range.map(|position| table.value(position)));
        }
        first += chunk;
        timed.reach(first, up_to).await;
    }
    Ok(entries)
}
