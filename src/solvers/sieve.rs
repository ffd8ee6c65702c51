//! The sieve: a position that nothing has marked is losing, and it marks as winning every
//! position one move above it. It works one cache-sized segment at a time.

use super::periodic::Repeating;
use super::step::{Observer, Reason, Step};
use super::table::{STEP_BUDGET, Table, seconds_between};
use crate::game::Variant;
use crate::memory::{make_room, push};
use crate::refusal::Result;

/// Positions a segment. Its marks stay in the first-level cache.
pub(crate) const SEGMENT: usize = 1 << 14;
/// Marks in a segment, which keeps opening one a short step where moves are many.
const SEGMENT_PAIRS: usize = 1 << 23;

pub(crate) struct Sieve<O> {
    variant: Variant,
    segment: usize,
    observer: O,
    /// Final below `settled`; from there on, the marks in the open segment.
    wins: Vec<bool>,
    settled: usize,
    losing: Vec<u32>,
    /// For each move, the first losing position that has not made it yet.
    cursors: Vec<usize>,
}

impl<O: Observer> Sieve<O> {
    pub fn new(variant: Variant, segment: usize, observer: O) -> Self {
        Self {
            variant,
            segment,
            observer,
            wins: Vec::new(),
            settled: 0,
            losing: Vec::new(),
            cursors: Vec::new(),
        }
    }

    #[inline(always)]
    fn strike(&mut self, position: usize, take: usize) {
        let fresh = !std::mem::replace(&mut self.wins[position + take], true);
        let (position, take) = (position as u64, take as u64);
        self.observer.see(Step::Strike { position, take, to: position + take, fresh });
    }

    /// Starts a segment with the marks that earlier losing positions make in it.
    fn open_segment(&mut self, end: usize) {
        let start = self.wins.len();
        self.wins.resize(end, false);
        let moves = self.variant.rules.amounts(end as u64 - 1);
        self.cursors.resize(moves.len(), 0);
        for (index, &take) in moves.iter().enumerate() {
            let mut cursor = self.cursors[index];
            while let Some(&position) = self.losing.get(cursor)
                && position as usize + (take as usize) < end
            {
                if position as usize + take as usize >= start {
                    self.strike(position as usize, take as usize);
                }
                cursor += 1;
            }
            self.cursors[index] = cursor;
        }
    }

    /// Settles the next position, and returns about how many moves that took.
    #[inline(always)]
    fn settle_next(&mut self, moves: &[u64]) -> Result<usize> {
        let position = self.settled;
        let stuck = moves.first().is_none_or(|&smallest| smallest > position as u64);
        let wins = self.wins[position] || stuck && self.variant.stuck_wins();
        if !wins {
            push(&mut self.losing, position as u32)?;
        }
        self.wins[position] = wins;
        self.settled += 1;
        let reason = Reason::of(usize::from(!stuck), wins);
        self.observer.see(Step::Fill { position: position as u64, wins, reason, value: None });
        let room = if wins { 0 } else { self.wins.len() - position };
        let mut marks = 0;
        while let Some(&take) = moves.get(marks)
            && (take as usize) < room
        {
            self.strike(position, take as usize);
            marks += 1;
        }
        Ok(marks)
    }
}

impl Repeating for Sieve<()> {
    const KEY: &str = "n";

    fn values(&self) -> &[impl PartialEq] {
        &self.wins[..self.settled]
    }

    fn losing_positions(&self) -> Option<&[u32]> {
        Some(&self.losing)
    }
}

impl<O: Observer> Table for Sieve<O> {
    fn settled(&self) -> u64 {
        self.settled as u64
    }

    fn advance(&mut self, goal: u64) -> Result<()> {
        if self.settled == self.wins.len() {
            make_room(&mut self.wins, goal as usize + 1)?;
            let size = segment_size(&self.variant, self.segment, self.settled, &self.losing);
            self.open_segment((goal as usize + 1).min(self.settled + size));
        }
        let moves = self.variant.rules.amounts(self.wins.len() as u64 - 1);
        let mut spent = 0;
        while spent < STEP_BUDGET && self.settled < self.wins.len() {
            spent += 1 + self.settle_next(&moves)?;
        }
        Ok(())
    }

    fn value(&self, position: u64) -> u64 {
        self.wins[position as usize].into()
    }

    fn seconds_left(&self, goal: u64) -> f64 {
        seconds_to_sieve(&self.variant, self.settled, &self.losing, goal)
    }

    fn bytes(&self) -> usize {
        self.wins.capacity() + size_of::<u32>() * self.losing.capacity()
    }
}

/// How many positions, of at most `most`, the segment after `settled` may have.
pub(super) fn segment_size(variant: &Variant, most: usize, settled: usize, losing: &[u32]) -> usize {
    // A position is marked at most once for each move, and once for each losing position.
    let marks = losing.len().min(variant.rules.move_count(settled as u64) as usize);
    most.min(SEGMENT_PAIRS.checked_div(marks).unwrap_or(usize::MAX))
}

/// Each losing position makes every move. The named sets thin theirs out at a known rate, and for
/// other rules the share that has lost lately is the best guide.
pub(super) fn seconds_to_sieve(variant: &Variant, settled: usize, losing: &[u32], goal: u64) -> f64 {
    let (rules, half) = (&variant.rules, settled / 2);
    let late_losing = losing.len() - losing.partition_point(|&losing| (losing as usize) < half);
    let share = match variant.modulus().filter(|_| variant.is_long_range()) {
        Some(modulus) => Some(1.0 / modulus as f64),
        None => variant.needs_trial().then(|| (late_losing + 1) as f64 / (half + 2) as f64),
    };
    seconds_between(settled as u64, goal, |pile| {
        let moves = rules.move_count(pile) as f64;
        5.0 + match share {
            Some(share) => (share + 1.0 / SEGMENT as f64) * moves,
            None => 0.5 * moves.sqrt() + 1.5 * moves * moves / pile.max(1) as f64,
        }
    })
}
