//! Who wins, and the game played out.

use super::evaluator::{MOVES_AT_ONCE, PileValues, run_of};
use super::{Context, Evaluator, admit::admit};
use crate::game::{Edge, Game, Rules, Score, rows::Answer};
use crate::keys::Solver;
use crate::limits;
use crate::memory::grow_heap;
use crate::pace::{Pace, Timed};
use crate::position::Position;
use crate::question::Question;
use crate::refusal::{Refusal, Result};
use crate::solvers::table::{SharedTable, fill};
use crate::solvers::{cache::Ruleset, choice::Depth, recursive};
use serde::Serialize;

/// The winner and the line, both as a [`Solution`](crate::Solution) has them.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Decision {
    /// The game, in its standard spelling.
    pub game: Game,
    /// Whether the player who moves first wins against any defence. It is false for a tie.
    pub first_player_wins: bool,
    /// What the problem's judge expects. For a game with piles it is `first_player_wins`.
    pub answer: Answer,
    /// Both players' points at the end of the game that the line plays, where points are scored.
    pub scores: Option<[i64; 2]>,
    /// The first of those less the second.
    pub margin: Option<i64>,
    /// The positions of the opening and of optimal play after it, from the start to the end.
    pub line: Vec<Position>,
    /// False where the line stops before the game does: at 10,000 positions, or at 1,000,000 piles in all of them.
    pub line_is_complete: bool,
    /// False with several piles, and for most games above 1,000,000. The winner still never errs, but need not be quickest.
    pub line_is_optimal: bool,
    /// The number of moves in optimal play from the start, where the line is optimal.
    pub length: Option<u32>,
    /// With several piles, and where piles split, the nim-value of each.
    pub nim_values: Option<Vec<u64>>,
    /// The XOR of those nim-values. In normal play it is 0 exactly when the first player loses.
    pub nim_sum: Option<u64>,
    /// The solver that found the winner; never `auto`.
    pub solver: Solver,
    /// That solver's own time, without the line.
    pub milliseconds: f64,
    /// Whether it only had to read work kept from an earlier question.
    pub reused: bool,
}

pub(crate) async fn decide(question: &Question, context: Context<'_>) -> Result<Decision> {
    let ruleset = context.ruleset(question);
    let (decision, line, _) = work_out(question, &ruleset, Depth::Proof, context).await?;
    Ok(Decision { line: line.for_result(&*ruleset.rules), ..decision })
}

/// The decision with its `line` left empty, and that line. The caller holds the `ruleset`, so that other jobs
/// cannot push its tables out of the cache.
pub(super) async fn work_out<'a>(
    question: &Question,
    ruleset: &'a Ruleset,
    depth: Depth,
    context: Context<'a>,
) -> Result<(Decision, Line, Evaluator<'a>)> {
    let (position, pace, tables) = (&question.position, context.pace, ruleset.tables.as_deref());
    let kept = tables.map(|tables| PileValues::values_for(tables, position));
    let kept = kept.or(ruleset.splits.as_ref().map(|splits| &splits.1));
    let progress = || kept.map(|table| table.borrow().settled());
    let settled_before = progress();
    let (_, choice) = admit(question, depth, context).await?;
    // Working out a formula is most of its solver's time, and a trial run may be all of it.
    let is_prepared = ruleset.splits.is_some()
        || ruleset
            .variant()
            .is_some_and(|variant| variant.rules.needs_precomputing() || variant.needs_trial());
    let preparing = if is_prepared { pace.busy_milliseconds() } else { 0.0 };
    // A teaching solver runs from scratch; the fastest one works on the cached tables.
    let own_run = if choice.is_fastest { None } else { Some(own_run(question, ruleset, pace).await?) };

    let (started, mut own_answer) = (pace.busy_milliseconds(), None);
    if let Some((table, start)) = own_run {
        let for_line = tables.map_or(0.0, |tables| PileValues::seconds(tables, position));
        pace.expect(for_line + table.borrow().seconds_left(start));
        fill(&table, start, pace).await?;
        own_answer = Some((table.borrow().value(start) != 0, pace.busy_milliseconds()));
    }
    // After a teaching solver, the whole of the fastest is a trifle.
    let depth = if choice.is_fastest { depth } else { Depth::Whole };
    let evaluator = Evaluator::open(ruleset, position, depth, pace).await?;
    let (first_player_wins, ended) = match own_answer {
        Some(answer) => answer,
        None => (evaluator.score(position).await? > 0, pace.busy_milliseconds()),
    };
    // A closed form covers every pile, with no work to keep.
    let is_table =
        |table: &SharedTable<'_>| table.borrow().settled() < u64::MAX || table.borrow().bytes() > 0;
    let reused = choice.is_fastest && progress() == settled_before && kept.is_some_and(is_table);

    let length = evaluator.length(position).await?;
    let mut line = Line::of_opening(question, evaluator.rules);
    let (so_far, side) = line.standing(line.opened);
    let scores = evaluator.final_scores(line.now(), so_far, side).await;
    let judged = evaluator
        .rules
        .on_row()
        .and_then(|game| Some(game.answer(position.row(), evaluator.known(position)?)));
    let line_is_complete = line.play_on(&evaluator).await?;
    let nim = evaluator.nim_values(position);
    let decision = Decision {
        game: question.game.clone(),
        first_player_wins,
        answer: judged.unwrap_or(Answer::Boolean(first_player_wins)),
        scores,
        margin: scores.map(|[first, second]| first - second),
        line: Vec::new(),
        line_is_complete,
        line_is_optimal: length.is_some() || evaluator.is_scored() || evaluator.rules.on_row().is_some(),
        length,
        nim_sum: nim.as_ref().map(|nim| nim.key),
        nim_values: nim.map(|nim| nim.values),
        solver: choice.solver,
        milliseconds: preparing + ended - started,
        reused,
    };
    Ok((decision, line, evaluator))
}

/// The question's own solver, and the state that it has to reach.
async fn own_run(question: &Question, ruleset: &Ruleset, pace: &Pace) -> Result<(SharedTable<'static>, u64)> {
    let run = run_of(question.solver, question, ruleset, &question.position, pace).await?;
    let calls = match run.solver {
        Solver::Recursive => recursive::forecast(&run, pace).await.affordable_calls(&question.position)?,
        _ => 0,
    };
    Ok((run.begin(calls, ())?, run.start))
}

/// A game from its start, move by move.
pub(super) struct Line {
    pub start: Position,
    pub edges: Vec<Edge>,
    /// How many of them are the question's opening. The rest are optimal play.
    pub opened: usize,
}

impl Line {
    /// The question's opening, which must have been found legal.
    pub fn of_opening(question: &Question, rules: &dyn Rules) -> Self {
        let mut line =
            Self { start: question.position.clone(), edges: Vec::new(), opened: question.opening.len() };
        for &played in &question.opening {
            line.edges.push(rules.follow(line.now(), played));
        }
        line
    }

    pub fn now(&self) -> &Position {
        self.edges.last().map_or(&self.start, |edge| &edge.to)
    }

    /// Both players' points after this many moves, and who is then to move: 0 for the first player, 1 for the second.
    pub fn standing(&self, moves: usize) -> ([Score; 2], usize) {
        let (mut scores, mut side) = ([0, 0], 0);
        for Edge { gain, .. } in &self.edges[..moves] {
            scores[side] += gain.points;
            side ^= usize::from(!gain.moves_again);
        }
        (scores, side)
    }

    pub fn positions(self) -> Vec<Position> {
        std::iter::once(self.start).chain(self.edges.into_iter().map(|edge| edge.to)).collect()
    }

    pub fn for_result(self, rules: &dyn Rules) -> Vec<Position> {
        self.positions().into_iter().map(|position| for_result(position, rules)).collect()
    }

    /// Adds optimal play, and says whether that reached the end of the game.
    async fn play_on(&mut self, evaluator: &Evaluator<'_>) -> Result<bool> {
        // A game that halves its piles uses their bits up evenly, and one that does not is cut at the limit.
        let bits = |position: &Position| {
            position.piles().iter().map(|&pile| u64::from((pile | 1).ilog2())).sum::<u64>()
        };
        let (mut timed, all, most) =
            (Timed::start(evaluator.pace), bits(&self.start) + 1, limits::LINE as u64);
        let mut planned = evaluator.best_play(self.now());
        let mut piles =
            self.edges.iter().fold(self.start.piles().len(), |piles, edge| piles + edge.to.piles().len());
        while let Some(edge) = match &mut planned {
            Some(moves) => moves.next().map(|(played, _)| evaluator.rules.follow(self.now(), played)),
            None => evaluator.best(self.now()).await.map_err(after_opening)?,
        } {
            piles += edge.to.piles().len();
            if self.edges.len() + 1 == limits::LINE || piles > limits::LINE_PILES || !edge.to.is_exact() {
                return Ok(false);
            }
            let done = (all.saturating_sub(bits(&edge.to)) * most / all).max(self.edges.len() as u64 + 1);
            // The first move shows what each position of a row's line takes.
            if let Position::Row(row) = &edge.to
                && self.edges.len() == self.opened
            {
                grow_heap(row.state.count().min(limits::LINE) * (row.bytes() + 3 * size_of::<Edge>()))?;
            }
            self.edges.push(edge);
            // The first moves are the slowest, since they list every pile at its largest.
            if planned.is_none() || self.edges.len().is_multiple_of(MOVES_AT_ONCE) {
                timed.reach(done + most / 4, most + most / 4).await;
            }
        }
        Ok(true)
    }
}

/// Where piles split or are tied together, a public result has every position as a list of piles.
pub(super) fn for_result(position: Position, rules: &dyn Rules) -> Position {
    match position {
        Position::Pile(pile) | Position::Capped { pile, .. } if rules.kind().is_split_or_tied() => {
            vec![pile].into()
        }
        _ => position,
    }
}

/// Once the start is decided, only an opening can lead to a position that is not.
pub(super) fn after_opening(refusal: Refusal) -> Refusal {
    if refusal.limit().is_some() { refusal.about("opening") } else { refusal }
}
