//! Why piles have their nim-values, and what those say of the position.

use crate::position::{Move, Position};
use crate::queries::{Context, admit::admit, evaluator::PileValues};
use crate::question::Question;
use crate::refusal::{Refusal, Result, say};
use crate::solvers::choice::Depth;
use serde::Serialize;

/// The values that are shown: the first few, and those around the missing one.
const FIRST_FEW: u64 = 3;
const SHOWN: u64 = 12;

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub(crate) struct NimValues {
    piles: Vec<Valued>,
    sum: u64,
    /// The best move where it wins, and the value that it leaves its pile with.
    winning: Option<(Move, u64)>,
    /// In misère Nim, whether single stones decide the game and the XOR does not.
    is_endgame: bool,
    first_player_wins: bool,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Valued {
    size: u64,
    value: u64,
    /// Some values, ascending, each with the smallest take that leaves it if any does.
    nearby: Vec<(u64, Option<u64>)>,
    /// The largest value one move away.
    largest: Option<u64>,
}

pub(crate) async fn nim_values(question: &Question, context: Context<'_>) -> Result<NimValues> {
    let position = Position::Piles(question.position.piles().to_vec());
    let tables = context.cache.tables(&question.game, question.ending)?;
    admit(&question.at(position.clone()), Depth::Whole, context).await.map_err(|refusal| {
        match refusal.limit() {
            _ if question.position.is_several() => refusal,
            Some(limit) => Refusal::past_limit("n", limit, say::past_nim_values(position.largest(), limit)),
            None if refusal.key() == Some("misere") => {
                Refusal::unsupported(say::nim_values_not_misere()).about("misere")
            }
            None => refusal,
        }
    })?;
    let evaluator = PileValues::open(&tables, &position, Depth::Whole, context.pace).await?;
    let mut piles = Vec::new();
    for &size in position.piles() {
        piles.push(valued(&evaluator, size));
        context.pace.breathe().await;
    }
    let first_player_wins = evaluator.wins(&position);
    let best = evaluator.best(&position).await?.filter(|_| first_player_wins);
    Ok(NimValues {
        piles,
        sum: evaluator.sum(&position),
        winning: best.map(|best| (best, evaluator.value(position.piles()[best.pile()] - best.amount()))),
        is_endgame: evaluator.large_piles_in_misere(&position).is_some_and(|large| large < 2),
        first_player_wins,
    })
}

fn valued(evaluator: &PileValues<'_>, size: u64) -> Valued {
    let (value, variant) = (evaluator.value(size), evaluator.variant());
    let left = |take: u64| evaluator.value(size - take);
    let (mut nearby, mut largest) = (Vec::new(), None);
    // A long run of values below the missing one is cut in the middle.
    let skipped = if value < SHOWN { 0 } else { value + FIRST_FEW + 1 - SHOWN };
    for place in 0..SHOWN - skipped.min(1) {
        nearby.push((if place < FIRST_FEW { place } else { place + skipped }, None));
    }
    let mut tried: Vec<u64> = Vec::new();
    if variant.is_long_range() {
        for wanted in nearby.iter().map(|near| near.0).chain([variant.rules.move_count(size)]) {
            tried.extend(evaluator.telling_moves(0, size, wanted).iter());
        }
        tried.extend((size > 0).then_some(1));
    } else {
        tried.extend(variant.rules.amounts(size).iter());
    }
    for take in tried {
        let reached = left(take);
        largest = largest.max(Some(reached));
        if let Some(near) = nearby.iter_mut().find(|near| near.0 == reached) {
            near.1.get_or_insert(take);
        }
    }
    nearby.retain(|near| near.0 <= value.max(largest.unwrap_or(0)));
    Valued { size, value, nearby, largest }
}
