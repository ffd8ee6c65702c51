//! Refuses a question that cannot be answered, before any long work starts.

use super::Context;
use super::study::{study, study_piles};
use crate::game::Variant;
use crate::limits;
use crate::position::Position;
use crate::question::{Question, Solver};
use crate::refusal::{Refusal, Result, Sentence, Ungrouped, say};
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
            return Err(past_reach(variant, choice, depth, position));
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

fn past_reach(variant: &Variant, choice: Choice, depth: Depth, position: &Position) -> Refusal {
    let (solver, reach) = (choice.solver, choice.reach_for(depth));
    let cause = match *position {
        Position::Piles(_) => say::past_several_piles(position.largest(), reach),
        Position::Pile(pile) => say::past_solver(pile, solver.name(), reach),
    };
    let refusal = Refusal::past_limit(position.key(), reach, cause);
    match choose(Solver::Auto, variant, position.is_several()) {
        Ok(auto) if auto.reach_for(depth) > reach => {
            refusal.advising(say::use_auto_up_to(auto.reach_for(depth)))
        }
        _ if position.largest() <= choice.search_reach => {
            refusal.advising(say::use_decide_up_to(choice.search_reach))
        }
        _ => refusal,
    }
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
