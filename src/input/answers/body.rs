//! Finds the rows of answers and their heading, and sets the other rows aside.
//!
//! The last row with an answer is the model, and the body is the rows that start as it does. So a title
//! above them has no say. A row that is set aside must hold no answer.

use super::cell::{Cell, Kind, Row, rows};
use super::names::{self, Role};
use super::text::SEPARATORS;
use super::words::{RUN, sides};
use super::{Paste, Reading};
use crate::refusal::{Refusal, Result, say};

/// The set-aside lines that are remembered.
const NOTED: usize = 100;

pub(super) struct Body<'a> {
    pub rows: Vec<Row<'a>>,
    /// The line above them, and the name that it gives each column if it is their heading.
    pub above: &'a str,
    pub heading: Vec<&'a str>,
    /// Words among the rows. Where answers have no n, they might stand in the place of one.
    pub interruption: Option<&'a Cell<'a>>,
}

fn is_like(row: Row, model: Row) -> bool {
    let [first, usual] =
        [row, model].map(|row| row.iter().find(|cell| cell.kind != Kind::Unfilled).unwrap_or(&row[0]));
    let is_same_kind = match (first.kind, usual.kind) {
        (Kind::Unfilled, _) | (_, Kind::Unfilled) => first.kind != Kind::Text,
        (Kind::Text, _) | (_, Kind::Text) => first.text == usual.text,
        (Kind::Word, Kind::Word) => first.pairs & usual.pairs & !RUN != 0,
        // Python prints `0` and `True` for a table that began as zeros.
        (Kind::Word, _) | (_, Kind::Word) => {
            first.pairs & usual.pairs & !RUN != 0 && row.len() == model.len()
        }
        _ => true,
    };
    let is_same_name = (row[0].label, row[0].role) == (model[0].label, model[0].role);
    let both_name_n = [row, model].iter().all(|row| row[0].role.names_n() && row.len() > 1);
    is_same_kind && (is_same_name || both_name_n) || first.text.starts_with("...")
}

/// The names in `line`, where they can only be those of the columns of `rows`.
fn heading<'a>(paste: &Paste, line: &'a str, rows: &[Row]) -> Option<Vec<&'a str>> {
    let last = rows[rows.len() - 1];
    if rows.iter().all(|row| row.len() == 1 && row[0].pairs & RUN == 0) {
        let is_identifier = line.chars().all(|letter| letter.is_alphanumeric() || letter == '_');
        return (line.ends_with('?') || is_identifier && sides(line) == (0, 0)).then(|| vec![line]);
    }
    let separator = SEPARATORS.into_iter().find(|&mark| paste.line(last[0].line).contains(mark));
    let names = line.split(separator.unwrap_or(' ')).filter(|name| separator.is_some() || !name.is_empty());
    let mut names: Vec<&str> = names.map(|name| name.trim_matches(['"', '*', '`', ' '])).collect();
    let roles: Vec<Role> = names.iter().map(|name| paste.role(name)).collect();
    let (has_n, are_known) = (roles.iter().any(|role| role.names_n()), !roles.contains(&Role::None));
    let is_certain = match roles.first()? {
        Role::N => are_known || rows.len() > 1,
        _ if has_n => rows.len() > 1 && (are_known || separator.is_some()),
        first => {
            *first == Role::Answer
                && rows.len() > 1
                && (are_known || separator.is_some())
                && last[0].pairs != 0
        }
    };
    // pandas and R number the rows in a first column that has no heading.
    if separator.is_none() && last.len() == names.len() + 1 && last.iter().take(2).all(Cell::is_number) {
        names.insert(0, "");
    }
    let fits = names.len() == last.len()
        || separator.is_some() && has_n && rows.iter().any(|row| row.len() == names.len());
    // Labelled values, arrays and tables on their side have no heading.
    let is_bare = last[0].role == Role::None
        && last[0].line == last[last.len() - 1].line
        && !paste.before(&last[0]).contains(['[', '{', '(']);
    let is_prose = line.contains(['=', ':', '$', '>']) || separator.is_none() && line.contains(',');
    (is_certain && fits && is_bare && roles.len() > 1 && !is_prose).then_some(names)
}

pub(super) fn find<'a>(paste: &Paste<'a>, cells: &'a [Cell<'a>], reading: &mut Reading) -> Result<Body<'a>> {
    let all: Vec<Row> = rows(cells).collect();
    // Numbers that are no answers may be another kind of result, which is then asked about.
    let are_numbers = 2 * cells.iter().filter(|cell| cell.is_number()).count() > cells.len();
    let model = (all.iter().rfind(|row| row.iter().any(|cell| cell.role.admits(cell))))
        .or_else(|| all.iter().rfind(|row| are_numbers && row.iter().all(Cell::is_number)))
        .ok_or_else(|| Refusal::invalid(say::no_answers()).advising(paste.advice()))?;
    let belongs = |row: &Row| is_like(row, model);
    let (rows, aside): (Vec<Row>, Vec<Row>) = all.iter().partition(|row| belongs(row));
    reading.set_aside = aside.iter().take(NOTED).map(|row| row[0].line).collect();
    reading.set_aside.dedup();

    let (start, end) =
        (all.iter().position(belongs).unwrap_or(0), all.iter().rposition(belongs).unwrap_or(0) + 1);
    let text_of =
        |row: &Row| (row[0].line, paste.line(row[0].line).trim_matches(['|', '"', '*', '#', ':', ' ']));
    // A row of units or types may stand between a table and its heading.
    let mut candidates = all[..start].iter().rev().take(model.len().min(2)).map(text_of);
    let nearest = candidates.clone().next().unwrap_or_default();
    let found = candidates.find_map(|(line, text)| Some(((line, text), heading(paste, text, &rows)?)));
    let ((line, above), heading) = found.unwrap_or((nearest, Vec::new()));
    let is_heading = !heading.is_empty()
        || names::asks_who_wins(above)
            && (model.len() == 1 || !above.contains(' ') || above.starts_with("n "));

    // The labelled digits of a title are no answers where the answers are words.
    let has_digits = !model.iter().any(|cell| cell.kind == Kind::Word);
    let counts = |cell: &Cell| match cell.kind {
        Kind::Text => names::has(cell.text, "true|false"),
        Kind::Number if cell.text.len() > 1 => has_digits && cell.role.admits(cell),
        Kind::Number => {
            cell.pairs != 0
                && (cell.label.is_empty()
                    || has_digits && cell.role != Role::Measure && cell.role != Role::Case)
        }
        _ => cell.pairs != 0,
    };
    if let Some(stray) =
        aside.iter().find(|row| !(is_heading && row[0].line == line) && row.iter().any(counts))
    {
        let size = |rows: &[Row]| rows.iter().copied().flatten().flat_map(Cell::pieces).count();
        let peers: Vec<Row> = aside.iter().copied().filter(|row| is_like(row, stray)).collect();
        let odd = if size(&peers) > size(&rows) { rows[0] } else { stray };
        return Err(paste.about_line(say::stray_answer, &odd[0]));
    }
    let is_one_word = |row: &&Row| {
        model.len() == 1
            && row.len() == 1
            && row[0].text.chars().all(char::is_alphabetic)
            && paste.role(row[0].text) == Role::None
    };
    let among = all[start..end].iter().filter(|row| !belongs(row)).chain(all.get(end).filter(is_one_word));
    let interruption = among.map(|row| &row[0]).find(|first| matches!(first.role, Role::None | Role::Answer));
    Ok(Body { rows, above, heading, interruption })
}
