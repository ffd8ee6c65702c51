//! Tells the rows of answers from the titles above them and the remarks among and after them.

use super::cells::{Cell, Claim, Value, cells};
use super::columns::Record;
use super::records::{self, Reading, named_by, only, strongest_claim};
use super::style::Style;
use super::tokens::Row;
use super::words::{ASIDE, CASE, LENGTH, REMARK};

/// What the rows of answers have in common, and a title lacks.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
struct Shape<'a> {
    is_numbered: bool,
    /// The first strange word before their values, if any.
    lead: &'a str,
}

/// The commonest kind of row.
#[derive(Default)]
pub(super) struct Body<'a> {
    shape: Shape<'a>,
    /// How such a row starts and how many tokens it has, to tell a faulty first one from a title.
    pattern: (&'a str, usize),
}

impl<'a> Body<'a> {
    /// Also settles whether `style` is stacked, which only the records show.
    pub fn of(text: &'a str, sample: &[Row], style: &mut Style) -> Self {
        let (mut shapes, mut positions, mut total) = (Vec::new(), 0, 0);
        for row in sample {
            let cells = cells(text, row, style.vocabulary, &[]);
            match records::read(row, &cells, style, 0) {
                _ if named_by(&cells[..1]) & REMARK != 0 => {}
                Ok(Reading::Positions(_)) => positions += 1,
                Ok(Reading::Records(records)) if !records.is_empty() => {
                    // What was expected has a say only where there is nothing else.
                    let count = if records[0].answer.name & ASIDE == 0 { records.len() } else { 0 };
                    total += count;
                    shapes.push((shape_of(text, &cells, &records), count, row));
                }
                _ => {}
            }
        }
        style.is_stacked = positions > 1 || total < 3;
        let (mut body, mut most) = (Self::default(), 0);
        for &(shape, _, row) in &shapes {
            let count = shapes.iter().filter(|other| other.0 == shape).map(|other| other.1).sum();
            if count >= most {
                (body, most) = (Self { shape, pattern: pattern_of(text, row) }, count);
            }
        }
        body
    }

    pub fn is_like(&self, text: &str, cells: &[Cell], records: &[Record]) -> bool {
        records.is_empty() || shape_of(text, cells, records) == self.shape
    }

    /// Whether an unusual row above the answers is words more than answers.
    pub fn has_as_title(&self, text: &str, row: &Row, cells: &[Cell], style: &Style) -> bool {
        let counts_numbers = cells[0].is_value() || cells[0].token.is_label;
        let could_answer = |cell: &Cell| match cell.value {
            Value::Number(_) => counts_numbers && style.accepts(cell),
            value => cell.is_value() && value != Value::Dash,
        };
        let is_faulty_record =
            self.shape.is_numbered && has_numbers(cells) && pattern_of(text, row) == self.pattern;
        only(cells, &could_answer).len() <= only(cells, &|cell| !cell.is_value()).len() && !is_faulty_record
    }
}

/// `Time: 3 ms`, `Example 2` or the heading again, which may stand anywhere.
pub(super) fn is_remark(cells: &[Cell], fits_heading: bool) -> bool {
    let (names, has_labels) = (named_by(cells), cells.iter().any(|cell| cell.token.is_label));
    let repeats_heading = fits_heading && !has_numbers(cells);
    let reports = (has_numbers(cells) || has_labels) && names & (ASIDE | CASE | LENGTH) != 0;
    is_prose(cells) && (repeats_heading || reports || names & REMARK != 0)
}

/// Any other words, such as a shell's prompt. Among the answers they might stand for one, so they may only follow them.
pub(super) fn is_footer(cells: &[Cell]) -> bool {
    cells.len() > 1 && is_prose(cells) && !cells.iter().any(Cell::is_answer_word)
}

fn is_prose(cells: &[Cell]) -> bool {
    !cells[0].is_value() && strongest_claim(cells) < Claim::Pile
}

fn has_numbers(cells: &[Cell]) -> bool {
    cells.iter().any(|cell| matches!(cell.value, Value::Number(_) | Value::Measure))
}

fn shape_of<'a>(text: &'a str, cells: &[Cell], records: &[Record]) -> Shape<'a> {
    let is_strange = |cell: &&Cell| matches!(cell.value, Value::Word(name) if name == 0 || name & ASIDE != 0);
    let strange = cells.iter().take_while(|cell| !cell.is_value()).find(is_strange);
    let lead = strange.filter(|_| records.len() == 1).map_or("", |cell| cell.token.of(text));
    Shape { is_numbered: records[0].n.is_some(), lead }
}

fn pattern_of<'a>(text: &'a str, row: &Row) -> (&'a str, usize) {
    (row.tokens[0].of(text).trim_start_matches(|digit: char| digit.is_ascii_digit()), row.tokens.len())
}
