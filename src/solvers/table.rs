//! The shape of all resumable work: a table of positions that grows in small steps.

use crate::arithmetic::Period;
use crate::game::Subtraction;
use crate::pace::Pace;
use crate::refusal::Result;
use std::{cell::RefCell, num::NonZeroU32, ops::Range, rc::Rc};

/// Roughly how many moves one step may look at: well under a millisecond of work.
pub(crate) const STEP_BUDGET: usize = 40_000;

pub(crate) trait Table {
    /// The values of the positions below this may be read.
    fn settled(&self) -> u64;

    /// Does a little of the work toward `goal`. After an error the table is still sound.
    fn advance(&mut self, goal: u64) -> Result<()>;

    /// For winners and nim-values, 0 exactly where the player to move loses.
    fn value(&self, position: u64) -> u64;

    /// Rough seconds of work left until `goal` is covered.
    fn seconds_left(&self, goal: u64) -> f64;

    fn bytes(&self) -> usize;

    /// Whether it may find a way to `goal` long before `seconds_left` is up.
    fn may_end_early(&self, _goal: u64) -> bool {
        false
    }

    /// The losing positions in a covered range, ascending.
    fn losing(&self, range: Range<u64>) -> Vec<u64> {
        range.filter(|&position| self.value(position) == 0).collect()
    }

    /// How many losing positions there are up to `last`, where a formula makes them too many to scan.
    fn losing_count(&self, _last: u64) -> Option<u64> {
        None
    }

    /// The amount that optimal play takes from a pile, where it was found on the way to the pile's value.
    fn best_take(&self, _pile: u64) -> Option<NonZeroU32> {
        None
    }

    /// The last position that has been looked through for a period.
    fn searched(&self) -> u64 {
        0
    }

    /// Once it is proved that the values repeat, how.
    fn period(&self) -> Option<Period> {
        None
    }
}

impl dyn Table + '_ {
    pub fn covers(&self, position: u64) -> bool {
        position < self.settled()
    }
}

pub(crate) type SharedTable<'a> = Rc<RefCell<dyn Table + 'a>>;

pub(super) fn shared<'a>(table: impl Table + 'a) -> SharedTable<'a> {
    Rc::new(RefCell::new(table))
}

/// Works until `goal` is covered. Jobs that share a table share the work, as no borrow spans a pause.
pub(crate) async fn fill(table: &RefCell<dyn Table + '_>, goal: u64, pace: &Pace) -> Result<()> {
    let mut filling = Filling::new(table, goal, false, pace);
    while !table.borrow().covers(goal) {
        filling.advance(goal)?;
        pace.breathe().await;
    }
    Ok(())
}

/// Counts a table's growth as a job's progress. What is dropped unspent was never needed.
pub(crate) struct Filling<'a, 'b> {
    table: &'a RefCell<dyn Table + 'b>,
    pace: &'a Pace,
    /// The furthest that it may have to go, and the rough seconds left to there.
    last: u64,
    left: f64,
    is_search: bool,
}

impl<'a, 'b> Filling<'a, 'b> {
    pub fn new(table: &'a RefCell<dyn Table + 'b>, last: u64, is_search: bool, pace: &'a Pace) -> Self {
        let left = table.borrow().seconds_left(last);
        pace.expect_at_least(left);
        Self { table, pace, last, left, is_search }
    }

    pub fn advance(&mut self, goal: u64) -> Result<()> {
        let mut table = self.table.borrow_mut();
        let is_search = self.is_search || table.may_end_early(goal);
        self.pace.searched.set(is_search.then(|| table.settled()));
        table.advance(goal)?;
        if !is_search || !table.covers(self.last) {
            let now_left = table.seconds_left(self.last);
            let done = std::mem::replace(&mut self.left, now_left) - now_left;
            if done < 0.0 { self.pace.revise(-done) } else { self.pace.finish(done) }
        }
        Ok(())
    }
}

impl Drop for Filling<'_, '_> {
    fn drop(&mut self) {
        self.pace.searched.set(None);
        if self.left > 0.0 {
            self.pace.revise(-self.left);
        }
    }
}

/// Seconds to fill a table from `known` positions to `goal`, where `per_position` gives the mean
/// nanoseconds a position of a table that ends there.
pub(crate) fn seconds_between(known: u64, goal: u64, per_position: impl Fn(u64) -> f64) -> f64 {
    let total = |size: u64| size as f64 * per_position(size.saturating_sub(1)) * 1e-9;
    if known > goal { 0.0 } else { total(goal + 1) - total(known) }
}

/// Rough nanoseconds to list the moves of a pile, and to spend `each` on every one.
pub(super) fn pile_nanoseconds(rules: &dyn Subtraction, pile: u64, each: f64) -> f64 {
    // Fixed moves are handed out as they are, and others are copied.
    let copying = if rules.has_fixed_moves() { 0.0 } else { 1.5 };
    rules.listing_nanoseconds() + (copying + each) * rules.move_count(pile) as f64
}
