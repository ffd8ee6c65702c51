//! Which column is n and which the answers, or whether the body is one list.

use super::body::Body;
use super::cell::{Cell, Kind, count_up};
use super::names::{self, Role};
use super::words::RUN;
use super::{Paste, ask};
use crate::refusal::{Result, excerpt, say};

/// The rows and columns that are looked at to tell what a column holds. Every row is then read.
const SAMPLE: usize = 64;
/// Rows of answers alone that are wider than this are one list that wraps.
const WIDEST_TABLE: usize = 3;
/// The value of `column` that reads every cell, row by row.
pub(super) const ALL: &str = "all";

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

impl Column<'_> {
    fn has(&self, kind: Kind) -> bool {
        self.sample.iter().any(|cell| cell.kind == kind)
    }

    /// Words that are answers, or else numbers that all are.
    fn has_answers(&self) -> bool {
        let fits = |cell: &&Cell| cell.is_one_answer() || cell.kind == Kind::Unfilled;
        self.has(Kind::Word)
            || self.has(Kind::Number) && (self.role == Role::Answer || self.sample.iter().all(fits))
    }

    fn is_admitted(&self) -> bool {
        self.has_answers() && self.sample.iter().any(|cell| self.role.admits(cell))
    }
}

fn columns<'a>(paste: &Paste, body: &Body<'a>) -> Vec<Column<'a>> {
    let rows = || body.rows.iter().take(SAMPLE).chain(body.rows.iter().skip(SAMPLE).last());
    let column = |index: usize| {
        let sample: Vec<&Cell> = rows().filter_map(|row| row.get(index)).collect();
        let heading = body.heading.get(index).map(|&name| (name, paste.role(name)));
        let (name, role) = heading.unwrap_or((sample.first()?.label, sample[0].role));
        Some(Column { index, name, role, sample })
    };
    (0..SAMPLE).map_while(column).collect()
}

/// The columns with the best claim to be n: by its name, or else as the numbers that the rows start with.
fn likeliest_n<'c, 'a>(paste: &Paste, columns: &'c [Column<'a>]) -> Vec<&'c Column<'a>> {
    let leads = |column: &Column| {
        let (cells, rest) = (&column.sample, &columns[column.index + 1..]);
        let is_new = |index: usize| cells[..index].iter().all(|earlier| earlier.text != cells[index].text);
        let differ =
            count_up(cells.iter().copied()) || columns.len() <= WIDEST_TABLE && (0..cells.len()).all(is_new);
        let has_words = rest.iter().any(|next| next.has(Kind::Word)) && cells[0].brackets != 1;
        let is_first =
            columns[..column.index].iter().all(|before| !before.has(Kind::Number) && !before.has(Kind::Word));
        let is_table = cells.len() > 2
            || has_words && (cells.len() > 1 || rest.len() == 1)
            || paste.hints.column.is_some();
        let has_answer = rest.first().is_some_and(|next| next.sample[0].pairs & RUN == 0);
        let trails = columns[0].has(Kind::Word)
            && column.index == 1
            && cells.len() > 2
            && count_up(cells.iter().copied());
        cells[0].label.is_empty()
            && (trails || is_first && has_answer && (!column.has_answers() || differ && is_table))
    };
    let numbers = || columns.iter().filter(|column| column.has(Kind::Number));
    let named: Vec<_> = numbers().filter(|column| column.role == Role::N).collect();
    let others =
        || numbers().filter(|column| column.role == Role::Pile || column.role == Role::None && leads(column));
    if named.is_empty() { others().collect() } else { named }
}

pub(super) fn layout(paste: &Paste, body: &Body) -> Result<Layout> {
    let (columns, first, wanted) = (columns(paste, body), body.rows[0], paste.hints.column);
    let unclear_n = || paste.about_line(say::which_is_n, &first[0]);
    let n = match likeliest_n(paste, &columns)[..] {
        [n] if !paste.hints.reads_all() => Some(n.index),
        [_, _, ..] if !paste.hints.reads_all() => return Err(unclear_n()),
        _ => None,
    };
    let has_one_name = columns.iter().all(|column| ["", columns[0].name, "dtype"].contains(&column.name));
    let is_grid = (2..=WIDEST_TABLE).contains(&first.len())
        && body.rows.len() > 1
        && body
            .rows
            .iter()
            .all(|row| row.len() == first.len() && row[0].pairs & RUN == 0 && row[1].kind != Kind::Text);
    let is_list = n.is_none() && has_one_name && !is_grid && columns[0].role != Role::Case;
    let others = || columns.iter().filter(|column| Some(column.index) != n);
    let is_wanted = |column: &&Column| {
        wanted.is_some_and(|name| {
            name.eq_ignore_ascii_case(column.name) || name.parse() == Ok(column.index + 1)
        })
    };
    let admitted: Vec<&Column> = others().filter(|column| column.is_admitted()).collect();
    let answers = match (others().find(is_wanted), &admitted[..]) {
        (chosen, _)
            if paste.hints.reads_all()
                || is_list && chosen.map_or(wanted.is_none(), |column| column.index == 0) =>
        {
            None
        }
        (Some(column), _) | (None, &[column]) if wanted.is_none() || is_wanted(&column) => Some(column),
        (None, []) if !others().any(Column::has_answers) => {
            let mut misfits = others()
                .flat_map(|column| &column.sample)
                .filter(|cell| cell.is_number() && !cell.is_one_answer());
            return Err(misfits.next().map_or_else(
                || paste.about_line(say::no_answer, &first[0]),
                |cell| paste.not_an_answer(cell),
            ));
        }
        _ => {
            let offered =
                others().filter(|column| column.is_admitted() || admitted.len() < 2 && column.has_answers());
            let is_unique = |name: &str| columns.iter().filter(|column| column.name == name).count() == 1;
            let choice = |column: &Column| {
                if !column.name.is_empty() && is_unique(column.name) {
                    column.name.into()
                } else {
                    (column.index + 1).to_string()
                }
            };
            let all = (has_one_name && columns[0].has_answers()).then(|| ALL.into());
            let choices: Vec<String> = offered.take(8).map(choice).chain(all).collect();
            let cause = wanted.map_or_else(say::several_columns, |name| say::no_such_column(excerpt(name)));
            return Err(ask("column", cause, &choices.iter().map(String::as_str).collect::<Vec<_>>()));
        }
    };

    // A number that nothing explains might be the real n.
    let Column { index, name, .. } = *answers.unwrap_or(&columns[0]);
    let is_unexplained = |column: &&Column| {
        let is_stranger = body.heading.is_empty() && !column.has_answers();
        let is_suspect = match n {
            Some(n) => {
                is_stranger
                    && column.name.is_empty()
                    && (n..index).contains(&column.index)
                    && column.sample[0].line == first[0].line
            }
            None => column.role == Role::Case || column.role == Role::None && is_stranger,
        };
        answers.is_some() && column.index != index && column.has(Kind::Number) && is_suspect
    };
    let counter = others().find(is_unexplained).map(|column| column.index);
    if counter
        .is_some_and(|index| n.is_some() || !count_up(body.rows.iter().filter_map(|row| row.get(index))))
    {
        return Err(unclear_n());
    }
    // Other words may be part of the name: a title such as `Losing positions`, or `Bob wins for n = 7: true`.
    let is_plain = |words: &str| names::is_reversed(words) == Some(false);
    let before = first.get(index).map_or("", |cell| paste.before(cell));
    let is_title_plain =
        !body.heading.is_empty() || !names::asks_who_wins(body.above) || is_plain(body.above);
    let is_reversed =
        names::is_reversed(name).filter(|&is_reversed| is_reversed || is_title_plain && is_plain(before));
    Ok(Layout { n, answers: answers.map(|column| column.index), is_reversed, has_counter: counter.is_some() })
}
