//! Refuses a question that cannot be answered, before any long work starts.

use super::Context;
use super::study::{study, study_piles};
use crate::game::{Ending, Variant};
use crate::input::{list, number};
use crate::limits;
use crate::position::Position;
use crate::question::{Question, Solver};
use crate::refusal::{Refusal, Result, Sentence, Ungrouped, excerpt, say};
use crate::solvers::cache::Tables;
use crate::solvers::choice::{Choice, Depth, choose};
use std::rc::Rc;

/// The piles whose moves are found before a question is accepted.
const EXAMINED: u64 = 256;

/// The question's tables with its moves known, and the solver that answers it.
pub(crate) async fn admit(
    question: &Question,
    depth: Depth,
    context: Context<'_>,
) -> Result<(Rc<Tables>, Choice)> {
    let (tables, choice) = examine(question, depth, context).await?;
    study(&tables, question.position.largest(), context.pace).await?;
    Ok((tables, choice))
}

/// The checks alone, which take no time to speak of.
pub(crate) async fn examine(
    question: &Question,
    depth: Depth,
    context: Context<'_>,
) -> Result<(Rc<Tables>, Choice)> {
    let tables = context.cache.tables(&question.game, question.ending);
    let (variant, position) = (&tables.variant, &question.position);
    let choice = choose(question.solver, variant, position.is_several())?;
    check_pile_count(position)?;
    for &pile in position.piles() {
        if pile < variant.rules.smallest_pile() {
            let advice = range(variant, choice.reach_for(depth), position.is_several());
            return Err(Refusal::invalid(say::pile_too_small(pile)).advising(advice).about(position.key()));
        }
        if pile > choice.reach_for(depth) {
            return Err(past_reach(question, variant, choice, depth));
        }
    }
    // Most formulas that fail do so early, and a form can then keep its last answer.
    study_piles(&*variant.rules, 0, position.largest().min(EXAMINED), context.pace).await?;
    check_opening(question, variant, context)
        .await
        .map_err(|refusal| if refusal.key().is_some() { refusal } else { refusal.about("opening") })?;
    Ok((tables, choice))
}

/// The piles that are allowed.
pub(crate) fn range(variant: &Variant, reach: u64, several: bool) -> Sentence {
    let smallest = variant.rules.smallest_pile();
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
fn past_reach(question: &Question, variant: &Variant, choice: Choice, depth: Depth) -> Refusal {
    let (position, reach) = (&question.position, choice.reach_for(depth));
    let (pile, several) = (position.largest(), position.is_several());
    let best_reach =
        |variant: &Variant| choose(Solver::Auto, variant, several).map_or(0, |auto| auto.reach_for(depth));
    let in_normal_play = best_reach(&Variant { ending: Ending::StuckLoses, ..variant.clone() });
    let cause = if several {
        say::past_several_piles(pile, reach)
    } else if question.solver != Solver::Auto {
        say::past_solver(pile, choice.solver.name(), reach)
    } else if in_normal_play > reach {
        say::past_misere(pile, reach)
    } else {
        say::past_game(pile, reach)
    };
    let advice = if best_reach(variant) > reach {
        say::use_auto_up_to(best_reach(variant))
    } else if pile <= choice.search_reach {
        say::use_decide_up_to(choice.search_reach)
    } else if pile <= in_normal_play {
        say::use_normal_play(in_normal_play)
    } else {
        say::try_smaller()
    };
    Refusal::past_limit(position.key(), reach, cause).advising(advice)
}

fn check_pile_count(position: &Position) -> Result<()> {
    let refusal = match position.piles().len() {
        0 => Refusal::invalid(say::no_piles()),
        count if count > limits::PILES => Refusal::too_large(say::too_many_piles(count)),
        _ => return Ok(()),
    };
    Err(refusal.advising(say::pile_count_range(limits::PILES)).about("piles"))
}

async fn check_opening(question: &Question, variant: &Variant, context: Context<'_>) -> Result<()> {
    if question.opening.len() >= limits::LINE {
        return Err(Refusal::too_large(say::opening_too_long(limits::LINE - 1)));
    }
    let mut position = question.position.clone();
    for &played in &question.opening {
        let take = played.amount();
        if played != position.taking(played.pile(), take) {
            let cause =
                if position.is_several() { say::move_needs_pile() } else { say::move_needs_no_pile() };
            return Err(Refusal::invalid(cause));
        }
        let Some(&pile) = position.piles().get(played.pile()) else {
            let last = position.piles().len() - 1;
            return Err(Refusal::invalid(say::no_such_pile(Ungrouped(played.pile() as u64), last)));
        };
        study_piles(&*variant.rules, pile, pile, context.pace).await?;
        if let Some(objection) = variant.objection(pile, take) {
            return Err(Refusal::invalid(objection));
        }
        position = position.after(played);
        context.pace.breathe().await;
    }
    Ok(())
}
