//! What the wasm exports. It only converts values and lends the core a clock.

use super::handover::{Handover, to_js};
use super::js::{self, Array, Float64Array, IS_SAFE_INTEGER, TextEncoder, to_text};
use super::operations::{Reply, perform};
use super::raw::Raw;
use crate::pace::Pace;
use crate::queries::Context;
use crate::refusal::Refusal;
use crate::solvers::cache::Cache;
use std::{pin::Pin, rc::Rc, task::Poll};
use wasm_bindgen::prelude::*;

/// A question, its opening, a move, and that move's amount.
const DEEPEST: u32 = 3;
/// More than any list may hold.
const LONGEST_LIST: u32 = 250_000;

/// Holds the work that is kept between questions.
#[wasm_bindgen]
pub struct Engine(Rc<Cache>);

#[wasm_bindgen]
impl Engine {
    /// `block_rows` lets tests vary the residue planes' block size.
    #[wasm_bindgen(constructor)]
    pub fn new(block_rows: Option<usize>) -> Self {
        Self(Rc::new(block_rows.map_or_else(Cache::default, Cache::with_block_rows)))
    }

    /// Nothing is done until the job's first slice.
    pub fn start(&self, operation: String, question: &JsValue) -> Job {
        let pace = Rc::new(Pace::new(js::now));
        let (cache, own_pace, raw) = (self.0.clone(), pace.clone(), to_raw(question, 0));
        let work = Box::pin(async move {
            let reply = perform(&operation, raw, Context { cache: &cache, pace: &own_pace }).await;
            if reply.as_ref().is_err_and(Refusal::is_out_of_memory) {
                cache.clear();
            }
            reply
        });
        Job { pace, work, handover: None }
    }
}

/// One question being answered. Freeing it cancels it.
#[wasm_bindgen]
pub struct Job {
    pace: Rc<Pace>,
    work: Pin<Box<dyn Future<Output = Result<Reply, Refusal>>>>,
    handover: Option<Handover>,
}

#[wasm_bindgen]
impl Job {
    /// Works for one slice. Returns `undefined`, `{ Part: part }`, `{ Ok: result }` or `{ Err: refusal }`.
    // V8 does not inline a call that gives a `Result`. Node 20 aborts if it has to undo such an inlining midway.
    pub fn run(&mut self, milliseconds: f64) -> Result<JsValue, JsValue> {
        let handover = match &mut self.handover {
            Some(handover) => {
                self.pace.start_slice(milliseconds);
                handover
            }
            none => match self.pace.run_slice(self.work.as_mut(), milliseconds) {
                Poll::Pending => return Ok(JsValue::UNDEFINED),
                Poll::Ready(Err(refusal)) => return keyed("Err", &to_js(&refusal)),
                Poll::Ready(Ok(reply)) => none.insert(Handover::new(reply, &self.pace)),
            },
        };
        match handover.next_part(&self.pace) {
            Some(part) => keyed("Part", &part),
            None => keyed("Ok", &handover.rest),
        }
    }

    /// The share of the expected work that is done.
    pub fn fraction(&self) -> f64 {
        self.pace.fraction()
    }

    /// A rough figure, good enough to tell seconds from moments. In a search, the most that it can take.
    #[wasm_bindgen(js_name = secondsLeft)]
    pub fn seconds_left(&self) -> f64 {
        self.pace.seconds_left()
    }

    /// In a search, how many positions it has looked through.
    pub fn searched(&self) -> Option<f64> {
        self.pace.searched.get().map(|count| count as f64)
    }
}

fn keyed(key: &str, value: &JsValue) -> Result<JsValue, JsValue> {
    let object = js::parse("{}");
    js::set(&object, key, value);
    Ok(object)
}

/// [`to_text`] copies a character at a time, which would hold up the engine over a paste of megabytes.
fn to_long_text(value: &JsValue) -> String {
    String::from_utf8(TextEncoder::new().encode(value)).expect("a TextEncoder writes UTF-8")
}

fn to_raw(value: &JsValue, depth: u32) -> Raw {
    if value.as_f64().is_some() && !js::is_integer(value) {
        Raw::Fraction(to_text(value))
    } else if !value.is_object() && !value.is_null() && !value.is_undefined() {
        Raw::Text(to_long_text(value))
    } else if !value.is_object() {
        Raw::Other(to_text(value))
    } else if depth == DEEPEST {
        Raw::Record(Vec::new())
    } else if value.is_array() {
        let list: &Array = value.unchecked_ref();
        if list.length() > LONGEST_LIST {
            return Raw::LongList(list.length());
        }
        Raw::List(list.items().map(|item| to_raw(&item, depth + 1)).collect())
    } else {
        let entries = js::entries(value);
        let given = entries
            .items()
            .map(JsValue::unchecked_into::<Array>)
            .filter(|entry| !entry.get(1).is_undefined());
        let read = |entry: Array| {
            let (key, value) = (to_text(&entry.get(0)), entry.get(1));
            let row =
                if matches!(key.as_str(), "row" | "secondRow" | "piles") { to_row(&value) } else { None };
            (key, row.unwrap_or_else(|| to_raw(&value, depth + 1)))
        };
        Raw::Record(given.map(read).collect())
    }
}

fn to_row(value: &JsValue) -> Option<Raw> {
    // A copy has no holes, which `every` would pass over.
    let items = (value.is_array() || js::is_typed_array(value)).then(|| Array::copy_of(value))?;
    let is_whole = IS_SAFE_INTEGER.with(|test| items.every(test));
    let whole = || Raw::Row(Float64Array::values_of(&items).into_iter().map(|value| value as i64).collect());
    Some(if is_whole { whole() } else { to_raw(&items, 1) })
}
