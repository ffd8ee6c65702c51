use super::operations::perform;
use super::raw::Raw;
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};
use serde_json::{Value, json};

pub(super) fn text(text: &str) -> Raw {
    Raw::Text(text.into())
}

pub(super) fn run(operation: &str, entries: &[(&str, Raw)]) -> Result<Value, crate::Error> {
    let raw = Raw::Record(entries.iter().map(|(key, value)| (key.to_string(), value.clone())).collect());
    crate::finish(async |context| perform(operation, raw, context).await).map(|reply| json!(reply))
}

#[test]
fn a_description_holds_what_the_rules_know() {
    let describe = |game, n, misere| {
        run("describe", &[("game", text(game)), ("n", text(n)), ("misere", text(misere))]).unwrap()
    };
    let square = describe("square", "7", "false");
    assert_eq!(square["rule"][0], json!({ "kind": "rule.square", "values": { "first": [1, 4, 9, 16] } }));
    assert_eq!(
        square["judge"],
        json!({ "name": "winnerSquareGame", "bound": 100_000, "edgeCases": [99_856, 99_919, 100_000] })
    );
    assert_eq!(square["program"]["loop"]["take"], json!(["*", "k", "k"]));
    let squares: Vec<u64> = (1..=31).map(|side| side * side).collect();
    assert_eq!(
        describe("square", "7", "true")["program"],
        json!({ "name": "firstPlayerWins", "loop": null, "sampleMoves": squares, "isEndless": true, "depth": 8, "closedForm": null })
    );
    let misere = describe("divisor", "7", "true");
    assert_eq!(
        json!([
            misere["judge"],
            misere["hasNimValues"],
            misere["program"]["name"],
            misere["rule"][1]["kind"]
        ]),
        json!([null, false, "misereDivisorGame", "rule.stuckWins"])
    );
    for (game, title, rule) in [
        ("1-6", "game.list", "rule.list"),
        ("1-7", "game.steps", "rule.list"),
        ("1-7,9", "game.longList", "rule.list"),
        ("1-9", "game.steps", "rule.steps"),
        ("1-8,10", "game.longList", "rule.longList"),
        ("powers-of-3", "game.powers", "rule.powers"),
    ] {
        let described = describe(game, "7", "false");
        assert_eq!(json!([described["title"]["kind"], described["rule"][0]["kind"]]), json!([title, rule]));
    }
    // The next power is past what JavaScript holds exactly.
    let powers = describe("powers-of-1e9", "7", "false");
    assert_eq!(powers["rule"][0]["values"]["first"], json!([1, 1_000_000_000]));
}

#[test]
fn the_solver_to_step_through_changes_past_100_and_1000() {
    for (n, any, call_tree, table) in [
        ("100", "recursive", "recursive", "bottom-up"),
        ("101", "parity", "top-down", "bottom-up"),
        ("1000", "parity", "top-down", "bottom-up"),
        ("1001", "parity", "top-down", "parity"),
    ] {
        let question = [("game", text("divisor")), ("n", text(n)), ("solver", text("top-down"))];
        assert_eq!(
            run("describe", &question).unwrap()["stepSolvers"],
            json!({ "any": any, "callTree": call_tree, "table": table, "code": table, "both": "top-down" })
        );
    }
}

#[test]
fn a_lone_number_is_refused_without_a_key_or_a_range() {
    assert_eq!(run("number", &[("text", text("10⁵"))]), Ok(json!(100_000.0)));
    assert_eq!(run("number", &[("text", text("x"))]).unwrap_err(), crate::parse_number("x").unwrap_err());
}

#[test]
fn myths_fail_first_at_3_8_and_25() {
    let myths = run("myths", &[]).unwrap();
    let found: Vec<_> =
        myths.as_array().unwrap().iter().map(|myth| json!([myth["position"], myth["move"]])).collect();
    assert_eq!(found, [json!([3, null]), json!([8, 4]), json!([25, null])]);
}

#[test]
fn a_thrown_away_win_names_the_move_that_kept_it() {
    let play =
        run("play", &[("game", text("divisor")), ("n", text("4")), ("opening", text("2, 1"))]).unwrap();
    assert_eq!(
        (&play["record"]["turns"][0]["missed"], &play["record"]["turns"][1]["missed"]),
        (&json!(1), &Value::Null)
    );
    assert_eq!(play["record"]["isOver"], true);
}

fn any_raw() -> impl Strategy<Value = Raw> {
    let words = "square|divisor|prime|1,3,4|auto|recursive|parity|sieve|nim-values|closed-form|top-down|true|nim|length|0:1|1:4|WLW|largest-first";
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
        operation in "solve|moves|trace|cost|sequence|period|describe|watch|play|myths|check|steps|calls|survey|positions|branches|nimValues",
        first in any_raw(),
        others in prop::collection::vec(("game|piles|solver|order|misere|opening|of|from|other", any_raw()), 0..3),
    ) {
        let key = match operation.as_str() {
            "sequence" => "upTo",
            "check" => "answers",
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
