//! The first rows, which have too few earlier planes to draw on. Marking them directly takes a fraction
//! of the time that setting up the planes and the wheel would.

use super::plane::Plane;
use super::tuning::MODULUS;
use super::wheel::root_above;
use crate::refusal::Result;
use std::ops::Range;

/// Adds the losing positions of `rows` to the planes, which hold all those below.
pub(super) fn settle(planes: &mut [Plane], rows: Range<usize>) -> Result<()> {
    let (start, mut wins) = (rows.start * MODULUS, vec![false; rows.len() * MODULUS]);
    for (residue, plane) in planes.iter_mut().enumerate() {
        // An attempt that ran out of memory may have added some.
        plane.rows.truncate(plane.rank(rows.start));
        for &row in &plane.rows {
            let distance = start - (row as usize * MODULUS + residue);
            let root = root_above(distance as u64);
            mark(&mut wins, root * root - distance, root);
        }
    }
    let mut offset = 0;
    while let Some(skipped) = first_unmarked(&wins[offset..]) {
        let position = start + offset + skipped;
        planes[position % MODULUS].add(position / MODULUS)?;
        offset += skipped + 1;
        mark(&mut wins, offset, 1);
    }
    Ok(())
}

#[inline(never)]
fn first_unmarked(wins: &[bool]) -> Option<usize> {
    let mut offset = 0;
    while *wins.get(offset)? {
        offset += 1;
    }
    Some(offset)
}

/// Marks `to`, which the square of `root` leads to, and where each larger square does.
#[inline(never)]
fn mark(wins: &mut [bool], mut to: usize, root: usize) {
    // The gaps between squares are the odd numbers.
    let mut gap = 2 * root + 1;
    while to < wins.len() {
        wins[to] = true;
        (to, gap) = (to + gap, gap + 2);
    }
}
