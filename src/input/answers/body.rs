//! Finds the rows of answers, and sets the others aside.
//!
//! The last row with an answer is the model, and the body is the rows that start as it does. So a title
//! above them has no say. A row that is set aside must hold no answer.

use super::cell::{Cell, Kind, Row, rows};
use super::names::{self, Role};
use super::{heading::Heading, paste::Paste, reading::Reading, words::RUN};
use crate::refusal::{Result, say};

/// The set-aside lines that are remembered.
pub(crate) const NOTED: usize = 100;
const CRASHES: &str = "segmentation|traceback|exception|aborted|killed|panicked";
/// Above the first answer, these may belong to a title or a command.
const FAILURES: &str = "error|fault|abort|trap|illegal|overflow|dumped|terminated|timeout|exceeded|signal";

pub(crate) fn reports_crash(text: &str, follows_answer: bool) -> bool {
    names::has(text, CRASHES) || follows_answer && names::has(text, FAILURES)
}

pub(super) struct Body<'a> {
    pub rows: Vec<Row<'a>>,
    pub heading: Heading<'a>,
    /// Words among the rows or straight after them. Where answers have no n, they might stand in the place of one.
    pub interruption: Option<&'a Cell<'a>>,
    /// A set-aside line that reports a crash.
    pub crash: Option<&'a Cell<'a>>,
}

/// Whether two rows start with the same label and the same kind of cell.
fn is_like(row: Row, model: Row) -> bool {
    let [first, usual] =
        [row, model].map(|row| row.iter().find(|cell| cell.kind != Kind::Unfilled).unwrap_or(&row[0]));
    let is_same_kind = match (first.kind, usual.kind) {
        (Kind::Unfilled, _) | (_, Kind::Unfilled) => first.kind != Kind::Text,
        (Kind::Text, _) | (_, Kind::Text) => first.text == usual.text,
        (Kind::Word, Kind::Word) => first.pairs & usual.pairs & !RUN != 0,
        // Python prints `0` and `True` for a table that began as zeros.
        (Kind::Word, _) | (_, Kind::Word) => {
            first.pairs & usual.pairs & !RUN != 0 && row.len() == model.len()
        }
        _ => true,
    };
    let is_same_name = (row[0].label, row[0].role) == (model[0].label, model[0].role);
    let both_name_n = [row, model].iter().all(|row| row[0].role.names_n() && row.len() > 1);
    is_same_kind && (is_same_name || both_name_n) || first.is_dots()
}

/// Whether a cell outside the body may be one more answer. The 1 of `Test 1` and the 30 of `n = 30` are not.
fn may_be_answer(cell: &Cell, answers_are_digits: bool) -> bool {
    match cell.kind {
        Kind::Text => cell.hides_answer(),
        _ if cell.pairs == 0 || !cell.is_number() => cell.pairs != 0,
        _ if cell.text.len() > 1 => answers_are_digits && cell.role.admits(cell),
        _ => cell.label.is_empty() || answers_are_digits && !matches!(cell.role, Role::Measure | Role::Case),
    }
}

/// Whether a row is a remark such as `Shown: 200`, though that could be a nim-value.
fn is_tally(row: Row) -> bool {
    let [cell] = row else { return false };
    cell.is_number()
        && (2..=3).contains(&cell.text.len())
        && !cell.label.is_empty()
        && cell.role == Role::None
}

pub(super) fn find<'a>(paste: &Paste<'a>, cells: &'a [Cell<'a>], reading: &mut Reading) -> Result<Body<'a>> {
    let all: Vec<Row> = rows(cells).collect();
    // Numbers that are no answers may be another kind of result, which is then asked about.
    let are_numbers = 2 * cells.iter().filter(|cell| cell.is_number()).count() > cells.len();
    let model = (all.iter().rfind(|row| !is_tally(row) && row.iter().any(|cell| cell.role.admits(cell))))
        .or_else(|| all.iter().rfind(|row| are_numbers && row.iter().all(Cell::is_number)))
        .ok_or_else(|| paste.no_answers())?;
    let belongs = |row: &Row| is_like(row, model);
    let (rows, aside): (Vec<Row>, Vec<Row>) = all.iter().partition(|row| belongs(row));
    let (start, last) =
        (all.iter().position(belongs).unwrap_or(0), all.iter().rposition(belongs).unwrap_or(0));
    let heading = Heading::find(paste, &all[..start], &rows);
    reading.set_aside = aside.iter().take(NOTED).map(|row| row[0].line).collect();
    reading.set_aside.dedup();

    let are_digits = !model.iter().any(|cell| cell.kind == Kind::Word);
    let is_stray = |row: &&Row| {
        row[0].line != heading.line
            && !is_tally(row)
            && row.iter().any(|cell| may_be_answer(cell, are_digits))
    };
    if let Some(stray) = aside.iter().find(is_stray) {
        // Of the two kinds of row, the one with fewer answers is asked about.
        let size = |like: Row| {
            all.iter().filter(|row| is_like(row, like)).flat_map(|row| *row).flat_map(Cell::pieces).count()
        };
        let odd = if size(stray) > size(model) { rows[0] } else { stray };
        return Err(paste.about_line(say::stray_answer, &odd[0]));
    }
    let is_strange_word =
        |text: &str| text.chars().all(char::is_alphabetic) && paste.role(text) == Role::None;
    let after =
        all.get(last + 1).filter(|row| row.len().max(model.len()) == 1 && is_strange_word(row[0].text));
    let among = all[start..last].iter().filter(|row| !belongs(row)).chain(after);
    let interruption = among.map(|row| &row[0]).find(|first| matches!(first.role, Role::None | Role::Answer));
    // Python's trace is asked about once, by its first line, and not again by the error that ends it.
    let is_traced = aside.iter().any(|row| row[0].text.starts_with("File \""));
    // The words are a label in `Killed: 9`.
    let crash = aside.iter().filter(|row| row[0].role != Role::Test).flat_map(|row| *row).find(|cell| {
        [cell.text, cell.label]
            .iter()
            .any(|text| reports_crash(text, !is_traced && cell.line > rows[0][0].line))
    });
    Ok(Body { rows, heading, interruption, crash })
}
