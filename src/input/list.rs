//! Lists of numbers: moves, piles and openings.

use super::characters::{as_typed, digits_around, plain};
use super::label::{self, Labelled, Subject};
use super::number;
use crate::limits::{LARGEST_NUMBER, PASTED_BYTES};
use crate::refusal::{Refusal, Result, excerpt, say};

pub(super) const LONGEST_BYTES: usize = 250_000;
/// The item that stands for dots between others.
pub(super) const ELLIPSIS: &str = "…";
const RANGE_MARKS: [&str; 4] = ["..=", "..", "to", "-"];
/// Stands for a mark that only ever groups digits, until it is known whether it stands between them.
const GROUP_MARK: &str = "\u{1}";
/// The narrow spaces with which the page groups a pile's digits, and TeX's ways to do that.
const GROUP_MARKS: [&str; 4] = ["\u{2009}", "\u{202f}", "\\,", "{,}"];
/// Other spellings of a list's punctuation: TeX's, and that of a spreadsheet's cells.
const PUNCTUATION: [(&str, &str); 7] = [
    ("\\ldots", ELLIPSIS),
    ("\\dots", ELLIPSIS),
    ("...", ELLIPSIS),
    ("\\{", "{"),
    ("\\}", "}"),
    (",\\ ", ", "),
    ("\t", ";"),
];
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

pub(crate) fn read_numbers(typed: &str) -> Result<Vec<u64>> {
    split(&simplified_within(typed, PASTED_BYTES)?, typed, Subject::Piles)?
        .iter()
        .map(|item| read_part(item, typed))
        .collect()
}

/// Whether a list has an empty cell before its last number: between separators, or as a line of a column.
pub(crate) fn has_gap(typed: &str) -> bool {
    let text = typed.trim_end_matches(|mark: char| !mark.is_ascii_digit()).trim_start_matches(['\r', '\n']);
    let cells = text.replace("\r\n", "\n").replace(",\n", ",").replace("[\n", "[");
    cells.contains(|mark: char| mark.is_ascii_digit())
        && cells
            .split([',', ';', '\t', '\n'])
            .any(|cell| cell.trim_matches([' ', '[', '(', '{', '"']).is_empty())
}

/// Whole numbers as piles. One that is negative is refused as its text would be.
pub(crate) fn as_piles(values: &[i64]) -> Result<Vec<u64>> {
    values.iter().map(|&value| u64::try_from(value).or_else(|_| number::read(&value.to_string()))).collect()
}

/// The moves of an opening as plain text, such as `4`, `1:4`, `0:2:1`, `0/1:3` or `odd:1`.
pub(crate) fn items(typed: &str) -> Result<Vec<String>> {
    let items = split(&simplified(typed)?, typed, Subject::Opening)?;
    // Only here can a refusal still quote a number as it was typed.
    for item in &items {
        let (piles, rest) = item.split_once(':').unwrap_or(("odd", item));
        for number in piles.split('/').filter(|&pile| pile != "odd").chain(rest.splitn(2, ':')) {
            read_part(number, typed)?;
        }
    }
    Ok(items)
}

/// A list in plain text, with one spelling for each kind of punctuation.
pub(super) fn simplified(typed: &str) -> Result<String> {
    simplified_within(typed, LONGEST_BYTES)
}

fn simplified_within(typed: &str, most_bytes: usize) -> Result<String> {
    if typed.len() > most_bytes {
        return Err(Refusal::too_large(say::list_too_long(excerpt(typed))));
    }
    let text = GROUP_MARKS.iter().fold(typed.to_owned(), |text, mark| text.replace(mark, GROUP_MARK));
    let text = grouped_by(&text, GROUP_MARK.as_bytes()[0]).replace(GROUP_MARK, " ");
    let text = if text.contains(",\"") || text.contains("\",") { with_cells_grouped(&text) } else { text };
    // Beside 、 a full-width comma is one more separator.
    let text = if text.contains('、') { text.replace('，', ";") } else { text };
    let respellings = TRANSLATED.iter().chain(&PUNCTUATION);
    Ok(plain(&respellings.fold(text, |text, (theirs, ours)| text.replace(theirs, ours))))
}

/// In a row such as `7,"1,200"`, the quotation marks hold one number together.
fn with_cells_grouped(text: &str) -> String {
    let parts = text.split('"').enumerate();
    let parts = parts.map(|(index, part)| if index % 2 == 1 { grouped_by(part, b',') } else { part.into() });
    parts.collect::<Vec<_>>().join("\"")
}

/// The items of `text`, which is `typed` simplified.
pub(super) fn split(text: &str, typed: &str, subject: Subject) -> Result<Vec<String>> {
    let advised = |cause| {
        let is_moves = subject == Subject::Moves;
        Refusal::invalid(cause).advising(if is_moves { say::write_list_out() } else { say::write_numbers() })
    };
    let quoted = |part: &str| excerpt(as_typed(part, typed));
    let Labelled { label, value } =
        label::split(text, subject).map_err(|label| advised(say::label_changes_list(quoted(label))))?;
    if value.replace("..=", "").contains('=') {
        return Err(advised(say::several_values(excerpt(typed))));
    }
    let inside = unwrapped(value.trim_end_matches(','))
        .ok_or_else(|| Refusal::invalid(say::brackets_differ(excerpt(typed))))?;
    let lines = joined_lines(&inside);
    let rows: Vec<_> =
        ungrouped(lines.join("\n"), typed)?.split('\n').map(|line| row(line, subject)).collect();
    let has_brackets = value.starts_with(['(', '[', '{']);
    let items = rows.concat();
    // One pair of brackets makes one list of all its lines, and a word is better refused by name.
    let has_word = items.iter().any(|item| item.starts_with(|first: char| first.is_ascii_lowercase()));
    if !has_word && (!has_brackets || inside.contains('}')) {
        check_lines(&lines, &rows, typed, subject)?;
    }
    // Only the last number can end a sentence. Others with a dot, as in `1. 5 2. 7`, number the items.
    if let Some(item) = items.iter().rev().skip(1).find(|item| item.ends_with('.') && !item.ends_with("..")) {
        return Err(advised(say::not_a_number(quoted(item))));
    }
    let is_one_number = matches!(items.as_slice(), [item] if split_range(item).is_none())
        || number::read_bare(value, "").is_ok();
    if subject == Subject::Moves && is_one_number && !has_brackets && label::may_name_parameter(label) {
        return Err(Refusal::invalid(say::move_or_bound(excerpt(typed))).advising(say::write_move_or_bound()));
    }
    Ok(items)
}

/// The lines that hold anything. One that ends in a comma, `or` or `and` goes on in the next.
pub(super) fn joined_lines(text: &str) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    for line in text.split('\n').map(str::trim).filter(|line| line.contains(|mark| !",; ".contains(mark))) {
        // Two commas are a spreadsheet's empty cells.
        let goes_on =
            |last: &str| [",", " or", " and"].iter().any(|end| last.ends_with(end)) && !last.ends_with(",,");
        match lines.last_mut() {
            Some(last) if goes_on(last) => last.extend([" ", line]),
            _ => lines.push(line.into()),
        }
    }
    lines
}

/// A list is one row or one column. A judge's input is neither, or starts with how many numbers follow.
fn check_lines(lines: &[String], rows: &[Vec<String>], typed: &str, subject: Subject) -> Result<()> {
    let [first, below @ ..] = lines else { return Ok(()) };
    let first = first.trim_matches([',', ';', ' ', '"']);
    let below = below.join(" ");
    // `100,200` may be one number or two.
    let runs_of_digits = below.split(|digit: char| !digit.is_ascii_digit()).filter(|run| !run.is_empty());
    let counts = [runs_of_digits.count(), rows[1..].iter().map(Vec::len).sum()];
    let cause = if subject != Subject::Opening
        && first.parse().is_ok_and(|count| count > 0 && counts.contains(&count))
    {
        say::count_above_list(excerpt(as_typed(first, typed)))
    } else if rows.len() > 1 && rows.iter().any(|row| row.len() > 1) {
        say::sizes_among_lines()
    } else {
        return Ok(());
    };
    Err(Refusal::invalid(cause).advising(say::keep_list_alone()))
}

/// The items of one line. A word that does not belong in a list stays an item, and is refused as no number.
fn row(line: &str, subject: Subject) -> Vec<String> {
    // In `21 stones, 1-3` the stones are not the unit of the whole list.
    let numbers = number::without_unit(line);
    let has_unit = numbers != line;
    let mut items = Vec::new();
    for part in line.split([',', ';']) {
        // Moves may be several sets, as in `{1, 3}, {8}`.
        let part = if subject == Subject::Moves { without_stray("{} ", part) } else { part };
        let first_of_part = items.len();
        let mut range_is_open = false;
        for word in part.split(' ') {
            let is_unit = has_unit && matches!(word.trim_end_matches('.'), "stone" | "stones");
            let joins_items =
                matches!(word, "and" | "or") && !items.is_empty() && !numbers.trim_end().ends_with(word);
            if word.is_empty() || is_unit || joins_items {
                continue;
            }
            // `1 - 3` is one item, and so is `10^9 +7`.
            let is_mark = RANGE_MARKS.contains(&word);
            match items[first_of_part..].last_mut() {
                Some(last) if is_mark || range_is_open || word.starts_with('+') => {
                    String::push_str(last, word)
                }
                _ => items.push(word.trim_matches(['"', '\'']).to_owned()),
            }
            range_is_open = is_mark;
        }
    }
    items
}

/// The list inside `{…}` or `([…])`, with a space around dots. None where its brackets differ, as in `[1, 5)`.
pub(super) fn unwrapped(text: &str) -> Option<String> {
    let mut rest = text.strip_suffix('.').filter(|rest| rest.ends_with([')', ']', '}'])).unwrap_or(text);
    loop {
        let inside = match (rest.as_bytes().first(), rest.as_bytes().last()) {
            (Some(b'('), Some(b']')) | (Some(b'['), Some(b')')) => return None,
            (Some(b'(' | b'[' | b'{'), _) => &rest[1..],
            _ => return Some(without_stray("{}[]() ", rest).replace(ELLIPSIS, " … ")),
        };
        rest = inside.strip_suffix([')', ']', '}']).unwrap_or(inside).trim();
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
/// `1,500; 2,500`, `1 or 1,500` and `(12 345, 678)`. A range's mark counts as a separator: `1..2,500` is in doubt.
pub(super) fn ungrouped(mut text: String, typed: &str) -> Result<String> {
    for (mark, others) in [(b',', [' ', ';', '\n']), (b' ', [',', ';', ';'])] {
        let grouped = grouped_by(&text, mark);
        if grouped != text && (text.contains(others) || split_range(&text).is_some()) {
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

pub(super) fn grouped_in_list(text: &str) -> Refusal {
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
    read_part(item, item)
}

/// One number of the list that was `typed`.
pub(super) fn read_part(item: &str, typed: &str) -> Result<u64> {
    let leading_zero =
        item.len() > 1 && item.starts_with('0') && item.bytes().all(|byte| byte.is_ascii_digit());
    if leading_zero || item.contains('\'') || item.matches('.').nth(1).is_some() && !item.contains("..") {
        return Err(grouped_in_list(as_typed(item, typed)));
    }
    number::read_bare(item, typed)
}

/// A part that may be as large as any number: the end of a range, or a number in a formula.
pub(crate) fn read_any_size(item: &str, typed: &str) -> Result<u64> {
    read_part(item, typed).map_err(with_limit)
}

pub(super) fn with_limit(refusal: Refusal) -> Refusal {
    if refusal.is_too_large() { refusal.advising(say::up_to_range(LARGEST_NUMBER)) } else { refusal }
}

/// The two ends of `1-5`, `1..5` or `1to5`.
pub(super) fn split_range(item: &str) -> Option<(&str, &str)> {
    let (mark, (first, last)) = RANGE_MARKS.iter().find_map(|&mark| Some((mark, item.split_once(mark)?)))?;
    // These are numbers: -3, 1e-2 and 2^10-1.
    let is_minus = mark == "-" && (first.is_empty() || first.contains(['e', '^']));
    let is_in_word = mark == "to" && first.ends_with(|letter: char| letter.is_ascii_lowercase());
    (!is_minus && !is_in_word).then_some((first, last))
}
