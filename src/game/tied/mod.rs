//! Games whose piles are tied together, so that no XOR of their nim-values solves them. Each has a closed form.

mod fibonacci_nim;
mod one_from_each;
mod staircase;
pub(crate) mod wythoff;

use super::catalogue::example_position;
use super::rules::{Choices, Edge, Rules, every_choice, size_objection};
use super::{Evidence, GameKind, Presentation, Typed};
use crate::phrase::Phrase;
use crate::position::{Move, Position};
use crate::refusal::{Result, Sentence, say};
use std::rc::Rc;

/// Decides normal play in one pass over the piles.
pub(crate) trait ClosedForm {
    /// In the order of the rules' moves. The position loses where there is none.
    fn winning_moves(&self, from: &Position) -> Vec<Move>;

    /// The winning move that optimal play makes.
    fn winning_move(&self, from: &Position) -> Option<Move> {
        self.winning_moves(from).first().copied()
    }

    /// A move for the player who is losing, which leaves something to watch. None where there is no move.
    fn losing_move(&self, from: &Position) -> Option<Move>;

    fn evidence(&self, at: &Position) -> Evidence;

    /// In a game of one pile, all the starts that lose, ascending.
    fn losing_piles(&self) -> Option<Vec<u64>> {
        None
    }
}

/// What sets one of these games apart. Each method but `facts` has the contract of its namesake in [`Rules`].
trait TiedRules: ClosedForm {
    fn facts(&self) -> &'static Facts;

    fn choices(&self, from: &Position, pile: usize) -> Choices;

    fn follow(&self, from: &Position, played: Move) -> Edge;

    fn objection(&self, from: &Position, played: Move) -> Option<Sentence>;

    fn simplest(&self, position: Position) -> Position {
        position
    }

    fn position_count(&self, from: &Position) -> u64 {
        from.smaller_count()
    }
}

/// What is known of a game besides its moves.
struct Facts {
    name: &'static str,
    /// The kinds of its two phrases.
    title: &'static str,
    rule: &'static str,
    kind: GameKind,
    /// None where any number of piles will do.
    pile_count: Option<usize>,
    example: &'static [u64],
}

struct TiedGame(&'static dyn TiedRules);

impl Rules for TiedGame {
    fn moves(&self, from: &Position) -> Vec<Edge> {
        every_choice(self, from)
    }

    fn pile_count(&self) -> Option<usize> {
        self.0.facts().pile_count
    }

    fn closed_form(&self) -> Option<&dyn ClosedForm> {
        Some(self.0)
    }

    fn simplest(&self, position: Position) -> Position {
        self.0.simplest(position)
    }

    fn position_count(&self, from: &Position) -> u64 {
        self.0.position_count(from)
    }

    fn choices(&self, from: &Position, pile: usize) -> Choices {
        self.0.choices(from, pile)
    }

    fn follow(&self, from: &Position, played: Move) -> Edge {
        self.0.follow(from, played)
    }

    fn objection(&self, from: &Position, played: Move) -> Option<Sentence> {
        self.0.objection(from, played)
    }
}

impl Presentation for TiedGame {
    fn name(&self) -> String {
        self.0.facts().name.into()
    }

    fn title(&self) -> Phrase {
        Phrase::new(self.0.facts().title)
    }

    fn rule(&self) -> Phrase {
        Phrase::new(self.0.facts().rule)
    }

    fn kind(&self) -> GameKind {
        self.0.facts().kind
    }

    fn example(&self) -> Position {
        example_position(self.0.facts().example)
    }

    fn favours_piles(&self) -> bool {
        self.pile_count() != Some(1)
    }
}

pub(super) fn read(typed: &Typed<'_>) -> Result<Option<Rc<dyn Rules>>> {
    Ok(Some(Rc::new(TiedGame(match typed.name {
        "wythoff" | "wythoffs" | "wythoff-nim" | "wythoffs-nim" => &wythoff::Wythoff,
        "fibonacci-nim" => &fibonacci_nim::FibonacciNim,
        "staircase" | "staircase-nim" | "stair" => &staircase::Staircase,
        "one-from-each" | "another" => &one_from_each::OneFromEach,
        _ => return Ok(None),
    }))))
}

/// Why a move cannot be made, unless it takes an amount that its pile, or each of its piles, holds.
fn amount_objection(from: &Position, played: Move) -> Option<Sentence> {
    let (piles, take) = (from.piles(), played.amount());
    match played {
        Move::Take(_) if piles.len() > 1 => Some(say::move_needs_pile()),
        Move::Split { .. } | Move::OnRow(_) => Some(say::move_of_other_game()),
        Move::FromPiles { piles: chosen, .. } => {
            let mut sizes = piles.iter().enumerate().filter(|&(index, &size)| chosen.holds(index, size));
            sizes.find_map(|(_, &size)| size_objection(size, take))
        }
        _ => size_objection(piles[played.pile()], take),
    }
}

/// What is left when the move's amount has been taken from its pile, or from each of its piles.
fn after_taking(from: &Position, played: Move) -> Vec<u64> {
    let mut piles = from.piles().to_vec();
    for (index, size) in piles.iter_mut().enumerate() {
        let is_chosen = match played {
            Move::FromPiles { piles, .. } => piles.holds(index, *size),
            _ => index == played.pile(),
        };
        *size -= u64::from(is_chosen) * played.amount();
    }
    piles
}
