//! The games on a row, against a plain minimax that is written from the problems' statements.

use takeaway::{Answer, Move, Position, Question, Row, Solver, decide, moves, solve};

/// A game as its statement has it: the stones with both players' values, and what the moves so far have changed.
#[derive(Clone)]
struct Table {
    stones: Vec<[i64; 2]>,
    m: usize,
    total: i64,
    moves: usize,
}

fn sum(stones: &[[i64; 2]]) -> i64 {
    stones.iter().map(|stone| stone[0]).sum()
}

/// Each move's points and what it leaves.
fn successors(game: &str, table: &Table) -> Vec<(i64, Table)> {
    let (stones, n) = (&table.stones[..], table.stones.len());
    let leaving = |rest: &[[i64; 2]]| Table { stones: rest.into(), moves: table.moves + 1, ..table.clone() };
    let runs = |most: usize| {
        let run = |x: usize| (sum(&stones[..x]), Table { m: table.m.max(x), ..leaving(&stones[x..]) });
        (1..=most.min(n)).map(run).collect()
    };
    let ends = || (0..n.min(2)).map(|right| (stones[right * (n - 1)][0], &stones[1 - right..n - right]));
    match game {
        "deque" => ends().map(|(value, rest)| (value, leaving(rest))).collect(),
        "stone-game-vii" => ends().map(|(_, rest)| (sum(rest), leaving(rest))).collect(),
        "stone-game-ii" => runs(2 * table.m),
        "stone-game-iii" => runs(3),
        "stone-game-v" => {
            let parts =
                (1..n).map(|cut| stones.split_at(cut)).flat_map(|(one, other)| [(one, other), (other, one)]);
            parts
                .filter(|(kept, other)| sum(kept) <= sum(other))
                .map(|(kept, _)| (sum(kept), leaving(kept)))
                .collect()
        }
        "stone-game-viii" => {
            let merge = |x| (sum(&stones[..x]), leaving(&[&[[sum(&stones[..x]); 2]], &stones[x..]].concat()));
            (2..=n).map(merge).collect()
        }
        _ => {
            let pick = |index: usize| {
                let rest = leaving(&[&stones[..index], &stones[index + 1..]].concat());
                let points = if game == "stone-game-vi" { stones[index][table.moves % 2] } else { 0 };
                (points, Table { total: table.total + stones[index][0], ..rest })
            };
            (0..n).map(pick).collect()
        }
    }
}

fn ending(game: &str, table: &Table, target: i64) -> Option<i64> {
    match game {
        "stone-game-ix" if table.moves > 0 && table.total % 3 == 0 => Some(1),
        "stone-game-ix" if table.stones.is_empty() => Some([-1, 1][table.moves % 2]),
        "can-i-win" if target == 0 => Some(1),
        "can-i-win" if table.total >= target || table.total + sum(&table.stones) < target => Some(-1),
        _ => None,
    }
}

/// Each move's worth, and what it leaves.
fn judged(game: &str, table: &Table, target: i64) -> Vec<(i64, Table)> {
    let sign = if game == "stone-game-v" { 1 } else { -1 };
    let all = successors(game, table).into_iter().filter(|_| ending(game, table, target).is_none());
    all.map(|(points, rest)| (points + sign * minimax(game, &rest, target), rest)).collect()
}

fn minimax(game: &str, table: &Table, target: i64) -> i64 {
    let best = judged(game, table, target).into_iter().map(|(worth, _)| worth).max();
    best.or(ending(game, table, target)).unwrap_or(0)
}

struct Seeded(u64);

impl Seeded {
    fn between(&mut self, least: i64, most: i64) -> i64 {
        self.0 = self.0.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
        least + (self.0 >> 33) as i64 % (most - least + 1)
    }

    fn row(&mut self, length: i64, least: i64, most: i64) -> Vec<i64> {
        (0..length).map(|_| self.between(least, most)).collect()
    }
}

fn question(game: &str, values: &[i64], second: &[i64], target: i64) -> Question {
    let row = Row::new(values.into());
    let row = match game {
        "stone-game-vi" => row.second_row(second.into()),
        "can-i-win" => row.target(target as u64),
        _ => row,
    };
    Question::new(game.parse().unwrap(), row)
}

fn values(position: &Position) -> Vec<i64> {
    let Position::Row(row) = position else { panic!("{position:?} is no row") };
    row.values()
}

/// Each game, and the longest row that its minimax gets through quickly.
const GAMES: [(&str, i64); 9] = [
    ("deque", 10),
    ("stone-game-ii", 9),
    ("stone-game-iii", 9),
    ("stone-game-v", 8),
    ("stone-game-vi", 5),
    ("stone-game-vii", 9),
    ("stone-game-viii", 8),
    ("stone-game-ix", 6),
    ("can-i-win", 6),
];

#[test]
fn every_solver_move_and_line_agrees_with_minimax() {
    for (game, longest) in GAMES {
        let (mut seeded, mut outcomes) = (Seeded(31), [0; 3]);
        let is_scored = !["stone-game-ix", "can-i-win"].contains(&game);
        for case in 0..300 {
            let (length, most) = (1 + case % longest, [2, 4, 500][case as usize / 100]);
            let least = if game == "can-i-win" { 1 } else { -most * (case % 7 % 2) };
            let (row, second) = (seeded.row(length, least, most), seeded.row(length, least, most));
            let target = seeded.between(0, 2 + row.iter().sum::<i64>().abs());
            let (asked, context) =
                (question(game, &row, &second, target), format!("{game} {row:?} {second:?} {target}"));
            let stones = row.iter().zip(&second).map(|(&one, &other)| [one, other]).collect();
            let start = Table { stones, m: 1, total: 0, moves: 0 };
            let (score, first_moves) = (minimax(game, &start, target), judged(game, &start, target));
            outcomes[(score.signum() + 1) as usize] += 1;

            let solution = solve(&asked).unwrap();
            assert_eq!(
                (solution.first_player_wins, solution.margin),
                (score > 0, is_scored.then_some(score)),
                "{context}"
            );
            for solver in [Solver::Recursive, Solver::TopDown] {
                assert_eq!(
                    solve(&asked.clone().solver(solver)).unwrap().first_player_wins,
                    score > 0,
                    "{context}"
                );
            }
            let listed = moves(&asked).unwrap();
            let found: Vec<_> = listed.iter().map(|one| (one.wins, one.margin, values(&one.to))).collect();
            let rows = |table: &Table| table.stones.iter().map(|stone| stone[0]).collect::<Vec<_>>();
            let expected =
                first_moves.iter().map(|(worth, rest)| (*worth > 0, is_scored.then_some(*worth), rows(rest)));
            assert_eq!(found, expected.collect::<Vec<_>>(), "{context}");
            let winning: Vec<Move> =
                listed.iter().filter(|one| one.wins).filter_map(|one| one.played).collect();
            assert_eq!(solution.winning_moves, winning, "{context}");

            // Equal values can make two moves leave the same row, so every reading of the line is followed.
            let mut tables = vec![start];
            for position in &solution.line[1..] {
                let best = |table: &Table| {
                    let score = minimax(game, table, target);
                    judged(game, table, target).into_iter().filter(move |one| one.0 == score).map(|one| one.1)
                };
                tables = tables.iter().flat_map(best).filter(|rest| rows(rest) == values(position)).collect();
            }
            assert!(tables.iter().any(|table| judged(game, table, target).is_empty()), "{context}");
        }
        assert!(outcomes[0] > 5 && outcomes[2] > 5 && (outcomes[1] > 5) == is_scored, "{game} {outcomes:?}");
    }
}

#[test]
fn every_move_of_a_long_line_at_either_end_keeps_the_margin_of_the_table() {
    let mut seeded = Seeded(5);
    for case in 0..200 {
        let (n, most) = (65 + case as usize, [1, 3, 1_000][case as usize % 3]);
        let row = seeded.row(n as i64, -most * (case % 2), most);
        let mut table = vec![vec![0; n + 1]; n + 1];
        for (first, end) in (0..n).rev().flat_map(|first| (first + 1..=n).map(move |end| (first, end))) {
            table[first][end] =
                (row[first] - table[first + 1][end]).max(row[end - 1] - table[first][end - 1]);
        }
        let decision = decide(&question("deque", &row, &[], 0)).unwrap();
        assert_eq!((decision.margin, decision.line.len()), (Some(table[0][n]), n + 1));
        let (mut first, mut end) = (0, n);
        for position in &decision.line[1..] {
            let is_left = values(position) == row[first + 1..end];
            let (value, rest) =
                if is_left { (row[first], (first + 1, end)) } else { (row[end - 1], (first, end - 1)) };
            assert_eq!(value - table[rest.0][rest.1], table[first][end], "{row:?} at {first}..{end}");
            (first, end) = rest;
        }
    }
}

#[test]
fn the_judges_samples_have_their_answers() {
    use Answer::*;
    let samples: [(&str, &[i64], Answer); 14] = [
        ("Stone Game", &[5, 3, 4, 5], Boolean(true)),
        // Learners report that Bob wins these two, since they let both players take the larger end.
        ("stone-game", &[3, 9, 1, 2], Boolean(true)),
        ("stone-game", &[4, 7, 4, 4], Boolean(true)),
        ("Predict the Winner", &[1, 5, 2], Boolean(false)),
        ("predictTheWinner", &[1, 1], Boolean(true)),
        ("removal-game", &[4, 5, 1, 3], Number(8)),
        ("deque", &[10, 100, 10], Number(-80)),
        ("stone game 2", &[2, 7, 9, 4, 4], Number(10)),
        ("Stone Game III", &[1, 2, 3, 6], Text("Tie")),
        ("stone-game-v", &[6, 2, 3, 4, 5, 5], Number(18)),
        ("stone-game-vi", &[1, 3], Number(1)),
        ("stone-game-vii", &[5, 3, 1, 4, 2], Number(6)),
        ("stone-game-viii", &[-1, 2, -3, 4, -5], Number(5)),
        ("stone-game-ix", &[2, 1], Boolean(true)),
    ];
    for (game, row, answer) in samples {
        assert_eq!(solve(&question(game, row, &[2, 1], 0)).unwrap().answer, answer, "{game}");
    }
    let ten: Vec<i64> = (1..=10).collect();
    let answers =
        [11, 0, 1, 56].map(|target| solve(&question("can-i-win", &ten, &[], target)).unwrap().answer);
    assert_eq!(answers, [false, true, true, false].map(Boolean));
}

#[test]
fn a_line_that_is_cut_still_has_the_scores_of_the_whole_game() {
    let row = Seeded(9).row(50_000, 1, 1_000);
    let decision = decide(&question("stone-game-iii", &row, &[], 0)).unwrap();
    let [first, second] = decision.scores.unwrap();
    assert_eq!((decision.line_is_complete, first + second), (false, row.iter().sum()));
}
