//! Refuses a question that cannot be answered, before any long work starts.

use super::Context;
use super::admit_row::check_row;
use super::evaluator::too_many_positions;
use super::precompute::{Need, precompute, precompute_piles};
use crate::game::{Ending, GameKind, Rules, Variant};
use crate::input::{list, number};
use crate::keys::Solver;
use crate::limits;
use crate::pace::Pace;
use crate::position::{Move, PileSet, Position};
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
    let need =
        if choice.is_fastest && !question.position.is_several() { Need::BestMoves } else { Need::EveryMove };
    precompute(&ruleset, need, question.position.largest(), context.pace).await?;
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
    check_pile_count(position, &*ruleset.rules)?;
    let smallest = ruleset.smallest_pile();
    for &pile in position.piles() {
        if pile < smallest {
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
    if choice.is_fastest && ruleset.ending == Ending::StuckWins && ruleset.rules.kind().is_split_or_tied() {
        return too_many_positions(ruleset, position);
    }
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

fn check_pile_count(position: &Position, rules: &dyn Rules) -> Result<()> {
    if let Some(needed) = rules.pile_count().filter(|&needed| needed != position.piles().len()) {
        let cause = if needed == 1 { say::needs_one_pile() } else { say::needs_piles(needed) };
        let example = rules.example();
        let piles: Vec<String> = example.piles().iter().map(u64::to_string).collect();
        let advice = say::example_position(example.key(), &piles.join(", "));
        return Err(Refusal::invalid(cause).advising(advice).about(position.key()));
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
    let mut piles = position.piles().len();
    for (earlier, &played) in question.opening.iter().enumerate() {
        if ruleset.rules.kind() == GameKind::Amounts
            && played != position.taking(played.pile(), played.amount())
        {
            return Err(Refusal::invalid(match position.is_several() {
                _ if !played.is_plain() => say::move_of_other_game(),
                true => say::move_needs_pile(),
                false => say::move_needs_no_pile(),
            }));
        }
        let Some(last) = position.piles().len().checked_sub(1) else {
            return Err(Refusal::invalid(say::no_pile_left()));
        };
        let named = match played {
            Move::FromPiles { piles: PileSet::Bits(bits), .. } => {
                bits.checked_ilog2().map_or(usize::MAX, |highest| highest as usize)
            }
            _ => played.pile(),
        };
        let Some(&pile) = position.piles().get(named) else {
            return Err(Refusal::invalid(say::no_such_pile(Ungrouped(named as u64), last)));
        };
        precompute_piles(ruleset, pile, pile, pace).await?;
        if let Some(objection) = ruleset.rules.objection(&position, played) {
            return Err(Refusal::invalid(objection));
        }
        position = ruleset.rules.follow(&position, played).to;
        piles += position.piles().len();
        if piles > limits::LINE_PILES {
            return Err(Refusal::too_large(say::opening_too_long(earlier)));
        }
        pace.breathe().await;
    }
    Ok(())
}
