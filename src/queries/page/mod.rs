//! What only the web page asks. None of it is public.

pub(crate) mod branches;
pub(crate) mod calls;
pub(crate) mod compare;
pub(crate) mod describe;
pub(crate) mod myths;
pub(crate) mod story;
