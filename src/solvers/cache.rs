//! Work that is kept between questions, one set of tables for each variant asked about.

use super::choice::{Method, has_parity_nim_values};
use super::sieve::{SEGMENT, Sieve};
use super::table::{SharedTable, shared};
use super::{bottom_up::BottomUp, lengths, nim, parity::Parity, period::Periodic, planes};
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
    /// The outcomes again, where they must repeat.
    pub periodic: Option<Rc<RefCell<Periodic>>>,
}

impl Tables {
    fn new(variant: Variant, block_rows: usize) -> Self {
        let mut periodic = None;
        let outcomes: SharedTable = match Method::fastest(&variant) {
            Method::Parity => shared(Parity),
            Method::ResiduePlanes => shared(planes::Planes::new(block_rows)),
            Method::Periodic { largest_move } => {
                periodic.insert(Rc::new(RefCell::new(Periodic::new(&variant, largest_move)))).clone()
            }
            Method::Sieve => shared(Sieve::new(variant.clone(), SEGMENT, ())),
            Method::BottomUp => shared(BottomUp::new(variant.clone(), Order::SmallestFirst, ())),
        };
        let nim =
            if has_parity_nim_values(&variant) { shared(Parity) } else { shared(nim::Nim::new(&variant)) };
        Self { lengths: lengths::table(&variant), outcomes, nim, periodic, variant }
    }

    fn bytes(&self) -> usize {
        [&self.outcomes, &self.lengths, &self.nim].iter().map(|table| table.borrow().bytes()).sum()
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

    #[cfg(target_arch = "wasm32")]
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
