//! The rows, or the lists of piles, that a test driver carries: always the same, shortest first, and each one that the judge could set.

use crate::arithmetic::Random;
use crate::game::rows::{Answer, Layout, RowGame};
use crate::game::{Ending, GameKind, Rules, Score, tied::wythoff::losing_pair};
use crate::limits::DRIVER_ROWS;
use crate::pace::Pace;
use crate::position::{Position, Row};
use crate::refusal::Result;
use crate::solvers::rows::RowValues;

/// Plain recursion answers these lengths at once, also where it tries every order of the stones.
const LONGEST: usize = 12;
const LONGEST_SUBSET: usize = 7;
/// The last rows have values up to the judge's bounds, and the others have values of one digit.
const LARGE_ROWS: usize = 6;
/// Of the draws for one length, the first must be what is wanted, and the rest need only be new.
const DRAWS: usize = 200;
const CHOOSY_DRAWS: usize = 150;

/// What a row is there to show, where the game has such a row.
#[derive(Clone, Copy, PartialEq)]
enum Want {
    Win,
    GreedyFails,
    /// With a total to reach: one of 0, one that takes every number, or one just out of reach.
    Tie,
    Loss,
    Overflow,
}

pub(crate) async fn rows(rules: &dyn Rules, ending: Ending, pace: &Pace) -> Result<Vec<Position>> {
    let mut rows = Vec::new();
    while rows.len() < DRIVER_ROWS {
        add_input(rules, ending, &mut rows)?;
        pace.breathe().await;
    }
    Ok(rows)
}

/// Adds the next input to those before it, and gives it. Piles come as a row of their sizes.
pub(super) fn add_input(rules: &dyn Rules, ending: Ending, earlier: &mut Vec<Position>) -> Result<Row> {
    if let Some(game) = rules.on_row() {
        return add_row(game, earlier);
    }
    let (place, mut random) = (earlier.len() as u64, Random(earlier.len() as u64));
    let count =
        rules.pile_count().unwrap_or(place as usize / 14 + if rules.splitting().is_some() { 1 } else { 2 });
    // Small enough to be searched, as misère play must be.
    let largest = match count {
        _ if rules.splitting().is_some() => 15 / count as u64,
        1 => 16 + place,
        2 => 12 + place,
        _ => 4,
    };
    // On a board, the last two losing pairs are the first that 1.6181 and 1.618 miss as the golden ratio.
    let difference = match (place, ending) {
        (36, Ending::StuckLoses) => 144,
        (39, Ending::StuckLoses) => 233,
        _ => place * 2 / 3,
    };
    let mut pair =
        (rules.kind() == GameKind::Board && place % 3 == 0).then(|| losing_pair(difference).to_vec());
    loop {
        let drawn = (0..count).map(|_| 1 + random.below(largest)).collect();
        let mut piles = Position::Piles(pair.take().unwrap_or(drawn));
        // Chance seldom meets a losing position, but a winning move does.
        let aimed = rules.closed_form().filter(|_| count > 1 && random.below(2) == 0);
        if let Some(played) = aimed.and_then(|form| form.winning_move(&piles)) {
            piles = rules.follow(&piles, played).to;
        }
        let row = Row::new(piles.piles().iter().map(|&pile| pile as i64).collect());
        if !earlier.contains(&row.clone().into()) {
            earlier.push(row.clone().into());
            return Ok(row);
        }
    }
}

fn add_row(game: RowGame, earlier: &mut Vec<Position>) -> Result<Row> {
    let (place, (lowest, highest)) = (earlier.len(), game.problem.values);
    let is_large = place >= DRIVER_ROWS - LARGE_ROWS && !game.facts.has_target();
    let want = if is_large {
        Want::Overflow
    } else {
        [Want::Win, Want::GreedyFails, Want::Tie, Want::Loss][place % 4]
    };
    let is_edge = want == Want::Tie && game.facts.has_target();
    let longest = if matches!(game.facts.layout, Layout::Subset) { LONGEST_SUBSET } else { LONGEST };
    let length = (1 + (place + 2) * longest / (DRIVER_ROWS + 2))
        .max(earlier.last().map_or(0, |last| last.row().state.end));
    let bound = i64::from(if is_large { highest } else { 9 }) * if lowest < 0 { -1 } else { 1 };
    let (mut random, mut draws) = (Random(place as u64), 0);
    loop {
        let is_choosy = draws % DRAWS < CHOOSY_DRAWS;
        let row = game.row_of(length + draws / DRAWS, bound, &mut |least, most| {
            if is_edge && is_choosy {
                return [most + 1, 0, most][place / 4 % 3];
            }
            let least = least - i64::from(lowest == 0);
            least + random.below((most - least + 1) as u64) as i64
        });
        draws += 1;
        let position = Position::from(row.clone());
        if !game.is_judged(&row) || earlier.contains(&position) {
            continue;
        }
        let score = RowValues::at_once(game, &row)?.score(&row);
        let answer = game.answer(&row, score);
        let is_wanted = match want {
            Want::Win => score > 0,
            Want::GreedyFails => [false, true].iter().all(|&last| greedy_answer(game, &row, last) != answer),
            Want::Tie => score == 0 || is_edge,
            Want::Loss => score < 0,
            Want::Overflow => matches!(answer, Answer::Number(number) if i32::try_from(number).is_err()),
        };
        if is_wanted || !is_choosy {
            earlier.push(position);
            return Ok(row);
        }
    }
}

/// The answer if both players always make the move with the most points: of several such, the first or the last.
pub(super) fn greedy_answer(game: RowGame, start: &Row, takes_last: bool) -> Answer {
    let (mut row, mut lead, mut sign): (_, Score, Score) = (start.clone(), 0, 1);
    loop {
        let mut best: Option<(Score, Score, Row)> = None;
        for played in game.moves_from(&row) {
            let (act, to) = game.play(&row, played);
            let greed = if game.facts.is_scored() { act.points } else { act.value };
            if best.as_ref().is_none_or(|&(most, ..)| greed + i64::from(takes_last) > most) {
                best = Some((greed, act.points, to));
            }
        }
        let Some((_, points, to)) = best else {
            return game.answer(start, lead + sign * game.ending(&row).map_or(0, |ending| ending.0));
        };
        (row, lead) = (to, lead + sign * points);
        sign = if game.facts.is_solo() { 1 } else { -sign };
    }
}
