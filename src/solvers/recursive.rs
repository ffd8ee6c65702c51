//! Plain recursion, and the exact count of its calls, found without making them.

use super::count::Count;
use super::search::Memo;
use crate::game::Variant;
use crate::limits::RECURSIVE_CALLS;
use crate::pace::Pace;
use crate::question::Order;
use crate::refusal::{Digits, Refusal, Result, Ungrouped, say};
use serde::Serialize;

const SECONDS_PER_CALL: f64 = 20e-9;
const SECONDS_PER_DIGIT: f64 = 4e-12;
/// A refusal gives a count of more digits than this as a power of ten.
const LONGEST_COUNT: usize = 30;
/// No judge waits for this many calls, in any language.
const HOPELESS_CALLS: u64 = 10_000_000_000;

/// The memo that remembers nothing.
pub(crate) struct Forget {
    pub total_calls: u64,
}

impl Memo for Forget {
    #[inline(always)]
    fn recall(&self, _position: u32) -> Option<bool> {
        None
    }

    #[inline(always)]
    fn keep(&mut self, _position: u32, _wins: bool) {}

    fn seconds_left(&self, calls: u64) -> f64 {
        self.total_calls.saturating_sub(calls) as f64 * SECONDS_PER_CALL
    }

    fn bytes(&self) -> usize {
        0
    }
}

/// What plain recursion would do from one position.
#[derive(Clone)]
pub(crate) struct Forecast {
    pub wins: bool,
    pub calls: Count,
    pub depth: u64,
}

/// The forecast for each of 0..=n.
pub(crate) async fn forecasts(variant: &Variant, order: Order, n: u64, pace: &Pace) -> Vec<Forecast> {
    let mut known: Vec<Forecast> = Vec::new();
    // Each move adds two counts, whose digits grow with the pile.
    let seconds = variant.rules.move_count(n) as f64 * (n as f64).powi(2) * SECONDS_PER_DIGIT;
    pace.expect(seconds);
    for position in 0..=n {
        known.push(Forecast::next(variant, order, &known));
        pace.finish(3.0 * seconds * (position as f64).powi(2) / (n as f64 + 1.0).powi(3));
        pace.breathe().await;
    }
    known
}

pub(crate) async fn forecast(variant: &Variant, order: Order, n: u64, pace: &Pace) -> Forecast {
    forecasts(variant, order, n, pace).await.swap_remove(n as usize)
}

/// A pile that takes plain recursion more calls than a judge waits for.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Timeout {
    n: u64,
    calls: u64,
}

/// The smallest such pile up to `bound`.
pub(crate) fn first_timeout(variant: &Variant, order: Order, bound: u64) -> Option<Timeout> {
    let mut known = Vec::new();
    (0..=bound).find_map(|n| {
        known.push(Forecast::next(variant, order, &known));
        let calls = known[n as usize].calls.to_u64()?;
        (calls > HOPELESS_CALLS).then_some(Timeout { n, calls })
    })
}

impl Forecast {
    /// That of the position after all those `known`. A call costs one, plus the calls it makes until one
    /// returns false.
    fn next(variant: &Variant, order: Order, known: &[Self]) -> Self {
        let position = known.len() as u64;
        let moves = variant.rules.moves(position);
        let mut own =
            Self { wins: moves.is_empty() && variant.stuck_wins(), calls: Count::from(1), depth: 1 };
        for tried in 0..moves.len() {
            let next = &known[(position - order.pick(&moves, tried)) as usize];
            own.calls.add(&next.calls);
            own.depth = own.depth.max(next.depth + 1);
            if !next.wins {
                own.wins = true;
                break;
            }
        }
        own
    }

    /// The number of calls, if they are few enough to make.
    pub fn affordable_calls(&self, n: u64) -> Result<u64> {
        self.calls.to_u64().filter(|&calls| calls <= RECURSIVE_CALLS).ok_or_else(|| {
            let digits = self.calls.digits();
            let cause = match digits.len() {
                ..=LONGEST_COUNT => say::too_many_calls(Digits(digits), n, RECURSIVE_CALLS),
                length => {
                    let (mantissa, exponent) = scientific(&digits);
                    say::far_too_many_calls(&mantissa, Ungrouped(exponent), length, n, RECURSIVE_CALLS)
                }
            };
            Refusal::too_large(cause).advising(say::use_top_down()).about("n")
        })
    }
}

/// A count of four digits or more, rounded to three figures, as its mantissa and its power of ten.
fn scientific(digits: &str) -> (String, u64) {
    let first_four = digits.bytes().take(4).fold(0, |number, digit| 10 * number + u64::from(digit - b'0'));
    // From 9,995 on, this has a fourth digit, which goes into the power.
    let figures = ((first_four + 5) / 10).to_string();
    ([&figures[..1], ".", &figures[1..3]].concat(), (digits.len() + figures.len() - 4) as u64)
}

#[test]
fn a_long_count_is_rounded_and_not_cut() {
    let rounded =
        [("71865832581252", "7.19", 13), ("71849", "7.18", 4), ("9994", "9.99", 3), ("99950", "1.00", 5)];
    for (digits, mantissa, exponent) in rounded {
        assert_eq!(scientific(digits), (mantissa.into(), exponent));
    }
}
