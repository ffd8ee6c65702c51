//! Tempting wrong ideas, each tested against the real answers until it fails.

use crate::game::{Ending, Game, presentation::Belief};
use crate::phrase::Phrase;
use crate::queries::Context;
use crate::refusal::Result;
use crate::solvers::table::fill;
use serde::Serialize;

const SEARCHED: u64 = 1_000;

/// An idea and its first counterexample.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub(crate) struct Myth {
    claim: Phrase,
    n: u64,
    first_player_wins: bool,
    /// The move that the idea recommends, if it is a strategy.
    take: Option<u64>,
}

pub(crate) async fn myths(game: &Game, ending: Ending, context: Context<'_>) -> Result<Vec<Myth>> {
    let tables = context.cache.tables(game, ending)?;
    let mut myths = Vec::new();
    let ideas = if tables.variant.stuck_wins() { &[] } else { tables.variant.rules.wrong_ideas() };
    for idea in ideas {
        fill(&tables.outcomes, SEARCHED, context.pace).await?;
        let wins = |n| tables.outcomes.borrow().value(n) != 0;
        myths.extend((1..=SEARCHED).find_map(|n| {
            let (fails, take) = match idea.belief {
                Belief::WinsWhere(guess) => (guess(n) != wins(n), None),
                Belief::Greedy => {
                    let take = *tables.variant.rules.amounts(n).last()?;
                    (wins(n) && wins(n - take), Some(take))
                }
            };
            fails.then(|| Myth { claim: Phrase::new(idea.claim), n, first_player_wins: wins(n), take })
        }));
    }
    Ok(myths)
}
