//! The fast ways to the scores of a row, one a file. Each reads the positions that follow from the row it was made for.

mod counting;
mod fusing;
mod halving;
mod masks;
mod running_best;
mod sorting;
mod table;

use super::step::Step;
use super::table::Table;
use crate::game::Score;
use crate::game::rows::{Method, RowGame};
use crate::pace::{Pace, Timed};
use crate::position::{Move, Row};
use crate::refusal::Result;

/// Best play to the end of the game: each move, and the points that it scores.
pub(crate) type BestPlay<'a> = Box<dyn Iterator<Item = (Move, Score)> + 'a>;
/// What each legal move from one position is worth.
type Judge<'a> = Box<dyn Fn(Move) -> Score + 'a>;

/// `score` is enough. The others are for a game whose moves are too many or too slow to score one by one.
trait Scores {
    /// The score of a position where the game goes on.
    fn score(&self, at: &Row) -> Score;

    /// Does a little of the work that must come first. Until that is finished, returns how much of how much is done.
    fn advance(&mut self) -> Option<(u64, u64)> {
        None
    }

    fn best_play(&self, _from: &Row) -> Option<BestPlay<'_>> {
        None
    }

    fn judge(&self, _from: &Row) -> Option<Judge<'_>> {
        None
    }

    /// Shows its one pass over a starting row, if it has steps to show.
    fn explain(&self, _start: &Row, _see: &mut dyn FnMut(Step)) {}
}

pub(crate) struct RowValues {
    pub game: RowGame,
    scores: Box<dyn Scores>,
}

impl RowValues {
    fn unfinished(game: RowGame, row: &Row) -> Result<Self> {
        let stones = row.stones.clone();
        let scores: Box<dyn Scores> = match game.facts.method {
            Method::Halving(_) if stones.values.iter().all(|&value| value >= 0) => {
                Box::new(halving::Halving::new(stones)?)
            }
            Method::Table(cell) | Method::Halving(cell) => {
                Box::new(table::Cells::new(stones, game.facts.layout, cell)?)
            }
            Method::Fusing => Box::new(fusing::Fusing),
            Method::RunningBest => Box::new(running_best::RunningBest::new(stones)),
            Method::Sorting => Box::new(sorting::Sorted::new(stones)),
            Method::Counting => Box::new(counting::Counting),
            Method::Masks => Box::new(masks::Masks::new(stones)?),
        };
        Ok(Self { game, scores })
    }

    pub async fn new(game: RowGame, row: &Row, pace: &Pace) -> Result<Self> {
        let (mut values, mut timed) = (Self::unfinished(game, row)?, Timed::start(pace));
        while let Some((done, all)) = values.scores.advance() {
            timed.reach(done, all).await;
        }
        Ok(values)
    }

    /// For a row so short that there is no need to pause.
    pub fn at_once(game: RowGame, row: &Row) -> Result<Self> {
        let mut values = Self::unfinished(game, row)?;
        while values.scores.advance().is_some() {}
        Ok(values)
    }

    pub fn score(&self, at: &Row) -> Score {
        self.game.ending(at).map_or_else(|| self.scores.score(at), |ending| ending.0)
    }

    /// What a legal move is worth to its maker.
    pub fn worth(&self, from: &Row, played: Move) -> Score {
        let (act, to) = self.game.play(from, played);
        self.game.gain(act).worth(self.score(&to))
    }

    pub fn winning_moves(&self, from: &Row) -> Vec<Move> {
        let (mut moves, judge) = (self.game.moves_from(from), self.scores.judge(from));
        moves.retain(|&played| {
            judge.as_ref().map_or_else(|| self.worth(from, played), |judge| judge(played)) > 0
        });
        moves
    }

    /// Of equally good moves it makes the first, except that a winner ends the game where it can and a loser does not.
    pub fn best_play(&self, from: &Row) -> BestPlay<'_> {
        if let Some(play) = self.game.ending(from).map_or_else(|| self.scores.best_play(from), |_| None) {
            return play;
        }
        let mut now = from.clone();
        Box::new(std::iter::from_fn(move || {
            let (mut best, mut best_rank) = (None, None);
            self.game.each_move(&now, &mut |played, act, to| {
                let ending = self.game.ending(&to).map(|ending| ending.0);
                let worth = self.game.gain(act).worth(ending.unwrap_or_else(|| self.scores.score(&to)));
                let rank = Some((worth, if ending.is_some() { worth } else { 0 }));
                if rank > best_rank {
                    (best, best_rank) = (Some(((played, act.points), to)), rank);
                }
            });
            let (made, to) = best?;
            now = to;
            Some(made)
        }))
    }
}

/// A game's shortcut as a solver to watch. It has done all its work once it is made.
pub(super) struct Shortcut(Score);

impl Shortcut {
    pub fn run(game: RowGame, start: &Row, see: &mut dyn FnMut(Step)) -> Result<Self> {
        let values = RowValues::at_once(game, start)?;
        values.scores.explain(start, see);
        Ok(Self(values.score(start)))
    }
}

impl Table for Shortcut {
    fn settled(&self) -> u64 {
        u64::MAX
    }

    fn advance(&mut self, _goal: u64) -> Result<()> {
        Ok(())
    }

    fn value(&self, _start: u64) -> u64 {
        (self.0 > 0).into()
    }

    fn seconds_left(&self, _goal: u64) -> f64 {
        0.0
    }

    fn bytes(&self) -> usize {
        0
    }
}

fn visit(stone: usize, group: usize, points: Score, value: Score) -> Step {
    Step::Visit { position: 0, stone, group, points, value }
}
