//! Lists of numbers: moves, piles and openings.

use super::characters::{digits_around, plain};
use super::{label, number};
use crate::limits::LARGEST_NUMBER;
use crate::refusal::{Refusal, Result, excerpt, say};

pub(super) const LONGEST_BYTES: usize = 250_000;
/// The item that stands for dots between others.
pub(super) const ELLIPSIS: &str = "…";
const RANGE_MARKS: [&str; 4] = ["..=", "..", "to", "-"];
const UP_TO: [&str; 4] = ["up to", "at most", "<=", "≤"];
/// How the shipped languages join a list. Chinese parts items with 、, which leaves the comma to group digits.
const TRANSLATED: [(&str, &str); 8] = [
    ("、", ";"),
    ("或", " or "),
    (" o ", " or "),
    (" u ", " or "),
    (" или ", " or "),
    ("和", " and "),
    (" y ", " and "),
    (" и ", " and "),
];

/// The items of a list, as plain text.
pub(crate) fn items(typed: &str) -> Result<Vec<String>> {
    if typed.len() > LONGEST_BYTES {
        return Err(Refusal::too_large(say::list_too_long(excerpt(typed))));
    }
    // The page groups a pile's digits with a narrow space, which never separates.
    let text = grouped_by(&typed.replace(['\u{2009}', '\u{202f}'], "\u{1}"), 1).replace('\u{1}', " ");
    // Beside 、 a full-width comma is one more separator.
    let text = if text.contains('、') { text.replace('，', ";") } else { text };
    let text = plain(&TRANSLATED.iter().fold(text, |text, (theirs, ours)| text.replace(theirs, ours)));
    let (label, text) = label::split(&text);
    let (label, text) = match up_to(label, text) {
        Some(last) => ("", ["1-", last].concat()),
        None => (label, ungrouped(unwrapped(text).ok_or_else(|| unclosed(typed))?, typed)?),
    };
    let mut items = Vec::new();
    for part in text.split([',', ';', '\n']) {
        let first_of_part = items.len();
        let mut range_is_open = false;
        for word in part.split(' ') {
            if matches!(word, "" | "and" | "or" | "stone" | "stones" | "stone." | "stones.") {
                continue;
            }
            let word = if word.contains(|digit: char| digit.is_ascii_digit()) {
                without_stray("{}", word)
            } else {
                word
            };
            // `1 - 3` is one item.
            let is_mark = RANGE_MARKS.contains(&word);
            match items[first_of_part..].last_mut() {
                Some(last) if is_mark || range_is_open => String::push_str(last, word),
                _ => items.push(word.trim_matches(['"', '\'']).to_owned()),
            }
            range_is_open = is_mark;
        }
    }
    let is_lone = matches!(items.as_slice(), [item] if split_range(item).is_none());
    if label::only_names(label, is_lone) {
        Ok(items)
    } else {
        Err(Refusal::invalid(say::label_changes_list(excerpt(label))).advising(say::write_list_out()))
    }
}

fn unclosed(typed: &str) -> Refusal {
    Refusal::invalid(say::brackets_differ(excerpt(typed)))
}

/// The 5 of `up to 5`, `take at most: 5` or `≤ 5`. With n before it, that is a formula.
fn up_to<'a>(label: &'a str, text: &'a str) -> Option<&'a str> {
    UP_TO.iter().find_map(|bound| {
        let (before, last) = match label.trim_end_matches([':', '=', ' ']).strip_suffix(bound) {
            Some(before) => (before, text),
            None => text.split_once(bound)?,
        };
        before
            .split(' ')
            .all(|word| word.is_empty() || word != "n" && label::is_name(word))
            .then_some(last.trim())
    })
}

/// The list inside `Take …`, `{…}` or `S({…})`, with dots as [`ELLIPSIS`]. None where its brackets differ, as in `[1, 5)`.
fn unwrapped(text: &str) -> Option<String> {
    let text = text.replace("\\ldots", "…").replace("\\dots", "…").replace("...", "…").replace('\\', "");
    let mut rest = text.strip_suffix(").").unwrap_or(&text);
    loop {
        let (word, after) = rest.split_at(rest.bytes().take_while(u8::is_ascii_lowercase).count());
        let inside = match (rest.as_bytes().first(), rest.as_bytes().last()) {
            (Some(b'('), Some(b']')) | (Some(b'['), Some(b')')) => return None,
            (Some(b'(' | b'[' | b'{'), _) => {
                let inside = &rest[1..];
                inside.strip_suffix([')', ']', '}']).unwrap_or(inside)
            }
            _ if label::is_name(word) => after,
            _ => return Some(without_stray("{}[]() ", rest).replace(ELLIPSIS, " … ")),
        };
        rest = inside.trim();
    }
}

/// A selection often takes in one bracket of a pair. The brace that ends `10^{3}` is not such a one.
fn without_stray<'a>(brackets: &str, text: &'a str) -> &'a str {
    let is_stray = |character| brackets.contains(character);
    let text = text.trim_start_matches(is_stray);
    let end = text.trim_end_matches(is_stray).len();
    let is_open = text[..end].rfind('{') > text[..end].rfind('}');
    &text[..end + usize::from(is_open && text[end..].starts_with('}'))]
}

/// A mark that separates items cannot also group digits, so it groups only beside another separator. Even then
/// `100,200, 300` may just lack a space. It is grouped for sure in `1,000, 5`, and in what the page prints:
/// `1,500; 2,500`, `1 or 1,500` and `(12 345, 678)`.
fn ungrouped(mut text: String, typed: &str) -> Result<String> {
    for (mark, others) in [(b',', [' ', ';', '\n']), (b' ', [',', ';', ';'])] {
        let grouped = grouped_by(&text, mark);
        if grouped != text && text.contains(others) {
            let is_printed = if mark == b' ' {
                typed.trim().starts_with('(')
            } else {
                text.contains(" or ") && !typed.contains('，')
            };
            if !is_printed && !text.contains([';', '\n']) && !grouped.contains("_0") {
                return Err(grouped_in_list(typed));
            }
            text = grouped;
        }
    }
    Ok(text)
}

fn grouped_in_list(text: &str) -> Refusal {
    Refusal::invalid(say::grouped_in_list(excerpt(text))).advising(say::group_with_underscores())
}

/// `text` with `_` for each `mark` between digits, provided that every one of them groups thousands.
fn grouped_by(text: &str, mark: u8) -> String {
    let mut bytes = text.as_bytes().to_vec();
    for index in 0..bytes.len() {
        let (before, after) = digits_around(&bytes, index);
        if bytes[index] != mark || before == 0 || after == 0 {
            continue;
        }
        let starts_with_zero = bytes[index - before] == b'0' && !bytes[..index - before].ends_with(b"_");
        if before > 3 || after != 3 || starts_with_zero {
            return text.into();
        }
        bytes[index] = b'_';
    }
    bytes.utf8_chunks().map(|chunk| chunk.valid()).collect()
}

pub(crate) fn read_item(item: &str) -> Result<u64> {
    let leading_zero =
        item.len() > 1 && item.starts_with('0') && item.bytes().all(|byte| byte.is_ascii_digit());
    if leading_zero || item.contains('\'') || item.matches('.').nth(1).is_some() && !item.contains("..") {
        return Err(grouped_in_list(item));
    }
    number::read(item)
}

/// An item that may be as large as any number: the end of a range, or a number in a formula.
pub(crate) fn read_any_size(item: &str) -> Result<u64> {
    let with_limit = |refusal: Refusal| {
        if refusal.is_too_large() { refusal.advising(say::up_to_range(LARGEST_NUMBER)) } else { refusal }
    };
    read_item(item).map_err(with_limit)
}

pub(crate) fn read_numbers(typed: &str) -> Result<Vec<u64>> {
    items(typed)?.iter().map(|item| read_item(item)).collect()
}

/// The two ends of `1-5`, `1..5` or `1to5`.
pub(super) fn split_range(item: &str) -> Option<(&str, &str)> {
    let (mark, (first, last)) = RANGE_MARKS.iter().find_map(|&mark| Some((mark, item.split_once(mark)?)))?;
    // These are numbers: -3, 1e-2 and 2^10-1.
    let is_minus = mark == "-" && (first.is_empty() || first.contains(['e', '^']));
    (!is_minus).then_some((first, last))
}
