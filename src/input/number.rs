//! One whole number, exactly, however it was written.

use super::characters::{as_typed, plain};
use super::label::{self, Subject};
use crate::limits::LARGEST_NUMBER;
use crate::refusal::{Refusal, Result, excerpt, say};

/// Far longer than any spelling of an accepted number.
const LONGEST_BYTES: usize = 4096;

#[derive(Clone, Copy)]
enum Fault {
    Unreadable,
    Negative,
    Fraction,
    Grouping,
    Ambiguous,
    TooLarge,
}

type Reading<T = u64> = std::result::Result<T, Fault>;

/// A number that stands alone, and so may have a label, a unit or a program's suffix.
pub(crate) fn read(typed: &str) -> Result<u64> {
    if typed.trim().len() > LONGEST_BYTES {
        return read_quoting(typed.trim(), &|| typed);
    }
    let text = plain(typed);
    let labelled = label::split(&text, Subject::Number)
        .map_err(|label| Refusal::invalid(say::label_changes_number(excerpt(as_typed(label, typed)))))?;
    let text = without_unit(labelled.value);
    // JavaScript's 7n, and 7L or 7ULL from Java and C.
    let digits = ["n", "ull", "ll", "l"].iter().find_map(|suffix| text.strip_suffix(suffix));
    let digits = digits.filter(|digits| all_digits(&digits.replace(['_', '\''], "")));
    read_quoting(digits.unwrap_or(text), &|| typed)
}

/// Just a number, in plain text. A refusal quotes it as it stands in `typed`.
pub(crate) fn read_bare(text: &str, typed: &str) -> Result<u64> {
    read_quoting(text, &|| as_typed(text, typed))
}

pub(super) fn without_unit(text: &str) -> &str {
    [" stones", " stone", " stones.", " stone."]
        .iter()
        .find_map(|unit| text.strip_suffix(unit))
        .unwrap_or(text)
}

fn read_quoting<'a>(text: &str, typed: &dyn Fn() -> &'a str) -> Result<u64> {
    let reading = match text {
        "" => return Err(Refusal::invalid(say::number_missing())),
        _ if text.len() <= LONGEST_BYTES => unbraced(&text.replace("**", "^")).and_then(|text| sum(&text)),
        _ if all_digits(text) && !text.starts_with('0') => Err(Fault::TooLarge),
        _ => return Err(Refusal::invalid(say::number_too_long(excerpt(typed())))),
    };
    let fault = match reading {
        Ok(number) if number <= LARGEST_NUMBER => return Ok(number),
        Ok(_) => Fault::TooLarge,
        Err(fault) => fault,
    };
    let text = excerpt(typed());
    Err(match fault {
        Fault::TooLarge => Refusal::too_large(say::number_too_large(text)),
        Fault::Unreadable => Refusal::invalid(say::not_a_number(text)),
        Fault::Negative => Refusal::invalid(say::negative(text)),
        Fault::Fraction => Refusal::invalid(say::not_whole(text)),
        Fault::Grouping => Refusal::invalid(say::badly_grouped(text)),
        Fault::Ambiguous => Refusal::invalid(say::ambiguous_dot(text)).advising(say::leave_dot_out()),
    })
}

/// A measure that may have decimals, such as a speed of `0,5×`.
pub(crate) fn read_decimal(typed: &str) -> Result<f64> {
    let text = plain(typed);
    let text = text.trim_end_matches(['x', '*', ' ']);
    match text.split_once(['.', ',']) {
        Some((whole, decimals)) if decimals.len() < 3 => {
            Ok(read_quoting(&[whole, ".", decimals, "e2"].concat(), &|| typed)? as f64 / 100.0)
        }
        _ => Ok(read(text)? as f64),
    }
}

/// TeX's braces taken out. Those of `2^{10-1}` hold the exponent together, so it is worked out first.
fn unbraced(text: &str) -> Reading<String> {
    let whole = text.strip_prefix('{').and_then(|inside| inside.strip_suffix('}'));
    let text = whole.unwrap_or(text).replace("{,}", ",");
    let Some((base, rest)) = text.split_once(['{', '(']) else { return Ok(text) };
    let (exponent, after) = rest.split_once(['}', ')']).ok_or(Fault::Unreadable)?;
    if !base.trim_end().ends_with('^') || after.starts_with(|next: char| next.is_ascii_digit()) {
        return Err(Fault::Unreadable);
    }
    let (first, offset) = exponent.split_at(exponent.rfind(['+', '-']).unwrap_or(0));
    let exponent = if first.is_empty() { 0 } else { signed(first)? } + signed(&offset.replace(' ', ""))?;
    let exponent = u64::try_from(exponent).map_err(|_| Fault::Fraction)?;
    Ok([base, &exponent.to_string(), &unbraced(after)?].concat())
}

/// A product, or a power with an offset as in `2^53 - 1`. Bare `3-1` is more likely a range.
fn sum(text: &str) -> Reading {
    if let Some(rest) = text.strip_prefix('-') {
        return if product(rest).is_err_and(|fault| matches!(fault, Fault::Unreadable)) {
            Err(Fault::Unreadable)
        } else {
            Err(Fault::Negative)
        };
    }
    let text = text.strip_prefix('+').unwrap_or(text);
    let Some(sign) = text.rfind(['+', '-']) else { return product(text) };
    let (left, right) = (text[..sign].trim(), &text[sign + 1..]);
    if left.ends_with(['e', '^']) || !left.contains(['e', '^']) {
        return product(text);
    }
    let (left, right) = (product(left)?, literal(right)?);
    if text[sign..].starts_with('+') {
        left.checked_add(right).ok_or(Fault::TooLarge)
    } else {
        left.checked_sub(right).ok_or(Fault::Negative)
    }
}

fn product(text: &str) -> Reading {
    let Some((left, right)) = text.split_once(['*', 'x']) else { return power(text) };
    // 0x10 is no product.
    if left == "0" || !right.contains('^') {
        return Err(Fault::Unreadable);
    }
    match right.trim().strip_prefix("10^") {
        Some(exponent) if !left.contains('^') => scaled(left.trim(), exponent),
        _ => power(left)?.checked_mul(power(right)?).ok_or(Fault::TooLarge),
    }
}

fn power(text: &str) -> Reading {
    let Some((base, exponent)) = text.split_once('^') else { return literal(text) };
    let base = literal(base)?;
    match signed(exponent)? {
        ..0 => Err(Fault::Fraction),
        exponent => base.checked_pow(exponent.unsigned_abs()).ok_or(Fault::TooLarge),
    }
}

fn literal(text: &str) -> Reading {
    let text = text.trim();
    if let Some((mantissa, exponent)) = text.split_once('e') {
        return scaled(mantissa, exponent);
    }
    if let Some((whole, decimals)) = text.split_once('.')
        && decimals.len() == 3
        && all_digits(decimals)
        && all_digits(whole)
        && whole.len() <= 3
        && !whole.starts_with('0')
    {
        return Err(Fault::Ambiguous);
    }
    scaled(text, "0")
}

/// `mantissa` × 10^`exponent`, worked on the digits so that nothing is rounded.
fn scaled(mantissa: &str, exponent: &str) -> Reading {
    let (whole, decimals) = split_decimals(mantissa);
    if !decimals.bytes().all(|byte| byte.is_ascii_digit()) {
        return Err(Fault::Unreadable);
    }
    let whole = if whole.is_empty() && !decimals.is_empty() { String::new() } else { ungrouped(whole)? };
    let digits = whole + decimals;
    let significant = digits.trim_end_matches('0');
    let zeros = signed(exponent)? + (digits.len() - significant.len()) as i32 - decimals.len() as i32;
    if significant.is_empty() {
        return Ok(0);
    }
    let scale = 10u64.checked_pow(u32::try_from(zeros).map_err(|_| Fault::Fraction)?);
    significant
        .parse::<u64>()
        .ok()
        .zip(scale)
        .and_then(|(value, scale)| value.checked_mul(scale))
        .ok_or(Fault::TooLarge)
}

/// Splits at a lone dot, or at a lone comma that follows another grouping mark (`1.000,00`).
fn split_decimals(text: &str) -> (&str, &str) {
    match text.rfind(['.', ',']).map(|mark| (&text[..mark], &text[mark..=mark], &text[mark + 1..])) {
        Some((whole, ".", decimals)) if !whole.contains('.') => (whole, decimals),
        Some((whole, ",", decimals))
            if !whole.contains(',') && whole.contains(['.', ' ']) && decimals.len() < 3 =>
        {
            (whole, decimals)
        }
        _ => (text, ""),
    }
}

/// The digits of a number grouped in threes, or in the Indian twos before a last three.
fn ungrouped(text: &str) -> Reading<String> {
    let mark = text.chars().find(|character| !character.is_ascii_digit()).unwrap_or('_');
    let groups: Vec<&str> = text.split(mark).collect();
    if !"_,. '".contains(mark) || !groups.iter().all(|group| all_digits(group)) {
        return Err(Fault::Unreadable);
    }
    if let [first, middle @ .., last] = groups.as_slice()
        && mark != '_'
    {
        let grouped_by = |size| first.len() <= size && middle.iter().all(|group| group.len() == size);
        if first.starts_with('0') || last.len() != 3 || !(grouped_by(3) || mark == ',' && grouped_by(2)) {
            return Err(Fault::Grouping);
        }
    }
    Ok(groups.concat())
}

/// An exponent, capped where the result is out of range whatever the mantissa.
fn signed(text: &str) -> Reading<i32> {
    const CAP: u64 = 10 * LONGEST_BYTES as u64;
    let text = text.trim();
    let digits = text.strip_prefix(['+', '-']).unwrap_or(text);
    if !all_digits(digits) {
        return Err(Fault::Unreadable);
    }
    let size = digits.parse().unwrap_or(CAP).min(CAP) as i32;
    Ok(if text.starts_with('-') { -size } else { size })
}

fn all_digits(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}
