//! The operations on games with points, ties, second moves, splits and tied piles, against a plain minimax.

use super::tests::{run, text};
use crate::game::{Game, Rules};
use crate::position::Position;
use serde_json::{Value, json};

fn minimax(rules: &dyn Rules, position: &Position, sign: i64) -> i64 {
    let worths = rules.moves(position).into_iter().map(|edge| {
        edge.gain.points + minimax(rules, &edge.to, sign) * if edge.gain.moves_again { 1 } else { -1 }
    });
    worths.max().unwrap_or(sign * rules.end(position))
}

fn ask(operation: &str, game: &str, position: &Position, more: &[(&str, &str)]) -> Value {
    let piles: Vec<String> = position.piles().iter().map(u64::to_string).collect();
    let mut entries = vec![("game", text(game)), (position.key(), text(&piles.join(", ")))];
    entries.extend(more.iter().map(|&(key, value)| (key, text(value))));
    run(operation, &entries).unwrap()
}

fn cases() -> impl Iterator<Item = (&'static str, Position)> {
    let points = (0..14).map(|n| ("test-points", Position::Pile(n)));
    let splits = (1..11).map(|n| ("grundy", Position::Piles(vec![n])));
    let stairs = (0..18).map(|n| ("test-stairs", Position::Piles(vec![n % 3, n / 3 % 3, n / 9])));
    points.chain(splits).chain(stairs)
}

#[test]
fn every_solver_and_every_line_has_the_score_of_minimax() {
    let mut ties = 0;
    for (game, position) in cases() {
        for (misere, sign) in [("false", 1), ("true", -1)] {
            let score = minimax(&*game.parse::<Game>().unwrap().rules(), &position, sign);
            ties += usize::from(score == 0);
            for solver in ["recursive", "top-down", "bottom-up"] {
                for order in ["smallest-first", "largest-first"] {
                    let method = [("misere", misere), ("solver", solver), ("order", order)];
                    let (steps, cost) =
                        (ask("steps", game, &position, &method), ask("cost", game, &position, &method));
                    let steps = steps["steps"].as_array().unwrap();
                    let calls = steps.iter().filter(|step| step["kind"] == "call").count();
                    assert_eq!(ask("solve", game, &position, &method)["firstPlayerWins"], score > 0);
                    assert_eq!(
                        json!([cost["firstPlayerWins"], cost["calls"]]),
                        json!([score > 0, calls.to_string()])
                    );
                    if let Some(valued) = steps.iter().rfind(|step| !step["value"].is_null()) {
                        assert_eq!(valued["value"], score, "{game} {position:?} {solver}");
                    }
                }
            }
            let record = &ask("watch", game, &position, &[("misere", misere)])["record"];
            assert!(record["margins"].as_array().unwrap().iter().all(|margin| *margin == score));
            assert_eq!(record["isOver"], true);
        }
    }
    assert!(ties > 2);
}

#[test]
fn a_record_says_who_moves_next_and_what_a_mistake_cost() {
    let play = ask("play", "test-points", &Position::Pile(7), &[("opening", "2, 1")]);
    let turns = play["record"]["turns"].as_array().unwrap();
    // Taking 2 leaves 5, so the first player moves again, and should then have taken 3.
    assert_eq!(
        turns.iter().map(|turn| json!([turn["next"], turn["missed"]])).collect::<Value>(),
        json!([[0, null], [1, 3]])
    );
    assert_eq!(play["record"]["margins"], json!([3, 3, 1]));
}

#[test]
fn a_split_has_the_published_nim_values_of_grundys_game() {
    let value = |n| {
        let positions = ask("positions", "grundy", &Position::Piles(vec![n]), &[]);
        positions["nodes"].as_array().unwrap().last().unwrap()["nimValue"].clone()
    };
    // OEIS A002188
    assert_eq!((0..9).map(value).collect::<Value>(), json!([0, 0, 0, 1, 0, 2, 1, 0, 2]));
}

#[test]
fn what_needs_independent_piles_is_refused_with_that_reason() {
    for (operation, key) in
        [("sequence", "upTo"), ("period", "n"), ("nimValues", "piles"), ("finding", "upTo")]
    {
        let error = run(operation, &[("game", text("test-stairs")), (key, text("3"))]).unwrap_err();
        assert!(error.message.contains("each pile has a value of its own"), "{operation}");
    }
}
