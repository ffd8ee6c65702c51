//! The build's steps that are Rust libraries. As a workspace member it shares `Cargo.lock`, which
//! keeps the glue generator's version equal to wasm-bindgen's.

use std::{env, error::Error, fs, num::NonZero};
use wasm_bindgen_cli_support::Bindgen;
use zopfli::{Format, Options};

/// More rounds take seconds longer and save a few dozen bytes.
const ZOPFLI_ROUNDS: NonZero<u64> = NonZero::new(5).unwrap();

fn write_glue(wasm: &str, folder: &str) -> Result<(), Box<dyn Error>> {
    Ok(Bindgen::new().input_path(wasm).no_modules(true)?.omit_default_module_path(true).generate(folder)?)
}

/// Writes an ordinary zlib stream, about 5% shorter than zlib's own best.
fn deflate(input: &str, output: &str) -> Result<(), Box<dyn Error>> {
    let options = Options { iteration_count: ZOPFLI_ROUNDS, ..Options::default() };
    let mut deflated = Vec::new();
    zopfli::compress(options, Format::Zlib, &fs::read(input)?[..], &mut deflated)?;
    Ok(fs::write(output, deflated)?)
}

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<String> = env::args().skip(1).collect();
    match arguments.iter().map(String::as_str).collect::<Vec<_>>()[..] {
        ["glue", wasm, folder] => write_glue(wasm, folder),
        ["deflate", input, output] => deflate(input, output),
        _ => Err("usage: bindgen glue WASM_FILE OUTPUT_FOLDER | deflate INPUT_FILE OUTPUT_FILE".into()),
    }
}
