//! Turns what runs across the page upright, so that each n has a row with its answer.

use super::cell::{Cell, Kind, count_up, rows};
use super::names::Role;
use super::{BATCH, paste::Paste};
use crate::memory::push;
use crate::pace::Pace;
use crate::refusal::Result;

pub(super) async fn upright<'a>(
    paste: &Paste<'_>,
    cells: Vec<Cell<'a>>,
    pace: &Pace,
) -> Result<Vec<Cell<'a>>> {
    let all: Vec<Line> = rows(&cells).map(|row| Line::of(paste, row)).collect();
    let (mut upright, mut index) = (Vec::new(), 0);
    while let Some(top) = all.get(index) {
        let height = if paste.hints.reads_all() { 1 } else { height_of_table(&all[index..]) };
        // `1 W 2 L` is cut after each answer.
        let is_pair = |pair: &[Cell]| matches!(pair, [n, said] if n.is_number() && said.kind == Kind::Word);
        let has_pairs =
            top.values.chunks(2).all(is_pair) && top.values.iter().any(|cell| cell.number() > Some(1));
        for column in 0..top.values.len() {
            for (down, line) in all[index..index + height].iter().enumerate() {
                let mut cell = line.values[column];
                if column == 0 || height > 1 {
                    (cell.label, cell.role) = (line.label, line.role);
                }
                cell.starts_row = down == 0 && (column == 0 || height > 1 || has_pairs && column % 2 == 0);
                push(&mut upright, cell)?;
            }
        }
        if index % (BATCH as usize) < height {
            pace.breathe().await;
        }
        index += height;
    }
    Ok(upright)
}

/// A row, of which the first cell may name the rest: `| dp | 1 | 0 |`.
struct Line<'c, 'a> {
    label: &'a str,
    role: Role,
    values: &'c [Cell<'a>],
}

impl<'c, 'a> Line<'c, 'a> {
    fn of(paste: &Paste, row: &'c [Cell<'a>]) -> Self {
        let is_named = |cell: &Cell| {
            cell.kind != Kind::Text && cell.role == Role::None && cell.pairs & row[0].pairs == 0
        };
        let may_name =
            row.len() > 2 && row[0].label.is_empty() && !row[0].is_number() && row[1..3].iter().all(is_named);
        match if may_name { paste.role(row[0].text) } else { Role::None } {
            Role::None => Self { label: row[0].label, role: row[0].role, values: row },
            role => Self { label: row[0].text, role, values: &row[1..] },
        }
    }

    fn counts_up(&self) -> bool {
        count_up(self.values.iter())
    }
}

/// Whether a lone number is the n of the answer under it, and not part of `30, true, false` or `0, True, 0`.
fn is_n_of(n: &Cell, said: &Cell, after: Option<&Cell>) -> bool {
    let is_over_word =
        said.kind == Kind::Word && (n.text != "0" || after.is_some_and(|after| after.text != "0"));
    let is_only_answer = after.is_none_or(|after| after.kind != said.kind || after.role == Role::N);
    n.is_number() && said.is_one_answer() && (is_over_word || n.role == Role::N) && is_only_answer
}

/// How many lines, from the first, are the columns of a table on its side. It is 1 where they are none.
/// The first is either the positions, or answers under another name than the rest.
fn height_of_table(lines: &[Line]) -> usize {
    let [top, next, rest @ ..] = lines else { return 1 };
    let (width, said) = (top.values.len(), &next.values[0]);
    let is_column =
        |line: &Line| line.values.len() == width && line.values[1..].iter().all(|cell| cell.label.is_empty());
    if !is_column(top) || !is_column(next) || next.role.names_n() {
        return 1;
    } else if width == 1 {
        return 1 + usize::from(is_n_of(&top.values[0], said, rest.first().map(|line| &line.values[0])));
    }
    let are_positions = top.counts_up() && (width > 2 || said.kind == Kind::Word)
        || top.role == Role::N && width > 2 && top.values.iter().all(Cell::is_number);
    let is_named_apart = |line: &Line| !line.label.is_empty() && line.label != top.label;
    let goes_on = |line: &Line| line.counts_up() && line.values[0].number() > top.values[width - 1].number();
    let belongs = |line: &&Line| {
        is_column(line)
            && !line.role.names_n()
            && if are_positions { !goes_on(line) } else { is_named_apart(line) && !top.label.is_empty() }
    };
    1 + lines[1..].iter().take(8).take_while(belongs).count()
}
