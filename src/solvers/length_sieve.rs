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
    /// The settled lengths again, as far as a byte holds them. A losing position reads far and wide, and
    /// a quarter of the memory is far likelier to be in the cache.
    bytes: Vec<u8>,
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
        Self {
            variant: variant.clone(),
            lengths,
            bytes: Vec::new(),
            settled: 0,
            losing,
            marks,
            cursors: Vec::new(),
        }
    }

    fn open_segment(&mut self, end: usize) {
        self.lengths.resize(end, UNMARKED);
        self.bytes.resize(end, 0);
        let moves = self.variant.rules.amounts(end as u64 - 1);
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
    // Four at a time, because a size-optimised build would not unroll the loop.
    let (mut positions, mut own) = (&losing[next..], &marks[next..]);
    while let ([a, b, c, d, later @ ..], [w, x, y, z, theirs @ ..]) = (positions, own)
        && (*d as usize) < targets.len()
    {
        lower(&mut targets[*a as usize], *w);
        lower(&mut targets[*b as usize], *x);
        lower(&mut targets[*c as usize], *y);
        lower(&mut targets[*d as usize], *z);
        (positions, own) = (later, theirs);
    }
    next = losing.len() - positions.len();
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

/// Settles the marked positions up to the next that is not, if the segment has one.
#[inline(never)]
fn next_unmarked(lengths: &[u32], bytes: &mut [u8], mut position: usize) -> Option<usize> {
    while *lengths.get(position)? != UNMARKED {
        bytes[position] = as_byte(lengths[position]);
        position += 1;
    }
    Some(position)
}

#[inline(always)]
fn as_byte(length: u32) -> u8 {
    if length < 255 { length as u8 } else { 255 }
}

/// The longest length that one of `moves` leads to from the last position.
#[inline(never)]
fn longest<T: Copy + Into<u32>>(lengths: &[T], mut moves: &[u64]) -> u32 {
    let (position, mut longest) = (lengths.len() - 1, 0);
    macro_rules! after {
        ($take:expr) => {
            lengths[position - $take as usize].into()
        };
    }
    while let [a, b, c, d, rest @ ..] = moves {
        longest = larger(longest, larger(larger(after!(*a), after!(*b)), larger(after!(*c), after!(*d))));
        moves = rest;
    }
    moves.iter().fold(longest, |longest, &take| larger(longest, after!(take)))
}

#[inline(always)]
fn larger(one: u32, other: u32) -> u32 {
    if one < other { other } else { one }
}

#[inline(never)]
fn mark_from(targets: &mut [u32], moves: &[u64], mark: u32) {
    for &take in moves {
        let Some(target) = targets.get_mut(take as usize) else { break };
        lower(target, mark);
    }
}

impl Table for LengthSieve {
    fn settled(&self) -> u64 {
        self.settled as u64
    }

    fn advance(&mut self, goal: u64) -> Result<()> {
        if self.settled == self.lengths.len() {
            make_room(&mut self.lengths, goal as usize + 1)?;
            make_room(&mut self.bytes, goal as usize + 1)?;
            let size = segment_size(&self.variant, SEGMENT, self.settled, &self.losing);
            self.open_segment((goal as usize + 1).min(self.settled + size));
        }
        let (moves, stuck_wins) =
            (self.variant.rules.amounts(self.lengths.len() as u64 - 1), self.variant.stuck_wins());
        for _ in 0..=STEP_BUDGET / (1 + moves.len()) {
            let Some(position) = next_unmarked(&self.lengths, &mut self.bytes, self.settled) else {
                self.settled = self.lengths.len();
                break;
            };
            let legal = &moves[..moves.partition_point(|&take| take <= position as u64)];
            let rest = match longest(&self.bytes[..=position], legal) {
                255 => longest(&self.lengths[..=position], legal),
                short => short,
            };
            let length = rest + u32::from(!legal.is_empty());
            if length > 0 || !stuck_wins {
                // After a shortage between the two, the mark is there already.
                self.marks.truncate(self.losing.len());
                push(&mut self.marks, length + 1)?;
                push(&mut self.losing, position as u32)?;
                mark_from(&mut self.lengths[position..], &moves, length + 1);
            }
            (self.lengths[position], self.bytes[position]) = (length, as_byte(length));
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
        size_of::<u32>() * (self.lengths.capacity() + 2 * self.losing.capacity()) + self.bytes.capacity()
    }
}
