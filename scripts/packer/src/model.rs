//! Learns the odds of each half byte as it goes, by logistic regression.
//!
//! Each context has a score for each of the 16 values. The odds are 2 to the power of the weighted sums of
//! these. Once the value is known, the scores and the weights move so as to have made it likelier.

use crate::history::{CONTEXTS, History, hash};
use crate::row::{Row, Shares};
use core::array::from_fn;

/// Contexts find their scores by a hash, and those that collide share them. They take 8 MB, and half
/// of that would add 2 KB to the file.
const SLOT_BITS: u32 = 18;
const SLOTS: usize = 1 << SLOT_BITS;
/// How fast scores move, by the age of their slot. The numbers here were found by trial.
const RATES: [i16; AGES] =
    [1400, 1400, 1400, 1400, 1300, 1200, 1000, 800, 600, 500, 400, 300, 200, 150, 150, 150];
const AGES: usize = 16;
/// A weight moves by its gradient, halved this many times.
const WEIGHT_SHIFT: u32 = 4;
/// Scores count in 2,048ths and their total in 512ths, so 8,192 is a weight of 1.
const FIRST_WEIGHT: i32 = 6144;
/// A value whose share was this large teaches too little to be worth the time.
const FORESEEN: u16 = 30500;

pub struct Model {
    pub history: History,
    scores: [Row; SLOTS],
    /// About the logarithm of how many lessons a slot has had.
    ages: [u8; SLOTS],
    /// How far each has moved from `FIRST_WEIGHT`, in 65,536ths: by kind of half byte, context and age.
    weights: [[[i32; AGES]; CONTEXTS]; 4],
    /// Random enough, and the same on each run.
    dice: u32,
}

impl Model {
    /// All zeros, which take no room in the decoder's file.
    pub const EMPTY: Self = Self {
        history: History::EMPTY,
        scores: [Row::ZERO; SLOTS],
        ages: [0; SLOTS],
        weights: [[[0; AGES]; CONTEXTS]; 4],
        dice: 0,
    };

    /// Takes in one byte. `code` gets the shares for its high half, then for its low half, and gives each half.
    pub fn next_byte(&mut self, mut code: impl FnMut(&Shares) -> usize) {
        let contexts = self.history.contexts();
        // The leading 1 tells a high half of zero from none.
        let mut known = 1;
        while known < 256 {
            let kind = 2 * usize::from(known > 1) + usize::from(self.history.is_at_opcode());
            let slots =
                from_fn(|i| (hash(contexts[i], (known * CONTEXTS + i) as u32) >> (32 - SLOT_BITS)) as usize);
            let shares = self.predict(kind, slots);
            let value = code(&shares);
            if shares.span_of(value).1 < FORESEEN {
                self.learn(kind, slots, shares.errors(value));
            }
            known = known << 4 | value;
        }
        self.history.push(known as u8);
    }

    fn predict(&self, kind: usize, slots: [usize; CONTEXTS]) -> Shares {
        let mut total = Row::ZERO;
        for (slot, weights) in slots.into_iter().zip(&self.weights[kind]) {
            let weight = FIRST_WEIGHT + (weights[usize::from(self.ages[slot]) % AGES] >> 16);
            total = total.plus(self.scores[slot].times(weight as i16));
        }
        total.to_shares()
    }

    fn learn(&mut self, kind: usize, slots: [usize; CONTEXTS], errors: Row) {
        // After the first three, each step of age is half as likely as the last.
        self.dice = hash(self.dice, 0);
        let oldest = (self.dice.leading_zeros() as usize + 3).min(AGES - 1);
        for (slot, weights) in slots.into_iter().zip(&mut self.weights[kind]) {
            let (scores, age) = (self.scores[slot], usize::from(self.ages[slot]) % AGES);
            weights[age] += errors.dot(scores) >> WEIGHT_SHIFT;
            self.scores[slot] = scores.plus(errors.times(RATES[age]));
            self.ages[slot] += u8::from(age < oldest);
        }
    }
}
