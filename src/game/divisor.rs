//! The divisor game: take a proper divisor of the pile.

use super::factors::Factoriser;
use super::rules::{Family, Figure, Moves, Rules, Shape};
use crate::error::Result;
use crate::text::grouped;
use std::{cell::RefCell, rc::Rc};

#[derive(Default)]
struct Divisor(RefCell<Factoriser>);

pub(super) fn read(name: &str) -> Result<Option<Rc<dyn Rules>>> {
    Ok(matches!(name, "divisor" | "divisors").then(|| Rc::new(Divisor::default()) as _))
}

impl Rules for Divisor {
    fn name(&self) -> String {
        "divisor".into()
    }

    fn sentence(&self) -> String {
        "Take turns removing a number of stones that divides the pile, but never all of it".into()
    }

    fn moves(&self, pile: u64) -> Moves {
        Moves::up_to(self.0.borrow_mut().divisors(pile.max(1)).into(), pile / 2)
    }

    fn objection(&self, pile: u64, take: u64) -> String {
        if take == pile {
            "the whole pile may not be taken".into()
        } else {
            format!("{} does not divide {}", grouped(take), grouped(pile))
        }
    }

    fn smallest_pile(&self) -> u64 {
        1
    }

    fn listing_nanoseconds(&self) -> f64 {
        350.0
    }

    fn family(&self) -> Family {
        Family::Parity
    }

    fn figure(&self, pile: u64, take: u64) -> Figure {
        let rows = pile / take;
        Figure { shape: Shape::Rows, size: rows, note: format!("= {} ÷ {}", grouped(pile), grouped(rows)) }
    }
}
