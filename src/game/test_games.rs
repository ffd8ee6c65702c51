//! Games that no reader can pick. They have what the model carries and no real game needs: a second move with ties, and
//! tied piles with no closed form.

use super::{Edge, Gain, LOSS, Presentation, Rules, Score, Typed};
use crate::phrase::Phrase;
use crate::position::{Move, Position};
use crate::refusal::Result;
use std::rc::Rc;

struct TestGame {
    name: &'static str,
    moves: fn(&[u64]) -> Vec<Edge>,
    end: Score,
}

pub(super) fn read(typed: &Typed<'_>) -> Result<Option<Rc<dyn Rules>>> {
    let games = [
        TestGame { name: "test-points", moves: points, end: 0 },
        TestGame { name: "test-stairs", moves: stairs, end: LOSS },
    ];
    Ok(games.into_iter().find(|game| game.name == typed.name).map(|game| Rc::new(game) as _))
}

/// Take 1 to 3 stones and score them. Whoever leaves a multiple of 5 moves again.
fn points(piles: &[u64]) -> Vec<Edge> {
    let edge = |take: u64| {
        let gain = Gain { points: take as Score, moves_again: (piles[0] - take).is_multiple_of(5) };
        Edge { played: Move::Take(take), to: Position::Pile(piles[0] - take), gain }
    };
    (1..=piles[0].min(3)).map(edge).collect()
}

/// Move stones to the pile before, or off the first.
fn stairs(piles: &[u64]) -> Vec<Edge> {
    let moves = (0..piles.len()).flat_map(|pile| (1..=piles[pile]).map(move |take| (pile, take)));
    let edge = |(pile, take): (usize, u64)| {
        let mut after = piles.to_vec();
        after[pile] -= take;
        after[..pile].iter_mut().rev().take(1).for_each(|below| *below += take);
        Edge::new(Move::FromPile { pile, take }, Position::Piles(after))
    };
    moves.map(edge).collect()
}

impl Rules for TestGame {
    fn moves(&self, from: &Position) -> Vec<Edge> {
        (self.moves)(from.piles())
    }

    fn end(&self, _at: &Position) -> Score {
        self.end
    }
}

impl Presentation for TestGame {
    fn name(&self) -> String {
        self.name.into()
    }

    fn title(&self) -> Phrase {
        Phrase::new(self.name)
    }

    fn rule(&self) -> Phrase {
        self.title()
    }
}
