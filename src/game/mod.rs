//! The games, and the registry that finds one by name.

mod divisor;
mod factors;
mod listed;
mod lore;
mod moves;
mod named;
mod program;
mod rules;
mod square;
mod variant;

pub use lore::Idea;
pub(crate) use lore::{Belief, Figure, Judge, MoveGrowth, Shape};
pub(crate) use moves::Moves;
pub(crate) use program::Program;
#[cfg(all(test, not(target_arch = "wasm32")))]
pub(crate) use program::{Expression, Loop};
pub(crate) use rules::{Rules, Shortcut};
pub(crate) use variant::{Ending, Variant};

use crate::error::Error;
use crate::input::{
    characters,
    moves::{self as typed_moves, common_step},
};
use crate::limits::LISTED_AMOUNT;
use crate::refusal::{Refusal, Result, excerpt, say};
use serde::Serialize;
use std::{fmt, rc::Rc, str::FromStr};

/// Turns a name into rules, or passes on a name that is not its own.
type Reader = fn(&str) -> Result<Option<Rc<dyn Rules>>>;

/// One row a kind of rule: its reader, and the names it offers in menus and messages.
const REGISTRY: &[(Reader, &[&str])] = &[
    (square::read, &["square"]),
    (named::read, &["cube", "triangular", "prime", "fibonacci", "powers-of-2"]),
    (divisor::read, &["divisor"]),
];

fn names() -> impl Iterator<Item = &'static str> {
    REGISTRY.iter().flat_map(|(_, names)| names.iter().copied())
}

pub(crate) fn named_games() -> impl Iterator<Item = Rc<dyn Rules>> {
    names().filter_map(|name| read(name).ok())
}

/// Which amounts may be taken. Parse one from a name or a list of moves.
///
/// ```
/// # use takeaway::Game;
/// assert_eq!("Squares".parse(), Ok(Game::square()));
/// assert_eq!("{4, 1, 3}".parse(), Game::from_moves(&[1, 3, 4]));
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Game(String);

impl Game {
    /// Take a non-zero square number of stones (Stone Game IV).
    pub fn square() -> Self {
        Self("square".into())
    }

    /// Take a proper divisor of the pile.
    pub fn divisor() -> Self {
        Self("divisor".into())
    }

    /// Take one of `amounts`, given in any order.
    pub fn from_moves(amounts: &[u64]) -> std::result::Result<Self, Error> {
        Self::from_amounts(amounts).map_err(Refusal::into_error)
    }

    pub(crate) fn from_amounts(amounts: &[u64]) -> Result<Self> {
        Ok(Self(listed::from_amounts(amounts)?.name()))
    }

    pub(crate) fn from_text(text: &str) -> Result<Self> {
        Ok(Self(read(text)?.name()))
    }

    pub(crate) fn rules(&self) -> Rc<dyn Rules> {
        read(&self.0).unwrap_or_else(|_| unreachable!("a game's own name reads back"))
    }
}

fn read(text: &str) -> Result<Rc<dyn Rules>> {
    let name = characters::as_name(text);
    for (reader, _) in REGISTRY {
        let short = name.strip_suffix("-game").or_else(|| name.strip_suffix("-numbers"));
        if let Some(rules) = reader(short.unwrap_or(&name))? {
            return Ok(rules);
        }
    }
    if !name.is_empty()
        && !name.contains(|character: char| character.is_ascii_digit() || "[{(".contains(character))
    {
        let advice = say::use_game(&names().collect::<Vec<_>>());
        return Err(Refusal::invalid(say::unknown_game(excerpt(text))).advising(advice));
    }
    let members = |first: &[u64], last| Some(set_starting(first)?.moves(last).to_vec());
    let amounts = typed_moves::read(text, &members)?;
    if amounts.goes_on {
        set_starting(&amounts.listed).ok_or_else(|| typed_moves::unclear_dots(text))
    } else {
        listed::from_amounts(&amounts.listed)
    }
}

/// The named game whose moves start with these. Even steps, as in 1, 2, 3, start none.
fn set_starting(first: &[u64]) -> Option<Rc<dyn Rules>> {
    let [_, base @ (2..), .., last] = *first else { return None };
    let starts_so = |rules: &Rc<dyn Rules>| rules.has_fixed_moves() && *rules.moves(last) == *first;
    // Only the powers grow fast enough to be listed this far.
    let named = named_games().filter(|_| last <= LISTED_AMOUNT);
    named.chain([named::powers_of(base)]).find(starts_so).filter(|_| common_step(first).is_none())
}

impl FromStr for Game {
    type Err = Error;

    fn from_str(text: &str) -> std::result::Result<Self, Error> {
        Self::from_text(text).map_err(|refusal| refusal.about("game").into_error())
    }
}

impl fmt::Display for Game {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(&self.0)
    }
}
