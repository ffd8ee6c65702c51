//! Games that subtract the members of a named, endless set.

use super::factors::is_prime;
use super::rules::{Family, Figure, Moves, Rules, Shape};
use crate::error::{Error, Result};
use crate::input::number;
use crate::limits;
use crate::text::{grouped, power};
use std::{cell::RefCell, iter::successors, rc::Rc};

#[derive(Clone, Copy)]
enum Set {
    Squares,
    Cubes,
    Triangular,
    Primes,
    Fibonacci,
    Powers(u64),
}

struct Named {
    set: Set,
    /// Every member up to the bound beside it; regrown when a larger pile asks.
    members: RefCell<(u64, Rc<[u64]>)>,
}

pub(super) fn read(name: &str) -> Result<Option<Rc<dyn Rules>>> {
    let set = match name {
        "square" | "squares" | "stone-game-iv" => Set::Squares,
        "cube" | "cubes" => Set::Cubes,
        "triangular" => Set::Triangular,
        "prime" | "primes" => Set::Primes,
        "fibonacci" => Set::Fibonacci,
        _ => match name.strip_prefix("powers-of").or_else(|| name.strip_prefix("power-of")) {
            Some(base) => Set::Powers(read_base(base.strip_prefix('-').unwrap_or(base))?),
            None => return Ok(None),
        },
    };
    Ok(Some(Rc::new(Named { set, members: RefCell::new((0, Rc::new([]))) })))
}

fn read_base(text: &str) -> Result<u64> {
    const RANGE: &str = "The base of the powers is a whole number from 2, as in powers-of-2.";
    match number::read(text).map_err(|error| error.advising(RANGE))? {
        base @ 0..2 => Err(Error::invalid(format!("{base} is too small.")).advising(RANGE)),
        base => Ok(base),
    }
}

impl Set {
    fn members(self) -> Box<dyn Iterator<Item = u64>> {
        match self {
            Self::Squares => Box::new((1..).map(|k| k * k)),
            Self::Cubes => Box::new((1..).map(|k| k * k * k)),
            Self::Triangular => Box::new((1..).map(|k| k * (k + 1) / 2)),
            Self::Primes => Box::new((2..).filter(|&k| is_prime(k))),
            Self::Fibonacci => {
                Box::new(successors(Some((1, 2)), |&(a, b)| Some((b, a + b))).map(|pair| pair.0))
            }
            Self::Powers(base) => Box::new(successors(Some(1), move |last: &u64| last.checked_mul(base))),
        }
    }

    fn noun(self) -> String {
        match self {
            Self::Squares => "a square number".into(),
            Self::Cubes => "a cube number".into(),
            Self::Triangular => "a triangular number".into(),
            Self::Primes => "a prime number".into(),
            Self::Fibonacci => "a Fibonacci number".into(),
            Self::Powers(base) => format!("a power of {}", grouped(base)),
        }
    }
}

impl Rules for Named {
    fn name(&self) -> String {
        match self.set {
            Set::Squares => "square".into(),
            Set::Cubes => "cube".into(),
            Set::Triangular => "triangular".into(),
            Set::Primes => "prime".into(),
            Set::Fibonacci => "fibonacci".into(),
            Set::Powers(base) => format!("powers-of-{base}"),
        }
    }

    fn sentence(&self) -> String {
        let first: Vec<String> = self.set.members().take(4).map(grouped).collect();
        let unit = if matches!(self.set, Set::Powers(_)) { "" } else { " of stones" };
        format!("Take turns removing {}{unit} ({}, …)", self.set.noun(), first.join(", "))
    }

    fn moves(&self, pile: u64) -> Moves {
        let (bound, members) = &mut *self.members.borrow_mut();
        if pile > *bound {
            *bound = pile.max(*bound * 2);
            *members = self.set.members().take_while(|member| member <= bound).collect();
        }
        Moves::up_to(members.clone(), pile)
    }

    fn objection(&self, _pile: u64, take: u64) -> String {
        format!("{} is not {}", grouped(take), self.set.noun())
    }

    fn table_limit(&self) -> u64 {
        match self.set {
            Set::Squares => limits::SQUARE_TABLE,
            Set::Primes => limits::PRIME_TABLE,
            _ => limits::TABLE,
        }
    }

    fn family(&self) -> Family {
        if matches!(self.set, Set::Squares) { Family::Squares } else { Family::Endless }
    }

    fn figure(&self, _pile: u64, take: u64) -> Figure {
        let size = self.moves(take).len() as u64;
        let (shape, note) = match self.set {
            Set::Squares => (Shape::Square, format!("= {}", power(size, 2))),
            Set::Cubes => (Shape::Heap, format!("= {}", power(size, 3))),
            Set::Powers(base) => (Shape::Heap, format!("= {}", power(base, size as u32 - 1))),
            Set::Triangular => (Shape::Triangle, String::new()),
            Set::Primes | Set::Fibonacci => (Shape::Heap, String::new()),
        };
        Figure { shape, size, note }
    }
}
