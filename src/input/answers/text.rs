//! A paste as text: one spelling for each punctuation mark, and where each word ends.

use super::BATCH;
use crate::input::characters::{digits_around, fold};
use crate::pace::Pace;
use crate::refusal::{Refusal, Result, Ungrouped, say};

/// Stands for a space that does not break, which may group digits. The number reader takes it as a space.
const NARROW: u8 = 0x0b;
pub(super) const SEPARATORS: [char; 4] = ['|', '\t', ';', ','];

/// `typed` with ASCII punctuation and line ends.
pub(super) async fn folded(typed: &str, pace: &Pace) -> String {
    if typed.is_ascii() && !typed.contains('\r') {
        return typed.into();
    }
    let (mut text, mut previous) = (String::with_capacity(typed.len()), ' ');
    for (index, character) in (1_u64..).zip(typed.chars()) {
        if index.is_multiple_of(BATCH) {
            pace.breathe().await;
        }
        match character {
            '\n' if previous == '\r' => {}
            '\r' => text.push('\n'),
            ..='\x7f' | '×' | '○' | '◯' => text.push(character),
            '→' | '⇒' | '↦' => text.push(':'),
            '…' | '⋯' | '⋮' => text.push_str(" ... "),
            '│' | '┃' | '║' => text.push('|'),
            '─'..='◀' | '•' | '。' | '\u{FE0F}' => text.push(' '),
            '·' => text.push('.'),
            '\u{2009}' | '\u{202F}' | '\u{A0}' if previous.is_ascii_digit() => text.push(NARROW.into()),
            _ => text.extend(fold(character)),
        }
        previous = character;
    }
    text
}

/// Refuses a text that begins as a program does, such as the test driver itself. It looks only as far as the first
/// digit, since a crash report quotes code too, after the number of its line.
pub(crate) fn refuse_program(text: &str) -> Result<()> {
    let starts = ["def ", "class ", "var ", "function ", "for (", "for n in [", "#include"];
    let end = text.bytes().position(|byte| byte.is_ascii_digit()).unwrap_or(text.len());
    match text[..end].lines().position(|line| starts.iter().any(|start| line.starts_with(start))) {
        Some(index) => {
            Err(Refusal::invalid(say::looks_like_code(Ungrouped(index as u64 + 1))).about("answers"))
        }
        None => Ok(()),
    }
}

/// The text without the source code that a judge shows under its result. Code anywhere else is refused.
pub(super) fn without_code(text: &str) -> Result<&str> {
    let starts_code = ["def ", "class Solution", "var ", "function "];
    let is_prose = |line: &&str| !starts_code.iter().any(|start| line.trim_start().starts_with(start));
    let above = &text[..text.split_inclusive('\n').take_while(is_prose).map(str::len).sum()];
    if above.len() < text.len() && !above.contains("\nExpected") {
        return Err(Refusal::invalid(say::looks_like_code(Ungrouped(above.lines().count() as u64 + 1))));
    }
    Ok(above)
}

fn groups(text: &[u8], index: usize) -> bool {
    matches!(digits_around(text, index), (1..=3, 3))
}

/// Whether a comma may group digits on this line, as in `1,000 true` but not in `1,000,true`.
pub(super) fn commas_group(line: &str) -> bool {
    let bytes = line.as_bytes();
    let parts = |index: usize| bytes[index - 1] == b',' && bytes[index] > b' ' && !groups(bytes, index - 1);
    line.contains(',') && line.trim().contains(' ') && !(1..bytes.len()).any(parts)
}

/// The length of the word that starts `text`, or 0 at punctuation. A number that `is_fenced`, by quotation
/// marks or by the other separators, may hold commas and spaces.
pub(super) fn word_length(text: &str, is_fenced: bool, commas_group: bool) -> usize {
    let bytes = text.as_bytes();
    let at = |index: usize| bytes.get(index).copied().unwrap_or(b' ');
    let goes_on = |&index: &usize| {
        let (before, next) = (at(index.wrapping_sub(1)), at(index + 1));
        let in_number = before.is_ascii_digit() && next.is_ascii_digit();
        match bytes[index] {
            b',' => in_number && (is_fenced || commas_group && groups(bytes, index)),
            byte @ (b' ' | NARROW) => (is_fenced || byte == NARROW) && groups(bytes, index),
            // A time of day, and the stars of `10**5`.
            b':' => in_number && (at(index + 3) == b':' || at(index.wrapping_sub(3)) == b':'),
            b'*' => index > 0 && (next.is_ascii_digit() || next == b'*' && at(index + 2).is_ascii_digit()),
            b'\'' => index > 0 && next.is_ascii_alphanumeric(),
            b'-' => next != b'>',
            b'.' => bytes[0] == b'.' || next.is_ascii_alphanumeric(),
            b'!' | b'?' => index == 0,
            b'=' => before == b'!',
            byte => byte > b' ' && !b";|()[]{}<>\"`#".contains(&byte),
        }
    };
    let plain = bytes.iter().take_while(|byte| byte.is_ascii_alphanumeric()).count();
    plain + (plain..bytes.len()).take_while(goes_on).count()
}
