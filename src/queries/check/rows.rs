//! Checks a program's answers where each follows its whole input: a row, or a list of piles.

use super::driver::{self, greedy_answer};
use super::reader::{Case, RowReader, about_row};
use super::{Check, TELLING};
use crate::game::rows::{Answer, RowGame};
use crate::game::{Game, Idea, Score};
use crate::input::answers::{Hints, refuse_program};
use crate::input::list::as_piles;
use crate::keys::{Quantity, Solver};
use crate::limits::PASTED_BYTES;
use crate::position::Position;
use crate::queries::{Context, Evaluator, admit::examine};
use crate::question::Question;
use crate::refusal::{Refusal, Result, say};
use crate::solvers::cache::Ruleset;
use crate::solvers::choice::{Depth, choose};
use serde::Serialize;
use std::{mem::take, ops::ControlFlow};

/// Greedy play is followed without a pause, so only on a row up to this long.
const LONGEST_GREEDY: u64 = 100;

/// A row on which a program fails.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct WrongRow {
    /// The row, with any second row and total to reach. Piles come as a row of their sizes.
    #[cfg_attr(test, ts(type = "RowPosition"))]
    pub position: Position,
    /// The program's answer, unless it crashed or printed something else.
    pub said: Option<Answer>,
    /// The right one.
    pub truth: Answer,
    /// The line of the answer, or without one of the row, counted from 1.
    pub line: u32,
    /// Whether the row could be among the judge's tests.
    pub is_judged: bool,
}

/// A check under way. All but its pauses is here, since code in a future is much larger.
struct Checker<'a> {
    game: &'a Game,
    ruleset: Ruleset,
    on_row: Option<RowGame>,
    reader: RowReader<'a>,
    /// The driver's rows so far, for answers that came without them.
    driver_rows: Vec<Position>,
    result: Check,
    /// The accounts that have given every answer: greed that takes the first or the last of equal moves, and swapped players.
    is_greedy: [bool; 2],
    is_swapped: bool,
}

impl<'a> Checker<'a> {
    #[inline(never)]
    fn new(game: &'a Game, ruleset: Ruleset, (text, hints): (&'a str, Hints<'_>)) -> Result<Box<Self>> {
        let on_row = ruleset.rules.on_row();
        choose(Solver::Auto, &ruleset, false)?;
        let Hints { of, from, win, loss, column } = hints;
        let given =
            [of != Quantity::Outcome, from.is_some(), win.is_some(), loss.is_some(), column.is_some()];
        if let Some(index) = given.iter().position(|&is_given| is_given) {
            let cause = if on_row.is_some() { say::only_for_piles() } else { say::answers_follow_piles() };
            return Err(Refusal::unsupported(cause).about(["of", "from", "win", "loss", "column"][index]));
        }
        if text.len() > PASTED_BYTES {
            return Err(Refusal::too_large(say::answers_too_long(PASTED_BYTES)).about("answers"));
        }
        refuse_program(text)?;
        Ok(Box::new(Self {
            game,
            on_row,
            reader: RowReader::new(&*ruleset.rules, text),
            ruleset,
            driver_rows: Vec::new(),
            result: Check { from: u64::MAX, ..Check::default() },
            is_greedy: [on_row.is_some_and(|game| game.facts.greedy.is_some()); 2],
            is_swapped: on_row.is_none_or(|game| !game.facts.is_solo()),
        }))
    }

    /// Does a little, and gives the question that is then ready to be solved and `add`ed, with the line that has it.
    /// It breaks off at the end.
    #[inline(never)]
    fn advance(&mut self) -> Result<ControlFlow<(), Option<(Question, u32)>>> {
        let reader = &mut self.reader;
        if let Some(&Case { ref row, line, .. }) = reader.cases.first() {
            let position = match self.on_row {
                Some(_) => row.clone().into(),
                None => {
                    Position::Piles(as_piles(&row.stones.values).map_err(|refusal| about_row(refusal, line))?)
                }
            };
            let question =
                Question { ending: self.ruleset.ending, ..Question::new(self.game.clone(), position) };
            return Ok(ControlFlow::Continue(Some((question, line))));
        }
        if !reader.is_finished {
            reader.advance()?;
        } else if let Some(&(said, line)) = reader.bare.get(self.driver_rows.len()) {
            let row = driver::add_input(&*self.ruleset.rules, self.ruleset.ending, &mut self.driver_rows)?;
            reader.cases.push(Case { row, said: Some(said), line });
        } else {
            return Ok(ControlFlow::Break(()));
        }
        Ok(ControlFlow::Continue(None))
    }

    #[inline(never)]
    fn add(&mut self, score: Score) {
        let (Case { row, said, line }, game) = (self.reader.cases.remove(0), self.on_row);
        let (result, length) = (&mut self.result, row.state.end as u64);
        let answer = |score| game.map_or(Answer::Boolean(score > 0), |game| game.answer(&row, score));
        let truth = answer(score);
        (result.checked, result.from, result.to) =
            (result.checked + 1, result.from.min(length), result.to.max(length));
        for last in [false, true] {
            let holds = &mut self.is_greedy[usize::from(last)];
            *holds = *holds
                && length <= LONGEST_GREEDY
                && said == game.map(|game| greedy_answer(game, &row, last));
        }
        self.is_swapped &= said == Some(answer(-score));
        if said == Some(truth) {
            return;
        }
        result.wrong += 1;
        if result.first_wrong.is_none_or(|first| length < first) {
            let is_judged = game.is_none_or(|game| game.is_judged(&row));
            result.first_wrong = Some(length);
            result.wrong_row = Some(WrongRow { position: row.into(), said, truth, line, is_judged }.into());
        }
    }

    #[inline(never)]
    fn finish(&mut self) -> Check {
        let result = &mut self.result;
        if result.wrong > 0 && result.checked >= TELLING as u64 {
            let swapped = self.is_swapped.then_some(Idea::SwappedPlayers);
            result.idea = if self.is_greedy == [false; 2] { swapped } else { Some(Idea::Greedy) };
        }
        (result.numbered, result.set_aside) = (self.reader.bare.is_empty(), take(&mut self.reader.set_aside));
        take(result)
    }
}

pub(super) async fn check(
    game: &Game,
    ruleset: Ruleset,
    paper: (&str, Hints<'_>),
    context: Context<'_>,
) -> Result<Check> {
    let mut checker = Checker::new(game, ruleset.clone(), paper)?;
    while let ControlFlow::Continue(ready) = checker.advance()? {
        if let Some((question, line)) = ready {
            let about_line = |refusal| about_row(refusal, line);
            examine(&question, Depth::Whole, context).await.map_err(about_line)?;
            let evaluator = Evaluator::open(&ruleset, &question.position, Depth::Whole, context.pace).await;
            checker.add(evaluator.map_err(about_line)?.known(&question.position).unwrap_or_default());
        }
        context.pace.breathe().await;
    }
    Ok(checker.finish())
}
