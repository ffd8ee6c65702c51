//! A list of moves: numbers, ranges, and dots that stand for the rest of a pattern.

use super::characters::as_typed;
use super::label::{self, Subject};
use super::list::{self, ELLIPSIS, LONGEST_BYTES, read_any_size, read_part, split_range};
use super::number;
use crate::limits::{LISTED_AMOUNT, LISTED_MOVES};
use crate::refusal::{Refusal, Result, excerpt, say};

const UP_TO: [&str; 4] = ["up to", "at most", "<=", "≤"];

/// Given a list's first amounts, the members up to a bound of the named set that starts so.
pub(crate) type KnownSet<'a> = &'a dyn Fn(&[u64], u64) -> Option<Vec<u64>>;

pub(crate) enum Amounts {
    /// With repeats left in.
    All(Vec<u64>),
    /// The list ends in dots.
    First(Vec<u64>),
    /// Every amount from 1 to this one, where those are too many to list.
    UpTo(u64),
}

pub(crate) fn read(typed: &str, known: KnownSet<'_>) -> Result<Amounts> {
    let text = list::simplified(typed)?;
    if let Some(bound) = bound(&text) {
        let last = number::read_bare(bound, typed).map_err(list::with_limit)?;
        let is_long = last > LISTED_MOVES as u64;
        return Ok(if is_long { Amounts::UpTo(last) } else { Amounts::All((1..=last).collect()) });
    }
    let (items, mut listed, mut has_range) = (list::split(&text, typed, Subject::Moves)?, Vec::new(), false);
    let quoted = |item: &str| excerpt(if item == ELLIPSIS { typed } else { as_typed(item, typed) });
    let mut items = items.iter();
    while let Some(item) = items.next() {
        let (first, last, step) = if item == ELLIPSIS {
            let Some(last) = items.next() else { return Ok(Amounts::First(listed)) };
            let first = *listed.last().ok_or_else(|| Refusal::invalid(say::open_range(excerpt(typed))))?;
            let last = read_any_size(last, typed)?;
            let (step, members) = (common_step(&listed), known(&listed, last.min(LISTED_AMOUNT)));
            let shows_pattern = !has_range && listed.len() > 2 && (step.is_some() || members.is_some());
            match (step, members) {
                _ if !shows_pattern && dots_touch_both_ends(typed) => (first, last, 1),
                (Some(step), _) if last.abs_diff(first).is_multiple_of(step) => (first, last, step),
                (_, Some(members)) if shows_pattern && last > first && members.last() == Some(&last) => {
                    listed = members;
                    continue;
                }
                _ => return Err(unclear_dots(typed)),
            }
        } else if let Some((first, last)) = split_range(item) {
            if first.is_empty() || last.is_empty() {
                return Err(Refusal::invalid(say::open_range(quoted(item))));
            }
            let first = read_part(first, typed)?;
            listed.push(first);
            // `1, 3, 5..99` is a range in Rust, and the odd numbers in Haskell.
            if item.contains("..") && listed.len() > 2 && common_step(&listed) > Some(1) {
                return Err(unclear_dots(typed));
            }
            (first, read_any_size(last, typed)?, 1)
        } else {
            let advised = |refusal: Refusal| {
                if item.contains(char::is_alphabetic) {
                    refusal.advising(say::write_list_out())
                } else {
                    refusal
                }
            };
            listed.push(read_part(item, typed).map_err(advised)?);
            continue;
        };
        has_range = true;
        if first > last {
            return Err(Refusal::invalid(say::backwards_range(quoted(item))));
        }
        let counts_from_one = listed[0] == 1 && step == 1 && common_step(&listed) == Some(1);
        if counts_from_one && last > LISTED_MOVES as u64 && items.len() == 0 {
            return Ok(Amounts::UpTo(last));
        }
        if (last - first) / step >= LISTED_MOVES as u64 || listed.len() > LONGEST_BYTES {
            return Err(Refusal::too_large(say::range_too_long(quoted(item), LISTED_MOVES))
                .advising(say::long_ranges_from_one()));
        }
        listed.extend((1..=(last - first) / step).map(|index| first + index * step));
    }
    Ok(Amounts::All(listed))
}

/// The 5 of `up to 5`, `take at most: 5` or `≤ 5`. It is one number, so a comma in it groups digits.
fn bound(text: &str) -> Option<&str> {
    let (before, after) = UP_TO.iter().find_map(|words| text.split_once(words))?;
    let only_names = label::split(before, Subject::Moves).is_ok_and(|labelled| labelled.value.is_empty());
    only_names.then(|| number::without_unit(after.trim_matches([':', '=', ' ', '$', ';'])))
}

pub(crate) fn unclear_dots(typed: &str) -> Refusal {
    Refusal::invalid(say::unclear_dots(excerpt(typed))).advising(say::use_dots_for_steps())
}

/// How far apart ascending amounts are, where that is always the same. One amount counts on by 1.
pub(crate) fn common_step(amounts: &[u64]) -> Option<u64> {
    let [first, second, ..] = *amounts else { return Some(1) };
    let step = second.checked_sub(first).filter(|&step| step > 0)?;
    amounts.windows(2).all(|pair| pair[0] + step == pair[1]).then_some(step)
}

/// As in `1, 10...12`, where they make a range.
fn dots_touch_both_ends(typed: &str) -> bool {
    let ends = typed.split_once("...").or_else(|| typed.split_once(ELLIPSIS));
    ends.is_some_and(|(left, right)| !left.ends_with([' ', ',']) && !right.starts_with([' ', ',']))
}
