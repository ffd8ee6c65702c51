//! The lesser games that subtract the members of a named, endless set.

use super::{SpeedHints, Subtraction};
use crate::arithmetic::is_prime;
use crate::game::moves::{KnownMembers, Members, Moves, first_few};
use crate::game::presentation::{Figure, Presentation, Shape, power_note};
use crate::game::{Rules, Typed};
use crate::input::number;
use crate::limits;
use crate::phrase::Phrase;
use crate::refusal::{Refusal, Result, Sentence, say};
use std::{iter::successors, rc::Rc};

#[derive(Clone, Copy)]
enum Set {
    Cubes,
    Triangular,
    Primes,
    Fibonacci,
    Powers(u64),
}

struct Named {
    set: Set,
    known: KnownMembers,
}

pub(crate) fn read(&Typed { name, text, .. }: &Typed<'_>) -> Result<Option<Rc<dyn Rules>>> {
    let set = match name {
        "cube" | "cubes" => Set::Cubes,
        "triangular" => Set::Triangular,
        "prime" | "primes" => Set::Primes,
        "fibonacci" => Set::Fibonacci,
        _ => match name.strip_prefix("powers-of").or_else(|| name.strip_prefix("power-of")) {
            Some(base) => Set::Powers(read_base(base.strip_prefix('-').unwrap_or(base), text)?),
            None => return Ok(None),
        },
    };
    Ok(Some(Rc::new(Named { set, known: KnownMembers::default() })))
}

pub(super) fn powers_of(base: u64) -> Rc<dyn Subtraction> {
    Rc::new(Named { set: Set::Powers(base), known: KnownMembers::default() })
}

fn read_base(text: &str, typed: &str) -> Result<u64> {
    let refusal = match number::read_bare(text, typed) {
        Ok(base @ 0..2) => Refusal::invalid(say::base_too_small(base)),
        Ok(base) => return Ok(base),
        Err(refusal) => refusal,
    };
    Err(refusal.advising(say::base_range()))
}

impl Set {
    fn members(self) -> Members {
        match self {
            Self::Cubes => Box::new((1..).map(|k| k * k * k)),
            Self::Triangular => Box::new((1..).map(|k| k * (k + 1) / 2)),
            Self::Primes => Box::new((2..).filter(|&k| is_prime(k))),
            Self::Fibonacci => {
                Box::new(successors(Some((1, 2)), |&(a, b)| Some((b, a + b))).map(|pair| pair.0))
            }
            Self::Powers(base) => Box::new(successors(Some(1), move |last: &u64| last.checked_mul(base))),
        }
    }

    fn word(self) -> &'static str {
        match self {
            Self::Cubes => "cube",
            Self::Triangular => "triangular",
            Self::Primes => "prime",
            Self::Fibonacci => "fibonacci",
            Self::Powers(_) => "powers",
        }
    }

    /// The set's own phrase in a group, such as `rule.cube`.
    fn phrase(self, group: &str) -> Phrase {
        let phrase = Phrase::new(&[group, ".", self.word()].concat());
        if let Self::Powers(base) = self { phrase.with("base", base) } else { phrase }
    }
}

impl Subtraction for Named {
    fn amounts(&self, pile: u64) -> Moves {
        Moves::up_to(self.known.covering(pile, || self.set.members()), pile)
    }

    fn amount_objection(&self, pile: u64, take: u64) -> Sentence {
        match self.set {
            Set::Cubes => say::take_not_cube(take, pile),
            Set::Triangular => say::take_not_triangular(take, pile),
            Set::Primes => say::take_not_prime(take, pile),
            Set::Fibonacci => say::take_not_fibonacci(take, pile),
            Set::Powers(base) => say::take_not_power(take, pile, base),
        }
    }
}

impl SpeedHints for Named {
    fn has_fixed_moves(&self) -> bool {
        true
    }

    fn table_limit(&self) -> u64 {
        if let Set::Primes = self.set { limits::PRIME_TABLE } else { limits::TABLE }
    }
}

impl Presentation for Named {
    fn name(&self) -> String {
        if let Set::Powers(base) = self.set {
            ["powers-of-", &base.to_string()].concat()
        } else {
            self.set.word().into()
        }
    }

    fn title(&self) -> Phrase {
        self.set.phrase("game")
    }

    fn rule(&self) -> Phrase {
        self.set.phrase("rule").with("first", first_few(self.set.members()).as_slice())
    }

    /// A025043 counts from 1. The Fibonacci game's A001581 does too, but leaves out position 0.
    fn oeis_offset(&self) -> u8 {
        matches!(self.set, Set::Primes).into()
    }

    fn figure(&self, _pile: u64, take: u64) -> Figure {
        let size = self.amounts(take).len() as u64;
        let (shape, note) = match self.set {
            Set::Cubes => (Shape::Heap, power_note(take, size, 3)),
            Set::Powers(base) => (Shape::Heap, power_note(take, base, size - 1)),
            Set::Triangular => (Shape::Triangle, None),
            Set::Primes | Set::Fibonacci => (Shape::Heap, None),
        };
        Figure { shape, size, note }
    }
}
