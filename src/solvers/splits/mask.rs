//! Sorts nim-values into common and rare ones, so that a split gives a common value only where one part is rare.
//!
//! A value is common where an odd number of its masked bits are set, and XOR keeps that count. Where all the moves
//! that split take an odd amount, or all an even one, the pile's own parity may serve as one more bit.

use crate::game::splitting::{Splitting, TWO_PARTS};

/// With more than one rare pile in this many, trying them all is slower than the vector loop over every split.
const RARE_SHARE: usize = 12;

/// By default no value is common.
#[derive(Clone, Copy, Default)]
pub(super) struct Mask {
    /// The lowest is for the pile's parity, and the others for the value.
    bits: usize,
    /// The parity of the amounts that split.
    take: usize,
}

impl Mask {
    /// The one that makes the fewest of these piles rare, if that is few enough.
    pub fn best(splitting: &Splitting, values: &[u16], value_bound: usize) -> Option<Self> {
        let mut parities = [false; 2];
        for (take, digit) in splitting.digits().iter().enumerate() {
            parities[take % 2] |= digit & TWO_PARTS != 0;
        }
        let any = Self { bits: 0, take: parities[1].into() };
        let mut rare_less_common = vec![0_i32; 2 * value_bound];
        for (pile, &value) in values.iter().enumerate() {
            rare_less_common[any.word(pile, value.into())] += 1;
        }
        walsh_hadamard(&mut rare_less_common);
        let allowed = (0..2 * value_bound).step_by(if parities == [true; 2] { 2 } else { 1 });
        let bits = allowed.min_by_key(|&bits| rare_less_common[bits])?;
        let rare = (values.len() as i32 + rare_less_common[bits]) as usize / 2;
        (rare * RARE_SHARE <= values.len()).then_some(Self { bits, ..any })
    }

    #[inline(always)]
    fn word(self, pile: usize, value: usize) -> usize {
        value << 1 | (pile + self.take) & 1
    }

    #[inline(always)]
    pub fn is_common(self, pile: usize, value: usize) -> bool {
        (self.word(pile, value) & self.bits).count_ones() % 2 == 1
    }
}

/// Turns a count for each word into, for each mask, the words with an even number of its bits less those with an odd.
fn walsh_hadamard(counts: &mut [i32]) {
    for bit in (0..counts.len().ilog2()).map(|place| 1 << place) {
        for low in (0..counts.len()).filter(|word| word & bit == 0) {
            (counts[low], counts[low | bit]) =
                (counts[low] + counts[low | bit], counts[low] - counts[low | bit]);
        }
    }
}
