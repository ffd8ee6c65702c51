//! Learns the odds of the next byte as it goes, by logistic regression.
//!
//! A byte is told in steps, each a choice among 16 values. Each context has a score for each value, and a bonus
//! for the one that it saw last. The odds are 2 to the power of the weighted sums of these. Once the value is
//! known, the scores, the weights and the bonuses move so as to have made it likelier.

use crate::clues::{MOST_CONTEXTS, ROLES};
use crate::history::{History, hash};
use crate::row::{Row, Shares};

/// Contexts find their slot by a hash, and those that collide share its scores. The slots take 8 MB. Twice
/// as many would take 1 KB off the file, and add an eighth to the time.
const SLOT_BITS: u32 = 17;
/// Most contexts come up only once. Those leave a note, which is far smaller, and leave the scores alone.
const NOTES: usize = 16;
/// How fast scores move, by the age of their note. The numbers here were found by trial.
const RATES: [i16; AGES] = [0, 1500, 1500, 1500, 1350, 1000, 600, 200];
const AGES: usize = 8;
/// How fast weights and bonuses move.
const WEIGHT_RATE: i32 = 5;
const BONUS_RATE: i32 = 26;
/// Scores count in 2,048ths and their total in 512ths, so 8,192 is a weight of 1.
const FIRST_WEIGHT: i32 = 2900;
const FIRST_BONUS: i32 = 160;
const BONUS_PER_REPEAT: i32 = 50;
/// A value whose share was this large teaches too little to be worth the time.
const FORESEEN: u16 = 32000;
/// The step that says that a byte is not on its role's shortlist.
const UNLISTED: usize = 15;

/// What a step tells of a byte.
#[derive(Clone, Copy)]
pub enum Step {
    Listed(&'static [u8; UNLISTED]),
    High,
    Low,
}

impl Step {
    #[cfg(feature = "encoder")]
    pub fn value_of(self, byte: u8) -> usize {
        match self {
            Self::Listed(list) => list.iter().position(|&listed| listed == byte).unwrap_or(UNLISTED),
            Self::High => usize::from(byte >> 4),
            Self::Low => usize::from(byte & 15),
        }
    }
}

/// What a context has seen.
#[derive(Clone, Copy)]
#[repr(align(2))]
struct Note {
    /// One more than the last value, or 0 for none.
    seen: u8,
    /// Four times its age, which is about the logarithm of how many lessons it has had, plus how often the last
    /// value has been repeated, up to 3.
    standing: u8,
}

impl Note {
    const NEW: Self = Self { seen: 0, standing: 0 };

    fn standing(self) -> usize {
        usize::from(self.standing) % (4 * AGES)
    }

    fn age(self) -> usize {
        self.standing() / 4
    }

    fn repeats(self) -> u8 {
        self.standing % 4
    }

    fn after(self, value: usize, oldest: usize) -> Self {
        let (seen, age) = (value as u8 + 1, self.age() + usize::from(self.age() < oldest));
        let repeats = (self.repeats() + 1).min(3) * u8::from(seen == self.seen);
        Self { seen, standing: 4 * age as u8 + repeats }
    }
}

/// It fills one line of a processor's cache, since most of the time goes on waiting for those.
#[derive(Clone, Copy)]
#[repr(align(64))]
struct Slot {
    scores: Row,
    notes: [Note; NOTES],
}

/// How far a weight and a bonus have moved from where they began, in 65,536ths.
#[derive(Clone, Copy)]
struct Trust {
    weight: i32,
    bonus: i32,
}

pub struct Model {
    pub history: History,
    slots: [Slot; 1 << SLOT_BITS],
    /// By role, byte of a number, step, context and standing.
    trust: [[[Trust; 4 * AGES]; MOST_CONTEXTS]; ROLES * 3 * 3],
    /// Random enough, and the same on each run.
    dice: u32,
}

impl Model {
    /// All zeros, which take no room in the decoder's file.
    pub const EMPTY: Self = Self {
        history: History::EMPTY,
        slots: [Slot { scores: Row::ZERO, notes: [Note::NEW; NOTES] }; 1 << SLOT_BITS],
        trust: [[[Trust { weight: 0, bonus: 0 }; 4 * AGES]; MOST_CONTEXTS]; ROLES * 3 * 3],
        dice: 0,
    };

    /// Takes in one byte. `code` gets the shares for each step, and gives its value.
    pub fn next_byte(&mut self, mut code: impl FnMut(&Shares, Step) -> usize) {
        let (role, length, mut known) = self.history.role();
        let clues = self.history.clues();
        let mut contexts = [0; MOST_CONTEXTS];
        for (index, (context, named)) in contexts.iter_mut().zip(role.contexts()).enumerate() {
            let start = ((role as usize * MOST_CONTEXTS + index) as u32).wrapping_mul(0x9E37_79B1);
            *context = named.iter().fold(start, |sum, &clue| {
                (sum ^ clues[clue as usize]).wrapping_mul(0x2F0B_4C47).rotate_left(15)
            });
        }
        let contexts = &contexts[..role.contexts().len()];
        let (mut step, mut high) = (role.shortlist().map_or(Step::High, Step::Listed), 0);
        let byte = loop {
            let kind = (role as usize * 3 + length as usize) * 3
                + match step {
                    Step::Listed(_) => 0,
                    Step::High => 1,
                    Step::Low => 2,
                };
            let value = self.next_value(kind, contexts, known, |shares| code(shares, step));
            known = hash(known, value as u32);
            match step {
                Step::Listed(list) if value < UNLISTED => break list[value],
                Step::Listed(_) => step = Step::High,
                Step::High => (step, high) = (Step::Low, value),
                Step::Low => break (high << 4 | value) as u8,
            }
        };
        self.history.push(byte);
    }

    /// `known` stands for what earlier steps have told of this byte and of its number.
    fn next_value(
        &mut self,
        kind: usize,
        contexts: &[u32],
        known: u32,
        code: impl FnOnce(&Shares) -> usize,
    ) -> usize {
        let Self { slots, trust, dice, .. } = self;
        let trust = &mut trust[kind];
        // All the notes are fetched before any is used, so that the waits for memory overlap.
        let mut found = [(0, Note::NEW); MOST_CONTEXTS];
        let found = &mut found[..contexts.len()];
        for (found, context) in found.iter_mut().zip(contexts) {
            let place = ((context ^ known).wrapping_mul(0x9E37_79B1) >> (28 - SLOT_BITS)) as usize;
            *found = (place, slots[slot_of(place)].notes[place % NOTES]);
        }

        let mut total = Row::ZERO;
        for (&(place, note), trust) in found.iter().zip(&*trust) {
            let Trust { weight, bonus } = trust[note.standing()];
            let weight = (FIRST_WEIGHT + (weight >> 16)) * i32::from(note.seen > 0);
            let scores = slots[slot_of(place)].scores.times(weight as i16);
            let bonus = FIRST_BONUS + BONUS_PER_REPEAT * i32::from(note.repeats()) + (bonus >> 16);
            total = total.plus(scores.plus(Row::only(note.seen.wrapping_sub(1), bonus as i16)));
        }
        let shares = total.to_shares();
        let value = code(&shares);
        if shares.span_of(value).1 >= FORESEEN {
            return value;
        }

        // After the first four, each step of age is an eighth as likely as the last.
        *dice = hash(*dice, 0);
        let oldest = (dice.leading_zeros() as usize / 3 + 4).min(AGES - 1);
        let errors = shares.errors(value);
        let each_error = errors.to_array();
        for (&(place, note), trust) in found.iter().zip(trust) {
            let (trust, Slot { scores, notes }) = (&mut trust[note.standing()], &mut slots[slot_of(place)]);
            trust.weight += (errors.dot(*scores) >> 8) * WEIGHT_RATE;
            trust.bonus += i32::from(each_error[usize::from(note.seen.wrapping_sub(1)) % 16]) * BONUS_RATE;
            *scores = scores.plus(errors.times(RATES[note.age()]));
            notes[place % NOTES] = note.after(value, oldest);
        }
        value
    }
}

fn slot_of(place: usize) -> usize {
    place / NOTES % (1 << SLOT_BITS)
}
