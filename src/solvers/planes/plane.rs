//! The losing positions of one residue class.

use super::kernel::TILE;
use super::tuning::BLOCK_ROWS;
use crate::memory::{make_room, push};
use crate::refusal::Result;

/// Zero bits before row 0 and after the last row, so that any block's window can be read whole.
pub(super) const MARGIN: usize = BLOCK_ROWS + 16 * TILE;

#[derive(Clone, Default)]
pub(super) struct Plane {
    /// Ascending.
    pub rows: Vec<u32>,
    /// Bit `MARGIN + row` for each row. Only the fullest planes have it.
    pub bits: Vec<u8>,
}

impl Plane {
    pub fn is_full(&self) -> bool {
        !self.bits.is_empty()
    }

    /// How many of its rows are below `row`.
    pub fn rank(&self, row: usize) -> usize {
        self.rows.partition_point(|&own| (own as usize) < row)
    }

    pub fn add(&mut self, row: usize) -> Result<()> {
        push(&mut self.rows, row as u32)?;
        if self.is_full() {
            set(&mut self.bits, row);
        }
        Ok(())
    }

    /// Gives it a bit set that holds `rows` rows, with room to grow to `final_rows` in place.
    pub fn fill_bits(&mut self, rows: usize, final_rows: usize) -> Result<()> {
        let bytes = |rows: usize| (rows + 2 * MARGIN) / 8;
        let was_full = self.is_full();
        make_room(&mut self.bits, bytes(final_rows))?;
        self.bits.resize(bytes(rows), 0);
        if !was_full {
            self.rows.iter().for_each(|&row| set(&mut self.bits, row as usize));
        }
        Ok(())
    }
}

fn set(bits: &mut [u8], row: usize) {
    bits[(MARGIN + row) / 8] |= 1 << ((MARGIN + row) % 8);
}
