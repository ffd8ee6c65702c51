//! Finds a simple account of where the player to move loses: a period, and its exceptions.

use super::table::Table;
use crate::arithmetic::Period;
use crate::pace::Pace;

/// The exceptions that are worth listing, and those that may come before a series.
const LISTED: usize = 8;
const BEFORE_SERIES: usize = 3;
/// Two terms fit any series and three fit many.
const SHORTEST_SERIES: usize = 4;
/// More exceptions than a series has within a table.
const MOST_EXCEPTIONS: usize = 32;
/// A period counts as seen once it has come this often, and its exceptions once they have long stopped.
const REPEATS: u64 = 8;
const LONGEST_PERIOD: u64 = 1_000;
/// The positions that the search reads before it gives up.
const MOST_READ: u64 = 6_000_000;

pub(crate) struct Pattern {
    /// Its start is 0 unless the exceptions before it are too many to list.
    pub period: Period,
    /// The remainders that lose, ascending.
    pub losing: Vec<u64>,
    /// Ascending, each with whether it loses.
    pub exceptions: Vec<(u64, bool)>,
    pub series: Option<Series>,
}

/// The last exceptions, of which each is `factor` times the one before, plus `step`.
pub(crate) struct Series {
    pub first: u64,
    pub factor: u64,
    pub step: i64,
    pub terms: usize,
    pub is_losing: bool,
}

impl Pattern {
    fn new(length: u64, losing: Vec<u64>, mut exceptions: Vec<(u64, bool)>, series: Option<Series>) -> Self {
        let mut start = 0;
        if series.is_none() && exceptions.len() > LISTED {
            start = exceptions[exceptions.len() - 1].0 + 1;
            exceptions.clear();
        }
        Self { period: Period { start, length }, losing, exceptions, series }
    }
}

/// `first` is the game's smallest pile.
pub(crate) fn proved(table: &dyn Table, first: u64, Period { start, length }: Period) -> Pattern {
    let base = start.next_multiple_of(length);
    let losing: Vec<u64> = table.losing(base..base + length).into_iter().map(|n| n - base).collect();
    let loses = |n: u64| table.value(n) == 0;
    Pattern::new(length, losing, exceptions(loses, first..start, length, base), None)
}

/// The pattern with the shortest period that accounts for all the `losing` positions from `first` to `last`.
pub(crate) async fn seen(losing: &[u64], first: u64, last: u64, pace: &Pace) -> Option<Pattern> {
    let mut table = vec![false; last as usize + 1];
    for &position in losing {
        table[position as usize] = true;
    }
    let loses = |n: u64| table[n as usize];
    let (quiet_from, mut read) = (last / REPEATS, 0);
    for length in 1..=quiet_from.min(LONGEST_PERIOD) {
        // A series leaves out most periods, so one of any three in a row is free of its terms.
        for base in (1..=3).map(|back| (last / length - back) * length) {
            pace.breathe().await;
            let exceptions = exceptions(loses, first..last + 1, length, base);
            let has_stopped = exceptions.last().is_none_or(|exception| exception.0 < quiet_from);
            let series = series(&exceptions, last).filter(|_| exceptions.len() < MOST_EXCEPTIONS);
            if has_stopped || series.is_some() {
                let losing = (0..length).filter(|remainder| loses(base + remainder)).collect();
                return Some(Pattern::new(length, losing, exceptions, series));
            }
            read += last - if exceptions.len() < MOST_EXCEPTIONS { 0 } else { exceptions[0].0 };
            if read > MOST_READ {
                return None;
            }
        }
    }
    None
}

/// The last positions that differ from their like in the period that starts at `base`.
fn exceptions(
    loses: impl Fn(u64) -> bool,
    range: std::ops::Range<u64>,
    length: u64,
    base: u64,
) -> Vec<(u64, bool)> {
    let (mut found, mut remainder) = (Vec::new(), range.end % length);
    for position in range.rev() {
        // A division for each would take most of the time.
        remainder = remainder.checked_sub(1).unwrap_or(length - 1);
        if loses(position) != loses(base + remainder) {
            found.insert(0, (position, loses(position)));
            if found.len() == MOST_EXCEPTIONS {
                break;
            }
        }
    }
    found
}

/// The series that the exceptions end with, if its next term would lie past `last`.
fn series(exceptions: &[(u64, bool)], last: u64) -> Option<Series> {
    let [.., (early, _), (middle, _), (late, is_losing)] = *exceptions else { return None };
    let factor = (late - middle) / (middle - early);
    let step = late as i64 - (factor * middle) as i64;
    let next = |term: u64| (factor * term) as i64 + step;
    let follows = |pair: &&[(u64, bool)]| next(pair[0].0) == pair[1].0 as i64 && pair[0].1 == is_losing;
    let terms = 1 + exceptions.windows(2).rev().take_while(follows).count();
    let before = exceptions.len() - terms;
    let fits = factor > 1 && terms >= SHORTEST_SERIES && before <= BEFORE_SERIES && next(late) > last as i64;
    fits.then(|| Series { first: exceptions[before].0, factor, step, terms, is_losing })
}
