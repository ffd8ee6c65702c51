//! How far a paste can be read, and what the reader must still be asked.

use crate::input::answers::{self, Hints, reading::Reading};
use crate::queries::Context;
use crate::refusal::Refusal;
use serde::Serialize;

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Paste {
    reading: Reading,
    /// What `check` would refuse it with.
    #[cfg_attr(test, ts(type = "Refusal | null"))]
    doubt: Option<Refusal>,
}

pub(crate) async fn paste((text, hints): (&str, Hints<'_>), context: Context<'_>) -> Paste {
    let mut reading = Reading::default();
    let doubt = answers::read(text, hints, &mut reading, context.pace).await.err();
    Paste { reading, doubt }
}
