//! Hands a result to JavaScript. Its long lists go first, a slice's worth at a time, since making a
//! million objects at once would hold up this thread, and reading them the page's.

use super::js::{Array, Float64Array, parse, stringify};
use super::{json::to_json, operations::Reply};
use crate::pace::Pace;
use crate::position::{Position, State};
use crate::queries::page::record::GameRecord;
use serde::Serialize;
use std::{mem::take, ops::Range};
use wasm_bindgen::prelude::*;

/// The items that are converted between two glances at the clock. A list of no more stays in its result.
const AT_ONCE: usize = 64;
/// The numbers in one part.
const NUMBERS: usize = 1 << 18;
const IN_RECORD: [&str; 4] = ["record.line", "record.margins", "record.turns", "record.evidence"];

pub(super) fn to_js(value: &(impl Serialize + ?Sized)) -> JsValue {
    parse(&to_json(value, stringify))
}

/// Positions of very many piles go one by one.
fn at_once_for(line: &[Position]) -> usize {
    if line.first().is_some_and(|start| start.piles().len() > NUMBERS / AT_ONCE) { 1 } else { AT_ONCE }
}

enum Items {
    /// How many go together, and what gives the items in a range as an array.
    Objects(usize, Box<dyn Fn(Range<usize>) -> JsValue>),
    /// These go as a typed array.
    Numbers(Vec<i64>),
}

struct List {
    /// Its keys in the result, joined by dots.
    path: &'static str,
    items: Items,
    length: usize,
    sent: usize,
}

pub(super) struct Handover {
    /// The result, with its long lists empty.
    pub rest: JsValue,
    lists: Vec<List>,
    seconds_each: f64,
}

impl Handover {
    pub fn new(mut reply: Reply, pace: &Pace) -> Self {
        let mut own = Self { rest: JsValue::UNDEFINED, lists: Vec::new(), seconds_each: 0.0 };
        match &mut reply {
            Reply::Solve(solution) => {
                own.line(&mut solution.line);
                own.objects("winningMoves", &mut solution.winning_moves);
            }
            Reply::Decide(decision) => own.line(&mut decision.line),
            Reply::Moves(moves) => own.objects("", moves),
            Reply::Trace(trace) | Reply::Steps(trace) => {
                own.objects("steps", &mut trace.steps);
                trace.acts.iter_mut().for_each(|acts| own.objects("acts", acts));
                trace.moves.iter_mut().for_each(|moves| own.objects("moves", moves));
                trace.positions.iter_mut().for_each(|positions| own.objects("positions", positions));
            }
            Reply::Sequence(numbers) => own.numbers("", numbers),
            Reply::Watch(watch) => {
                own.record(IN_RECORD, &mut watch.record);
                watch.winning_moves.iter_mut().for_each(|moves| own.objects("winningMoves", moves));
            }
            Reply::Play(play) => {
                own.record(IN_RECORD, &mut play.record);
                own.objects("options.moves", &mut play.options.moves);
            }
            Reply::GameSoFar(record) => own.record(["line", "margins", "turns", "evidence"], record),
            Reply::Options(options) => own.objects("moves", &mut options.moves),
            Reply::Survey(nodes) => own.objects("", nodes),
            Reply::Calls(calls) => {
                own.objects("counts", &mut calls.counts);
                own.numbers("facts", &mut calls.facts);
                own.numbers("drops", &mut calls.drops);
                own.signed("takes", take(&mut calls.takes));
                own.signed("values", take(&mut calls.values));
            }
            _ => {}
        }
        own.seconds_each =
            pace.seconds_left() / own.lists.iter().map(|list| list.length).sum::<usize>().max(1) as f64;
        Self { rest: to_js(&reply), ..own }
    }

    /// The rows of a line would hold the square of its length, so they go packed, for `www/engine/rows.ts`: how many
    /// values there are, the values, and for each position its `first`, its `end`, its first value and `taken` or -1.
    fn line(&mut self, line: &mut Vec<Position>) {
        let Some(Position::Row(start)) = line.first() else {
            return self.objects_by(at_once_for(line), "line", line);
        };
        let mut packed = vec![start.stones.values.len() as i64];
        packed.extend(&start.stones.values);
        for position in take(line) {
            let (row, State { first, end, .. }) = (position.row(), position.row().state);
            let value = if first < end { row.value(first) } else { 0 };
            packed.extend([first as i64, end as i64, value, row.last.map_or(-1, |stone| stone as i64)]);
        }
        self.signed("line", packed);
    }

    fn record(&mut self, [line, margins, turns, evidence]: [&'static str; 4], record: &mut GameRecord) {
        let at_once = at_once_for(&record.line);
        self.objects_by(at_once, line, &mut record.line);
        self.objects(margins, &mut record.margins);
        self.objects(turns, &mut record.turns);
        self.objects_by(at_once, evidence, &mut record.evidence);
    }

    fn objects<T: Serialize + 'static>(&mut self, path: &'static str, items: &mut Vec<T>) {
        self.objects_by(AT_ONCE, path, items);
    }

    fn objects_by<T: Serialize + 'static>(&mut self, at_once: usize, path: &'static str, items: &mut Vec<T>) {
        let length = items.len();
        if length > at_once {
            let items = take(items);
            self.add(path, length, Items::Objects(at_once, Box::new(move |range| to_js(&items[range]))));
        }
    }

    fn numbers(&mut self, path: &'static str, numbers: &mut Vec<u64>) {
        self.signed(path, take(numbers).into_iter().map(u64::cast_signed).collect());
    }

    fn signed(&mut self, path: &'static str, numbers: Vec<i64>) {
        self.add(path, numbers.len(), Items::Numbers(numbers));
    }

    fn add(&mut self, path: &'static str, length: usize, items: Items) {
        self.lists.push(List { path, items, length, sent: 0 });
    }

    /// `[path, length of the list, index of the first item, items]`, until all the lists have gone.
    pub fn next_part(&mut self, pace: &Pace) -> Option<JsValue> {
        let list = self.lists.last_mut()?;
        let first = list.sent;
        let items: JsValue = match &list.items {
            Items::Numbers(numbers) => {
                list.sent = list.length.min(first + NUMBERS);
                let floats: Vec<f64> =
                    numbers[first..list.sent].iter().map(|&number| number as f64).collect();
                Float64Array::new(&floats).into()
            }
            Items::Objects(at_once, convert) => {
                let items: Array = parse("[]").unchecked_into();
                while list.sent < list.length {
                    let range = list.sent..list.length.min(list.sent + at_once);
                    list.sent = range.end;
                    items.push_all(&convert(range));
                    if pace.is_slice_over() {
                        break;
                    }
                }
                items.into()
            }
        };
        pace.finish((list.sent - first) as f64 * self.seconds_each);
        let part: Array = to_js(&(list.path, list.length, first)).unchecked_into();
        part.push(&items);
        self.lists.pop_if(|list| list.sent == list.length);
        Some(part.into())
    }
}
