//! The one place that chooses a solver: which apply, how far each goes, and what `auto` stands for.

use super::cache::Ruleset;
use crate::game::rows::Method::{Counting, Halving, Masks, RunningBest, Sorting, Table};
use crate::game::rows::{Layout, RowGame};
use crate::game::{Ending, FormulaMoves, Shortcut, Variant, splitting::Splitting};
use crate::keys::Solver;
use crate::limits;
use crate::position::Position;
use crate::refusal::{Refusal, Result, Sentence, say};
use serde::Serialize;

/// Beyond these piles, the steps of plain recursion and of a table are too many to follow.
const FOLLOWED_RECURSION: u64 = 100;
const FOLLOWED_TABLE: u64 = 1_000;
/// The same for plain recursion on several piles, as the product of their sizes.
const FOLLOWED_PRODUCT: u64 = 500;
/// The same for a table of whole positions.
const FOLLOWED_POSITIONS: u64 = 2_500;
/// The same for a row.
const FOLLOWED_ROW: u64 = 7;

/// The fastest way to the winners of one pile. Three of them go by the public name of `sieve`.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Method {
    Parity,
    Remainder,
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
        let shortcut = rules.shortcut().filter(|_| !variant.stuck_wins() || variant.is_long_range());
        match (shortcut, rules.largest_move()) {
            (Some(Shortcut::Remainder { .. }), _) => Self::Remainder,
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
            Self::Remainder => Solver::ClosedForm,
            Self::ResiduePlanes | Self::Periodic { .. } | Self::Sieve => Solver::Sieve,
            Self::BottomUp => Solver::BottomUp,
        }
    }

    fn reach(self, variant: &Variant) -> u64 {
        match self {
            Self::Parity | Self::Remainder | Self::Periodic { .. } => limits::LARGEST_NUMBER,
            Self::ResiduePlanes => limits::RESIDUE_PLANES,
            Self::BottomUp if matches!(variant.rules.formula_moves(), Some(FormulaMoves::InRuns(_))) => {
                limits::FORMULA_RUNS
            }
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
pub(crate) fn choose(asked: Solver, ruleset: &Ruleset, several: bool) -> Result<Choice> {
    let choice = match ruleset.variant() {
        // Bouton's rule covers misère Nim.
        Some(variant)
            if several && variant.stuck_wins() && variant.modulus() <= Some(limits::LARGEST_NUMBER) =>
        {
            return Err(Refusal::unsupported(say::misere_with_several_piles()).about("misere"));
        }
        Some(variant) if several => for_several_piles(asked, variant),
        Some(variant) => for_one_pile(asked, variant),
        None => match ruleset.rules.on_row() {
            Some(_) if ruleset.ending == Ending::StuckWins => {
                return Err(Refusal::unsupported(say::row_not_misere()).about("misere"));
            }
            Some(game) => for_row(asked, game),
            None => for_any_game(asked, ruleset),
        },
    };
    choice.map_err(|(cause, advice)| Refusal::unsupported(cause).advising(advice).about("solver"))
}

/// A choice, or else an objection and advice.
type Chosen = std::result::Result<Choice, (Sentence, Sentence)>;

fn reaching(solver: Solver, reach: u64, is_fastest: bool) -> Chosen {
    Ok(Choice { solver, reach, search_reach: reach, is_fastest })
}

/// What `auto` stands for on one pile.
pub(crate) fn fastest(variant: &Variant) -> Choice {
    let method = Method::fastest(variant);
    let reach = method.reach(variant);
    let search_reach = if method == Method::ResiduePlanes { limits::SQUARE_SEARCH } else { reach };
    Choice { solver: method.solver(), reach, search_reach, is_fastest: true }
}

fn for_one_pile(asked: Solver, variant: &Variant) -> Chosen {
    let fastest = fastest(variant);
    let slower = |reach| reaching(asked, reach, false);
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
        Solver::ClosedForm if variant.modulus().is_some() => return slower(fastest.reach),
        Solver::ClosedForm => say::closed_form_only_ranges(),
        Solver::NimValues if variant.stuck_wins() => say::nim_values_not_misere(),
        Solver::NimValues => return slower(limits::TABLE.min(table)),
        Solver::Shortcut => say::shortcut_needs_row(),
    };
    Err((objection, say::use_auto()))
}

fn for_several_piles(asked: Solver, variant: &Variant) -> Chosen {
    let reach = if repeats(variant) { limits::LARGEST_NUMBER } else { table_reach(variant) };
    match asked {
        Solver::Auto | Solver::NimValues => reaching(Solver::NimValues, reach, true),
        Solver::ClosedForm if variant.modulus().is_some() => reaching(asked, reach, true),
        Solver::ClosedForm => Err((say::closed_form_only_ranges(), say::use_auto())),
        Solver::Recursive | Solver::TopDown => reaching(asked, limits::EXPLORED_PILE, false),
        Solver::Shortcut => Err((say::shortcut_needs_row(), say::use_auto())),
        _ => Err((say::solver_needs_one_pile(asked.name()), say::use_auto_for_several())),
    }
}

fn for_row(asked: Solver, game: RowGame) -> Chosen {
    let is_table = matches!(game.facts.method, Table(_) | Halving(_) | Masks);
    let fastest = if is_table { Solver::BottomUp } else { Solver::Shortcut };
    if asked == Solver::Auto || asked == fastest {
        reaching(fastest, game.facts.limit, true)
    } else if has_steps_on_row(asked, game) {
        reaching(asked, game.facts.stepped_limit, false)
    } else {
        Err((say::no_such_solver(asked.name()), say::use_auto()))
    }
}

fn has_steps_on_row(solver: Solver, game: RowGame) -> bool {
    match solver {
        Solver::Recursive | Solver::TopDown => true,
        Solver::BottomUp => game.facts.layout != Layout::Subset,
        Solver::Shortcut => matches!(game.facts.method, RunningBest | Sorting | Counting),
        _ => false,
    }
}

/// The fastest solver whose steps can be followed. Its listing is the one that passes the judge.
pub(crate) fn fastest_with_steps(game: RowGame) -> Solver {
    [Solver::Shortcut, Solver::BottomUp]
        .into_iter()
        .find(|&one| has_steps_on_row(one, game))
        .unwrap_or(Solver::TopDown)
}

/// Any game can be solved by going through its positions.
fn for_any_game(asked: Solver, ruleset: &Ruleset) -> Chosen {
    let (fastest, reach) = match (&ruleset.splits, ruleset.closed_form()) {
        (Some((splitting, _)), _) => (Solver::NimValues, splits_reach(splitting)),
        (_, Some(_)) => (Solver::ClosedForm, limits::LARGEST_NUMBER),
        _ => (Solver::BottomUp, limits::EXPLORED_PILE),
    };
    let objection = match asked {
        _ if asked == Solver::Auto || asked == fastest => return reaching(fastest, reach, true),
        Solver::Recursive | Solver::TopDown | Solver::BottomUp => {
            return reaching(asked, limits::EXPLORED_PILE, false);
        }
        Solver::NimValues if ruleset.ending == Ending::StuckWins => say::nim_values_not_misere(),
        Solver::NimValues => say::needs_independent_piles(),
        _ => say::no_such_solver(asked.name()),
    };
    Err((objection, say::use_auto()))
}

/// An octal game goes past its table once its period is proved. Grundy's game has none within it.
pub(crate) fn splits_reach(splitting: &Splitting) -> u64 {
    if splitting.is_unequal { limits::SPLIT_TABLE } else { limits::LARGEST_NUMBER }
}

/// The largest position in the table of winners.
pub(crate) fn winners_reach(variant: &Variant) -> u64 {
    Method::fastest(variant).reach(variant)
}

/// Whether a closed form or a period gives the winner of every pile.
pub(crate) fn repeats(variant: &Variant) -> bool {
    winners_reach(variant) == limits::LARGEST_NUMBER
}

/// The largest position in the table of lengths.
pub(crate) fn lengths_reach(variant: &Variant) -> u64 {
    if variant.rules.formula_moves().is_some() { winners_reach(variant) } else { table_reach(variant) }
}

/// The largest position in a table that reads every move, as that of nim-values does.
pub(crate) fn table_reach(variant: &Variant) -> u64 {
    if variant.is_long_range() { limits::TABLE } else { limits::TABLE.min(variant.rules.table_limit()) }
}

/// The solvers whose steps can be followed, slowest first.
pub(crate) fn applicable(ruleset: &Ruleset, several: bool) -> Vec<Solver> {
    let named = Solver::NAMES[1..].iter().map(|&(_, solver)| solver);
    let has_steps = |&solver: &Solver| match ruleset.rules.on_row() {
        Some(game) => has_steps_on_row(solver, game),
        None => solver != Solver::NimValues || ruleset.ending == Ending::StuckLoses,
    };
    named.filter(has_steps).filter(|&solver| choose(solver, ruleset, several).is_ok()).collect()
}

/// What `auto` stands for where a solver is followed step by step, by what the figure has to show.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub(crate) struct StepSolvers {
    any: Solver,
    call_tree: Solver,
    table: Solver,
    /// With neither diagram.
    code: Solver,
    both: Solver,
}

pub(crate) fn for_steps(ruleset: &Ruleset, position: &Position) -> Result<StepSolvers> {
    use Solver::*;
    let (several, n) = (position.is_several(), position.largest());
    let solvers = applicable(ruleset, several);
    let first_of =
        |wanted: &[Solver]| wanted.iter().copied().find(|one| solvers.contains(one)).unwrap_or(TopDown);
    if let Some(game) = ruleset.rules.on_row() {
        let (code, is_stepped) = (fastest_with_steps(game), n <= game.facts.stepped_limit);
        // The recurrence comes first, where it has a table and the row is short enough for it.
        let table = if is_stepped && solvers.contains(&BottomUp) { BottomUp } else { code };
        let call_tree = if n <= FOLLOWED_ROW { Recursive } else { TopDown };
        return Ok(StepSolvers { any: table, call_tree, table, code, both: TopDown });
    }
    let count = ruleset.rules.position_count(position);
    if several || ruleset.variant().is_none() {
        let call_tree = if count <= FOLLOWED_PRODUCT { Recursive } else { TopDown };
        let code = first_of(&[ClosedForm, NimValues, BottomUp]);
        // A formula for tied piles has no steps, so a small game shows the table that it is guessed from.
        let is_guessed = ruleset.closed_form().is_some() && count <= FOLLOWED_POSITIONS;
        let table = if is_guessed { BottomUp } else { first_of(&[NimValues, ClosedForm, BottomUp]) };
        return Ok(StepSolvers {
            any: if is_guessed { table } else { code },
            call_tree,
            table,
            code,
            both: TopDown,
        });
    }
    let is_small = n <= FOLLOWED_RECURSION;
    let call_tree = if is_small { Recursive } else { TopDown };
    // One pile's closed form fills no table, and has hardly any steps.
    let fastest = choose(Auto, ruleset, false)?.solver;
    let tabled = if fastest == ClosedForm { Sieve } else { fastest };
    let closed = first_of(&[ClosedForm, tabled]);
    let any = if is_small {
        Recursive
    } else if n <= limits::OBSERVED {
        tabled
    } else {
        closed
    };
    let (table, code) = if n <= FOLLOWED_TABLE { (BottomUp, BottomUp) } else { (tabled, closed) };
    Ok(StepSolvers { any, call_tree, table, code, both: TopDown })
}
