//! What can be asked.

use crate::game::{Ending, Game};
use crate::keys::{Order, Solver};
use crate::position::{Move, Position};

/// A game, a position and how to work on them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Question {
    pub(crate) game: Game,
    pub(crate) position: Position,
    pub(crate) solver: Solver,
    pub(crate) order: Order,
    pub(crate) ending: Ending,
    pub(crate) opening: Vec<Move>,
}

impl Question {
    /// Asks about one pile (a `u64`), several (a `Vec<u64>`) or a [`Row`](crate::Row).
    pub fn new(game: Game, position: impl Into<Position>) -> Self {
        Self {
            game,
            position: position.into(),
            solver: Solver::Auto,
            order: Order::SmallestFirst,
            ending: Ending::StuckLoses,
            opening: Vec::new(),
        }
    }

    /// Chooses the method.
    #[must_use]
    pub fn solver(self, solver: Solver) -> Self {
        Self { solver, ..self }
    }

    /// Chooses the order in which moves are tried.
    #[must_use]
    pub fn order(self, order: Order) -> Self {
        Self { order, ..self }
    }

    /// Lets the player who cannot move win.
    #[must_use]
    pub fn misere(self) -> Self {
        Self { ending: Ending::StuckWins, ..self }
    }

    /// Plays these moves before optimal play goes on.
    #[must_use]
    pub fn opening(self, opening: impl IntoIterator<Item = Move>) -> Self {
        Self { opening: opening.into_iter().collect(), ..self }
    }

    /// The same question about another position, with no opening.
    pub(crate) fn at(&self, position: Position) -> Self {
        Self { position, opening: Vec::new(), ..self.clone() }
    }
}
