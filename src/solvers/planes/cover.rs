//! Marks a block from the full planes, leaving alone each plane that has nothing left to mark.
//! One source serves all its targets in a row, so that its bits stay in the cache.

use super::kernel::{PROBES, TILE, gather, mark};
use super::plane::MARGIN;
use super::squares::Squares;
use super::tuning::{MODULUS, ROWS_PER_PROBE};
use crate::memory::make_room;
use crate::refusal::Result;
use std::ops::Range;

const CACHE_LINE: usize = 64;

#[derive(Default)]
pub(super) struct Cover {
    rows: Range<usize>,
    /// One bit a row, plane after plane.
    marked: Vec<[u8; TILE]>,
    /// A plane's unmarked rows, once they are few. From then on its bits are not kept up.
    survivors: Vec<Option<Vec<u16>>>,
    /// Whether each plane has unmarked rows; twice over, so that a sum of two residues indexes it.
    open: Vec<bool>,
}

impl Cover {
    pub fn start_block(&mut self, rows: Range<usize>) -> Result<()> {
        self.rows = rows;
        let (count, tiles) = (self.rows.len(), self.tiles());
        self.marked.clear();
        make_room(&mut self.marked, MODULUS * tiles)?;
        self.marked.resize(tiles, [0; TILE]);
        // The rows that pad the last tile count as marked.
        for row in count..tiles * TILE * 8 {
            self.marked.as_flattened_mut()[row / 8] |= 1 << (row % 8);
        }
        (1..MODULUS).for_each(|_| self.marked.extend_from_within(..tiles));
        self.survivors = vec![None; MODULUS];
        self.open = vec![true; 2 * MODULUS];
        Ok(())
    }

    fn tiles(&self) -> usize {
        self.rows.len().div_ceil(TILE * 8)
    }

    /// Makes every move from the plane `source`, whose bit set is `bits`.
    pub fn mark_from(&mut self, source: usize, bits: &[u8], squares: &Squares) {
        let (tiles, few) = (self.tiles(), self.rows.len() / ROWS_PER_PROBE);
        // Reading the bits once in order lets the processor fetch them ahead; the windows jump about.
        std::hint::black_box(bits.iter().step_by(CACHE_LINE).fold(0, |sum, byte| sum | byte));
        // Most targets are closed, in no pattern that a processor can predict, so they are sifted
        // out without a branch.
        let (mut live, mut count) = ([0u16; MODULUS], 0);
        let open = &self.open[source..];
        for (index, &residue) in squares.residues.iter().enumerate() {
            live[count] = index as u16;
            count += usize::from(open[usize::from(residue)]);
        }
        for index in live[..count].iter().map(|&index| usize::from(index)) {
            let sum = source + usize::from(squares.residues[index]);
            let carry = usize::from(sum >= MODULUS);
            let (target, origin) = (sum - carry * MODULUS, MARGIN + self.rows.start - carry);
            for spans in &squares.groups[index] {
                match &mut self.survivors[target] {
                    _ if spans.is_empty() => {}
                    Some(rows) => probe(rows, bits, origin, spans),
                    None => {
                        if mark(&mut self.marked[target * tiles..][..tiles], bits, origin, spans) <= few {
                            self.survivors[target] = Some(self.unmarked(target));
                        }
                    }
                }
            }
            if self.survivors[target].as_ref().is_some_and(Vec::is_empty) {
                (self.open[target], self.open[target + MODULUS]) = (false, false);
            }
        }
    }

    /// The rows of a plane, counted from the block's first, that no full plane marks.
    pub fn take_survivors(&mut self, residue: usize) -> Vec<u16> {
        self.survivors[residue].take().unwrap_or_else(|| self.unmarked(residue))
    }

    fn unmarked(&self, residue: usize) -> Vec<u16> {
        let mut rows = Vec::with_capacity(self.rows.len() / ROWS_PER_PROBE);
        let bytes = self.marked[residue * self.tiles()..][..self.tiles()].as_flattened();
        for (index, &word) in bytes.as_chunks().0.iter().enumerate() {
            let mut open = !u64::from_le_bytes(word);
            while open != 0 {
                rows.push((index as u32 * 64 + open.trailing_zeros()) as u16);
                open &= open - 1;
            }
        }
        rows
    }
}

/// Drops the rows that one of the windows marks, looking at those rows alone.
fn probe(rows: &mut Vec<u16>, bits: &[u8], origin: usize, spans: &[u32]) {
    // The spans share their last three bits, so a row reads the same bit of every byte.
    let origin = origin - spans[0] as usize % 8;
    let mut kept = 0;
    for index in (0..rows.len()).step_by(PROBES) {
        let count = PROBES.min(rows.len() - index);
        let at = |lane: usize| origin + usize::from(rows[index + lane.min(count - 1)]);
        let starts = [at(0), at(1), at(2), at(3)];
        let hits = gather(bits, [starts[0] / 8, starts[1] / 8, starts[2] / 8, starts[3] / 8], spans);
        for lane in 0..count {
            rows[kept] = rows[index + lane];
            kept += usize::from(!hits[lane] >> (starts[lane] % 8) & 1);
        }
    }
    rows.truncate(kept);
}
