//! Refuses a question that cannot be answered, before any long work starts.

use super::Desk;
use crate::error::{Error, Result};
use crate::game::{Family, Variant};
use crate::limits;
use crate::question::{Position, Question, Solver};
use crate::solvers;
use crate::tables::Tables;
use crate::text::grouped;
use std::rc::Rc;

/// The question's tables, and the solver that `auto` stands for.
pub(crate) async fn check(question: &Question, desk: Desk<'_>) -> Result<(Rc<Tables>, Solver)> {
    let tables = desk.shelf.tables(&question.game, question.ending);
    let (variant, position) = (&tables.variant, &question.position);
    let limit = pile_limit(variant, question.solver, position.is_several())?;
    let solver = match question.solver {
        _ if position.is_several() => Solver::NimValues,
        Solver::Auto => solvers::fastest(variant),
        chosen => chosen,
    };
    check_pile_count(position)?;
    for &pile in position.piles() {
        if pile < variant.rules.smallest_pile() {
            let advice = range(variant, limit, position.is_several());
            return Err(Error::invalid(format!("{pile} is too small for this game."))
                .advising(&advice)
                .about(position.key()));
        }
        if pile > limit {
            return Err(past_reach(variant, solver, position, limit));
        }
    }
    check_opening(question, variant, desk).await.map_err(|error| error.about("opening"))?;
    Ok((tables, solver))
}

/// The largest pile allowed, or why the solver and the rules do not go together.
pub(crate) fn pile_limit(variant: &Variant, solver: Solver, several: bool) -> Result<u64> {
    if !several {
        return solvers::reach(solver, variant);
    }
    if variant.stuck_wins() {
        let reason = "Misère play with several piles is not supported: the XOR of nim-values gives wrong answers there.";
        return Err(Error::unsupported(reason).about("misere"));
    }
    if !matches!(solver, Solver::Auto | Solver::NimValues) {
        let reason = format!("The {} solver works on one pile. Use auto for several.", solver.name());
        return Err(Error::unsupported(reason).about("solver"));
    }
    Ok(match variant.rules.family() {
        Family::Parity => limits::LARGEST_NUMBER,
        _ => limits::TABLE.min(variant.rules.table_limit()),
    })
}

/// The allowed range, as a sentence.
pub(crate) fn range(variant: &Variant, limit: u64, several: bool) -> String {
    let subject = if several { "For each pile use" } else { "Use" };
    format!("{subject} a whole number from {} to {}.", variant.rules.smallest_pile(), grouped(limit))
}

fn past_reach(variant: &Variant, solver: Solver, position: &Position, limit: u64) -> Error {
    let pile = position.largest();
    let subject = match position {
        Position::Piles(_) => "with several piles, each".into(),
        Position::Pile(_) => format!("for this game the {} solver", solver.name()),
    };
    let error = Error::past_limit(position.key(), pile, &subject, limit);
    match pile_limit(variant, Solver::Auto, position.is_several()) {
        Ok(best) if best > limit => error.advising(&format!("Use auto, which goes up to {}.", grouped(best))),
        _ => error,
    }
}

fn check_pile_count(position: &Position) -> Result<()> {
    let error = match position.piles().len() {
        0 => Error::invalid("The list of piles is empty."),
        count if count > limits::PILES => {
            Error::too_large(format!("{} piles are too many.", grouped(count as u64)))
        }
        _ => return Ok(()),
    };
    Err(error.advising(&format!("Give 1 to {} piles.", limits::PILES)).about("piles"))
}

async fn check_opening(question: &Question, variant: &Variant, desk: Desk<'_>) -> Result<()> {
    if question.opening.len() >= limits::LINE {
        return Err(Error::too_large(format!(
            "An opening holds at most {} moves.",
            grouped(limits::LINE as u64 - 1)
        )));
    }
    let mut position = question.position.clone();
    for &played in &question.opening {
        let take = played.amount();
        if played != position.taking(played.pile(), take) {
            return Err(Error::invalid(if position.is_several() {
                "With several piles a move names its pile, counted from 0: write 1:4 to take 4 from the second."
            } else {
                "With one pile a move is just the amount to take."
            }));
        }
        let Some(&pile) = position.piles().get(played.pile()) else {
            let last = position.piles().len() - 1;
            return Err(Error::invalid(format!(
                "There is no pile {}: they are numbered 0 to {last}.",
                played.pile()
            )));
        };
        if let Some(objection) = variant.objection(pile, take) {
            return Err(Error::invalid(format!(
                "Taking {} from {} is not a move: {objection}.",
                grouped(take),
                grouped(pile)
            )));
        }
        position = position.after(played);
        desk.pace.breathe().await;
    }
    Ok(())
}
