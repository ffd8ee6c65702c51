//! The games, and the registry that finds one by name.

mod divisor;
mod factors;
mod listed;
mod named;
mod rules;

#[cfg(all(test, not(target_arch = "wasm32")))]
pub(crate) use rules::Shape;
pub(crate) use rules::{Ending, Family, Figure, Moves, Rules, Variant};

use crate::error::{Error, Result};
use crate::input::{characters, list};
use crate::text::{either, quoted};
use serde::Serialize;
use std::{fmt, rc::Rc, str::FromStr};

/// Turns a name into rules, or passes on a name that is not its own.
type Reader = fn(&str) -> Result<Option<Rc<dyn Rules>>>;

/// One row a kind of rule: its reader, and the names it offers in menus and messages.
const REGISTRY: &[(Reader, &[&str])] = &[
    (named::read, &["square", "cube", "triangular", "prime", "fibonacci", "powers-of-2"]),
    (divisor::read, &["divisor"]),
];

pub(crate) fn names() -> impl Iterator<Item = &'static str> {
    REGISTRY.iter().flat_map(|(_, names)| names.iter().copied())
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
    pub fn from_moves(amounts: &[u64]) -> Result<Self> {
        Ok(Self(listed::from_amounts(amounts)?.name()))
    }

    pub(crate) fn rules(&self) -> Rc<dyn Rules> {
        read(&self.0).unwrap_or_else(|_| unreachable!("a game's own name reads back"))
    }
}

fn read(text: &str) -> Result<Rc<dyn Rules>> {
    let name = characters::as_name(text);
    for (reader, _) in REGISTRY {
        if let Some(rules) = reader(name.strip_suffix("-game").unwrap_or(&name))? {
            return Ok(rules);
        }
    }
    if !name.is_empty()
        && !name.contains(|character: char| character.is_ascii_digit() || "[{(".contains(character))
    {
        let advice = format!("Use {}, or a list of moves such as 1,3,4.", either(names()));
        return Err(Error::invalid(format!("There is no game called {}.", quoted(text))).advising(&advice));
    }
    listed::from_amounts(&list::read_moves(text)?)
}

impl FromStr for Game {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        read(text).map(|rules| Self(rules.name())).map_err(|error| error.about("game"))
    }
}

impl fmt::Display for Game {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(&self.0)
    }
}
