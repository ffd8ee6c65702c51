//! Splits a paste into rows of cells by its punctuation.
//!
//! A row is a line, an array, or one record of several on a line. The words before `:` or `=` are the label
//! of the next cell. An answer that has another word beside it is part of a sentence, and so is text.

use super::cell::{Cell, Kind, whole_number};
use super::names::Role;
use super::text::{SEPARATORS, commas_group, word_length};
use super::{BATCH, paste::Paste, words};
use crate::memory::push;
use crate::pace::{Pace, Timed};
use crate::refusal::{Refusal, Result, Ungrouped, say};

/// Lines that start so are prose or part of a stack trace, whatever they hold.
const REMARKS: [&str; 7] = ["Explanation", "解释", "Note", "Name:", "at ", "File \"", "[Previous line"];

#[derive(Default)]
struct Splitter<'a> {
    cells: Vec<Cell<'a>>,
    /// The first cell of the row.
    row: usize,
    /// The next cell's line, brackets and label.
    next: Cell<'a>,
    /// Words that are not yet known to be a label or a cell.
    words: &'a str,
    /// The last punctuation, or 0 straight after a cell.
    mark: u8,
    /// Open square brackets and braces, inside which a line does not end the row.
    depth: u32,
    /// Whether a bracket has closed since the last cell, so that the next to open starts a record.
    has_closed: bool,
}

pub(super) async fn split<'a>(paste: &Paste<'a>, pace: &Pace) -> Result<Vec<Cell<'a>>> {
    let (mut splitter, mut timed, mut paused_at) = (Splitter::default(), Timed::start(pace), 0);
    let has_line = |start: &str| paste.text.lines().take(99).any(|line| line.trim_start().starts_with(start));
    let (is_r, is_judged) = (has_line("[1] ") && !has_line("[0] "), has_line("Output") || has_line("输出"));
    let (mut in_panel, mut in_stdout, mut r_start, mut previous) = (false, false, 0, "");
    for line in paste.text.split('\n').map(str::trim_start) {
        let starts_panel =
            is_judged && ["Input", "Your input", "输入"].iter().any(|start| line.starts_with(start));
        // A judge's panel is one row, in which a name may have its value on the next line.
        splitter.end_line(paste, starts_panel || !in_panel && splitter.depth == 0)?;
        in_panel |= starts_panel;
        in_stdout = in_panel && (line.starts_with("Stdout") || in_stdout && !line.starts_with("Output"));
        let is_traced_code = std::mem::replace(&mut previous, line).starts_with("File \"");
        let mut rest = line.trim_start_matches('|');
        if in_stdout || is_traced_code || REMARKS.iter().any(|start| line.starts_with(start)) {
            splitter
                .add(paste, Cell { text: std::mem::take(&mut rest), role: Role::Test, ..Cell::default() })?;
        } else if is_rule(line) && paste.hints.meaning_of("-").is_none() {
            rest = "";
        } else if let Some((place, values)) = subscript(line).filter(|_| is_r) {
            // R starts each line with the place of its first value, as in `[13] TRUE`.
            r_start = if place == "1" { splitter.cells.len() } else { r_start };
            if place.parse() != Ok(splitter.cells.len() - r_start + 1) {
                return Err(Refusal::invalid(say::answers_left_out(Ungrouped(splitter.next.line.into()))));
            }
            rest = values;
        }
        let has_columns =
            SEPARATORS[..3].iter().any(|&mark| line.trim_end().contains(mark)) && !line.contains(['[', '{']);
        let (commas_group, mut is_quoted) = (commas_group(line), false);
        while !rest.is_empty() {
            is_quoted ^= rest.starts_with('"');
            rest = splitter.take(paste, rest, word_length(rest, has_columns || is_quoted, commas_group))?;
            if paste.offset(rest) > paused_at + BATCH as usize {
                paused_at = paste.offset(rest);
                timed.reach(paused_at as u64, paste.text.len() as u64).await;
            }
        }
    }
    splitter.end_line(paste, true)?;
    Ok(splitter.cells)
}

/// Whether a line only parts a table's rows, as `|:--|` and `,,` do.
fn is_rule(line: &str) -> bool {
    let has_only = |marks: &[u8]| line.bytes().all(|byte| marks.contains(&byte));
    has_only(b",; ") || has_only(b"|:-=+ ") && line.matches(['-', '=', ':']).count() > 1
}

/// The one word in the brackets that start `text`, and what follows them.
fn subscript(text: &str) -> Option<(&str, &str)> {
    let inside = text.strip_prefix(['(', '['])?;
    let (word, rest) = inside.split_at(word_length(inside, false, false));
    Some((word, rest.strip_prefix([')', ']'])?)).filter(|_| !word.is_empty())
}

/// How many holes JavaScript's `<2 empty items>` or `empty × 2` stands for, and what follows it.
fn holes(text: &str) -> Option<(u16, &str)> {
    let counted = text.strip_prefix("empty × ").or_else(|| text.strip_prefix('<'))?;
    let (count, rest) = counted.split_at(counted.bytes().take_while(u8::is_ascii_digit).count());
    let rest = if text.starts_with('<') { rest.strip_prefix(" empty ")?.split_once('>')?.1 } else { rest };
    Some((count.parse().ok()?, rest))
}

impl<'a> Splitter<'a> {
    /// Takes a word of this length, or else a mark, and returns what is left.
    fn take(&mut self, paste: &Paste<'a>, text: &'a str, length: usize) -> Result<&'a str> {
        if let Some((count, rest)) = holes(text) {
            (0..count).try_for_each(|_| self.add(paste, words::cell("empty", paste.hints)))?;
            return Ok(rest);
        }
        let (word, rest) =
            text.split_at(if length > 0 { length.max(words::phrase_length(text, paste.hints)) } else { 0 });
        // A program that ends without a line break leaves the shell's prompt after its last answer.
        let is_prompt =
            words::is_among(word, "%|$|PS") || word.contains('@') && !word.starts_with(['0', '1']);
        if is_prompt && self.row < self.cells.len() && self.words.is_empty() {
            return Ok("");
        }
        let is_first = self.row == self.cells.len() && self.depth == 0;
        if let Some((inside, after)) =
            subscript(rest).filter(|(_, after)| length > 0 || is_first && !after.trim().is_empty())
        {
            // In `dp[7] = 0` the 7 is n, and dp names the answer.
            let name = paste.joined(std::mem::take(&mut self.words), word);
            if whole_number(inside).is_some() {
                let role = if name == "Out" { Role::Case } else { Role::Pile };
                self.next.label = "";
                self.add(paste, Cell { role, pairs: 0, ..words::cell(inside, paste.hints) })?;
            }
            (self.next.label, self.mark) = (name, b'=');
            return Ok(after);
        } else if length > 0 {
            self.take_word(paste, word, rest)?;
            let ends_sentence =
                rest.starts_with(['.', '!', '?']) && !rest.starts_with("..") && !rest.starts_with("!=");
            return if ends_sentence { self.take_mark(paste, rest) } else { Ok(rest) };
        }
        self.take_mark(paste, text)
    }

    fn take_word(&mut self, paste: &Paste<'a>, word: &'a str, rest: &'a str) -> Result<()> {
        let (mut cell, next) =
            (words::cell(word, paste.hints), rest.trim_start_matches([' ', '"', '\'', '*']));
        let is_label = next.starts_with([':', '=']) || next.starts_with("->") || rest.starts_with('?');
        // `The first 200 positions` names no player.
        if (word == "First" || word.ends_with("first"))
            && next.starts_with(|digit: char| digit.is_ascii_digit())
        {
            cell.kind = Kind::Text;
        }
        let is_named = !self.words.contains(' ') && paste.role(self.words) != Role::None;
        let stands_alone = self.words.is_empty() || is_named;
        if !matches!(cell.kind, Kind::Number | Kind::Other)
            && (cell.kind == Kind::Text || is_label || !stands_alone)
        {
            // A strange word makes a sentence of the answer just before it, unless it leads to `n =`.
            let is_label = is_label || next.starts_with("n=") || next.starts_with("n =");
            if self.words.is_empty()
                && self.mark == 0
                && !is_label
                && let Some(last) = self.cells.last_mut()
            {
                last.pairs = 0;
                if !matches!(last.kind, Kind::Number | Kind::Other) {
                    (self.words, self.next.label) = (last.text, last.label);
                    self.cells.pop();
                }
            }
            self.words = paste.joined(self.words, word);
            return Ok(());
        }
        if is_label || !stands_alone {
            cell.pairs = 0;
        }
        if is_named {
            self.next.label = std::mem::take(&mut self.words);
        }
        self.end_words(paste)?;
        if self.mark == b'{' {
            self.next.label = "";
        }
        let is_key = is_label && cell.is_number() && self.next.label.is_empty();
        self.add(paste, Cell { role: if is_key { Role::Pile } else { Role::None }, ..cell })
    }

    fn take_mark(&mut self, paste: &Paste<'a>, text: &'a str) -> Result<&'a str> {
        let mark = text.as_bytes()[0];
        match mark {
            b':' | b'=' | b'-' | b'?' if !self.words.is_empty() => {
                self.next.label = std::mem::take(&mut self.words)
            }
            b':' | b'=' | b'-' | b'?' => {}
            b',' | b';' | b'\t' | b'|' => {
                let is_blank = (self.mark == mark || self.mark == b'\n') && self.words.is_empty();
                self.words = if is_blank { " " } else { self.words };
                self.end_words(paste)?;
                self.next.label = "";
            }
            b'(' | b'[' | b'{' | b')' | b']' | b'}' => self.take_bracket(paste, mark)?,
            b'.' | b'!' => self.end_words(paste)?,
            b' ' if text.starts_with("  ") && (self.mark == 0 || !self.words.is_empty()) => {
                self.end_words(paste)?
            }
            _ => return Ok(&text[1..]),
        }
        self.mark = mark;
        Ok(&text[1..])
    }

    fn take_bracket(&mut self, paste: &Paste<'a>, mark: u8) -> Result<()> {
        self.end_words(paste)?;
        let (row, opens) = (&self.cells[self.row..], b"([{".contains(&mark));
        let has_n = row.iter().take(8).any(|cell| cell.role == Role::N)
            || row.first().is_some_and(|first| first.is_number() && first.role == Role::None);
        if opens && self.has_closed {
            self.row = self.cells.len();
        } else if b"[{".contains(&mark) && !has_n && row.iter().all(|cell| cell.pairs == 0) {
            // `Array(10)` only introduces its list.
            self.cells.truncate(self.row);
        }
        // The name of an array is that of its answers, but not of the n that starts a record.
        if opens && b"([{".contains(&self.mark) || opens && self.depth > 0 && self.mark != b':' {
            self.next.label = "";
        }
        self.depth =
            (self.depth + u32::from(b"[{".contains(&mark))).saturating_sub(b"]}".contains(&mark).into());
        (self.has_closed, self.next.brackets) = (!opens, self.next.brackets.wrapping_add(1));
        Ok(())
    }

    fn end_words(&mut self, paste: &Paste<'a>) -> Result<()> {
        match std::mem::take(&mut self.words) {
            "" => Ok(()),
            " " => self.add(paste, words::cell(" ", paste.hints)),
            text => self.add(paste, Cell { text, ..Cell::default() }),
        }
    }

    fn end_line(&mut self, paste: &Paste<'a>, ends_row: bool) -> Result<()> {
        if ends_row && self.words.is_empty() {
            self.words = std::mem::take(&mut self.next.label);
        } else if !ends_row && self.depth == 0 && paste.role(self.words) != Role::None {
            self.next.label = std::mem::take(&mut self.words);
        }
        self.end_words(paste)?;
        if ends_row {
            (self.row, self.next.label, self.has_closed) = (self.cells.len(), "", false);
        }
        self.mark = if ends_row { b'\n' } else { self.mark.max(b' ') };
        self.next.line += 1;
        Ok(())
    }

    fn add(&mut self, paste: &Paste, cell: Cell<'a>) -> Result<()> {
        let label = std::mem::take(&mut self.next.label);
        let role = if label.is_empty() { cell.role } else { paste.role(label) };
        // A second n starts the next record, as in `1: W, 2: L`.
        let is_again = |first: &Cell| role.names_n() && (first.role, first.label) == (role, label);
        if self.cells.get(self.row).is_some_and(is_again) && self.cells.len() > self.row + 1 {
            self.row = self.cells.len();
        }
        (self.mark, self.has_closed) = (0, false);
        let (line, brackets, starts_row) = (self.next.line, self.next.brackets, self.row == self.cells.len());
        push(&mut self.cells, Cell { label, role, line, brackets, starts_row, ..cell })
    }
}
