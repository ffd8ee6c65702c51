//! The answers of a body, each with its n and its line.

use super::cell::{Cell, Kind, Row};
use super::names::{self, Role};
use super::paste::{Paste, ask};
use super::reading::{Answers, Reading};
use super::{BATCH, body::Body, columns::Layout, meaning::Meanings, words};
use crate::memory::make_room;
use crate::pace::{Pace, Timed};
use crate::refusal::{Refusal, Result, Ungrouped, excerpt, say};

/// A cell of answers, and its n where the text gives that.
pub(super) type Entry<'a> = (Option<u64>, &'a Cell<'a>);

fn list<'a>(paste: &Paste, rows: &[Row<'a>]) -> Result<Vec<Entry<'a>>> {
    let first = &rows[0][0];
    // Where a list wraps, its rows are about as long as each other. So a first row that is not may be a title.
    if let [top, next, rest @ ..] = rows {
        let [length, usual] = [top, next].map(|row| row.iter().flat_map(Cell::pieces).count());
        let is_count = first.is_number() && first.pairs == 0 && next[0].pairs != 0;
        if is_count || 2 * length <= usual || length >= 2 * usual && !rest.is_empty() {
            return Err(paste.about_line(say::stray_answer, first));
        }
    }
    let cells = rows.iter().copied().flatten().filter(|cell| cell.label != "dtype");
    match cells.clone().find(|cell| cell.brackets != first.brackets) {
        Some(outside) => Err(paste.about_line(say::stray_answer, outside)),
        None => Ok(cells.map(|cell| (None, cell)).collect()),
    }
}

/// `blank` stands for a cell that a row under a heading leaves off its end.
fn record<'a>(
    paste: &Paste,
    body: &Body,
    row: Row<'a>,
    (n, column): (Option<usize>, usize),
    blank: &'a Cell,
) -> Result<Entry<'a>> {
    let (first, headed) = (body.rows[0], body.heading.names.len());
    if n.is_none() && headed == 0 && row.len() < first.len() {
        return Err(paste.about_line(say::stray_answer, &first[0]));
    }
    let usual = first.get(column).map_or("", |cell| cell.label);
    let is_plain = |label: &str| paste.role(label) == Role::None && names::is_reversed(label) == Some(false);
    // A memo may have unfilled cells, but a function's result may not.
    let is_missing =
        |cell: &Cell| cell.kind == Kind::Unfilled && words::is_among(cell.label, "result|output|answer|ans");
    let is_in_place = |cell: &Cell| cell.label == usual || is_plain(cell.label) && is_plain(usual);
    let fits = |cell: &&Cell| cell.kind != Kind::Text && is_in_place(cell) && !is_missing(cell);
    let said = row.get(column).filter(fits).or((headed > row.len()).then_some(blank));
    let said = said.ok_or_else(|| paste.about_line(say::no_answer, &row[0]))?;
    // In `✓ n=2 returns false`, the tick is not the answer.
    if let Some(sentence) = row.iter().find(|cell| cell.hides_answer()) {
        return Err(paste.not_an_answer(sentence));
    }
    // Only the W and L file, which starts `from n = 0:`, has many answers after one n.
    if said.pairs & words::RUN != 0 && row[0].label != "from n" {
        return Err(paste.not_an_answer(said));
    }
    let own_n = |index: usize| {
        row.get(index).and_then(Cell::number).ok_or_else(|| paste.about_line(say::which_is_n, &row[0]))
    };
    Ok((n.map(own_n).transpose()?, said))
}

pub(super) async fn collect(
    paste: &Paste<'_>,
    body: &Body<'_>,
    layout: &Layout,
    reading: &mut Reading,
    pace: &Pace,
) -> Result<Answers> {
    if let Some(dots) = body.rows.iter().copied().flatten().find(|cell| cell.is_dots()) {
        return Err(Refusal::invalid(say::answers_left_out(Ungrouped(dots.line.into()))));
    } else if let Some(cell) = body.interruption.filter(|_| layout.n.is_none()) {
        return Err(paste.about_line(say::words_among_answers, cell));
    }
    let blank = words::cell(" ", paste.hints);
    let entries = match layout.answers {
        Some(column) => {
            body.rows.iter().map(|row| record(paste, body, row, (layout.n, column), &blank)).collect()
        }
        None => list(paste, &body.rows),
    }?;
    if let Some(cell) = body.crash {
        return Err(paste.about_line(say::crashed, cell));
    }
    pace.breathe().await;
    let mut meanings = Meanings::of(paste, &entries, layout.is_reversed)?;
    let (mut answers, mut timed, mut n, mut doubt) = (Answers::default(), Timed::start(pace), 0, None);
    // Growing by steps would stall on a run of millions.
    make_room(&mut answers.values, entries.last().map_or(0, |(_, cell)| cell.text.len()))?;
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
    meanings.confirm(&entries, &answers, doubt)?;
    if layout.has_counter && paste.hints.from.is_none() {
        return Err(ask(
            "from",
            say::counts_but_is_not_n(excerpt(paste.line(entries[0].1.line))),
            &["0", "1"],
        ));
    }
    Ok(answers)
}
