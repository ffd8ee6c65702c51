//! Tempting wrong ideas, each tested against the real answers until it fails.

use super::greedy;
use crate::game::{Ending, Game, Score, presentation::Belief, rows::Act};
use crate::phrase::Phrase;
use crate::position::{Move, Position};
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
    position: Position,
    first_player_wins: bool,
    /// The move that the idea recommends, if it is a strategy.
    r#move: Option<Move>,
    /// In a row, what that move does. Where points are scored, the margin with best play and after that move.
    act: Option<Act>,
    margins: Option<[Score; 2]>,
}

pub(crate) async fn myths(game: &Game, ending: Ending, context: Context<'_>) -> Result<Vec<Myth>> {
    if let Some(game) = game.rules().on_row() {
        let Some(claim) = game.facts.greedy else { return Ok(Vec::new()) };
        let myth = greedy::smallest(game, context.pace).await?.map(|(row, failure)| Myth {
            claim: Phrase::new(claim),
            position: row.into(),
            first_player_wins: true,
            r#move: Some(failure.played),
            act: Some(failure.act),
            margins: game.facts.is_scored().then_some(failure.margins),
        });
        return Ok(myth.into_iter().collect());
    }
    let Some(tables) = context.cache.ruleset(game, ending).tables else { return Ok(Vec::new()) };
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
            fails.then(|| Myth {
                claim: Phrase::new(idea.claim),
                position: n.into(),
                first_player_wins: wins(n),
                r#move: take.map(Move::Take),
                act: None,
                margins: None,
            })
        }));
    }
    Ok(myths)
}
