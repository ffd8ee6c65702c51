//! Each limit works where it is stated and refuses just above. `npm run test:slow` runs the slow ones.

use crate::ask;
use takeaway::{Error, ErrorCode, Game, Move, Question, Sequence, Solver, cost, sequence, solve, trace};

fn assert_too_large<T>(result: Result<T, Error>, mentions: &str) {
    let error = result.err().expect(mentions);
    assert!(error.code == ErrorCode::TooLarge && error.message.contains(mentions), "{error}");
}

#[test]
fn piles_at_and_above_each_limit() {
    let limits = [
        (Solver::TopDown, "square", 1_000_000, "1,000,000"),
        (Solver::Auto, "prime", 200_000, "200,000"),
        (Solver::Auto, "cube", 1 << 24, "16,777,216"),
    ];
    for (solver, game, limit, text) in limits {
        assert!(solve(&ask(game, limit).solver(solver)).unwrap().line_is_complete);
        assert_too_large(solve(&ask(game, limit + 1).solver(solver)), text);
    }
    assert!(!solve(&ask("divisor", (1 << 53) - 1)).unwrap().first_player_wins);
    assert_too_large(solve(&ask("divisor", 1 << 53)), "9,007,199,254,740,991");
    assert_too_large(solve(&ask("square", (1 << 32) + 1)), "4,294,967,296");
    assert_too_large(solve(&ask("square", 100_000_001).misere()), "100,000,000");
    assert_too_large(solve(&ask("square", 100_000_001).solver(Solver::BottomUp)), "Use auto");
    assert_eq!(solve(&ask("divisor", 0)).unwrap_err().code, ErrorCode::InvalidInput);
}

#[test]
fn recursion_is_refused_by_its_count() {
    let recursive = |n| ask("square", n).solver(Solver::Recursive);
    assert!(!solve(&recursive(57)).unwrap().first_player_wins);
    assert_too_large(solve(&recursive(100)), "71,865,832,581,252 calls");
    assert_too_large(solve(&recursive(1_000)), "143 digits");
    assert!(!solve(&ask("1", 10_000).solver(Solver::Recursive)).unwrap().first_player_wins);
    assert_too_large(solve(&ask("1", 10_001).solver(Solver::Recursive)), "Use auto");
    assert_eq!(cost(&recursive(10_000)).unwrap().max_depth, "10001");
    assert_too_large(cost(&recursive(10_001)), "10,000");
}

#[test]
fn traces_sequences_piles_and_openings() {
    assert_eq!(trace(&ask("square", 1_000_000)).unwrap().steps.len(), 100_000);
    assert_too_large(trace(&ask("square", 1_000_001)), "1,000,000");
    assert_eq!(sequence(&ask("divisor", 1 << 24), Sequence::Nim).unwrap().len(), (1 << 24) + 1);
    assert_too_large(sequence(&ask("divisor", (1 << 24) + 1), Sequence::Nim), "16,777,216");
    assert_eq!(sequence(&ask("divisor", (1 << 25) + 2), Sequence::Losing).unwrap().len(), (1 << 24) + 1);
    assert_too_large(sequence(&ask("divisor", (1 << 25) + 3), Sequence::Losing), "16,777,217");
    assert_too_large(sequence(&ask("1,3,4", 1 << 50), Sequence::Losing), "16,777,217");

    assert!(solve(&Question::new(Game::divisor(), vec![(1 << 53) - 2; 10])).unwrap().line_is_complete);
    assert_too_large(solve(&Question::new(Game::square(), vec![5; 200_001])), "1 to 200,000 piles");
    assert_eq!(solve(&Question::new("1,2".parse().unwrap(), vec![1 << 24, 1])).unwrap().nim_sum, Some(0));
    assert_too_large(solve(&Question::new(Game::square(), vec![1, (1 << 24) + 1])), "16,777,216");
    assert_eq!(solve(&ask("1", 20_000).opening(vec![Move::Take(1); 9_999])).unwrap().line[9_999], 10_001);
    assert_too_large(solve(&ask("1", 20_000).opening(vec![Move::Take(1); 10_000])), "9,999");
    assert_eq!(solve(&ask("2-1000,1000000", 1_000)).unwrap().winning_moves, [999, 1_000].map(Move::Take));
}
