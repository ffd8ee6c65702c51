//! A game's pattern of winners in words: proved where it can be, and otherwise as far as the table shows.

mod as_guess;

use crate::arithmetic::Period;
use crate::game::{Ending, Game, GameKind};
use crate::keys::Sequence;
use crate::phrase::Phrase;
use crate::queries::{Context, period::known_period, sequence::sequence};
use crate::refusal::Result;
use crate::solvers::cache::{Column, Ruleset};
use crate::solvers::pattern::{self, Pattern, Series};
use as_guess::{Side, as_guess};
use serde::Serialize;

/// A pattern is sought in at least this many positions, and in at most that many.
const SEEN: (u64, u64) = (1_000, 1_000_000);
/// A sentence names this many remainders, or terms of a series.
const NAMED: usize = 8;
const TERMS: usize = 4;
const LONGEST_DRAWN_PERIOD: u64 = 1_000;

#[derive(Default, Serialize)]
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
    /// Where piles split, how their nim-values repeat.
    nim: Option<NimPattern>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct NimPattern {
    /// Only once the theorem has proved it.
    period: Option<Period>,
    /// The largest pile that it was looked for in, where none was proved.
    searched: Option<u64>,
    /// By a pile's remainder, the value that repeats. It is empty for a period too long to draw.
    repeated: Vec<u64>,
    /// How many piles before the period's start have another value than that.
    exceptions: u64,
}

pub(crate) async fn finding(
    game: &Game,
    ending: Ending,
    up_to: u64,
    context: Context<'_>,
) -> Result<Finding> {
    let ruleset = context.cache.ruleset(game, ending);
    let winners = of_winners(game, &ruleset, up_to, context).await?;
    Ok(Finding { nim: of_nim_values(&ruleset), ..winners })
}

/// As far as the search for the winners' period has got.
fn of_nim_values(ruleset: &Ruleset) -> Option<NimPattern> {
    let table = ruleset.splits.as_ref()?.1.borrow();
    let Some(period @ Period { start, length }) = table.period() else {
        return Some(NimPattern {
            period: None,
            searched: Some(table.searched()),
            repeated: Vec::new(),
            exceptions: 0,
        });
    };
    let repeated = |pile: u64| table.value(start.next_multiple_of(length) + pile);
    Some(NimPattern {
        period: Some(period),
        searched: None,
        repeated: (0..length).take_while(|_| length <= LONGEST_DRAWN_PERIOD).map(repeated).collect(),
        exceptions: (0..start).filter(|&pile| table.value(pile) != repeated(pile)).count() as u64,
    })
}

async fn of_winners(game: &Game, ruleset: &Ruleset, up_to: u64, context: Context<'_>) -> Result<Finding> {
    let (first, Column { table, reach }) = (ruleset.smallest_pile(), ruleset.column(Sequence::Losing)?);
    if ruleset.rules.kind() == GameKind::Zeckendorf {
        return Ok(Finding { sentences: vec![Phrase::new("pattern.fibonacci")], ..Finding::default() });
    }
    if let Some(period) = known_period(ruleset, Sequence::Losing, context.pace).await? {
        let table = table.borrow();
        let pattern = pattern::proved(&*table, first, period);
        return Ok(told(&pattern, &table.losing(first..pattern.period.start.max(first)), None));
    }
    let last = up_to.clamp(SEEN.0, SEEN.1).min(reach);
    let losing = sequence(game, ruleset.ending, Sequence::Losing, last, context).await?;
    let Some(pattern) = pattern::seen(&losing, first, last, context.pace).await else {
        return Ok(Finding { seen: Some(last), ..Finding::default() });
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
    Finding {
        sentences: words(pattern, &side),
        guess: as_guess(pattern, &side),
        seen,
        period: Some(*length),
        nim: None,
    }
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
