//! Evaluates any game from tables over all the positions that its start leads to.

use crate::game::{Edge, Rules, Score};
use crate::pace::Pace;
use crate::position::{Move, Position};
use crate::refusal::Result;
use crate::solvers::valuation::{Length, Margin, Valuation};
use crate::solvers::{bottom_up::values, states::States};

/// Positions that play alike are one state.
pub(super) struct ExploredValues<'a> {
    rules: &'a dyn Rules,
    states: States,
    scores: Vec<Score>,
    lengths: Vec<u32>,
}

impl<'a> ExploredValues<'a> {
    pub async fn new(rules: &'a dyn Rules, states: States, start: u64, pace: &Pace) -> Result<Self> {
        let scores = values::<Margin>(&states, start, pace).await?;
        Ok(Self { rules, scores, lengths: values::<Length>(&states, start, pace).await?, states })
    }

    pub fn is_scored(&self) -> bool {
        self.states.is_scored()
    }

    fn state(&self, position: &Position) -> Option<usize> {
        Some(self.states.number(&self.rules.simplest(position.clone()))? as usize)
    }

    pub fn score(&self, position: &Position) -> Option<Score> {
        Some(self.scores[self.state(position)?])
    }

    /// Where points are played for, nobody hurries.
    pub fn length(&self, position: &Position) -> Option<u32> {
        let state = self.state(position).filter(|_| !self.states.is_scored())?;
        Some(Length::entry(self.lengths[state]) as u32)
    }

    /// Each move, what it is worth, and how long the game lasts after it.
    pub fn moves(&self, position: &Position) -> Vec<(Move, Score, u32)> {
        let judge = |Edge { played, to, gain }| {
            let next = self.state(&to)?;
            Some((played, gain.worth(self.scores[next]), Length::entry(self.lengths[next]) as u32))
        };
        self.rules.moves(position).into_iter().filter_map(judge).collect()
    }

    /// Of equally good moves, the last.
    pub fn best(&self, position: &Position) -> Option<Move> {
        let (score, length) = (self.score(position)?, self.length(position));
        let is_best = |&(_, worth, rest): &(Move, Score, u32)| {
            worth == score && length.is_none_or(|length| length == rest + 1)
        };
        Some(self.moves(position).into_iter().rfind(is_best)?.0)
    }
}
