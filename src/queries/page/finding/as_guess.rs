//! A pattern as the text of a guess, exceptions and all.

use crate::arithmetic::gcd;
use crate::formula::{Formula, Role};
use crate::limits::FORMULA_CHARACTERS;
use crate::solvers::pattern::{Pattern, Series};

/// Shorter runs of numbers are listed, and longer ones are written as a range.
const SHORTEST_RANGE: usize = 4;

/// The side that the pattern's sentence speaks of, and where it holds.
pub(super) struct Side<'a> {
    pub is_losing: bool,
    pub remainders: &'a [u64],
    /// Its positions before the period starts.
    pub early: &'a [u64],
}

/// None where it would be too long for a formula.
pub(super) fn as_guess(pattern: &Pattern, side: &Side<'_>) -> Option<String> {
    let Pattern { period, exceptions, series, .. } = pattern;
    let listed = &exceptions[..exceptions.len() - series.as_ref().map_or(0, |series| series.terms)];
    let exceptional = |is_losing: bool| {
        let own: Vec<u64> = listed.iter().filter(|one| one.1 == is_losing).map(|one| one.0).collect();
        let mut cases = among("n", &own);
        cases.extend(series.iter().filter(|series| series.is_losing == is_losing).map(in_series));
        cases
    };
    let mut cases = Vec::new();
    if !side.remainders.is_empty() {
        let mut needs = Vec::new();
        if period.start > 0 || period.length == 1 {
            needs.push(["n >= ", &period.start.to_string()].concat());
        }
        if period.length > 1 {
            let remainder = ["n % ", &period.length.to_string()].concat();
            needs.push(["(", &among(&remainder, side.remainders).join(" or "), ")"].concat());
        }
        needs.extend(exceptional(!side.is_losing).iter().map(|case| ["not (", case, ")"].concat()));
        cases.push(needs.join(" and "));
    }
    cases.extend(among("n", side.early));
    cases.extend(exceptional(side.is_losing));
    let text = if cases.is_empty() { "n < 0".into() } else { cases.join(" or ") };
    let spelling = Formula::read(&text, Role::Guess).ok()?.spelling();
    let guess = [if side.is_losing { "loses when " } else { "" }, &spelling].concat();
    Formula::read(&guess, Role::Guess).is_ok().then_some(guess)
}

/// Conditions of which one holds where `subject` is among the ascending `numbers`.
fn among(subject: &str, numbers: &[u64]) -> Vec<String> {
    let (mut cases, mut singles) = (Vec::new(), Vec::new());
    // Any more runs would be too long for a formula, and so are these.
    for run in numbers.chunk_by(|one, next| one + 1 == *next).take(FORMULA_CHARACTERS) {
        if run.len() < SHORTEST_RANGE {
            singles.extend(run.iter().map(u64::to_string));
        } else {
            cases.push([&run[0].to_string(), subject, &run[run.len() - 1].to_string()].join(" <= "));
        }
    }
    match singles.as_slice() {
        [] => {}
        [only] => cases.push([subject, " == ", only].concat()),
        _ => cases.push([subject, " in {", &singles.join(", "), "}"].concat()),
    }
    cases
}

/// From each term t to the next, (factor - 1) × t + step is multiplied by the factor.
fn in_series(&Series { first, factor, step, .. }: &Series) -> String {
    let shared = gcd(factor - 1, step.unsigned_abs());
    let (times, offset) = ((factor - 1) / shared, step / shared as i64);
    let mut scaled = if times == 1 { "n".into() } else { [&times.to_string(), "*n"].concat() };
    if offset != 0 {
        scaled.extend([if offset < 0 { " - " } else { " + " }, &offset.unsigned_abs().to_string()]);
    }
    let (least, base) = ((times * first).saturating_add_signed(offset).to_string(), factor.to_string());
    if least == "1" {
        return ["power(", &scaled, ", ", &base, ")"].concat();
    }
    ["(", &scaled, ") % ", &least, " == 0 and power((", &scaled, ")/", &least, ", ", &base, ")"].concat()
}
