//! Numbers the positions of any game by walking its moves from one of them.

use super::{cache::Ruleset, states::States};
use crate::game::rows::RowGame;
use crate::game::{Edge, Gain, Moves, Rules, Score, WIN};
use crate::limits::EXPLORED_NUMBERS;
use crate::pace::Pace;
use crate::position::{Move, Position, Row};
use rustc_hash::FxHashMap;

/// Every position that can be reached. Each comes after all that it leads to, so the start is the last.
#[derive(Default)]
pub(crate) struct Explored {
    pub states: Vec<State>,
    pub numbers: FxHashMap<Position, u64>,
    pub is_scored: bool,
}

/// A position. The three lists have one entry for each of its moves.
pub(crate) struct State {
    pub position: Position,
    pub drops: Moves,
    pub played: Vec<Move>,
    pub gains: Vec<Gain>,
    pub end: Score,
}

/// Which positions count as one, and how many there may be.
#[derive(Clone, Copy)]
pub(crate) struct Scope {
    pub merges_alike: bool,
    pub most: usize,
}

/// The states and the number of the start. None where the positions, or their moves, are too many.
pub(crate) async fn explore(
    ruleset: &Ruleset,
    start: &Position,
    scope: Scope,
    pace: &Pace,
) -> Option<(States, u64)> {
    let Ruleset { rules, ending, .. } = ruleset;
    let standard = |position| if scope.merges_alike { rules.simplest(position) } else { position };
    let (mut explored, mut numbers_left) = (Explored::default(), EXPLORED_NUMBERS);
    explored.is_scored = rules.on_row().is_some_and(|game| game.facts.is_scored());
    // Each position on the path from the start, its moves, and how many of them lead to a numbered position.
    let mut path: Vec<(Position, Vec<Edge>, usize)> = Vec::new();
    let mut next = Some(standard(start.clone()));
    loop {
        if let Some(position) = next.take() {
            if explored.states.len() + path.len() == scope.most {
                return None;
            }
            for pile in 0..position.piles().len() {
                let count = rules.choices(&position, pile).count;
                numbers_left =
                    numbers_left.checked_sub(count.saturating_mul(position.piles().len() as u64))?;
                if count >= scope.most as u64 {
                    return None;
                }
            }
            let edges = rules.moves(&position).into_iter().map(|edge| Edge { to: standard(edge.to), ..edge });
            path.push((position, edges.collect(), 0));
            pace.breathe().await;
        }
        let Some((_, edges, known)) = path.last_mut() else {
            let start = explored.states.len() as u64 - 1;
            return Some((States::Explored(explored.into()), start));
        };
        match edges.get(*known) {
            Some(edge) if explored.numbers.contains_key(&edge.to) => *known += 1,
            Some(edge) => next = Some(edge.to.clone()),
            None => {
                let (position, edges, _) = path.pop()?;
                explored.add(ending.apply(rules.end(&position)), position, edges, scope.merges_alike);
            }
        }
    }
}

/// The cells of a row game's table, numbered in the order in which they are filled, and the number of the start.
/// Unlike a walk, this has the cells that no game comes to, and stops at the recurrence's base case.
pub(crate) async fn cells(game: RowGame, start: &Row, pace: &Pace) -> (States, u64) {
    let (layout, length) = (game.facts.layout, start.state.count());
    let mut explored = Explored { is_scored: true, ..Explored::default() };
    for state in
        std::iter::successors(Some(layout.first_cell(length)), |&cell| layout.next_cell(length, cell))
    {
        let (base, position) =
            (game.problem.rules.base_case(&start.stones, state), start.at(state, None).into());
        let edges = if base.is_some() { Vec::new() } else { game.moves(&position) };
        explored.add(base.unwrap_or(0), position, edges, false);
        pace.breathe().await;
    }
    let start = explored.states.len() as u64 - 1;
    (States::Explored(explored.into()), start)
}

/// One position alone, for a solver that follows no moves.
pub(crate) fn alone(position: Position) -> (States, u64) {
    let mut explored = Explored::default();
    explored.add(WIN, position, Vec::new(), false);
    (States::Explored(explored.into()), 0)
}

impl Explored {
    fn add(&mut self, end: Score, position: Position, edges: Vec<Edge>, merges_alike: bool) {
        let number = self.states.len() as u64;
        let (mut drops, mut played, mut gains) = (Vec::new(), Vec::new(), Vec::new());
        self.is_scored |= edges.is_empty() && end.abs() != WIN;
        for edge in edges {
            let drop = number - self.numbers[&edge.to];
            self.is_scored |= edge.gain != Gain::default();
            if !merges_alike || !drops.iter().zip(&gains).any(|known| known == (&drop, &edge.gain)) {
                drops.push(drop);
                played.push(edge.played);
                gains.push(edge.gain);
            }
        }
        self.numbers.insert(position.clone(), number);
        self.states.push(State { position, drops: Moves::all(drops), played, gains, end });
    }
}
