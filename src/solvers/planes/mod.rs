//! Residue planes, the square game's fast method. `docs/residue-planes.md` explains it.
//!
//! Losing positions crowd into few residue classes, so each class is kept as a plane of rows, and
//! a block of rows is settled in three stages. The crowding only orders the work: every move from
//! every losing position is either made or shown to land on a position that is marked already.

mod cover;
mod first_rows;
mod kernel;
mod plane;
mod squares;
mod tuning;
mod wheel;

pub(crate) use tuning::BLOCK_ROWS;

use super::table::{Table, seconds_between};
use crate::memory::grow_heap;
use crate::refusal::Result;
use cover::Cover;
use kernel::TILE_ROWS;
use plane::Plane;
use squares::Squares;
use std::ops::Range;
use tuning::{
    BLOCK_SCALE, FULL_PLANES, MODULUS, PLAIN_BLOCK_ROWS, PLAIN_ROWS, PLANES_PER_STEP, SWEEP_WORDS,
    expected_bytes, nanoseconds_per_position,
};
use wheel::Wheel;

#[derive(Clone, Copy)]
enum Stage {
    /// Between blocks.
    Start,
    /// The full planes mark the block, fullest first; what they miss becomes a candidate.
    Cover { rank: usize },
    /// The thin planes' earlier positions strike candidates.
    Strike { residue: usize },
    /// In ascending order, each candidate left is losing and strikes those above it.
    Sweep { word: usize },
}

pub(crate) struct Planes {
    block_rows: usize,
    planes: Vec<Plane>,
    /// Rows below the block are settled.
    block: Range<usize>,
    /// The rows of the largest goal so far, for which memory is set aside.
    final_rows: usize,
    stage: Stage,
    /// The residues of the full planes, fullest first.
    full: Vec<usize>,
    squares: Squares,
    cover: Cover,
    wheel: Wheel,
}

impl Planes {
    pub fn new(block_rows: usize) -> Self {
        Self {
            block_rows: block_rows.clamp(1, BLOCK_ROWS),
            planes: vec![Plane::default(); MODULUS],
            block: 0..0,
            final_rows: 0,
            stage: Stage::Start,
            full: Vec::new(),
            squares: Squares::new(),
            cover: Cover::default(),
            wheel: Wheel::new(),
        }
    }

    fn start_block(&mut self, goal: u64) -> Result<Stage> {
        let (first, final_rows) = (self.block.start, (goal / MODULUS as u64) as usize + 1);
        if final_rows > self.final_rows {
            grow_heap(expected_bytes(final_rows).saturating_sub(self.bytes()))?;
            self.final_rows = final_rows;
        }
        if first < PLAIN_ROWS.min(self.block_rows) {
            let end = final_rows.min(first + PLAIN_BLOCK_ROWS.min(self.block_rows));
            first_rows::settle(&mut self.planes, first..end)?;
            self.block = end..end;
            return Ok(Stage::Start);
        }
        let rows = (BLOCK_SCALE * first.isqrt() + 1).next_multiple_of(TILE_ROWS).min(first);
        self.block.end = final_rows.min(first + rows.min(self.block_rows));
        self.wheel.start_block(self.block.clone())?;
        self.cover.start_block(self.block.clone())?;
        self.squares.extend_to(self.block.end);
        self.choose_full_planes();
        Ok(Stage::Cover { rank: 0 })
    }

    fn choose_full_planes(&mut self) {
        let key = |(residue, plane): (usize, &Plane)| (plane.rows.len() as u64) << 16 | residue as u64;
        let mut ranked: Vec<u64> = self.planes.iter().enumerate().map(key).collect();
        ranked.sort_unstable();
        self.full.clear();
        for residue in ranked.iter().rev().map(|&key| usize::from(key as u16)) {
            let plane = &mut self.planes[residue];
            if self.full.len() < FULL_PLANES && !plane.rows.is_empty() {
                self.full.push(residue);
            } else {
                plane.bits = Vec::new();
            }
        }
    }

    fn cover_from(&mut self, rank: usize) -> Result<Stage> {
        if let Some(&source) = self.full.get(rank) {
            self.planes[source].fill_bits(self.block.end, self.final_rows)?;
            self.cover.mark_from(source, &self.planes[source].bits, &self.squares);
            return Ok(Stage::Cover { rank: rank + 1 });
        }
        for residue in 0..MODULUS {
            self.wheel.admit(residue, &self.cover.take_survivors(residue));
        }
        Ok(Stage::Strike { residue: 0 })
    }

    fn strike_from_thin_planes(&mut self, first: usize) -> Stage {
        let end = MODULUS.min(first + PLANES_PER_STEP);
        for residue in (first..end).filter(|&residue| !self.planes[residue].is_full()) {
            for &row in &self.planes[residue].rows {
                self.wheel.strike_from(residue, row as usize);
            }
        }
        if end < MODULUS { Stage::Strike { residue: end } } else { Stage::Sweep { word: 0 } }
    }

    fn sweep(&mut self, first: usize) -> Result<Stage> {
        let end = self.wheel.words().min(first + SWEEP_WORDS);
        for word in first..end {
            while let Some(offset) = self.wheel.lowest(word) {
                let (residue, row) = (offset % MODULUS, self.block.start + offset / MODULUS);
                self.planes[residue].add(row)?;
                self.wheel.remove(offset);
                self.wheel.strike_from(residue, row);
            }
        }
        if end < self.wheel.words() {
            return Ok(Stage::Sweep { word: end });
        }
        self.block.start = self.block.end;
        Ok(Stage::Start)
    }
}

impl Table for Planes {
    fn settled(&self) -> u64 {
        self.block.start as u64 * MODULUS as u64
    }

    fn advance(&mut self, goal: u64) -> Result<()> {
        self.stage = match self.stage {
            Stage::Start => self.start_block(goal)?,
            Stage::Cover { rank } => self.cover_from(rank)?,
            Stage::Strike { residue } => self.strike_from_thin_planes(residue),
            Stage::Sweep { word } => self.sweep(word)?,
        };
        Ok(())
    }

    fn value(&self, position: u64) -> u64 {
        let plane = &self.planes[(position % MODULUS as u64) as usize];
        plane.rows.binary_search(&((position / MODULUS as u64) as u32)).is_err().into()
    }

    fn seconds_left(&self, goal: u64) -> f64 {
        seconds_between(self.settled(), goal, nanoseconds_per_position)
    }

    fn bytes(&self) -> usize {
        self.planes.iter().map(|plane| plane.bits.capacity() + size_of::<u32>() * plane.rows.capacity()).sum()
    }

    fn losing(&self, range: Range<u64>) -> Vec<u64> {
        let mut found = Vec::new();
        for (residue, plane) in self.planes.iter().enumerate() {
            let rank = |position: u64| {
                plane.rank(position.saturating_sub(residue as u64).div_ceil(MODULUS as u64) as usize)
            };
            let rows = &plane.rows[rank(range.start)..rank(range.end)];
            found.extend(rows.iter().map(|&row| u64::from(row) * MODULUS as u64 + residue as u64));
        }
        found.sort_unstable();
        found
    }
}
