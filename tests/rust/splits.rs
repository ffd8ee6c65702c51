//! Games that split piles, against a brute force, the plain table and the published values.

use crate::searched::Search;
use crate::{ask, seeded};
use proptest::prelude::*;
use takeaway::{ErrorCode, Game, Move, Question, Sequence, decide, period_of, sequence, solve};

/// The sizes of the parts that one move can leave of a pile.
fn parts(game: &str, pile: u64) -> Vec<Vec<u64>> {
    if game == "grundy" {
        return (1..pile).filter(|left| 2 * left != pile).map(|left| vec![left, pile - left]).collect();
    }
    let mut all = Vec::new();
    for (take, digit) in (0..=pile).zip(game.chars().filter_map(|digit| digit.to_digit(8))) {
        for left in 0..=pile - take {
            let left_over: Vec<u64> =
                [left, pile - take - left].into_iter().filter(|&part| part > 0).collect();
            all.extend((digit >> left_over.len() & 1 == 1).then_some(left_over));
        }
    }
    all
}

fn check_by_search(game: &str, piles: &[u64]) {
    let successors = |piles: &[u64]| {
        let of_pile = |at: usize| parts(game, piles[at]).into_iter().map(move |parts| (at, parts));
        (0..piles.len())
            .flat_map(of_pile)
            .map(|(at, parts)| [&piles[..at], &parts, &piles[at + 1..]].concat())
            .collect()
    };
    for is_misere in [false, true] {
        Search::new(game, &successors, is_misere).check(piles);
    }
}

fn plain_table(game: &str, last: usize) -> Vec<u64> {
    let is_grundy = game == "grundy";
    let digits: Vec<u32> =
        if is_grundy { vec![4] } else { game.chars().filter_map(|digit| digit.to_digit(8)).collect() };
    let mut values = vec![0_usize];
    for pile in 1..=last {
        let mut seen = vec![false; 4096];
        for (take, digit) in digits.iter().enumerate().take(pile + 1) {
            let rest = pile - take;
            if digit & if rest == 0 { 1 } else { 2 } != 0 {
                seen[values[rest]] = true;
            }
            let most = if digit & 4 == 0 { 0 } else { (rest - usize::from(is_grundy)) / 2 };
            (1..most + 1).for_each(|left| seen[values[left] ^ values[rest - left]] = true);
        }
        values.push(seen.iter().position(|seen| !seen).unwrap());
    }
    values.into_iter().map(|value| value as u64).collect()
}

fn nim_values(game: &str, last: u64) -> Vec<u64> {
    sequence(&ask(game, last), Sequence::Nim).unwrap()
}

fn period(game: &str, of: Sequence) -> Option<(u64, u64)> {
    period_of(&ask(game, 0), of).unwrap().map(|period| (period.start, period.length))
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn seeded_codes_agree_with_a_brute_force(code in "[004]\\.[0-7]{1,4}", piles in prop::collection::vec(0..6_u64, 1..3), first in 0..4_u64) {
        check_by_search(&code, &[&[first + piles[0]], &piles[1..]].concat());
    }

    /// Many of these are proved to repeat early on, so that this also holds each period against the table.
    #[test]
    fn the_fast_table_is_the_plain_one(code in "[0004]\\.[0-7]{1,4}") {
        prop_assert_eq!(nim_values(&code, 1500), plain_table(&code, 1500));
    }
}

#[test]
fn grundys_game_agrees_with_a_brute_force() {
    (0..12).for_each(|pile| check_by_search("grundy", &[pile]));
    check_by_search("grundy", &[4, 6, 3]);
}

#[test]
fn rare_values_agree_with_the_plain_table_once_a_mask_is_in_use() {
    for game in ["grundy", "0.16", "0.56", "0.6", "0.127", "0.106", "0.04"] {
        assert_eq!(nim_values(game, 20_000), plain_table(game, 20_000), "{game}");
    }
}

#[test]
fn the_published_nim_values_and_periods_hold() {
    // OEIS A002186, A002187 and A002188
    assert_eq!(nim_values("kayles", 12), [0, 1, 2, 3, 1, 4, 3, 2, 1, 4, 2, 6, 4]);
    assert_eq!(nim_values("dawson", 12), [0, 1, 1, 2, 0, 3, 1, 1, 0, 3, 3, 2, 2]);
    assert_eq!(nim_values("grundy", 12), [0, 0, 0, 1, 0, 2, 1, 0, 2, 1, 0, 2, 1]);
    assert_eq!(nim_values("flip-game", 101)[1..], nim_values("dawson", 100));
    for (game, published) in [("0.77", (71, 12)), ("0.137", (52, 34)), ("0.07", (53, 34))] {
        assert_eq!(period(game, Sequence::Nim), Some(published), "{game}");
    }
    assert_eq!(period("kayles", Sequence::Losing), Some((1, 1)));
}

#[test]
fn a_proved_period_reaches_the_largest_pile_and_its_winning_moves_stop_at_a_limit() {
    let (largest, table) = ((1 << 53) - 1, plain_table("0.77", 100));
    let value = |pile: u64| table[if pile < 72 { pile } else { 72 + pile % 12 } as usize];
    let solution = solve(&ask("kayles", largest)).unwrap();
    assert_eq!(solution.nim_values, Some(vec![value(largest)]));
    assert_eq!((solution.winning_moves.len(), solution.winning_moves_are_complete), (10_000, false));
    for played in solution.winning_moves {
        let Move::Split { take, left, right, .. } = played else { panic!("{played:?}") };
        assert_eq!((left + take + right, value(left)), (largest, value(right)));
    }
}

#[test]
fn a_long_pile_has_every_winning_move_though_its_middle_is_skipped() {
    let table = plain_table("0.137", 1000);
    for (pile, other) in (990..1000).flat_map(|pile| [0, 1, 3, 14, 16, 33].map(|other| (pile, other))) {
        let wins = |parts: &&Vec<u64>| {
            parts.iter().fold(0, |sum, &part| sum ^ table[part as usize]) == table[other as usize]
        };
        let found =
            solve(&Question::new("dawson".parse().unwrap(), vec![pile, other])).unwrap().winning_moves;
        let in_first = found.iter().filter(|played| played.pile() == 0).count();
        assert_eq!(in_first, parts("0.137", pile).iter().filter(wins).count(), "{pile}, {other}");
    }
}

#[test]
fn codes_and_names_have_one_standard_spelling() {
    let spellings = [
        ("kayles", &["0.77", ".77", "·77", "0.770", " KAYLES ", "０．７７"][..]),
        ("dawson", &["0.137", "Dawson’s chess", "Dawson's Chess"]),
        ("flip-game", &["0.07", "Flip Game II", "Dawson's Kayles"]),
        ("grundy", &["Grundy's Game"]),
        ("0.5", &[".5", "0.50"]),
        ("4.0", &["4.00"]),
        ("4.07", &["4·07"]),
    ];
    for (standard, others) in spellings {
        for typed in others.iter().chain([&standard]) {
            assert_eq!(typed.parse::<Game>().unwrap().to_string(), standard, "{typed}");
        }
    }
}

#[test]
fn a_bad_code_is_refused_with_its_cause_and_an_example() {
    for (code, cause) in [("0.78", "from 0 to 7"), (&*format!("0.{}", "7".repeat(33)), "32 digits")] {
        let message = code.parse::<Game>().unwrap_err().to_string();
        assert!(message.contains(cause) && message.contains("0.77"), "{message}");
    }
}

#[test]
fn misere_play_is_searched_as_far_as_the_manual_says_and_then_refused_with_the_reason() {
    assert_eq!(decide(&ask("kayles", 28).misere()).unwrap().nim_values, None);
    for pile in [29, 1 << 40] {
        let error = decide(&ask("kayles", pile).misere()).unwrap_err();
        assert_eq!(error.code, ErrorCode::TooLarge);
        assert!(error.message.contains("XOR"), "{}", error.message);
    }
}
