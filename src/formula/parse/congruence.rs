//! Equations, and among them congruences: `x = 1 mod 3` and `x ≡ 1 (mod 3)` both become `x % 3 == 1`.

use super::Parser;
use crate::formula::shape::constant;
use crate::formula::term::Operator::{self, *};
use crate::formula::{Term, tokens};
use crate::input::characters::is_one_of;
use crate::refusal::{Result, say};

/// The word, unlike the sign `%`, which always takes a remainder.
pub(super) fn is_mod(token: &str) -> bool {
    token != "%" && tokens::standard(token) == "%"
}

impl Parser<'_> {
    pub(super) fn ends_residue(&self) -> bool {
        self.starts_bracketed_modulus() || self.residue_depth == Some(self.depth) && is_mod(self.token())
    }

    fn starts_bracketed_modulus(&self) -> bool {
        self.token() == "(" && is_mod(self.second_token())
    }

    /// Reads on from after the sign of `comparison`, which stands at `sign_at`.
    pub(super) fn equation(&mut self, left: Term, comparison: Operator, sign_at: usize) -> Result<Term> {
        let says_congruent = is_one_of(tokens::first(&self.text[sign_at..]), "≡ ≢ \\equiv");
        // In `0 = n mod x` and `x mod 2 = n mod 3`, each `mod` takes a remainder.
        let is_residue_next = self.token().parse::<u64>().is_ok() && is_mod(self.second_token());
        let takes_remainder =
            !says_congruent && (left.operator == Number || left.has(Remainder) && !is_residue_next);
        let mut residues = self.residues((!takes_remainder).then_some(self.depth))?;
        let (mod_at, is_bare) = (self.at, is_mod(self.token()));
        let Some(modulus) = self.modulus()? else {
            if says_congruent || residues.len() > 1 {
                return Err(self.refusal(say::expected_sign("mod")));
            }
            if matches!(left.operator, Pile | Amount) && residues[0].operator == Number {
                self.equated = Some(left.operator);
            }
            residues.insert(0, left);
            return Ok(Term::new(comparison, residues));
        };
        // `x = n mod 3` is a remainder to a programmer, and in `n = 0 or n = 2 mod 7` one modulus may serve both.
        let may_be_remainder = is_bare && residues.iter().any(|residue| constant(residue).is_none());
        let is_chained = Operator::spelled(self.next()).is_some_and(Operator::is_comparison);
        if is_chained || !says_congruent && (may_be_remainder || self.equated == Some(left.operator)) {
            return Err(self.refusal_at(mod_at, say::unclear_mod()));
        }
        let sides =
            [left].into_iter().chain(residues).map(|side| reduced(side, &modulus)).collect::<Vec<_>>();
        Ok(match comparison {
            _ if sides.len() == 2 => Term::new(comparison, sides),
            Equal => Term::new(In, sides),
            _ => Term::new(Not, vec![Term::new(In, sides)]),
        })
    }

    /// An equation's right side, or the several of `n ≡ 0, 2 (mod 7)`.
    fn residues(&mut self, residue_depth: Option<usize>) -> Result<Vec<Term>> {
        let outer = std::mem::replace(&mut self.residue_depth, residue_depth);
        let mut residues = vec![self.operand(Equal.tightness(), false)?];
        while self.text[self.at..].contains("mod") && self.skips(",") {
            residues.push(self.operand(Equal.tightness(), false)?);
        }
        self.residue_depth = outer;
        Ok(residues)
    }

    /// The 3 of `mod 3`, `(mod 3)` or `\pmod{3}`, if one of those is next.
    fn modulus(&mut self) -> Result<Option<Term>> {
        let closing = if self.starts_bracketed_modulus() {
            self.skip();
            Some(")")
        } else if is_mod(self.token()) || self.token() == "\\pmod" {
            None
        } else {
            return Ok(None);
        };
        self.skip();
        let closing = closing.or_else(|| self.skips("{").then_some("}"));
        let modulus = self.operand(Equal.tightness(), false)?;
        closing.map_or(Ok(()), |sign| self.expect(sign)).map(|()| Some(modulus))
    }
}

/// `term % modulus`, worked out where that can be done at once.
fn reduced(term: Term, modulus: &Term) -> Term {
    if term.operator == Number && term.number == 0 {
        return term;
    }
    let is_known = modulus.operator == Number;
    let remainder = Term::new(Remainder, vec![term, modulus.clone()]);
    constant(&remainder).filter(|_| is_known).map_or(remainder, Term::of_number)
}
