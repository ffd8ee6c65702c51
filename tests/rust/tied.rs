//! Games whose piles are tied together, against a brute force and in exact integers.

use crate::searched::{Search, Successors};
use crate::{ask, seeded};
use proptest::prelude::*;
use takeaway::{Move, Position, Question, Solver, decide, moves, solve};

const LARGEST: u64 = (1 << 53) - 1;

fn wythoff(piles: &[u64]) -> Vec<Vec<u64>> {
    let (first, second) = (piles[0], piles[1]);
    let in_both = (1..=first.min(second)).map(|take| vec![first - take, second - take]);
    (0..first)
        .map(|left| vec![left, second])
        .chain((0..second).map(|left| vec![first, left]))
        .chain(in_both)
        .collect()
}

fn staircase(stairs: &[u64]) -> Vec<Vec<u64>> {
    let moved = |(stair, count): (usize, u64)| {
        [&stairs[..stair - 1], &[stairs[stair - 1] + count, stairs[stair] - count], &stairs[stair + 1..]]
            .concat()
    };
    (1..stairs.len())
        .flat_map(|stair| (1..=stairs[stair]).map(move |count| (stair, count)))
        .map(moved)
        .collect()
}

fn one_from_each(piles: &[u64]) -> Vec<Vec<u64>> {
    let after =
        |chosen: u64| piles.iter().enumerate().map(|(at, pile)| pile.checked_sub(chosen >> at & 1)).collect();
    (1..1 << piles.len()).filter_map(after).collect()
}

/// A position is the pile, and the most that may be taken.
fn fibonacci_nim(position: &[u64]) -> Vec<Vec<u64>> {
    (1..=position[1].min(position[0])).map(|take| vec![position[0] - take, 2 * take]).collect()
}

fn check_by_search(game: &str, successors: Successors<'_>, piles: &[u64]) {
    for is_misere in [false, true] {
        Search::new(game, successors, is_misere).check(piles);
    }
}

fn of_piles(game: &str, piles: Vec<u64>) -> Question {
    Question::new(game.parse().unwrap(), piles)
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn wythoffs_game_agrees_with_a_brute_force(piles in prop::collection::vec(0..14_u64, 2)) {
        check_by_search("wythoff", &wythoff, &piles);
    }

    #[test]
    fn the_staircase_and_one_from_each_agree_with_a_brute_force(piles in prop::collection::vec(0..3_u64, 1..6)) {
        check_by_search("staircase", &staircase, &piles);
        check_by_search("one-from-each", &one_from_each, &piles);
    }

    #[test]
    fn wythoffs_pairs_are_exact_up_to_the_largest_pile(k in 1..LARGEST * 38 / 100) {
        let smaller = ((u128::from(k) + (5 * u128::from(k).pow(2)).isqrt()) / 2) as u64;
        let wins = |piles| decide(&of_piles("wythoff", piles)).unwrap().first_player_wins;
        prop_assert!(!wins(vec![smaller, smaller + k]) && !wins(vec![smaller + k, smaller]));
        prop_assert!(wins(vec![smaller + 1, smaller + k + 1]) && wins(vec![smaller - 1, smaller + k - 1]));
    }
}

#[test]
fn fibonacci_nim_agrees_with_a_brute_force() {
    for is_misere in [false, true] {
        let mut search = Search::new("fibonacci-nim", &fibonacci_nim, is_misere);
        for pile in 0..60_u64 {
            let (question, start) = (search.question(pile), [pile, pile.saturating_sub(1)]);
            let solution = solve(&question).unwrap();
            let winning: Vec<u64> =
                (1..pile).filter(|&take| !search.wins(&[pile - take, 2 * take])).collect();
            assert_eq!(solution.first_player_wins, search.wins(&start), "{pile}");
            assert_eq!(solution.winning_moves, winning, "{pile}");
            assert_eq!(
                solve(&question.solver(Solver::TopDown)).unwrap().first_player_wins,
                search.wins(&start)
            );
            let mut now = start.to_vec();
            for left in solution.line[1..].iter().map(|position| position.piles()[0]) {
                let next =
                    fibonacci_nim(&now).into_iter().find(|next| next[0] == left).expect("a legal move");
                assert_ne!(search.wins(&now), search.wins(&next), "{pile}");
                now = next;
            }
            assert!(fibonacci_nim(&now).is_empty());
        }
    }
}

#[test]
fn fibonacci_nim_is_exact_at_the_largest_fibonacci_number() {
    let largest = 8_944_394_323_791_464;
    assert!(!decide(&ask("fibonacci-nim", largest)).unwrap().first_player_wins);
    let above = solve(&ask("fibonacci-nim", largest + 1)).unwrap();
    assert_eq!((above.winning_moves, &above.line[1]), (vec![Move::Take(1)], &Position::Piles(vec![largest])));
}

#[test]
fn a_stair_never_passes_the_largest_exact_number() {
    let question = of_piles("staircase", vec![LARGEST, 5]);
    let solution = solve(&question).unwrap();
    assert!(solution.first_player_wins && !solution.line_is_complete && solution.line.len() == 1);
    assert!(moves(&question).unwrap_err().message.contains("2^53"));
}

#[test]
fn the_wrong_number_of_piles_is_refused_with_an_example() {
    let error = solve(&of_piles("wythoff", vec![1, 2, 3])).unwrap_err();
    assert_eq!(error.message, "This game is played with 2 piles. For example, use piles = 9, 7.");
}

#[test]
fn every_game_of_several_piles_takes_the_judges_200_000() {
    let quarter: Vec<u64> = (0..50_000).map(|index| 2 * (index * 7919 % 5000) + 2).collect();
    // Each pile has its twin on a stair of the same parity, and all are even.
    let balanced = quarter.repeat(4);
    for game in ["nim", "1,2,3", "square", "divisor", "kayles", "grundy", "staircase", "one-from-each"] {
        let lost = decide(&of_piles(game, balanced.clone())).unwrap();
        assert!(!lost.first_player_wins && !lost.line_is_complete && lost.line.len() > 1, "{game}");
        let won = solve(&of_piles(game, [&balanced[..199_999], &[9_999]].concat())).unwrap();
        assert!(won.first_player_wins && !won.winning_moves.is_empty(), "{game}");
    }
}
