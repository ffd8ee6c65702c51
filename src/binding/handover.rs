//! Hands a result to JavaScript. Its long lists go first, a slice's worth at a time, since making a
//! million objects at once would hold up this thread, and reading them the page's.

use super::operations::Reply;
use crate::pace::Pace;
use crate::queries::page::record::GameRecord;
use js_sys::{Array, Float64Array};
use serde::Serialize;
use serde_wasm_bindgen::Serializer;
use std::mem::take;
use wasm_bindgen::prelude::*;

const TO_JS: Serializer = Serializer::json_compatible();
/// A list of no more items stays in its result.
const SHORT: usize = 64;
/// The numbers in one part.
const NUMBERS: usize = 1 << 18;
const IN_RECORD: [&str; 3] = ["record.line", "record.margins", "record.turns"];

pub(super) fn to_js(value: &impl Serialize) -> JsValue {
    value.serialize(&TO_JS).unwrap_throw()
}

enum Items {
    Objects(Box<dyn FnMut() -> Option<JsValue>>),
    /// These go as a typed array.
    Numbers(Vec<u64>),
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
                own.objects("line", &mut solution.line);
                own.objects("winningMoves", &mut solution.winning_moves);
            }
            Reply::Decide(decision) => own.objects("line", &mut decision.line),
            Reply::Moves(moves) => own.objects("", moves),
            Reply::Trace(trace) | Reply::Steps(trace) => {
                own.objects("steps", &mut trace.steps);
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
            Reply::GameSoFar(record) => own.record(["line", "margins", "turns"], record),
            Reply::Options(options) => own.objects("moves", &mut options.moves),
            Reply::Survey(nodes) => own.objects("", nodes),
            Reply::Calls(calls) => {
                own.objects("counts", &mut calls.counts);
                own.numbers("facts", &mut calls.facts);
                own.numbers("drops", &mut calls.drops);
                own.numbers("takes", &mut calls.takes);
            }
            _ => {}
        }
        own.seconds_each =
            pace.seconds_left() / own.lists.iter().map(|list| list.length).sum::<usize>().max(1) as f64;
        Self { rest: to_js(&reply), ..own }
    }

    fn record(&mut self, [line, margins, turns]: [&'static str; 3], record: &mut GameRecord) {
        self.objects(line, &mut record.line);
        self.objects(margins, &mut record.margins);
        self.objects(turns, &mut record.turns);
    }

    fn objects<T: Serialize + 'static>(&mut self, path: &'static str, items: &mut Vec<T>) {
        let length = items.len();
        if length > SHORT {
            let mut items = take(items).into_iter();
            self.add(path, length, Items::Objects(Box::new(move || Some(to_js(&items.next()?)))));
        }
    }

    fn numbers(&mut self, path: &'static str, numbers: &mut Vec<u64>) {
        self.add(path, numbers.len(), Items::Numbers(take(numbers)));
    }

    fn add(&mut self, path: &'static str, length: usize, items: Items) {
        self.lists.push(List { path, items, length, sent: 0 });
    }

    /// `[path, length of the list, index of the first item, items]`, until all the lists have gone.
    pub fn next_part(&mut self, pace: &Pace) -> Option<JsValue> {
        let list = self.lists.last_mut()?;
        let first = list.sent;
        let items: JsValue = match &mut list.items {
            Items::Numbers(numbers) => {
                list.sent = list.length.min(first + NUMBERS);
                let floats: Vec<f64> =
                    numbers[first..list.sent].iter().map(|&number| number as f64).collect();
                Float64Array::from(floats.as_slice()).into()
            }
            Items::Objects(next) => {
                let items = Array::new();
                while let Some(item) = next() {
                    items.push(&item);
                    list.sent += 1;
                    if list.sent.is_multiple_of(SHORT) && pace.is_slice_over() {
                        break;
                    }
                }
                items.into()
            }
        };
        pace.finish((list.sent - first) as f64 * self.seconds_each);
        let part = Array::of4(&list.path.into(), &list.length.into(), &first.into(), &items);
        self.lists.pop_if(|list| list.sent == list.length);
        Some(part.into())
    }
}
