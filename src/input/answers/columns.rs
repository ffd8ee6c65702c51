//! Which of a record's cells is its n and which its answer. The rest are other columns.

use super::cells::{Cell, Claim, Value};
use super::faults::{Fault, Fit};
use super::records::{named_by, only};
use super::style::Style;
use super::words::{ANSWER, ASIDE, CASE, INDEX, N, Name, OUTCOME, PILE, REMARK};

#[derive(Clone, Copy)]
pub(super) struct Record {
    pub n: Option<u64>,
    /// An answer, a run of them, or unfilled cells.
    pub answer: Cell,
    /// An unnamed n after the answer is trusted only while it rises, and a `Case 3` is no n only while it counts.
    pub n_trails: bool,
    pub case: Option<u64>,
}

impl Record {
    pub fn of(answer: Cell) -> Self {
        Self { n: None, answer, n_trails: false, case: None }
    }
}

/// How surely a cell is the answer, the weakest first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Fitness {
    None,
    Dash,
    /// It has the form of an answer and the name of something else, as in `expected: true`.
    Misnamed,
    OtherNumber,
    Number,
    /// It has the answer's name, and is a word that is no answer.
    NamedWord,
    Winner,
    Answer,
    NamedOtherNumber,
    NamedNumber,
    NamedWinner,
    NamedAnswer,
}

pub(super) fn record(cells: &[Cell], style: &Style, heading: Name) -> Fit<Record> {
    let answer_at = cells.iter().position(|cell| cell.is_answer_word() && cell.name & ASIDE == 0);
    let (mut n, mut best, mut rival, mut case) = (usize::MAX, Claim::None, None, None);
    let mut is_first_number = true;
    for (index, cell) in cells.iter().enumerate().filter(|(_, cell)| cell.number().is_some()) {
        let is_unnamed = cell.name & (ASIDE | ANSWER | CASE | INDEX) == 0;
        let claim = cell.claim().max(match answer_at {
            Some(answer) if index < answer && (is_unnamed || cell.name & (OUTCOME | ASIDE) == OUTCOME) => {
                Claim::Leading
            }
            Some(_) if is_unnamed && is_first_number && named_by(cells) & REMARK == 0 => Claim::Trailing,
            None if is_unnamed && is_first_number && index + 1 < cells.len() => Claim::Leading,
            _ => Claim::None,
        });
        // Neither number of `1-10: …` or `n = 5 + 2` is n.
        if claim > best && (best, claim) != (Claim::Leading, Claim::Key) {
            (n, best, rival) = (index, claim, None);
        } else if claim > Claim::None && claim >= best
            || claim >= Claim::Leading && claim <= Claim::Key && Some(index) < answer_at
        {
            rival = Some(cell.token);
        }
        if cell.name & CASE != 0 {
            case = cell.number();
        } else {
            is_first_number = false;
        }
    }
    if let Some(rival) = rival {
        return Err((Fault::WhichIsN, rival));
    }
    let n = cells.get(n);
    if n.is_none() && heading & N != 0 {
        return Err((Fault::WhichIsN, cells[0].token));
    }
    let others = only(cells, &|cell| n.is_none_or(|n| n.token.start != cell.token.start));
    let answer = match answer_among(&others, style, heading)? {
        Some(answer) => answer,
        None if heading != 0 && n.is_some() && cells.iter().all(Cell::is_value) => {
            Cell { value: Value::Unfilled(1), ..cells[0] }
        }
        None => return Err((Fault::NoAnswer, cells[0].token)),
    };
    // With no name to mark them as other columns, more answers after this one may be for the next n.
    let is_further = |pair: &&[Cell]| {
        let is_answer = pair[1].is_answer_word() || style.has_numbers() && style.accepts(&pair[1]);
        heading == 0 && pair[0].token.start >= answer.token.start && pair[0].is_value() && is_answer
    };
    for (count, pair) in others.windows(2).filter(is_further).enumerate() {
        if count > 0 || style.said(&pair[1]) != style.said(&answer) {
            return Err((Fault::TwoAnswers, pair[1].token));
        }
    }
    Ok(Record { n: n.and_then(Cell::number), answer, n_trails: best == Claim::Trailing, case })
}

/// The answer, by its name or else by its form. Several that are equally likely must agree.
pub(super) fn answer_among(cells: &[Cell], style: &Style, heading: Name) -> Fit<Option<Cell>> {
    let is_alone = only(cells, &|cell| cell.is_value() || cell.value == Value::Word(0)).len() == 1;
    let (mut answer, mut best, mut rival): (Option<Cell>, _, _) = (None, Fitness::None, None);
    for cell in cells {
        let fitness = fitness(cell, style, is_alone);
        if fitness > best && (fitness != Fitness::Misnamed || heading & style.wanted == 0) {
            (answer, best, rival) = (Some(*cell), fitness, None);
        } else if fitness == best && answer.is_some_and(|answer| style.said(&answer) != style.said(cell)) {
            rival = Some(cell.token);
        }
    }
    match (answer, rival) {
        (Some(cell), _) if !cell.is_value() || cell.number().is_some() && !style.accepts(&cell) => {
            Err((Fault::NotAnAnswer, cell.token))
        }
        (_, Some(rival)) => Err((Fault::TwoAnswers, rival)),
        _ => Ok(answer),
    }
}

fn fitness(cell: &Cell, style: &Style, is_alone: bool) -> Fitness {
    let is_named = cell.name & style.wanted != 0 && cell.name & ASIDE == 0;
    let is_misnamed = !is_named && cell.name & (ASIDE | ANSWER) != 0;
    let (named, unnamed) = match cell.value {
        Value::Answer(_) | Value::Run => (Fitness::NamedAnswer, Fitness::Answer),
        Value::Winner(_) => (Fitness::NamedWinner, Fitness::Winner),
        Value::Unfilled(_) => (Fitness::NamedNumber, Fitness::Number),
        Value::Dash => (Fitness::NamedWord, Fitness::Dash),
        Value::Word(0) if !cell.token.is_label => (Fitness::NamedWord, Fitness::None),
        Value::Word(_) | Value::Gap => return Fitness::None,
        Value::Measure => (Fitness::NamedOtherNumber, Fitness::None),
        Value::Number(_) => {
            let counts = cell.name & (N | PILE | CASE | INDEX) != 0;
            let may_answer = !counts && (is_alone || style.has_numbers() && !is_misnamed);
            let (named, unnamed) = if style.accepts(cell) {
                (Fitness::NamedNumber, Fitness::Number)
            } else {
                (Fitness::NamedOtherNumber, Fitness::OtherNumber)
            };
            (named, if may_answer { unnamed } else { Fitness::None })
        }
    };
    if is_named {
        named
    } else if is_misnamed {
        unnamed.min(Fitness::Misnamed)
    } else {
        unnamed
    }
}
