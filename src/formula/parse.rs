//! Reads a formula by precedence climbing. Numbers and conditions never stand in for each other.

mod congruence;
mod doubts;
mod words;

use super::term::Operator::{self, *};
use super::{Role, Term, print, tokens};
use crate::input::{characters::digits_around, list};
use crate::limits::FORMULA_NESTING;
use crate::refusal::{Refusal, Result, Sentence, excerpt, say};

/// The characters that a refusal quotes before its mark.
const QUOTED_BEFORE: usize = 22;

struct Parser<'a> {
    text: &'a str,
    /// Where the next token starts.
    at: usize,
    role: Role,
    depth: usize,
    /// Whether the amount is written `x` or `k`.
    amount_name: Option<&'a str>,
    /// The depth at which `mod` ends a term, because what is being read may be the 1 of `x = 1 mod 3`.
    residue_depth: Option<usize>,
    /// The variable of the last equation that had no modulus, such as `n = 0`.
    equated: Option<Operator>,
}

pub(super) fn condition(text: &str, role: Role) -> Result<Term> {
    let mut parser =
        Parser { text, at: 0, role, depth: 0, amount_name: None, residue_depth: None, equated: None };
    let term = parser.term(0)?;
    match parser.next() {
        "" if role != Role::Guess && !term.operator.is_condition() && !term.has(Remainder) => {
            Err(parser.refusal(say::expected_condition_on_amount()))
        }
        "" => parser.check(&term, true, 0).map(|()| term),
        _ if term.operator.is_condition() => Err(parser.refusal(say::expected_end())),
        _ => Err(parser.refusal(say::expected_operator())),
    }
}

impl<'a> Parser<'a> {
    fn token(&self) -> &'a str {
        tokens::first(&self.text[self.at..])
    }

    /// The next token, in its standard spelling.
    fn next(&self) -> &'a str {
        tokens::standard(self.token())
    }

    fn skip(&mut self) {
        let rest = &self.text[self.at + self.token().len()..];
        self.at = self.text.len() - rest.trim_start_matches([' ', '\n']).len();
    }

    /// The token after the next.
    fn second_token(&self) -> &'a str {
        tokens::first(self.text[self.at + self.token().len()..].trim_start())
    }

    fn skips(&mut self, sign: &str) -> bool {
        let is_next = self.next() == sign;
        if is_next {
            self.skip();
        }
        is_next
    }

    fn expect(&mut self, sign: &str) -> Result<()> {
        if self.skips(sign) { Ok(()) } else { Err(self.refusal(say::expected_sign(sign))) }
    }

    fn refusal(&self, expected: Sentence) -> Refusal {
        self.refusal_at(self.at, tokens::way_to_write(self.token(), self.role).unwrap_or(expected))
    }

    fn refusal_at(&self, at: usize, expected: Sentence) -> Refusal {
        let (before, after) = self.text.split_at(at);
        let count = before.chars().count();
        let mut marked = String::from(if count > QUOTED_BEFORE { "…" } else { "" });
        marked.extend(before.chars().skip(count.saturating_sub(QUOTED_BEFORE)));
        marked.push('▸');
        marked.push_str(after);
        Refusal::invalid(say::unreadable_formula(count + 1, excerpt(&marked))).advising(expected)
    }

    /// `term` was read from `start` up to here.
    fn check(&self, term: &Term, is_condition: bool, start: usize) -> Result<()> {
        match (term.operator.is_condition(), is_condition) {
            (false, true) => Err(self.refusal(say::expected_comparison())),
            (true, false) => Err(self.refusal_at(start, say::expected_number_not_condition())),
            _ => Ok(()),
        }
    }

    fn operand(&mut self, tightness: u8, is_condition: bool) -> Result<Term> {
        let start = self.at;
        let term = self.term(tightness)?;
        self.check(&term, is_condition, start).map(|()| term)
    }

    /// Reads what stands one level further in.
    fn nested(&mut self, tightness: u8, is_condition: Option<bool>) -> Result<Term> {
        self.depth += 1;
        if self.depth > FORMULA_NESTING {
            return Err(Refusal::too_large(say::formula_too_deep(FORMULA_NESTING)));
        }
        let term = match is_condition {
            Some(is_condition) => self.operand(tightness, is_condition),
            None => self.term(tightness),
        };
        self.depth -= 1;
        term
    }

    /// Reads on for as long as the operators bind more tightly than `tightness`.
    fn term(&mut self, tightness: u8) -> Result<Term> {
        let start = self.at;
        let mut left = self.start()?;
        // The operator that made `left`, unless it is in brackets.
        let mut last: Option<Operator> = None;
        loop {
            let (operator, is_implied) = match Operator::spelled(self.next()) {
                _ if self.ends_residue() => return Ok(left),
                _ if self.starts_words() => (In, false),
                Some(Not) => (In, false),
                Some(operator) if operator <= Raised && operator != InDigits => (operator, false),
                _ if self.implies_product(&left) && !self.starts_next_statement(tightness) => (Times, true),
                _ => return Ok(left),
            };
            // In `n/2x` and `2^2x`, people differ on what the x multiplies.
            let is_unclear = tightness == Negative.tightness() || matches!(last, Some(Quotient | Remainder));
            if is_implied && is_unclear {
                return Err(self.refusal(say::unclear_product()));
            }
            if operator.tightness() <= tightness {
                return Ok(left);
            }
            let is_chained = operator.is_comparison() && last.is_some_and(Operator::is_comparison);
            if !is_chained {
                self.check(&left, operator <= And, start)?;
            }
            let sign_at = self.at;
            if !is_implied && operator != In {
                self.skip();
            }
            left = match operator {
                In if self.starts_words() => self.in_words(left)?,
                In => self.membership(left)?,
                Raised => Term::new(Raised, vec![left, self.nested(Negative.tightness(), Some(false))?]),
                Equal | Unequal if !is_chained => self.equation(left, operator, sign_at)?,
                _ => {
                    let right = self.operand(operator.tightness(), operator <= And)?;
                    if is_chained {
                        chained(left, operator, right)
                    } else {
                        Term::new(operator, vec![left, right])
                    }
                }
            };
            self.check_doubts(&left, start, sign_at)?;
            last = Some(operator);
        }
    }

    /// As in `2x` and `n(n + 1)`.
    fn implies_product(&self, left: &Term) -> bool {
        let is_factor = Operator::spelled(self.next()).is_some_and(|next| next >= Gcd && next != Number);
        let follows_letter = self.text[..self.at].trim_end().ends_with(['x', 'k', 'n']);
        !left.operator.is_condition() && (self.next() == "(" || is_factor && !follows_letter)
    }

    fn start(&mut self) -> Result<Term> {
        let (token, start) = (self.token(), self.at);
        if token.starts_with(|first: char| first.is_ascii_digit()) {
            return self.number();
        }
        if self.skips("(") {
            let inside = self.nested(0, None)?;
            return self.expect(")").map(|()| inside);
        }
        let operator = Operator::spelled(self.next());
        self.skip();
        let expected = match operator {
            Some(Not) => return Ok(Term::new(Not, vec![self.nested(Not.tightness(), Some(true))?])),
            Some(Minus) => {
                return Ok(Term::new(Negative, vec![self.nested(Times.tightness(), Some(false))?]));
            }
            Some(Amount) if self.role == Role::Guess => say::guess_has_amount(),
            Some(Amount) if *self.amount_name.get_or_insert(token) != token => say::both_x_and_k(),
            Some(variable @ (Pile | Amount)) => return Ok(Term::new(variable, Vec::new())),
            Some(InDigits) => say::digits_need_in(if self.role == Role::Rule { "x" } else { "7" }),
            Some(function) if function.is_function() => return self.call(function),
            None if token.starts_with(|first: char| first.is_ascii_lowercase()) => {
                let unknown = if self.role == Role::Rule { say::unknown_name } else { say::unknown_in_guess };
                unknown(excerpt(token), &Operator::function_names())
            }
            _ if self.role == Role::Guess => say::expected_number_or_pile(),
            _ => say::expected_number_or_name(),
        };
        Err(self.refusal_at(start, tokens::way_to_write(token, self.role).unwrap_or(expected)))
    }

    fn number(&mut self) -> Result<Term> {
        let start = self.at;
        let mut digits = String::new();
        loop {
            let end = self.at + self.token().len();
            digits.push_str(self.token());
            self.skip();
            let is_grouped = self.text[end..].starts_with(',')
                && matches!(digits_around(self.text.as_bytes(), end), (..=3, 3));
            // Only outside all brackets is a comma sure to group digits, and not to part two numbers.
            if is_grouped && self.depth == 0 {
                self.skip();
            } else if is_grouped && self.text.contains(", ") {
                return Err(self.refusal_at(start, say::group_with_underscores()));
            } else {
                break;
            }
        }
        list::read_any_size(&digits, self.text).map(Term::of_number).map_err(|refusal| {
            if digits.contains('.') && !refusal.is_too_large() {
                refusal.advising(say::no_decimals())
            } else {
                refusal
            }
        })
    }

    fn call(&mut self, function: Operator) -> Result<Term> {
        self.expect("(")?;
        let mut operands = vec![self.nested(0, Some(false))?];
        let takes_any_number = matches!(function, Gcd | Min | Max);
        while operands.len() == 1 && (takes_any_number || function == Power)
            || takes_any_number && self.next() == ","
        {
            self.expect(",")?;
            operands.push(self.nested(0, Some(false))?);
        }
        self.expect(")").map(|()| Term::new(function, operands))
    }

    /// From `in` or `not in` on.
    fn membership(&mut self, member: Term) -> Result<Term> {
        let is_negated = self.skips("not");
        self.expect("in")?;
        let operator = if self.skips("digits") { InDigits } else { In };
        let closing = match self.next() {
            "(" => ")",
            "{" if operator == In => "}",
            "[" if operator == In => "]",
            _ => return Err(self.refusal(say::expected_set())),
        };
        let (start, mut operands) = (self.at, vec![member]);
        while operands.len() == 1 || operator == In && self.next() == "," {
            self.skip();
            operands.push(self.nested(0, Some(false))?);
        }
        self.expect(closing)?;
        // To a programmer `[1, 5]` is two numbers, and to a mathematician five.
        if closing != "}" && operator == In && operands.len() == 3 {
            return Err(self.refusal_at(start, set_or_interval(operands)));
        }
        let term = Term::new(operator, operands);
        Ok(if is_negated { Term::new(Not, vec![term]) } else { term })
    }
}

/// Both readings of a member and two numbers, spelled out.
fn set_or_interval(operands: Vec<Term>) -> Sentence {
    let spelled = |term: Term| {
        let mut text = String::new();
        print::write(&term, &mut text);
        excerpt(&text)
    };
    let from_least = Term::new(AtMost, vec![operands[1].clone(), operands[0].clone()]);
    let between = chained(from_least, AtMost, operands[2].clone());
    say::set_or_interval(spelled(Term::new(In, operands)), spelled(between))
}

fn chained(left: Term, comparison: Operator, right: Term) -> Term {
    let mut links = if left.operator == Chain { left.operands } else { vec![left] };
    let shared = links[links.len() - 1].operands[1].clone();
    links.push(Term::new(comparison, vec![shared, right]));
    Term::new(Chain, links)
}
