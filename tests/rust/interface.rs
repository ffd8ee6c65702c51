//! Every public item, used as a dependent would use it. Items may be added; nothing here may change.

use serde::Serialize;
use serde_json::{Value, json};
use std::fmt::{Debug, Display};
use std::hash::Hash;
use std::panic::{RefUnwindSafe, UnwindSafe};
use std::str::FromStr;
use takeaway::{
    Cost, Error, ErrorCode, Game, Move, MoveResult, Order, Period, Position, Question, Reason, Sequence,
    Solution, Solver, Step, Trace, cost, moves, parse_number, period, sequence, solve, trace,
};

type Answer<T> = Result<T, Error>;

const _: fn(&Question) -> Answer<Solution> = solve;
const _: fn(&Question) -> Answer<takeaway::Decision> = takeaway::decide;
const _: fn(&Question) -> Answer<Vec<MoveResult>> = moves;
const _: fn(&Question) -> Answer<Trace> = trace;
const _: fn(&Question) -> Answer<Cost> = cost;
const _: fn(&Question, Sequence) -> Answer<Vec<u64>> = sequence;
const _: fn(&Question) -> Answer<Option<Period>> = period;
const _: fn(&str) -> Answer<u64> = parse_number;
const _: fn(&[u64]) -> Answer<Game> = Game::from_moves;
const _: fn(&Position) -> &[u64] = Position::piles;
const _: fn(Move) -> u64 = Move::amount;
const _: fn(Move) -> usize = Move::pile;

/// Compiles only if each of the types has the bounds.
macro_rules! assert_bounds {
    ($($name:ty),+ : $($bounds:tt)+) => {{
        fn has_bounds<T: $($bounds)+>() {}
        $(has_bounds::<$name>();)+
    }};
}

#[test]
fn the_traits() {
    assert_bounds!(
        Cost, Error, ErrorCode, Game, Move, MoveResult, Order, Period, Position, Question, Reason, Sequence,
        Solution, Solver, Step, Trace:
        Clone + Debug + PartialEq + Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + 'static
    );
    assert_bounds!(Cost, Error, Game, MoveResult, Position, Step, Trace: Eq + Serialize);
    assert_bounds!(ErrorCode, Move, Order, Period, Reason, Solver: Copy + Eq + Serialize);
    assert_bounds!(Question: Eq);
    assert_bounds!(Sequence: Copy + Eq);
    assert_bounds!(Solution: Serialize);
    assert_bounds!(Game: Hash + Display + FromStr<Err = Error>);
    assert_bounds!(Error: std::error::Error);
    assert_bounds!(Position: From<u64> + From<Vec<u64>> + PartialEq<u64>);
    assert_bounds!(Move: PartialEq<u64>);
    assert_eq!((Solver::default(), Order::default()), (Solver::Auto, Order::SmallestFirst));
}

fn square(position: impl Into<Position>) -> Question {
    Question::new(Game::square(), position)
}

#[test]
fn the_names_of_games_and_variants() {
    let games = [Game::square(), Game::divisor(), Game::from_moves(&[4, 1, 3]).unwrap()];
    assert_eq!(json!(games), json!(["square", "divisor", "1,3,4"]));
    for name in ["square", "divisor", "cube", "triangular", "prime", "fibonacci", "powers-of-2", "1,3,4"] {
        assert_eq!(name.parse::<Game>().unwrap().to_string(), name);
    }
    use {ErrorCode::*, Solver::*};
    assert_eq!(
        json!([Auto, Recursive, TopDown, BottomUp, Sieve, Parity, NimValues]),
        json!(["auto", "recursive", "top-down", "bottom-up", "sieve", "parity", "nim-values"])
    );
    assert_eq!(
        json!([Order::SmallestFirst, Order::LargestFirst]),
        json!(["smallest-first", "largest-first"])
    );
    assert_eq!(
        json!([InvalidInput, TooLarge, Unsupported]),
        json!(["invalid-input", "too-large", "unsupported"])
    );
    assert_eq!(
        json!([Reason::Stuck, Reason::WinningMove, Reason::NoWinningMove, Reason::Memo, Reason::Parity]),
        json!(["stuck", "winning-move", "no-winning-move", "memo", "parity"])
    );
}

/// Both enums may gain variants, but these keep their fields.
#[test]
fn moves_and_positions_are_matched() {
    for (played, written) in
        [(Move::Take(4), json!(4)), (Move::FromPile { pile: 1, take: 4 }, json!({ "pile": 1, "take": 4 }))]
    {
        let parts: (usize, u64) = match played {
            Move::Take(take) => (0, take),
            Move::FromPile { pile, take } => (pile, take),
            _ => panic!("a new kind of move"),
        };
        assert_eq!((parts, json!(played)), ((played.pile(), played.amount()), written));
    }
    for (position, written) in [(Position::from(7), json!(7)), (Position::from(vec![7]), json!([7]))] {
        let piles: Vec<u64> = match position.clone() {
            Position::Pile(pile) => vec![pile],
            Position::Piles(piles) => piles,
            _ => panic!("a new kind of position"),
        };
        assert_eq!((piles.as_slice(), json!(position)), (position.piles(), written));
    }
    assert!(Move::Take(4) == 4 && Move::FromPile { pile: 0, take: 4 } != 4);
    assert!(Position::Pile(7) == 7 && Position::Piles(vec![7]) != 7);
}

/// Reads each field as its type, and finds the same value under its serialised name.
macro_rules! fields {
    ($value:expr, $($field:ident as $key:literal: $type:ty),+) => {{
        let (value, written) = (&$value, json!($value));
        $(let $field: &$type = &value.$field;
        assert_eq!(json!($field), written[$key], $key);)+
        json!([$($field),+])
    }};
}

#[test]
fn a_solution() {
    let read = |question: Question| {
        let solution = solve(&question).unwrap();
        fields!(solution, milliseconds as "milliseconds": f64, reused as "reused": bool);
        fields!(solution,
            game as "game": Game,
            first_player_wins as "firstPlayerWins": bool,
            winning_moves as "winningMoves": Vec<Move>,
            line as "line": Vec<Position>,
            line_is_complete as "lineIsComplete": bool,
            line_is_optimal as "lineIsOptimal": bool,
            length as "length": Option<u32>,
            nim_values as "nimValues": Option<Vec<u64>>,
            nim_sum as "nimSum": Option<u64>,
            solver as "solver": Solver
        )
    };
    assert_eq!(
        read(square(7).solver(Solver::TopDown).order(Order::LargestFirst).opening([Move::Take(1)])),
        json!(["square", false, [], [7, 6, 2, 1, 0], true, true, 4, null, null, "top-down"])
    );
    assert_eq!(
        read(Question::new(Game::divisor(), 3).misere()),
        json!(["divisor", true, [1], [3, 2, 1], true, true, 2, null, null, "bottom-up"])
    );
    let line = [[4, 1], [3, 1], [2, 1], [1, 1], [0, 1], [0, 0]];
    assert_eq!(
        read(square(vec![4, 1])),
        json!(["square", true, [{ "pile": 0, "take": 1 }], line, true, false, null, [2, 1], 3, "nim-values"])
    );
}

#[test]
fn the_moves() {
    let read = |question: Question| -> Value {
        let each = |result: MoveResult| {
            fields!(result,
                pile as "pile": Option<usize>,
                take as "take": u64,
                to as "to": Position,
                wins as "wins": bool,
                length as "length": Option<u32>,
                reply as "reply": Option<u64>
            )
        };
        moves(&question).unwrap().into_iter().map(each).collect()
    };
    assert_eq!(read(square(4)), json!([[null, 1, 3, false, 4, 1], [null, 4, 0, true, 1, null]]));
    assert_eq!(read(square(vec![1, 0])), json!([[0, 1, [0, 0], true, null, null]]));
}

/// The step's kind and fields, which it also has when serialised.
fn read_step(step: &Step) -> Value {
    macro_rules! read {
        ($($variant:ident $kind:literal { $($field:ident: $type:ty),+ })+) => {
            match *step {
                $(Step::$variant { $($field,)+ .. } => {
                    $(let $field: $type = $field;
                    assert_eq!(json!(step)[stringify!($field)], json!($field));)+
                    assert_eq!(json!(step)["kind"], $kind);
                    json!([$kind, $($field),+])
                })+
                _ => panic!("a new kind of step in a released trace"),
            }
        };
    }
    read! {
        Call "call" { position: u64, take: Option<u64> }
        Return "return" { position: u64, wins: bool, reason: Reason, skipped: usize }
        Read "read" { position: u64, take: u64, to: u64, wins: bool }
        Fill "fill" { position: u64, wins: bool, reason: Reason }
        Strike "strike" { position: u64, take: u64, to: u64, fresh: bool }
        Proof "proof" { position: u64, take: u64, to: u64, moves: usize }
    }
}

#[test]
fn a_trace() {
    let read = |question: Question, solver: Solver| -> Value {
        let traced = trace(&question.solver(solver)).unwrap();
        let rest = fields!(traced, solver as "solver": Solver, omitted_steps as "omittedSteps": String);
        assert_eq!(rest, json!([solver, "0"]));
        fields!(traced, steps as "steps": Vec<Step>);
        traced.steps.iter().map(read_step).collect()
    };
    let table = |middle: Value| {
        let (first, last) = (json!(["fill", 0, false, "stuck"]), json!(["fill", 1, true, "winning-move"]));
        json!([["call", 1, null], first, middle, last, ["return", 1, true, "winning-move", 0]])
    };
    assert_eq!(read(square(1), Solver::BottomUp), table(json!(["read", 1, 1, 0, false])));
    assert_eq!(read(square(1), Solver::Sieve), table(json!(["strike", 0, 1, 1, true])));
    assert_eq!(
        read(Question::new(Game::divisor(), 2), Solver::Parity),
        json!([
            ["call", 2, null],
            ["fill", 1, false, "stuck"],
            ["fill", 2, true, "parity"],
            ["proof", 2, 1, 1, 1],
            ["return", 2, true, "parity", 0]
        ])
    );
}

#[test]
fn a_cost() {
    let counted = cost(&square(7).solver(Solver::TopDown)).unwrap();
    let counts = fields!(counted,
        solver as "solver": Solver,
        first_player_wins as "firstPlayerWins": bool,
        calls as "calls": String,
        moves_tried as "movesTried": String,
        memo_hits as "memoHits": String,
        max_depth as "maxDepth": String
    );
    assert_eq!(counts, json!(["top-down", false, "11", "10", "3", "8"]));
    fields!(counted, bytes as "bytes": String);
    assert!(counted.bytes.parse::<u64>().is_ok());
}

#[test]
fn sequences_periods_and_numbers() {
    let up_to_five = |of| sequence(&square(5), of).unwrap();
    assert_eq!(up_to_five(Sequence::Losing), [0, 2, 5]);
    assert_eq!(up_to_five(Sequence::Nim), [0, 1, 0, 1, 2, 0]);
    assert_eq!(up_to_five(Sequence::Length), [0, 1, 2, 3, 1, 2]);
    let found = period(&crate::ask("1,3,4", 0)).unwrap().unwrap();
    assert_eq!(fields!(found, start as "start": u64, length as "length": u64), json!([0, 7]));
    assert_eq!(parse_number("1e5"), Ok(100_000));
}

#[test]
fn a_check() {
    use takeaway::{Check, Comparison, Idea, Quantity, check};
    let result: Check = check(&square(1), "L W L L", Quantity::Outcome).unwrap();
    let counts = fields!(result, checked as "checked": u64, wrong as "wrong": u64, first_wrong as "firstWrong": Option<u64>);
    assert_eq!(counts, json!([4, 4, 1]));
    let span = fields!(result, from as "from": u64, to as "to": u64, numbered as "numbered": bool, skipped as "skipped": u64);
    assert_eq!(span, json!([1, 4, false, 0]));
    let notes = fields!(result, set_aside as "setAside": Vec<u32>, off_by as "offBy": Option<i32>, idea as "idea": Option<Idea>);
    assert_eq!(notes, json!([[], null, "swapped-players"]));
    let first: Comparison = result.around[0];
    assert_eq!(
        fields!(first, n as "n": u64, said as "said": u32, truth as "truth": u32, line as "line": u32),
        json!([1, 0, 1, 1])
    );
    let ideas = [Idea::Greedy, Idea::OnlySquares, Idea::ModFive, Idea::StrictBound];
    assert_eq!(json!(ideas), json!(["greedy", "only-squares", "mod-five", "strict-bound"]));
    assert_eq!(check(&square(4), "2", Quantity::Nim).unwrap().wrong, 0);
    assert_eq!(check(&square(4), "1", Quantity::Length).unwrap().wrong, 0);
}

#[test]
fn an_error() {
    let error = solve(&square(1 << 33)).unwrap_err();
    let _: (ErrorCode, &String, Option<&'static str>, Option<u64>) =
        (error.code, &error.message, error.key, error.limit);
    assert_eq!(error.to_string(), error.message);
    assert_eq!(
        json!(error),
        json!({ "code": "too-large", "message": error.message, "key": "n", "limit": 1u64 << 32 })
    );
    let error = parse_number("seven").unwrap_err();
    assert_eq!(json!(error), json!({ "code": "invalid-input", "message": error.message }));
    assert_eq!(period(&square(0)).unwrap_err().code, ErrorCode::Unsupported);
    assert_eq!("chess".parse::<Game>().unwrap_err().key, Some("game"));
}
