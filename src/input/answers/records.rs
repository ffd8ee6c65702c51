//! The grammar of one row: a sequence of answers, or records of at most one n and exactly one answer.

use super::cells::{Cell, Claim, Value};
use super::columns::{Record, record};
use super::faults::{Fault, Fit};
use super::style::Style;
use super::tokens::Row;
use super::words::{ASIDE, CASE, FILLER, INDEX, N, Name, PILE, REMARK, SENSE, Vocabulary};

pub(super) enum Reading {
    Records(Vec<Record>),
    /// Only n, once or several times, with the answers on the rows below.
    Positions(Vec<Cell>),
}

/// Those of `cells` that `keeps`.
pub(super) fn only(cells: &[Cell], keeps: &dyn Fn(&Cell) -> bool) -> Vec<Cell> {
    cells.iter().copied().filter(keeps).collect()
}

/// What the words among `cells` name between them.
pub(super) fn named_by(cells: &[Cell]) -> Name {
    cells.iter().fold(0, |all, cell| if let Value::Word(name) = cell.value { all | name } else { all })
}

pub(super) fn strongest_claim(cells: &[Cell]) -> Claim {
    cells.iter().fold(Claim::None, |strongest, cell| strongest.max(cell.claim()))
}

/// A row without the `dp =` or `Array(10)` before its list, or without a list that follows its answer.
fn trimmed<'a>(row: &Row, cells: &'a [Cell]) -> &'a [Cell] {
    let Some(start) = row.list_start else { return cells };
    let (before, list) = cells.split_at(cells.iter().take_while(|cell| cell.token.start < start).count());
    let values = only(list, &Cell::is_value);
    if before.iter().any(Cell::is_answer_word) {
        if strongest_claim(list) >= Claim::Pile { cells } else { before }
    } else if row.leaves_list_open || values.len() > 2 || values.len() == 2 && values[1].number().is_none() {
        list
    } else {
        cells
    }
}

/// `heading` is all that the heading over the row names, where that makes it a row of a table.
pub(super) fn read(row: &Row, all: &[Cell], style: &Style, heading: Name) -> Fit<Reading> {
    let cells = trimmed(row, all);
    if let Some(gap) = cells.iter().find(|cell| cell.value == Value::Gap) {
        return Err((Fault::LeftOut, gap.token));
    }
    let mut values = only(cells, &|cell| cell.is_value() && cell.name & ASIDE == 0);
    if values.is_empty() {
        values = only(cells, &Cell::is_value);
    }
    let introduction = &all[..all.iter().take_while(|cell| !cell.is_value()).count()];
    let (claim, mut records) = (strongest_claim(cells), Vec::new());
    if values.is_empty() {
        if let Some(word) = cells.first() {
            return Err((Fault::NotAnAnswer, word.token));
        }
    } else if heading == 0 && are_positions(row, &values, named_by(introduction), style) {
        return Ok(Reading::Positions(values));
    } else if claim >= Claim::Key || heading != 0 {
        let (mut start, mut has_n) = (0, false);
        for (index, cell) in cells.iter().enumerate() {
            if claim >= Claim::Key && cell.claim() == claim && std::mem::replace(&mut has_n, true) {
                records.push(record(&cells[start..index], style, heading)?);
                start = index;
            }
        }
        records.push(record(&cells[start..], style, heading)?);
    } else if is_sequence(row, cells, &values, style) {
        sequence(row, cells, &values, style, named_by(introduction), &mut records)?;
    } else if values.len() > 2 && values.chunks(2).all(is_pair) {
        for pair in values.chunks(2) {
            records.push(record(pair, style, 0)?);
        }
    } else {
        records.push(record(cells, style, 0)?);
    }
    Ok(Reading::Records(records))
}

/// A row such as `n = 7` or `n | 1 | 2 | 3`.
fn are_positions(row: &Row, values: &[Cell], label: Name, style: &Style) -> bool {
    let rises = values.windows(2).all(|pair| pair[0].number() < pair[1].number() && pair[1].name == 0);
    let last = &values[values.len() - 1];
    let is_named = label & (N | PILE) != 0 || values[0].claim() >= Claim::Pile;
    rises
        && values[0].number().is_some()
        && match values.len() {
            1 => {
                style.is_stacked
                    && (is_named || row.tokens.len() == 1 && !style.has_numbers() && !row.is_listed())
            }
            2 => !style.has_numbers() && !style.accepts(last),
            _ => !style.is_table && (is_named || !style.accepts(last) || style.is_two_rows),
        }
}

fn is_pair(pair: &[Cell]) -> bool {
    matches!(pair, [n, answer] if n.number().is_some() && answer.number().is_none())
}

/// Whether a row's numbers, if it has any, are all answers and not an n or another column.
fn is_sequence(row: &Row, cells: &[Cell], values: &[Cell], style: &Style) -> bool {
    let first = &values[0];
    if values.iter().all(|cell| cell.number().is_none()) {
        true
    } else if style.has_numbers() {
        let between = first.token.start..values[values.len() - 1].token.start;
        let has_words_between = values.len() < 4
            && !cells[0].is_value()
            && cells.iter().any(|cell| !cell.is_value() && between.contains(&cell.token.start));
        let may_be_n =
            style.is_table || first.name & (CASE | INDEX) != 0 || values.len() < 4 && !style.accepts(first);
        first.number().is_none() || !may_be_n && !has_words_between
    } else {
        // Python prints `[0, True, 0, True]` for a table that began as zeros.
        let is_listed = row.is_in_list || row.list_start.is_some();
        style.vocabulary == Some(Vocabulary::Truth)
            && (values.len() > 4 || is_listed && values.len() != 2)
            && values.iter().all(|cell| cell.number().is_none() || style.accepts(cell))
    }
}

/// Answers without their n. Words may introduce them, but a strange one among them may be a misprinted answer.
fn sequence(
    row: &Row,
    cells: &[Cell],
    values: &[Cell],
    style: &Style,
    label: Name,
    records: &mut Vec<Record>,
) -> Fit<()> {
    let count = only(values, &|cell| cell.value != Value::Dash).len();
    let introduced_by = |cell: &Cell| cell.token.start < values[0].token.start && cell.token.is_label;
    let has_introduction =
        !row.is_in_list && (count == 1 || label & !FILLER != 0 || cells.iter().any(introduced_by));
    for cell in cells.iter().filter(|cell| cell.name & ASIDE == 0) {
        let fits = match cell.value {
            Value::Word(0) => {
                cell.token.is_label || has_introduction && cell.token.start < values[0].token.start
            }
            Value::Word(name) => name & (N | REMARK) == 0,
            Value::Measure => count == 1,
            Value::Number(_) => style.accepts(cell),
            _ => true,
        };
        if !fits {
            return Err((Fault::NotAnAnswer, cell.token));
        }
    }
    let mut next_column = values[0].token.column;
    for &cell in values {
        // Beside one answer a dash is a bullet, and in a row of dashes it is a table's rule.
        if cell.value == Value::Dash && count < 2 && (row.tokens.len() > 1 || row.is_delimited) {
            continue;
        }
        if row.is_delimited && count > 1 && cell.token.column > next_column {
            let empty = Value::Unfilled((cell.token.column - next_column).into());
            records.push(Record::of(Cell { value: empty, ..cell }));
        }
        next_column = cell.token.column + 1;
        let sense = if cells.iter().take(8).any(introduced_by) || row.list_start.is_some() {
            label & SENSE
        } else {
            0
        };
        records.push(Record::of(Cell { name: cell.name | sense, ..cell }));
    }
    Ok(())
}
