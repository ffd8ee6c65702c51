//! Lines, moves and periods against brute force.

use crate::brute_force::{BruteForce, any_game, any_list};
use crate::{ask, seeded};
use proptest::prelude::*;
use takeaway::{ErrorCode, Game, Move, Question, Sequence, moves, period, sequence, solve};

fn with_ending(question: Question, misere: bool) -> Question {
    if misere { question.misere() } else { question }
}

#[test]
fn the_documented_lines() {
    let lines: [(&str, &[u64]); 5] = [
        ("square", &[4, 0]),
        ("square", &[7, 3, 2, 1, 0]),
        ("square", &[17, 13, 12, 8, 7, 3, 2, 1, 0]),
        ("divisor", &[3, 2, 1]),
        ("divisor", &[11, 10, 5, 4, 3, 2, 1]),
    ];
    for (game, line) in lines {
        assert_eq!(solve(&ask(game, line[0])).unwrap().line, line);
    }
}

#[test]
fn an_opening_changes_the_line_alone() {
    let opened = solve(&ask("square", 7).opening([Move::Take(1)])).unwrap();
    assert_eq!(opened.line, [7, 6, 2, 1, 0]);
    let blunder = solve(&ask("divisor", 4).opening([Move::Take(2)])).unwrap();
    assert_eq!((blunder.first_player_wins, blunder.length), (true, Some(3)));
    let refusal = solve(&ask("square", 7).opening([Move::Take(1), Move::Take(5)])).unwrap_err();
    assert_eq!(refusal.message, "Taking 5 from 6 is not a move: 5 is not a square number.");
}

#[test]
fn a_long_line_is_cut_and_says_so() {
    let (whole, cut) = (solve(&ask("1", 9_999)).unwrap(), solve(&ask("1", 10_000)).unwrap());
    assert_eq!((whole.line.len(), whole.line_is_complete), (10_000, true));
    assert_eq!((cut.line.len(), cut.line_is_complete, cut.length), (10_000, false, Some(10_000)));
}

#[test]
fn misere_changes_the_divisor_game_and_refuses_several_piles() {
    assert!(solve(&ask("divisor", 3).misere()).unwrap().first_player_wins);
    assert!(!solve(&ask("divisor", 2).misere()).unwrap().first_player_wins);
    let refusal = solve(&Question::new(Game::square(), vec![1, 1]).misere()).unwrap_err();
    assert!(refusal.code == ErrorCode::Unsupported && refusal.message.contains("XOR"));
}

#[test]
fn periods_are_of_winners_and_only_where_proved() {
    let found = |game| period(&ask(game, 0)).unwrap().map(|period| (period.start, period.length));
    assert_eq!(found("1,3,4"), Some((0, 7)));
    assert_eq!(found("4,6,11,14").unwrap().1, 17);
    assert_eq!(found("1000000"), Some((0, 2_000_000)));
    assert_eq!(period(&ask("square", 0)).unwrap_err().code, ErrorCode::Unsupported);
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn one_pile_is_played_optimally(game in any_game(), misere: bool, n in 1..200u64) {
        let mut brute = BruteForce::new(&game, misere);
        let question = with_ending(ask(&game, n), misere);
        let solution = solve(&question).unwrap();
        let (wins, length) = brute.value(&[n]);
        prop_assert_eq!((solution.first_player_wins, solution.length), (wins, Some(length)));

        let mut line = vec![n];
        for left in (0..length).rev() {
            let options = brute.moves(&line[line.len() - 1..]);
            line.push(options.iter().rev().find(|option| brute.value(&option.2).1 == left).unwrap().2[0]);
        }
        prop_assert_eq!(solution.line, line);

        let expected: Vec<_> = brute.moves(&[n]).into_iter().map(|(_, take, next)| {
            let (wins, length) = brute.value(&next);
            (take, !wins, Some(length + 1))
        }).collect();
        let listed: Vec<_> = moves(&question).unwrap().iter().map(|result| (result.take, result.wins, result.length)).collect();
        prop_assert_eq!(&listed, &expected);
        let winning: Vec<u64> = expected.iter().filter(|result| result.1).map(|result| result.0).collect();
        prop_assert_eq!(solution.winning_moves, winning);
    }

    #[test]
    fn several_piles_follow_the_largest_amount_rule(game in any_game(), piles in prop::collection::vec(1..20u64, 1..4)) {
        let mut brute = BruteForce::new(&game, false);
        let solution = solve(&Question::new(game.parse().unwrap(), piles.clone())).unwrap();
        prop_assert_eq!(solution.first_player_wins, brute.value(&piles).0);
        let winning = brute.moves(&piles).into_iter().filter(|option| !brute.value(&option.2).0);
        prop_assert_eq!(solution.winning_moves, winning.map(|(pile, take, _)| Move::FromPile { pile, take }).collect::<Vec<_>>());
        for (index, position) in solution.line.iter().enumerate() {
            let wins = brute.value(position.piles()).0;
            let good = brute.moves(position.piles()).into_iter().filter(|option| !wins || !brute.value(&option.2).0);
            let expected = good.rev().max_by_key(|option| option.1).map(|option| option.2);
            prop_assert_eq!(solution.line.get(index + 1).map(|next| next.piles().to_vec()), expected);
        }
    }

    #[test]
    fn a_period_holds_and_is_the_smallest(game in any_list(), misere: bool, far in 1u64 << 40..1 << 53) {
        let found = period(&with_ending(ask(&game, 0), misere)).unwrap().unwrap();
        let (start, length) = (found.start as usize, found.length as usize);
        let mut brute = BruteForce::new(&game, misere);
        let last = start + 3 * length + 60;
        let wins: Vec<bool> = (0..=last as u64).map(|n| brute.value(&[n]).0).collect();
        let repeats = |start: usize, length: usize| (start..=last - length).all(|n| wins[n] == wins[n + length]);
        prop_assert!(repeats(start, length));
        prop_assert!(start == 0 || !repeats(start - 1, length));
        prop_assert!((1..length).all(|shorter| !repeats(start, shorter)));

        let wins_at = |n: u64| wins[if n < found.start { n } else { found.start + (n - found.start) % found.length } as usize];
        prop_assert_eq!(solve(&with_ending(ask(&game, far), misere)).unwrap().first_player_wins, wins_at(far));
        let losing = sequence(&with_ending(ask(&game, 5_000), misere), Sequence::Losing).unwrap();
        prop_assert_eq!(losing, (0..=5_000).filter(|&n| !wins_at(n)).collect::<Vec<_>>());
    }
}

proptest! {
    #![proptest_config(seeded(10))]

    #[test]
    fn in_large_games_every_move_is_legal_and_the_winner_never_errs(square in 1_000_001..4_000_000u64, divisor in 1u64 << 30..1 << 53) {
        let losing = sequence(&ask("square", square), Sequence::Losing).unwrap();
        type Wins<'a> = &'a dyn Fn(u64) -> bool;
        let games: [(&str, u64, Wins); 2] =
            [("square", square, &|pile| losing.binary_search(&pile).is_err()), ("divisor", divisor, &|pile| pile % 2 == 0)];
        for (game, n, wins) in games {
            let solution = solve(&ask(game, n)).unwrap();
            prop_assert!(solution.line_is_complete && !solution.line_is_optimal && solution.length.is_none());
            let piles: Vec<u64> = solution.line.iter().map(|position| position.piles()[0]).collect();
            for pair in piles.windows(2) {
                prop_assert!(BruteForce::new(game, false).allows(pair[0], pair[0] - pair[1]));
                prop_assert_ne!(wins(pair[0]), wins(pair[1]));
            }
            prop_assert_eq!(solution.first_player_wins, piles.len().is_multiple_of(2));
        }
    }
}
