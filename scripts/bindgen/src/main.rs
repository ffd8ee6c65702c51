//! Writes the JavaScript glue for a wasm file. As a workspace member it shares `Cargo.lock`,
//! which keeps the generator's version equal to wasm-bindgen's.

use std::{env, error::Error};
use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<String> = env::args().skip(1).collect();
    let [wasm, folder] = arguments.as_slice() else {
        return Err("usage: bindgen WASM_FILE OUTPUT_FOLDER".into());
    };
    Bindgen::new().input_path(wasm).no_modules(true)?.omit_default_module_path(true).generate(folder)?;
    Ok(())
}
