//! A program's answers for rows, or for lists of piles, which read as rows. It goes a line at a time. Whether they are right plays no part.
//!
//! The test driver prints a row after `Input:`, and on a later line its answer after `Output:`. Whatever comes between
//! is the program's own talk. Any other row is followed at once by its answer. Answers with no rows at all are
//! for the driver's rows, if there are exactly as many.

use crate::game::Rules;
use crate::game::rows::{Answer, Asks, RowGame, Scoring};
use crate::input::answers::{NOTED, is_among, reports_crash};
use crate::input::{board, characters::plain, row};
use crate::limits::{DRIVER_ROWS, LONGEST_ROW};
use crate::position::Row;
use crate::refusal::{Excerpt, Refusal, Result, Sentence, Ungrouped, excerpt, say};

/// Words that may introduce an answer.
const LABELS: &str = "output|result|answer|ans|got|returns";
const SECOND_PARAMETERS: [&str; 2] = ["bobValues", "desiredTotal"];

/// How much of a text is looked at to tell what kind it is.
const EARLY_LINES: usize = 200;
const LONG_LINE: usize = 10_000;

/// A row, and what the program said of it.
pub(super) struct Case {
    pub row: Row,
    pub said: Option<Answer>,
    /// The line of its answer, or without one, of the row.
    pub line: u32,
}

pub(super) struct RowReader<'a> {
    /// None for lists of piles.
    game: Option<RowGame>,
    /// Whether piles may be given as a board of signs.
    has_boards: bool,
    unread: &'a str,
    /// The number and the text of the line that is being read.
    line: (u32, &'a str),
    /// A row that waits for its answer. Unless it came after `Input:`, it has the refusal for a wait in vain.
    open: Option<(Case, Option<Refusal>)>,
    /// Whether the text has a driver's `Input:` anywhere, and whether any row has been read.
    is_driven: bool,
    has_rows: bool,
    /// The refusal of the first answer with no row, should the text turn out to have rows.
    stray: Option<Refusal>,
    pub is_finished: bool,
    /// The cases that are complete, for the caller to take.
    pub cases: Vec<Case>,
    /// The answers that came with no row, and their lines.
    pub bare: Vec<(Answer, u32)>,
    pub set_aside: Vec<u32>,
}

/// Takes the next word off `text`. Punctuation, arrows and all that is not ASCII only part words.
fn next_word<'a>(text: &mut &'a str) -> Option<&'a str> {
    let bytes = text.as_bytes();
    let inside = bytes.iter().position(u8::is_ascii_alphanumeric)?;
    let start = inside - usize::from(inside > 0 && matches!(bytes[inside - 1], b'-' | b'.'));
    let is_joined = |&end: &usize| match bytes[end] {
        b'.' | b'-' | b'+' | b'_' => bytes.get(end + 1).is_some_and(u8::is_ascii_alphanumeric),
        byte => byte.is_ascii_alphanumeric(),
    };
    let (word, rest) = text.split_at(inside + (inside..bytes.len()).take_while(is_joined).count());
    *text = rest;
    word.get(start..)
}

fn starts_number(text: &[u8]) -> bool {
    matches!(text, [b'0'..=b'9', ..] | [b'-', b'0'..=b'9', ..])
}

fn number(word: &str) -> Option<i64> {
    row::read_alone(Some(word).filter(|word| starts_number(word.as_bytes()))?).ok()
}

fn next_number(text: &mut &str) -> Option<i64> {
    loop {
        if let Some(number) = number(next_word(text)?) {
            return Some(number);
        }
    }
}

/// Takes all up to the end of the next list of numbers off `text`, and gives that list. `dp[0][1]` has none.
fn next_list<'a>(text: &mut &'a str) -> Option<&'a str> {
    let bytes = text.as_bytes();
    let start = (0..bytes.len()).find(|&at| {
        matches!(bytes[at], b'[' | b'{')
            && starts_number(bytes[at + 1..].trim_ascii_start())
            && !(at > 0 && (bytes[at - 1].is_ascii_alphanumeric() || bytes[at - 1] == b']'))
    })?;
    let length = bytes[start..].iter().position(|byte| matches!(byte, b']' | b'}'))?;
    let (list, rest) = text.split_at(start + length + 1);
    *text = rest;
    list.get(start..)
}

fn has_boards(rules: &dyn Rules) -> bool {
    rules.splitting().is_some_and(|splitting| splitting.has_board())
}

/// Whether some early line of a text gives a whole position, in a game whose answers could also go by n.
pub(crate) fn gives_positions(rules: &dyn Rules, text: &str) -> bool {
    text.split('\n').take(EARLY_LINES).filter(|line| line.len() < LONG_LINE).any(|typed| {
        let line = plain(typed);
        let mut after = line.as_str();
        match board::find(&line).filter(|_| has_boards(rules)) {
            // A lone sign may be a bullet, and a long word of them the border of a table.
            Some((_, rest)) if !line.starts_with("- ") && !line.starts_with("+ ") => after = rest,
            _ if next_list(&mut after).is_some() => {}
            _ => return false,
        }
        let is_answer = |word| is_among(word, "true|false|first|second|yes|no");
        line.starts_with("input:") || typed.contains("+\"") || next_word(&mut after).is_some_and(is_answer)
    })
}

impl<'a> RowReader<'a> {
    pub fn new(rules: &dyn Rules, text: &'a str) -> Self {
        let (cases, bare, set_aside) = Default::default();
        Self {
            game: rules.on_row(),
            has_boards: has_boards(rules),
            unread: text,
            line: (0, ""),
            open: None,
            is_driven: text.contains("Input:"),
            has_rows: false,
            stray: None,
            is_finished: false,
            cases,
            bare,
            set_aside,
        }
    }

    /// Reads one line, with any that belong to it.
    pub fn advance(&mut self) -> Result<()> {
        let bytes = self.unread.as_bytes();
        let (mut next, mut number) = (0, self.line.0);
        let end = loop {
            let end =
                (next..bytes.len()).find(|&at| matches!(bytes[at], b'\r' | b'\n')).unwrap_or(bytes.len());
            (next, number) = (end + 1 + usize::from(matches!(bytes[end..], [b'\r', b'\n', ..])), number + 1);
            // LeetCode's result panel puts each name and each value on a line of its own.
            let (line, after) =
                (self.unread[..end].trim_ascii_end(), self.unread.get(next..).unwrap_or_default());
            let goes_on = is_among(line, "Input|Output|Expected")
                || line.ends_with(" =")
                || SECOND_PARAMETERS.iter().any(|name| after.starts_with(name));
            if !goes_on || after.is_empty() {
                break end;
            }
        };
        self.line = (number, &self.unread[..end]);
        self.unread = self.unread.get(next..).unwrap_or_default();
        let line = plain(self.line.1);
        // A figure writes piles in round brackets.
        self.read(&if self.game.is_none() { line.replace('(', "[").replace(')', "]") } else { line })?;
        if !self.unread.is_empty() {
            return Ok(());
        }
        self.is_finished = true;
        self.give_up_waiting()?;
        let lines = 1 + self.bare.windows(2).filter(|pair| pair[0].1 != pair[1].1).count();
        match self.bare.len() {
            0 if self.has_rows => Ok(()),
            0 => Err(self.advised(say::no_answers())),
            DRIVER_ROWS if lines == 1 || lines == DRIVER_ROWS => Ok(()),
            _ => Err(self.not_the_drivers()),
        }
    }

    fn read(&mut self, text: &str) -> Result<()> {
        let after = |label: &str| {
            let start = text.find(label)? + label.len();
            Some(&text[start..]).filter(|rest| rest.starts_with([':', '\n']))
        };
        let (input, output) = (after("input"), after("output"));
        if text.starts_with("expected") {
            return Ok(());
        }
        if let (None, Some((_, None))) = (input, &self.open) {
            return match output {
                Some(output) => self.answer_with(output),
                None => {
                    self.pass_over(text);
                    Ok(())
                }
            };
        }
        let (answers, is_all) = self.answers_in(text);
        // An array of as many values as the driver has rows, with nothing after it, is their answers.
        let is_array =
            is_all && answers.len() == DRIVER_ROWS && text.bytes().rev().skip(1).all(|it| it != b']');
        let mut rest = input.unwrap_or(text);
        // Around a driver's output, numbers with no answer are a prompt such as `In [3]:`, or a remark.
        if !is_array
            && let Some(row) = self.next_row(&mut rest)?
            && (input.is_some() || !self.is_driven || !self.answers_in(rest).0.is_empty())
        {
            self.give_up_waiting()?;
            if let Some(stray) = self.stray.take() {
                return Err(stray);
            }
            let doubt = input.is_none().then(|| self.about_line(say::not_row_and_answer));
            (self.open, self.has_rows) = (Some((Case { row, said: None, line: self.line.0 }, doubt)), true);
            return if next_word(&mut { rest }).is_some() { self.answer_with(rest) } else { Ok(()) };
        }
        if input.is_some_and(|mut input| next_word(&mut input).is_some()) {
            Err(self.about_line(say::not_row_and_answer))
        } else if answers.is_empty() || !is_all {
            self.pass_over(text);
            if reports_crash(text, self.has_rows) {
                Err(self.about_line(say::crashed_on_row))
            } else {
                Ok(())
            }
        } else if self.open.is_some() {
            self.answer_with(text)
        } else if self.has_rows {
            Err(self.about_line(say::not_row_and_answer))
        } else if self.bare.len() >= DRIVER_ROWS {
            Err(self.not_the_drivers())
        } else {
            if self.bare.is_empty() {
                self.stray = Some(self.about_line(say::not_row_and_answer));
            }
            for answer in answers {
                self.bare.push((answer, self.line.0));
            }
            Ok(())
        }
    }

    /// Takes all up to the end of a row off `text`, if it has one.
    fn next_row(&self, text: &mut &str) -> Result<Option<Row>> {
        if let Some(game) = self.game.filter(|game| game.facts.has_target()) {
            let (Some(length @ 0..), Some(total @ 0..)) = (next_number(text), next_number(text)) else {
                return Ok(None);
            };
            return Ok(Some(game.row_of(length.min(LONGEST_ROW as i64) as usize, 0, &mut |_, _| total)));
        }
        if self.has_boards
            && let Some((runs, rest)) = board::find(text)
        {
            *text = rest;
            return Ok(Some(Row::new(runs.into_iter().map(u64::cast_signed).collect())));
        }
        // Piles may come without brackets, as in `Input: 3 5` and `3 5 false`.
        let (numbers, rest) = text.split_at(text.find(char::is_alphabetic).unwrap_or(text.len()));
        let (is_input, numbers) =
            (numbers.starts_with(':'), numbers.trim_matches([':', ' ', ',', '-', '>', '=', '\n']));
        let is_bare = is_input && !numbers.is_empty() || !rest.is_empty() && numbers.contains([' ', ',']);
        if self.game.is_none() && is_bare && !numbers.contains(['[', '{']) {
            *text = rest;
            return row::read(numbers)
                .map(|piles| Some(Row::new(piles)))
                .map_err(|cause| about_row(cause, self.line.0));
        }
        let mut next =
            || next_list(text).map(row::read).transpose().map_err(|cause| about_row(cause, self.line.0));
        let Some(row) = next()?.map(Row::new) else { return Ok(None) };
        let second = if self.scoring() == Some(Scoring::OwnValues) { next()? } else { None };
        Ok(Some(match second {
            Some(second) => row.second_row(second),
            None => row,
        }))
    }

    fn scoring(&self) -> Option<Scoring> {
        self.game.map(|game| game.facts.scoring)
    }

    fn answer(&self, word: &str) -> Option<Answer> {
        let is_yes_or_no =
            self.game.is_none_or(|game| matches!(game.problem.asks, Asks::Wins | Asks::DoesNotLose));
        Some(match number(word) {
            Some(digit @ (0 | 1)) if is_yes_or_no => Answer::Boolean(digit == 1),
            Some(number) => Answer::Number(number),
            None if is_among(word, "true|yes") => Answer::Boolean(true),
            None if is_among(word, "false|no") => Answer::Boolean(false),
            None if self.game.is_none() && is_among(word, "first|second|alice|bob") => {
                Answer::Boolean(is_among(word, "first|alice"))
            }
            None => Answer::Text(["Alice", "Bob", "Tie"].iter().find(|name| is_among(word, name))?),
        })
    }

    /// The answers that `text` starts with, and whether it has no other words.
    fn answers_in(&self, mut text: &str) -> (Vec<Answer>, bool) {
        let mut answers = Vec::new();
        while let Some(word) = next_word(&mut text).filter(|_| answers.len() <= DRIVER_ROWS) {
            match self.answer(word) {
                Some(answer) => answers.push(answer),
                None if is_among(word, LABELS) => {}
                None => return (answers, false),
            }
        }
        (answers, true)
    }

    /// Gives the open row its answer. After `Input:`, words such as `None` are a failure of the program.
    fn answer_with(&mut self, text: &str) -> Result<()> {
        let (answers, is_all) = self.answers_in(text);
        match (self.open.take(), answers.as_slice()) {
            // 8.000 may be 8 or 8000, and so may be right.
            (Some((case, None)), []) if !text.ends_with(".000") => {
                self.cases.push(Case { line: self.line.0, ..case })
            }
            (Some((case, _)), &[said]) if is_all => {
                self.cases.push(Case { said: Some(said), line: self.line.0, ..case });
            }
            _ => return Err(self.about_line(say::not_row_and_answer)),
        }
        Ok(())
    }

    fn give_up_waiting(&mut self) -> Result<()> {
        match self.open.take() {
            Some((_, Some(doubt))) => return Err(doubt),
            Some((case, None)) => self.cases.push(case),
            None => {}
        }
        Ok(())
    }

    fn pass_over(&mut self, text: &str) {
        if !text.is_empty() && self.set_aside.len() < NOTED {
            self.set_aside.push(self.line.0);
        }
    }

    fn advised(&self, cause: Sentence) -> Refusal {
        let example = match self.scoring() {
            Some(Scoring::OwnValues) => "[1, 3] [2, 1]",
            Some(Scoring::None { has_target: true }) => "10 11",
            Some(_) => "[5, 3, 4, 5]",
            None => "[3, 5]",
        };
        Refusal::invalid(cause).advising(say::print_rows(example)).about("answers")
    }

    fn about_line(&self, cause: fn(Ungrouped, Excerpt) -> Sentence) -> Refusal {
        self.advised(cause(Ungrouped(self.line.0.into()), excerpt(self.line.1))).at_line(self.line.0)
    }

    fn not_the_drivers(&self) -> Refusal {
        self.advised(say::not_drivers_answers(DRIVER_ROWS))
    }
}

/// The refusal of a row, as that of the line of the paste that has it.
pub(super) fn about_row(refusal: Refusal, line: u32) -> Refusal {
    refusal.advising(say::see_line(Ungrouped(line.into()))).about("answers").at_line(line)
}
