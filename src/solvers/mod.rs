//! The methods that fill tables of winners, nim-values and lengths, one a file.

mod bottom_up;
pub(crate) mod cache;
pub(crate) mod choice;
pub(crate) mod count;
mod length_sieve;
mod lengths;
mod nim;
pub(crate) mod parity;
pub(crate) mod pattern;
pub(crate) mod period;
mod periodic;
mod planes;
pub(crate) mod recursive;
mod remainder;
pub(crate) mod search;
mod sieve;
pub(crate) mod step;
pub(crate) mod table;
mod top_down;

use crate::game::Variant;
use crate::question::{Order, Solver};
use crate::refusal::Result;
use bottom_up::BottomUp;
use recursive::Forget;
use search::Search;
use step::Observer;
use table::{SharedTable, shared};
use top_down::Remember;

/// A run of a teaching solver from scratch. `calls` is what plain recursion will make.
pub(crate) fn start<'a>(
    solver: Solver,
    variant: &Variant,
    order: Order,
    n: u64,
    calls: u64,
    observer: impl Observer + 'a,
) -> Result<SharedTable<'a>> {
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
