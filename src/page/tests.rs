use super::*;
use crate::game::{Expression, Figure, Judge, Loop, MoveGrowth, Program, Shape};
use crate::phrase::{self, Phrase};
use crate::solvers::choice::StepSolvers;
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};
use serde_json::{Value, json};
use ts_rs::TS;

fn text(text: &str) -> Raw {
    Raw::Text(text.into())
}

fn run(operation: &str, entries: &[(&str, Raw)]) -> std::result::Result<Value, crate::Error> {
    let raw = Raw::Record(entries.iter().map(|(key, value)| (key.to_string(), value.clone())).collect());
    crate::finish(async |desk| perform(operation, raw, desk).await).map(|reply| match reply {
        Reply::Numbers(numbers) => json!(numbers),
        reply => json!(reply),
    })
}

/// `UPDATE=1 cargo test typescript` rewrites both files.
#[test]
fn typescript_types_are_current() {
    use crate::*;
    let config = ts_rs::Config::new().with_large_int("number");
    let mut source = String::from("// Generated from the Rust types by `UPDATE=1 cargo test typescript`.\n");
    macro_rules! declare {
        ($($name:ty),*) => {$(
            source += &format!("\n{}export {}\n", <$name>::docs().unwrap_or_default(), <$name>::decl(&config));
        )*};
    }
    declare!(
        ErrorCode, Refusal, Game, Solver, Order, Position, Move, Solution, MoveResult, Reason, Step, Trace,
        Cost, Period
    );
    declare!(Shape, Figure, story::Turn, story::Story, story::Watch, story::Play, describe::Description);
    declare!(
        phrase::Value,
        Phrase,
        describe::NamedGame,
        StepSolvers,
        MoveGrowth,
        Judge,
        Program,
        Loop,
        Expression
    );
    declare!(compare::Measurement, compare::Growth, myths::Myth, grade::Grade);
    let source: String = source.lines().map(|line| line.trim_end().to_owned() + "\n").collect();
    assert_current("www/engine/results.ts", &source);

    let rows: String = say::catalogue()
        .iter()
        .map(|(kind, template, _)| format!("  {}: {},\n", json!(kind), json!(template)))
        .collect();
    let header = "// Generated from src/refusal/say.rs by `UPDATE=1 cargo test typescript`.";
    assert_current(
        "www/words/en/refusals.ts",
        &format!("{header}\n\nexport const refusals = {{\n{rows}}} as const;\n"),
    );
}

fn assert_current(file: &str, source: &str) {
    let path = std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join(file);
    if std::env::var_os("UPDATE").is_some() {
        std::fs::write(&path, source).unwrap();
    }
    assert_eq!(std::fs::read_to_string(path).unwrap().replace('\r', ""), source);
}

#[test]
fn myths_fail_first_at_3_8_and_25() {
    let myths = run("myths", &[]).unwrap();
    let found: Vec<_> =
        myths.as_array().unwrap().iter().map(|myth| json!([myth["n"], myth["take"]])).collect();
    assert_eq!(found, [json!([3, null]), json!([8, 4]), json!([25, null])]);
}

#[test]
fn a_thrown_away_win_names_the_move_that_kept_it() {
    let play =
        run("play", &[("game", text("divisor")), ("n", text("4")), ("opening", text("2, 1"))]).unwrap();
    assert_eq!(
        (&play["story"]["turns"][0]["missed"], &play["story"]["turns"][1]["missed"]),
        (&json!(1), &Value::Null)
    );
    assert_eq!(play["story"]["isOver"], true);
}

#[test]
fn a_programs_answers_are_read_in_any_usual_form() {
    let grade = |answers: &str| run("grade", &[("answers", text(answers))]);
    for (answers, from) in [
        ("true false true true false true true", 1),
        ("WLWWLWW", 1),
        ("0 1 0 1 1 0 1 1", 0),
        ("Alice\r\nBob\r\nAlice\r\nAlice\r\nBob\r\nAlice\r\nAlice\r\n", 1),
        ("dp = [False, True, False, True, True, False, True, True]", 0),
        ("array([np.True_, np.False_, np.True_, np.True_, np.False_, np.True_, np.True_])", 1),
        ("n=5: Bob wins\nn=6: Alice wins\nn=7: Alice wins", 5),
        ("dp[6] = true\ndp[7] -> true", 6),
        ("n,outcome\n6,W\n7,W", 6),
        ("6\t1\n7\t1", 6),
    ] {
        let graded = grade(answers).expect(answers);
        assert_eq!((&graded["from"], &graded["firstWrong"]), (&json!(from), &json!([7, false])), "{answers}");
    }
    assert_eq!(grade("true true true true").unwrap()["from"], Value::Null);
    assert_eq!(
        run("grade", &[("answers", text("WWWW")), ("from", text("1"))]).unwrap()["firstWrong"],
        json!([2, false])
    );
    assert!(grade("true maybe").unwrap_err().message.starts_with("Answer 2, “maybe”"));
    assert!(grade("1 -1 1").unwrap_err().message.contains("“-1”"));
    assert!(grade("1 true\n3 true").unwrap_err().message.contains("jump from n = 1 to n = 3"));
}

fn any_raw() -> impl Strategy<Value = Raw> {
    let words = "square|divisor|prime|1,3,4|auto|recursive|parity|sieve|nim-values|true|nim|length|0:1|1:4|WLW|largest-first";
    let leaf = prop_oneof![
        4 => "[0-9]|[12][0-9]".prop_map(Raw::Text),
        4 => prop::sample::select(words.split('|').collect::<Vec<_>>()).prop_map(text),
        1 => r"[0-2, :.\-\n]{0,2}\PC{0,2}".prop_map(Raw::Text),
        1 => prop_oneof![Just(Raw::Fraction("0.5".into())), Just(Raw::Other("null".into())), Just(text("2^53"))],
    ];
    leaf.prop_recursive(2, 6, 3, |inner| {
        let record = prop::collection::vec(("pile|take", inner.clone()), 0..3).prop_map(Raw::Record);
        prop_oneof![prop::collection::vec(inner, 0..4).prop_map(Raw::List), record]
    })
}

proptest! {
    #![proptest_config(Config { cases: 20_000, rng_seed: RngSeed::Fixed(1025), failure_persistence: None, ..Config::default() })]

    #[test]
    fn any_question_is_answered_or_refused(
        operation in "solve|moves|trace|cost|sequence|period|describe|watch|play|myths|grade",
        first in any_raw(),
        others in prop::collection::vec(("game|piles|solver|order|misere|opening|of|from|other", any_raw()), 0..3),
    ) {
        let key = match operation.as_str() {
            "sequence" => "upTo",
            "grade" => "answers",
            _ if others.iter().any(|entry| entry.0 == "piles") => "game",
            _ => "n",
        };
        let mut entries: Vec<(&str, Raw)> = others.iter().map(|(key, raw)| (key.as_str(), raw.clone())).collect();
        entries.push((key, first));
        if let Err(error) = run(&operation, &entries) {
            prop_assert!(error.message.ends_with('.'), "{}", error.message);
        }
    }
}
