//! A game's positions as numbers, which is all that recursion, the memo and the table know of it.
//! Every move leads to a lower number.

use super::explore::Explored;
use super::table::pile_nanoseconds;
use crate::game::{Gain, LOSS, Moves, Score, Variant};
use crate::position::{Move, Position};
use std::rc::Rc;

#[derive(Clone)]
pub(crate) enum States {
    /// One pile of a subtraction game. Its size is its number, so nothing is looked up.
    Pile(Variant),
    /// Any game, from one position.
    Explored(Rc<Explored>),
}

impl States {
    pub fn pile(&self) -> Option<&Variant> {
        if let Self::Pile(variant) = self { Some(variant) } else { None }
    }

    pub fn explored(&self) -> Option<&Explored> {
        if let Self::Explored(explored) = self { Some(explored) } else { None }
    }

    #[inline(always)]
    pub fn moves(&self, state: u64) -> Moves {
        match self {
            Self::Pile(variant) => variant.rules.amounts(state),
            Self::Explored(explored) => explored.states[state as usize].drops.clone(),
        }
    }

    /// What each of those moves is called.
    pub fn played(&self, state: u64) -> Vec<Move> {
        match self.explored() {
            Some(explored) => explored.states[state as usize].played.clone(),
            None => self.moves(state).iter().map(|&take| Move::Take(take)).collect(),
        }
    }

    /// What the move at `index` among them earns.
    pub fn gain(&self, state: u64, index: usize) -> Gain {
        self.explored().map_or_else(Gain::default, |explored| explored.states[state as usize].gains[index])
    }

    pub fn position(&self, state: u64) -> Position {
        self.explored()
            .map_or(Position::Pile(state), |explored| explored.states[state as usize].position.clone())
    }

    /// The number of an explored position.
    pub fn number(&self, position: &Position) -> Option<u64> {
        self.explored()?.numbers.get(position).copied()
    }

    /// The score of a state that has no move.
    #[inline(always)]
    pub fn end(&self, state: u64) -> Score {
        match self {
            Self::Pile(variant) => variant.ending.apply(LOSS),
            Self::Explored(explored) => explored.states[state as usize].end,
        }
    }

    /// The lowest number that is a position of the game.
    pub fn first(&self) -> u64 {
        self.pile().map_or(0, |variant| variant.rules.smallest_pile())
    }

    /// Whether points, ties or second moves decide the game, so that a value is more than a win or a loss.
    pub fn is_scored(&self) -> bool {
        self.explored().is_some_and(|explored| explored.is_scored)
    }

    /// Whether every state's moves are the start of one list.
    pub fn has_fixed_moves(&self) -> bool {
        self.pile().is_some_and(|variant| variant.rules.has_fixed_moves())
    }

    /// Rough nanoseconds to list a state's moves, and to spend `each` on every one.
    pub fn nanoseconds(&self, state: u64, each: f64) -> f64 {
        // Of a range's moves only one wins, so that half are read. Elsewhere a win comes far sooner.
        self.pile().map_or(100.0, |variant| {
            pile_nanoseconds(&*variant.rules, state, if variant.is_long_range() { 1.0 } else { each })
        })
    }
}
