//! Tuning of the residue planes. No value here can change an answer, only the time and memory.

/// Position = row × MODULUS + residue. 125 × 13 crowds the losing positions into the fewest planes
/// for its size; a larger one leaves too few rows a block for the vector code. It must be odd.
pub(super) const MODULUS: usize = 1625;

/// A block has this many rows for each unit of the square root of the rows before it. Larger blocks
/// spread each move's set-up over more rows, but leave more moves to the wheel.
pub(super) const BLOCK_SCALE: usize = 8;

/// Rows in the largest block. Beyond it the wheel's candidates, one bit a position, outgrow the caches.
pub(crate) const BLOCK_ROWS: usize = 12 * 1024;

/// Rows that are settled by plain marking. Up to here it is quicker than the planes, whose code starts cold.
pub(super) const PLAIN_ROWS: usize = 2048;

/// Rows marked plainly in one step. Their bytes stay in the second-level cache.
pub(super) const PLAIN_BLOCK_ROWS: usize = 64;

/// Planes kept as bit sets, at one bit a row each. More cost memory, and vector work on bits that
/// are mostly zero; fewer leave more marks to the wheel.
pub(super) const FULL_PLANES: usize = 300;

/// Rows a survivor at which testing the survivors one by one beats vector work on the whole plane.
pub(super) const ROWS_PER_PROBE: usize = 280;

/// Candidate words (32 positions each) swept in one step.
pub(super) const SWEEP_WORDS: usize = 4096;

/// Thin planes struck from in one step.
pub(super) const PLANES_PER_STEP: usize = 16;

/// Bit sets, lists with their headroom, and one block's buffers.
pub(super) fn expected_bytes(rows: usize) -> usize {
    rows * (FULL_PLANES / 8 + 12) + (2 << 20)
}

/// The mean over the first `size` positions: set-up for each block, and marks that grow as the
/// fourth root. Fitted to the benchmark, so that progress is even in time.
pub(super) fn nanoseconds_per_position(size: u64) -> f64 {
    let fourth_root = (size.max(1) as f64 / 1e9).sqrt().sqrt();
    0.9 / (fourth_root * fourth_root).max(0.05) + 3.6 * fourth_root
}
