//! Recursion with a memo: each position is worked out once.

use super::bottom_up;
use super::search::Memo;
use crate::game::Variant;
use crate::memory::make_room;
use crate::refusal::Result;

/// A search does the table's work with about this much overhead.
const SLOWDOWN: f64 = 1.8;

pub(crate) struct Remember {
    wins: Vec<Option<bool>>,
    kept: usize,
    seconds: f64,
}

impl Remember {
    pub fn new(variant: &Variant, n: u64) -> Result<Self> {
        let mut wins = Vec::new();
        make_room(&mut wins, n as usize + 1)?;
        wins.resize(n as usize + 1, None);
        Ok(Self { wins, kept: 0, seconds: SLOWDOWN * bottom_up::seconds(variant, 0, n) })
    }
}

impl Memo for Remember {
    #[inline(always)]
    fn recall(&self, position: u32) -> Option<bool> {
        self.wins[position as usize]
    }

    fn keep(&mut self, position: u32, wins: bool) {
        self.wins[position as usize] = Some(wins);
        self.kept += 1;
    }

    fn seconds_left(&self, _calls: u64) -> f64 {
        self.seconds * (1.0 - self.kept as f64 / self.wins.len() as f64)
    }

    fn bytes(&self) -> usize {
        self.wins.len()
    }
}
