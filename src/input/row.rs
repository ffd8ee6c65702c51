//! A row of values, which may be negative, and the moves that are made on one.

use super::characters::{as_typed, plain};
use super::label::{self, Subject};
use super::list::{grouped_in_list, joined_lines, read_part, simplified, ungrouped, unwrapped};
use super::{list, number};
use crate::limits::{LONGEST_ROW, PASTED_BYTES};
use crate::position::{Move, RowMove};
use crate::refusal::{Refusal, Result, excerpt, say};

/// Stands for a minus sign while digits are grouped, where a hyphen would mark a range.
const MINUS: &str = "\u{2}";
/// The second list of a judge's example for Stone Game VI.
const SECOND_LABEL: &str = "bobValues";

/// The text before the judge's label for a second row, and from there on.
pub(crate) fn both_rows(typed: &str) -> Option<(&str, &str)> {
    Some(typed.split_at(typed.find(SECOND_LABEL).filter(|&start| typed[..start].contains('['))?))
}

/// The two numbers of a judge's example for Can I Win: the largest that may be chosen, and the total.
pub(crate) fn largest_and_total(typed: &str) -> Option<(u64, u64)> {
    let (largest, total) = typed.split_once("maxChoosableInteger")?.1.split_once("desiredTotal")?;
    let number = |text: &str| items(plain(text).strip_prefix('=')?).next()?.parse().ok();
    Some((number(largest)?, number(total)?))
}

pub(crate) fn read(typed: &str) -> Result<Vec<i64>> {
    if typed.len() > PASTED_BYTES {
        return Err(Refusal::too_large(say::list_too_long(excerpt(typed))));
    }
    let advised = |cause| Refusal::invalid(cause).advising(say::write_row());
    // A text this long comes from a program or a spreadsheet, and is spared the search for rarer punctuation.
    let text =
        if typed.len() > list::LONGEST_BYTES { plain(&typed.replace('\t', ";")) } else { simplified(typed)? };
    let value = label::split(&text, Subject::Row)
        .map_err(|label| advised(say::label_changes_list(excerpt(as_typed(label, typed)))))?
        .value;
    if value.contains('=') {
        return Err(advised(say::several_values(excerpt(typed))));
    }
    let inside = unwrapped(value.trim_end_matches([',', ' ', '\n']))
        .ok_or_else(|| Refusal::invalid(say::brackets_differ(excerpt(typed))))?;
    let inside = if value.starts_with(['(', '[', '{']) { inside } else { as_one_list(&inside, typed)? };
    let mut values = Vec::new();
    for item in items(&inside) {
        match item.split_once("..") {
            Some((first, last)) => {
                let (first, last) = (read_value(first, typed)?, read_value(last, typed)?);
                if first > last {
                    return Err(Refusal::invalid(say::backwards_range(excerpt(as_typed(item, typed)))));
                }
                values.extend((first..=last).take(LONGEST_ROW + 1));
            }
            None => values.push(read_value(item, typed)?),
        }
        if values.len() > LONGEST_ROW {
            return Err(Refusal::past_limit("row", LONGEST_ROW as u64, say::past_any_row(LONGEST_ROW)));
        }
    }
    if has_empty_cell(&inside) { Err(advised(say::empty_cell())) } else { Ok(values) }
}

fn items(text: &str) -> impl Iterator<Item = &str> {
    text.split([',', ';', ' ', '\n'])
        .map(|item| item.trim_matches(['"', '\'']))
        .filter(|item| !item.is_empty())
}

fn has_empty_cell(text: &str) -> bool {
    text.trim_matches([',', ';', ' ', '\n']).split([',', ';']).skip(1).any(|cell| cell.trim().is_empty())
}

/// Text without brackets, which is one row or one column, or a row under a judge's count of it.
fn as_one_list(text: &str, typed: &str) -> Result<String> {
    let written = joined_lines(text).join("\n");
    let text = ungrouped(written.replace('-', MINUS), typed)?.replace(MINUS, "-");
    // Between a spreadsheet's cells, a comma that groups no thousands may well start decimals.
    if text.contains(';') && text.contains(',') {
        return Err(grouped_in_list(typed));
    }
    let lines: Vec<&str> = text.split('\n').map(|line| line.trim_matches([',', ';'])).collect();
    let [first, below @ ..] = lines.as_slice() else { return Ok(text) };
    let found: usize = below.iter().map(|line| items(line).count()).sum();
    let is_column = found == below.len() && items(first).count() == 1;
    let cause = match first.parse::<usize>().ok() {
        _ if below.is_empty() => return Ok(text),
        Some(count) if count == found && !is_column => return Ok(below.join("\n")),
        // Under a count, `100,200` may be two values.
        Some(count) if count == found || below.len() == 1 && count + 1 == items(&written).count() => {
            let cause = say::count_above_list(excerpt(as_typed(first, typed)));
            return Err(Refusal::invalid(cause).advising(say::keep_list_alone()));
        }
        _ if is_column => return Ok(lines.join("\n")),
        Some(count) if below.len() == 1 && !below[0].contains(',') => say::count_differs(count, found),
        _ => say::rows_and_columns(),
    };
    Err(Refusal::invalid(cause).advising(say::write_row()))
}

/// One value in plain text. A refusal quotes it as it stands in `typed`.
fn read_value(item: &str, typed: &str) -> Result<i64> {
    let (sign, size) = match item.strip_prefix('-') {
        Some(size) if size.starts_with(|first: char| first.is_ascii_digit()) => (-1, size),
        _ => (1, item),
    };
    // Nearly every value is a few plain digits, and a row may have a million.
    let plain = size.parse::<u32>().ok().filter(|_| !size.starts_with('0') || size == "0");
    // In 1e3-5 the minus would be worked out, where it more likely starts another value.
    if size.rfind('-').is_some_and(|minus| !size[..minus].ends_with(['e', '^'])) {
        return Err(Refusal::invalid(say::not_a_number(excerpt(as_typed(item, typed)))));
    }
    Ok(sign * plain.map_or_else(|| read_part(size, typed), |size| Ok(size.into()))? as i64)
}

/// One item of a program's array.
pub(crate) fn read_alone(typed: &str) -> Result<i64> {
    let text = plain(typed);
    text.strip_prefix('-')
        .map_or_else(|| Ok(number::read(typed)? as i64), |size| Ok(-(number::read(size)? as i64)))
}

/// The moves of an opening, as in `left, right`, `2, 1`, `left:3` or `stone:0`.
pub(crate) fn read_moves(typed: &str) -> Result<Vec<Move>> {
    let read = |token: &str| {
        let (word, count) = token.split_once(':').map_or((token, None), |(word, count)| (word, Some(count)));
        Some(Move::OnRow(match (word, count.map(str::parse).transpose().ok()?) {
            ("left", None) => RowMove::Left,
            ("right", None) => RowMove::Right,
            ("left", Some(count)) => RowMove::KeepLeft(count),
            ("right", Some(count)) => RowMove::KeepRight(count),
            ("stone", Some(stone)) => RowMove::Stone(stone),
            _ => return token.parse().ok().map(Move::Take),
        }))
    };
    let text = plain(typed);
    let refusal = |token| Refusal::invalid(say::unknown_row_move(excerpt(as_typed(token, typed))));
    items(text.trim_matches(['[', ']', '(', ')']))
        .map(|token| read(token).ok_or_else(|| refusal(token)))
        .collect()
}
