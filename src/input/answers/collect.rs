//! The answers of a body, each with its n and its line.

use super::body::Body;
use super::cell::{Cell, Kind};
use super::columns::Layout;
use super::meaning::Meanings;
use super::names::{self, Role};
use super::words::RUN;
use super::{Answers, BATCH, Paste, Reading};
use crate::pace::{Pace, Timed};
use crate::refusal::{Refusal, Result, Ungrouped, say};

/// A cell of answers, and its n where the text gives that.
pub(super) type Entry<'a> = (Option<u64>, &'a Cell<'a>);

fn entries<'a>(paste: &Paste, body: &Body<'a>, layout: &Layout) -> Result<Vec<Entry<'a>>> {
    static BLANK: std::sync::LazyLock<Cell> =
        std::sync::LazyLock::new(|| Cell { text: " ", kind: Kind::Unfilled, ..Cell::default() });
    let (first, mut entries) = (body.rows[0], Vec::new());
    if let Some(dots) = body.rows.iter().copied().flatten().find(|cell| cell.text.starts_with("...")) {
        return Err(Refusal::invalid(say::answers_left_out(Ungrouped(dots.line.into()))));
    } else if let Some(cell) = body.interruption.filter(|_| layout.n.is_none()) {
        return Err(paste.about_line(say::words_among_answers, cell));
    }
    let Some(column) = layout.answers else {
        // Where a list wraps, its rows are about as long as each other. So a first row that is not may be a title.
        if let [_, next, rest @ ..] = &body.rows[..] {
            let [length, usual] = [first, next].map(|row| row.iter().flat_map(Cell::pieces).count());
            if first[0].pairs == 0 && first[0].is_number() && next[0].pairs != 0
                || 2 * length <= usual
                || length >= 2 * usual && !rest.is_empty()
            {
                return Err(paste.about_line(say::stray_answer, &first[0]));
            }
        }
        let cells = body.rows.iter().copied().flatten().filter(|cell| cell.label != "dtype");
        return match cells.clone().find(|cell| cell.brackets != first[0].brackets) {
            Some(outside) => Err(paste.about_line(say::stray_answer, outside)),
            None => Ok(cells.map(|cell| (None, cell)).collect()),
        };
    };
    if layout.n.is_none() && body.heading.is_empty() && body.rows.iter().any(|row| row.len() < first.len()) {
        return Err(paste.about_line(say::stray_answer, &first[0]));
    }
    for &row in &body.rows {
        let n = layout.n.map(|index| {
            row.get(index).and_then(Cell::number).ok_or_else(|| paste.about_line(say::which_is_n, &row[0]))
        });
        let usual = first.get(column).map_or("", |cell| cell.label);
        let is_plain =
            |label: &str| paste.role(label) == Role::None && names::is_reversed(label) == Some(false);
        let is_in_place = |cell: &&Cell| {
            cell.kind != Kind::Text && (cell.label == usual || is_plain(cell.label) && is_plain(usual))
        };
        let said = row.get(column).filter(is_in_place).or((body.heading.len() > row.len()).then_some(&BLANK));
        let said = said.ok_or_else(|| paste.about_line(say::no_answer, &row[0]))?;
        // Only the W and L file, which starts `from n = 0:`, has many answers after one n.
        if said.pairs & RUN != 0 && row[0].label != "from n" {
            return Err(paste.not_an_answer(said));
        }
        entries.push((n.transpose()?, said));
    }
    Ok(entries)
}

pub(super) async fn collect(
    paste: &Paste<'_>,
    body: &Body<'_>,
    layout: &Layout,
    reading: &mut Reading,
    pace: &Pace,
) -> Result<Answers> {
    let entries = entries(paste, body, layout)?;
    let mut meanings = Meanings::of(paste, &entries, layout.is_reversed)?;
    let (mut answers, mut timed, mut n, mut doubt) = (Answers::default(), Timed::start(pace), 0, None);
    reading.numbered = layout.n.is_some();
    for (index, &(own_n, cell)) in entries.iter().enumerate() {
        n = own_n.unwrap_or(n);
        for text in cell.pieces() {
            let value = meanings.value(cell, text);
            match value {
                Some(value) => answers.add(n, value, cell.line)?,
                None if meanings.is_unfilled(cell) => answers.unfilled += 1,
                None => doubt = doubt.or(Some(text)),
            }
            reading.note(own_n.map(|_| n), text, value);
            n += 1;
            if reading.count.is_multiple_of(BATCH) {
                timed.reach(index as u64, entries.len() as u64).await;
            }
        }
    }
    meanings.confirm(&entries, &answers, doubt).map(|()| answers)
}
