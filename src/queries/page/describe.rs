//! A question in its standard spelling, with what the page needs to present it.

use super::{nodes::surveyed_length, row_game::RowDescription};
use crate::game::presentation::{Judge, MoveGrowth};
use crate::game::{
    self, Ending, Entry, Game, GameKind, Variant, subtraction::program::Program, tied::wythoff,
};
use crate::keys::{Order, Sequence, Solver};
use crate::limits;
use crate::phrase::Phrase;
use crate::position::{Move, Position};
use crate::queries::{Context, admit::examine, decide::Line};
use crate::question::Question;
use crate::refusal::Result;
use crate::solvers::choice::{self, Depth, StepSolvers};
use crate::solvers::recursive::{self, Timeout};
use crate::solvers::states::States;
use serde::Serialize;

/// Enough for a board whose piles go to 100.
const DRAWN_PAIRS: u64 = 64;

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
    kind: GameKind,
    /// On a board in normal play, the first losing positions, each with its smaller pile first.
    losing_pairs: Vec<[u64; 2]>,
    is_on_board: bool,
    /// The solvers whose steps can be followed from this position, slowest first.
    solvers: Vec<Solver>,
    step_solvers: StepSolvers,
    move_growth: MoveGrowth,
    /// Whether each size of one pile has a winner, so that there is a pattern to show.
    has_pattern: bool,
    /// Whether the pattern of winners must repeat, so that `period` may be asked.
    has_period: bool,
    has_nim_values: bool,
    has_lengths: bool,
    /// Whether its judge gives the piles as a board of signs.
    has_board: bool,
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
    /// What the listings of a subtraction game are printed from.
    program: Option<Program>,
    /// The same where piles split or are tied together.
    recurrence: Option<String>,
    row_game: Option<RowDescription>,
}

pub(crate) async fn describe(question: Question, context: Context<'_>) -> Result<Description> {
    // The chosen solver's own limit is left to the view, since the verdict can do without it.
    let (ruleset, _) = examine(&question.clone().solver(Solver::Auto), Depth::Proof, context).await?;
    let (variant, rules) = (ruleset.variant(), &*ruleset.rules);
    let limit_of = |of| ruleset.column(of).ok().map(|column| column.reach);
    let (misere, n) = (question.ending == Ending::StuckWins, question.position.largest());
    let is_several = question.position.is_several();
    let mut rule = vec![rules.rule()];
    rule.extend(rules.details());
    let pairs = if rules.kind() == GameKind::Board && !misere { DRAWN_PAIRS } else { 0 };
    if is_several && variant.is_some() {
        rule.push(Phrase::new("rule.several"));
    }
    let row_game = rules.on_row();
    let stuck = if misere { "rule.stuckWins" } else { "rule.stuckLoses" };
    match row_game {
        Some(game) => rule.extend(game.goal().map(Phrase::new)),
        None => rule.push(Phrase::new(stuck)),
    }
    let judge = rules.judge().filter(|_| !misere);
    Ok(Description {
        misere,
        smallest_pile: ruleset.smallest_pile(),
        title: rules.title(),
        rule,
        entry: game::entry_for(&question.game, &question.position).filter(|_| !misere),
        is_named: question.game.is_named(),
        kind: rules.kind(),
        losing_pairs: (0..pairs).map(wythoff::losing_pair).collect(),
        is_on_board: rules.is_on_board() && !is_several,
        solvers: choice::applicable(&ruleset, is_several),
        step_solvers: choice::for_steps(&ruleset, &question.position)?,
        move_growth: rules.move_growth(),
        has_pattern: limit_of(Sequence::Losing).is_some(),
        has_period: variant.is_some_and(Variant::has_period) || ruleset.splits.is_some(),
        has_board: rules.splitting().is_some_and(|splitting| splitting.has_board()),
        has_lengths: limit_of(Sequence::Length).is_some(),
        has_nim_values: limit_of(Sequence::Nim).is_some(),
        shows_tree: n <= row_game.map_or(limits::SURVEY, surveyed_length)
            && rules.position_count(&question.position) <= limits::EXPLORED_POSITIONS as u64,
        shows_nim_values: choice::choose(Solver::NimValues, &ruleset, true)
            .is_ok_and(|it| n <= it.reach_for(Depth::Whole)),
        has_wrong_ideas: row_game
            .map_or(!misere && !rules.wrong_ideas().is_empty(), |game| game.facts.greedy.is_some()),
        favours_piles: rules.favours_piles(),
        map_limit: limit_of(Sequence::Length)
            .or(limit_of(Sequence::Losing).map(|_| limits::SPLIT_TABLE))
            .unwrap_or(0),
        row_width: rules.row_width(),
        offset: if misere { 0 } else { rules.oeis_offset() },
        judge,
        timeout: judge.zip(variant).filter(|_| !is_several).and_then(|(judge, variant)| {
            recursive::first_timeout(&States::Pile(variant.clone()), question.order, judge.bound)
        }),
        program: variant.map(|variant| Program::new(variant, question.order, &question.position)),
        recurrence: game::listings::recurrence(rules),
        row_game: row_game.map(|game| RowDescription::new(game, question.position.row())),
        opening: Line::of_opening(&question, rules).edges.iter().map(|edge| edge.played).collect(),
        game: question.game,
        position: question.position,
        solver: question.solver,
        order: question.order,
    })
}
