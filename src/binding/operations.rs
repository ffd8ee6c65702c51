//! Every operation that JavaScript may ask for by name, with its keys and its result.

use super::{fields::Fields, raw::Raw};
use crate::game;
use crate::queries::page::{
    branches, calls, compare, describe, finding, myths, nearby, nim_values, options, paste, preview, story,
};
use crate::queries::{Context, check, cost, decide, guess, moves, period, sequence, solve, trace};
use crate::refusal::{Refusal, Result, say};
use crate::solvers::{choice::Depth, period::Period};
use serde::Serialize;

/// The result of any operation.
#[derive(Serialize)]
#[serde(untagged)]
pub(super) enum Reply {
    Solution(solve::Solution),
    Decision(decide::Decision),
    Moves(Vec<moves::ListedMove>),
    Trace(trace::Trace),
    Cost(cost::Cost),
    Numbers(Vec<u64>),
    Period(Option<Period>),
    Description(Box<describe::Description>),
    Catalogue(Vec<game::Entry>),
    Watch(story::Watch),
    Play(story::Play),
    StorySoFar(story::Story),
    Branches(branches::Branches),
    Survey(Vec<branches::Surveyed>),
    Calls(calls::Calls),
    Measurement(compare::Measurement),
    Growth(compare::Growth),
    Myths(Vec<myths::Myth>),
    Nearby(Vec<nearby::Nearby>),
    Options(options::Options),
    Preview(preview::Preview),
    NimValues(nim_values::NimValues),
    Finding(finding::Finding),
    Check(check::Check),
    Paste(paste::Paste),
    Number(f64),
}

const QUESTION: &[&str] = &["game", "n", "piles", "solver", "order", "misere"];
const WITH_OPENING: &[&str] = &["game", "n", "piles", "solver", "order", "misere", "opening"];

#[cfg_attr(not(feature = "binding"), allow(dead_code, reason = "only `wasm` calls it"))]
pub(super) async fn perform(operation: &str, raw: Raw, context: Context<'_>) -> Result<Reply> {
    let keys = match operation {
        "solve" | "decide" | "describe" | "watch" | "play" | "judgedPlay" | "storySoFar" => WITH_OPENING,
        "sequence" | "finding" => &["game", "upTo", "of", "misere", "solver", "order"],
        "check" | "paste" => {
            &["game", "misere", "answers", "from", "of", "win", "loss", "column", "guess", "upTo"]
        }
        "number" | "decimal" => &["text"],
        _ => QUESTION,
    };
    let fields = Fields::new(raw, keys)?;
    let depth = match operation {
        "decide" | "describe" | "watch" | "play" | "storySoFar" | "options" | "preview" | "nearby" => {
            Depth::Proof
        }
        _ => Depth::Whole,
    };
    let question = || fields.question(operation != "describe", depth, context);
    Ok(match operation {
        "solve" => Reply::Solution(solve::solve(&question()?, context).await?),
        "decide" => Reply::Decision(decide::decide(&question()?, context).await?),
        "moves" => Reply::Moves(moves::moves(&question()?, context).await?),
        "trace" => Reply::Trace(trace::trace(&question()?, context).await?),
        "cost" => Reply::Cost(cost::cost(&question()?, context).await?),
        "sequence" => {
            let (of, up_to) = fields.sequence(context)?;
            Reply::Numbers(sequence::sequence(&fields.game, fields.ending, of, up_to, context).await?)
        }
        "period" => Reply::Period(period::period(&fields.game, fields.ending, context).await?),
        "describe" => Reply::Description(describe::describe(question()?, context).await?.into()),
        "catalogue" => Reply::Catalogue(game::catalogue()),
        "watch" => Reply::Watch(story::watch(&question()?, context).await?),
        "play" | "judgedPlay" => Reply::Play(story::play(&question()?, depth, context).await?),
        "storySoFar" => Reply::StorySoFar(story::so_far(&question()?, context).await?),
        "branches" => Reply::Branches(branches::branches(&question()?, context).await?),
        "survey" => Reply::Survey(branches::survey(&question()?, context).await?),
        "calls" => Reply::Calls(calls::calls(&question()?, context).await?),
        "measure" => Reply::Measurement(compare::measure(&question()?, context).await?),
        "growth" => Reply::Growth(compare::growth(&question()?, context).await?),
        "myths" => Reply::Myths(myths::myths(&fields.game, fields.ending, context).await?),
        "options" | "judgedOptions" => {
            Reply::Options(options::first_moves(&question()?, depth, context).await?)
        }
        "nearby" => Reply::Nearby(nearby::nearby(&question()?, context).await?),
        "preview" => Reply::Preview(preview::preview(&question()?, context).await?),
        "nimValues" => Reply::NimValues(nim_values::nim_values(&question()?, context).await?),
        "finding" => Reply::Finding(
            finding::finding(&fields.game, fields.ending, fields.sequence(context)?.1, context).await?,
        ),
        "check" => Reply::Check(match fields.guess()? {
            Some(guess) => guess::check_guess(&fields.game, fields.ending, guess, context).await?,
            None => check::check(&fields.game, fields.ending, fields.answers()?, context).await?,
        }),
        "paste" => Reply::Paste(paste::paste(fields.answers()?, context).await),
        "number" => Reply::Number(fields.lone_number()? as f64),
        "decimal" => Reply::Number(fields.lone_decimal()?),
        _ => return Err(Refusal::unsupported(say::unknown_operation(operation))),
    })
}
