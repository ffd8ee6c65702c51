//! The methods of finding a winner, one a file, and which of them applies where.

pub(crate) mod bottom_up;
pub(crate) mod count;
pub(crate) mod parity;
pub(crate) mod planes;
pub(crate) mod recursive;
pub(crate) mod search;
pub(crate) mod sieve;
pub(crate) mod step;
pub(crate) mod table;
pub(crate) mod top_down;

use crate::error::{Error, Result};
use crate::game::{Family, Variant};
use crate::limits;
use crate::question::{Order, Solver};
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

/// What `auto` stands for with one pile.
pub(crate) fn fastest(variant: &Variant) -> Solver {
    match variant.rules.family() {
        family if family.subtracts() => Solver::Sieve,
        Family::Parity if !variant.stuck_wins() => Solver::Parity,
        _ => Solver::BottomUp,
    }
}

/// The largest single pile that `solver` accepts, or why it does not apply.
pub(crate) fn reach(solver: Solver, variant: &Variant) -> Result<u64> {
    let table = variant.rules.table_limit();
    let objection = match (solver, variant.rules.family()) {
        (Solver::Auto, _) => return reach(fastest(variant), variant),
        (Solver::Recursive, _) => return Ok(limits::RECURSIVE),
        (Solver::TopDown, _) => return Ok(limits::TOP_DOWN.min(table)),
        (Solver::BottomUp, _) => return Ok(table),
        (Solver::Sieve, Family::Squares) if !variant.stuck_wins() => return Ok(limits::SQUARE_SIEVE),
        (Solver::Sieve, Family::Finite { .. }) => return Ok(limits::LARGEST_NUMBER),
        (Solver::Sieve, family) if family.subtracts() => return Ok(table),
        (Solver::Sieve, _) => {
            "The sieve needs the same moves from every pile, and this game's moves depend on the pile."
        }
        (Solver::Parity, Family::Parity) if !variant.stuck_wins() => return Ok(limits::LARGEST_NUMBER),
        (Solver::Parity, Family::Parity) => "Parity does not decide misère play: there 3 wins and 2 loses.",
        (Solver::Parity, _) => "Parity decides only the divisor game.",
        (Solver::NimValues, _) => "The nim-values solver is for several piles.",
    };
    Err(Error::unsupported(objection).advising("Use auto.").about("solver"))
}

/// The solvers that apply to one pile, slowest first.
pub(crate) fn applicable(variant: &Variant) -> Vec<Solver> {
    Solver::NAMES[1..]
        .iter()
        .map(|&(_, solver)| solver)
        .filter(|&solver| reach(solver, variant).is_ok())
        .collect()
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
