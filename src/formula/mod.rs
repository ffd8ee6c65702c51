//! Conditions on the amount x and the pile n: the language of a game's rule, and of a guess.

mod evaluate;
mod functions;
mod outline;
mod parse;
mod print;
mod runs;
mod screen;
mod shape;
mod span;
mod term;
mod tokens;

pub(crate) use evaluate::Answers;
pub(crate) use runs::RunFinder;
pub(crate) use screen::Screen;
pub(crate) use term::{Operator, Term};
pub(crate) use tokens::looks_like_formula;

use crate::input::characters::plain;
use crate::limits::FORMULA_CHARACTERS;
use crate::refusal::{Refusal, Result, say};

/// What a formula says.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Role {
    /// Which x may be taken from n.
    Rule,
    /// From which n the first player wins.
    Guess,
}

impl Role {
    /// The letter that advice speaks of.
    fn subject(self) -> &'static str {
        if self == Self::Rule { "x" } else { "n" }
    }
}

pub(crate) struct Formula {
    pub condition: Term,
    role: Role,
}

impl Formula {
    pub fn read(typed: &str, role: Role) -> Result<Self> {
        // The standard spelling can be the longer one, and it has to read back within the limits too.
        Self::parse(&Self::parse(typed, role)?.spelling(), role)
    }

    fn parse(typed: &str, role: Role) -> Result<Self> {
        if typed.trim().chars().nth(FORMULA_CHARACTERS).is_some() {
            return Err(Refusal::too_large(say::formula_too_long(FORMULA_CHARACTERS)));
        }
        let text = plain(typed);
        // What comes along when a line is copied from a program or from TeX.
        let text = text.strip_prefix("return ").unwrap_or(&text).trim_matches(['$', ';', ' ', '\n']);
        let (says_loses, text) = if role == Role::Guess { side_and_condition(text) } else { (false, text) };
        let condition = parse::condition(text, role)?;
        let condition = if says_loses { Term::new(Operator::Not, vec![condition]) } else { condition };
        Ok(Self { condition, role })
    }

    pub fn spelling(&self) -> String {
        let mut text = String::new();
        print::write(&self.condition, &mut text);
        text
    }
}

/// A guess may be a whole sentence: `[the player to move] loses [exactly] when n is odd.`
/// Returns whether it says where the first player loses, and its condition.
fn side_and_condition(text: &str) -> (bool, &str) {
    fn after<'a>(text: &'a str, openings: &[&str]) -> Option<&'a str> {
        openings.iter().find_map(|opening| text.strip_prefix(opening))
    }
    let text = text.strip_suffix('.').unwrap_or(text);
    let verb = after(text, &["the player to move ", "the first player "]).unwrap_or(text);
    match after(verb, &["wins ", "loses "]).and_then(|rest| after(rest, &["when ", "exactly when "])) {
        Some(condition) => (verb.starts_with("loses"), condition.trim_start()),
        None => (false, text),
    }
}
