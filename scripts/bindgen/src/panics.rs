//! A panic in bare wasm traps, and its message goes nowhere. This takes out what only builds that
//! message: the code, and the texts, source locations and Unicode tables that it reads.

use std::{collections::HashSet, error::Error, ops::Range};
use wasmparser::{KnownCustom, Linking, Parser, Payload, RelocationType, SymbolFlags, SymbolInfo};

/// Parts of the names of the standard library's functions that only panic.
const PANICS: &[&str] = &[
    "panicking",
    "slice_error_fail",
    "panic_already_",
    "slice_index_fail",
    "unwrap_failed",
    "expect_failed",
    "capacity_overflow",
    "assert_failed",
];

/// Zeros and this byte make a body that traps: no locals, `unreachable` many times over, and `end`.
const END: u8 = 0x0b;

/// A function or a piece of data, by its bytes in the file.
#[derive(Default)]
struct Symbol {
    bytes: Range<usize>,
    is_data: bool,
    is_exported: bool,
    only_panics: bool,
}

/// The linker's own record of what refers to what, which `--emit-relocs` leaves in the file.
#[derive(Default)]
struct Links {
    symbols: Vec<Symbol>,
    /// The place of each reference in the file, and the symbol that it names.
    references: Vec<(usize, usize)>,
}

fn links(wasm: &[u8]) -> Result<Links, Box<dyn Error>> {
    let (mut links, mut sections, mut functions, mut segments) = (Links::default(), vec![], vec![], vec![]);
    for payload in Parser::new(0).parse_all(wasm) {
        let payload = payload?;
        sections.extend(payload.as_section().map(|(_, bytes)| bytes.start));
        match payload {
            Payload::ImportSection(imports) => functions.resize(imports.count() as usize, 0..0),
            Payload::CodeSectionEntry(body) => functions.push(body.range()),
            Payload::DataSection(data) => {
                for segment in data {
                    let segment = segment?;
                    segments.push(segment.range.end - segment.data.len());
                }
            }
            Payload::CustomSection(custom) => match custom.as_known() {
                KnownCustom::Linking(parts) => {
                    for part in parts {
                        let Linking::SymbolTable(table) = part? else { continue };
                        for info in table {
                            links.symbols.push(symbol(info?, &functions, &segments));
                        }
                    }
                }
                KnownCustom::Reloc(section) => {
                    let start = sections[section.section_index() as usize];
                    for entry in section.entries() {
                        let entry = entry?;
                        if entry.ty != RelocationType::TypeIndexLeb {
                            links.references.push((start + entry.offset as usize, entry.index as usize));
                        }
                    }
                }
                _ => {}
            },
            _ => {}
        }
    }
    Ok(links)
}

fn symbol(info: SymbolInfo, functions: &[Range<usize>], segments: &[usize]) -> Symbol {
    match info {
        SymbolInfo::Func { flags, index, name } => Symbol {
            bytes: functions[index as usize].clone(),
            is_exported: !flags.contains(SymbolFlags::BINDING_LOCAL),
            only_panics: name.is_some_and(|name| PANICS.iter().any(|part| name.contains(part))),
            ..Symbol::default()
        },
        SymbolInfo::Data { symbol: Some(data), .. } if (data.index as usize) < segments.len() => {
            let start = segments[data.index as usize] + data.offset as usize;
            Symbol { bytes: start..start + data.size as usize, is_data: true, ..Symbol::default() }
        }
        _ => Symbol::default(),
    }
}

/// `wasm` with zeros in place of the code and data that only a panic reaches. wasm-opt then drops them.
pub fn pruned(wasm: &[u8]) -> Result<Vec<u8>, Box<dyn Error>> {
    let Links { symbols, references } = links(wasm)?;
    let named_by = |Symbol { bytes, .. }: &Symbol| -> Vec<usize> {
        references.iter().filter(|(place, _)| bytes.contains(place)).map(|named| named.1).collect()
    };
    // Live code hands a source location to the panic, so it is known by the file name in it.
    let is_file_name = |&index: &usize| wasm[symbols[index].bytes.clone()].ends_with(b".rs\0");
    let mut waiting: Vec<usize> = (0..symbols.len()).filter(|&index| symbols[index].is_exported).collect();
    let mut reached = HashSet::new();
    while let Some(index) = waiting.pop() {
        let (symbol, named) = (&symbols[index], named_by(&symbols[index]));
        let is_location = symbol.is_data && named.len() == 1 && named.iter().all(is_file_name);
        if !symbol.only_panics && !is_location && reached.insert(index) {
            waiting.extend(named);
        }
    }
    let mut pruned = wasm.to_vec();
    for Symbol { bytes, is_data, .. } in symbols.iter().filter(|symbol| !symbol.bytes.is_empty()) {
        pruned[bytes.clone()].fill(0);
        pruned[bytes.end - 1] = if *is_data { 0 } else { END };
    }
    // Put back afterwards, since one text may be the end of another.
    for bytes in reached.iter().map(|&index| symbols[index].bytes.clone()) {
        pruned[bytes.clone()].copy_from_slice(&wasm[bytes]);
    }
    Ok(pruned)
}
