//! A pile's moves, handed out without copying them.

use crate::limits::LARGEST_NUMBER;
use std::{cell::RefCell, ops::Deref, rc::Rc};

/// A numbered state's moves, each as how much it lowers the number. For a pile, that is the amount taken.
/// They are the start of a list that many states can share.
#[derive(Clone)]
pub(crate) struct Moves {
    amounts: Rc<Vec<u64>>,
    count: usize,
}

impl Moves {
    pub fn all(drops: Vec<u64>) -> Self {
        Self { count: drops.len(), amounts: drops.into() }
    }

    #[inline(always)]
    pub fn first(amounts: Rc<Vec<u64>>, count: usize) -> Self {
        Self { amounts, count }
    }

    /// Those of an ascending list that are at most `largest`.
    #[inline(always)]
    pub fn up_to(amounts: Rc<Vec<u64>>, largest: u64) -> Self {
        Self { count: amounts.partition_point(|&amount| amount <= largest), amounts }
    }
}

impl Deref for Moves {
    type Target = [u64];

    #[inline(always)]
    fn deref(&self) -> &[u64] {
        &self.amounts[..self.count]
    }
}

/// The members of an endless set, ascending.
pub(super) type Members = Box<dyn Iterator<Item = u64>>;

/// Every member of an endless set up to the bound beside it; regrown when a larger pile asks.
#[derive(Default)]
pub(super) struct KnownMembers(RefCell<(u64, Rc<Vec<u64>>)>);

impl KnownMembers {
    /// At least the members up to `pile`.
    #[inline(always)]
    pub fn covering(&self, pile: u64, members: impl FnOnce() -> Members) -> Rc<Vec<u64>> {
        let (bound, known) = &mut *self.0.borrow_mut();
        if pile > *bound {
            *bound = pile.max(*bound * 2);
            *known = at_most(members(), *bound, usize::MAX).into();
        }
        known.clone()
    }
}

/// The members that a rule gives as examples.
pub(super) fn first_few(members: Members) -> Vec<u64> {
    at_most(members, LARGEST_NUMBER, 4)
}

fn at_most(members: Members, largest: u64, count: usize) -> Vec<u64> {
    members.take(count).take_while(|&member| member <= largest).collect()
}
