//! All that the rest of the crate may ask about a game.

use super::lore::{Figure, Judge, MoveGrowth, WrongIdea};
use super::moves::Moves;
use super::program::Loop;
use super::variant::Ending;
use crate::limits;
use crate::phrase::Phrase;
use crate::refusal::{Sentence, say};

/// The rules of an impartial game on one pile. The first four methods are enough for a new game.
pub(crate) trait Rules {
    /// The spelling that results and addresses use.
    fn name(&self) -> String;

    fn title(&self) -> Phrase;

    /// What a player may do, as one sentence.
    fn rule(&self) -> Phrase;

    /// The amounts that may be taken from `pile`, ascending.
    fn moves(&self, pile: u64) -> Moves;

    /// Why an amount that fits in the pile is no move.
    fn objection(&self, pile: u64, take: u64) -> Sentence {
        say::not_a_move(take, pile)
    }

    fn smallest_pile(&self) -> u64 {
        0
    }

    // What makes solving faster

    /// Whether the same amounts are moves from every pile that holds them.
    fn has_fixed_moves(&self) -> bool {
        false
    }

    /// Where the moves are fixed and finitely many, so that the pattern must repeat, the largest.
    fn largest_move(&self) -> Option<u64> {
        None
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

    // What the page shows

    /// Whether the page offers it before all others.
    fn is_main(&self) -> bool {
        false
    }

    fn figure(&self, _pile: u64, _take: u64) -> Figure {
        Figure::default()
    }

    /// The width of the rows in which the pattern of winners shows best.
    fn row_width(&self) -> u64 {
        10
    }

    fn move_growth(&self) -> MoveGrowth {
        MoveGrowth::Other
    }

    /// The judge that sets its normal play as a problem.
    fn judge(&self) -> Option<Judge> {
        None
    }

    /// The name and loop of a listing that works out the moves, instead of being passed them.
    fn own_function(&self, _ending: Ending) -> Option<(&'static str, Loop)> {
        None
    }

    fn wrong_ideas(&self) -> &'static [WrongIdea] {
        &[]
    }
}

/// A method that is built for one game's normal play.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Shortcut {
    /// The moves are the squares, whose losing positions crowd into few residue classes.
    ResiduePlanes,
    /// The nim-value of a pile is its exponent of 2.
    Parity,
}
