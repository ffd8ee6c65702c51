//! Every operation that JavaScript may ask for, with its keys and its result.

use super::{fields::Fields, raw::Raw};
use crate::arithmetic::Period;
use crate::game::{self, GameKind};
use crate::position::Position;
use crate::queries::page::{
    calls, compare, describe, finding, greedy, myths, nearby, nim_values, nodes, options, paste, preview,
    record,
};
use crate::queries::{Context, check, cost, decide, guess, moves, period, sequence, solve, trace};
use crate::refusal::{Refusal, Result, say};
use crate::solvers::choice::Depth;
use serde::Serialize;

/// Makes the operations, their replies and their TypeScript from one list.
macro_rules! operations {
    ($($name:literal $variant:ident($result:ty),)*) => {
        #[derive(Clone, Copy, PartialEq)]
        enum Operation { $($variant),* }

        const NAMES: &[(&str, Operation)] = &[$(($name, Operation::$variant)),*];

        #[derive(Serialize)]
        #[serde(untagged)]
        pub(super) enum Reply { $($variant($result)),* }

        /// Each operation's name, and the TypeScript of its result.
        #[cfg(all(test, not(target_arch = "wasm32")))]
        pub(super) fn result_types(config: &ts_rs::Config) -> Vec<(&'static str, String)> {
            vec![$(($name, <$result as ts_rs::TS>::name(config))),*]
        }
    };
}

operations! {
    "solve" Solve(solve::Solution),
    "decide" Decide(decide::Decision),
    "moves" Moves(Vec<moves::MoveResult>),
    "trace" Trace(trace::Trace),
    "cost" Cost(cost::Cost),
    "sequence" Sequence(Vec<u64>),
    "period" Period(Option<Period>),
    "check" Check(check::Check),
    "describe" Describe(Box<describe::Description>),
    "catalogue" Catalogue(Vec<game::Entry>),
    "preview" Preview(preview::Preview),
    "watch" Watch(record::Watch),
    "play" Play(record::Play),
    "gameSoFar" GameSoFar(record::GameRecord),
    "options" Options(options::Options),
    "branches" Branches(options::Branches),
    "survey" Survey(Vec<nodes::Node>),
    "positions" Positions(nodes::Positions),
    "nimValues" NimValues(nim_values::NimValues),
    "nearby" Nearby(Vec<nearby::Nearby>),
    "steps" Steps(trace::Trace),
    "calls" Calls(calls::Calls),
    "measure" Measure(compare::Measurement),
    "growth" Growth(compare::Growth),
    "myths" Myths(Vec<myths::Myth>),
    "random" Random(Position),
    "driverRows" DriverRows(Vec<Position>),
    "finding" Finding(finding::Finding),
    "paste" Paste(paste::Paste),
    "number" Number(f64),
    "decimal" Decimal(f64),
}

impl Operation {
    fn keys(self) -> &'static [&'static str] {
        use Operation::*;
        const QUESTION: &[&str] =
            &["game", "n", "piles", "row", "secondRow", "solver", "order", "misere", "opening", "judged"];
        match self {
            Play | Options => QUESTION,
            Solve | Decide | Describe | Watch | GameSoFar | Positions | Branches => &QUESTION[..9],
            Sequence | Finding => &["game", "upTo", "of", "misere", "solver", "order"],
            Check | Paste => {
                &["game", "misere", "answers", "from", "of", "win", "loss", "column", "guess", "upTo"]
            }
            Period => &["game", "n", "piles", "row", "secondRow", "solver", "order", "misere", "of"],
            Random => &["game", "seed"],
            DriverRows => &["game", "misere"],
            Number | Decimal => &["text"],
            _ => &QUESTION[..8],
        }
    }

    /// How much of the position's answer it needs, unless it is asked with `judged`.
    fn depth(self) -> Depth {
        use Operation::*;
        let is_proof = matches!(
            self,
            Decide | Describe | Watch | Play | GameSoFar | Options | Positions | Preview | Nearby
        );
        if is_proof { Depth::Proof } else { Depth::Whole }
    }
}

#[cfg_attr(not(feature = "binding"), allow(dead_code, reason = "only `wasm` calls it"))]
pub(super) async fn perform(name: &str, raw: Raw, context: Context<'_>) -> Result<Reply> {
    use Operation::*;
    let Some(&(_, operation)) = NAMES.iter().find(|known| known.0 == name) else {
        return Err(Refusal::unsupported(say::unknown_operation(name)));
    };
    let fields = Fields::new(raw, operation.keys())?;
    let (game, ending) = (&fields.game, fields.ending);
    let depth = if fields.has("judged") { Depth::Whole } else { operation.depth() };
    let read_question = || fields.question(operation != Describe, depth, context);
    // Kept here, it is dropped in one place, and not at each way out of each operation.
    let kept = &mut None;
    let question = move || read_question().map(move |question| &*kept.insert(question));
    let on_row =
        || game.rules().on_row().ok_or_else(|| Refusal::unsupported(say::not_on_row()).about("game"));
    let listed = || match game.rules() {
        rules if rules.kind() == GameKind::Amounts => {
            Err(Refusal::unsupported(say::not_on_row()).about("game"))
        }
        rules => Ok(rules),
    };
    Ok(match operation {
        Solve => Reply::Solve(solve::solve(question()?, context).await?),
        Decide => Reply::Decide(decide::decide(question()?, context).await?),
        Moves => Reply::Moves(moves::moves(question()?, context).await?),
        Trace => Reply::Trace(trace::trace(question()?, context).await?),
        Cost => Reply::Cost(cost::cost(question()?, context).await?),
        Sequence => {
            let (of, up_to) = fields.sequence(context)?;
            Reply::Sequence(sequence::sequence(game, ending, of, up_to, context).await?)
        }
        Period => Reply::Period(period::period(game, ending, fields.of()?, context).await?),
        Check => Reply::Check(match fields.guess()? {
            Some(guess) => guess::check_guess(game, ending, guess, context).await?,
            None => check::check(game, ending, fields.answers()?, context).await?,
        }),
        Describe => Reply::Describe(describe::describe(read_question()?, context).await?.into()),
        Catalogue => Reply::Catalogue(game::catalogue()),
        Preview => Reply::Preview(preview::preview(question()?, context).await?),
        Watch => Reply::Watch(record::watch(question()?, context).await?),
        Play => Reply::Play(record::play(question()?, depth, context).await?),
        GameSoFar => Reply::GameSoFar(record::so_far(question()?, context).await?),
        Options => Reply::Options(options::first_moves(question()?, depth, context).await?),
        Branches => Reply::Branches(options::branches(question()?, context).await?),
        Survey => Reply::Survey(nodes::survey(question()?, context).await?),
        Positions => Reply::Positions(nodes::positions(question()?, context).await?),
        NimValues => Reply::NimValues(nim_values::nim_values(question()?, context).await?),
        Nearby => Reply::Nearby(nearby::nearby(question()?, context).await?),
        Steps => Reply::Steps(trace::steps(question()?, context).await?),
        Calls => Reply::Calls(calls::calls(question()?, context).await?),
        Measure => Reply::Measure(compare::measure(question()?, context).await?),
        Growth => Reply::Growth(compare::growth(question()?, context).await?),
        Myths => Reply::Myths(myths::myths(game, ending, context).await?),
        Random => Reply::Random(greedy::random(on_row()?, fields.seed()?)?.into()),
        DriverRows => Reply::DriverRows(check::driver::rows(&*listed()?, ending, context.pace).await?),
        Finding => {
            Reply::Finding(finding::finding(game, ending, fields.sequence(context)?.1, context).await?)
        }
        Paste => {
            Reply::Paste(paste::paste(context.cache.ruleset(game, ending), fields.answers()?, context).await)
        }
        Number => Reply::Number(fields.lone_number()? as f64),
        Decimal => Reply::Decimal(fields.lone_decimal()?),
    })
}
