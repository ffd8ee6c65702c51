//! What a position is worth and which move is best. Every operation asks here, whatever the game.

mod explored;
mod piles;
mod proof;
mod splits;

pub(crate) use piles::PileValues;
pub(crate) use splits::SplitValues;

use crate::game::rows::{Layout, Scoring};
use crate::game::{Edge, Ending, Evidence, LOSS, Rules, Score, WIN, tied::ClosedForm};
use crate::keys::Solver;
use crate::limits::EXPLORED_POSITIONS;
use crate::pace::Pace;
use crate::position::{Move, Position};
use crate::question::Question;
use crate::refusal::{Refusal, Result, say};
use crate::solvers::explore::{Scope, alone, cells, explore};
use crate::solvers::rows::{BestPlay, RowValues};
use crate::solvers::{Run, cache::Ruleset, choice::Depth, states::States};
use explored::ExploredValues;

/// Reads the positions that follow from the one it was opened on.
pub(crate) struct Evaluator<'a> {
    pub rules: &'a dyn Rules,
    pub pace: &'a Pace,
    values: Values<'a>,
}

enum Values<'a> {
    Piles(PileValues<'a>),
    Row(RowValues),
    Splits(SplitValues<'a>),
    Tied(&'a dyn ClosedForm),
    Explored(ExploredValues<'a>),
}

/// A position's winning moves, in the order of the rules' moves.
pub(crate) struct Winning {
    pub moves: Vec<Move>,
    /// False where they are too many, or too slow to find, to be all listed.
    pub is_complete: bool,
}

/// Moves of best play between two glances at the clock.
pub(super) const MOVES_AT_ONCE: usize = 256;

/// A solver that works from scratch on `from`, which is the question's position or its largest pile.
pub(super) async fn run_of(
    solver: Solver,
    question: &Question,
    ruleset: &Ruleset,
    from: &Position,
    pace: &Pace,
) -> Result<Run> {
    let row_game = ruleset.rules.on_row();
    let (states, start) = match row_game {
        Some(_) if solver == Solver::Shortcut => alone(from.clone()),
        Some(game) if game.facts.layout != Layout::Subset => cells(game, from.row(), pace).await,
        _ if solver == Solver::ClosedForm && ruleset.closed_form().is_some() => alone(from.clone()),
        _ if solver == Solver::NimValues && ruleset.splits.is_some() => {
            (alone(from.clone()).0, from.largest())
        }
        _ => states_from(ruleset, from, false, pace).await?,
    };
    Ok(Run { solver, order: question.order, states, start, rules: ruleset.rules.clone(), row_game })
}

/// The numbered states of the game from `position`, and that position's number.
pub(crate) async fn states_from(
    ruleset: &Ruleset,
    position: &Position,
    merges_alike: bool,
    pace: &Pace,
) -> Result<(States, u64)> {
    if let (Some(variant), &Position::Pile(pile)) = (ruleset.variant(), position) {
        return Ok((States::Pile(variant.clone()), pile));
    }
    let scope = Scope { merges_alike, most: EXPLORED_POSITIONS };
    explore(ruleset, position, scope, pace).await.ok_or_else(|| too_many_positions(ruleset, position))
}

pub(super) fn too_many_positions(ruleset: &Ruleset, position: &Position) -> Refusal {
    let is_for_misere = ruleset.ending == Ending::StuckWins && ruleset.rules.kind().is_split_or_tied();
    let cause =
        if is_for_misere { say::misere_is_searched(EXPLORED_POSITIONS) } else { say::too_many_positions() };
    Refusal::too_large(cause).advising(say::try_smaller_piles()).about(position.key())
}

impl<'a> Evaluator<'a> {
    pub async fn open(
        ruleset: &'a Ruleset,
        position: &Position,
        depth: Depth,
        pace: &'a Pace,
    ) -> Result<Self> {
        let rules = &*ruleset.rules;
        let values = match (&ruleset.tables, &ruleset.splits, rules.on_row(), ruleset.closed_form()) {
            (Some(tables), ..) => Values::Piles(PileValues::open(tables, position, depth, pace).await?),
            (_, Some((splitting, values)), ..) => {
                Values::Splits(SplitValues::open(*splitting, values, position, pace).await?)
            }
            (_, _, Some(game), _) => Values::Row(RowValues::new(game, position.row(), pace).await?),
            (.., Some(form)) => Values::Tied(form),
            _ => {
                let (states, start) = states_from(ruleset, position, true, pace).await?;
                Values::Explored(ExploredValues::new(rules, states, start, pace).await?)
            }
        };
        Ok(Self { rules, pace, values })
    }

    pub fn splits(&self) -> Option<&SplitValues<'a>> {
        if let Values::Splits(splits) = &self.values { Some(splits) } else { None }
    }

    /// The nim-value of each pile and their XOR, where those decide the position.
    pub fn nim_values(&self, position: &Position) -> Option<Evidence> {
        let mut values = Vec::new();
        for &pile in position.piles() {
            values.push(match &self.values {
                Values::Piles(piles) if position.is_several() => piles.value(pile),
                _ => self.splits()?.value(pile),
            });
        }
        Some(Evidence { key: values.iter().fold(0, |sum, value| sum ^ value), values })
    }

    /// Why a position wins or loses, in the normal play of a game whose piles split or are tied together.
    pub fn evidence(&self, position: &Position) -> Option<Evidence> {
        match self.values {
            Values::Splits(_) => self.nim_values(position),
            Values::Tied(form) => Some(form.evidence(position)),
            _ => None,
        }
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
            Values::Row(values) => Some(values.score(position.row())),
            Values::Splits(splits) => Some(if splits.sum(position) == 0 { LOSS } else { WIN }),
            Values::Tied(form) => Some(if form.winning_moves(position).is_empty() { LOSS } else { WIN }),
            Values::Explored(explored) => explored.score(position),
        }
    }

    /// Whether points are played for, so that a score is more than a win or a loss.
    pub fn is_scored(&self) -> bool {
        match &self.values {
            Values::Piles(_) | Values::Splits(_) | Values::Tied(_) => false,
            Values::Row(values) => values.game.facts.is_scored(),
            Values::Explored(explored) => explored.is_scored(),
        }
    }

    /// All the moves of optimal play, where they are quicker to find together than by `best`.
    pub fn best_play(&self, position: &Position) -> Option<BestPlay<'_>> {
        if let Values::Row(values) = &self.values { Some(values.best_play(position.row())) } else { None }
    }

    /// Both totals at the end of a row game with best play, from those so far and the side that is to move.
    pub async fn final_scores(
        &self,
        position: &Position,
        mut scores: [Score; 2],
        mut side: usize,
    ) -> Option<[Score; 2]> {
        let game = self.rules.on_row().filter(|game| game.facts.is_scored())?;
        if game.facts.scoring == Scoring::Shared {
            let (row, margin) = (position.row(), self.known(position)?);
            let rest = row.stones.sum(row.state.first..row.state.end);
            scores[side] += (rest + margin) / 2;
            scores[1 - side] += (rest - margin) / 2;
            return Some(scores);
        }
        for (index, (_, points)) in self.best_play(position)?.enumerate() {
            scores[side] += points;
            side ^= usize::from(!game.facts.is_solo());
            if index % MOVES_AT_ONCE == 0 {
                self.pace.breathe().await;
            }
        }
        Some(scores)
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
            Values::Row(_) | Values::Splits(_) | Values::Tied(_) => Ok(None),
            Values::Explored(explored) => Ok(explored.length(position)),
        }
    }

    /// The move that optimal play makes; `None` when the player to move is stuck.
    pub async fn best(&self, position: &Position) -> Result<Option<Edge>> {
        let played = match &self.values {
            Values::Piles(piles) => piles.best(position).await?,
            Values::Row(values) => values.best_play(position.row()).next().map(|best| best.0),
            Values::Splits(splits) => splits.best(position).await,
            Values::Tied(form) => form.winning_move(position).or_else(|| form.losing_move(position)),
            Values::Explored(explored) => explored.best(position),
        };
        Ok(played.map(|played| self.rules.follow(position, played)))
    }

    /// None unless the position's score is `known`.
    pub async fn winning_moves(&self, position: &Position) -> Option<Winning> {
        self.known(position)?;
        let moves = match &self.values {
            Values::Piles(piles) => return Some(piles.winning_moves(position).await),
            Values::Splits(splits) => return Some(splits.winning_moves(position).await),
            Values::Tied(form) => form.winning_moves(position),
            Values::Row(values) => values.winning_moves(position.row()),
            Values::Explored(explored) => explored
                .moves(position)
                .into_iter()
                .filter(|judged| judged.1 > 0)
                .map(|judged| judged.0)
                .collect(),
        };
        Some(Winning { moves, is_complete: true })
    }
}
