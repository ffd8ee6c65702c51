//! Which column is n and which the answers, or whether the body is one list.

use super::cell::{Cell, Kind, count_up};
use super::names::{self, Role};
use super::paste::{ALL, Paste, ask};
use super::{body::Body, words::RUN};
use crate::refusal::{Refusal, Result, excerpt, say};

/// The rows and columns that are looked at to tell what a column holds. Every row is then read.
const SAMPLE: usize = 64;
/// Rows of answers alone that are wider than this are one list that wraps.
const WIDEST_TABLE: usize = 3;

pub(super) struct Layout {
    pub n: Option<usize>,
    /// None where every cell is an answer.
    pub answers: Option<usize>,
    /// Whether `true` is a loss. None where that is unclear.
    pub is_reversed: Option<bool>,
    /// Whether a number counts the rows without being n, as in `Case #1`.
    pub has_counter: bool,
}

struct Column<'a> {
    index: usize,
    name: &'a str,
    role: Role,
    sample: Vec<&'a Cell<'a>>,
}

impl<'a> Column<'a> {
    fn of(paste: &Paste, body: &Body<'a>, index: usize) -> Option<Self> {
        let rows = body.rows.iter().take(SAMPLE).chain(body.rows.iter().skip(SAMPLE).last());
        let sample: Vec<&Cell> = rows.filter_map(|row| row.get(index)).collect();
        let first = *sample.first()?;
        let heading = body.heading.names.get(index).map(|&name| (name, paste.role(name)));
        let (name, role) = heading.unwrap_or((first.label, first.role));
        Some(Self { index, name, role, sample })
    }

    fn has(&self, kind: Kind) -> bool {
        self.sample.iter().any(|cell| cell.kind == kind)
    }

    /// Words that are answers, or else numbers that all are.
    fn has_answers(&self) -> bool {
        let are_all = self.sample.iter().all(|cell| cell.is_one_answer() || cell.kind == Kind::Unfilled);
        self.has(Kind::Word) || self.has(Kind::Number) && (are_all || self.role == Role::Answer)
    }

    /// Whether it has answers, under a name that does not make them something else.
    fn may_be_said(&self) -> bool {
        self.has_answers() && self.sample.iter().any(|cell| self.role.admits(cell))
    }

    /// In `n=2 expected=false ✓`, the tick may say only that a test passed.
    fn may_mark_tests(&self, others: &[&Self]) -> bool {
        self.sample[0].text.starts_with(['✓', '✔', '✅', '✗', '✘', '❌'])
            && others.iter().any(|other| other.role == Role::Test && other.has_answers())
    }

    fn is_called(&self, name: &str) -> bool {
        name.eq_ignore_ascii_case(self.name) || name.parse() == Ok(self.index + 1)
    }
}

/// Whether numbers with no name are n: they come first, and could not be the start of a row of answers.
fn is_bare_n(paste: &Paste, column: &Column, columns: &[Column]) -> bool {
    let (cells, (before, after)) = (&column.sample, (&columns[..column.index], &columns[column.index + 1..]));
    let counts = count_up(cells.iter().copied());
    if before.iter().any(|other| other.has(Kind::Number) || other.has(Kind::Word)) {
        return counts && cells.len() > 2 && before.len() == 1 && before[0].has(Kind::Word);
    }
    let is_new = |index: usize| cells[..index].iter().all(|earlier| earlier.text != cells[index].text);
    let differ = counts || columns.len() <= WIDEST_TABLE && (0..cells.len()).all(is_new);
    let is_beside_words = after.iter().any(|other| other.has(Kind::Word)) && cells[0].brackets != 1;
    let is_table = cells.len() > 2 || is_beside_words && (cells.len() > 1 || after.len() == 1);
    after.first().is_some_and(|next| next.sample[0].pairs & RUN == 0)
        && (!column.has_answers() || differ && (is_table || paste.hints.column.is_some()))
}

/// The columns with the best claim to be n.
fn claims_to_n(paste: &Paste, columns: &[Column]) -> Vec<usize> {
    let numbers = || columns.iter().filter(|column| column.has(Kind::Number) && !paste.hints.reads_all());
    let is_named = numbers().any(|column| column.role == Role::N);
    let claims = |column: &&Column| match column.role {
        role if is_named => role == Role::N,
        Role::None => column.sample[0].label.is_empty() && is_bare_n(paste, column, columns),
        role => role == Role::Pile,
    };
    numbers().filter(claims).map(|column| column.index).collect()
}

/// Whether narrow rows of one width might be columns side by side, and not one list that wraps.
fn is_grid(body: &Body) -> bool {
    let width = body.rows[0].len();
    let fits = |row: &&[Cell]| row.len() == width && row[1].kind != Kind::Text;
    (2..=WIDEST_TABLE).contains(&width)
        && body.rows.len() > 1
        && body.rows[0][0].pairs & RUN == 0
        && body.rows.iter().all(fits)
}

/// Asks which of the `columns` is the program's answers, unless none can be.
fn doubt(paste: &Paste, columns: &[&Column], first: &Cell, may_be_list: bool) -> Refusal {
    let has_likely = columns.iter().filter(|column| column.may_be_said()).count() > 1;
    let offered =
        columns.iter().filter(|column| if has_likely { column.may_be_said() } else { column.has_answers() });
    let is_unique = |name: &str| columns.iter().filter(|other| other.name == name).count() == 1;
    let choice = |column: &&Column| match column.name {
        name if !name.is_empty() && is_unique(name) => name.into(),
        _ => (column.index + 1).to_string(),
    };
    let choices: Vec<String> = offered.take(8).map(choice).collect();
    if choices.is_empty() {
        return paste.about_line(say::no_answer, first);
    }
    let choices: Vec<&str> = choices.iter().map(String::as_str).chain(may_be_list.then_some(ALL)).collect();
    let cause =
        paste.hints.column.map_or_else(say::several_columns, |name| say::no_such_column(excerpt(name)));
    ask("column", cause, &choices)
}

/// Whether a column's numbers might be the real n, since no name explains them.
fn is_unexplained(column: &Column, body: &Body, n: Option<usize>, answers: usize) -> bool {
    let is_strange = body.heading.names.is_empty() && !column.has_answers();
    column.has(Kind::Number)
        && match n {
            Some(n) => is_strange && column.name.is_empty() && (n + 1..answers).contains(&column.index),
            None => {
                column.index != answers
                    && (column.role == Role::Case || column.role == Role::None && is_strange)
            }
        }
}

/// Whether a judge's panel has another input on the line under its `n`.
fn has_several_inputs(panel: &[Cell], n: usize) -> bool {
    let is_input = |next: &Cell| next.is_number() && next.label.is_empty() && next.line > panel[0].line;
    panel.get(n + 1).is_some_and(is_input) && panel.iter().any(|cell| cell.label == "Output")
}

/// Whether `true` is a loss in the column of `answers`. None where that is unclear.
fn is_reversed(paste: &Paste, body: &Body, answers: &Column) -> Option<bool> {
    let has = |list| names::has(answers.name, list);
    let may_number_players = answers.has(Kind::Number) && has("winner|who|player") && !has("game|first");
    // Other words on the line may be part of the name, as in `isLosing(n=7) = true`.
    let is_line_plain = names::is_reversed(paste.before(answers.sample[0])) == Some(false);
    let is_in_doubt = may_number_players || body.heading.is_in_doubt || !is_line_plain;
    names::is_reversed(answers.name).filter(|&is_reversed| is_reversed || !is_in_doubt)
}

pub(super) fn layout(paste: &Paste, body: &Body) -> Result<Layout> {
    let columns: Vec<Column> = (0..SAMPLE).map_while(|index| Column::of(paste, body, index)).collect();
    let (first, wanted, claims) = (body.rows[0], paste.hints.column, claims_to_n(paste, &columns));
    let n = claims.first().copied();
    if n.is_some_and(|n| has_several_inputs(first, n)) {
        return Err(Refusal::invalid(say::several_inputs()));
    } else if claims.len() > 1 {
        return Err(paste.about_line(say::which_is_n, &first[0]));
    }
    let others: Vec<&Column> = columns.iter().filter(|column| Some(column.index) != n).collect();
    let has_one_name = columns.iter().all(|column| ["", columns[0].name, "dtype"].contains(&column.name));
    let is_list = n.is_none() && has_one_name && !is_grid(body) && columns[0].role != Role::Case;

    let numbers = others
        .iter()
        .rfind(|column| column.has(Kind::Number) && column.role == Role::None)
        .map(|column| column.index);
    let mut likely =
        others.iter().filter(|column| wanted.map_or(column.may_be_said(), |name| column.is_called(name)));
    let answers = match (likely.next(), likely.next()) {
        _ if paste.hints.reads_all() || is_list && wanted.is_none_or(|name| columns[0].is_called(name)) => {
            None
        }
        (Some(column), None) if wanted.is_some() || !column.may_mark_tests(&others) => Some(column.index),
        // Numbers that are no answers as they stand are asked about when they are read.
        (None, _) if !others.iter().any(|column| column.has_answers()) && numbers.is_some() => numbers,
        _ => return Err(doubt(paste, &others, &first[0], has_one_name && columns[0].has_answers())),
    };
    let counter =
        answers.and_then(|answers| others.iter().find(|column| is_unexplained(column, body, n, answers)));
    if counter.is_some_and(|column| {
        n.is_some() || !count_up(body.rows.iter().filter_map(|row| row.get(column.index)))
    }) {
        return Err(paste.about_line(say::which_is_n, &first[0]));
    }
    let is_reversed = is_reversed(paste, body, &columns[answers.unwrap_or(0)]);
    Ok(Layout { n, answers, is_reversed, has_counter: counter.is_some() })
}
