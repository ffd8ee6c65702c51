//! Tempting wrong ideas, each tested against the real answers until it fails.

use crate::answers::{Board, Desk};
use crate::error::Result;
use crate::game::{Ending, Game};
use crate::question::Position;
use serde::Serialize;

const SEARCHED: u64 = 1_000;

enum Test {
    /// A guess at whether the first player wins.
    Predicts(fn(u64) -> bool),
    /// The largest move keeps every win.
    Greedy,
}

const IDEAS: [(&str, &str, Test); 4] = [
    ("square", "The first player wins only on perfect squares", Test::Predicts(|n| n.isqrt().pow(2) == n)),
    ("square", "Always take the largest square", Test::Greedy),
    (
        "square",
        "The first player loses exactly when n mod 5 is 0 or 2",
        Test::Predicts(|n| !matches!(n % 5, 0 | 2)),
    ),
    ("divisor", "Always take the largest divisor", Test::Greedy),
];

/// An idea and its first counterexample.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub(crate) struct Myth {
    claim: &'static str,
    n: u64,
    first_player_wins: bool,
    /// The move that the idea recommends, if it is a strategy.
    take: Option<u64>,
}

pub(super) async fn myths(game: &Game, ending: Ending, desk: Desk<'_>) -> Result<Vec<Myth>> {
    let tables = desk.shelf.tables(game, ending);
    let mut myths = Vec::new();
    for (_, claim, test) in
        IDEAS.iter().filter(|idea| idea.0 == game.to_string() && ending == Ending::StuckLoses)
    {
        let board = Board::open(&tables, &Position::Pile(SEARCHED), desk.pace).await?;
        let wins = |n| board.value(n) != 0;
        myths.extend((1..=SEARCHED).find_map(|n| {
            let (fails, take) = match test {
                Test::Predicts(guess) => (guess(n) != wins(n), None),
                Test::Greedy => {
                    let take = *tables.variant.rules.moves(n).last()?;
                    (wins(n) && wins(n - take), Some(take))
                }
            };
            fails.then_some(Myth { claim, n, first_player_wins: wins(n), take })
        }));
    }
    Ok(myths)
}
