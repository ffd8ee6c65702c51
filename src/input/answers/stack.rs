//! Records that run down the page: a row of positions, with their answers on the rows below.

use super::cells::{Cell, Value};
use super::columns::{Record, answer_among};
use super::faults::{Fault, Fit};
use super::records::{named_by, only};
use super::style::Style;
use super::tokens::Row;

/// Each n, and the cells that have come under it.
#[derive(Default)]
pub(super) struct Stack(Vec<(Cell, Vec<Cell>)>);

impl Stack {
    pub fn under(positions: Vec<Cell>) -> Self {
        Self(positions.into_iter().map(|n| (n, Vec::new())).collect())
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// Puts a row's cells under the positions, if they line up.
    pub fn put(&mut self, row: &Row, cells: &[Cell]) -> bool {
        let (count, values) = (self.0.len(), only(cells, &Cell::is_value));
        let has_columns = row.is_delimited && row.list_start.is_none();
        if count == 0 || count > 1 && !has_columns && count != values.len() {
            return false;
        }
        for (index, (n, under)) in self.0.iter_mut().enumerate() {
            // A judge's panel has `Output` on one line and its value on the next.
            let label =
                named_by(if count == 1 { &under[under.len().saturating_sub(1)..] } else { &cells[..1] });
            let own = match count {
                1 => cells.to_vec(),
                _ if has_columns => {
                    under.push(Cell { value: Value::Dash, name: 0, ..*n });
                    only(cells, &|cell| cell.token.column == n.token.column)
                }
                _ => vec![values[index]],
            };
            for cell in own {
                under.push(Cell { name: if cell.name == 0 { label } else { cell.name }, ..cell });
            }
        }
        true
    }

    pub fn records(self, style: &Style) -> Fit<Vec<Record>> {
        let mut records = Vec::new();
        for (n, under) in &self.0 {
            let answer = answer_among(under, style, 0)?.ok_or((Fault::NoAnswer, n.token))?;
            records.push(Record { n: n.number(), ..Record::of(answer) });
        }
        Ok(records)
    }
}
