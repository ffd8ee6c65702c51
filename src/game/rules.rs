//! The one model of a game: positions, the moves between them, and what the end is worth.

use super::presentation::Presentation;
use super::rows::{Act, RowGame};
use super::subtraction::Subtraction;
use super::{splitting::Splitting, tied::ClosedForm};
use crate::position::{Move, Position};
use crate::refusal::{Sentence, say};
use std::rc::Rc;

/// What a position is worth to the player to move: the points still to come, less the opponent's.
/// A game without points ends in [`WIN`] or [`LOSS`], and 0 is a tie.
pub(crate) type Score = i64;
pub(crate) const WIN: Score = 1;
pub(crate) const LOSS: Score = -1;

/// The rules of a game that always ends. `moves` is enough for a new one, and no other code works out where a
/// move leads.
pub(crate) trait Rules: Presentation {
    /// Every move from a position: by pile, and then from the smallest.
    fn moves(&self, from: &Position) -> Vec<Edge>;

    /// The score of the player who has no move, in normal play.
    fn end(&self, _at: &Position) -> Score {
        LOSS
    }

    /// How many piles it is played with, unless any number will do.
    fn pile_count(&self) -> Option<usize> {
        None
    }

    /// The rules of each pile, only where the piles are truly independent. Those have faster solvers.
    fn parts(self: Rc<Self>) -> Option<Rc<dyn Subtraction>> {
        None
    }

    /// How a pile may be split, where the parts are then independent. Those have nim-values.
    fn splitting(&self) -> Option<Splitting> {
        None
    }

    /// The formula that decides normal play, where the piles are tied together.
    fn closed_form(&self) -> Option<&dyn ClosedForm> {
        None
    }

    /// The game as one on a row of values, if it is one. Those have faster solvers too.
    fn on_row(&self) -> Option<RowGame> {
        None
    }

    /// What a legal move does to the stones, where its amount and its pile do not say.
    fn act(&self, _from: &Position, _played: Move) -> Option<Act> {
        None
    }

    /// The one position that stands for all those that play exactly like this.
    fn simplest(&self, position: Position) -> Position {
        position
    }

    /// Roughly how many positions can follow from this one.
    fn position_count(&self, from: &Position) -> u64 {
        from.smaller_count()
    }

    // A game whose moves can be too many to list overrides these three.

    /// The moves that are made in one of the position's piles.
    fn choices(&self, from: &Position, pile: usize) -> Choices {
        Choices::listed(
            self.moves(from).iter().map(|edge| edge.played).filter(|played| played.pile() == pile).collect(),
        )
    }

    /// Makes a move that is known to be legal.
    fn follow(&self, from: &Position, played: Move) -> Edge {
        self.moves(from).into_iter().find(|edge| edge.played == played).expect("a legal move")
    }

    /// Why a move in one of the position's piles is not legal, if it is not.
    fn objection(&self, from: &Position, played: Move) -> Option<Sentence> {
        let is_legal = self.moves(from).iter().any(|edge| edge.played == played);
        (!is_legal).then(|| say::not_a_move(played.amount(), from.piles()[played.pile()]))
    }
}

/// `Rules::moves` for a game that has its own `choices` and `follow`.
pub(super) fn every_choice(rules: &dyn Rules, from: &Position) -> Vec<Edge> {
    let mut edges = Vec::new();
    for pile in 0..from.piles().len() {
        edges.extend(rules.choices(from, pile).spread(u64::MAX).map(|played| rules.follow(from, played)));
    }
    edges
}

/// Why an amount cannot come out of a pile, whatever the game.
pub(super) fn size_objection(pile: u64, take: u64) -> Option<Sentence> {
    match take {
        0 => Some(say::take_nothing(pile)),
        _ => (take > pile).then(|| say::take_too_many(take, pile)),
    }
}

/// The piles from the smallest, without the empty ones.
pub(super) fn sorted_piles(piles: &[u64]) -> Position {
    let mut piles = piles.to_vec();
    piles.retain(|&pile| pile > 0);
    piles.sort_unstable();
    Position::Piles(piles)
}

/// A move, the position that it leaves, and what it earns.
pub(crate) struct Edge {
    pub played: Move,
    pub to: Position,
    pub gain: Gain,
}

impl Edge {
    /// A move that scores nothing and passes the turn.
    pub fn new(played: Move, to: Position) -> Self {
        Self { played, to, gain: Gain::default() }
    }
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(crate) struct Gain {
    pub points: Score,
    /// Whether its maker also has the next move.
    pub moves_again: bool,
}

impl Gain {
    /// What the move is worth to its maker, given the score of the position that it leaves.
    #[inline(always)]
    pub fn worth(self, next: Score) -> Score {
        self.points + if self.moves_again { next } else { -next }
    }
}

/// Moves that can be counted and sampled without being listed.
pub(crate) struct Choices {
    /// `u64::MAX` where they are too many to count.
    pub count: u64,
    /// The move at a place, counted from 0.
    pub get: Box<dyn Fn(u64) -> Move>,
}

impl Choices {
    pub fn new(count: u64, get: impl Fn(u64) -> Move + 'static) -> Self {
        Self { count, get: Box::new(get) }
    }

    pub fn listed(moves: Vec<Move>) -> Self {
        Self::new(moves.len() as u64, move |place| moves[place as usize])
    }

    /// At most `most` of them, evenly from the first to the last.
    pub fn spread(&self, most: u64) -> impl Iterator<Item = Move> {
        let count = most.min(self.count);
        let (last, gaps) = (self.count.max(1) - 1, count.max(2) - 1);
        (0..count).map(move |index| (self.get)(index * (last / gaps) + index * (last % gaps) / gaps))
    }
}

/// What happens to the player who cannot move.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Ending {
    #[default]
    StuckLoses,
    /// Misère play, which turns the score of the end round.
    StuckWins,
}

impl Ending {
    pub fn apply(self, end: Score) -> Score {
        if self == Self::StuckWins { -end } else { end }
    }
}
