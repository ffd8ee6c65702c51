//! How a code listing goes through a game's moves, in no particular language.

use super::{Subtraction, Variant};
use crate::formula::{Operator, Term};
use crate::keys::Order;
use crate::limits::LARGEST_NUMBER;
use crate::position::Position;
use serde::Serialize;

/// The sample of an endless set of moves goes this far, or further until it has enough to show the set.
const SAMPLED_UP_TO: u64 = 1_000;
const FEWEST_SAMPLED: u64 = 4;
/// The function and the modulus of LeetCode 292.
const NIM_GAME: (&str, u64) = ("canWinNim", 4);
const GENERAL_NAME: &str = "firstPlayerWins";

/// What the code listings need to know about a game.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub(crate) struct Program {
    /// The function's name.
    name: &'static str,
    /// None where the function is passed an array of moves.
    r#loop: Option<Loop>,
    /// The moves to pass in that array: all of them, or the start of an endless set.
    sample_moves: Vec<u64>,
    /// Whether the moves go on past that sample.
    is_endless: bool,
    /// A bound on how deep a search's calls nest, on this pile and on any that a judge may give.
    depth: u64,
    /// Where the moves are all the amounts below some number.
    closed_form: Option<ClosedForm>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct ClosedForm {
    /// The function's name.
    name: &'static str,
    /// None in Nim, where any amount is a move.
    modulus: Option<u64>,
}

impl Program {
    pub fn new(variant: &Variant, order: Order, position: &Position) -> Self {
        let (rules, is_several) = (&*variant.rules, position.is_several());
        let pile: u64 = position.piles().iter().sum();
        let is_as_set = !variant.stuck_wins() && !is_several;
        let (name, r#loop) = rules.own_function(variant.ending).unzip();
        let is_passed_moves = r#loop.is_none();
        let depth = match rules.judge().filter(|judge| is_as_set && pile <= judge.bound) {
            Some(judge) if order == Order::LargestFirst => judge.depth_largest_first,
            Some(judge) => judge.bound + 1,
            None => LARGEST_NUMBER.min(pile + 1),
        };
        Self {
            name: name.filter(|_| !is_several).unwrap_or(GENERAL_NAME),
            r#loop,
            sample_moves: if is_passed_moves { sample_moves(rules) } else { Vec::new() },
            is_endless: is_passed_moves && rules.largest_move().is_none(),
            depth,
            closed_form: variant.modulus().map(|modulus| ClosedForm {
                name: if is_as_set && modulus == NIM_GAME.1 { NIM_GAME.0 } else { GENERAL_NAME },
                modulus: (modulus <= LARGEST_NUMBER).then_some(modulus),
            }),
        }
    }
}

fn sample_moves(rules: &dyn Subtraction) -> Vec<u64> {
    let mut last = SAMPLED_UP_TO;
    while rules.move_count(last) < FEWEST_SAMPLED && last < LARGEST_NUMBER {
        last = LARGEST_NUMBER.min(2 * last);
    }
    rules.amounts(rules.largest_move().unwrap_or(last)).to_vec()
}

/// A loop over the moves from the variable `pile`.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "over", rename_all = "kebab-case")]
pub(crate) enum Loop {
    Counter {
        /// The variable that runs from 1 to `last`.
        counter: &'static str,
        last: Expression,
        /// The amount, unless that is the counter itself.
        take: Option<Expression>,
        /// A formula in `x` and `n`, which holds where the amount is a move.
        rule: Option<Expression>,
        /// Holds where the pile has no move at all. With a formula, only trying them all tells.
        stuck: Option<Expression>,
    },
    ProperDivisors {
        stuck: Expression,
    },
}

impl Loop {
    /// The function that tries each amount from 1 to `last`.
    pub fn up_to(last: Expression, rule: Option<Expression>) -> (&'static str, Self) {
        let stuck = rule.is_none().then(|| Expression::binary(Expression::PILE, "<", Expression::Number(1)));
        (GENERAL_NAME, Self::Counter { counter: "take", last, take: None, rule, stuck })
    }
}

/// A number, a variable, or an operator with its operands.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(untagged)]
pub(crate) enum Expression {
    Number(u64),
    Name(&'static str),
    /// The operator's name comes first.
    Operation(#[cfg_attr(test, ts(type = "[operator: string, ...Expression[]]"))] Vec<Expression>),
}

impl Expression {
    pub const PILE: Self = Self::Name("pile");

    pub fn unary(operator: &'static str, operand: Self) -> Self {
        Self::Operation(vec![Self::Name(operator), operand])
    }

    pub fn binary(left: Self, operator: &'static str, right: Self) -> Self {
        Self::Operation(vec![Self::Name(operator), left, right])
    }
}

impl From<&Term> for Expression {
    fn from(term: &Term) -> Self {
        let mut parts = vec![Self::Name(term.operator.spelling())];
        match term.operator {
            Operator::Number => Self::Number(term.number),
            Operator::Pile | Operator::Amount => parts.remove(0),
            _ => {
                for operand in &term.operands {
                    parts.push(operand.into());
                }
                Self::Operation(parts)
            }
        }
    }
}
