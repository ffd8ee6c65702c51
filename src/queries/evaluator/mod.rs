//! What a position is worth and which move is best. Every operation asks here, whatever the game.

mod explored;
mod piles;
mod proof;

pub(crate) use piles::PileValues;

use crate::game::{Edge, LOSS, Rules, Score, WIN};
use crate::limits::EXPLORED_POSITIONS;
use crate::pace::Pace;
use crate::position::{Move, Position};
use crate::refusal::{Refusal, Result, say};
use crate::solvers::explore::{Scope, explore};
use crate::solvers::{cache::Ruleset, choice::Depth, states::States};
use explored::ExploredValues;

/// Reads the positions that follow from the one it was opened on.
pub(crate) struct Evaluator<'a> {
    pub rules: &'a dyn Rules,
    pub pace: &'a Pace,
    values: Values<'a>,
}

enum Values<'a> {
    Piles(PileValues<'a>),
    Explored(ExploredValues),
}

/// The numbered states of the game from `position`, and that position's number.
pub(crate) async fn states_from(
    ruleset: &Ruleset,
    position: &Position,
    pace: &Pace,
) -> Result<(States, u64)> {
    if let (Some(variant), &Position::Pile(pile)) = (ruleset.variant(), position) {
        return Ok((States::Pile(variant.clone()), pile));
    }
    let scope = Scope { merges_alike: false, most: EXPLORED_POSITIONS };
    explore(ruleset, position, scope, pace).await.ok_or_else(|| {
        Refusal::too_large(say::too_many_positions()).advising(say::try_smaller_piles()).about(position.key())
    })
}

impl<'a> Evaluator<'a> {
    pub async fn open(
        ruleset: &'a Ruleset,
        position: &Position,
        depth: Depth,
        pace: &'a Pace,
    ) -> Result<Self> {
        let values = match &ruleset.tables {
            Some(tables) => Values::Piles(PileValues::open(tables, position, depth, pace).await?),
            None => {
                let (states, start) = states_from(ruleset, position, pace).await?;
                Values::Explored(ExploredValues::new(states, start, pace).await?)
            }
        };
        Ok(Self { rules: &*ruleset.rules, pace, values })
    }

    /// The value of each pile, where they are independent.
    pub fn piles(&self) -> Option<&PileValues<'a>> {
        if let Values::Piles(piles) = &self.values { Some(piles) } else { None }
    }

    /// The position's score, unless finding it would take a search.
    pub fn known(&self, position: &Position) -> Option<Score> {
        match &self.values {
            Values::Piles(piles) => {
                piles.covers(position).then(|| if piles.wins(position) { WIN } else { LOSS })
            }
            Values::Explored(explored) => explored.score(position),
        }
    }

    /// Makes the position's score known, unless a search finds a winning move first and returns that.
    pub async fn proof(&self, position: &Position) -> Result<Option<Move>> {
        let Some(piles) = self.piles() else { return Ok(None) };
        Ok(piles.settle(position).await?.map(Move::Take))
    }

    pub async fn score(&self, position: &Position) -> Result<Score> {
        self.proof(position).await?;
        Ok(self.known(position).unwrap_or(WIN))
    }

    /// The moves left under optimal play, where that is worked out.
    pub async fn length(&self, position: &Position) -> Result<Option<u32>> {
        match &self.values {
            Values::Piles(piles) => piles.length(position).await,
            Values::Explored(explored) => Ok(explored.length(position)),
        }
    }

    /// The move that optimal play makes; `None` when the player to move is stuck.
    pub async fn best(&self, position: &Position) -> Result<Option<Edge>> {
        let played = match &self.values {
            Values::Piles(piles) => piles.best(position).await?,
            Values::Explored(explored) => explored.best(position),
        };
        Ok(played.map(|played| self.rules.follow(position, played)))
    }

    /// In the order of the rules' moves. None unless the position's score is `known`.
    pub async fn winning_moves(&self, position: &Position) -> Option<Vec<Move>> {
        self.known(position)?;
        Some(match &self.values {
            Values::Piles(piles) => piles.winning_moves(position).await,
            Values::Explored(explored) => explored
                .moves(position)
                .into_iter()
                .filter(|judged| judged.1 > 0)
                .map(|judged| judged.0)
                .collect(),
        })
    }
}
