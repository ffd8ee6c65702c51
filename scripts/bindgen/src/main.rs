//! The build's steps that are Rust libraries. As a workspace member it shares `Cargo.lock`, which
//! keeps the glue generator's version equal to wasm-bindgen's.

mod panics;

use std::{env, error::Error, fs, io::Write, num::NonZero};
use wasm_bindgen_cli_support::Bindgen;
use zopfli::{BlockType, Options, ZlibEncoder};

/// More rounds take seconds longer and save a few dozen bytes.
const ZOPFLI_ROUNDS: NonZero<u64> = NonZero::new(5).unwrap();

fn write_glue(wasm: &str, folder: &str) -> Result<(), Box<dyn Error>> {
    let mut output = Bindgen::new()
        .input_bytes("takeaway", panics::pruned(&fs::read(wasm)?)?)
        .no_modules(true)?
        .omit_default_module_path(true)
        .generate_output()?;
    for section in ["linking", "reloc.CODE", "reloc.DATA"] {
        output.wasm_mut().customs.remove_raw(section);
    }
    Ok(output.emit(folder)?)
}

/// One zlib stream in which each part starts a block, and so gets codes of its own.
fn deflate(output: &str, parts: &[&str]) -> Result<(), Box<dyn Error>> {
    let options = Options { iteration_count: ZOPFLI_ROUNDS, ..Options::default() };
    let mut encoder = ZlibEncoder::new(options, BlockType::Dynamic, Vec::new())?;
    for part in parts {
        encoder.write_all(&fs::read(part)?)?;
    }
    Ok(fs::write(output, encoder.finish()?)?)
}

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<String> = env::args().skip(1).collect();
    match arguments.iter().map(String::as_str).collect::<Vec<_>>()[..] {
        ["glue", wasm, folder] => write_glue(wasm, folder),
        ["deflate", output, ref parts @ ..] => deflate(output, parts),
        _ => Err("usage: bindgen glue WASM_FILE OUTPUT_FOLDER | deflate OUTPUT_FILE INPUT_FILE...".into()),
    }
}
