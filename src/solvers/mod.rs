//! The methods of finding a winner, one a file, and which of them applies where.

pub(crate) mod bottom_up;
pub(crate) mod choice;
pub(crate) mod count;
pub(crate) mod parity;
pub(crate) mod planes;
pub(crate) mod recursive;
pub(crate) mod search;
pub(crate) mod sieve;
pub(crate) mod step;
pub(crate) mod table;
pub(crate) mod top_down;

use crate::game::Variant;
use crate::question::{Order, Solver};
use crate::refusal::Result;
use bottom_up::BottomUp;
use recursive::Forget;
use search::Search;
use std::{cell::RefCell, rc::Rc};
use step::Observer;
use table::Table;
use top_down::Remember;

pub(crate) type Shared<'a> = Rc<RefCell<dyn Table + 'a>>;

pub(crate) fn shared<'a>(table: impl Table + 'a) -> Shared<'a> {
    Rc::new(RefCell::new(table))
}

/// A run of a teaching solver from scratch. `calls` is what plain recursion will make.
pub(crate) fn start<'a>(
    solver: Solver,
    variant: &Variant,
    order: Order,
    n: u64,
    calls: u64,
    observer: impl Observer + 'a,
) -> Result<Shared<'a>> {
    let own = variant.clone();
    Ok(match solver {
        Solver::Recursive => shared(Search::new(own, order, n, Forget { total_calls: calls }, observer)),
        Solver::TopDown => shared(Search::new(own, order, n, Remember::new(variant, n)?, observer)),
        Solver::BottomUp => shared(BottomUp::new(own, order, observer)),
        // One segment, so that the steps come in the textbook's order.
        Solver::Sieve => shared(sieve::Sieve::new(own, n as usize + 1, observer)),
        _ => shared(parity::Parity),
    })
}
