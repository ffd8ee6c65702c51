//! The games, and the registry that finds one by name.

mod catalogue;
pub(crate) mod listings;
mod moves;
pub(crate) mod presentation;
pub(crate) mod rows;
mod rules;
pub(crate) mod splitting;
pub(crate) mod subtraction;
#[cfg(all(test, not(target_arch = "wasm32")))]
mod test_games;
pub(crate) mod tied;

#[cfg(all(test, not(target_arch = "wasm32")))]
pub(crate) use catalogue::Group;
pub(crate) use catalogue::{Entry, catalogue, entry_for};
pub(crate) use moves::Moves;
pub use presentation::Idea;
pub(crate) use presentation::{Evidence, GameKind, Presentation};
pub(crate) use rules::{Choices, Edge, Ending, Gain, LOSS, Rules, Score, WIN};
pub(crate) use subtraction::{FormulaMoves, Shortcut, Subtraction, Variant};

use crate::error::Error;
use crate::input::characters;
use crate::refusal::{Refusal, Result, excerpt, say};
use serde::Serialize;
use std::{fmt, rc::Rc, str::FromStr};
use subtraction::{condition, divisor, listed, named, range, square};

/// A game as it was typed, and in the forms that readers look at.
pub(crate) struct Typed<'a> {
    text: &'a str,
    plain: String,
    /// As in `powers-of-2`, without a closing "game" or "numbers".
    name: &'a str,
}

/// Turns text into rules, refuses it, or passes on text that is not of its kind.
type Reader = fn(&Typed<'_>) -> Result<Option<Rc<dyn Rules>>>;

/// One row a kind of rule: its reader, and the names it offers in menus and messages.
/// The first reader to make rules of a text decides. If none does, the last to refuse it gives the reason.
const REGISTRY: &[(Reader, &[&str])] = &[
    (listed::read, &[]),
    (condition::read, &[]),
    (square::read, &["square"]),
    (named::read, &["cube", "triangular", "prime", "fibonacci", "powers-of-2"]),
    (divisor::read, &["divisor"]),
    (range::read, &["nim"]),
    // The picker lists these, and they would make a message too long.
    (rows::read, &[]),
    (splitting::read, &[]),
    (tied::read, &[]),
    #[cfg(all(test, not(target_arch = "wasm32")))]
    (test_games::read, &[]),
];

fn names() -> impl Iterator<Item = &'static str> {
    REGISTRY.iter().flat_map(|(_, names)| names.iter().copied())
}

pub(crate) fn named_games() -> impl Iterator<Item = Rc<dyn Rules>> {
    names().filter_map(|name| read(name).ok())
}

/// The rules of a game. Parse one from a name, a list of moves, a formula or an octal code.
///
/// ```
/// # use takeaway::Game;
/// assert_eq!("Squares".parse(), Ok(Game::square()));
/// assert_eq!("{4, 1, 3}".parse(), Game::from_moves(&[1, 3, 4]));
/// assert_eq!("2k ≤ N".parse::<Game>().unwrap().to_string(), "2*x <= n");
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

    /// Whether it is spelt as a name, rather than as moves or a formula.
    pub(crate) fn is_named(&self) -> bool {
        names().any(|name| name == self.0)
            || self.rules().kind() != GameKind::Amounts && !self.0.contains('.')
    }

    pub(crate) fn rules(&self) -> Rc<dyn Rules> {
        read(&self.0).unwrap_or_else(|_| unreachable!("a game's own name reads back"))
    }
}

fn read(text: &str) -> Result<Rc<dyn Rules>> {
    let plain = characters::plain(text);
    // Other readers would take a code for a number.
    if let Some(rules) = splitting::read_code(text, &plain)? {
        return Ok(rules);
    }
    let name = with_roman_numeral(characters::as_name(text).replace("'s", "s"));
    let name = name.strip_suffix("-game").or_else(|| name.strip_suffix("-numbers")).unwrap_or(&name);
    let (typed, mut refusal) = (Typed { text, plain, name }, None);
    for (reader, _) in REGISTRY {
        match reader(&typed) {
            Ok(Some(rules)) => return Ok(rules),
            Ok(None) => {}
            Err(own) => refusal = Some(own),
        }
    }
    Err(refusal.unwrap_or_else(|| {
        Refusal::invalid(say::unknown_game(excerpt(text)))
            .advising(say::use_game(&names().collect::<Vec<_>>()))
            .advising(say::other_games())
    }))
}

/// `stone-game-3` as `stone-game-iii`.
fn with_roman_numeral(name: String) -> String {
    let number =
        name.strip_prefix("stone-game-").and_then(|number| number.parse::<usize>().ok()?.checked_sub(1));
    let numeral = number.and_then(|number| "i ii iii iv v vi vii viii ix".split(' ').nth(number));
    numeral.map_or(name, |numeral| ["stone-game-", numeral].concat())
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
