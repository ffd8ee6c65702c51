//! Game lengths where the moves are fixed. A sieve's marks are exactly the winning moves, so each carries
//! its length, and only the few losing positions read their successors.

use super::sieve::{seconds_to_sieve, segment_size};
use super::table::{STEP_BUDGET, Table};
use crate::game::Variant;
use crate::memory::{make_room, push};
use crate::refusal::Result;

/// Positions a segment. Its lengths stay in the first-level cache.
const SEGMENT: usize = 1 << 13;
const UNMARKED: u32 = u32::MAX;
/// A mark is read before it is written, and each has a successor's read beside it.
const SLOWDOWN: f64 = 4.0;

pub(super) struct LengthSieve {
    variant: Variant,
    /// Final below `settled`; from there on, the shortest marks in the open segment.
    lengths: Vec<u32>,
    settled: usize,
    losing: Vec<u32>,
    /// For each losing position, the length of a game whose first move leads there.
    marks: Vec<u32>,
    /// For each move, the first losing position that may not have made it yet.
    cursors: Vec<usize>,
}

impl LengthSieve {
    pub fn new(variant: &Variant) -> Self {
        let (lengths, losing, marks) = Default::default();
        Self { variant: variant.clone(), lengths, settled: 0, losing, marks, cursors: Vec::new() }
    }

    fn open_segment(&mut self, end: usize) {
        self.lengths.resize(end, UNMARKED);
        let moves = self.variant.rules.moves(end as u64 - 1);
        self.cursors.resize(moves.len(), 0);
        for (cursor, &take) in self.cursors.iter_mut().zip(moves.iter()) {
            *cursor = mark_by_move(&mut self.lengths[take as usize..], &self.losing, &self.marks, *cursor);
        }
    }
}

/// Makes one move from each losing position from `next` on, as far as the targets go, and returns how far that is.
#[inline(never)]
fn mark_by_move(targets: &mut [u32], losing: &[u32], marks: &[u32], mut next: usize) -> usize {
    let marks = &marks[..losing.len()];
    while next < losing.len() && (losing[next] as usize) < targets.len() {
        lower(&mut targets[losing[next] as usize], marks[next]);
        next += 1;
    }
    next
}

#[inline(always)]
fn lower(length: &mut u32, mark: u32) {
    *length = if mark < *length { mark } else { *length };
}

/// Gives the first unmarked position from `position` on its length, and makes its marks in the segment.
#[inline(never)]
fn settle_unmarked(
    lengths: &mut [u32],
    mut position: usize,
    moves: &[u64],
    stuck_wins: bool,
) -> Option<usize> {
    while *lengths.get(position)? != UNMARKED {
        position += 1;
    }
    let mut length = 0;
    for &take in moves {
        let Some(&rest) = lengths.get(position.wrapping_sub(take as usize)) else { break };
        length = if rest < length { length } else { rest + 1 };
    }
    lengths[position] = length;
    if length == 0 && stuck_wins {
        return Some(position);
    }
    for &take in moves {
        let Some(target) = lengths.get_mut(position + take as usize) else { break };
        lower(target, length + 1);
    }
    Some(position)
}

impl Table for LengthSieve {
    fn settled(&self) -> u64 {
        self.settled as u64
    }

    fn advance(&mut self, goal: u64) -> Result<()> {
        if self.settled == self.lengths.len() {
            make_room(&mut self.lengths, goal as usize + 1)?;
            let size = segment_size(&self.variant, SEGMENT, self.settled, &self.losing);
            self.open_segment((goal as usize + 1).min(self.settled + size));
        }
        let (moves, stuck_wins) =
            (self.variant.rules.moves(self.lengths.len() as u64 - 1), self.variant.stuck_wins());
        for _ in 0..=STEP_BUDGET / (1 + moves.len()) {
            let Some(position) = settle_unmarked(&mut self.lengths, self.settled, &moves, stuck_wins) else {
                self.settled = self.lengths.len();
                break;
            };
            let length = self.lengths[position];
            if length > 0 || !stuck_wins {
                push(&mut self.marks, length + 1)?;
                push(&mut self.losing, position as u32)?;
            }
            self.settled = position + 1;
        }
        Ok(())
    }

    fn value(&self, position: u64) -> u64 {
        self.lengths[position as usize].into()
    }

    fn seconds_left(&self, goal: u64) -> f64 {
        SLOWDOWN * seconds_to_sieve(&self.variant, self.settled, &self.losing, goal)
    }

    fn bytes(&self) -> usize {
        size_of::<u32>() * (self.lengths.capacity() + 2 * self.losing.capacity())
    }
}
