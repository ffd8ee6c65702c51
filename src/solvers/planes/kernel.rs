//! The vector loop of the residue planes.

/// Bytes of the target that stay in registers while every window is read.
pub(super) const TILE: usize = 128;
pub(super) const TILE_ROWS: usize = 8 * TILE;
/// Rows probed in one pass over the spans.
pub(super) const PROBES: usize = 4;

/// For each start, the OR of the bytes that lie `span / 8` before it.
#[inline(always)]
pub(super) fn gather(bits: &[u8], starts: [usize; PROBES], spans: &[u32]) -> [u8; PROBES] {
    let [a, b, c, d] = starts;
    let mut hits = [0; PROBES];
    for &span in spans {
        let back = span as usize / 8;
        hits = [
            hits[0] | bits[a - back],
            hits[1] | bits[b - back],
            hits[2] | bits[c - back],
            hits[3] | bits[d - back],
        ];
    }
    hits
}

#[cfg(not(all(target_arch = "wasm32", target_feature = "simd128")))]
pub(super) use portable::mark;
#[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
pub(super) use simd::mark;

#[cfg(not(all(target_arch = "wasm32", target_feature = "simd128")))]
mod portable {
    use super::TILE;

    /// ORs into `marked` the window of `bits` that starts at bit `origin - span`, for each span, and
    /// counts the bytes that still have a clear bit. The spans are equal modulo 8, and there is at least one.
    pub fn mark(marked: &mut [[u8; TILE]], bits: &[u8], origin: usize, spans: &[u32]) -> usize {
        let shift = (origin - spans[0] as usize) % 8;
        let mut open = 0;
        for (index, tile) in marked.iter_mut().enumerate() {
            let mut sum = [0; TILE + 1];
            for &span in spans {
                let window = &bits[(origin - span as usize) / 8 + index * TILE..][..=TILE];
                sum.iter_mut().zip(window).for_each(|(sum, byte)| *sum |= byte);
            }
            for (at, byte) in tile.iter_mut().enumerate() {
                *byte |= (u16::from_le_bytes([sum[at], sum[at + 1]]) >> shift) as u8;
            }
            open += tile.iter().map(|&byte| u8::from(byte != 0xFF)).sum::<u8>() as usize;
        }
        open
    }
}

#[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
#[allow(unsafe_code)]
mod simd {
    use super::TILE;
    use crate::solvers::planes::BLOCK_ROWS;
    use std::arch::wasm32::*;

    /// The same as the portable `mark`.
    pub fn mark(marked: &mut [[u8; TILE]], bits: &[u8], origin: usize, spans: &[u32]) -> usize {
        // A shift by a constant is one instruction; by a variable, four.
        let kernels = [by::<0>, by::<1>, by::<2>, by::<3>, by::<4>, by::<5>, by::<6>, by::<7>];
        kernels[(origin - spans[0] as usize) % 8](marked, bits, origin, spans)
    }

    fn by<const SHIFT: u32>(marked: &mut [[u8; TILE]], bits: &[u8], origin: usize, spans: &[u32]) -> usize {
        let bytes = marked.len() * TILE;
        let start = |span: u32| origin.wrapping_sub(span as usize) / 8;
        // Indexing the byte after each window also proves that the window lies within `bits`.
        let mut overhang = 0;
        for &span in spans {
            overhang |= bits[start(span) + bytes];
        }
        let mut above = u8x16_splat(overhang);
        // Each byte lane counts one byte in 16, so it holds the count of any block we use.
        const { assert!(BLOCK_ROWS / 8 / 16 <= 0xFF) };
        let mut full = u8x16_splat(0);
        // Downwards, so that each vector's top bits come from one that is merged already.
        for (index, tile) in marked.iter_mut().enumerate().rev() {
            let mut sums = [u8x16_splat(0); TILE / 16];
            // A macro, because a size-optimised build would not unroll a loop.
            macro_rules! merge {
                ($($lane:literal)*) => {
                    for &span in spans {
                        // SAFETY: this tile's TILE bytes of the window end at or before the byte that
                        // was indexed above. Wasm loads need no alignment.
                        unsafe {
                            let window = bits.as_ptr().add(start(span) + index * TILE).cast::<v128>();
                            $(sums[$lane] = v128_or(sums[$lane], v128_load(window.add($lane)));)*
                        }
                    }
                    $(
                        let next = u8x16_shuffle::<1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16>(sums[$lane], above);
                        let shifted = v128_or(u64x2_shr(sums[$lane], SHIFT), u64x2_shl(next, 8 - SHIFT));
                        above = sums[$lane];
                        // SAFETY: the eight lanes are exactly the tile.
                        unsafe {
                            let target = tile.as_mut_ptr().cast::<v128>().add($lane);
                            let merged = v128_or(v128_load(target), shifted);
                            v128_store(target, merged);
                            full = u8x16_sub(full, u8x16_eq(merged, u8x16_splat(0xFF)));
                        }
                    )*
                };
            }
            merge!(7 6 5 4 3 2 1 0);
        }
        let full = u32x4_extadd_pairwise_u16x8(u16x8_extadd_pairwise_u8x16(full));
        let full = u32x4_add(full, u32x4_shuffle::<2, 3, 0, 1>(full, full));
        bytes - (u32x4_extract_lane::<0>(full) + u32x4_extract_lane::<1>(full)) as usize
    }
}
