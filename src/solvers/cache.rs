//! Work that is kept between questions, one set of tables for each variant asked about.

use super::choice::Method;
use super::sieve::{SEGMENT, Sieve};
use super::table::{SharedTable, shared};
use super::{bottom_up::BottomUp, lengths, nim::Nim, parity::Parity, periodic, planes, remainder::Remainder};
use crate::game::{Ending, Game, Variant};
use crate::question::Order;
use std::{cell::RefCell, rc::Rc};

const KEPT_VARIANTS: usize = 8;
const KEPT_BYTES: usize = 200 << 20;

/// Tables start empty and grow as questions need them.
pub(crate) struct Tables {
    pub variant: Variant,
    pub outcomes: SharedTable<'static>,
    pub lengths: SharedTable<'static>,
    pub nim: SharedTable<'static>,
}

impl Tables {
    fn new(variant: Variant, block_rows: usize) -> Self {
        let remainder = |modulus, is_misere: bool, gives_lengths| {
            shared(Remainder { modulus, offset: is_misere.into(), gives_lengths })
        };
        let outcomes = match Method::fastest(&variant) {
            Method::Parity => shared(Parity),
            Method::Remainder { modulus } => remainder(modulus, variant.stuck_wins(), false),
            Method::ResiduePlanes => shared(planes::Planes::new(block_rows)),
            Method::Periodic { largest_move } => shared(periodic::outcomes(&variant, largest_move)),
            Method::Sieve => shared(Sieve::new(variant.clone(), SEGMENT, ())),
            Method::BottomUp => shared(BottomUp::new(variant.clone(), Order::SmallestFirst, ())),
        };
        let nim = match Method::fastest(&variant) {
            Method::Parity => shared(Parity),
            Method::Remainder { modulus } => remainder(modulus, false, false),
            Method::Periodic { largest_move } => shared(periodic::nim_values(&variant, largest_move)),
            _ => shared(Nim::new(&variant)),
        };
        let lengths = match variant.modulus() {
            Some(modulus) => remainder(modulus, variant.stuck_wins(), true),
            None => lengths::table(&variant),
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

    pub fn tables(&self, game: &Game, ending: Ending) -> Rc<Tables> {
        let mut kept = self.kept.borrow_mut();
        let tables =
            match kept.iter().position(|(own, tables)| own == game && tables.variant.ending == ending) {
                Some(index) => kept.remove(index).1,
                None => Rc::new(Tables::new(Variant { rules: game.rules(), ending }, self.block_rows)),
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
        tables
    }
}
