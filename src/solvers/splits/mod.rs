//! The nim-values of a game that splits piles. A move that leaves two parts is worth the XOR of their values.

mod kernel;
mod mask;
mod plain;
mod rare;

pub(crate) use plain::PlainSplits;
pub(super) use rare::RareValues;
