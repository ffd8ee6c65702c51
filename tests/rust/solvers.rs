//! The solvers agree with each other, and their counts with their traces.

use crate::brute_force::any_game;
use crate::{ask, seeded};
use proptest::prelude::*;
use takeaway::{ErrorCode, Order, Reason, Sequence, Solver, Step, cost, sequence, solve, trace};

const SOLVERS: [Solver; 5] =
    [Solver::Recursive, Solver::TopDown, Solver::BottomUp, Solver::Sieve, Solver::Parity];
const ORDERS: [Order; 2] = [Order::SmallestFirst, Order::LargestFirst];

#[test]
fn recursive_calls_are_counted_exactly() {
    let table = [
        ("square", 7, ["15", "9"]),
        ("square", 50, ["7965188", "82"]),
        ("square", 100, ["71865832581252", "2"]),
        ("divisor", 50, ["17238", "416"]),
    ];
    for (game, n, calls) in table {
        assert_eq!(
            ORDERS.map(|order| cost(&ask(game, n).solver(Solver::Recursive).order(order)).unwrap().calls),
            calls
        );
    }
    assert_eq!(cost(&ask("square", 1_000).solver(Solver::Recursive)).unwrap().calls.len(), 143);
}

#[test]
fn a_long_trace_says_exactly_what_it_leaves_out() {
    let long = trace(&ask("square", 100).solver(Solver::Recursive)).unwrap();
    assert_eq!(
        (long.steps.len(), long.omitted_steps),
        (100_000, (2 * 71_865_832_581_252u64 - 100_000).to_string())
    );
    let question = ask("square", 20_000).solver(Solver::BottomUp);
    let reads: u64 = cost(&question).unwrap().moves_tried.parse().unwrap();
    assert_eq!(trace(&question).unwrap().omitted_steps, (reads + 20_001 + 2 - 100_000).to_string());
}

#[test]
fn the_divisor_game_recurses_on_n_minus_x() {
    let steps = trace(&ask("divisor", 9).solver(Solver::TopDown).order(Order::LargestFirst)).unwrap().steps;
    assert!(matches!(steps[1], Step::Call { position: 6, take: Some(3), .. }));
}

#[test]
fn a_million_stones_need_no_deep_stack() {
    for game in ["square", "divisor"] {
        let expected = solve(&ask(game, 1_000_000)).unwrap();
        for solver in [Solver::TopDown, Solver::BottomUp] {
            let solution = solve(&ask(game, 1_000_000).solver(solver)).unwrap();
            assert_eq!(
                (solution.solver, solution.first_player_wins, &solution.line),
                (solver, expected.first_player_wins, &expected.line)
            );
        }
    }
}

#[test]
fn tables_agree_across_their_segments() {
    for game in ["square", "prime", "triangular", "7,30000,40001", "divisor"] {
        let table = |of| sequence(&ask(game, 70_000), of).unwrap();
        let zeros = |values: Vec<u64>, modulus| {
            (u64::from(game == "divisor")..=70_000)
                .filter(|&n| values[n as usize].is_multiple_of(modulus))
                .collect::<Vec<_>>()
        };
        assert_eq!(zeros(table(Sequence::Nim), u64::MAX), table(Sequence::Losing), "{game}");
        assert_eq!(zeros(table(Sequence::Length), 2), table(Sequence::Losing), "{game}");
    }
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn every_solver_gives_the_same_answer(game in any_game(), misere: bool, n in prop_oneof![1..30u64, 30..3_000u64]) {
        let question = if misere { ask(&game, n).misere() } else { ask(&game, n) };
        let expected = solve(&question).unwrap();
        let mut answered = 0;
        for (solver, order) in SOLVERS.into_iter().flat_map(|solver| ORDERS.map(|order| (solver, order))) {
            let question = question.clone().solver(solver).order(order);
            let Ok(counted) = cost(&question).map_err(|error| assert_eq!(error.code, ErrorCode::Unsupported)) else { continue };
            prop_assert_eq!(counted.first_player_wins, expected.first_player_wins);
            if counted.calls.len() < 7 {
                let solution = solve(&question).unwrap();
                prop_assert_eq!((solution.first_player_wins, &solution.line), (expected.first_player_wins, &expected.line));
                answered += 1;
            }
        }
        prop_assert!(answered >= 2);
    }

    #[test]
    fn counts_equal_the_trace(game in any_game(), misere: bool, n in 1..16u64, order in prop::sample::select(&ORDERS[..])) {
        for solver in SOLVERS {
            let question = ask(&game, n).solver(solver).order(order);
            let question = if misere { question.misere() } else { question };
            let Ok(counted) = cost(&question) else { continue };
            let traced = trace(&question).unwrap();
            prop_assert_eq!(traced.omitted_steps, "0");
            let (mut calls, mut tried, mut hits, mut depth, mut deepest) = (0, 0, 0, 0, 0);
            for step in &traced.steps {
                match *step {
                    Step::Call { take, .. } => (calls, tried, depth) = (calls + 1, tried + i32::from(take.is_some()), depth + 1),
                    Step::Return { reason, .. } => (depth, hits) = (depth - 1, hits + i32::from(reason == Reason::Memo)),
                    Step::Read { .. } | Step::Strike { .. } => tried += 1,
                    _ => {}
                }
                deepest = deepest.max(depth);
            }
            prop_assert_eq!([counted.calls, counted.moves_tried, counted.memo_hits, counted.max_depth], [calls, tried, hits, deepest].map(|count| count.to_string()));
            let ends_in_the_answer = matches!(traced.steps.last(), Some(&Step::Return { wins, .. }) if wins == counted.first_player_wins);
            prop_assert!(ends_in_the_answer);
        }
    }
}
