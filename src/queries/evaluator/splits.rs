//! Evaluates piles that split, by the XOR of their nim-values.

use super::Winning;
use crate::game::splitting::{Places, Splitting};
use crate::limits::{TRIED_SPLITS, WINNING_SPLITS};
use crate::pace::Pace;
use crate::position::{Move, Position};
use crate::queries::about;
use crate::refusal::Result;
use crate::solvers::table::{SharedTable, fill};

/// Moves that are tried between two glances at the clock.
const AT_ONCE: usize = 1 << 12;

/// Reads the positions whose piles are at most as large as the largest that it was opened on.
pub(crate) struct SplitValues<'a> {
    splitting: Splitting,
    values: &'a SharedTable<'static>,
    pace: &'a Pace,
}

impl<'a> SplitValues<'a> {
    pub async fn open(
        splitting: Splitting,
        values: &'a SharedTable<'static>,
        position: &Position,
        pace: &'a Pace,
    ) -> Result<Self> {
        fill(values, position.largest(), pace).await.map_err(about(position.key()))?;
        Ok(Self { splitting, values, pace })
    }

    pub fn value(&self, pile: u64) -> u64 {
        self.values.borrow().value(pile)
    }

    pub fn sum(&self, position: &Position) -> u64 {
        position.piles().iter().fold(0, |sum, &pile| sum ^ self.value(pile))
    }

    pub fn value_at(&self, places: &Places, index: u64) -> u64 {
        let (left, right) = places.parts(index);
        self.value(left) ^ self.value(right)
    }

    /// How many places in a row must fail before all others do that are as far from both ends of the pile.
    /// Without a period, there is no such number.
    fn repeats_within(&self) -> u64 {
        self.values.borrow().period().map_or(u64::MAX, |period| period.start + period.length + 1)
    }

    /// The moves from a pile, with only as many places as it takes to reach every value that any does.
    pub fn telling_places(&self, pile: u64) -> Vec<Places> {
        let mut all = self.splitting.places(pile);
        all.iter_mut().for_each(|places| places.count = places.count.div_ceil(2).min(self.repeats_within()));
        all
    }

    pub async fn winning_moves(&self, position: &Position) -> Winning {
        let (sum, repeats_within) = (self.sum(position), self.repeats_within());
        let (mut moves, mut tried) = (Vec::new(), 0);
        for (pile, &size) in position.piles().iter().enumerate().take_while(|_| sum != 0) {
            let wanted = self.value(size) ^ sum;
            for places in self.splitting.places(size) {
                let (mut index, mut failed) = (0, 0);
                while index < places.count {
                    let wins = self.value_at(&places, index) == wanted;
                    if wins && moves.len() == WINNING_SPLITS || tried == TRIED_SPLITS {
                        if moves.is_empty() {
                            moves.extend(self.best(position).await);
                        }
                        return Winning { moves, is_complete: false };
                    }
                    moves.extend(wins.then(|| places.move_at(pile, index)));
                    (index, tried, failed) = (index + 1, tried + 1, if wins { 0 } else { failed + 1 });
                    if failed == repeats_within {
                        index = index.max(places.count - repeats_within);
                    }
                    if tried.is_multiple_of(AT_ONCE) {
                        self.pace.breathe().await;
                    }
                }
            }
        }
        Winning { moves, is_complete: true }
    }

    /// The winner plays in the largest pile whose value can be lowered to cancel the rest, as near to its left end as
    /// will do. The loser takes from the middle of the largest pile that has a move.
    pub async fn best(&self, position: &Position) -> Option<Move> {
        let (sum, mut chosen) = (self.sum(position), None);
        for (pile, &size) in position.piles().iter().enumerate() {
            if chosen.as_ref().is_none_or(|&(_, largest, _)| size > largest)
                && self.value(size) ^ sum <= self.value(size)
            {
                let all = self.splitting.places(size);
                chosen = if all.is_empty() { chosen } else { Some((pile, size, all)) };
            }
        }
        let (pile, size, all) = chosen?;
        if sum == 0 {
            return all.last().map(|places| places.move_at(pile, (places.count - 1) / 2));
        }
        let (wanted, mut index) = (self.value(size) ^ sum, 0);
        loop {
            let wins = |places: &&Places| index < places.count && self.value_at(places, index) == wanted;
            if let Some(places) = all.iter().rfind(wins) {
                return Some(places.move_at(pile, index));
            }
            index += 1;
            if index.is_multiple_of(AT_ONCE as u64) {
                self.pace.breathe().await;
            }
        }
    }
}
