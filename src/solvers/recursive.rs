//! Plain recursion, and the exact count of its calls, found without making them.

use super::Run;
use super::states::States;
use crate::arithmetic::Count;
use crate::game::Score;
use crate::keys::Order;
use crate::limits::RECURSIVE_CALLS;
use crate::pace::Pace;
use crate::position::Position;
use crate::refusal::{Digits, Refusal, Result, Ungrouped, say};
use serde::Serialize;

const SECONDS_PER_DIGIT: f64 = 4e-12;
/// A refusal gives a count of more digits than this as a power of ten.
const LONGEST_COUNT: usize = 30;
/// No judge waits for this many calls, in any language.
const HOPELESS_CALLS: u64 = 10_000_000_000;

/// What plain recursion would do from one position.
#[derive(Clone)]
pub(crate) struct Forecast {
    pub score: Score,
    pub calls: Count,
    pub depth: u64,
}

/// The forecast for each state up to the run's start.
pub(crate) async fn forecasts(&Run { ref states, order, start, .. }: &Run, pace: &Pace) -> Vec<Forecast> {
    let mut known: Vec<Forecast> = Vec::new();
    // Each move adds two counts, whose digits grow with the pile.
    let moves = states.pile().map_or(0, |variant| variant.rules.move_count(start));
    let seconds = moves as f64 * (start as f64).powi(2) * SECONDS_PER_DIGIT;
    pace.expect(seconds);
    for state in 0..=start {
        known.push(Forecast::next(states, order, &known));
        pace.finish(3.0 * seconds * (state as f64).powi(2) / (start as f64 + 1.0).powi(3));
        pace.breathe().await;
    }
    known
}

pub(crate) async fn forecast(run: &Run, pace: &Pace) -> Forecast {
    forecasts(run, pace).await.swap_remove(run.start as usize)
}

/// A pile that takes plain recursion more calls than a judge waits for.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Timeout {
    n: u64,
    calls: u64,
}

/// The smallest such pile up to `bound`.
pub(crate) fn first_timeout(states: &States, order: Order, bound: u64) -> Option<Timeout> {
    let mut known = Vec::new();
    (0..=bound).find_map(|n| {
        known.push(Forecast::next(states, order, &known));
        let calls = known[n as usize].calls.to_u64()?;
        (calls > HOPELESS_CALLS).then_some(Timeout { n, calls })
    })
}

impl Forecast {
    /// That of the state after all those `known`. A call costs one, plus the calls that it makes. Where nothing
    /// is scored, those stop at the first move that wins.
    fn next(states: &States, order: Order, known: &[Self]) -> Self {
        let state = known.len() as u64;
        let moves = states.moves(state);
        let score = if moves.is_empty() { states.end(state) } else { Score::MIN };
        let mut own = Self { score, calls: Count::from(1), depth: 1 };
        for index in (0..moves.len()).map(|tried| order.index(moves.len(), tried)) {
            let next = &known[(state - moves[index]) as usize];
            own.calls.add(&next.calls);
            own.depth = own.depth.max(next.depth + 1);
            own.score = own.score.max(states.gain(state, index).worth(next.score));
            if own.score > 0 && !states.is_scored() {
                break;
            }
        }
        own
    }

    /// The number of calls, if they are few enough to make.
    pub fn affordable_calls(&self, from: &Position) -> Result<u64> {
        let n = from.largest();
        self.calls.to_u64().filter(|&calls| calls <= RECURSIVE_CALLS).ok_or_else(|| {
            let digits = self.calls.digits();
            let cause = match digits.len() {
                _ if matches!(from, Position::Row(_)) => say::too_many_calls_for_row(RECURSIVE_CALLS),
                _ if from.is_several() => say::too_many_calls_for_piles(RECURSIVE_CALLS),
                ..=LONGEST_COUNT => say::too_many_calls(Digits(digits), n, RECURSIVE_CALLS),
                length => {
                    let (mantissa, exponent) = scientific(&digits);
                    say::far_too_many_calls(&mantissa, Ungrouped(exponent), length, n, RECURSIVE_CALLS)
                }
            };
            Refusal::too_large(cause).advising(say::use_top_down()).about(from.key())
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
