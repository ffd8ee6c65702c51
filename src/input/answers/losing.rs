//! A list of losing positions, which also says that every other position up to its largest wins.

use super::cell::{Cell, Kind, count_up};
use super::reading::{Answers, Reading};
use super::{BATCH, body::Body, names::Role, paste::Paste};
use crate::limits::TABLE;
use crate::pace::{Pace, Timed};
use crate::refusal::{Refusal, Result, Ungrouped, say};

/// Whether each row is its own index and then a position, as in an OEIS b-file.
pub(super) fn is_b_file(body: &Body) -> bool {
    let rows = &body.rows;
    let is_entry =
        |row: &&[Cell]| row.len() == 2 && row.iter().all(|cell| cell.is_number() && cell.label.is_empty());
    rows.len() > 1
        && rows.iter().all(is_entry)
        && rows[0][0].number() < Some(2)
        && count_up(rows.iter().map(|row| &row[0]))
        && rows.is_sorted_by(|one, next| one[1].number() < next[1].number())
        && rows[rows.len() - 1][1].number() > rows[rows.len() - 1][0].number()
}

pub(super) async fn collect(
    paste: &Paste<'_>,
    body: &Body<'_>,
    is_b_file: bool,
    reading: &mut Reading,
    pace: &Pace,
) -> Result<Answers> {
    let cells = body.rows.iter().flat_map(|row| &row[usize::from(is_b_file)..]);
    let mut cells: Vec<&Cell> = cells
        .skip_while(|cell| cell.kind == Kind::Text || cell.role == Role::Pile && cell.label.is_empty())
        .filter(|cell| cell.text != "and")
        .collect();
    // An article's list may end in dots, and a program's set may come in any order.
    cells.pop_if(|last| last.is_dots());
    let position = |cell: &&Cell| cell.number().ok_or_else(|| paste.not_an_answer(cell));
    let mut positions: Vec<u64> = cells.iter().map(position).collect::<Result<_>>()?;
    if cells.iter().all(|cell| cell.brackets % 2 == 1) {
        positions.sort_unstable();
    }
    if let Some(cell) = body.interruption {
        return Err(paste.about_line(say::words_among_answers, cell));
    } else if let Some(cell) = body.crash {
        return Err(paste.about_line(say::crashed, cell));
    }
    // Articles leave out the empty pile, which is then not checked.
    let start = paste.hints.from.filter(|_| !is_b_file).unwrap_or((!is_b_file).into());
    let mut n = start.min(positions.first().copied().unwrap_or(0));
    let (mut answers, mut timed) = (Answers::default(), Timed::start(pace));
    for (index, (&losing, cell)) in positions.iter().zip(&cells).enumerate() {
        if losing < n {
            return Err(Refusal::invalid(say::losing_out_of_order(Ungrouped(cell.line.into()), losing)));
        } else if losing > TABLE {
            return Err(Refusal::past_limit("answers", TABLE, say::past_losing(losing, TABLE)));
        }
        for pile in n..=losing {
            answers.add(pile, (pile < losing).into(), cell.line)?;
            if pile.is_multiple_of(BATCH) {
                timed.reach(index as u64, cells.len() as u64).await;
            }
        }
        n = losing + 1;
        reading.note(Some(losing), cell.text, Some(0));
    }
    reading.numbered = true;
    Ok(answers)
}
