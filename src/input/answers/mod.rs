//! A program's printed answers, read as a spreadsheet imports a file. `docs/checking.md` has the rules for users.
//!
//! The text is `split` into cells, and those are set `upright`, with one n to a row. Then the `body` and its
//! `heading` are found, its `columns` are chosen, and its words get their `meaning`. A step that is in doubt
//! asks, by refusing with the key that would settle it. Whether the answers are right plays no part.

mod body;
mod cell;
mod collect;
mod columns;
mod heading;
mod losing;
mod meaning;
mod names;
mod paste;
pub(crate) mod reading;
mod split;
mod text;
mod upright;
mod words;

pub(crate) use body::{NOTED, reports_crash};
pub(crate) use paste::Hints;
pub(crate) use text::refuse_program;
pub(crate) use words::is_among;

use crate::keys::Quantity;
use crate::limits::PASTED_BYTES;
use crate::pace::Pace;
use crate::refusal::{Refusal, Result, say};
use {cell::Cell, paste::Paste, reading::Answers, reading::Reading};

/// Bytes or answers read between two pauses.
const BATCH: u64 = 1 << 12;

/// `reading` tells how far it came, also where it refuses.
pub(crate) async fn read(
    typed: &str,
    hints: Hints<'_>,
    reading: &mut Reading,
    pace: &Pace,
) -> Result<Answers> {
    let about_answers = |refusal: Refusal| refusal.about("answers");
    if typed.len() > PASTED_BYTES {
        return Err(about_answers(Refusal::too_large(say::answers_too_long(PASTED_BYTES))));
    }
    let mut given = [hints.win, hints.loss, hints.column].map(|word| word.map(String::from));
    for word in given.iter_mut().flatten() {
        *word = text::folded(word, pace).await.trim().trim_end_matches(['.', '!']).into();
    }
    let [win, loss, column] = given.each_ref().map(Option::as_deref);
    let hints = &Hints { win, loss, column, ..hints };
    if hints.loss.is_some_and(|loss| hints.meaning_of(loss) == Some(true)) {
        return Err(Refusal::invalid(say::win_is_loss()).about("loss"));
    }
    refuse_program(typed)?;
    let text = text::folded(typed, pace).await;
    pace.breathe().await;
    let paste = &Paste { text: text::without_code(&text).map_err(about_answers)?, hints };
    pace.breathe().await;
    let cells = split::split(paste, pace).await.map_err(about_answers)?;
    let cells = upright::upright(paste, cells, pace).await.map_err(about_answers)?;
    read_cells(paste, &cells, reading, pace).await.map_err(|refusal| match refusal.key() {
        Some(_) => refusal,
        None => meaning::ask_about_strange_words(hints, &cells).unwrap_or(about_answers(refusal)),
    })
}

async fn read_cells(
    paste: &Paste<'_>,
    cells: &[Cell<'_>],
    reading: &mut Reading,
    pace: &Pace,
) -> Result<Answers> {
    let body = body::find(paste, cells, reading)?;
    pace.breathe().await;
    let is_list = paste.hints.of == Quantity::Losing;
    // A b-file has no heading. A table that has one says what its columns are.
    let may_be_b_file = is_list || paste.hints.wants_outcomes() && body.heading.names.is_empty();
    let is_b_file = may_be_b_file && losing::is_b_file(&body);
    if is_list || is_b_file {
        return losing::collect(paste, &body, is_b_file, reading, pace).await;
    }
    collect::collect(paste, &body, &columns::layout(paste, &body)?, reading, pace).await
}
