//! `decide` says what `solve` does.

use crate::brute_force::any_game;
use crate::{ask, seeded};
use proptest::prelude::*;
use takeaway::{ErrorCode, Game, Move, Position, Question, Sequence, decide, sequence, solve};

fn assert_agree(question: &Question) {
    let (early, whole) = (decide(question).unwrap(), solve(question).unwrap());
    assert_eq!(
        (early.first_player_wins, early.line_is_complete, early.line_is_optimal, early.length),
        (whole.first_player_wins, whole.line_is_complete, whole.line_is_optimal, whole.length),
        "{question:?}"
    );
    assert_eq!((early.nim_sum, early.solver), (whole.nim_sum, whole.solver), "{question:?}");
    assert!(early.line == whole.line, "{question:?}");
}

proptest! {
    #![proptest_config(seeded(24))]

    #[test]
    fn past_optimal_play_in_either_ending(
        game in prop::sample::select(vec!["square", "cube", "triangular", "fibonacci", "2,5,700", "divisor"]),
        n in 1_000_001..2_000_000u64,
        is_misere: bool,
    ) {
        assert_agree(&if is_misere { ask(game, n).misere() } else { ask(game, n) });
    }

    #[test]
    fn with_several_piles(game in any_game(), piles in prop::collection::vec(1..300u64, 1..5)) {
        assert_agree(&Question::new(game.parse().unwrap(), piles));
    }
}

#[test]
fn from_a_losing_pile_and_after_an_opening() {
    let losing = *sequence(&ask("square", 5_000_000), Sequence::Losing).unwrap().last().unwrap();
    assert_agree(&ask("square", losing));
    assert_agree(&ask("square", losing + 1).opening([Move::Take(1)]));
    assert_agree(&ask("square", 7_654_321).opening([Move::Take(4), Move::Take(1_000_000)]));
}

#[test]
fn a_large_pile_with_no_move_is_decided_by_the_ending() {
    let stuck = ask("x == 3000000", 2_000_000);
    assert!(!decide(&stuck).unwrap().first_player_wins);
    assert!(decide(&stuck.misere()).unwrap().first_player_wins);
}

#[test]
fn the_square_game_goes_up_to_a_trillion() {
    let trillion = 1_000_000_000_000;
    assert_eq!(decide(&ask("square", trillion)).unwrap().line, [Position::Pile(trillion), Position::Pile(0)]);
    let refusal = decide(&Question::new(Game::square(), trillion + 1)).unwrap_err();
    assert_eq!((refusal.code, refusal.key, refusal.limit), (ErrorCode::TooLarge, Some("n"), Some(trillion)));
}
