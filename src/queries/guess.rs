//! Tests a reader's guess at where the first player wins.

use super::check::{Check, Comparison};
use super::{
    Context, about,
    period::known_period,
    precompute::{Need, precompute},
};
use crate::formula::{Answers, Formula, Role};
use crate::game::{Ending, Game, Idea};
use crate::keys::Sequence;
use crate::limits;
use crate::pace::Timed;
use crate::refusal::{Refusal, Result, say};
use crate::solvers::{cache::Column, table::fill};

/// The positions that are tried between two pauses.
const CHUNK: u64 = Answers::MOST as u64;
/// The positions that are shown on each side of the first counterexample.
const AROUND: u64 = 3;

pub(crate) async fn check_guess(
    game: &Game,
    ending: Ending,
    (text, up_to): (&str, u64),
    context: Context<'_>,
) -> Result<Check> {
    let (ruleset, pace) = (context.cache.ruleset(game, ending), context.pace);
    let Column { table, reach } = ruleset.column(Sequence::Losing)?;
    let guess = Formula::read(text, Role::Guess).map_err(|refusal| refusal.about("guess"))?;
    let limit = reach.min(limits::TABLE);
    if up_to > limit {
        return Err(Refusal::past_limit("upTo", limit, say::guess_range(limit)));
    } else if up_to == 0 {
        return Err(Refusal::invalid(say::guess_range(limit)).about("upTo"));
    }
    // Where both repeat, one shared period past both their starts holds every case that there is.
    let shared = match guess.period() {
        Some(own) => {
            known_period(&ruleset, Sequence::Losing, pace).await?.and_then(|period| period.shared_with(own))
        }
        None => None,
    };
    let settled_at =
        shared.map(|period| period.start.saturating_add(period.length)).filter(|&last| last <= limit);
    precompute(&ruleset, Need::BestMoves, up_to, pace).await?;
    pace.expect(table.borrow().seconds_left(up_to));
    fill(&table, up_to, pace).await.map_err(about("upTo"))?;

    let truth = |n: u64| table.borrow().value(n) != 0;
    let mut result = Check { checked: up_to, from: 1, to: up_to, ..Check::default() };
    let (mut first, mut last) = (1, up_to);
    let mut timed = Timed::start(pace);
    while first <= last && result.later_wrong.is_none() {
        let count = CHUNK.min(last + 1 - first);
        let said = match guess.holds(0, first, count as usize) {
            Ok(said) => said,
            // A guess that fails only beyond what was asked is just not settled.
            Err(_) if first > up_to => break,
            Err(refusal) => return Err(refusal.about("guess")),
        };
        for index in 0..count {
            if said.at(index) != truth(first) {
                result.wrong += u64::from(first <= up_to);
                if first <= up_to { &mut result.first_wrong } else { &mut result.later_wrong }
                    .get_or_insert(first);
            }
            first += 1;
        }
        if first > up_to && result.wrong == 0 {
            last = settled_at.unwrap_or(up_to);
        }
        timed.reach(first, last).await;
    }
    let counterexample = result.first_wrong.or(result.later_wrong);
    result.holds_for_all = counterexample.is_none() && settled_at.is_some_and(|last| first > last);
    result.idea = (result.wrong == up_to && up_to > AROUND).then_some(Idea::SwappedPlayers);
    let start = counterexample.unwrap_or(0).saturating_sub(AROUND).max(1);
    for n in start..=(start + 2 * AROUND).min(up_to.max(counterexample.unwrap_or(0))) {
        result.around.push(Comparison {
            n,
            said: guess.holds(0, n, 1)?.at(0).into(),
            truth: truth(n).into(),
            line: 1,
        });
    }
    Ok(result)
}
