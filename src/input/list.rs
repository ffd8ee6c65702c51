//! Lists of numbers: moves, piles and openings. Commas and spaces always separate.

use super::characters::{plain, without_label};
use super::number;
use crate::limits::LISTED_MOVES;
use crate::refusal::{Refusal, Result, excerpt, say};

const LONGEST_BYTES: usize = 250_000;
const RANGE_MARKS: [&str; 6] = ["..=", "...", "..", "…", "to", "-"];

/// The items of a list, as plain text.
pub(crate) fn items(typed: &str) -> Result<Vec<String>> {
    if typed.len() > LONGEST_BYTES {
        return Err(Refusal::too_large(say::list_too_long(excerpt(typed))));
    }
    let text = plain(typed);
    let text = without_label(&text).trim_end_matches(';').trim_matches(['{', '}', '[', ']', '(', ')', ' ']);
    let mut items = Vec::new();
    for part in text.split([',', ';', '\n']) {
        let first_of_part = items.len();
        let mut range_is_open = false;
        for word in part.split(' ').filter(|word| !matches!(*word, "" | "and" | "or")) {
            // `1 - 3` is one item.
            let is_mark = RANGE_MARKS.contains(&word);
            match items[first_of_part..].last_mut() {
                Some(last) if is_mark || range_is_open => String::push_str(last, word),
                _ => items.push(word.trim_matches(['"', '\'']).to_owned()),
            }
            range_is_open = is_mark;
        }
    }
    Ok(items)
}

pub(crate) fn read_item(item: &str) -> Result<u64> {
    let leading_zero =
        item.len() > 1 && item.starts_with('0') && item.bytes().all(|byte| byte.is_ascii_digit());
    if leading_zero || item.contains('\'') || item.matches('.').nth(1).is_some() && !item.contains("..") {
        return Err(
            Refusal::invalid(say::grouped_in_list(excerpt(item))).advising(say::group_with_underscores())
        );
    }
    number::read(item)
}

pub(crate) fn read_numbers(typed: &str) -> Result<Vec<u64>> {
    items(typed)?.iter().map(|item| read_item(item)).collect()
}

/// Numbers and inclusive ranges, with repeats left in.
pub(crate) fn read_moves(typed: &str) -> Result<Vec<u64>> {
    let mut amounts = Vec::new();
    for item in items(typed)? {
        let Some((first, last)) = split_range(&item) else {
            amounts.push(read_item(&item)?);
            continue;
        };
        if first.is_empty() || last.is_empty() {
            return Err(Refusal::invalid(say::open_range(excerpt(&item))));
        }
        let (first, last) = (read_item(first)?, read_item(last)?);
        if first > last {
            return Err(Refusal::invalid(say::backwards_range(excerpt(&item))));
        }
        if last - first >= LISTED_MOVES as u64 || amounts.len() > LONGEST_BYTES {
            return Err(Refusal::too_large(say::range_too_long(excerpt(&item), LISTED_MOVES)));
        }
        amounts.extend(first..=last);
    }
    Ok(amounts)
}

fn split_range(item: &str) -> Option<(&str, &str)> {
    let (mark, (first, last)) = RANGE_MARKS.iter().find_map(|&mark| Some((mark, item.split_once(mark)?)))?;
    // These are numbers: -3, 1e-2 and 2^10-1.
    let is_minus = mark == "-" && (first.is_empty() || first.contains(['e', '^']));
    (!is_minus).then_some((first, last))
}
