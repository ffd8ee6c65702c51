//! Who wins, and the game played out.

use super::{Context, Evaluator, admit::admit};
use crate::game::Game;
use crate::limits;
use crate::pace::Timed;
use crate::position::Position;
use crate::question::{Question, Solver};
use crate::refusal::{Refusal, Result};
use crate::solvers::cache::Tables;
use crate::solvers::choice::{Choice, Depth};
use crate::solvers::table::{SharedTable, fill};
use crate::solvers::{self, recursive};
use serde::Serialize;

/// The winner and the line, both as a [`Solution`](crate::Solution) has them.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Decision {
    /// The game, in its standard spelling.
    pub game: Game,
    /// Whether the player who moves first wins against any defence.
    pub first_player_wins: bool,
    /// The positions of the opening and of optimal play after it, from the start to the end.
    pub line: Vec<Position>,
    /// False where the line stops at 10,000 positions, before the game does.
    pub line_is_complete: bool,
    /// False with several piles, and for most games above 1,000,000. The winner still never errs, but need not be quickest.
    pub line_is_optimal: bool,
    /// The number of moves in optimal play from the start, where the line is optimal.
    pub length: Option<u32>,
    /// With several piles, the nim-value of each.
    pub nim_values: Option<Vec<u64>>,
    /// With several piles, the XOR of the nim-values. In normal play it is 0 exactly when the first player loses.
    pub nim_sum: Option<u64>,
    /// The solver that found the winner; never `auto`.
    pub solver: Solver,
    /// That solver's own time, without the line.
    pub milliseconds: f64,
    /// Whether it only had to read work kept from an earlier question.
    pub reused: bool,
}

pub(crate) async fn decide(question: &Question, context: Context<'_>) -> Result<Decision> {
    let tables = context.cache.tables(&question.game, question.ending);
    Ok(work_out(question, &tables, Depth::Proof, context).await?.0)
}

/// The caller holds the question's `tables`, so that other jobs cannot push them out of the cache.
pub(super) async fn work_out<'a>(
    question: &Question,
    tables: &'a Tables,
    depth: Depth,
    context: Context<'a>,
) -> Result<(Decision, Evaluator<'a>)> {
    let (position, pace) = (&question.position, context.pace);
    let (values, largest) = (Evaluator::values_for(tables, position), position.largest());
    let settled_before = values.borrow().settled();
    let (_, choice) = admit(question, depth, context).await?;
    // Working out a formula is most of its solver's time, and a trial run may be all of it.
    let studied = if tables.variant.rules.needs_study() || tables.variant.needs_trial() {
        pace.busy_milliseconds()
    } else {
        0.0
    };
    let own_run = own_run(question, tables, choice, context).await?;

    let (started, mut own_answer) = (pace.busy_milliseconds(), None);
    if let Some(run) = own_run {
        pace.expect(Evaluator::seconds(tables, position) + run.borrow().seconds_left(largest));
        fill(&run, largest, pace).await?;
        own_answer = Some((run.borrow().value(largest) != 0, pace.busy_milliseconds()));
    }
    // After a teaching solver, the whole of the fastest is a trifle.
    let depth = if choice.is_fastest { depth } else { Depth::Whole };
    let evaluator = Evaluator::open(tables, position, depth, pace).await?;
    let (first_player_wins, ended) = match own_answer {
        Some(answer) => answer,
        None => (evaluator.decide(position).await?, pace.busy_milliseconds()),
    };
    let reused =
        choice.is_fastest && values.borrow().settled() == settled_before && values.borrow().bytes() > 0;

    let length = evaluator.length(position).await?;
    let (line, line_is_complete) = play_on(&evaluator, opening_line(question)).await?;
    let several = Some(position).filter(|position| position.is_several());
    let decision = Decision {
        game: question.game.clone(),
        first_player_wins,
        line,
        line_is_complete,
        line_is_optimal: length.is_some(),
        length,
        nim_values: several
            .map(|position| position.piles().iter().map(|&pile| evaluator.value(pile)).collect()),
        nim_sum: several.map(|position| evaluator.sum(position)),
        solver: choice.solver,
        milliseconds: studied + ended - started,
        reused,
    };
    Ok((decision, evaluator))
}

/// A teaching solver runs from scratch; the fastest one works on the cached tables.
async fn own_run(
    question: &Question,
    tables: &Tables,
    choice: Choice,
    context: Context<'_>,
) -> Result<Option<SharedTable<'static>>> {
    let (variant, n) = (&tables.variant, question.position.largest());
    let calls = match choice.solver {
        Solver::Recursive => {
            recursive::forecast(variant, question.order, n, context.pace).await.affordable_calls(n)?
        }
        _ if choice.is_fastest => return Ok(None),
        _ => 0,
    };
    solvers::start(choice.solver, variant, question.order, n, calls, ()).map(Some)
}

/// The start, and the position after each move of the opening.
pub(crate) fn opening_line(question: &Question) -> Vec<Position> {
    let mut line = vec![question.position.clone()];
    for &played in &question.opening {
        line.push(line[line.len() - 1].after(played));
    }
    line
}

/// Continues a line, and says whether it reached the end of the game.
async fn play_on(evaluator: &Evaluator<'_>, mut line: Vec<Position>) -> Result<(Vec<Position>, bool)> {
    // A game that halves its piles uses their bits up evenly, and one that does not is cut at the limit.
    let bits =
        |position: &Position| position.piles().iter().map(|&pile| u64::from((pile | 1).ilog2())).sum::<u64>();
    let (mut timed, all, most) = (Timed::start(evaluator.pace), bits(&line[0]) + 1, limits::LINE as u64);
    while let Some(played) = evaluator.best(&line[line.len() - 1]).await.map_err(after_opening)? {
        if line.len() == limits::LINE {
            return Ok((line, false));
        }
        let next = line[line.len() - 1].after(played);
        let done = ((all - bits(&next)) * most / all).max(line.len() as u64);
        line.push(next);
        // The first moves are the slowest, since they list every pile at its largest.
        timed.reach(done + most / 4, most + most / 4).await;
    }
    Ok((line, true))
}

/// Once the start is decided, only an opening can lead to a position that is not.
pub(super) fn after_opening(refusal: Refusal) -> Refusal {
    if refusal.limit().is_some() { refusal.about("opening") } else { refusal }
}
