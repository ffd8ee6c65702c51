//! The little of JavaScript that the binding calls. `js-sys` has all this, but leaves some of its other
//! parts in the wasm.

use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = performance)]
    pub fn now() -> f64;

    #[wasm_bindgen(js_name = String)]
    pub fn to_text(value: &JsValue) -> String;

    #[wasm_bindgen(js_namespace = JSON)]
    pub fn parse(text: &str) -> JsValue;

    #[wasm_bindgen(js_namespace = JSON)]
    pub fn stringify(number: f64) -> String;

    #[wasm_bindgen(js_namespace = Number, js_name = isInteger)]
    pub fn is_integer(value: &JsValue) -> bool;

    #[wasm_bindgen(thread_local_v2, js_namespace = Number, js_name = isSafeInteger)]
    pub static IS_SAFE_INTEGER: JsValue;

    #[wasm_bindgen(js_namespace = ArrayBuffer, js_name = isView)]
    pub fn is_typed_array(value: &JsValue) -> bool;

    #[wasm_bindgen(js_namespace = Object)]
    pub fn entries(object: &JsValue) -> Array;

    #[wasm_bindgen(js_namespace = Reflect)]
    pub fn set(object: &JsValue, key: &str, value: &JsValue);

    #[wasm_bindgen(static_method_of = Array, js_name = from)]
    pub fn copy_of(items: &JsValue) -> Array;

    #[wasm_bindgen(static_method_of = Float64Array, js_name = from)]
    pub fn values_of(items: &Array) -> Vec<f64>;

    pub type Float64Array;

    /// A copy, which JavaScript owns.
    #[wasm_bindgen(constructor)]
    pub fn new(numbers: &[f64]) -> Float64Array;

    pub type Array;

    #[wasm_bindgen(method, getter)]
    pub fn length(this: &Array) -> u32;

    #[wasm_bindgen(method, indexing_getter)]
    pub fn get(this: &Array, index: u32) -> JsValue;

    #[wasm_bindgen(method)]
    pub fn push(this: &Array, item: &JsValue);

    #[wasm_bindgen(method, variadic, js_name = push)]
    pub fn push_all(this: &Array, items: &JsValue);

    #[wasm_bindgen(method)]
    pub fn every(this: &Array, test: &JsValue) -> bool;

    pub type TextEncoder;

    #[wasm_bindgen(constructor)]
    pub fn new() -> TextEncoder;

    #[wasm_bindgen(method)]
    pub fn encode(this: &TextEncoder, value: &JsValue) -> Vec<u8>;
}

impl Array {
    pub fn items(&self) -> impl Iterator<Item = JsValue> {
        (0..self.length()).map(|index| self.get(index))
    }
}
