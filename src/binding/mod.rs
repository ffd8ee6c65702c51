//! The only layer that knows JavaScript. All of it but `wasm` is plain Rust, so it is tested natively.

mod fields;
#[cfg(feature = "binding")]
mod handover;
#[cfg(feature = "binding")]
mod js;
#[cfg(any(feature = "binding", all(test, not(target_arch = "wasm32"))))]
mod json;
#[cfg(all(test, not(target_arch = "wasm32")))]
mod model_tests;
mod operations;
mod raw;
#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests;
#[cfg(all(test, not(target_arch = "wasm32")))]
mod typescript;
#[cfg(feature = "binding")]
mod wasm;
