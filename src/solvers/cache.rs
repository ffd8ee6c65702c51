//! Work that is kept between questions, one set of tables for each game and ending asked about.

use super::choice::{self, Method};
use super::sieve::{SEGMENT, Sieve};
use super::table::{SharedTable, shared};
use super::valuation::{Length, Outcome};
use super::{
    bottom_up::BottomUp, formula, length_sieve::LengthSieve, listed_losses::ListedLosses, nim::Nim,
    parity::Parity, periodic, planes, remainder::Remainder, states::States,
};
use crate::game::{Ending, Game, Rules, Variant, splitting::Splitting, tied::ClosedForm};
use crate::keys::{Order, Sequence};
use crate::limits;
use crate::refusal::{Refusal, Result, say};
use std::{cell::RefCell, rc::Rc};

const KEPT_RULESETS: usize = 8;
const KEPT_BYTES: usize = 200 << 20;

/// A game with its ending, and the work that is kept on it.
#[derive(Clone)]
pub(crate) struct Ruleset {
    pub rules: Rc<dyn Rules>,
    pub ending: Ending,
    /// Only for a subtraction game.
    pub tables: Option<Rc<Tables>>,
    /// In the normal play of a game that splits piles, the game and its nim-values.
    pub splits: Option<(Splitting, SharedTable<'static>)>,
}

/// One value for each size of a single pile, and the largest size that may be asked about.
pub(crate) struct Column {
    pub table: SharedTable<'static>,
    pub reach: u64,
}

impl Ruleset {
    fn new(rules: Rc<dyn Rules>, ending: Ending, block_rows: usize) -> Self {
        let tables =
            rules.clone().parts().map(|rules| Rc::new(Tables::new(Variant { rules, ending }, block_rows)));
        let splitting = rules.splitting().filter(|_| ending == Ending::StuckLoses);
        let splits = splitting.map(|splitting| (splitting, shared(periodic::split_values(splitting))));
        Self { rules, ending, tables, splits }
    }

    pub fn variant(&self) -> Option<&Variant> {
        self.tables.as_ref().map(|tables| &tables.variant)
    }

    /// The table of a game whose piles are independent. In misère play it is still that of normal play.
    pub fn nim_values(&self) -> Option<&SharedTable<'static>> {
        self.tables.as_ref().map(|tables| &tables.nim).or(self.splits.as_ref().map(|splits| &splits.1))
    }

    /// Only in normal play.
    pub fn closed_form(&self) -> Option<&dyn ClosedForm> {
        self.rules.closed_form().filter(|_| self.ending == Ending::StuckLoses)
    }

    pub fn smallest_pile(&self) -> u64 {
        self.variant().map_or(0, |variant| variant.rules.smallest_pile())
    }

    /// For the questions that are about every size of one pile.
    pub fn column(&self, of: Sequence) -> Result<Column> {
        let is_misere = self.ending == Ending::StuckWins;
        let column = |table: &SharedTable<'static>, reach| Ok(Column { table: table.clone(), reach });
        let losing_piles = self.rules.closed_form().and_then(ClosedForm::losing_piles);
        let (key, cause) = match (&self.tables, &self.splits, losing_piles, of) {
            _ if self.rules.on_row().is_some() => ("game", say::only_for_piles()),
            (.., Sequence::Nim) if is_misere => ("misere", say::nim_values_not_misere()),
            (Some(tables), ..) => {
                return match of {
                    Sequence::Losing => column(&tables.outcomes, choice::winners_reach(&tables.variant)),
                    Sequence::Nim => column(&tables.nim, choice::table_reach(&tables.variant)),
                    Sequence::Length => column(&tables.lengths, choice::lengths_reach(&tables.variant)),
                };
            }
            (_, None, None, _) if self.rules.splitting().is_none() => {
                ("game", say::needs_independent_piles())
            }
            _ if is_misere => ("misere", say::misere_has_no_table()),
            (.., Sequence::Length) => ("of", say::has_no_lengths()),
            (_, Some((splitting, values)), ..) => {
                return column(values, choice::splits_reach(splitting).min(limits::TABLE));
            }
            (_, _, Some(piles), Sequence::Losing) => {
                return column(&shared(ListedLosses(piles)), limits::LARGEST_NUMBER);
            }
            _ => ("game", say::needs_independent_piles()),
        };
        Err(Refusal::unsupported(cause).about(key))
    }

    fn bytes(&self) -> usize {
        self.tables.as_ref().map_or(0, |tables| tables.bytes())
            + self.splits.as_ref().map_or(0, |splits| splits.1.borrow().bytes())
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
        let (states, method) = (States::Pile(variant.clone()), Method::fastest(&variant));
        let nim = match method {
            Method::Parity => shared(Parity),
            Method::Remainder => shared(Remainder::of_nim_values(&variant)),
            Method::Periodic { largest_move } => shared(periodic::nim_values(&variant, largest_move)),
            _ => shared(Nim::new(&variant)),
        };
        if let Some(moves) = variant.rules.formula_moves() {
            let [outcomes, lengths] = formula::tables(&variant, moves);
            return Self { lengths, outcomes, nim, variant };
        }
        let outcomes = match method {
            Method::Parity => shared(Parity),
            Method::Remainder => shared(Remainder::of_outcomes(&variant)),
            Method::ResiduePlanes => shared(planes::Planes::new(block_rows)),
            Method::Periodic { largest_move } => shared(periodic::outcomes(&variant, largest_move)),
            Method::Sieve => shared(Sieve::new(variant.clone(), SEGMENT, ())),
            Method::BottomUp => shared(BottomUp::<Outcome, _>::new(states.clone(), Order::SmallestFirst, ())),
        };
        let lengths = match method {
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

/// The tables of the games asked about lately. A running job keeps its own alive.
pub(crate) struct Cache {
    block_rows: usize,
    /// Least recently used first.
    kept: RefCell<Vec<(Game, Ruleset)>>,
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

    pub fn ruleset(&self, game: &Game, ending: Ending) -> Ruleset {
        let mut kept = self.kept.borrow_mut();
        let ruleset = match kept.iter().position(|(own, ruleset)| own == game && ruleset.ending == ending) {
            Some(index) => kept.remove(index).1,
            None => Ruleset::new(game.rules(), ending, self.block_rows),
        };
        if ruleset.tables.is_none() && ruleset.splits.is_none() {
            return ruleset;
        }
        while kept.iter().map(|(_, ruleset)| ruleset.bytes()).sum::<usize>() > KEPT_BYTES {
            kept.remove(0);
        }
        // The smallest is the cheapest to make again.
        if kept.len() == KEPT_RULESETS
            && let Some(smallest) = (0..kept.len()).min_by_key(|&index| kept[index].1.bytes())
        {
            kept.remove(smallest);
        }
        kept.push((game.clone(), ruleset.clone()));
        ruleset
    }
}
