//! A whole small game as nodes and the moves between them, for the game tree, the graph and `positions`.

use crate::game::rows::{Act, Layout, RowGame};
use crate::game::{Ending, GameKind, Score};
use crate::limits::{DRAWN_POSITIONS, SURVEY, SURVEYED_ROW, SURVEYED_SUBSETS};
use crate::pace::Pace;
use crate::position::{Move, Position};
use crate::queries::{Context, Evaluator, admit::admit, decide::Line, evaluator::states_from};
use crate::question::Question;
use crate::refusal::{Refusal, Result, say};
use crate::solvers::explore::{Scope, explore};
use crate::solvers::valuation::{Margin, Mex};
use crate::solvers::{bottom_up::values, cache::Ruleset, choice::Depth, states::States};
use serde::Serialize;

const DRAWN: Scope = Scope { merges_alike: true, most: DRAWN_POSITIONS };
/// A smaller game that is offered is easy to take in, and keeps at most this many piles.
const OFFERED: Scope = Scope { most: DRAWN_POSITIONS / 2, ..DRAWN };
const OFFERED_PILES: usize = 4;

/// A position in a list of them. Its moves lead to earlier ones, and the last is the start.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub(crate) struct Node {
    position: Position,
    /// Whether the player to move wins.
    wins: bool,
    /// Where points are scored, how far ahead that player comes out of the rest of the game.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional))]
    margin: Option<Score>,
    /// None in misère play, in a row, and where points are scored.
    nim_value: Option<u32>,
    moves: Vec<Move>,
    /// In a row, what each move does.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional))]
    acts: Option<Vec<Act>>,
    /// For each move, the index of the node that it leads to.
    to: Vec<u64>,
    /// In a survey, the index in `moves` of the one that optimal play makes.
    best: Option<usize>,
}

/// Every position that can be reached, with those that play alike as one.
#[derive(Default, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub(crate) struct Positions {
    /// Empty where they would pass `limit`.
    nodes: Vec<Node>,
    /// The node of the start, and the one after each move of the opening.
    line: Vec<u64>,
    /// The moves after the opening, each with the node that it leads to.
    choices: Vec<(Move, u64)>,
    /// Whether the piles of a node are sorted, with the empty ones left out.
    is_sorted: bool,
    limit: usize,
    /// Past the limit, a start of the same proportions, or the front of a row, that is well within it.
    smaller: Option<Position>,
}

/// The longest row that has a game tree.
pub(super) fn surveyed_length(game: RowGame) -> u64 {
    if game.facts.layout == Layout::Subset { SURVEYED_SUBSETS } else { SURVEYED_ROW }
}

async fn nodes(states: &States, start: u64, ruleset: &Ruleset, pace: &Pace) -> Result<Vec<Node>> {
    let scores = values::<Margin>(states, start, pace).await?;
    let nim_values = values::<Mex>(states, start, pace).await?;
    let row_game = ruleset.rules.on_row();
    let has_nim_values = ruleset.ending == Ending::StuckLoses && !states.is_scored() && row_game.is_none();
    let mut nodes = Vec::new();
    for state in 0..=start {
        let (position, moves) = (states.position(state), states.played(state));
        nodes.push(Node {
            acts: row_game
                .map(|game| moves.iter().map(|&played| game.play(position.row(), played).0).collect()),
            position,
            margin: states.is_scored().then_some(scores[state as usize]),
            wins: scores[state as usize] > 0,
            nim_value: has_nim_values.then_some(nim_values[state as usize]),
            moves,
            to: states.moves(state).iter().map(|drop| state - drop).collect(),
            best: None,
        });
        pace.breathe().await;
    }
    Ok(nodes)
}

/// The nodes of the game tree. For one pile they are all the piles from 0, whether or not a game comes to them.
pub(crate) async fn survey(question: &Question, context: Context<'_>) -> Result<Vec<Node>> {
    let (position, largest) = (&question.position, question.position.largest());
    if let Some(limit) = question.game.rules().on_row().map(surveyed_length).filter(|&limit| largest > limit)
    {
        return Err(Refusal::past_limit(position.key(), limit, say::past_row_tree(largest, limit)));
    } else if largest > SURVEY {
        return Err(Refusal::past_limit(position.key(), SURVEY, say::past_tree(largest, SURVEY)));
    }
    let (ruleset, _) = admit(question, Depth::Whole, context).await?;
    let (states, start) = states_from(&ruleset, position, false, context.pace).await?;
    let evaluator = Evaluator::open(&ruleset, position, Depth::Whole, context.pace).await?;
    let mut nodes = nodes(&states, start, &ruleset, context.pace).await?;
    for node in nodes.iter_mut().filter(|node| !node.moves.is_empty()) {
        let best = evaluator.best(&node.position).await?.map(|edge| edge.played);
        node.best = node.moves.iter().position(|&played| Some(played) == best);
    }
    Ok(nodes)
}

pub(crate) async fn positions(question: &Question, context: Context<'_>) -> Result<Positions> {
    let (ruleset, _) = admit(question, Depth::Proof, context).await?;
    let none = Positions { limit: DRAWN_POSITIONS, ..Positions::default() };
    let Some((states, start)) = explore(&ruleset, &question.position, DRAWN, context.pace).await else {
        return Ok(Positions { smaller: smaller(&ruleset, &question.position, context.pace).await, ..none });
    };
    let node_of =
        |position| states.number(&ruleset.rules.simplest(position)).expect("a position that is reached");
    let line = Line::of_opening(question, &*ruleset.rules);
    Ok(Positions {
        nodes: nodes(&states, start, &ruleset, context.pace).await?,
        is_sorted: matches!(ruleset.rules.kind(), GameKind::Split | GameKind::OddPiles)
            || ruleset.tables.is_some() && question.position.is_several(),
        choices: ruleset
            .rules
            .moves(line.now())
            .into_iter()
            .map(|edge| (edge.played, node_of(edge.to)))
            .collect(),
        line: line.positions().into_iter().map(node_of).collect(),
        ..none
    })
}

async fn smaller(ruleset: &Ruleset, position: &Position, pace: &Pace) -> Option<Position> {
    let piles = &position.piles()[..position.piles().len().min(OFFERED_PILES)];
    let largest = *piles.iter().max()?;
    for top in (1..=largest.min(OFFERED.most as u64)).rev() {
        let scaled = match position {
            Position::Row(row) => row.shortened(top as usize).into(),
            _ => position.with_piles(piles.iter().map(|pile| (pile * top).div_ceil(largest)).collect()),
        };
        if explore(ruleset, &scaled, OFFERED, pace).await.is_some() {
            return Some(scaled);
        }
    }
    None
}
