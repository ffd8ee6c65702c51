//! The text that is being read, what the reader has said about it, and the refusals that quote it.

use super::cell::Cell;
use super::names::{self, Role};
use crate::keys::Quantity;
use crate::refusal::{Excerpt, Refusal, Sentence, Ungrouped, excerpt, say};

/// The value of `column` that reads every cell, row by row.
pub(super) const ALL: &str = "all";

/// What the reader says about a paste.
#[derive(Clone, Copy)]
pub(crate) struct Hints<'a> {
    pub of: Quantity,
    pub from: Option<u64>,
    pub win: Option<&'a str>,
    pub loss: Option<&'a str>,
    pub column: Option<&'a str>,
}

impl Hints<'_> {
    pub(super) fn wants_outcomes(&self) -> bool {
        self.of == Quantity::Outcome
    }

    pub(super) fn reads_all(&self) -> bool {
        self.column == Some(ALL) || self.of == Quantity::Losing
    }

    /// Whether `word` is a win, where the reader has given it.
    pub(super) fn meaning_of(&self, word: &str) -> Option<bool> {
        let is = |given: Option<&str>| given.is_some_and(|given| given.eq_ignore_ascii_case(word.trim()));
        (is(self.win) || is(self.loss)).then(|| is(self.win))
    }
}

/// A doubt that `key` settles, with one of the `choices`.
pub(super) fn ask(key: &'static str, cause: Sentence, choices: &[&str]) -> Refusal {
    Refusal::invalid(cause).about(key).offering(choices)
}

pub(super) struct Paste<'a> {
    pub text: &'a str,
    pub hints: &'a Hints<'a>,
}

impl<'a> Paste<'a> {
    pub fn line(&self, number: u32) -> &'a str {
        self.text.split('\n').nth((number as usize).wrapping_sub(1)).unwrap_or_default()
    }

    /// Where a part of the text starts.
    pub fn offset(&self, part: &str) -> usize {
        part.as_ptr().addr().wrapping_sub(self.text.as_ptr().addr())
    }

    /// The text from the start of one part, which may be empty, to the end of another.
    pub fn joined(&self, first: &str, last: &'a str) -> &'a str {
        if first.is_empty() {
            last
        } else {
            self.text.get(self.offset(first)..self.offset(last) + last.len()).unwrap_or(last)
        }
    }

    /// What stands before a cell on its line.
    pub fn before(&self, cell: &Cell) -> &'a str {
        self.text.get(..self.offset(cell.text)).and_then(|text| text.rsplit('\n').next()).unwrap_or_default()
    }

    pub fn role(&self, name: &str) -> Role {
        names::role(name, self.hints.of)
    }

    fn advice(&self) -> Sentence {
        if self.hints.wants_outcomes() { say::use_answer_words() } else { say::use_answer_numbers() }
    }

    pub fn no_answers(&self) -> Refusal {
        Refusal::invalid(say::no_answers()).advising(self.advice())
    }

    /// A fault of the whole line of `cell`, which leaving that line out would mend.
    pub fn about_line(&self, cause: fn(Ungrouped, Excerpt) -> Sentence, cell: &Cell) -> Refusal {
        Refusal::invalid(cause(Ungrouped(cell.line.into()), excerpt(self.line(cell.line)))).at_line(cell.line)
    }

    pub fn not_an_answer(&self, cell: &Cell) -> Refusal {
        let cause = say::not_an_answer(Ungrouped(cell.line.into()), excerpt(cell.text));
        if cell.is_number() && self.hints.wants_outcomes() {
            return ask("of", cause, &["losing", "nim", "length"]);
        }
        Refusal::invalid(cause).advising(self.advice())
    }
}
