//! Checks a program's answers for a game on a row.

use super::driver::{self, greedy_answer};
use super::reader::{Case, RowReader, about_row};
use super::{Check, TELLING};
use crate::game::rows::{Answer, RowGame};
use crate::game::{Ending, Game, Idea};
use crate::input::answers::Hints;
use crate::keys::{Quantity, Solver};
use crate::limits::PASTED_BYTES;
use crate::position::{Position, Row};
use crate::queries::{Context, admit_row::check_row};
use crate::question::Question;
use crate::refusal::{Refusal, Result, say};
use crate::solvers::choice::{Choice, choose};
use crate::solvers::rows::RowValues;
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
    /// The row, with any second row and total to reach.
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
    on_row: RowGame,
    choice: Choice,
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
    fn new(
        game: &'a Game,
        ending: Ending,
        (text, hints): (&'a str, Hints<'_>),
        context: Context<'_>,
    ) -> Result<Box<Self>> {
        let on_row = game.rules().on_row().expect("a game on a row");
        let choice = choose(Solver::Auto, &context.cache.ruleset(game, ending), false)?;
        let Hints { of, from, win, loss, column } = hints;
        let given =
            [of != Quantity::Outcome, from.is_some(), win.is_some(), loss.is_some(), column.is_some()];
        if let Some(index) = given.iter().position(|&is_given| is_given) {
            return Err(Refusal::unsupported(say::only_for_piles())
                .about(["of", "from", "win", "loss", "column"][index]));
        }
        if text.len() > PASTED_BYTES {
            return Err(Refusal::too_large(say::answers_too_long(PASTED_BYTES)).about("answers"));
        }
        Ok(Box::new(Self {
            game,
            on_row,
            choice,
            reader: RowReader::new(on_row, text),
            driver_rows: Vec::new(),
            result: Check { from: u64::MAX, ..Check::default() },
            is_greedy: [on_row.facts.greedy.is_some(); 2],
            is_swapped: !on_row.facts.is_solo(),
        }))
    }

    /// Does a little, and gives the row that is then ready to be solved and `add`ed, or breaks off at the end.
    #[inline(never)]
    fn advance(&mut self) -> Result<ControlFlow<(), Option<Row>>> {
        let reader = &mut self.reader;
        if let Some(Case { row, line, .. }) = reader.cases.first() {
            check_row(&Question::new(self.game.clone(), row.clone()), Some(self.on_row), self.choice)
                .map_err(|refusal| about_row(refusal, *line))?;
            return Ok(ControlFlow::Continue(Some(row.clone())));
        }
        if !reader.is_finished {
            reader.advance()?;
        } else if let Some(&(said, line)) = reader.bare.get(self.driver_rows.len()) {
            let row = driver::add_row(self.on_row, &mut self.driver_rows)?;
            reader.cases.push(Case { row, said: Some(said), line });
        } else {
            return Ok(ControlFlow::Break(()));
        }
        Ok(ControlFlow::Continue(None))
    }

    #[inline(never)]
    fn add(&mut self, values: &RowValues) {
        let (Case { row, said, line }, game) = (self.reader.cases.remove(0), self.on_row);
        let (result, length, score) = (&mut self.result, row.state.end as u64, values.score(&row));
        let truth = game.answer(&row, score);
        (result.checked, result.from, result.to) =
            (result.checked + 1, result.from.min(length), result.to.max(length));
        for last in [false, true] {
            let holds = &mut self.is_greedy[usize::from(last)];
            *holds = *holds && length <= LONGEST_GREEDY && said == Some(greedy_answer(game, &row, last));
        }
        self.is_swapped &= said == Some(game.answer(&row, -score));
        if said == Some(truth) {
            return;
        }
        result.wrong += 1;
        if result.first_wrong.is_none_or(|first| length < first) {
            let is_judged = game.is_judged(&row);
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
    ending: Ending,
    paper: (&str, Hints<'_>),
    context: Context<'_>,
) -> Result<Check> {
    let mut checker = Checker::new(game, ending, paper, context)?;
    while let ControlFlow::Continue(row) = checker.advance()? {
        if let Some(row) = row {
            checker.add(&RowValues::new(checker.on_row, &row, context.pace).await?);
        }
        context.pace.breathe().await;
    }
    Ok(checker.finish())
}
