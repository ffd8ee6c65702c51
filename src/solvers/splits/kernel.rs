//! The inner loop: goes through a pile's splits until each of some values has turned up.

use std::ops::Range;

/// The nim-values by pile, cut into bytes so that a vector holds 16.
#[derive(Default)]
pub(super) struct Bytes {
    pub low: Vec<u8>,
    /// Empty while every value fits in one byte.
    pub high: Vec<u8>,
}

/// Values that have not turned up yet. They share their high byte.
pub(super) struct Missing {
    high: u8,
    /// A value's low five bits choose a byte here, and its other three a bit.
    bits: [u8; 32],
    count: usize,
}

impl Missing {
    pub fn none(high: u8) -> Self {
        Self { high, bits: [0; 32], count: 0 }
    }

    #[inline(always)]
    pub fn add(&mut self, low: u8) {
        self.bits[usize::from(low % 32)] |= 1 << (low / 32);
        self.count += 1;
    }

    #[inline(always)]
    fn has(&self, low: u8) -> bool {
        self.bits[usize::from(low % 32)] >> (low / 32) & 1 == 1
    }

    #[inline(always)]
    fn strike(&mut self, low: u8) {
        self.count -= usize::from(self.has(low));
        self.bits[usize::from(low % 32)] &= !(1 << (low / 32));
    }

    pub fn smallest(&self) -> Option<usize> {
        let low = (0..=u8::MAX).take_while(|_| self.count > 0).find(|&low| self.has(low))?;
        Some(usize::from(self.high) << 8 | usize::from(low))
    }

    /// Strikes the values of the splits of `rest` stones with these left parts. Returns how many it tried.
    pub fn strike_splits(&mut self, bytes: &Bytes, rest: usize, lefts: Range<usize>) -> usize {
        let mut left = self.strike_by_sixteens(bytes, rest, lefts.clone());
        while left < lefts.end && self.count > 0 {
            if bytes.high.is_empty() || bytes.high[left] ^ bytes.high[rest - left] == self.high {
                self.strike(bytes.low[left] ^ bytes.low[rest - left]);
            }
            left += 1;
        }
        left - lefts.start
    }

    #[cfg(not(all(target_arch = "wasm32", target_feature = "simd128")))]
    fn strike_by_sixteens(&mut self, _bytes: &Bytes, _rest: usize, lefts: Range<usize>) -> usize {
        lefts.start
    }

    /// Returns the first left part that it did not try.
    #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
    fn strike_by_sixteens(&mut self, bytes: &Bytes, rest: usize, lefts: Range<usize>) -> usize {
        use std::arch::wasm32::*;

        #[inline(always)]
        #[allow(unsafe_code)]
        fn load(bytes: &[u8], start: usize) -> v128 {
            let sixteen = &bytes[start..start + 16];
            // SAFETY: the slice has the 16 bytes that are read. Wasm loads need no alignment.
            unsafe { v128_load(sixteen.as_ptr().cast()) }
        }

        #[inline(always)]
        fn splits(bytes: &[u8], rest: usize, left: usize) -> v128 {
            let rights = load(bytes, rest - left - 15);
            let reversed =
                u8x16_shuffle::<15, 14, 13, 12, 11, 10, 9, 8, 7, 6, 5, 4, 3, 2, 1, 0>(rights, rights);
            v128_xor(load(bytes, left), reversed)
        }

        let (low, high, mut left) = (bytes.low.as_slice(), bytes.high.as_slice(), lefts.start);
        let (wanted_high, bit_of) =
            (u8x16_splat(self.high), u8x16(1, 2, 4, 8, 16, 32, 64, 128, 0, 0, 0, 0, 0, 0, 0, 0));
        while left + 16 <= lefts.end && self.count > 0 {
            let halves = [load(&self.bits, 0), load(&self.bits, 16)];
            while left + 16 <= lefts.end {
                let values = splits(low, rest, left);
                // A swizzle looks 16 bytes up at once, and gives 0 for an index past 15.
                let index = v128_and(values, u8x16_splat(31));
                let byte = v128_or(
                    u8x16_swizzle(halves[0], index),
                    u8x16_swizzle(halves[1], v128_xor(index, u8x16_splat(16))),
                );
                let mut hits = v128_and(byte, u8x16_swizzle(bit_of, u8x16_shr(values, 5)));
                if !high.is_empty() {
                    hits = v128_and(hits, u8x16_eq(splits(high, rest, left), wanted_high));
                }
                left += 16;
                if v128_any_true(hits) {
                    let mut lanes = u8x16_bitmask(u8x16_ne(hits, u8x16_splat(0)));
                    while lanes != 0 {
                        let at = left - 16 + lanes.trailing_zeros() as usize;
                        self.strike(low[at] ^ low[rest - at]);
                        lanes &= lanes - 1;
                    }
                    break;
                }
            }
        }
        left
    }
}
