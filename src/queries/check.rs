//! Checks the answers that a reader's own program printed.

pub(crate) mod driver;
mod reader;
pub(crate) mod rows;

use super::{Context, about, precompute::precompute};
use crate::game::{Ending, Game, GameKind, Idea, presentation::Belief};
use crate::input::answers::{self, Hints, reading::Reading};
use crate::keys::{Quantity, Sequence};
use crate::pace::Timed;
use crate::refusal::{Refusal, Result, say};
use crate::solvers::{
    cache::{Column, Ruleset},
    table::fill,
};
use serde::Serialize;

/// The answers that are shown on each side of the first wrong one.
const AROUND: usize = 3;
/// Fewer answers than this match some wrong idea by chance.
const TELLING: usize = 4;
/// Answers compared between two pauses.
const CHUNK: usize = 1 << 12;

/// How a program's answers compare with the truth. Where each answer follows a row or a list of piles, n is that list's length.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Check {
    /// The answers that were compared.
    pub checked: u64,
    /// Those that are wrong.
    pub wrong: u64,
    /// The smallest n whose answer is wrong.
    pub first_wrong: Option<u64>,
    /// The smallest n that was checked.
    pub from: u64,
    /// The largest.
    pub to: u64,
    /// Whether the text gives each answer's n.
    pub numbered: bool,
    /// Unfilled cells, and answers for a pile that the game does not have.
    pub skipped: u64,
    /// The first 100 lines that were set aside as titles, headings or remarks, counted from 1.
    pub set_aside: Vec<u32>,
    /// The answers around the first wrong one, or else the first few.
    pub around: Vec<Comparison>,
    /// 1 or -1 where adding that to each n would make every answer right.
    pub off_by: Option<i32>,
    /// A wrong idea that gives exactly these answers.
    pub idea: Option<Idea>,
    /// Whether a guess is proved for every n, as it can be where both it and the game repeat.
    pub holds_for_all: bool,
    /// Where a guess holds as far as was asked and such a proof fails, its first counterexample.
    pub later_wrong: Option<u64>,
    /// Where each answer follows a row or a list of piles, the shortest one whose answer is wrong or missing. It takes the place of `around`.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional))]
    pub wrong_row: Option<Box<rows::WrongRow>>,
}

/// One answer as it was read, and the truth. An outcome is 1 where the first player wins, and otherwise 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Comparison {
    /// The pile.
    pub n: u64,
    /// The program's answer.
    pub said: u32,
    /// The right one.
    pub truth: u32,
    /// The line of the text, counted from 1.
    pub line: u32,
}

/// Another account of the answers, which is dropped at the first that it fails to give.
#[derive(Clone, Copy)]
enum Theory {
    OffBy(i32),
    Believed(Idea, Belief),
    StrictBound,
    SwappedPlayers,
}

/// The n of the first answer, where neither the text nor the reader says.
const FIRST_N: u64 = 1;

/// Whether each answer in the text follows a whole position. Where piles split, the text decides.
pub(crate) fn follows_positions(ruleset: &Ruleset, text: &str) -> bool {
    let has_no_n = ruleset.rules.kind() != GameKind::Amounts && ruleset.column(Sequence::Losing).is_err();
    has_no_n || ruleset.splits.is_some() && reader::gives_positions(&*ruleset.rules, text)
}

pub(crate) async fn check(
    game: &Game,
    ending: Ending,
    (text, hints): (&str, Hints<'_>),
    context: Context<'_>,
) -> Result<Check> {
    let ruleset = context.cache.ruleset(game, ending);
    if follows_positions(&ruleset, text) {
        return rows::check(game, ruleset, (text, hints), context).await;
    }
    let sequence = match hints.of {
        Quantity::Outcome | Quantity::Losing => Sequence::Losing,
        Quantity::Nim => Sequence::Nim,
        Quantity::Length => Sequence::Length,
    };
    let (is_outcome, Column { ref table, reach: limit }) =
        (sequence == Sequence::Losing, ruleset.column(sequence)?);
    let amounts = ruleset.variant().map(|variant| &variant.rules);
    let mut reading = Reading::default();
    let answers = answers::read(text, hints, &mut reading, context.pace).await?;
    let from = if reading.numbered { 0 } else { hints.from.unwrap_or(FIRST_N) };
    let last = from.saturating_add(answers.largest_n);
    if last > limit {
        return Err(Refusal::past_limit(
            if from > limit { "from" } else { "answers" },
            limit,
            say::past_check(last, limit),
        ));
    }
    precompute(&ruleset, sequence.into(), last, context.pace).await?;
    // One more tells whether the answers are shifted. A formula that fails only there is no reason to refuse.
    let has_next =
        last < limit && precompute(&ruleset, sequence.into(), last + 1, context.pace).await.is_ok();
    let known = last + u64::from(has_next);
    context.pace.expect(table.borrow().seconds_left(known));
    fill(table, known, context.pace).await.map_err(about("answers"))?;

    let smallest = ruleset.smallest_pile();
    let truth = |n: u64| {
        let value = (smallest..=known).contains(&n).then(|| table.borrow().value(n))?;
        Some(if is_outcome { value.min(1) } else { value } as u32)
    };
    let compared = |index: usize| {
        let (n, line) = answers.place(index);
        Some(Comparison { n: from + n, said: answers.values[index], truth: truth(from + n)?, line })
    };
    let predicted = |theory: Theory, n: u64, right: u32| match theory {
        Theory::OffBy(shift) => truth(n.checked_add_signed(shift.into())?),
        Theory::Believed(_, Belief::WinsWhere(wins)) => Some(wins(n).into()),
        Theory::Believed(_, Belief::Greedy) => {
            let piles = std::iter::successors(Some(n), |&pile| Some(pile - amounts?.amounts(pile).last()?));
            Some(1 - piles.count() as u32 % 2)
        }
        // Never taking the last stone is the same game on one stone fewer.
        Theory::StrictBound => truth(n.saturating_sub(1)),
        Theory::SwappedPlayers => Some(1 - right),
    };

    let mut theories = vec![Theory::OffBy(-1), Theory::OffBy(1)];
    if is_outcome && ending == Ending::StuckLoses {
        theories.extend(
            ruleset.rules.wrong_ideas().iter().map(|wrong| Theory::Believed(wrong.idea, wrong.belief)),
        );
    }
    theories.extend(amounts.is_some_and(|rules| rules.has_fixed_moves()).then_some(Theory::StrictBound));
    theories.extend(is_outcome.then_some(Theory::SwappedPlayers));
    let mut result = Check { from: u64::MAX, numbered: reading.numbered, ..Check::default() };
    let (mut centre, mut timed) = (0, Timed::start(context.pace));
    for index in 0..answers.values.len() {
        if index % CHUNK == CHUNK - 1 {
            timed.reach(index as u64, answers.values.len() as u64).await;
        }
        let Some(Comparison { n, said, truth, .. }) = compared(index) else { continue };
        (result.checked, result.from, result.to) = (result.checked + 1, result.from.min(n), result.to.max(n));
        if said != truth {
            result.wrong += 1;
            if result.first_wrong.is_none_or(|first| n < first) {
                (result.first_wrong, centre) = (Some(n), index);
            }
        }
        // A program may well leave dp[0] as it was, whatever its idea.
        theories.retain(|&theory| match predicted(theory, n, truth) {
            Some(value) => value == said || n == 0 && !matches!(theory, Theory::OffBy(_)),
            None => n > 0,
        });
    }
    if result.checked == 0 {
        return Err(Refusal::invalid(say::pile_too_small(last)).about("answers"));
    }

    for theory in theories.into_iter().rev().filter(|_| result.wrong > 0 && result.checked >= TELLING as u64)
    {
        match theory {
            Theory::OffBy(shift) => result.off_by = Some(shift),
            Theory::Believed(idea, _) => result.idea = Some(idea),
            Theory::StrictBound => result.idea = Some(Idea::StrictBound),
            Theory::SwappedPlayers => result.idea = Some(Idea::SwappedPlayers),
        }
    }
    let shown = centre.saturating_sub(AROUND)..answers.values.len();
    result.around = shown.filter_map(compared).take(2 * AROUND + 1).collect();
    result.skipped = answers.unfilled + answers.values.len() as u64 - result.checked;
    Ok(Check { set_aside: reading.set_aside, ..result })
}
