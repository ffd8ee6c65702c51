//! A solver run with an observer, for `trace`, `cost` and the call tree.

use super::Context;
use super::evaluator::{Evaluator, run_of};
use super::{
    admit::examine,
    precompute::{Need, precompute},
};
use crate::game::{Ending, rows::RowGame};
use crate::keys::Solver;
use crate::limits;
use crate::pace::Pace;
use crate::position::Move;
use crate::position::Position;
use crate::question::Question;
use crate::refusal::{Refusal, Result, say};
use crate::solvers::step::{Observer, Reason, Step};
use crate::solvers::{
    Run,
    cache::Ruleset,
    choice::{self, Depth},
    parity,
    table::fill,
};
use std::cell::{Cell, RefCell};

/// What a search with a memo did at one position.
#[derive(Clone, Copy, Default)]
pub(super) struct Tally {
    pub asked: u64,
    /// The position that asked first.
    pub caller: u64,
    pub skipped: u64,
    pub wins: bool,
    /// The calls that working it out took; until it returns, those made before it.
    pub calls: u64,
}

#[derive(Default)]
pub(super) struct Recorder {
    /// How many steps are kept; the rest are only counted.
    pub keeps: usize,
    pub steps: RefCell<Vec<Step>>,
    pub seen: Cell<u64>,
    pub calls: Cell<u64>,
    pub table_moves: Cell<u64>,
    pub memo_hits: Cell<u64>,
    pub depth: Cell<u64>,
    pub max_depth: Cell<u64>,
    pub losing_cells: Cell<u64>,
    /// One a position, or none.
    pub tallies: RefCell<Vec<Tally>>,
    pub is_tallying: bool,
}

impl Recorder {
    pub fn tallying(positions: usize) -> Self {
        Self { tallies: vec![Tally::default(); positions].into(), is_tallying: true, ..Self::default() }
    }

    #[inline(never)]
    fn tally(&self, step: &Step) {
        let mut tallies = self.tallies.borrow_mut();
        match *step {
            Step::Call { position, take } => {
                let tally = &mut tallies[position as usize];
                if tally.asked == 0 {
                    (tally.caller, tally.calls) = (position + take.unwrap_or(0), self.calls.get());
                }
                tally.asked += 1;
            }
            Step::Return { position, wins, reason, skipped, .. } if reason != Reason::Memo => {
                let tally = &mut tallies[position as usize];
                (tally.wins, tally.skipped, tally.calls) =
                    (wins, skipped as u64, self.calls.get() - tally.calls);
            }
            _ => {}
        }
    }
}

impl Observer for &Recorder {
    #[inline(always)]
    fn see(&mut self, step: Step) {
        if self.is_tallying {
            self.tally(&step);
        }
        let add = |count: &Cell<u64>| count.set(count.get() + 1);
        match step {
            Step::Call { .. } => {
                add(&self.calls);
                add(&self.depth);
                self.max_depth.set(self.max_depth.get().max(self.depth.get()));
            }
            Step::Return { reason, .. } => {
                self.depth.set(self.depth.get() - 1);
                self.memo_hits.set(self.memo_hits.get() + u64::from(reason == Reason::Memo));
            }
            Step::Read { .. } | Step::Split { .. } | Step::Strike { .. } | Step::Visit { .. } => {
                add(&self.table_moves)
            }
            Step::Fill { wins: false, .. } => add(&self.losing_cells),
            _ => {}
        }
        if self.seen.get() < self.keeps as u64 {
            self.steps.borrow_mut().push(step);
        }
        add(&self.seen);
    }
}

/// The question as `trace` and `cost` take it: on one pile, they follow the sieve in place of a closed form.
pub(super) fn with_sieve_for_closed_form(question: &Question, context: Context<'_>) -> Question {
    let is_closed = context.ruleset(question).variant().is_some_and(|variant| match question.solver {
        Solver::Auto => variant.is_long_range(),
        solver => solver == Solver::ClosedForm && variant.modulus().is_some(),
    });
    question.clone().solver(if is_closed && !question.position.is_several() {
        Solver::Sieve
    } else {
        question.solver
    })
}

/// The run that a question asks for, within the narrower limits of an observed solver.
pub(super) async fn observable(question: &Question, context: Context<'_>) -> Result<Run> {
    let (position, n) = (&question.position, question.position.largest());
    if let Some(game) = context.ruleset(question).rules.on_row() {
        return observable_on_row(question, game, context).await;
    }
    let limit = match context.ruleset(question) {
        Ruleset { splits: Some(_), .. } => limits::STEPPED_SPLITS,
        ruleset => {
            limits::OBSERVED.min(ruleset.variant().map_or(u64::MAX, |variant| variant.rules.table_limit()))
        }
    };
    let too_large = |limit| Refusal::past_limit(position.key(), limit, say::past_steps(n, limit));
    let (ruleset, choice) =
        examine(question, Depth::Whole, context).await.map_err(|refusal| match refusal.limit() {
            Some(own) => too_large(own.min(limit)),
            None => refusal,
        })?;
    let solver = choice.solver;
    if n > limit && !matches!(solver, Solver::Parity | Solver::ClosedForm) {
        return Err(too_large(limit));
    } else if solver == Solver::NimValues && question.ending == Ending::StuckWins {
        return Err(Refusal::unsupported(say::nim_values_not_misere()).about("solver"));
    }
    precompute(&ruleset, Need::EveryMove, n, context.pace).await?;
    // These two work on one pile at a time, so the largest pile's states serve for all.
    let is_by_pile =
        matches!(solver, Solver::NimValues | Solver::ClosedForm) && ruleset.closed_form().is_none();
    let from = if is_by_pile { &Position::Pile(n) } else { position };
    run_of(solver, question, &ruleset, from, context.pace).await
}

async fn observable_on_row(question: &Question, game: RowGame, context: Context<'_>) -> Result<Run> {
    let (ruleset, _) = examine(&question.clone().solver(Solver::Auto), Depth::Whole, context).await?;
    choice::choose(question.solver, &ruleset, false)?;
    let solver =
        if question.solver == Solver::Auto { choice::fastest_with_steps(game) } else { question.solver };
    if !choice::applicable(&ruleset, false).contains(&solver) {
        return Err(Refusal::unsupported(say::has_no_steps(solver.name()))
            .advising(say::use_auto())
            .about("solver"));
    }
    let limit = if solver == Solver::Shortcut { limits::STEPPED_SHORTCUT } else { game.facts.stepped_limit };
    match question.position.largest() {
        length if length > limit => {
            Err(Refusal::past_limit("row", limit, say::past_row_steps(length, limit)))
        }
        _ => run_of(solver, question, &ruleset, &question.position, context.pace).await,
    }
}

/// Takes any run but plain recursion to its end, and returns its answer.
pub(super) async fn record(
    question: &Question,
    run: &Run,
    mut recorder: &Recorder,
    context: Context<'_>,
) -> Result<bool> {
    let (solver, start) = (run.solver, run.start);
    // The search reports its own calls; the others are one call each.
    let is_one_call = solver != Solver::TopDown;
    if is_one_call {
        recorder.see(Step::Call { position: start, take: None });
    }
    if solver == Solver::Parity {
        parity::explain(&run.states, start, &mut recorder);
    }
    let table = run.begin(0, recorder)?;
    context.pace.expect(table.borrow().seconds_left(start));
    fill(&table, start, context.pace).await?;
    let wins = table.borrow().value(start) != 0;
    let (wins, reason, value) = match solver {
        Solver::Parity => (wins, Reason::Parity, None),
        Solver::Shortcut => (wins, Reason::of(1, wins), None),
        Solver::ClosedForm if run.rules.closed_form().is_some() => (wins, Reason::ClosedForm, None),
        Solver::NimValues | Solver::ClosedForm => {
            record_xor(&context.ruleset(question), &question.position, recorder, context.pace).await?
        }
        _ => (wins, Reason::of(run.states.moves(start).len(), wins), None),
    };
    if is_one_call {
        recorder.see(Step::Return { position: start, wins, reason, skipped: 0, value });
    }
    Ok(wins)
}

/// Shows the XOR of the piles' nim-values and the first move that cancels it. Returns the verdict, its reason and the XOR.
async fn record_xor(
    ruleset: &Ruleset,
    position: &Position,
    mut recorder: &Recorder,
    pace: &Pace,
) -> Result<(bool, Reason, Option<i64>)> {
    let evaluator = Evaluator::open(ruleset, position, Depth::Whole, pace).await?;
    let table = ruleset.nim_values().expect("only a game with nim-values has these solvers");
    fill(table, position.largest(), pace).await?;
    let (value, mut sum) = (|pile: u64| table.borrow().value(pile), 0);
    for (pile, &size) in position.piles().iter().enumerate() {
        sum ^= value(size);
        if position.is_several() {
            recorder.see(Step::Xor { position: size, pile, value: value(size), sum });
        }
    }
    if let Some(played) = evaluator.winning_moves(position).await.and_then(|all| all.moves.first().copied()) {
        let (pile, take, size) = (played.pile(), played.amount(), position.piles()[played.pile()]);
        let (value, split) = match played {
            Move::Split { left, right, .. } => (value(left) ^ value(right), Some(played.into())),
            _ => (value(size - take), None),
        };
        recorder.see(Step::Cancel { position: size, pile, take, to: size - take, value, sum, split });
    }
    let large_piles = evaluator.piles().and_then(|piles| piles.large_piles_in_misere(position));
    let reason =
        if large_piles.is_some_and(|large| large < 2) { Reason::SingleStones } else { Reason::NimSum };
    Ok((evaluator.known(position) > Some(0), reason, Some(sum as i64)))
}
