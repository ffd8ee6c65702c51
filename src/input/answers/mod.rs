//! A program's printed answers. `docs/checking.md` has the grammar for users.
//!
//! The text is cut into rows of tokens, and the first rows give the paste's style. By that style each
//! token becomes a cell, and each row becomes records, or is set aside as a title, or is refused.

mod body;
mod cells;
mod columns;
mod faults;
mod heading;
mod reader;
mod records;
mod stack;
mod style;
mod tokens;
mod words;

use crate::limits;
use crate::memory::push;
use crate::pace::{Pace, Timed};
use crate::question::Quantity;
use crate::refusal::{Refusal, Result, say};
use reader::Reader;
use tokens::Rows;

/// The set-aside lines that are remembered.
const NOTED: usize = 100;
/// Bytes folded between two pauses.
const PIECE: usize = 1 << 16;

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
    /// Whether the text gives each n. Otherwise they count from 0, and the caller adds its start.
    pub is_numbered: bool,
    pub unfilled: u64,
    /// The first lines that hold no answer.
    pub set_aside: Vec<u32>,
    pub largest_n: u64,
    /// The n after the last cell.
    next: u64,
}

impl Answers {
    /// The n of an answer, and its line.
    pub fn place(&self, index: usize) -> (u64, u32) {
        let stretch = &self.stretches[self.stretches.partition_point(|stretch| stretch.index <= index) - 1];
        (stretch.n + (index - stretch.index) as u64, stretch.line)
    }

    fn add(&mut self, value: u32, line: u32) -> Result<()> {
        let (index, n) = (self.values.len(), self.next);
        let goes_on = |last: &Stretch| last.line == line && last.n + (index - last.index) as u64 == n;
        if !self.stretches.last().is_some_and(goes_on) {
            push(&mut self.stretches, Stretch { index, n, line })?;
        }
        (self.next, self.largest_n) = (n + 1, self.largest_n.max(n));
        push(&mut self.values, value)
    }

    fn put_aside(&mut self, line: u32) {
        if self.set_aside.len() < NOTED && self.set_aside.last() != Some(&line) {
            self.set_aside.push(line);
        }
    }
}

pub(crate) async fn read(typed: &str, of: Quantity, pace: &Pace) -> Result<Answers> {
    if typed.len() > limits::PASTED_BYTES {
        return Err(Refusal::too_large(say::answers_too_long(limits::PASTED_BYTES)));
    }
    let (mut shown, mut text) = (String::with_capacity(typed.len()), String::with_capacity(typed.len()));
    let (mut rest, mut previous) = (typed, ' ');
    while !rest.is_empty() {
        let end = (PIECE.min(rest.len())..).find(|&end| rest.is_char_boundary(end)).unwrap_or(rest.len());
        tokens::fold_into(&mut shown, &rest[..end], previous);
        text.push_str(&shown[text.len()..].to_ascii_lowercase());
        (previous, rest) = (rest[..end].chars().next_back().unwrap_or(' '), &rest[end..]);
        pace.breathe().await;
    }
    let mut rows = Rows::new(&text);
    let mut reader = Reader::new(&text, &shown, &mut rows, of);
    let (mut rows, mut timed) = (Rows::new(&text), Timed::start(pace));
    while reader.read_some(&mut rows)? {
        timed.reach(rows.at as u64, text.len() as u64).await;
    }
    Ok(reader.answers)
}
