//! Allocation that ends in a refusal, not an abort, when memory runs out.

use crate::refusal::{Refusal, Result, say};

/// Makes room for `length` items in all.
pub(crate) fn make_room<T>(items: &mut Vec<T>, length: usize) -> Result<()> {
    items.try_reserve_exact(length.saturating_sub(items.len())).map_err(|_| shortage())
}

#[cold]
fn shortage() -> Refusal {
    Refusal::too_large(say::out_of_memory()).advising(say::try_smaller())
}

/// Takes `bytes` from the system in one piece and leaves them to the allocator. Each growth of wasm
/// memory is slow, and a shortage is better found before the work than in it.
pub(crate) fn grow_heap(bytes: usize) -> Result<()> {
    make_room(std::hint::black_box(&mut Vec::<u8>::new()), bytes)
}

/// Like [`make_room`] for one more item, leaving headroom so that pushing stays cheap.
#[inline(always)]
pub(crate) fn push<T>(items: &mut Vec<T>, item: T) -> Result<()> {
    if items.len() == items.capacity() {
        make_room(items, items.len() + items.len() / 2 + 4)?;
    }
    items.push(item);
    Ok(())
}
