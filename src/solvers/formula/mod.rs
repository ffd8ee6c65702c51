//! Winners and game lengths where the rule is a formula, without listing any pile's moves.
//!
//! A pile's value depends only on its best move. So each position gets a rank that says how much the player who
//! moves there likes it, and the work is to find the highest rank within reach.

mod by_rank;
mod by_runs;

use super::table::{SharedTable, Table, seconds_between, shared};
use crate::game::{FormulaMoves, Variant};
use crate::memory::make_room;
use crate::refusal::Result;
use std::{cell::RefCell, num::NonZeroU32, rc::Rc};

/// Highest for a losing position with a short game, and lowest for a winning one with a short game.
/// A winning position's rank is its length plus 1. A losing one's is its length with every bit flipped.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Rank(u32);

impl Rank {
    /// Below that of any position.
    const NO_MOVE: Self = Self(0);

    fn wins(self) -> bool {
        self.0 <= u32::MAX / 2
    }

    fn length(self) -> u32 {
        if self.wins() { self.0 - 1 } else { !self.0 }
    }
}

/// The ranks of the piles from 0 on.
struct Ranks {
    known: Vec<Rank>,
    /// Each pile's best amount, or 0 for none. Only a rule whose moves are slow to list keeps these.
    takes: Vec<u32>,
    stuck_wins: bool,
}

impl Ranks {
    /// Adds the next pile, whose best move leads to `best`, and returns its rank.
    fn add(&mut self, best: Rank) -> Rank {
        let (wins, length) =
            if best == Rank::NO_MOVE { (self.stuck_wins, 0) } else { (!best.wins(), best.length() + 1) };
        let rank = Rank(if wins { length + 1 } else { !length });
        self.known.push(rank);
        rank
    }
}

/// A way to find each pile's best move.
trait Search {
    /// Does a little of the work toward `goal`, which has no rank yet.
    fn advance(&mut self, ranks: &mut Ranks, goal: usize) -> Result<()>;

    /// Rough nanoseconds a pile, on the way from 0 to this one.
    fn nanoseconds(&self, pile: u64) -> f64;
}

/// One of the two tables, which share their work.
struct View {
    work: Rc<RefCell<(Ranks, Box<dyn Search>)>>,
    gives_lengths: bool,
}

/// The table of winners, and that of lengths.
pub(super) fn tables(variant: &Variant, moves: FormulaMoves) -> [SharedTable<'static>; 2] {
    let search: Box<dyn Search> = match moves {
        FormulaMoves::InRuns(finder) => Box::new(by_runs::ByRuns::new(finder)),
        FormulaMoves::Tested(formula) => Box::new(by_rank::ByRank::new(formula)),
    };
    let ranks = Ranks { known: Vec::new(), takes: Vec::new(), stuck_wins: variant.stuck_wins() };
    let work = Rc::new(RefCell::new((ranks, search)));
    [shared(View { work: work.clone(), gives_lengths: false }), shared(View { work, gives_lengths: true })]
}

impl Table for View {
    fn settled(&self) -> u64 {
        self.work.borrow().0.known.len() as u64
    }

    fn advance(&mut self, goal: u64) -> Result<()> {
        let (ranks, search) = &mut *self.work.borrow_mut();
        make_room(&mut ranks.known, goal as usize + 1)?;
        search.advance(ranks, goal as usize)
    }

    fn value(&self, position: u64) -> u64 {
        let rank = self.work.borrow().0.known[position as usize];
        if self.gives_lengths { rank.length().into() } else { rank.wins().into() }
    }

    fn best_take(&self, pile: u64) -> Option<NonZeroU32> {
        NonZeroU32::new(*self.work.borrow().0.takes.get(pile as usize)?)
    }

    fn seconds_left(&self, goal: u64) -> f64 {
        seconds_between(self.settled(), goal, |pile| self.work.borrow().1.nanoseconds(pile))
    }

    /// A rank for each pile in one table, and what the search keeps of it in the other.
    fn bytes(&self) -> usize {
        size_of::<Rank>() * self.work.borrow().0.known.capacity()
    }
}
