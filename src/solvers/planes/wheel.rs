//! The block's candidates, and plain marking among them. A losing position makes only the moves that
//! land in a plane with candidates left, and those repeat with the root modulo MODULUS: a wheel.

use super::tuning::MODULUS;
use crate::memory::make_room;
use crate::refusal::Result;
use std::ops::Range;

const SCRATCH: usize = MODULUS.div_ceil(2).next_power_of_two();

pub(super) struct Wheel {
    positions: Range<u64>,
    /// One bit a position of the block: not known to win.
    candidates: Vec<u32>,
    /// Whether each plane has candidates; twice over, so that a sum of two residues indexes it.
    open: Vec<bool>,
    square_residues: Vec<u16>,
    /// For each residue, the roots below MODULUS whose squares lead to an open plane. Made on first use.
    spokes: Vec<Option<Range<usize>>>,
    roots: Vec<u16>,
}

impl Wheel {
    pub fn new() -> Self {
        Self {
            positions: 0..0,
            candidates: Vec::new(),
            open: vec![false; 2 * MODULUS],
            square_residues: (0..MODULUS).map(|root| (root * root % MODULUS) as u16).collect(),
            spokes: vec![None; MODULUS],
            roots: Vec::new(),
        }
    }

    pub fn start_block(&mut self, rows: Range<usize>) -> Result<()> {
        let words = (rows.len() * MODULUS).div_ceil(32);
        self.candidates.clear();
        make_room(&mut self.candidates, words)?;
        self.candidates.resize(words, 0);
        self.positions = rows.start as u64 * MODULUS as u64..rows.end as u64 * MODULUS as u64;
        self.open.fill(false);
        self.spokes.fill(None);
        self.roots.clear();
        Ok(())
    }

    pub fn admit(&mut self, residue: usize, rows: &[u16]) {
        self.open[residue] = !rows.is_empty();
        self.open[residue + MODULUS] = !rows.is_empty();
        for &row in rows {
            let offset = usize::from(row) * MODULUS + residue;
            self.candidates[offset / 32] |= 1 << (offset % 32);
        }
    }

    pub fn words(&self) -> usize {
        self.candidates.len()
    }

    /// The offset in the block of the lowest candidate in a word.
    #[inline(always)]
    pub fn lowest(&self, word: usize) -> Option<usize> {
        let bits = self.candidates[word];
        (bits != 0).then(|| word * 32 + bits.trailing_zeros() as usize)
    }

    #[inline(always)]
    pub fn remove(&mut self, offset: usize) {
        self.candidates[offset / 32] &= !(1 << (offset % 32));
    }

    fn spokes(&mut self, residue: usize) -> Range<usize> {
        if let Some(spokes) = &self.spokes[residue] {
            return spokes.clone();
        }
        let first = self.roots.len();
        let needed = root_above(self.positions.end);
        let squares = &self.square_residues[..needed.min(MODULUS.div_ceil(2))];
        let (open, mut found, mut count) = (&self.open[residue..], [0; SCRATCH], 0);
        for (root, &square) in squares.iter().enumerate() {
            found[count % SCRATCH] = root as u16;
            count += usize::from(open[usize::from(square)]);
        }
        self.roots.extend_from_slice(&found[..count]);
        // A root and MODULUS less it have the same square.
        let mirrored = &mut found[usize::from(open[0])..count];
        mirrored.reverse();
        mirrored.iter_mut().for_each(|root| *root = MODULUS as u16 - *root);
        self.roots.extend_from_slice(mirrored);
        self.spokes[residue].insert(first..self.roots.len()).clone()
    }

    /// Removes every candidate one move above the losing position at `row` of plane `residue`.
    pub fn strike_from(&mut self, residue: usize, row: usize) {
        let position = row as u64 * MODULUS as u64 + residue as u64;
        let first_root = root_above(self.positions.start.saturating_sub(position)).max(1);
        let end_root = root_above(self.positions.end - position);
        // Offsets fit 32 bits, so wrapping arithmetic gives them even where the terms do not.
        let base = position.wrapping_sub(self.positions.start) as u32;
        let spokes = self.spokes(residue);
        let (spokes, candidates) = (&self.roots[spokes], self.candidates.as_mut_slice());
        // The first spoke at or past a root, from a guess that the spokes' even spread makes close.
        let seek = |root: usize| {
            let mut index = root * spokes.len() / MODULUS;
            while index > 0 && usize::from(spokes[index - 1]) >= root {
                index -= 1;
            }
            while spokes.get(index).is_some_and(|&spoke| usize::from(spoke) < root) {
                index += 1;
            }
            index
        };
        let mut turn = first_root - first_root % MODULUS;
        let mut ahead = &spokes[seek(first_root - turn)..];
        while turn < end_root {
            while let [a, b, c, d, rest @ ..] = ahead
                && turn + usize::from(*d) < end_root
            {
                strike(candidates, base, turn + usize::from(*a));
                strike(candidates, base, turn + usize::from(*b));
                strike(candidates, base, turn + usize::from(*c));
                strike(candidates, base, turn + usize::from(*d));
                ahead = rest;
            }
            for &spoke in ahead {
                if turn + usize::from(spoke) >= end_root {
                    return;
                }
                strike(candidates, base, turn + usize::from(spoke));
            }
            turn += MODULUS;
            ahead = spokes;
        }
    }
}

#[inline(always)]
fn strike(candidates: &mut [u32], base: u32, root: usize) {
    let offset = base.wrapping_add((root as u32).wrapping_mul(root as u32));
    candidates[offset as usize / 32] &= (!1u32).rotate_left(offset);
}

/// The smallest root whose square is at least `amount`. Floats are exact at these sizes.
pub(super) fn root_above(amount: u64) -> usize {
    (amount as i64 as f64).sqrt().ceil() as usize
}
