//! Why piles have their nim-values, and what those say of the position.

use crate::game::Choices;
use crate::keys::Sequence;
use crate::limits::LISTED_PILES;
use crate::position::{Move, Position};
use crate::queries::{Context, Evaluator, admit::admit, evaluator::MOVES_AT_ONCE};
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
    /// Of very many, only the first hundred. The sum and the move are for all.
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
    /// Some values, ascending, each with the first move that leaves it if any does. A plain take is just its amount.
    nearby: Vec<(u64, Option<Move>)>,
    /// The largest value one move away.
    largest: Option<u64>,
}

pub(crate) async fn nim_values(question: &Question, context: Context<'_>) -> Result<NimValues> {
    let (position, ruleset) =
        (Position::Piles(question.position.piles().to_vec()), context.ruleset(question));
    if ruleset.tables.is_none() {
        ruleset.column(Sequence::Nim)?;
    }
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
    let evaluator = Evaluator::open(&ruleset, &position, Depth::Whole, context.pace).await?;
    let value = |pile: u64| ruleset.nim_values().map_or(0, |table| table.borrow().value(pile));
    let left_by = |played: Move, size: u64| match played {
        Move::Split { left, right, .. } => value(left) ^ value(right),
        _ => value(size - played.amount()),
    };
    let mut piles = Vec::new();
    for (index, &size) in position.piles().iter().enumerate().take(LISTED_PILES) {
        let mut valued = Valued::new(size, value(size));
        let mut tried = 0_usize;
        for choices in telling_moves(&evaluator, index, &valued) {
            for played in choices.spread(u64::MAX) {
                valued.reach(left_by(played, size), played);
                tried += 1;
                if tried.is_multiple_of(MOVES_AT_ONCE) {
                    context.pace.breathe().await;
                }
            }
        }
        valued.nearby.retain(|near| near.0 <= valued.value.max(valued.largest.unwrap_or(0)));
        piles.push(valued);
        context.pace.breathe().await;
    }
    let first_player_wins = evaluator.known(&position) > Some(0);
    let best = evaluator.best(&position).await?.filter(|_| first_player_wins).map(|edge| edge.played);
    let large_piles = evaluator.piles().and_then(|piles| piles.large_piles_in_misere(&position));
    Ok(NimValues {
        piles,
        sum: position.piles().iter().fold(0, |sum, &pile| sum ^ value(pile)),
        winning: best.map(|best| (best, left_by(best, position.piles()[best.pile()]))),
        is_endgame: large_piles.is_some_and(|large| large < 2),
        first_player_wins,
    })
}

impl Valued {
    fn new(size: u64, value: u64) -> Self {
        // A long run of values below the missing one is cut in the middle.
        let skipped = if value < SHOWN { 0 } else { value + FIRST_FEW + 1 - SHOWN };
        let shown = |place| (if place < FIRST_FEW { place } else { place + skipped }, None);
        Self { size, value, nearby: (0..SHOWN - skipped.min(1)).map(shown).collect(), largest: None }
    }

    fn reach(&mut self, value: u64, played: Move) {
        self.largest = self.largest.max(Some(value));
        if let Some(near) = self.nearby.iter_mut().find(|near| near.0 == value) {
            near.1.get_or_insert(played);
        }
    }
}

/// Enough of the moves of the pile at `index` to reach each value that is shown, and the largest.
fn telling_moves(
    evaluator: &Evaluator<'_>,
    index: usize,
    &Valued { size, ref nearby, .. }: &Valued,
) -> Vec<Choices> {
    let Some(piles) = evaluator.piles() else {
        let all = evaluator.splits().map(|splits| splits.telling_places(size)).unwrap_or_default();
        return all
            .into_iter()
            .map(|places| Choices::new(places.count, move |at| places.move_at(index, at)))
            .collect();
    };
    let (rules, mut takes) = (&piles.variant().rules, Vec::new());
    if piles.variant().is_long_range() {
        for wanted in nearby.iter().map(|near| near.0).chain([rules.move_count(size)]) {
            takes.extend(piles.telling_moves(0, size, wanted).iter());
        }
        takes.extend((size > 0).then_some(1));
    } else {
        takes.extend(rules.amounts(size).iter());
    }
    vec![Choices::new(takes.len() as u64, move |at| Move::Take(takes[at as usize]))]
}
