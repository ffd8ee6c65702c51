//! Work that is kept between questions, one set of tables for each variant asked about.

use super::choice::Method;
use super::sieve::{SEGMENT, Sieve};
use super::table::{SharedTable, shared};
use super::valuation::{Length, Outcome};
use super::{
    bottom_up::BottomUp, length_sieve::LengthSieve, nim::Nim, parity::Parity, periodic, planes,
    remainder::Remainder, states::States,
};
use crate::game::{Ending, Game, Rules, Variant};
use crate::keys::Order;
use crate::refusal::{Refusal, Result, say};
use std::{cell::RefCell, rc::Rc};

const KEPT_VARIANTS: usize = 8;
const KEPT_BYTES: usize = 200 << 20;

/// A game with its ending, and the work that is kept on it.
pub(crate) struct Ruleset {
    pub rules: Rc<dyn Rules>,
    pub ending: Ending,
    /// Only where the piles are independent.
    pub tables: Option<Rc<Tables>>,
}

impl Ruleset {
    pub fn variant(&self) -> Option<&Variant> {
        self.tables.as_ref().map(|tables| &tables.variant)
    }

    pub fn smallest_pile(&self) -> u64 {
        self.variant().map_or(0, |variant| variant.rules.smallest_pile())
    }
}

/// The values of one pile. They start empty and grow as questions need them.
pub(crate) struct Tables {
    pub variant: Variant,
    pub outcomes: SharedTable<'static>,
    pub lengths: SharedTable<'static>,
    pub nim: SharedTable<'static>,
}

impl Tables {
    fn new(variant: Variant, block_rows: usize) -> Self {
        let states = States::Pile(variant.clone());
        let outcomes = match Method::fastest(&variant) {
            Method::Parity => shared(Parity),
            Method::Remainder => shared(Remainder::of_outcomes(&variant)),
            Method::ResiduePlanes => shared(planes::Planes::new(block_rows)),
            Method::Periodic { largest_move } => shared(periodic::outcomes(&variant, largest_move)),
            Method::Sieve => shared(Sieve::new(variant.clone(), SEGMENT, ())),
            Method::BottomUp => shared(BottomUp::<Outcome, _>::new(states.clone(), Order::SmallestFirst, ())),
        };
        let nim = match Method::fastest(&variant) {
            Method::Parity => shared(Parity),
            Method::Remainder => shared(Remainder::of_nim_values(&variant)),
            Method::Periodic { largest_move } => shared(periodic::nim_values(&variant, largest_move)),
            _ => shared(Nim::new(&variant)),
        };
        let lengths = match Method::fastest(&variant) {
            Method::Remainder => shared(Remainder::of_lengths(&variant)),
            _ if variant.rules.has_fixed_moves() => shared(LengthSieve::new(&variant)),
            _ => shared(BottomUp::<Length, _>::new(states, Order::SmallestFirst, ())),
        };
        Self { lengths, outcomes, nim, variant }
    }

    fn bytes(&self) -> usize {
        let tables = [&self.outcomes, &self.lengths, &self.nim];
        tables.iter().fold(self.variant.rules.bytes(), |bytes, table| bytes + table.borrow().bytes())
    }
}

/// The tables of the variants asked about lately. A running job keeps its own alive.
pub(crate) struct Cache {
    block_rows: usize,
    /// Least recently used first.
    kept: RefCell<Vec<(Game, Rc<Tables>)>>,
}

impl Default for Cache {
    fn default() -> Self {
        Self::with_block_rows(planes::BLOCK_ROWS)
    }
}

impl Cache {
    pub fn with_block_rows(block_rows: usize) -> Self {
        Self { block_rows, kept: RefCell::default() }
    }

    #[cfg(feature = "binding")]
    pub fn clear(&self) {
        self.kept.take();
    }

    /// For the questions that are about every size of one pile.
    pub fn tables(&self, game: &Game, ending: Ending) -> Result<Rc<Tables>> {
        let ruleset = self.ruleset(game, ending);
        let cause =
            if ruleset.rules.on_row().is_some() { say::only_for_piles } else { say::needs_independent_piles };
        ruleset.tables.ok_or_else(|| Refusal::unsupported(cause()).about("game"))
    }

    pub fn ruleset(&self, game: &Game, ending: Ending) -> Ruleset {
        let mut kept = self.kept.borrow_mut();
        let tables =
            match kept.iter().position(|(own, tables)| own == game && tables.variant.ending == ending) {
                Some(index) => kept.remove(index).1,
                None => match game.rules().parts() {
                    Some(rules) => Rc::new(Tables::new(Variant { rules, ending }, self.block_rows)),
                    None => return Ruleset { rules: game.rules(), ending, tables: None },
                },
            };
        while kept.iter().map(|(_, tables)| tables.bytes()).sum::<usize>() > KEPT_BYTES {
            kept.remove(0);
        }
        // The smallest is the cheapest to make again.
        if kept.len() == KEPT_VARIANTS
            && let Some(smallest) = (0..kept.len()).min_by_key(|&index| kept[index].1.bytes())
        {
            kept.remove(smallest);
        }
        kept.push((game.clone(), tables.clone()));
        Ruleset { rules: tables.variant.rules.clone(), ending, tables: Some(tables) }
    }
}
