//! Evaluates any game from tables over all the positions that its start leads to.

use crate::game::Score;
use crate::pace::Pace;
use crate::position::{Move, Position};
use crate::refusal::Result;
use crate::solvers::valuation::{Length, Margin, Valuation};
use crate::solvers::{bottom_up::values, states::States};

pub(super) struct ExploredValues {
    states: States,
    scores: Vec<Score>,
    lengths: Vec<u32>,
}

impl ExploredValues {
    pub async fn new(states: States, start: u64, pace: &Pace) -> Result<Self> {
        let scores = values::<Margin>(&states, start, pace).await?;
        Ok(Self { scores, lengths: values::<Length>(&states, start, pace).await?, states })
    }

    pub fn is_scored(&self) -> bool {
        self.states.is_scored()
    }

    pub fn score(&self, position: &Position) -> Option<Score> {
        Some(self.scores[self.states.number(position)? as usize])
    }

    /// Where points are played for, nobody hurries.
    pub fn length(&self, position: &Position) -> Option<u32> {
        let state = self.states.number(position).filter(|_| !self.states.is_scored())?;
        Some(Length::entry(self.lengths[state as usize]) as u32)
    }

    /// Each move, what it is worth, and how long the game lasts after it.
    pub fn moves(&self, position: &Position) -> Vec<(Move, Score, u32)> {
        let Some(state) = self.states.number(position) else { return Vec::new() };
        let drops = self.states.moves(state);
        let judged = self.states.played(state).into_iter().enumerate().map(|(index, played)| {
            let next = (state - drops[index]) as usize;
            (
                played,
                self.states.gain(state, index).worth(self.scores[next]),
                Length::entry(self.lengths[next]) as u32,
            )
        });
        judged.collect()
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
