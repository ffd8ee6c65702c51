//! All that the rest of the crate may ask about a game.

use super::lore::{Figure, Judge, MoveGrowth, WrongIdea};
use super::moves::Moves;
use super::program::Loop;
use super::variant::Ending;
use crate::limits;
use crate::phrase::Phrase;
use crate::refusal::{Result, Sentence, say};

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

    // Rules whose moves take long to find, or can fail

    /// Whether `moves` knows only the piles that have been studied.
    fn needs_study(&self) -> bool {
        false
    }

    /// Finds a few more moves of one pile, or of all from 0 on. Returns how many amounts are still to try.
    fn study(&self, _first: u64, _last: u64) -> Result<u64> {
        Ok(0)
    }

    /// The memory that study has taken.
    fn bytes(&self) -> usize {
        0
    }

    // What makes solving faster

    fn move_count(&self, pile: u64) -> u64 {
        self.moves(pile).len() as u64
    }

    /// Whether the same amounts are moves from every pile that holds them.
    fn has_fixed_moves(&self) -> bool {
        false
    }

    /// Where the moves are fixed and finitely many, so that the pattern must repeat, a bound on them.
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

    /// Whether one pile is told as a number on a board, rather than as stones.
    fn is_on_board(&self) -> bool {
        false
    }

    /// Whether it is seldom played with one pile, so that `3,500` may well mean two.
    fn favours_piles(&self) -> bool {
        false
    }

    fn figure(&self, _pile: u64, _take: u64) -> Figure {
        Figure::default()
    }

    /// The width of the rows in which the pattern of winners shows best.
    fn row_width(&self) -> u64 {
        10
    }

    /// The index of the first losing position of normal play in its OEIS entry.
    fn oeis_offset(&self) -> u8 {
        0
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
