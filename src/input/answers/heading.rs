//! The names that a table's heading gives its columns.

use super::tokens::Row;
use super::words::{self, ANSWER, FILLER, N, Name, OUTCOME, REMARK, SENSE};

#[derive(Default)]
pub(super) struct Heading {
    columns: Vec<Name>,
    is_delimited: bool,
    /// Whose win the answers under it are, where it is one heading over them all: `Bob wins?`
    pub sense: Name,
}

impl Heading {
    /// Takes a row above the answers as the heading, if it names columns.
    pub fn consider(&mut self, text: &str, row: &Row, has_values: bool) {
        let mut columns: Vec<Name> = Vec::new();
        let (mut all, mut filled) = (0, 0);
        for token in &row.tokens {
            let name = words::name(token.of(text)) & !FILLER;
            let column = token.column as usize;
            let is_first = columns.len() <= column;
            columns.resize(column + 1, 0);
            // The column of `f(n)` is not n.
            columns[column] |= if is_first { name } else { name & !N };
            (all, filled) = (all | name, filled + usize::from(is_first));
        }
        // “Results” may as well start a title.
        let known = columns.iter().filter(|&&name| name != 0 && name != ANSWER).count();
        let is_prose = has_values || all & REMARK != 0 && !row.is_delimited;
        self.sense = if is_prose || row.is_delimited { 0 } else { all & SENSE };
        // “Alice wins” is one heading, though it has two words.
        let is_known =
            if row.is_delimited { known > 0 } else { known * 2 > filled && all & !SENSE != OUTCOME };
        if !is_prose && filled > 1 && (is_known || columns.contains(&N)) {
            (self.columns, self.is_delimited) = (columns, row.is_delimited);
        }
    }

    /// The name of each of a row's columns. Empty where the heading does not fit it.
    pub fn over(&self, text: &str, row: &Row) -> Vec<Name> {
        let width = row.tokens[row.tokens.len() - 1].column as usize + 1;
        let is_number = |index: usize| {
            row.tokens.get(index).is_some_and(|token| text.as_bytes()[token.start].is_ascii_digit())
        };
        // pandas and R number the rows in a first column that has no heading.
        let has_index = width == self.columns.len() + 1
            && is_number(0)
            && (is_number(1) || self.columns.first() != Some(&N));
        let fits = has_index || width == self.columns.len() || row.is_delimited && self.columns.contains(&N);
        if !fits || self.columns.is_empty() || row.is_delimited != self.is_delimited {
            return Vec::new();
        }
        [&[words::INDEX][..usize::from(has_index)], &self.columns].concat()
    }
}
