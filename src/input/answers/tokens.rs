//! Cuts a paste into rows of tokens. A row is a line, or one of the groups in `[(1, True), (2, False)]`.

use crate::input::characters::{digits_around, fold};

/// A longer row is handed over in pieces, so that reading can pause.
pub(super) const LONGEST_ROW: usize = 4096;
/// So is a longer word, which can only be a run of letters that are an answer each.
const LONGEST_WORD: usize = 2 * LONGEST_ROW;

#[derive(Clone, Copy, Default)]
pub(super) struct Token {
    pub start: usize,
    pub end: usize,
    /// Counted from 1.
    pub line: u32,
    pub column: u32,
    /// Whether a comma, a tab, `|` or `;` comes before it.
    pub starts_field: bool,
    /// Whether it introduces what follows: `win =`, `3:`, `f(`.
    pub is_label: bool,
    /// The 3 of `dp[3]` and `f(3)`.
    pub is_subscript: bool,
}

impl Token {
    pub fn of(self, text: &str) -> &str {
        text.get(self.start..self.end).unwrap_or_default()
    }
}

#[derive(Default)]
pub(super) struct Row {
    pub tokens: Vec<Token>,
    /// Where in the text a list opens on this row.
    pub list_start: Option<usize>,
    /// Whether it starts in a list, and whether one is still open at its end.
    pub is_in_list: bool,
    pub leaves_list_open: bool,
    /// Whether marks part its columns. Otherwise each token is one.
    pub is_delimited: bool,
}

impl Row {
    /// Its tokens, as a measure of work. A piece of a word counts as a full row.
    pub fn weight(&self) -> usize {
        self.tokens.len() + if self.cuts_word() { LONGEST_ROW } else { 0 }
    }

    fn cuts_word(&self) -> bool {
        self.tokens.last().is_some_and(|last| last.end - last.start >= LONGEST_WORD)
    }

    pub fn is_listed(&self) -> bool {
        self.is_in_list || self.leaves_list_open
    }

    /// The 13 of a row that starts `[13] TRUE`.
    pub fn bracketed_index<'a>(&self, text: &'a str) -> Option<&'a str> {
        let [first, _, ..] = self.tokens[..] else { return None };
        (first.is_subscript && !first.is_label && text.as_bytes()[first.start - 1] == b'[')
            .then(|| first.of(text))
    }
}

/// `typed` with ticks and circles as `o`, crosses as `x`, arrows as `:`, and a drawn table's lines as `|`.
/// It is added to `text`, after a piece that ended in `previous`.
pub(super) fn fold_into(text: &mut String, typed: &str, mut previous: char) {
    for character in typed.chars() {
        match character {
            '\n' if previous == '\r' => {}
            '\r' => text.push('\n'),
            ..='\x7f' => text.push(character),
            '○' | '◯' | '〇' | '⭕' | '✓' | '✔' | '✅' => text.push('o'),
            '×' | '✕'..='✘' | '❌' => text.push('x'),
            '→' | '⇒' | '↦' => text.push(':'),
            '…' | '⋯' | '⋮' => text.push_str(" ... "),
            '│' | '┃' | '║' => text.push('|'),
            '─'..='◀' | '•' | '\u{FE0F}' => text.push(' '),
            '·' => text.push('.'),
            '\u{2009}' | '\u{202F}' | '\u{A0}' if previous.is_ascii_digit() => text.push(NARROW),
            _ => text.extend(fold(character)),
        }
        previous = character;
    }
}

/// Stands for a space that does not break, which may group digits. The number reader takes it as a space.
const NARROW: char = '\x0b';

pub(super) struct Rows<'a> {
    text: &'a [u8],
    pub at: usize,
    line: u32,
    /// A bit for each open bracket, the innermost lowest: 1 for a list, 0 for a call.
    lists: u64,
    /// The same, with 1 for a brace.
    objects: u64,
    /// Whether the line has tabs, `|` or `;`, so that its commas and spaces may stand inside numbers.
    has_columns: bool,
    /// Whether the paste is like `1,000,true`, where a comma between digits cannot be trusted to group them.
    commas_separate: bool,
}

fn is_word_part(byte: u8) -> bool {
    byte.is_ascii_alphanumeric() || byte == b'_' || byte >= 0x80
}

fn groups_digits(text: &[u8], index: usize) -> bool {
    matches!(digits_around(text, index), (1..=3, 3))
}

impl<'a> Rows<'a> {
    pub fn new(text: &'a str) -> Self {
        let text = text.as_bytes();
        let is_tight = |index: usize| text.get(index + 1).is_some_and(|&next| next > b' ');
        let separates = |index: usize| text[index] == b',' && is_tight(index) && !groups_digits(text, index);
        let commas_separate = (0..text.len().min(LONGEST_ROW)).any(separates);
        let mut rows =
            Self { text, at: 0, line: 0, lists: 0, objects: 0, has_columns: false, commas_separate };
        rows.start_line();
        rows
    }

    fn start_line(&mut self) {
        self.line += 1;
        let mut line = self.text[self.at..].iter().take(16 * LONGEST_ROW).take_while(|&&byte| byte != b'\n');
        self.has_columns = line.any(|byte| b"\t|;".contains(byte));
    }

    /// The byte this far ahead, or a line end past the text.
    fn ahead(&self, distance: usize) -> u8 {
        self.text.get(self.at + distance).copied().unwrap_or(b'\n')
    }

    fn follows_word(&self) -> bool {
        self.at > 0 && is_word_part(self.text[self.at - 1])
    }

    fn skip_word(&mut self, is_quoted: bool) {
        for _ in 0..2 * LONGEST_WORD {
            self.at += 1;
            let (before, next) = (self.text[self.at - 1], self.ahead(1));
            let in_number = before.is_ascii_digit() && next.is_ascii_digit();
            let goes_on = match self.ahead(0) {
                b'.' => next != b'.' && before != b'.' && (before.is_ascii_digit() || is_word_part(next)),
                b'\'' | b'^' | b'/' => is_word_part(next),
                b'*' => (before.is_ascii_digit() || before == b'*') && self.is_in_power(),
                b'-' if in_number => self.is_in_date(),
                b'+' | b'-' => before == b'e' && self.text[self.at.saturating_sub(2)].is_ascii_digit(),
                b',' if self.has_columns && self.lists == 0 => in_number,
                b',' => {
                    (is_quoted || !self.commas_separate && self.lists == 0)
                        && groups_digits(self.text, self.at)
                }
                b' ' => (self.has_columns || is_quoted) && groups_digits(self.text, self.at),
                byte if byte == NARROW as u8 => groups_digits(self.text, self.at),
                byte => is_word_part(byte),
            };
            if !goes_on {
                return;
            }
        }
        // The last piece is long too, since `1` alone would pass for a number.
        self.at -= LONGEST_WORD;
    }

    /// The stars of `10**5` and `2*10^5`, and not those of Markdown's bold.
    fn is_in_power(&self) -> bool {
        self.ahead(1 + usize::from(self.ahead(1) == b'*')).is_ascii_digit()
    }

    fn is_in_date(&self) -> bool {
        let is_dash = |index: usize| self.text.get(index) == Some(&b'-');
        digits_around(self.text, self.at).1 == 2 && (is_dash(self.at + 3) || is_dash(self.at.wrapping_sub(3)))
    }

    /// Whether the bracket here holds one number and nothing else.
    fn opens_subscript(&self) -> bool {
        let is_part = |byte: &&u8| is_word_part(**byte) || b"^*".contains(byte);
        let digits = self.text[self.at + 1..].iter().take_while(is_part).count();
        self.ahead(1).is_ascii_digit() && b")]".contains(&self.ahead(digits + 1))
    }

    /// The next row that has a token.
    pub fn next(&mut self) -> Option<Row> {
        let mut row = Row { is_in_list: self.lists != 0, ..Row::default() };
        let mut next = Token::default();
        let (mut is_quoted, mut after_group, mut has_labels) = (false, false, false);
        while self.at < self.text.len() {
            let (start, byte) = (self.at, self.ahead(0));
            let is_negative = byte == b'-' && self.ahead(1).is_ascii_digit() && !self.follows_word();
            let mut is_token = is_word_part(byte) || is_negative;
            // A long row is cut between records: after a comma, a label's value, or a pair.
            let count = row.tokens.len();
            let is_full = count >= LONGEST_ROW && count.is_multiple_of(2) && !row.tokens[count - 1].is_label;
            match byte {
                _ if count > 2 * LONGEST_ROW || row.cuts_word() => break,
                _ if is_token => self.skip_word(is_quoted),
                b'(' | b'[' | b'{' if after_group && !row.tokens.is_empty() => break,
                b',' | b' ' if is_full && (byte == b',' || !has_labels || row.tokens[count - 2].is_label) => {
                    break;
                }
                b'\n' if !row.tokens.is_empty() && !self.is_in_object() => break,
                b'\n' => {
                    self.at += 1;
                    self.start_line();
                    if row.tokens.is_empty() {
                        row = Row { is_in_list: self.lists != 0, ..Row::default() };
                        (next, is_quoted) = (Token::default(), false);
                    }
                }
                b'-' | b'.' if self.ahead(1) == byte => {
                    self.at += self.text[start..].iter().take_while(|&&same| same == byte).count();
                    is_token = byte == b'.' && self.at - start > 2;
                }
                _ => {
                    let follows_word = self.follows_word();
                    let mut labels = false;
                    match byte {
                        b',' if is_quoted => {}
                        b',' | b'\t' | b'|' | b';' => {
                            next.column += u32::from(byte != b',' || !self.has_columns || self.lists != 0);
                            (next.starts_field, row.is_delimited) = (true, true);
                        }
                        b'(' | b'[' | b'{' => {
                            let is_subscript = self.opens_subscript();
                            let is_list = !is_subscript && (byte != b'(' || !follows_word);
                            if is_list && self.lists == 0 {
                                row.list_start.get_or_insert(start);
                            }
                            next.is_subscript = is_subscript && (follows_word || row.tokens.is_empty());
                            self.lists = self.lists << 1 | u64::from(is_list);
                            self.objects = self.objects << 1 | u64::from(byte == b'{');
                            labels = follows_word && !self.text[start - 1].is_ascii_digit();
                        }
                        b')' | b']' | b'}' => {
                            after_group = self.lists & 1 == 1;
                            self.lists >>= 1;
                            self.objects >>= 1;
                        }
                        b'"' => is_quoted = !is_quoted,
                        b':' | b'=' => (labels, after_group) = (true, false),
                        b'-' if self.ahead(1) == b'>' => labels = true,
                        b'?' if follows_word => labels = true,
                        b'-' | b'.' | b'?' => is_token = !follows_word && !is_word_part(self.ahead(1)),
                        _ => {}
                    }
                    if labels && let Some(last) = row.tokens.last_mut() {
                        (last.is_label, has_labels) = (true, true);
                    }
                    self.at += 1;
                }
            }
            if is_token {
                row.tokens.push(Token { start, end: self.at, line: self.line, ..next });
                (next, after_group) = (Token { column: next.column, ..Token::default() }, false);
            }
        }
        row.leaves_list_open = self.lists != 0;
        if !row.is_delimited {
            row.tokens.iter_mut().zip(0..).for_each(|(token, column)| token.column = column);
        }
        (!row.tokens.is_empty()).then_some(row)
    }

    /// An object in a list is one row, however many lines it is printed on.
    fn is_in_object(&self) -> bool {
        self.objects & 1 == 1 && self.lists > 1
    }
}
