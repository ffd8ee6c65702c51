//! Reading what people type and paste.

pub(crate) mod answers;
pub(crate) mod board;
pub(crate) mod characters;
mod label;
pub(crate) mod list;
pub(crate) mod moves;
pub(crate) mod number;
pub(crate) mod row;
