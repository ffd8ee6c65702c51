//! Games on a row of stones with values. Each says what a move does to a [`State`], and gets its [`Rules`] from that.

mod cuts;
mod ends;
mod layout;
mod merges;
mod picks;
mod problems;
mod recurrences;
mod runs;
mod samples;

pub(crate) use layout::Layout;
pub use problems::Answer;
pub(crate) use problems::{Asks, Problem, all, read};

use super::{Choices, Edge, Gain, Presentation, Rules, Score};
use crate::game::GameKind;
use crate::phrase::Phrase;
use crate::position::{Move, Position, Row, RowMove, State, Stones};
use crate::refusal::{Sentence, say};
use serde::Serialize;
use std::ops::Range;

/// The rules of a game on a row.
pub(crate) trait RowRules {
    fn facts(&self) -> &'static Facts;

    /// Names each move that may be legal, from the left and from the fewest stones.
    fn each_move(&self, state: State, each: &mut dyn FnMut(Move));

    /// What the move does and the state that it leaves, if it is legal.
    fn make(&self, stones: &Stones, state: State, played: Move) -> Option<(Act, State)>;

    /// Where a game without points is over: its score for the player to move, and the kind of the phrase that says why.
    fn ending(&self, _stones: &Stones, _state: State) -> Option<(Score, &'static str)> {
        None
    }

    /// Where the recurrence stops before the game does, the score there.
    fn base_case(&self, _stones: &Stones, _state: State) -> Option<Score> {
        None
    }
}

/// What is known of a game besides its moves.
pub(crate) struct Facts {
    /// The kinds of its phrases: its rule in a word or two, what a move does, and how the game is won.
    pub title: &'static str,
    pub rule: [&'static str; 2],
    /// The kind of the phrase that recommends the move with the most points, where that is tempting.
    pub greedy: Option<&'static str>,
    pub scoring: Scoring,
    pub layout: Layout,
    pub method: Method,
    /// The longest row that is solved, and the longest that the teaching solvers take.
    pub limit: u64,
    pub stepped_limit: u64,
    /// The recurrence, from which the listings are printed.
    pub recurrence: &'static str,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Scoring {
    /// Each stone goes to one player.
    Shared,
    /// The same, but the second player has a row of their own values.
    OwnValues,
    /// A stone may be scored again and again.
    Repeated,
    /// The same, and only the first player moves.
    Solo,
    /// Nothing is scored. A game may have a total to reach.
    None { has_target: bool },
}

/// The fastest way to a game's scores. No answer depends on it.
#[derive(Clone, Copy)]
pub(crate) enum Method {
    /// The table of the recurrence, with the function that works out one cell from those before it.
    Table(CellFunction),
    /// A faster table for Stone Game V, and the plain one for a row with negative values.
    Halving(CellFunction),
    Fusing,
    RunningBest,
    Sorting,
    Counting,
    Masks,
}

pub(crate) type CellFunction = fn(&Stones, State, &[Score]) -> Score;

/// What a move does to a row.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Act {
    /// How the rule treats the stones.
    pub kind: ActKind,
    /// The first stone that it is done to, as a place in the starting row.
    pub first: usize,
    /// The place after the last.
    pub end: usize,
    /// The sum of their values.
    pub value: i64,
    /// What the move scores.
    pub points: i64,
}

/// How a move treats its stones.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub enum ActKind {
    /// It scores the stone at the left end.
    TakeLeft,
    /// The same at the right end.
    TakeRight,
    /// It removes the stone at the left end, and scores the rest.
    DropLeft,
    /// The same at the right end.
    DropRight,
    /// It scores a run from the front.
    TakeFirst,
    /// It keeps and scores the part left of a cut, and throws the other away.
    KeepLeft,
    /// The same for the part on the right.
    KeepRight,
    /// It makes one stone of a run from the front, in the place of the run's last, and scores it.
    Merge,
    /// It scores the mover's own value of any stone.
    Pick,
    /// It removes any stone, for no points.
    Remove,
    /// It adds any stone to a shared total, for no points.
    Add,
}

impl Act {
    /// A move that scores the stones that it is done to.
    #[inline(always)]
    fn scoring(kind: ActKind, stones: &Stones, range: Range<usize>) -> Self {
        let value = stones.sum(range.clone());
        Self { kind, first: range.start, end: range.end, value, points: value }
    }
}

/// One cell of a game's table, from the cells that are filled before it. It is inlined into each game's own function,
/// so that the rules are written once and still cost no calls.
#[inline(always)]
fn cell(rules: &impl RowRules, stones: &Stones, state: State, table: &[Score]) -> Score {
    let (facts, length, mut best) = (rules.facts(), stones.values.len(), Score::MIN);
    // Only as an argument can a closure have an attribute.
    let mut consider = std::convert::identity(
        #[inline(always)]
        |played| {
            if let Some((act, next)) = rules.make(stones, state, played) {
                best = best.max(facts.gain(act).worth(table[facts.layout.slot(length, next)]));
            }
        },
    );
    rules.each_move(state, &mut consider);
    if best == Score::MIN { 0 } else { best }
}

impl Facts {
    #[inline(always)]
    fn gain(&self, act: Act) -> Gain {
        Gain { points: act.points, moves_again: self.is_solo() }
    }

    #[inline(always)]
    pub fn is_solo(&self) -> bool {
        matches!(self.scoring, Scoring::Solo)
    }

    pub fn is_scored(&self) -> bool {
        !matches!(self.scoring, Scoring::None { .. })
    }

    pub fn scores_repeatedly(&self) -> bool {
        matches!(self.scoring, Scoring::Repeated | Scoring::Solo)
    }

    pub fn has_target(&self) -> bool {
        self.scoring == Scoring::None { has_target: true }
    }
}

/// A problem, and the rules that it is played by.
#[derive(Clone, Copy)]
pub(crate) struct RowGame {
    pub problem: &'static Problem,
    pub facts: &'static Facts,
}

impl RowGame {
    /// The legal moves.
    pub fn moves_from(self, row: &Row) -> Vec<Move> {
        let mut moves = Vec::new();
        self.problem
            .rules
            .each_move(row.state, &mut |played| moves.extend(self.make(row, played).map(|_| played)));
        moves
    }

    /// Hands over each legal move with what it does and the row that it leaves.
    pub fn each_move(self, row: &Row, each: &mut dyn FnMut(Move, Act, Row)) {
        self.problem.rules.each_move(row.state, &mut |played| {
            if let Some((act, state)) = self.make(row, played) {
                each(played, act, after(row, act, state));
            }
        });
    }

    fn make(self, row: &Row, played: Move) -> Option<(Act, State)> {
        let made = self.problem.rules.make(&row.stones, row.state, played)?;
        (!row.is_gone(made.0.first) && self.ending(row).is_none()).then_some(made)
    }

    /// What a legal move does, and the row that it leaves.
    pub fn play(self, row: &Row, played: Move) -> (Act, Row) {
        let (act, state) = self.make(row, played).expect("a legal move");
        (act, after(row, act, state))
    }

    pub fn gain(self, act: Act) -> Gain {
        self.facts.gain(act)
    }

    pub fn ending(self, row: &Row) -> Option<(Score, &'static str)> {
        self.problem.rules.ending(&row.stones, row.state)
    }
}

fn after(row: &Row, act: Act, state: State) -> Row {
    row.at(state, (state.picked > row.state.picked).then_some(act.first))
}

impl Rules for RowGame {
    fn moves(&self, from: &Position) -> Vec<Edge> {
        self.moves_from(from.row()).into_iter().map(|played| self.follow(from, played)).collect()
    }

    fn end(&self, at: &Position) -> Score {
        self.ending(at.row()).map_or(0, |ending| ending.0)
    }

    fn on_row(&self) -> Option<RowGame> {
        Some(*self)
    }

    /// A row that is used up is the same wherever its last stone lay.
    fn simplest(&self, position: Position) -> Position {
        let (row, length) = (position.row(), position.row().stones.values.len());
        if row.state.first < row.state.end {
            position
        } else {
            row.at(State::stretch(length, length), None).into()
        }
    }

    fn choices(&self, from: &Position, _pile: usize) -> Choices {
        Choices::listed(self.moves_from(from.row()))
    }

    fn follow(&self, from: &Position, played: Move) -> Edge {
        let (act, row) = self.play(from.row(), played);
        // The last stone is at both ends, and is one move.
        let is_last = played == Move::OnRow(RowMove::Right) && row.state.count() == 0;
        Edge {
            played: if is_last { Move::OnRow(RowMove::Left) } else { played },
            to: row.into(),
            gain: self.gain(act),
        }
    }

    fn act(&self, from: &Position, played: Move) -> Option<Act> {
        Some(self.make(from.row(), played)?.0)
    }

    fn objection(&self, from: &Position, played: Move) -> Option<Sentence> {
        if self.act(from, played).is_some() {
            return None;
        }
        let legal: Vec<String> = self.choices(from, 0).spread(EXAMPLES).map(Move::token).collect();
        Some(if legal.is_empty() {
            say::move_after_end(&played.token())
        } else {
            say::not_a_row_move(&played.token(), legal)
        })
    }
}

/// The legal moves that a refusal names.
const EXAMPLES: u64 = 3;

impl Presentation for RowGame {
    fn kind(&self) -> GameKind {
        GameKind::Row
    }

    fn name(&self) -> String {
        self.problem.name.into()
    }

    fn title(&self) -> Phrase {
        Phrase::new(self.facts.title)
    }

    fn rule(&self) -> Phrase {
        Phrase::new(self.facts.rule[0])
    }

    fn example(&self) -> Position {
        let Problem { example, .. } = self.problem;
        let mut values = example.iter().map(|&value| i64::from(value));
        let length = match self.facts.scoring {
            Scoring::OwnValues => example.len() / 2,
            Scoring::None { has_target: true } => values.next().unwrap_or(0) as usize,
            _ => example.len(),
        };
        self.row_of(length, 0, &mut |_, _| values.next().unwrap_or(0)).into()
    }
}
