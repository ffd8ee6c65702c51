//! Keeps the generated TypeScript current. `UPDATE=1 cargo test typescript` rewrites it.

use crate::game::presentation::{Figure, Judge, MoveGrowth, Shape};
use crate::game::rows::{Act, ActKind, Answer, Asks, Layout, Problem};
use crate::game::subtraction::program::{ClosedForm, Expression, Loop, Program};
use crate::game::{Entry, Evidence, GameKind, Group};
use crate::input::answers::reading::{Glimpse, Reading};
use crate::phrase::{Phrase, Value};
use crate::position::RowPosition;
use crate::queries::moves::ListedMove;
use crate::queries::page::{
    calls, compare, describe, finding, myths, nearby, nim_values, nodes, options, paste, preview, record,
    row_game,
};
use crate::refusal::Details;
use crate::solvers::choice::StepSolvers;
use crate::{
    Check, Comparison, Cost, Decision, ErrorCode, Game, Idea, Move, MoveResult, Order, Period, Position,
    Reason, Solution, Solver, Step, Trace, WrongRow,
};
use std::{env, fs, path::Path};
use ts_rs::TS;

#[test]
fn the_result_types_are_current() {
    let config = ts_rs::Config::new().with_large_int("number");
    let mut body = String::new();
    macro_rules! declare {
        ($($name:ty),*) => {$(
            body += &format!("\n{}export {}\n", <$name>::docs().unwrap_or_default(), <$name>::decl(&config));
        )*};
    }
    declare!(
        ErrorCode, Details, Game, Solver, Order, Position, Move, Solution, Decision, MoveResult, ListedMove
    );
    declare!(Reason, Step, Trace, Cost, Period, Check, Comparison, Idea, paste::Paste, Reading, Glimpse);
    declare!(
        Shape,
        Figure,
        record::Turn,
        record::GameRecord,
        record::Watch,
        record::Play,
        describe::Description
    );
    declare!(Value, Phrase, Entry, Group, StepSolvers, MoveGrowth, Judge, Program, Loop, Expression);
    declare!(ClosedForm, options::Branches, nodes::Node, nodes::Positions, calls::Calls);
    declare!(compare::Measurement, compare::Growth, myths::Myth, finding::Finding);
    declare!(options::Options, preview::Preview, nim_values::NimValues, nim_values::Valued, nearby::Nearby);
    declare!(RowPosition, Act, ActKind, Answer, Asks, Layout, Problem, row_game::RowDescription, WrongRow);
    declare!(GameKind, Evidence, finding::NimPattern);
    body += "\n/** Each operation of the engine, and its result. */\nexport interface Operations {\n";
    for (name, result) in super::operations::result_types(&config) {
        // The handover sends a list of plain numbers as a typed array.
        body += &format!("  {name}: {};\n", result.replace("Array<number>", "Float64Array"));
    }
    body += "}\n";

    let header = String::from("// Generated from the Rust types by `UPDATE=1 cargo test typescript`.\n");
    let source = body.lines().fold(header, |source, line| source + line.trim_end() + "\n");
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("www/engine/results.ts");
    if env::var_os("UPDATE").is_some() {
        fs::write(&path, &source).unwrap();
    }
    assert_eq!(fs::read_to_string(path).unwrap().replace('\r', ""), source);
}
