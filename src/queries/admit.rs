//! Refuses a question that cannot be answered, before any long work starts.

use super::Context;
use super::admit_row::check_row;
use super::precompute::{precompute, precompute_piles};
use crate::game::{Ending, Variant};
use crate::input::{list, number};
use crate::keys::Solver;
use crate::limits;
use crate::pace::Pace;
use crate::position::Position;
use crate::question::Question;
use crate::refusal::{Refusal, Result, Sentence, Ungrouped, excerpt, say};
use crate::solvers::cache::Ruleset;
use crate::solvers::choice::{Choice, Depth, choose, fastest};

/// The piles whose moves are found before a question is accepted.
const EXAMINED: u64 = 256;

/// The question's game with its moves known, and the solver that answers it.
pub(crate) async fn admit(
    question: &Question,
    depth: Depth,
    context: Context<'_>,
) -> Result<(Ruleset, Choice)> {
    let (ruleset, choice) = examine(question, depth, context).await?;
    if let Some(tables) = &ruleset.tables {
        precompute(tables, question.position.largest(), context.pace).await?;
    }
    Ok((ruleset, choice))
}

/// The checks alone, which take no time to speak of.
pub(crate) async fn examine(
    question: &Question,
    depth: Depth,
    context: Context<'_>,
) -> Result<(Ruleset, Choice)> {
    let (ruleset, position) = (context.ruleset(question), &question.position);
    let choice = choose(question.solver, &ruleset, position.is_several())?;
    check_row(question, ruleset.rules.on_row(), choice)?;
    check_pile_count(position, ruleset.rules.pile_count())?;
    for &pile in position.piles() {
        if pile < ruleset.smallest_pile() {
            let advice = range(&ruleset, choice.reach_for(depth), position.is_several());
            return Err(Refusal::invalid(say::pile_too_small(pile)).advising(advice).about(position.key()));
        }
        if pile > choice.reach_for(depth) {
            return Err(past_reach(question, &ruleset, choice, depth));
        }
    }
    // Most formulas that fail do so early, and a form can then keep its last answer.
    precompute_piles(&ruleset, 0, position.largest().min(EXAMINED), context.pace).await?;
    check_opening(question, &ruleset, context.pace)
        .await
        .map_err(|refusal| if refusal.key().is_some() { refusal } else { refusal.about("opening") })?;
    Ok((ruleset, choice))
}

/// The piles that are allowed.
pub(crate) fn range(ruleset: &Ruleset, reach: u64, several: bool) -> Sentence {
    let smallest = ruleset.smallest_pile();
    if several { say::each_pile_range(smallest, reach) } else { say::pile_range(smallest, reach) }
}

/// The refusal of an n that is no number but a list of them.
pub(crate) fn several_as_one(typed: &str) -> Option<Refusal> {
    let is_list = number::read(typed).is_err_and(|refusal| !refusal.is_too_large())
        && list::read_numbers(typed).is_ok_and(|numbers| numbers.len() > 1);
    is_list
        .then(|| Refusal::invalid(say::several_as_one(excerpt(typed))).advising(say::use_piles()).about("n"))
}

/// Names a solver only if the question does. Otherwise the limit is that of the rules.
fn past_reach(question: &Question, ruleset: &Ruleset, choice: Choice, depth: Depth) -> Refusal {
    let (position, reach) = (&question.position, choice.reach_for(depth));
    let (pile, several) = (position.largest(), position.is_several());
    let best_reach = choose(Solver::Auto, ruleset, several).map_or(0, |auto| auto.reach_for(depth));
    let normal = |variant: &Variant| {
        fastest(&Variant { ending: Ending::StuckLoses, ..variant.clone() }).reach_for(depth)
    };
    let in_normal_play = ruleset.variant().filter(|_| !several).map_or(0, normal);
    let cause = if several && choice.is_fastest {
        say::past_several_piles(pile, reach)
    } else if question.solver != Solver::Auto {
        say::past_solver(pile, choice.solver.name(), reach)
    } else if in_normal_play > reach {
        say::past_misere(pile, reach)
    } else {
        say::past_game(pile, reach)
    };
    let advice = if best_reach > reach {
        say::use_auto_up_to(best_reach)
    } else if pile <= choice.search_reach {
        say::use_decide_up_to(choice.search_reach)
    } else if pile <= in_normal_play {
        say::use_normal_play(in_normal_play)
    } else {
        say::try_smaller()
    };
    Refusal::past_limit(position.key(), reach, cause).advising(advice)
}

fn check_pile_count(position: &Position, needed: Option<usize>) -> Result<()> {
    if let Some(needed) = needed.filter(|&needed| needed != position.piles().len()) {
        let cause = if needed == 1 { say::needs_one_pile() } else { say::needs_piles(needed) };
        return Err(Refusal::invalid(cause).about(position.key()));
    }
    let refusal = match position.piles().len() {
        0 => Refusal::invalid(say::no_piles()),
        count if count > limits::PILES => Refusal::too_large(say::too_many_piles(count)),
        _ => return Ok(()),
    };
    Err(refusal.advising(say::pile_count_range(limits::PILES)).about("piles"))
}

async fn check_opening(question: &Question, ruleset: &Ruleset, pace: &Pace) -> Result<()> {
    if question.opening.len() >= limits::LINE {
        return Err(Refusal::too_large(say::opening_too_long(limits::LINE - 1)));
    }
    let mut position = question.position.clone();
    for &played in &question.opening {
        if ruleset.rules.on_row().is_none() && played != position.taking(played.pile(), played.amount()) {
            let cause =
                if position.is_several() { say::move_needs_pile() } else { say::move_needs_no_pile() };
            return Err(Refusal::invalid(cause));
        }
        let Some(&pile) = position.piles().get(played.pile()) else {
            let last = position.piles().len() - 1;
            return Err(Refusal::invalid(say::no_such_pile(Ungrouped(played.pile() as u64), last)));
        };
        precompute_piles(ruleset, pile, pile, pace).await?;
        if let Some(objection) = ruleset.rules.objection(&position, played) {
            return Err(Refusal::invalid(objection));
        }
        position = ruleset.rules.follow(&position, played).to;
        pace.breathe().await;
    }
    Ok(())
}
