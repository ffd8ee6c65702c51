//! The one place that chooses a solver: which apply, how far each goes, and what `auto` stands for.

use crate::game::{Shortcut, Variant};
use crate::limits;
use crate::question::Solver;
use crate::refusal::{Refusal, Result, say};
use serde::Serialize;

/// Beyond these piles, the steps of plain recursion and of a table are too many to follow.
const FOLLOWED_RECURSION: u64 = 100;
const FOLLOWED_TABLE: u64 = 1_000;

/// The fastest way to the winners of one pile. Three of them go by the public name of `sieve`.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Method {
    Parity,
    Remainder {
        modulus: u64,
    },
    ResiduePlanes,
    /// The sieve, until its pattern is proved to repeat.
    Periodic {
        largest_move: u64,
    },
    Sieve,
    BottomUp,
}

impl Method {
    pub fn fastest(variant: &Variant) -> Self {
        let rules = &variant.rules;
        let shortcut = rules.shortcut().filter(|_| !variant.stuck_wins() || variant.modulus().is_some());
        match (shortcut, rules.largest_move()) {
            (Some(Shortcut::Remainder { modulus }), _) => Self::Remainder { modulus },
            (Some(Shortcut::Parity), _) => Self::Parity,
            (Some(Shortcut::ResiduePlanes), _) => Self::ResiduePlanes,
            (None, Some(largest_move)) => Self::Periodic { largest_move },
            (None, None) if rules.has_fixed_moves() => Self::Sieve,
            (None, None) => Self::BottomUp,
        }
    }

    fn solver(self) -> Solver {
        match self {
            Self::Parity => Solver::Parity,
            Self::Remainder { .. } => Solver::ClosedForm,
            Self::ResiduePlanes | Self::Periodic { .. } | Self::Sieve => Solver::Sieve,
            Self::BottomUp => Solver::BottomUp,
        }
    }

    fn reach(self, variant: &Variant) -> u64 {
        match self {
            Self::Parity | Self::Remainder { .. } | Self::Periodic { .. } => limits::LARGEST_NUMBER,
            Self::ResiduePlanes => limits::RESIDUE_PLANES,
            Self::Sieve | Self::BottomUp => variant.rules.table_limit(),
        }
    }
}

/// The solver that answers a question.
#[derive(Clone, Copy)]
pub(crate) struct Choice {
    /// Never `auto`.
    pub solver: Solver,
    /// The largest pile that it accepts.
    pub reach: u64,
    /// The largest for which it looks for a proof.
    pub search_reach: u64,
    /// The fastest solver works on the cached tables; any other runs from scratch.
    pub is_fastest: bool,
}

/// How much of a position's answer a question needs.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Depth {
    /// Who wins, which one move to a losing position may prove.
    Proof,
    /// The result of every move.
    Whole,
}

impl Choice {
    pub fn reach_for(self, depth: Depth) -> u64 {
        if depth == Depth::Proof { self.search_reach } else { self.reach }
    }
}

/// What `asked` comes to for one pile or several, or why it does not go with the rules.
pub(crate) fn choose(asked: Solver, variant: &Variant, several: bool) -> Result<Choice> {
    if several { for_several_piles(asked, variant) } else { for_one_pile(asked, variant) }
}

fn for_one_pile(asked: Solver, variant: &Variant) -> Result<Choice> {
    let method = Method::fastest(variant);
    let reach = method.reach(variant);
    let search_reach = if method == Method::ResiduePlanes { limits::SQUARE_SEARCH } else { reach };
    let fastest = Choice { solver: method.solver(), reach, search_reach, is_fastest: true };
    let slower = |reach| Ok(Choice { solver: asked, reach, search_reach: reach, is_fastest: false });
    let table = variant.rules.table_limit();
    let objection = match asked {
        Solver::Auto => return Ok(fastest),
        _ if asked == fastest.solver => return Ok(fastest),
        Solver::Recursive => return slower(limits::RECURSIVE),
        Solver::TopDown => return slower(limits::TOP_DOWN.min(table)),
        Solver::BottomUp => return slower(table),
        Solver::Sieve if variant.rules.has_fixed_moves() => return slower(table),
        Solver::Sieve => say::sieve_needs_fixed_moves(),
        Solver::Parity if variant.rules.shortcut() == Some(Shortcut::Parity) => say::parity_not_misere(),
        Solver::Parity => say::parity_only_divisor(),
        Solver::ClosedForm => say::closed_form_only_ranges(),
        Solver::NimValues => say::nim_values_need_several_piles(),
    };
    Err(Refusal::unsupported(objection).advising(say::use_auto()).about("solver"))
}

fn for_several_piles(asked: Solver, variant: &Variant) -> Result<Choice> {
    // Bouton's rule covers misère Nim.
    if variant.stuck_wins() && variant.modulus() <= Some(limits::LARGEST_NUMBER) {
        return Err(Refusal::unsupported(say::misere_with_several_piles()).about("misere"));
    }
    if !matches!(asked, Solver::Auto | Solver::NimValues) {
        let refusal = Refusal::unsupported(say::solver_needs_one_pile(asked.name()));
        return Err(refusal.advising(say::use_auto_for_several()).about("solver"));
    }
    let reach = if repeats(variant) { limits::LARGEST_NUMBER } else { table_reach(variant) };
    Ok(Choice { solver: Solver::NimValues, reach, search_reach: reach, is_fastest: true })
}

/// The largest position in the table of winners.
pub(crate) fn winners_reach(variant: &Variant) -> u64 {
    Method::fastest(variant).reach(variant)
}

/// Whether a closed form or a period gives the winner of every pile.
pub(crate) fn repeats(variant: &Variant) -> bool {
    winners_reach(variant) == limits::LARGEST_NUMBER
}

/// The largest position in a whole table of nim-values or lengths.
pub(crate) fn table_reach(variant: &Variant) -> u64 {
    if variant.modulus().is_some() { limits::TABLE } else { limits::TABLE.min(variant.rules.table_limit()) }
}

/// The solver whose steps are followed. A closed form has none, so the sieve stands in for it.
pub(crate) fn followed(asked: Solver, variant: &Variant) -> Solver {
    let is_closed = variant.modulus().is_some() && matches!(asked, Solver::Auto | Solver::ClosedForm);
    if is_closed { Solver::Sieve } else { asked }
}

/// The solvers whose steps can be followed on one pile, slowest first.
pub(crate) fn applicable(variant: &Variant) -> Vec<Solver> {
    let named = Solver::NAMES[1..=Solver::Parity as usize].iter().map(|&(_, solver)| solver);
    named.filter(|&solver| for_one_pile(solver, variant).is_ok()).collect()
}

/// What `auto` stands for where a solver is followed step by step, by what the figure has to show.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub(crate) struct StepSolvers {
    any: Solver,
    call_tree: Solver,
    table: Solver,
    both: Solver,
}

pub(crate) fn for_steps(variant: &Variant, n: u64) -> StepSolvers {
    let fastest = followed(Method::fastest(variant).solver(), variant);
    let recursion_or = |other| if n <= FOLLOWED_RECURSION { Solver::Recursive } else { other };
    StepSolvers {
        any: recursion_or(fastest),
        call_tree: recursion_or(Solver::TopDown),
        table: if n <= FOLLOWED_TABLE { Solver::BottomUp } else { fastest },
        both: Solver::TopDown,
    }
}
