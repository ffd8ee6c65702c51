//! Packs the engine's wasm for `dist/takeaway.js`, about 40% smaller than deflate can.
//!
//! A model gives the odds of each next byte, and an entropy coder (rANS) spends few bits on a likely one.
//! The encoder and the decoder each run the same model over the same bytes, so the odds are never stored.
//! Both are wasm, which computes the same bits everywhere, and both are built anew with every packed file.
//! So a change to the model can cost size or time, but there is no format for it to break.
//!
//! An instance converts one file. `scripts/pack-wasm.js` and `www/engine/decode.ts` call the exports.

#![cfg(target_arch = "wasm32")]
#![no_std]

mod clues;
mod code;
#[cfg_attr(feature = "encoder", path = "encoder.rs")]
#[cfg_attr(not(feature = "encoder"), path = "decoder.rs")]
mod coder;
mod history;
mod layout;
mod model;
mod row;

use coder::Coder;

/// The most bytes that a file may have, packed or not. Memory that is never touched costs nothing.
const CAPACITY: usize = 1 << 21;
/// The coder's state is kept from this up to 256 times this, by moving whole bytes out of it or into it.
const LEAST_STATE: u32 = 1 << 23;

static mut CODER: Coder = Coder::EMPTY;

fn coder() -> &'static mut Coder {
    let coder = &raw mut CODER;
    // SAFETY: There is one thread, and each export calls this once and keeps nothing.
    unsafe { &mut *coder }
}

/// Where to put the file.
#[unsafe(no_mangle)]
extern "C" fn input() -> *mut u8 {
    coder().input.as_mut_ptr()
}

/// Converts some more of an input of this length. Gives the output's length once it is whole, and until then -1.
#[unsafe(no_mangle)]
extern "C" fn advance(length: usize) -> isize {
    coder().advance(length).map_or(-1, |length| length as isize)
}

#[unsafe(no_mangle)]
extern "C" fn output() -> *const u8 {
    coder().output().as_ptr()
}

#[panic_handler]
fn trap(_: &core::panic::PanicInfo) -> ! {
    core::arch::wasm32::unreachable()
}
