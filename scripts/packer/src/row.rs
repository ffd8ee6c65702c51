//! Arithmetic on 16 numbers at once, one for each value of a step.

use core::arch::wasm32::*;

/// The shares of the 16 values add up to a little under 2 to this power.
pub const SHARE_BITS: u32 = 15;
const VALUES: [v128; 2] = [i16x8(0, 1, 2, 3, 4, 5, 6, 7), i16x8(8, 9, 10, 11, 12, 13, 14, 15)];

/// Sixteen `i16`s. Their sums stop at the ends of the range.
#[derive(Clone, Copy)]
#[repr(align(32))]
pub struct Row([v128; 2]);

impl Row {
    pub const ZERO: Self = Self([i64x2(0, 0); 2]);

    /// Zeros, but for one number.
    pub fn only(value: u8, number: i16) -> Self {
        let is_chosen = |eight| i16x8_eq(eight, i16x8_splat(value.into()));
        Self(VALUES.map(|eight| v128_and(is_chosen(eight), i16x8_splat(number))))
    }

    pub fn to_array(self) -> [i16; 16] {
        // SAFETY: The types have the same size, and any bits are valid in both.
        unsafe { core::mem::transmute(self.0) }
    }

    pub fn plus(self, other: Self) -> Self {
        Self([0, 1].map(|i| i16x8_add_sat(self.0[i], other.0[i])))
    }

    /// `factor` counts in 32,768ths.
    pub fn times(self, factor: i16) -> Self {
        Self(self.0.map(|eight| i16x8_q15mulr_sat(eight, i16x8_splat(factor))))
    }

    pub fn dot(self, other: Self) -> i32 {
        let four = i32x4_add(i32x4_dot_i16x8(self.0[0], other.0[0]), i32x4_dot_i16x8(self.0[1], other.0[1]));
        i32x4_extract_lane::<0>(spread_total(four, |one, other| i32x4_add(one, other)))
    }

    /// Shares in proportion to about 2 to the power of each number, which counts in 512ths. None is zero.
    pub fn to_shares(self) -> Shares {
        // The whole part of a number becomes a float's exponent, and the rest its fraction.
        let power = |four| i32x4_add(i32x4_shl(four, 23 - 9), f32x4_splat(1.0));
        let [[a, b], [c, d]] =
            self.0.map(|eight| [power(i32x4_extend_low_i16x8(eight)), power(i32x4_extend_high_i16x8(eight))]);
        let total =
            spread_total(f32x4_add(f32x4_add(a, b), f32x4_add(c, d)), |one, other| f32x4_add(one, other));
        // This leaves room for each share to gain 1, and a half by rounding.
        let scale = f32x4_div(f32x4_splat(((1 << SHARE_BITS) - 26) as f32), total);
        // A float of this size has no fraction, so adding it leaves a rounded number in the lowest bits.
        let whole = (1 << 23) as f32;
        let share = |four| {
            let rounded = f32x4_add(f32x4_mul(four, scale), f32x4_splat(whole));
            i32x4_sub(rounded, u32x4_splat(whole.to_bits() - 1))
        };
        let sizes = [i16x8_narrow_i32x4(share(a), share(b)), i16x8_narrow_i32x4(share(c), share(d))];
        let [low, high] = sizes.map(running_totals);
        let ends = [low, i16x8_add(high, i16x8_shuffle::<7, 7, 7, 7, 7, 7, 7, 7>(low, low))];
        Shares { sizes, ends }
    }
}

/// Puts the total of four numbers in the place of each.
fn spread_total(four: v128, add: impl Fn(v128, v128) -> v128) -> v128 {
    let pairs = add(four, i32x4_shuffle::<2, 3, 0, 1>(four, four));
    add(pairs, i32x4_shuffle::<1, 0, 3, 2>(pairs, pairs))
}

fn running_totals(eight: v128) -> v128 {
    let twos = i16x8_add(eight, i64x2_shl(eight, 16));
    let fours = i16x8_add(twos, i64x2_shl(twos, 32));
    i16x8_add(fours, i16x8_shuffle::<8, 8, 8, 8, 3, 3, 3, 3>(fours, i64x2(0, 0)))
}

/// The chances of the 16 values, as stretches laid end to end.
pub struct Shares {
    sizes: [v128; 2],
    ends: [v128; 2],
}

impl Shares {
    /// Where a value's share starts, and its size.
    pub fn span_of(&self, value: usize) -> (u16, u16) {
        let [size, end] = [self.sizes, self.ends].map(|row| Row(row).to_array()[value] as u16);
        (end - size, size)
    }

    #[cfg(not(feature = "encoder"))]
    pub fn value_at(&self, point: u16) -> usize {
        let [low, high] = self.ends.map(|ends| i16x8_gt(ends, u16x8_splat(point)));
        i8x16_bitmask(i8x16_narrow_i16x8(low, high)).trailing_zeros() as usize
    }

    /// By how much each share fell short, given that `value` should have had everything.
    pub fn errors(&self, value: usize) -> Row {
        let Row(right) = Row::only(value as u8, i16::MAX);
        Row([0, 1].map(|i| i16x8_sub(right[i], self.sizes[i])))
    }
}
