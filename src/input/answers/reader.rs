//! Takes a paste's rows in turn: sets titles and remarks aside, and keeps the records of the rest.

use super::Answers;
use super::body::{self, Body};
use super::cells::{Cell, Claim, Value, cells};
use super::columns::Record;
use super::faults::{self, Fault, Misfit};
use super::heading::Heading;
use super::records::{self, Reading, named_by, strongest_claim};
use super::stack::Stack;
use super::style::Style;
use super::tokens::{LONGEST_ROW, Row, Rows};
use super::words::{self, LENGTH, NIM, OUTCOME, REMARK, Vocabulary};
use crate::limits;
use crate::question::Quantity;
use crate::refusal::{Refusal, Result, say};

/// The rows that decide the style.
const SAMPLE: usize = 60;
/// Tokens read between two pauses.
const BATCH: usize = 2_000;

pub(super) struct Reader<'a> {
    /// The text in lower case, and as it was pasted.
    text: &'a str,
    shown: &'a str,
    style: Style,
    body: Body<'a>,
    /// Whether `[1]` starts a line as it does in R, and is no n.
    is_r: bool,
    heading: Heading,
    stack: Stack,
    last: Option<Record>,
    /// What was wrong with the first title, to be said if no answers follow.
    doubt: Option<Misfit>,
    /// What is wrong with a line after the answers, to be said if it turns out to stand among them.
    footer: Option<Misfit>,
    pub answers: Answers,
}

impl<'a> Reader<'a> {
    pub fn new(text: &'a str, shown: &'a str, rows: &mut Rows<'_>, of: Quantity) -> Self {
        let (mut sample, mut tokens) = (Vec::new(), 0);
        while sample.len() < SAMPLE
            && tokens < 2 * LONGEST_ROW
            && let Some(row) = rows.next()
        {
            tokens += row.weight();
            sample.push(row);
        }
        let is_r = sample.iter().find_map(|row| row.bracketed_index(text)) == Some("1");
        for row in sample.iter_mut().filter(|row| is_r && row.bracketed_index(text).is_some()) {
            row.tokens.remove(0);
        }
        let mut style = Style::of(text, &sample, [OUTCOME, NIM, LENGTH][of as usize]);
        let body = Body::of(text, &sample, &mut style);
        Self {
            text,
            shown,
            style,
            body,
            is_r,
            heading: Heading::default(),
            stack: Stack::default(),
            last: None,
            doubt: None,
            footer: None,
            answers: Answers::default(),
        }
    }

    /// Whether there is more to read.
    pub fn read_some(&mut self, rows: &mut Rows<'_>) -> Result<bool> {
        let mut count = 0;
        while count < BATCH {
            let Some(row) = rows.next() else { return self.finish().map(|()| false) };
            count += row.weight();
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
            None => Err(faults::with_advice(say::no_answers(), &self.style)),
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
        let names = named_by(&cells);
        if names & REMARK == 0 && cells.iter().any(|cell| words::is_code(cell.token.of(text))) {
            return Err(self.refusal((Fault::Code, first)));
        }
        let is_remark = named_by(&cells[..1]) & REMARK != 0 && columns.is_empty();
        let has_n = matches!(reading, Ok(Reading::Positions(_))) || strongest_claim(&cells) >= Claim::Pile;
        if !is_remark && !has_n && self.stack.put(&row, &cells) {
            return Ok(());
        }
        let is_above = self.last.is_none() && self.stack.is_empty();
        let is_usual = match &reading {
            Ok(Reading::Records(records)) => !columns.is_empty() || self.body.is_like(text, &cells, records),
            other => other.is_ok(),
        };
        let is_aside = if is_remark || is_usual || row.is_listed() && !first.is_label {
            is_remark
        } else if is_above {
            let is_in_table = !columns.is_empty() && cells[0].number().is_some();
            !is_in_table && self.body.has_as_title(text, &row, &cells, &self.style)
        } else {
            let misfit = reading.as_ref().err().copied();
            let is_footer = misfit.is_some() && body::is_footer(&cells);
            let is_remark = body::is_remark(&cells, !columns.is_empty());
            self.footer = self.footer.or(misfit.filter(|_| is_footer && !is_remark));
            is_footer || is_remark
        };
        if is_aside {
            if is_above {
                let has_values =
                    cells.iter().any(|cell| cell.number().is_some() || cell.token.of(text) == "false");
                self.heading.consider(text, &row, has_values);
            }
            self.doubt = self.doubt.or(reading.err().filter(|_| has_n || cells[0].is_value()));
            self.answers.put_aside(first.line);
            return Ok(());
        }
        self.unstack()?;
        match reading.map_err(|misfit| self.refusal(misfit))? {
            Reading::Positions(positions) => self.stack = Stack::under(positions),
            // Without an n, `errors: 0` would pass for the next answer.
            Reading::Records(records)
                if !is_usual && cells[0].value == Value::Word(0) && records[0].n.is_none() =>
            {
                return Err(self.refusal((Fault::NotAnAnswer, first)));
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

    fn unstack(&mut self) -> Result<()> {
        for record in
            std::mem::take(&mut self.stack).records(&self.style).map_err(|misfit| self.refusal(misfit))?
        {
            self.add(record)?;
        }
        Ok(())
    }

    fn add(&mut self, record: Record) -> Result<()> {
        let Record { n, mut answer, n_trails, case } = record;
        let token = answer.token;
        if let Some(misfit) = self.footer {
            return Err(self.refusal(misfit));
        } else if let Some(last) = self.last.replace(record) {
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

    fn refusal(&self, misfit: Misfit) -> Refusal {
        faults::refusal(misfit, self.shown, &self.style)
    }
}
