//! Has rules that are slow to list, or that can fail, find their moves before any solver asks for them.

use crate::game::Subtraction;
use crate::keys::Sequence;
use crate::pace::Pace;
use crate::refusal::Result;
use crate::solvers::{cache::Ruleset, table::SharedTable};

/// The speed is timed over stretches this long. Of the last few the fastest counts, since a hiccup only slows.
const STRETCH_MILLISECONDS: f64 = 10.0;
const STRETCHES: usize = 3;
/// About what the solvers then spend on a pair of x and n.
const SECONDS_PER_PAIR: f64 = 2e-9;
/// A sieve this long shows what share of the positions lose, which its estimate needs.
const TRIAL_RUN: u64 = 4096;
/// A table of splits this long shows whether a mask makes it fast.
const TRIAL_SPLITS: u64 = 24_000;

/// Which moves the coming work reads.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Need {
    /// Only what the kept tables of winners and lengths need.
    BestMoves,
    EveryMove,
}

impl From<Sequence> for Need {
    fn from(sequence: Sequence) -> Self {
        if sequence == Sequence::Nim { Self::EveryMove } else { Self::BestMoves }
    }
}

/// Makes the moves of the piles up to `last` known, and the work on them possible to estimate.
pub(crate) async fn precompute(ruleset: &Ruleset, need: Need, last: u64, pace: &Pace) -> Result<()> {
    if let Some((_, values)) = &ruleset.splits {
        return if last > TRIAL_SPLITS { try_out(values, TRIAL_SPLITS, pace).await } else { Ok(()) };
    }
    let Some(tables) = &ruleset.tables else { return Ok(()) };
    let rules = &*tables.variant.rules;
    let finds_own_moves =
        need == Need::BestMoves && rules.formula_moves().is_some() && !rules.has_fixed_moves();
    if rules.needs_precomputing() && !finds_own_moves {
        find_moves(rules, 0, last, pace).await?;
    }
    if tables.variant.needs_trial() && last > TRIAL_RUN {
        for table in [&tables.outcomes, &tables.lengths] {
            try_out(table, TRIAL_RUN, pace).await?;
        }
    }
    Ok(())
}

/// Not through `fill`, which would count it as progress before the whole is known.
async fn try_out(table: &SharedTable<'static>, last: u64, pace: &Pace) -> Result<()> {
    while !table.borrow().covers(last) {
        table.borrow_mut().advance(last)?;
        pace.breathe().await;
    }
    Ok(())
}

/// Makes the moves of the piles from `first` to `last` known. `first` is 0, or else the same as `last`.
pub(crate) async fn precompute_piles(ruleset: &Ruleset, first: u64, last: u64, pace: &Pace) -> Result<()> {
    let Some(variant) = ruleset.variant() else { return Ok(()) };
    find_moves(&*variant.rules, first, last, pace).await
}

/// Formulas differ a hundredfold in cost, so the estimate comes from the speed so far.
async fn find_moves(rules: &dyn Subtraction, first: u64, last: u64, pace: &Pace) -> Result<()> {
    let step = || rules.precompute(first, last).map_err(|refusal| refusal.about("game"));
    let all = step()?;
    let (mut left, mut stretch) = (all, (pace.busy_milliseconds(), all));
    let mut seconds_each = [0.0; STRETCHES];
    while left > 0 {
        left = step()?;
        let (now, (start, left_then)) = (pace.busy_milliseconds(), stretch);
        if now - start > STRETCH_MILLISECONDS && left < left_then {
            let seconds = (now - start) / 1000.0;
            seconds_each = [seconds_each[1], seconds_each[2], seconds / (left_then - left) as f64];
            stretch = (now, left);
            let to_come = left as f64 * seconds_each.into_iter().fold(f64::MAX, f64::min);
            if rules.has_fixed_moves() {
                // What the sieve will take is not known yet, so no share of the work is.
                pace.expect(to_come);
            } else if to_come > 0.0 {
                pace.finish(seconds);
                pace.expect(to_come + all as f64 * SECONDS_PER_PAIR);
                pace.hold_progress();
            }
        }
        pace.breathe().await;
    }
    Ok(())
}
