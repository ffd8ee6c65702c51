//! What reading a paste gives: all of its answers, and the first few as the page shows them.

use crate::memory::push;
use crate::refusal::Result;
use serde::Serialize;

/// The answers that the page shows while it asks.
const GLIMPSED: usize = 8;

/// What has been read so far, which the page shows while it asks.
#[derive(Default, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub(crate) struct Reading {
    /// The first few cells of answers, out of `count`.
    first: Vec<Glimpse>,
    pub(super) count: u64,
    /// Whether the text gives each answer's n.
    pub numbered: bool,
    /// The first lines that were set aside.
    pub set_aside: Vec<u32>,
}

impl Reading {
    #[inline(always)]
    pub(super) fn note(&mut self, n: Option<u64>, text: &str, value: Option<u32>) {
        if self.first.len() < GLIMPSED {
            self.first.push(Glimpse { n, text: text.into(), value });
        }
        self.count += 1;
    }
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Glimpse {
    n: Option<u64>,
    text: String,
    /// None while it is unfilled or in doubt.
    value: Option<u32>,
}

/// Answers for consecutive n, from one line.
struct Stretch {
    index: usize,
    n: u64,
    line: u32,
}

#[derive(Default)]
pub(crate) struct Answers {
    /// For outcomes, 1 where the first player is said to win.
    pub values: Vec<u32>,
    stretches: Vec<Stretch>,
    pub unfilled: u64,
    /// Where the text gives no n, they count from 0.
    pub largest_n: u64,
}

impl Answers {
    /// The n of an answer, and its line.
    #[inline(always)]
    pub fn place(&self, index: usize) -> (u64, u32) {
        let stretch = &self.stretches[self.stretches.partition_point(|stretch| stretch.index <= index) - 1];
        (stretch.n + (index - stretch.index) as u64, stretch.line)
    }

    #[inline(always)]
    pub(super) fn add(&mut self, n: u64, value: u32, line: u32) -> Result<()> {
        let index = self.values.len();
        let goes_on = |last: &Stretch| last.line == line && last.n + (index - last.index) as u64 == n;
        if !self.stretches.last().is_some_and(goes_on) {
            push(&mut self.stretches, Stretch { index, n, line })?;
        }
        self.largest_n = self.largest_n.max(n);
        push(&mut self.values, value)
    }
}
