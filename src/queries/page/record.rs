//! A line of play, annotated for the stage and its captions.

use super::options::{Options, options};
use crate::game::presentation::{Figure, Shape};
use crate::game::{Edge, Evidence, GameKind, Score, rows::Act};
use crate::phrase::Phrase;
use crate::position::{Move, Position};
use crate::queries::decide::{Decision, Line, after_opening, work_out};
use crate::queries::{Context, Evaluator, admit::admit};
use crate::question::Question;
use crate::refusal::Result;
use crate::solvers::choice::Depth;
use serde::Serialize;

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Turn {
    r#move: Move,
    pile: usize,
    take: u64,
    figure: Figure,
    /// Who has the next move: 0 for the first player, 1 for the second.
    next: u8,
    /// Where this move is worth less than the best, that one.
    missed: Option<Move>,
    /// In a row, what this move does, and what the missed one would have done.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional))]
    act: Option<Act>,
    #[serde(rename = "missedAct", skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional))]
    missed_act: Option<Act>,
    /// Where points are scored, how much of its maker's margin a mistake gave away.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional))]
    cost: Option<Score>,
}

/// A game as it was played.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub(crate) struct GameRecord {
    pub line: Vec<Position>,
    /// For each position, how far ahead the first player ends with best play from there: 1 or -1 where no points
    /// are scored, and 0 for a tie. In a game so far the last is missing.
    pub margins: Vec<Score>,
    pub turns: Vec<Turn>,
    is_over: bool,
    /// Where points are scored, both totals at the end with best play: from the start, and after each move of the
    /// opening. The last holds for the rest of the line.
    outlooks: Vec<[Score; 2]>,
    /// Whether only the first player moves.
    is_solo: bool,
    /// Why a row game without points is over, once it is.
    ending: Option<Phrase>,
    /// Whether its position is told as a number on a board.
    is_on_board: bool,
    kind: GameKind,
    /// In the normal play of piles that split or are tied together, why each position wins or loses. Otherwise empty.
    pub evidence: Vec<Evidence>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub(crate) struct Watch {
    /// Its line is the record's, and is left empty here.
    decision: Decision,
    /// None where they need more of the table than the verdict did.
    pub winning_moves: Option<Vec<Move>>,
    /// Whether more moves may win than those.
    more_win: bool,
    pub record: GameRecord,
}

/// A game in progress, whose moves so far are the question's opening.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Play {
    pub record: GameRecord,
    pub options: Options,
    best: Option<Move>,
    /// What the stones of a move form.
    shape: Shape,
}

pub(crate) async fn watch(question: &Question, context: Context<'_>) -> Result<Watch> {
    let ruleset = context.ruleset(question);
    let (decision, line, evaluator) = work_out(question, &ruleset, Depth::Proof, context).await?;
    let record = annotate(&evaluator, line, true, decision.line_is_complete).await?;
    let winning = evaluator.winning_moves(&question.position).await;
    let more_win = winning.as_ref().is_some_and(|winning| !winning.is_complete);
    Ok(Watch { decision, winning_moves: winning.map(|winning| winning.moves), more_win, record })
}

/// `depth` is for the position that the game has come to.
pub(crate) async fn play(question: &Question, depth: Depth, context: Context<'_>) -> Result<Play> {
    let (ruleset, _) = admit(question, Depth::Proof, context).await?;
    let line = Line::of_opening(question, &*ruleset.rules);
    let now = line.now();
    if depth == Depth::Whole {
        admit(&question.at(now.clone()), depth, context).await?;
        Evaluator::open(&ruleset, now, depth, context.pace).await?;
    }
    let evaluator = Evaluator::open(&ruleset, &line.start, Depth::Proof, context.pace).await?;
    evaluator.score(&line.start).await?;
    let best = evaluator.best(now).await.map_err(after_opening)?.map(|edge| edge.played);
    let options = options(&evaluator, now, false).await?;
    let shape =
        best.map_or(Shape::Heap, |best| ruleset.rules.figure(now.piles()[best.pile()], best.amount()).shape);
    Ok(Play { record: annotate(&evaluator, line, true, best.is_none()).await?, options, best, shape })
}

/// A game in progress without a search from where it stands, to be shown while that search goes on.
pub(crate) async fn so_far(question: &Question, context: Context<'_>) -> Result<GameRecord> {
    let (ruleset, _) = admit(question, Depth::Proof, context).await?;
    let evaluator = Evaluator::open(&ruleset, &question.position, Depth::Proof, context.pace).await?;
    annotate(&evaluator, Line::of_opening(question, evaluator.rules), false, false).await
}

async fn annotate(
    evaluator: &Evaluator<'_>,
    line: Line,
    judges_last: bool,
    is_over: bool,
) -> Result<GameRecord> {
    let (mut margins, mut turns, mut from) = (Vec::new(), Vec::new(), &line.start);
    // The player to move, as 1 for the first and -1 for the second, and the first player's lead in points.
    let (mut side, mut lead) = (1, 0);
    margins.push(evaluator.score(from).await?);
    let mut evidence = Vec::from_iter(evaluator.evidence(from));
    let mut outlooks = Vec::from_iter(evaluator.final_scores(from, [0, 0], 0).await);
    for (index, &Edge { played, ref to, gain }) in line.edges.iter().enumerate() {
        let mover = side;
        (lead, side) = (lead + side * gain.points, if gain.moves_again { side } else { -side });
        if index >= line.opened {
            margins.push(margins[index]);
        } else if judges_last || index + 1 < line.edges.len() {
            margins.push(lead + side * evaluator.score(to).await.map_err(after_opening)?);
            if !outlooks.is_empty() {
                let (so_far, next) = line.standing(index + 1);
                outlooks.extend(evaluator.final_scores(to, so_far, next).await);
            }
        }
        let cost =
            margins.get(index + 1).map(|after| mover * (margins[index] - after)).filter(|&cost| cost > 0);
        let missed = if cost.is_some() { evaluator.best(from).await?.map(|edge| edge.played) } else { None };
        let (pile, take) = (played.pile(), played.amount());
        let figure = evaluator.rules.figure(from.piles()[pile], take);
        turns.push(Turn {
            r#move: played,
            pile,
            take,
            figure,
            next: (side < 0).into(),
            missed,
            act: evaluator.rules.act(from, played),
            missed_act: missed.and_then(|best| evaluator.rules.act(from, best)),
            cost: cost.filter(|_| evaluator.is_scored()),
        });
        evidence.extend(evaluator.evidence(to));
        from = to;
        evaluator.pace.breathe().await;
    }
    let is_on_board = evaluator.rules.is_on_board() && !line.start.is_several();
    let row_game = evaluator.rules.on_row();
    let (is_solo, last) = (row_game.is_some_and(|game| game.facts.is_solo()), line.now());
    let ending = row_game.and_then(|game| game.ending(last.row())).map(|(_, kind)| {
        // The total is text, since it may be negative.
        let (row, total) = (last.row(), last.row().state.total.to_string().replace('-', "−"));
        Phrase::new(kind).with("total", total.as_str()).with("target", row.stones.target.unwrap_or(0))
    });
    Ok(GameRecord {
        line: line.positions(),
        margins,
        turns,
        is_over,
        outlooks,
        is_solo,
        ending,
        is_on_board,
        kind: evaluator.rules.kind(),
        evidence,
    })
}
