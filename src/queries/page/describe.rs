//! A question in its standard spelling, with what the page needs to present it.

use crate::game::{self, Entry, Game, Judge, MoveGrowth, Program};
use crate::limits;
use crate::phrase::Phrase;
use crate::position::{Move, Position};
use crate::queries::{Context, admit::examine, sequence};
use crate::question::{Order, Question, Sequence, Solver};
use crate::refusal::Result;
use crate::solvers::choice::{self, Depth, StepSolvers};
use crate::solvers::recursive::{self, Timeout};
use serde::Serialize;

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub(crate) struct Description {
    game: Game,
    position: Position,
    solver: Solver,
    order: Order,
    misere: bool,
    opening: Vec<Move>,
    smallest_pile: u64,
    title: Phrase,
    /// What a player may do, and what becomes of one who cannot.
    rule: Vec<Phrase>,
    /// The picker's entry for this very game, where it has a name of its own there.
    entry: Option<Entry>,
    is_named: bool,
    is_on_board: bool,
    /// The solvers that apply to one pile, slowest first.
    solvers: Vec<Solver>,
    step_solvers: StepSolvers,
    move_growth: MoveGrowth,
    /// Whether the pattern of winners must repeat, so that `period` may be asked.
    has_period: bool,
    has_nim_values: bool,
    /// Whether this position is within the reach of the game tree, and of the nim-values' panel.
    shows_tree: bool,
    shows_nim_values: bool,
    has_wrong_ideas: bool,
    favours_piles: bool,
    /// The largest position on the map.
    map_limit: u64,
    /// The width of the rows in which the map shows its pattern best.
    row_width: u64,
    /// The index with which a b-file of losing positions starts.
    offset: u8,
    judge: Option<Judge>,
    /// The first of the judge's piles on which plain recursion is sure to run out of time.
    #[cfg_attr(test, ts(inline))]
    timeout: Option<Timeout>,
    program: Program,
}

pub(crate) async fn describe(question: Question, context: Context<'_>) -> Result<Description> {
    // The chosen solver's own limit is left to the view, since the verdict can do without it.
    let (tables, _) = examine(&question.clone().solver(Solver::Auto), Depth::Proof, context).await?;
    let (variant, rules) = (&tables.variant, &*tables.variant.rules);
    let (misere, n) = (variant.stuck_wins(), question.position.largest());
    let is_several = question.position.is_several();
    let mut rule = vec![rules.rule()];
    if is_several {
        rule.push(Phrase::new("rule.several"));
    }
    rule.push(Phrase::new(if misere { "rule.stuckWins" } else { "rule.stuckLoses" }));
    let judge = rules.judge().filter(|_| !misere);
    Ok(Description {
        misere,
        smallest_pile: rules.smallest_pile(),
        title: rules.title(),
        rule,
        entry: game::entry_for(&question.game, &question.position).filter(|_| !misere),
        is_named: question.game.is_named(),
        is_on_board: rules.is_on_board() && !is_several,
        solvers: choice::applicable(variant),
        step_solvers: choice::for_steps(variant, n),
        move_growth: rules.move_growth(),
        has_period: variant.has_period(),
        has_nim_values: sequence::limit(variant, Sequence::Nim).is_ok(),
        shows_tree: !is_several && n <= limits::SURVEY,
        shows_nim_values: choice::choose(Solver::Auto, variant, true)
            .is_ok_and(|it| n <= it.reach_for(Depth::Whole)),
        has_wrong_ideas: !misere && !rules.wrong_ideas().is_empty(),
        favours_piles: rules.favours_piles(),
        map_limit: sequence::limit(variant, Sequence::Length)?,
        row_width: rules.row_width(),
        offset: if misere { 0 } else { rules.oeis_offset() },
        judge,
        timeout: judge.and_then(|judge| recursive::first_timeout(variant, question.order, judge.bound)),
        program: Program::new(variant, question.order, n),
        game: question.game,
        position: question.position,
        // The page offers no choice of the closed form, which is what `auto` picks.
        solver: if question.solver == Solver::ClosedForm { Solver::Auto } else { question.solver },
        order: question.order,
        opening: question.opening,
    })
}
