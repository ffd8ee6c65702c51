//! The inner loop: goes through a pile's splits until each of some values has turned up.

use crate::memory::make_room;
use crate::refusal::Result;
use std::ops::Range;

/// A value as two bytes. The first is below 32 and the second below 8 exactly where the value is below 256, and they
/// are then its byte and its bit in a set. XOR works on each byte alone.
#[inline(always)]
fn as_bytes(value: u16) -> [u8; 2] {
    let [low, high] = value.to_le_bytes();
    [low & 31 | high << 5, low >> 5 | high & !7]
}

/// Those bytes for each pile's nim-value, kept apart so that a vector holds 16.
#[derive(Default)]
pub(super) struct Bytes {
    rights: [Vec<u8>; 2],
    /// The same, with each whole run of 16 turned round, since a split's left part grows as its right part shrinks.
    lefts: [Vec<u8>; 2],
}

impl Bytes {
    pub fn make_room(&mut self, piles: usize) -> Result<()> {
        self.rights.iter_mut().chain(&mut self.lefts).try_for_each(|bytes| make_room(bytes, piles))
    }

    pub fn push(&mut self, value: u16) {
        for (which, byte) in as_bytes(value).into_iter().enumerate() {
            let (rights, lefts) = (&mut self.rights[which], &mut self.lefts[which]);
            rights.push(byte);
            if rights.len() % 16 == 0 {
                lefts.extend(rights[lefts.len()..].iter().rev());
            }
        }
    }
}

/// The values of one block of 256 that have not turned up yet.
pub(super) struct Missing {
    first: u16,
    bits: [u8; 32],
    count: usize,
}

impl Missing {
    pub fn none(first: u16) -> Self {
        Self { first, bits: [0; 32], count: 0 }
    }

    #[inline(always)]
    pub fn add_if(&mut self, is_missing: bool, value: u8) {
        self.bits[usize::from(value % 32)] |= u8::from(is_missing) << (value / 32);
        self.count += usize::from(is_missing);
    }

    pub fn smallest(&self) -> Option<usize> {
        let mut values = (0..256).take_while(|_| self.count > 0);
        Some(usize::from(self.first) + values.find(|value| self.bits[value % 32] >> (value / 32) & 1 == 1)?)
    }

    #[inline(always)]
    fn strike(&mut self, Bytes { rights: [bytes, bits], .. }: &Bytes, left: usize, right: usize) {
        let first = as_bytes(self.first);
        let (byte, bit) = (bytes[left] ^ bytes[right] ^ first[0], bits[left] ^ bits[right] ^ first[1]);
        if byte < 32 && bit < 8 {
            self.count -= usize::from(self.bits[usize::from(byte)] >> bit & 1);
            self.bits[usize::from(byte)] &= !(1 << bit);
        }
    }

    /// Strikes the values of the splits of `rest` stones with these left parts, which start at a multiple of 16. Returns how many it tried.
    pub fn strike_splits(&mut self, bytes: &Bytes, rest: usize, lefts: Range<usize>) -> usize {
        let mut left = lefts.start;
        #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
        if left < lefts.end {
            left += self.strike_by_vectors(bytes, rest, lefts.clone());
        }
        while left < lefts.end && self.count > 0 {
            self.strike(bytes, left, rest - left);
            left += 1;
        }
        left - lefts.start
    }

    /// The same, for as many as fill whole pairs of vectors.
    #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
    #[allow(unsafe_code)]
    fn strike_by_vectors(&mut self, bytes: &Bytes, rest: usize, lefts: Range<usize>) -> usize {
        use std::arch::wasm32::*;

        let (count, rights) = (lefts.len() / 32 * 32, rest + 1 - lefts.end..rest + 1 - lefts.start);
        let starts = [bytes.lefts[0][lefts.clone()].as_ptr(), bytes.lefts[1][lefts.clone()].as_ptr()];
        let ends =
            [bytes.rights[0][rights.clone()].as_ptr_range().end, bytes.rights[1][rights].as_ptr_range().end];
        let [first_byte, first_bit] = as_bytes(self.first);
        let firsts = [u8x16_splat(first_byte), u8x16_splat(first_bit)];
        let (sixteen, bit_of) = (u8x16_splat(16), u64x2(0x8040_2010_0804_0201, 0));
        let mut tried = 0;
        // One of the two bytes of the values of 16 splits, counted from the block's first value.
        macro_rules! splits {
            ($which:literal, $offset:expr) => {{
                // SAFETY: the offset is at most `count` less 16, and both slices above have `count` bytes or more.
                // Wasm loads need no alignment.
                let (lefts, rights) = unsafe {
                    (v128_load(starts[$which].add($offset).cast()), v128_load(ends[$which].sub($offset + 16).cast()))
                };
                v128_xor(v128_xor(lefts, rights), firsts[$which])
            }};
        }
        while tried < count && self.count > 0 {
            // SAFETY: the set is two vectors long.
            let [low, high] = unsafe { std::mem::transmute::<[u8; 32], [v128; 2]>(self.bits) };
            // A swizzle looks 16 bytes up at once, and gives 0 for an index past 15.
            macro_rules! hits {
                ($offset:expr) => {{
                    let index = splits!(0, $offset);
                    let byte =
                        v128_or(u8x16_swizzle(low, index), u8x16_swizzle(high, v128_xor(index, sixteen)));
                    v128_and(byte, u8x16_swizzle(bit_of, splits!(1, $offset)))
                }};
            }
            let mut hits = [u8x16_splat(0); 2];
            while tried < count && !v128_any_true(v128_or(hits[0], hits[1])) {
                hits = [hits!(tried), hits!(tried + 16)];
                tried += 32;
            }
            let mut lanes = u32::from(u8x16_bitmask(u8x16_ne(hits[0], u8x16_splat(0))));
            lanes |= u32::from(u8x16_bitmask(u8x16_ne(hits[1], u8x16_splat(0)))) << 16;
            while lanes != 0 {
                let left = lefts.start + tried - 32 + (lanes.trailing_zeros() ^ 15) as usize;
                self.strike(bytes, left, rest - left);
                lanes &= lanes - 1;
            }
        }
        tried
    }
}
