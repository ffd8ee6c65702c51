//! How far a paste can be read, and what the reader must still be asked.

use crate::input::answers::{self, Hints, reading::Reading};
use crate::queries::{Context, check::follows_positions};
use crate::refusal::Refusal;
use crate::solvers::cache::Ruleset;
use serde::Serialize;

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Paste {
    reading: Reading,
    /// What `check` would refuse it with.
    #[cfg_attr(test, ts(type = "Refusal | null"))]
    doubt: Option<Refusal>,
    /// Whether each answer follows a whole position. Then `check` alone reads it.
    #[serde(rename = "followsPositions")]
    follows_positions: bool,
}

pub(crate) async fn paste(ruleset: Ruleset, (text, hints): (&str, Hints<'_>), context: Context<'_>) -> Paste {
    let (mut reading, follows_positions) = (Reading::default(), follows_positions(&ruleset, text));
    let doubt = if follows_positions {
        None
    } else {
        answers::read(text, hints, &mut reading, context.pace).await.err()
    };
    Paste { reading, doubt, follows_positions }
}
