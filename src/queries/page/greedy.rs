//! Rows on which the move with the most points is a mistake: the smallest, or one at random.

use crate::arithmetic::Random;
use crate::game::Score;
use crate::game::rows::{Act, RowGame, Scoring};
use crate::pace::Pace;
use crate::position::{Move, Row};
use crate::refusal::Result;
use crate::solvers::rows::RowValues;

/// The smallest counterexample is sought among rows up to this long, with values of one digit.
const LONGEST: usize = 6;
const RANDOM_LENGTH: usize = 6;
/// Far more draws than any game with a greedy idea needs.
const MOST_DRAWS: usize = 10_000;

/// The greedy first move, and what the game is worth with the best and with that one.
pub(super) struct Failure {
    pub played: Move,
    pub act: Act,
    pub margins: [Score; 2],
}

/// It counts only where one move is the greediest and it turns a win into a loss. Where stones are scored again and
/// again, the first player nearly always wins, and it is enough that it costs points.
fn failure(game: RowGame, row: &Row) -> Result<Option<Failure>> {
    let greed = |act: &Act| if game.facts.is_scored() { act.points } else { act.value };
    let moves: Vec<(Move, Act)> =
        game.moves_from(row).into_iter().map(|one| (one, game.play(row, one).0)).collect();
    let Some(&(played, act)) = moves.iter().max_by_key(|(_, act)| greed(act)) else { return Ok(None) };
    if !game.is_judged(row) || moves.iter().filter(|(_, other)| greed(other) == greed(&act)).count() > 1 {
        return Ok(None);
    }
    let values = RowValues::at_once(game, row)?;
    let [best, own] = [values.score(row), values.worth(row, played)];
    let fails = if game.facts.scores_repeatedly() { own < best } else { own < 0 && best > 0 };
    Ok(fails.then_some(Failure { played, act, margins: [best, own] }))
}

/// The shortest such row, and of those one with the smallest values. They are negative only where it takes that.
pub(super) async fn smallest(game: RowGame, pace: &Pace) -> Result<Option<(Row, Failure)>> {
    // With positive values alone, merging the whole row is both greedy and best.
    let sign = if game.facts.scoring == Scoring::Repeated && game.problem.values.0 < 0 { -1 } else { 1 };
    for (length, bound) in (2..=LONGEST).flat_map(|length| (1..=9).map(move |bound| (length, sign * bound))) {
        for row in (0..).map_while(|place| game.nth_row(length, bound, place)) {
            if let Some(failure) = failure(game, &row)? {
                return Ok(Some((row, failure)));
            }
            pace.breathe().await;
        }
    }
    Ok(None)
}

/// In a game with no greedy idea, any row.
pub(crate) fn random(game: RowGame, seed: u64) -> Result<Row> {
    let mut random = Random(seed);
    let mut row = game.random_row(RANDOM_LENGTH, &mut random);
    for _ in 0..MOST_DRAWS {
        if game.facts.greedy.is_none() || failure(game, &row)?.is_some() {
            break;
        }
        row = game.random_row(RANDOM_LENGTH, &mut random);
    }
    Ok(row)
}
