//! What only the web page asks. None of it is public.

pub(crate) mod calls;
pub(crate) mod compare;
pub(crate) mod describe;
pub(crate) mod finding;
pub(crate) mod greedy;
pub(crate) mod myths;
pub(crate) mod nearby;
pub(crate) mod nim_values;
pub(crate) mod nodes;
pub(crate) mod options;
pub(crate) mod paste;
pub(crate) mod preview;
pub(crate) mod record;
pub(crate) mod row_game;
