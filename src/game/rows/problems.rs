//! The judges' problems that are played on a row: their rules, bounds and answers.

use super::{RowGame, RowRules, Scoring, cuts, ends, merges, picks, runs};
use crate::game::{Rules, Score, Typed};
use crate::position::Row;
use crate::refusal::Result;
use serde::Serialize;
use std::rc::Rc;

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "RowProblem"))]
#[serde(rename_all = "camelCase")]
pub(crate) struct Problem {
    #[serde(skip)]
    pub name: &'static str,
    /// Its own name, and where it is set.
    #[serde(skip)]
    pub called: (&'static str, &'static str),
    #[serde(skip)]
    pub rules: &'static (dyn RowRules + Sync),
    /// The row that the picker opens it with, and then any second row. With a target: the row's length, and the target.
    #[serde(skip)]
    pub example: &'static [i8],
    /// Whether the judge promises an even length and an odd total.
    #[serde(skip)]
    has_no_ties: bool,
    /// The function that the judge calls, and its parameters.
    function: &'static str,
    parameters: &'static [&'static str],
    /// Whether the judge runs a whole program instead, which reads the length and the row.
    reads_input: bool,
    pub asks: Asks,
    /// The shortest and the longest row of the judge's tests, and the least and the most that a stone is worth.
    pub lengths: (u32, u32),
    pub values: (i32, i32),
}

/// What a judge wants to know.
#[derive(Clone, Copy, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Asks {
    Wins,
    DoesNotLose,
    /// The first player's points.
    Total,
    Margin,
    /// "Alice", "Bob" or "Tie".
    Winner,
    /// 1, -1 or 0.
    Sign,
}

/// What a problem's judge expects.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "JudgeAnswer"))]
#[serde(untagged)]
#[non_exhaustive]
pub enum Answer {
    /// Whether the first player wins, or in Predict the Winner does not lose.
    Boolean(bool),
    /// A total, a margin or its sign.
    Number(i64),
    /// `Alice`, `Bob` or `Tie`.
    Text(&'static str),
}

const STONE_GAME: Problem = Problem {
    name: "stone-game",
    called: ("Stone Game", "LeetCode 877"),
    rules: &ends::ScoreEnd,
    example: &[3, 9, 1, 2, 4, 2],
    has_no_ties: true,
    function: "stoneGame",
    parameters: &["piles"],
    reads_input: false,
    asks: Asks::Wins,
    lengths: (2, 500),
    values: (1, 500),
};
const LEETCODE: Problem = Problem { has_no_ties: false, ..STONE_GAME };
const BILLION: i32 = 1_000_000_000;

static PROBLEMS: [Problem; 12] = [
    STONE_GAME,
    Problem {
        name: "stone-game-ii",
        called: ("Stone Game II", "LeetCode 1140"),
        rules: &runs::Growing,
        example: &[2, 7, 9, 4, 4],
        function: "stoneGameII",
        asks: Asks::Total,
        lengths: (1, 100),
        values: (1, 10_000),
        ..LEETCODE
    },
    Problem {
        name: "stone-game-iii",
        called: ("Stone Game III", "LeetCode 1406"),
        rules: &runs::UpToThree,
        example: &[4, 1, 2, -3, 9, 5, 2],
        function: "stoneGameIII",
        parameters: &["stoneValue"],
        asks: Asks::Winner,
        lengths: (1, 50_000),
        values: (-1_000, 1_000),
        ..LEETCODE
    },
    Problem {
        name: "stone-game-v",
        called: ("Stone Game V", "LeetCode 1563"),
        rules: &cuts::Cuts,
        example: &[6, 2, 3, 4, 5, 5],
        function: "stoneGameV",
        parameters: &["stoneValue"],
        asks: Asks::Total,
        lengths: (1, 500),
        values: (1, 1_000_000),
        ..LEETCODE
    },
    Problem {
        name: "stone-game-vi",
        called: ("Stone Game VI", "LeetCode 1686"),
        rules: &picks::OwnValues,
        example: &[6, 4, 2, 5, 1, 7, 3, 2],
        function: "stoneGameVI",
        parameters: &["aliceValues", "bobValues"],
        asks: Asks::Sign,
        lengths: (1, 100_000),
        values: (1, 100),
        ..LEETCODE
    },
    Problem {
        name: "stone-game-vii",
        called: ("Stone Game VII", "LeetCode 1690"),
        rules: &ends::ScoreRest,
        example: &[5, 3, 1, 4, 2],
        function: "stoneGameVII",
        parameters: &["stones"],
        asks: Asks::Margin,
        lengths: (2, 1_000),
        values: (1, 1_000),
        ..LEETCODE
    },
    Problem {
        name: "stone-game-viii",
        called: ("Stone Game VIII", "LeetCode 1872"),
        rules: &merges::Merges,
        example: &[5, 4, -6, -2, -4, -3],
        function: "stoneGameVIII",
        parameters: &["stones"],
        asks: Asks::Margin,
        lengths: (2, 100_000),
        values: (-10_000, 10_000),
        ..LEETCODE
    },
    Problem {
        name: "stone-game-ix",
        called: ("Stone Game IX", "LeetCode 2029"),
        rules: &picks::Remainders,
        example: &[5, 1, 2, 4],
        function: "stoneGameIX",
        parameters: &["stones"],
        lengths: (1, 100_000),
        values: (1, 10_000),
        ..LEETCODE
    },
    Problem {
        name: "predict-the-winner",
        called: ("Predict the Winner", "LeetCode 486"),
        example: &[1, 5, 2],
        function: "predictTheWinner",
        parameters: &["nums"],
        asks: Asks::DoesNotLose,
        lengths: (1, 20),
        values: (0, 10_000_000),
        ..LEETCODE
    },
    Problem {
        name: "can-i-win",
        called: ("Can I Win", "LeetCode 464"),
        rules: &picks::Race,
        example: &[4, 8],
        function: "canIWin",
        parameters: &["maxChoosableInteger", "desiredTotal"],
        lengths: (1, 20),
        values: (1, 20),
        ..LEETCODE
    },
    Problem {
        name: "removal-game",
        called: ("Removal Game", "CSES 1097"),
        example: &[4, 5, 1, 3],
        function: "removalGame",
        parameters: &["a"],
        reads_input: true,
        asks: Asks::Total,
        lengths: (1, 5_000),
        values: (-BILLION, BILLION),
        ..LEETCODE
    },
    Problem {
        name: "deque",
        called: ("Deque", "AtCoder DP L"),
        example: &[10, 80, 90, 30],
        function: "dequeGame",
        parameters: &["a"],
        reads_input: true,
        asks: Asks::Margin,
        lengths: (1, 3_000),
        values: (1, BILLION),
        ..LEETCODE
    },
];

/// The largest total that Can I Win's judge asks about.
const LARGEST_TARGET: u64 = 300;

pub(crate) fn all() -> impl Iterator<Item = RowGame> {
    PROBLEMS.iter().map(|problem| RowGame { problem, facts: problem.rules.facts() })
}

/// Hyphens do not count, so that a judge's function names its game too.
pub(crate) fn read(typed: &Typed<'_>) -> Result<Option<Rc<dyn Rules>>> {
    let letters = |name: &str| name.replace('-', "").trim_end_matches("game").to_owned();
    let name = letters(typed.name.strip_suffix("-i").unwrap_or(typed.name));
    Ok(all().find(|game| letters(game.problem.name) == name).map(|game| Rc::new(game) as _))
}

impl RowGame {
    /// What the judge expects for a starting row with this score.
    pub fn answer(self, row: &Row, score: Score) -> Answer {
        match self.problem.asks {
            Asks::Wins => Answer::Boolean(score > 0),
            Asks::DoesNotLose => Answer::Boolean(score >= 0),
            Asks::Total if self.facts.scoring == Scoring::Shared => {
                Answer::Number((row.stones.sum(0..row.state.end) + score) / 2)
            }
            Asks::Total | Asks::Margin => Answer::Number(score),
            Asks::Winner => Answer::Text(["Bob", "Tie", "Alice"][(score.signum() + 1) as usize]),
            Asks::Sign => Answer::Number(score.signum()),
        }
    }

    /// The kinds of the phrases that say how it is won.
    pub fn goal(self) -> impl Iterator<Item = &'static str> {
        let counts_tie = matches!(self.problem.asks, Asks::DoesNotLose);
        std::iter::once(self.facts.rule[1]).chain(counts_tie.then_some("rule.tieCounts"))
    }

    /// Whether a starting row could be among the judge's tests.
    pub fn is_judged(self, row: &Row) -> bool {
        let (Problem { lengths, values, has_no_ties, .. }, stones) = (self.problem, &row.stones);
        let length = stones.values.len();
        let fits = |own: &[i64]| own.iter().all(|value| (values.0.into()..=values.1.into()).contains(value));
        let is_in_order = || (1..).zip(&stones.values).all(|(place, &value)| place == value);
        (lengths.0..=lengths.1).contains(&(length as u32))
            && fits(&stones.values)
            && stones.second.as_deref().is_none_or(fits)
            && stones.target.is_none_or(|target| target <= LARGEST_TARGET && is_in_order())
            && !(*has_no_ties && (length % 2 == 1 || stones.sum(0..length) % 2 == 0))
    }
}
