//! Formulas, Nim and guesses in the crate. The Node tests compare them with a brute force.

use crate::{ask, seeded};
use proptest::prelude::*;
use takeaway::{ErrorCode, Game, Move, Question, Sequence, check_guess, sequence, solve};

fn nim(piles: &[u64]) -> Question {
    Question::new("nim".parse().unwrap(), piles.to_vec())
}

#[test]
fn nim_values_fill_32_bits() {
    let solution = solve(&nim(&[u32::MAX.into(), 65_536])).unwrap();
    assert_eq!(solution.nim_values, Some(vec![u32::MAX.into(), 65_536]));
    assert_eq!(solution.nim_sum, Some(0xFFFE_FFFF));
}

#[test]
fn nim_values_past_32_bits_are_whole() {
    let solution = solve(&nim(&[(1 << 32) + 5, 5])).unwrap();
    assert_eq!(solution.nim_values, Some(vec![(1 << 32) + 5, 5]));
    assert_eq!(solution.nim_sum, Some(1 << 32));
    assert!(solution.first_player_wins);
    assert_eq!(solution.winning_moves, [Move::FromPile { pile: 0, take: 1 << 32 }]);
}

#[test]
fn a_guess_is_refuted_proved_or_only_seen() {
    let verdict = |game, guess| {
        let result = check_guess(&ask(game, 100), guess).unwrap();
        (result.first_wrong, result.holds_for_all, result.later_wrong)
    };
    assert_eq!(verdict("1,2,6", "n % 7 != 0"), (Some(3), false, None));
    assert_eq!(verdict("1,2,6", "n % 7 not in {0, 3}"), (None, true, None));
    assert_eq!(verdict("1,2,3", "n % 4 != 0 or n > 500"), (None, false, Some(504)));
    assert_eq!(verdict("x <= n/2", "not power(n + 1, 2)"), (None, false, None));
}

#[test]
fn a_fault_names_its_n_and_x() {
    let error = solve(&ask("n % (x - 4) == 0", 9)).unwrap_err();
    assert_eq!((error.code, error.key), (ErrorCode::InvalidInput, Some("game")));
    assert!(error.message.contains("n = 4 and x = 4"), "{error}");
}

const NUMBER: &str = "(k|n|-k|-n|0|1|2|63|94906266|9007199254740991|-9007199254740991)";

proptest! {
    #![proptest_config(seeded(2_000))]

    // Unlike the wasm, this build panics where its own arithmetic overflows.
    #[test]
    fn extreme_values_are_answered_or_refused(
        numbers in [NUMBER, NUMBER, NUMBER, NUMBER],
        signs in ["[-+*/%^]", "[-+*/%^]"],
        shape in r"(square\(@\)|cube\(@\)|power\(@, #\)|# in digits\(@\)|(gcd|min|max)\(@, #\) > 1|(abs|isqrt|popcount)\(@\) % # == 1|n (<|==) @|n % \(@\) == #)",
    ) {
        let ([a, b, c, d], [first, second]) = (numbers, signs);
        let written = |zero| {
            let term = format!("(({a}{zero}) {first} ({b}{zero})) {second} ({c}{zero})");
            shape.replace('@', &term).replace('#', &format!("({d})"))
        };
        // What would be refused as a fraction or a range is worked out with a variable in it.
        let is_in_doubt = format!("k > 0 and {}", written("")).parse::<Game>().is_err_and(|error| {
            error.message.contains("This fraction") || error.message.contains("a range or a subtraction")
        });
        let text = written(if is_in_doubt { " + 0*k" } else { "" });
        let game: Game = format!("k > 0 and {text}").parse().unwrap();
        let played = sequence(&Question::new(game, 6), Sequence::Nim).err();
        let guessed = check_guess(&ask("1,2", 1), &text.replace('k', "n")).err();
        for error in [played, guessed].into_iter().flatten() {
            prop_assert!(error.message.contains("That happens at n = "), "{text}: {error}");
        }
    }
}
