//! A game's pattern of winners in words: proved where it can be, and otherwise as far as the table shows.

mod as_guess;

use crate::arithmetic::Period;
use crate::game::{Ending, Game};
use crate::keys::Sequence;
use crate::phrase::Phrase;
use crate::queries::{Context, period::known_period, sequence::sequence};
use crate::refusal::Result;
use crate::solvers::pattern::{self, Pattern, Series};
use as_guess::{Side, as_guess};
use serde::Serialize;

/// A pattern is sought in at least this many positions, and in at most that many.
const SEEN: (u64, u64) = (1_000, 1_000_000);
/// A sentence names this many remainders, or terms of a series.
const NAMED: usize = 8;
const TERMS: usize = 4;

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Finding {
    /// Empty where no simple pattern shows.
    sentences: Vec<Phrase>,
    /// The same as a guess, unless that would be too long.
    guess: Option<String>,
    /// How far it was seen; none where it is proved.
    seen: Option<u64>,
    /// The distance at which it repeats, but for its exceptions.
    period: Option<u64>,
}

pub(crate) async fn finding(
    game: &Game,
    ending: Ending,
    up_to: u64,
    context: Context<'_>,
) -> Result<Finding> {
    let tables = context.cache.tables(game, ending)?;
    let first = tables.variant.rules.smallest_pile();
    if let Some(period) = known_period(&tables, context.pace).await? {
        let table = tables.outcomes.borrow();
        let pattern = pattern::proved(&*table, first, period);
        return Ok(told(&pattern, &table.losing(first..pattern.period.start.max(first)), None));
    }
    let last = up_to.clamp(SEEN.0, SEEN.1).min(tables.variant.rules.table_limit());
    let losing = sequence(game, ending, Sequence::Losing, last, context).await?;
    let Some(pattern) = pattern::seen(&losing, first, last, context.pace).await else {
        return Ok(Finding { sentences: Vec::new(), guess: None, seen: Some(last), period: None });
    };
    let early = &losing[..losing.partition_point(|&position| position < pattern.period.start)];
    Ok(told(&pattern, early, Some(last)))
}

/// `early` are the losing positions before the period starts.
fn told(pattern: &Pattern, early: &[u64], seen: Option<u64>) -> Finding {
    let Pattern { period: Period { start, length }, losing, .. } = pattern;
    let count = losing.len() as u64;
    let is_few_winning = count * 2 > *length && length - count <= NAMED as u64;
    let others = |losing: &[u64], end: u64| -> Vec<u64> {
        (0..end).filter(|one| losing.binary_search(one).is_err()).collect()
    };
    let side = if is_few_winning {
        Side { is_losing: false, remainders: &others(losing, *length), early: &others(early, *start) }
    } else {
        Side { is_losing: true, remainders: losing, early }
    };
    Finding { sentences: words(pattern, &side), guess: as_guess(pattern, &side), seen, period: Some(*length) }
}

fn words(pattern: &Pattern, side: &Side<'_>) -> Vec<Phrase> {
    let Pattern { period: Period { start, length }, losing, exceptions, series } = pattern;
    let count = losing.len() as u64;
    let when = match (count, length, losing.first()) {
        (0, ..) => "never",
        (_, 1, _) => "always",
        (_, 2, Some(0)) => "even",
        (_, 2, _) => "odd",
        _ if !side.is_losing => "others",
        _ if losing.len() <= NAMED => "remainders",
        _ => {
            let start = exceptions.last().map_or(*start, |exception| exception.0 + 1);
            let phrase = Phrase::new("pattern.long").with("start", start).with("modulus", *length);
            return vec![phrase.with("count", count)];
        }
    };
    let listed = |is_losing: bool| {
        let own = exceptions.iter().filter(|exception| exception.1 == is_losing);
        let mut texts: Vec<String> = own.map(|exception| exception.0.to_string()).collect();
        if let Some(Series { terms, .. }) = series.as_ref().filter(|series| series.is_losing == is_losing) {
            texts.truncate(texts.len() - terms + TERMS.min(*terms));
            texts.push("…".into());
        }
        texts
    };
    let extent = match (exceptions.is_empty(), *start == 0) {
        (false, _) => ".mostly",
        (true, true) => ".exactly",
        (true, false) => ".from",
    };
    let lead =
        Phrase::new(&["pattern.", when, extent].concat()).with("start", *start).with("modulus", *length);
    // Where one player always wins but for the exceptions, the first sentence lists them.
    let mut sentences = vec![lead.with("remainders", side.remainders).with("positions", listed(count == 0))];
    for (is_losing, kind) in [(true, "pattern.alsoLoses"), (false, "pattern.butWins")] {
        if *length > 1 && !listed(is_losing).is_empty() {
            sentences.push(Phrase::new(kind).with("positions", listed(is_losing)));
        }
    }
    sentences.extend(series.as_ref().map(series_in_words));
    sentences
}

fn series_in_words(&Series { first, factor, step, .. }: &Series) -> Phrase {
    let is_power = |number: u64| number > 0 && factor.pow(number.ilog(factor)) == number;
    let kind = match step {
        0 if is_power(first) => "pattern.powers",
        0 => "pattern.times",
        _ if step == factor as i64 - 1 && is_power(first + 1) => "pattern.belowPowers",
        ..0 => "pattern.timesLess",
        _ => "pattern.timesMore",
    };
    Phrase::new(kind).with("first", first).with("factor", factor).with("step", step.unsigned_abs())
}
