//! Conditions in plain English, such as `n is odd`, `n mod 7 is 0 or 2` and `x divides n`.

use super::Parser;
use crate::formula::term::Operator::{self, *};
use crate::formula::{Role, Term, tokens};
use crate::input::characters::is_one_of;
use crate::refusal::{Refusal, Result, say};

impl Parser<'_> {
    pub(super) fn starts_words(&self) -> bool {
        is_one_of(self.token(), "is divides")
    }

    /// Reads from `is` or `divides` on.
    pub(super) fn in_words(&mut self, subject: Term) -> Result<Term> {
        if self.skips("divides") {
            return Ok(leaves(self.operand(In.tightness(), false)?, subject, 0));
        }
        self.expect("is")?;
        let is_neither = self.skips("neither");
        let is_negated = is_neither || self.skips("not");
        let word = self.token();
        let is_word = word.starts_with(|first: char| first.is_ascii_lowercase())
            && Operator::spelled(self.next()).is_none_or(Operator::is_condition);
        let term = if is_word && !is_neither {
            self.property(subject)?
        } else {
            self.values(subject, if is_neither { "nor" } else { "or" })?
        };
        Ok(if is_negated { Term::new(Not, vec![term]) } else { term })
    }

    /// As in `odd`, `a prime number` and `a multiple of 4`.
    fn property(&mut self, subject: Term) -> Result<Term> {
        let _ = self.skips("a") || self.skips("an");
        if is_one_of(self.second_token(), "square cube") {
            self.skips("perfect");
        }
        let (word, start) = (self.token(), self.at);
        self.skip();
        let term = match word {
            "odd" => leaves(subject, Term::of_number(2), 1),
            "even" => leaves(subject, Term::of_number(2), 0),
            "prime" => Term::new(Prime, vec![subject]),
            "square" => Term::new(Square, vec![subject]),
            "cube" => Term::new(Cube, vec![subject]),
            "multiple" => return Ok(leaves(subject, self.object("of")?, 0)),
            "divisible" => return Ok(leaves(subject, self.object("by")?, 0)),
            "divisor" | "factor" => return Ok(leaves(self.object("of")?, subject, 0)),
            "power" => return Ok(Term::new(Power, vec![subject, self.object("of")?])),
            "digit" => return Ok(Term::new(InDigits, vec![subject, self.object("of")?])),
            _ => return Err(self.unknown_property(word, start)),
        };
        self.skips("number");
        Ok(term)
    }

    /// One number or name. In `a power of 2 - 1` it is not clear what the 1 is taken from.
    fn object(&mut self, preposition: &str) -> Result<Term> {
        self.expect(preposition)?;
        let object = self.operand(Times.tightness(), false)?;
        match Operator::spelled(self.next()) {
            Some(next) if (Plus..=Remainder).contains(&next) => Err(self.refusal(say::unclear_object())),
            _ => Ok(object),
        }
    }

    fn unknown_property(&self, word: &str, at: usize) -> Refusal {
        // `x is a proper divisor of n`
        let name = if word == "proper" { self.token() } else { word };
        let is_game = self.role == Role::Rule && is_one_of(name, "triangular fibonacci divisor");
        self.refusal_at(at, if is_game { say::use_named_game(name) } else { say::no_is(self.role.subject()) })
    }

    /// As in `3` and `0, 2 or 5`.
    fn values(&mut self, subject: Term, conjunction: &str) -> Result<Term> {
        if matches!(subject.operator, Pile | Amount) {
            self.equated = Some(subject.operator);
        }
        let mut operands = vec![subject];
        loop {
            let start = self.at;
            let value = self.operand(In.tightness(), false)?;
            // `1,500` may be two values.
            if value.operator == Number && self.text[start..self.at].contains(',') {
                return Err(self.refusal_at(start, say::group_with_underscores()));
            }
            operands.push(value);
            let has_comma = self.skips(",");
            if self.token() == conjunction && self.is_lone_number_next() {
                self.skip();
            } else if !has_comma {
                return Ok(Term::new(if operands.len() == 2 { Equal } else { In }, operands));
            }
        }
    }

    /// Whether a number stands alone after the next token, and does not start a condition as in `or 9 < n`.
    fn is_lone_number_next(&self) -> bool {
        let number = self.second_token();
        let rest = self.text[self.at + self.token().len()..].trim_start();
        let after = tokens::standard(tokens::first(rest[number.len()..].trim_start()));
        number.starts_with(|first: char| first.is_ascii_digit())
            && (after.is_empty() || is_one_of(after, "or nor and , ) ."))
    }
}

/// `number % divisor == remainder`
fn leaves(number: Term, divisor: Term, remainder: u64) -> Term {
    Term::new(Equal, vec![Term::new(Remainder, vec![number, divisor]), Term::of_number(remainder)])
}
