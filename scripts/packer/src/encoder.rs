//! Writes what the coder puts out, then its last state, then the file's length. The decoder reads from the end.

use crate::model::Model;
use crate::row::SHARE_BITS;
use crate::{CAPACITY, LEAST_STATE};

pub struct Coder {
    pub input: [u8; CAPACITY],
    model: Model,
    /// For each step, where its share starts among all the shares, and its size.
    shares: [(u16, u16); 3 * CAPACITY],
    packed: [u8; CAPACITY],
}

impl Coder {
    pub const EMPTY: Self = Self {
        input: [0; CAPACITY],
        model: Model::EMPTY,
        shares: [(0, 0); 3 * CAPACITY],
        packed: [0; CAPACITY],
    };

    pub fn advance(&mut self, length: usize) -> Option<usize> {
        let mut steps = 0;
        for &byte in &self.input[..length] {
            self.model.next_byte(|shares, step| {
                let value = step.value_of(byte);
                self.shares[steps] = shares.span_of(value);
                steps += 1;
                value
            });
        }
        let (mut state, mut written) = (LEAST_STATE, 0);
        let mut write = |byte| {
            self.packed[written] = byte;
            written += 1;
        };
        // The decoder undoes these steps, last first, so they are taken from the end of the file.
        for &(start, share) in self.shares[..steps].iter().rev() {
            let (start, share) = (u32::from(start), u32::from(share));
            while state >= (LEAST_STATE >> SHARE_BITS << 8) * share {
                write(state as u8);
                state >>= 8;
            }
            state = ((state / share) << SHARE_BITS) + start + state % share;
        }
        [state, length as u32].into_iter().flat_map(u32::to_le_bytes).for_each(write);
        Some(written)
    }

    pub fn output(&self) -> &[u8] {
        &self.packed
    }
}
