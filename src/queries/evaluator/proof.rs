//! Proves a win without the whole table. One move to a losing position is enough, and the largest
//! move leaves the smallest, so the table grows only until that turns up.

use crate::pace::Pace;
use crate::refusal::{Refusal, Result, say};
use crate::solvers::cache::Tables;
use crate::solvers::choice::winners_reach;
use crate::solvers::table::Filling;

/// The largest move that wins from `pile`. Where none does, the table has come to cover them all.
pub(super) async fn largest_winning_move(tables: &Tables, pile: u64, pace: &Pace) -> Result<Option<u64>> {
    let (table, reach) = (&tables.outcomes, winners_reach(&tables.variant));
    let mut filling = Filling::new(table, pile.min(reach), true, pace);
    for &take in tables.variant.rules.amounts(pile).iter().rev() {
        let left = pile - take;
        if left > reach {
            return Err(
                Refusal::past_limit("n", reach, say::no_proof(pile, reach)).advising(say::try_nearby())
            );
        }
        // A table sets memory aside for its goal and cuts its blocks there, so the goal doubles, and in good time.
        let goal = (left + left / 4).next_power_of_two().min(pile).min(reach);
        while !table.borrow().covers(left) {
            filling.advance(goal)?;
            pace.breathe().await;
        }
        if table.borrow().value(left) == 0 {
            return Ok(Some(take));
        }
    }
    Ok(None)
}
