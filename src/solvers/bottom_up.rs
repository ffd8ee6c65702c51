//! The table: it fills from the lowest state, so every move leads to a value that is known already.

use super::states::States;
use super::step::{Observer, Reason, Step};
use super::table::{STEP_BUDGET, Table, fill, seconds_between};
use super::valuation::Valuation;
use crate::keys::Order;
use crate::memory::make_room;
use crate::pace::Pace;
use crate::refusal::Result;
use std::cell::RefCell;

pub(crate) struct BottomUp<V: Valuation, O> {
    states: States,
    order: Order,
    observer: O,
    values: Vec<V::Value>,
}

/// The value of each state up to `last`.
pub(crate) async fn values<V: Valuation>(states: &States, last: u64, pace: &Pace) -> Result<Vec<V::Value>> {
    let table = RefCell::new(BottomUp::<V, ()>::new(states.clone(), Order::SmallestFirst, ()));
    fill(&table, last, pace).await?;
    Ok(table.into_inner().values)
}

impl<V: Valuation, O: Observer> BottomUp<V, O> {
    pub fn new(states: States, order: Order, observer: O) -> Self {
        Self { values: vec![V::Value::default(); states.first() as usize], states, order, observer }
    }

    /// Fills the next cell. Returns how many moves it has, and how many of them were read.
    fn fill_next(&mut self) -> (usize, usize) {
        let (position, values) = (self.values.len() as u64, self.values.as_slice());
        let moves: &[u64] = &self.states.moves(position);
        let (mut valuation, mut tried) = (V::default(), 0);
        // One loop for each order, because a size-optimised build would test the order at every move.
        macro_rules! read_moves {
            ($order:expr) => {
                while tried < moves.len() {
                    let index = $order.index(moves.len(), tried);
                    let (take, to) = (moves[index], position - moves[index]);
                    let next = values[to as usize];
                    self.observer.see(Step::Read {
                        position,
                        take,
                        to,
                        wins: V::wins(next),
                        value: V::shown(next),
                    });
                    tried += 1;
                    if valuation.consider(next, || self.states.gain(position, index)) {
                        break;
                    }
                }
            };
        }
        match self.order {
            Order::SmallestFirst => read_moves!(Order::SmallestFirst),
            Order::LargestFirst => read_moves!(Order::LargestFirst),
        }
        let value = if moves.is_empty() { V::at_end(self.states.end(position)) } else { valuation.value() };
        let (wins, reason) = (V::wins(value), Reason::of(moves.len(), V::wins(value)));
        self.observer.see(Step::Fill { position, wins, reason, value: V::shown(value) });
        self.values.push(value);
        (moves.len(), tried)
    }
}

impl<V: Valuation, O: Observer> Table for BottomUp<V, O> {
    fn settled(&self) -> u64 {
        self.values.len() as u64
    }

    fn advance(&mut self, goal: u64) -> Result<()> {
        make_room(&mut self.values, goal as usize + 1)?;
        let (mut spent, copies_moves) = (0, !self.states.has_fixed_moves());
        while spent < STEP_BUDGET && self.settled() <= goal {
            let (moves, tried) = self.fill_next();
            spent += 32 + if copies_moves { moves } else { tried };
        }
        Ok(())
    }

    fn value(&self, position: u64) -> u64 {
        V::entry(self.values[position as usize])
    }

    fn seconds_left(&self, goal: u64) -> f64 {
        seconds_between(self.settled(), goal, |state| self.states.nanoseconds(state, V::NANOSECONDS))
    }

    fn bytes(&self) -> usize {
        size_of::<V::Value>() * self.values.capacity()
    }
}
