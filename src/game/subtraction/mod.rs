//! Subtraction games: a move takes an allowed amount from one pile, and the piles are independent.
//! Each says only which amounts a pile allows, and gets its [`Rules`] from that.

pub(super) mod condition;
pub(super) mod divisor;
pub(super) mod listed;
pub(super) mod named;
pub(crate) mod program;
pub(super) mod range;
pub(super) mod square;
mod variant;

pub(crate) use condition::FormulaMoves;
pub(crate) use variant::Variant;

use super::moves::Moves;
use super::rules::{Choices, Edge, Ending, Rules, every_choice, size_objection, sorted_piles};
use crate::limits;
use crate::position::{Move, Position};
use crate::refusal::{Result, Sentence, say};
use program::Loop;
use std::rc::Rc;

/// The rules of one pile. `amounts` is enough for a new game.
pub(crate) trait Subtraction: Rules + SpeedHints {
    /// The amounts that may be taken from `pile`, ascending.
    fn amounts(&self, pile: u64) -> Moves;

    fn move_count(&self, pile: u64) -> u64 {
        self.amounts(pile).len() as u64
    }

    /// Why an amount that fits in the pile is no move.
    fn amount_objection(&self, pile: u64, take: u64) -> Sentence {
        say::not_a_move(take, pile)
    }

    fn smallest_pile(&self) -> u64 {
        0
    }

    /// The name and loop of a listing that works out the moves, instead of being passed them.
    fn own_function(&self, _ending: Ending) -> Option<(&'static str, Loop)> {
        None
    }
}

/// What lets a subtraction game be solved faster. No answer depends on anything here.
pub(crate) trait SpeedHints {
    /// Whether the same amounts are moves from every pile that holds them.
    fn has_fixed_moves(&self) -> bool {
        false
    }

    /// Where the moves are fixed and finitely many, so that the pattern must repeat, a bound on them.
    fn largest_move(&self) -> Option<u64> {
        None
    }

    /// Whether every amount up to `largest_move` is a move.
    fn is_range(&self) -> bool {
        false
    }

    fn shortcut(&self) -> Option<Shortcut> {
        None
    }

    /// The largest pile worth a table of one byte a position.
    fn table_limit(&self) -> u64 {
        limits::TABLE
    }

    /// Rough nanoseconds to list the moves of one pile, for progress and estimates.
    fn listing_nanoseconds(&self) -> f64 {
        30.0
    }

    /// Where the rule is a formula that cannot fail, how to find its winners without listing every move.
    fn formula_moves(&self) -> Option<FormulaMoves> {
        None
    }

    /// Whether the moves come from a formula, which may be slow or fail. `precompute` then comes before `amounts`.
    fn needs_precomputing(&self) -> bool {
        false
    }

    /// Finds a few more moves of one pile, or of all from 0 on. Returns how many amounts are still to try.
    fn precompute(&self, _first: u64, _last: u64) -> Result<u64> {
        Ok(0)
    }

    /// The memory that `precompute` has taken.
    fn bytes(&self) -> usize {
        0
    }
}

/// A method that is built for one kind of game, and unless it says otherwise for normal play.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Shortcut {
    /// The moves are the squares, whose losing positions crowd into few residue classes.
    ResiduePlanes,
    /// The nim-value of a pile is its exponent of 2.
    Parity,
    /// Any amount below the modulus is a move, so the remainder decides. It serves misère play too.
    Remainder { modulus: u64 },
}

impl<T: Subtraction + 'static> Rules for T {
    fn moves(&self, from: &Position) -> Vec<Edge> {
        every_choice(self, from)
    }

    fn parts(self: Rc<Self>) -> Option<Rc<dyn Subtraction>> {
        Some(self)
    }

    /// Neither the order of the piles matters, nor an empty one.
    fn simplest(&self, position: Position) -> Position {
        if position.is_several() { sorted_piles(position.piles()) } else { position }
    }

    fn choices(&self, from: &Position, pile: usize) -> Choices {
        choices(self, from, pile)
    }

    fn follow(&self, from: &Position, played: Move) -> Edge {
        subtract(from, played)
    }

    fn objection(&self, from: &Position, played: Move) -> Option<Sentence> {
        objection(self, from.piles()[played.pile()], played.amount())
    }
}

fn subtract(from: &Position, played: Move) -> Edge {
    let Position::Piles(piles) = from else {
        return Edge::new(played, Position::Pile(from.piles()[0] - played.amount()));
    };
    let mut piles = piles.clone();
    piles[played.pile()] -= played.amount();
    Edge::new(played, Position::Piles(piles))
}

/// None for a range, whose amounts are 1, 2, 3 and so on, and may be far too many to list.
fn listed(rules: &dyn Subtraction, pile: u64) -> Option<Moves> {
    (!matches!(rules.shortcut(), Some(Shortcut::Remainder { .. }))).then(|| rules.amounts(pile))
}

fn choices(rules: &dyn Subtraction, from: &Position, pile: usize) -> Choices {
    let (size, form) = (from.piles()[pile], from.with_piles(vec![0]));
    let listed = listed(rules, size);
    let count = listed.as_ref().map_or_else(|| rules.move_count(size), |amounts| amounts.len() as u64);
    Choices::new(count, move |place| {
        form.taking(pile, listed.as_ref().map_or(place + 1, |amounts| amounts[place as usize]))
    })
}

fn objection(rules: &dyn Subtraction, pile: u64, take: u64) -> Option<Sentence> {
    if let Some(objection) = size_objection(pile, take) {
        return Some(objection);
    }
    let is_allowed = listed(rules, pile)
        .map_or_else(|| take <= rules.move_count(pile), |amounts| amounts.binary_search(&take).is_ok());
    (!is_allowed).then(|| rules.amount_objection(pile, take))
}
