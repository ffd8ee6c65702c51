//! Undoes `encoder.rs`.

use crate::model::Model;
use crate::row::SHARE_BITS;
use crate::{CAPACITY, LEAST_STATE};

/// A call does little, since a browser swaps in optimised code only between calls.
const BYTES_PER_CALL: usize = 512;

pub struct Coder {
    pub input: [u8; CAPACITY],
    model: Model,
    read: usize,
    state: u32,
}

impl Coder {
    pub const EMPTY: Self = Self { input: [0; CAPACITY], model: Model::EMPTY, read: 0, state: 0 };

    pub fn advance(&mut self, length: usize) -> Option<usize> {
        let (packed, whole) = self.input[..length].split_last_chunk().unwrap();
        let whole = u32::from_le_bytes(*whole) as usize;
        for _ in 0..BYTES_PER_CALL {
            if self.model.history.length == whole {
                return Some(whole);
            }
            self.model.next_byte(|shares, _| {
                while self.state < LEAST_STATE {
                    self.read += 1;
                    self.state = self.state << 8 | u32::from(packed[packed.len() - self.read]);
                }
                let point = (self.state % (1 << SHARE_BITS)) as u16;
                let value = shares.value_at(point);
                let (start, share) = shares.span_of(value);
                self.state = u32::from(share) * (self.state >> SHARE_BITS) + u32::from(point - start);
                value
            });
        }
        None
    }

    pub fn output(&self) -> &[u8] {
        &self.model.history.bytes
    }
}
