//! Reading what people type and paste.

pub(crate) mod characters;
pub(crate) mod list;
pub(crate) mod number;
pub(crate) mod printed;
