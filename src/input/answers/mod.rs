//! A program's printed answers, read as a spreadsheet imports a file. `docs/checking.md` has the rules for users.
//!
//! The text is `split` into cells, and those are set `upright`, with one n to a row. Then the `body` is found,
//! its `columns` are chosen, and its words get their `meaning`. A step that is in doubt asks, by refusing
//! with the key that would settle it. Whether the answers are right plays no part.

mod body;
mod cell;
mod collect;
mod columns;
mod losing;
mod meaning;
mod names;
mod split;
mod text;
mod upright;
mod words;

use crate::limits;
use crate::memory::push;
use crate::pace::Pace;
use crate::question::Quantity;
use crate::refusal::{Excerpt, Refusal, Result, Sentence, Ungrouped, excerpt, say};
use cell::Cell;
use serde::Serialize;

/// Answers read between two pauses.
const BATCH: u64 = 1 << 12;
/// The answers that the page shows while it asks.
const GLIMPSED: usize = 8;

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
    fn wants_outcomes(&self) -> bool {
        self.of == Quantity::Outcome
    }

    fn reads_all(&self) -> bool {
        self.column == Some(columns::ALL) || self.of == Quantity::Losing
    }

    /// Whether `word` is a win, where the reader has given it.
    fn meaning_of(&self, word: &str) -> Option<bool> {
        let is = |given: Option<&str>| given.is_some_and(|given| given.eq_ignore_ascii_case(word.trim()));
        (is(self.win) || is(self.loss)).then(|| is(self.win))
    }
}

/// What has been read so far, which the page shows while it asks.
#[derive(Default, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub(crate) struct Reading {
    /// The first few cells of answers, out of `count`.
    first: Vec<Glimpse>,
    count: u64,
    /// Whether the text gives each answer's n.
    pub numbered: bool,
    /// The first lines that were set aside.
    pub set_aside: Vec<u32>,
}

impl Reading {
    fn note(&mut self, n: Option<u64>, text: &str, value: Option<u32>) {
        self.first.extend((self.first.len() < GLIMPSED).then(|| Glimpse { n, text: text.into(), value }));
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
    pub fn place(&self, index: usize) -> (u64, u32) {
        let stretch = &self.stretches[self.stretches.partition_point(|stretch| stretch.index <= index) - 1];
        (stretch.n + (index - stretch.index) as u64, stretch.line)
    }

    fn add(&mut self, n: u64, value: u32, line: u32) -> Result<()> {
        let index = self.values.len();
        if !self
            .stretches
            .last()
            .is_some_and(|last| last.line == line && last.n + (index - last.index) as u64 == n)
        {
            push(&mut self.stretches, Stretch { index, n, line })?;
        }
        self.largest_n = self.largest_n.max(n);
        push(&mut self.values, value)
    }
}

struct Paste<'a> {
    text: &'a str,
    hints: &'a Hints<'a>,
}

/// A doubt that `key` settles, with one of the `choices`.
fn ask(key: &'static str, cause: Sentence, choices: &[&str]) -> Refusal {
    Refusal::invalid(cause).about(key).offering(choices)
}

impl<'a> Paste<'a> {
    fn line(&self, number: u32) -> &'a str {
        self.text.split('\n').nth((number as usize).wrapping_sub(1)).unwrap_or_default()
    }

    /// Where a part of the text starts.
    fn offset(&self, part: &str) -> usize {
        part.as_ptr().addr().wrapping_sub(self.text.as_ptr().addr())
    }

    /// The text from the start of one part, which may be empty, to the end of another.
    fn joined(&self, first: &str, last: &'a str) -> &'a str {
        if first.is_empty() {
            last
        } else {
            self.text.get(self.offset(first)..self.offset(last) + last.len()).unwrap_or(last)
        }
    }

    /// What stands before a cell on its line.
    fn before(&self, cell: &Cell) -> &'a str {
        self.text.get(..self.offset(cell.text)).and_then(|text| text.rsplit('\n').next()).unwrap_or_default()
    }

    fn role(&self, name: &str) -> names::Role {
        names::role(name, self.hints.of)
    }

    fn advice(&self) -> Sentence {
        if self.hints.wants_outcomes() { say::use_answer_words() } else { say::use_answer_numbers() }
    }

    /// A fault of the whole line of `cell`, which leaving that line out would mend.
    fn about_line(&self, cause: fn(Ungrouped, Excerpt) -> Sentence, cell: &Cell) -> Refusal {
        Refusal::invalid(cause(Ungrouped(cell.line.into()), excerpt(self.line(cell.line)))).at_line(cell.line)
    }

    fn not_an_answer(&self, cell: &Cell) -> Refusal {
        let cause = say::not_an_answer(Ungrouped(cell.line.into()), excerpt(cell.text));
        if cell.is_number() && self.hints.wants_outcomes() {
            return ask("of", cause, &["losing", "nim", "length"]);
        }
        Refusal::invalid(cause).advising(self.advice())
    }
}

/// The text without the source code that a judge shows under its result. Code anywhere else is refused.
fn without_code(text: &str) -> Result<&str> {
    let is_code = |line: &str| {
        line.starts_with("def ") || line.starts_with("class Solution") || line.contains(" = function")
    };
    let Some(index) = text.split('\n').position(|line| is_code(line.trim_start())) else { return Ok(text) };
    let above = &text[..text.split_inclusive('\n').take(index).map(str::len).sum()];
    let is_judged = above.lines().any(|line| line.trim() == "Expected");
    is_judged
        .then_some(above)
        .ok_or_else(|| Refusal::invalid(say::looks_like_code(Ungrouped(index as u64 + 1))))
}

/// `reading` tells how far it came, also where it refuses.
pub(crate) async fn read(
    typed: &str,
    hints: Hints<'_>,
    reading: &mut Reading,
    pace: &Pace,
) -> Result<Answers> {
    let answers = read_text(typed, hints, reading, pace).await;
    answers.map_err(|refusal| if refusal.key().is_some() { refusal } else { refusal.about("answers") })
}

async fn read_text(typed: &str, hints: Hints<'_>, reading: &mut Reading, pace: &Pace) -> Result<Answers> {
    if typed.len() > limits::PASTED_BYTES {
        return Err(Refusal::too_large(say::answers_too_long(limits::PASTED_BYTES)));
    }
    let as_cell = |word: &str| text::folded(word).trim().trim_end_matches(['.', '!']).to_owned();
    let [win, loss, column] = [hints.win, hints.loss, hints.column].map(|given| given.map(as_cell));
    let hints = &Hints { win: win.as_deref(), loss: loss.as_deref(), column: column.as_deref(), ..hints };
    if hints.loss.is_some_and(|loss| hints.meaning_of(loss) == Some(true)) {
        return Err(Refusal::invalid(say::win_is_loss()).about("loss"));
    }
    let text = text::folded(typed);
    let paste = &Paste { text: without_code(&text)?, hints };
    let cells = upright::upright(paste, &split::split(paste, pace).await?)?;
    pace.breathe().await;
    let answers = async {
        let body = body::find(paste, &cells, reading)?;
        pace.breathe().await;
        if hints.of == Quantity::Losing || hints.wants_outcomes() && losing::is_b_file(&body) {
            return losing::collect(paste, &body, reading, pace).await;
        }
        let layout = columns::layout(paste, &body)?;
        let answers = collect::collect(paste, &body, &layout, reading, pace).await?;
        if layout.has_counter && hints.from.is_none() {
            let line = excerpt(paste.line(body.rows[0][0].line));
            return Err(ask("from", say::counts_but_is_not_n(line), &["0", "1"]));
        }
        Ok(answers)
    };
    answers.await.map_err(|refusal| {
        let is_unsettled = refusal.key().is_none() && !refusal.is_too_large();
        meaning::ask_about_strange_words(hints, &cells).filter(|_| is_unsettled).unwrap_or(refusal)
    })
}
