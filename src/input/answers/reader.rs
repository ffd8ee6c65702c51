//! Takes a paste's rows in turn: sets titles and remarks aside, and keeps the records of the rest.

use super::cells::{Cell, Claim, Value, cells};
use super::columns::{Fault, Fit, Record, answer_among};
use super::heading::Heading;
use super::records::{self, Reading, named_by, only, strongest_claim};
use super::style::Style;
use super::tokens::{LONGEST_ROW, Row, Rows, Token};
use super::words::{ASIDE, CASE, LENGTH, NIM, OUTCOME, REMARK, Vocabulary};
use super::{Answers, SAMPLE};
use crate::limits;
use crate::question::Quantity;
use crate::refusal::{Refusal, Result, Ungrouped, excerpt, say};

/// Tokens read between two pauses.
const BATCH: usize = 2_000;

/// What the rows of answers have in common, and a title lacks.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
struct Shape<'a> {
    is_numbered: bool,
    /// The first strange word before their values, if any.
    lead: &'a str,
}

pub(super) struct Reader<'a> {
    /// The text in lower case, and as it was pasted.
    text: &'a str,
    shown: &'a str,
    style: Style,
    shape: Shape<'a>,
    /// How a row of answers starts and how many tokens it has, to tell a faulty first one from a title.
    pattern: (&'a str, usize),
    /// Whether `[1]` starts a line as it does in R, and is no n.
    is_r: bool,
    heading: Heading,
    /// Each n of a row of positions, and the cells that have come under it.
    stacked: Vec<(Cell, Vec<Cell>)>,
    last: Option<Record>,
    /// What was wrong with the first title, to be said if no answers follow.
    doubt: Option<(Fault, Token)>,
    pub answers: Answers,
}

impl<'a> Reader<'a> {
    pub fn new(text: &'a str, shown: &'a str, rows: &mut Rows<'_>, of: Quantity) -> Self {
        let (mut sample, mut tokens) = (Vec::new(), 0);
        while sample.len() < SAMPLE
            && tokens < 2 * LONGEST_ROW
            && let Some(row) = rows.next()
        {
            tokens += row.tokens.len();
            sample.push(row);
        }
        let is_r = sample.iter().find_map(|row| row.bracketed_index(text)) == Some("1");
        for row in sample.iter_mut().filter(|row| is_r && row.bracketed_index(text).is_some()) {
            row.tokens.remove(0);
        }
        let mut style = Style::of(text, &sample, [OUTCOME, NIM, LENGTH][of as usize]);
        let (mut shapes, mut positions, mut count) = (Vec::new(), 0, 0);
        for row in &sample {
            let cells = cells(text, row, style.vocabulary, &[]);
            match records::read(row, &cells, &style, 0) {
                _ if named_by(&cells[..1]) & REMARK != 0 => {}
                Ok(Reading::Positions(_)) => positions += 1,
                Ok(Reading::Records(records)) => {
                    count += records.len();
                    shapes.extend(shape_of(text, &cells, &records).map(|shape| (shape, records.len(), row)));
                }
                Err(_) => {}
            }
        }
        style.is_stacked = positions > 1 || count == 1;
        let (mut shape, mut pattern, mut most) = (None, ("", 0), 0);
        for &(one, _, row) in &shapes {
            let count = shapes.iter().filter(|other| other.0 == one).map(|other| other.1).sum();
            if count >= most {
                (shape, pattern, most) = (Some(one), pattern_of(text, row), count);
            }
        }
        Self {
            text,
            shown,
            style,
            shape: shape.unwrap_or_default(),
            pattern,
            is_r,
            heading: Heading::default(),
            stacked: Vec::new(),
            last: None,
            doubt: None,
            answers: Answers::default(),
        }
    }

    /// Whether there is more to read.
    pub fn read_some(&mut self, rows: &mut Rows<'_>) -> Result<bool> {
        let mut count = 0;
        while count < BATCH {
            let Some(row) = rows.next() else { return self.finish().map(|()| false) };
            count += row.tokens.len();
            self.take(row)?;
        }
        Ok(true)
    }

    fn finish(&mut self) -> Result<()> {
        self.unstack()?;
        match self.doubt {
            _ if self.style.is_only_n && self.last.is_some() => Err(Refusal::invalid(say::only_n())),
            _ if !self.answers.values.is_empty() => Ok(()),
            Some(doubt) => Err(self.refusal(doubt)),
            None => Err(self.with_advice(Refusal::invalid(say::no_answers()))),
        }
    }

    fn take(&mut self, mut row: Row) -> Result<()> {
        let text = self.text;
        if let Some(index) = row.bracketed_index(text).filter(|_| self.is_r) {
            let token = row.tokens.remove(0);
            if index != "1" && index.parse() != Ok(self.answers.next + 1) {
                return Err(self.refusal((Fault::LeftOut, token)));
            }
        }
        let columns = self.heading.over(text, &row);
        let cells = cells(text, &row, self.style.vocabulary, &columns);
        let first = cells[0].token;
        if self.style.lists_losing && cells[0].is_value() {
            return self.add_losing(&cells);
        }
        let reading =
            records::read(&row, &cells, &self.style, columns.iter().fold(0, |all, name| all | name));
        let is_remark = named_by(&cells[..1]) & REMARK != 0 && columns.is_empty();
        let is_body = match &reading {
            Ok(Reading::Records(records)) => {
                !columns.is_empty() || shape_of(text, &cells, records).is_none_or(|shape| shape == self.shape)
            }
            Ok(Reading::Positions(_)) => true,
            Err(_) => false,
        };
        let has_n = matches!(reading, Ok(Reading::Positions(_))) || strongest_claim(&cells) >= Claim::Pile;
        if !is_remark && !has_n && self.stack(&row, &cells) {
            return Ok(());
        }
        if is_remark || !is_body && self.is_about_answers(&row, &cells) {
            let has_values =
                cells.iter().any(|cell| cell.number().is_some() || cell.token.of(text) == "false");
            if self.last.is_none() {
                self.heading.consider(text, &row, has_values);
            }
            if cells[0].is_value() {
                self.doubt = self.doubt.or(reading.err());
            }
            self.answers.put_aside(first.line);
            return Ok(());
        }
        self.unstack()?;
        match reading.map_err(|misfit| self.refusal(misfit))? {
            Reading::Positions(positions) => {
                self.stacked = positions.into_iter().map(|n| (n, Vec::new())).collect()
            }
            Reading::Records(records) => {
                if self.last.is_some()
                    && records.len() > 1
                    && row.list_start.is_some()
                    && records[0].n.is_none()
                {
                    return Err(self.refusal((Fault::SecondList, first)));
                }
                for record in records {
                    self.add(record)?;
                }
            }
        }
        Ok(())
    }

    /// Whether a row that is unlike the answers is a title or a heading above them, or a remark among them.
    fn is_about_answers(&self, row: &Row, cells: &[Cell]) -> bool {
        let words = only(cells, &|cell| !cell.is_value()).len();
        let has_numbers = cells.iter().any(|cell| cell.number().is_some() || cell.value == Value::Measure);
        let (names, first) = (named_by(cells), &cells[0]);
        if row.is_listed() && !first.token.is_label {
            false
        } else if self.last.is_none() && self.stacked.is_empty() {
            let counts_numbers = first.is_value() || first.token.is_label;
            let could_answer = |cell: &Cell| {
                cell.is_value()
                    && cell.value != Value::Dash
                    && (cell.number().is_none() || counts_numbers && self.style.accepts(cell))
            };
            let is_faulty_record =
                self.shape.is_numbered && has_numbers && pattern_of(self.text, row) == self.pattern;
            only(cells, &could_answer).len() <= words && !is_faulty_record
        } else {
            let repeats_heading = !has_numbers && words > 1 && !self.heading.over(self.text, row).is_empty();
            let has_labels = cells.iter().any(|cell| cell.token.is_label);
            let is_remark =
                names & REMARK != 0 || (has_numbers || has_labels) && names & (ASIDE | CASE | LENGTH) != 0;
            !first.is_value() && strongest_claim(cells) < Claim::Pile && (repeats_heading || is_remark)
        }
    }

    /// Puts a row's cells under the positions above it, if they line up.
    fn stack(&mut self, row: &Row, cells: &[Cell]) -> bool {
        let label = named_by(&cells[..1]);
        let values = only(cells, &Cell::is_value);
        match self.stacked.as_mut_slice() {
            [] => return false,
            [(_, under)] => under.extend(cells),
            several if row.is_delimited && row.list_start.is_none() => {
                for (n, under) in several {
                    let cell = cells.iter().filter(|cell| cell.token.column == n.token.column);
                    under.extend(cell.map(|&cell| Cell { name: cell.name | label, ..cell }));
                    under.push(Cell { value: Value::Dash, name: 0, ..*n });
                }
            }
            several if several.len() == values.len() => {
                for ((_, under), cell) in several.iter_mut().zip(values) {
                    under.push(Cell { name: cell.name | label, ..cell });
                }
            }
            _ => return false,
        }
        true
    }

    fn unstack(&mut self) -> Result<()> {
        for (n, under) in std::mem::take(&mut self.stacked) {
            let answer: Fit<Cell> = answer_among(&under, &self.style, 0)
                .and_then(|answer| answer.ok_or((Fault::NoAnswer, n.token)));
            let answer = answer.map_err(|misfit| self.refusal(misfit))?;
            self.add(Record { n: n.number(), ..Record::of(answer) })?;
        }
        Ok(())
    }

    fn add(&mut self, record: Record) -> Result<()> {
        let Record { n, mut answer, n_trails, case } = record;
        let token = answer.token;
        if let Some(last) = self.last.replace(record) {
            let skips_a_case = n.is_none() && case.is_some() && case != last.case.map(|case| case + 1);
            if n.is_some() != last.n.is_some() {
                return Err(self.refusal((Fault::Unnumbered, token)));
            } else if n_trails && n <= last.n || skips_a_case {
                return Err(self.refusal((Fault::WhichIsN, token)));
            }
        }
        let answers = &mut self.answers;
        (answers.is_numbered, answers.next) = (n.is_some(), n.unwrap_or(answers.next));
        if n.is_none() {
            answer.name |= self.heading.sense;
        }
        match (answer.value, self.style.said(&answer), self.style.vocabulary) {
            (Value::Run, _, Some(Vocabulary::Letters(win, _))) => {
                let is_reversed = self.style.is_reversed(&answer);
                for letter in token.of(self.text).bytes() {
                    answers.add(((letter == win) ^ is_reversed).into(), token.line)?;
                }
            }
            (_, Some(value), _) => answers.add(value, token.line)?,
            (value, ..) => {
                let count = if let Value::Unfilled(count) = value { count.min(limits::TABLE) } else { 1 };
                (answers.next, answers.unfilled) = (answers.next + count, answers.unfilled + count);
            }
        }
        Ok(())
    }

    /// A b-file's row gives a losing position, and so says that those since the last are winning.
    fn add_losing(&mut self, cells: &[Cell]) -> Result<()> {
        let last = cells[cells.len() - 1];
        let rises = |losing: &u64| cells.len() == 2 && (self.answers.next..=limits::TABLE).contains(losing);
        let losing =
            last.number().filter(rises).ok_or_else(|| self.refusal((Fault::NotAnAnswer, last.token)))?;
        while self.answers.next <= losing {
            self.answers.add((self.answers.next < losing).into(), last.token.line)?;
        }
        (self.answers.is_numbered, self.last) = (true, Some(Record::of(last)));
        Ok(())
    }

    fn refusal(&self, (fault, token): (Fault, Token)) -> Refusal {
        let line = Ungrouped(token.line.into());
        let whole_line = excerpt(self.shown.split('\n').nth(token.line as usize - 1).unwrap_or_default());
        Refusal::invalid(match fault {
            Fault::NotAnAnswer => {
                let word = token.of(self.shown);
                let refusal = self.with_advice(Refusal::invalid(say::not_an_answer(line, excerpt(word))));
                let may_be_nim = self.style.vocabulary.is_some() && word.parse::<u64>().is_ok();
                return if may_be_nim { refusal.advising(say::say_if_nim()) } else { refusal };
            }
            Fault::NoAnswer => return self.with_advice(Refusal::invalid(say::no_answer(line, whole_line))),
            Fault::TwoAnswers => say::two_answers(line, whole_line),
            Fault::WhichIsN => say::which_is_n(line, whole_line),
            Fault::LeftOut => say::answers_left_out(line),
            Fault::Unnumbered => say::unlike_lines_above(line, whole_line),
            Fault::SecondList => say::second_list(line),
        })
    }

    fn with_advice(&self, refusal: Refusal) -> Refusal {
        refusal.advising(if self.style.vocabulary.is_some() {
            say::use_answer_words()
        } else {
            say::use_answer_numbers()
        })
    }
}

/// None for a row without records.
fn shape_of<'a>(text: &'a str, cells: &[Cell], records: &[Record]) -> Option<Shape<'a>> {
    let is_strange = |cell: &&Cell| matches!(cell.value, Value::Word(name) if name == 0 || name & ASIDE != 0);
    let strange = cells.iter().take_while(|cell| !cell.is_value()).find(is_strange);
    let lead = strange.filter(|_| records.len() == 1).map_or("", |cell| cell.token.of(text));
    Some(Shape { is_numbered: records.first()?.n.is_some(), lead })
}

fn pattern_of<'a>(text: &'a str, row: &Row) -> (&'a str, usize) {
    (row.tokens[0].of(text).trim_start_matches(|digit: char| digit.is_ascii_digit()), row.tokens.len())
}
