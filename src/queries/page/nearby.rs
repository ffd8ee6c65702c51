//! Positions of about the size of a given one, winning and losing alike, for the next question of an exercise.

use crate::arithmetic::Random;
use crate::game::rows::RowGame;
use crate::limits::LISTED_PILES;
use crate::position::Position;
use crate::queries::{Context, Evaluator, admit::admit};
use crate::question::Question;
use crate::refusal::Result;
use crate::solvers::{choice::Depth, rows::RowValues};
use serde::Serialize;

/// The most that are kept of each outcome.
const KEPT: usize = 48;
/// Enough to meet the square game's losing positions, which near 10^9 are one in several hundred.
const MOST_DRAWS: u64 = 50_000;
const DRAWS_OF_SEVERAL: u64 = 500;
/// A small pile may change by this much, where half of it would leave too few to choose from.
const LEAST_CHANGE: u64 = 5;
const LEAST_CHANGE_OF_SEVERAL: u64 = 2;
/// A row that can be worked out in the head.
const ROW_LENGTHS: (u64, u64) = (4, 8);

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Nearby {
    position: Position,
    /// Unknown past the piles that a table reaches.
    wins: Option<bool>,
}

/// Each has a move, and each of its piles is within half of the question's. The same list each time will do, since
/// the page picks from it.
pub(crate) async fn nearby(question: &Question, context: Context<'_>) -> Result<Vec<Nearby>> {
    // An exercise has no use for more piles than a figure shows.
    let own = &match &question.position {
        Position::Piles(piles) => piles[..piles.len().min(LISTED_PILES)].to_vec().into(),
        other => other.clone(),
    };
    let least = if own.is_several() { LEAST_CHANGE_OF_SEVERAL } else { LEAST_CHANGE };
    let change = |pile: u64| least.max(pile / 2);
    let (ruleset, choice) = admit(question, Depth::Proof, context).await?;
    if let Some(game) = ruleset.rules.on_row() {
        return rows(game, own.largest());
    }
    let is_tabled = own.largest() <= choice.reach;
    let reach = if is_tabled { choice.reach } else { choice.search_reach };
    let mut top = own.with_piles(own.piles().iter().map(|&pile| reach.min(pile + change(pile))).collect());
    // A formula may fail, or have too many moves, above the pile that its author chose.
    if admit(&question.at(top.clone()), Depth::Proof, context).await.is_err() {
        top = own.clone();
    }
    let depth = if is_tabled { Depth::Whole } else { Depth::Proof };
    let evaluator = Evaluator::open(&ruleset, &top, depth, context.pace).await?;
    let floors: Vec<u64> = (own.piles().iter().zip(top.piles()))
        .map(|(&pile, &top)| pile.saturating_sub(change(pile)).max(1).min(top))
        .collect();

    let (mut found, mut counts, mut random) = (Vec::<Nearby>::new(), [0, 0], Random(own.largest()));
    let mut keep = |position: Position| {
        let wins = evaluator.known(&position).map(|score| score > 0);
        let count = &mut counts[usize::from(wins == Some(true))];
        if *count < KEPT
            && position.key() == own.key()
            && position.piles().len() == floors.len()
            && !matches!(position, Position::Capped { .. })
            && position.is_exact()
            && position.piles().iter().zip(&floors).all(|(pile, floor)| pile >= floor)
            && found.iter().all(|other| other.position != position)
            && (0..floors.len()).any(|pile| ruleset.rules.choices(&position, pile).count > 0)
        {
            *count += 1;
            found.push(Nearby { position, wins });
        }
    };
    let draws = if own.is_several() { DRAWS_OF_SEVERAL } else { MOST_DRAWS.min(16 * top.largest()) };
    for draw in 0..draws {
        let piles = floors.iter().zip(top.piles()).map(|(floor, top)| floor + random.below(top - floor + 1));
        let position = own.with_piles(piles.collect());
        // Chance seldom balances several piles or meets a long range's multiples, but a winning move does.
        let needs_aim = own.is_several() || ruleset.variant().is_some_and(|variant| variant.is_long_range());
        if needs_aim
            && draw < DRAWS_OF_SEVERAL
            && evaluator.known(&position) > Some(0)
            && let Some(best) = evaluator.best(&position).await?
        {
            keep(best.to);
        }
        keep(position);
        context.pace.breathe().await;
    }
    Ok(found)
}

/// Rows of about this length. An even number of stones at either end never loses, so the lengths vary.
fn rows(game: RowGame, length: u64) -> Result<Vec<Nearby>> {
    let (mut random, length) = (Random(length), length.clamp(ROW_LENGTHS.0, ROW_LENGTHS.1));
    let draw = |index| {
        let row = game.random_row(length as usize - index % 2, &mut random);
        Ok(Nearby { wins: Some(RowValues::at_once(game, &row)?.score(&row) > 0), position: row.into() })
    };
    (0..KEPT).map(draw).collect()
}
