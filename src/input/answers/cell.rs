//! One value of a paste, with the label that stood before it.

use super::names::{self, Role};
use super::words::{Pairs, RUN};
use crate::input::number;
use crate::limits::LARGEST_NUMBER;

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) enum Kind {
    /// Any other word, or a whole sentence.
    #[default]
    Text,
    Number,
    /// A word or phrase that is an answer, or a run of letters that are one each.
    Word,
    Unfilled,
    /// A fraction, a date, or dots in the place of answers.
    Other,
}

#[derive(Clone, Copy, Default)]
pub(super) struct Cell<'a> {
    pub text: &'a str,
    pub kind: Kind,
    /// The pairs of words in which it is an answer. There are none where it is not one.
    pub pairs: Pairs,
    pub label: &'a str,
    pub role: Role,
    /// How many brackets came before it. The cells of one array have the same count.
    pub brackets: u8,
    pub starts_row: bool,
    pub line: u32,
}

pub(super) type Row<'a> = &'a [Cell<'a>];

pub(super) fn rows<'c, 'a>(cells: &'c [Cell<'a>]) -> impl Iterator<Item = &'c [Cell<'a>]> {
    cells.chunk_by(|_, next| !next.starts_row)
}

pub(super) fn whole_number(word: &str) -> Option<u64> {
    let word = Some(word).filter(|word| word.starts_with(|first: char| first.is_ascii_digit()))?;
    word.parse().ok().filter(|&plain| plain <= LARGEST_NUMBER).or_else(|| number::read(word).ok())
}

/// Whether the cells are numbers, and each is one more than the last.
pub(super) fn count_up<'a>(cells: impl Iterator<Item = &'a Cell<'a>> + Clone) -> bool {
    let first = cells.clone().next().and_then(Cell::number);
    first.is_some_and(|first| cells.zip(first..).all(|(cell, number)| cell.number() == Some(number)))
}

impl<'a> Cell<'a> {
    /// Its one answer, or each letter of a run.
    pub fn pieces(&self) -> impl Iterator<Item = &'a str> {
        self.text.split_inclusive(|_| self.pairs & RUN != 0)
    }

    /// Whether it is dots in the place of answers.
    pub fn is_dots(&self) -> bool {
        self.kind == Kind::Other && self.text.starts_with('.')
    }

    /// Whether it is a sentence that holds `true` or `false`, and so cannot be passed over.
    pub fn hides_answer(&self) -> bool {
        self.kind == Kind::Text && self.role != Role::Test && names::has(self.text, "true|false")
    }

    pub fn is_one_answer(&self) -> bool {
        self.pairs != 0 && self.pairs & RUN == 0
    }

    pub fn is_number(&self) -> bool {
        self.kind == Kind::Number
    }

    pub fn number(&self) -> Option<u64> {
        whole_number(self.text).filter(|_| self.is_number())
    }
}
