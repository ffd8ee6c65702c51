//! The line above the answers, which is their heading only where it cannot be a title.

use super::cell::{Cell, Row};
use super::names::{self, Role};
use super::paste::Paste;
use super::text::SEPARATORS;
use super::words::{RUN, sides};

#[derive(Default)]
pub(super) struct Heading<'a> {
    /// 0 where there is none.
    pub line: u32,
    /// The name of each column.
    pub names: Vec<&'a str>,
    /// Whether a line such as `Losing positions` would turn the answers round, if it were known to be their name.
    pub is_in_doubt: bool,
}

impl<'a> Heading<'a> {
    pub fn find(paste: &Paste<'a>, above: &[Row], body: &[Row]) -> Self {
        // A row of units or types may stand between a table and its heading.
        let nearest = above.iter().rev().take(body[0].len().min(2)).map(|row| row[0].line);
        let mut lines =
            nearest.map(|line| (line, paste.line(line).trim_matches(['|', '"', '*', '#', ':', ' '])));
        let is_one_column = body.iter().all(|row| row.len() == 1 && row[0].pairs & RUN == 0);
        for (line, text) in lines.clone() {
            if let Some(names) = if is_one_column { only_name(text) } else { names(paste, text, body) } {
                return Self { line, names, is_in_doubt: false };
            }
        }
        lines.next().filter(|(_, text)| names::asks_who_wins(text)).map_or_else(
            Self::default,
            |(line, text)| {
                let may_be_answer = !is_one_column && text.contains(' ') && !text.starts_with("n ");
                let is_in_doubt = names::is_reversed(text) != Some(false);
                Self { line: if may_be_answer { 0 } else { line }, names: Vec::new(), is_in_doubt }
            },
        )
    }
}

/// `Bob wins?` and `is_losing` name a single column. `Bob wins` may be a title or an answer.
fn only_name(text: &str) -> Option<Vec<&str>> {
    let is_identifier = text.chars().all(|letter| letter.is_alphanumeric() || letter == '_');
    (text.ends_with('?') || is_identifier && sides(text) == (0, 0)).then(|| vec![text])
}

/// A table's heading is parted as its rows are, has a name for each column, and names n or the answers.
fn names<'a>(paste: &Paste, text: &'a str, body: &[Row]) -> Option<Vec<&'a str>> {
    let last = body[body.len() - 1];
    let separator = SEPARATORS.into_iter().find(|&mark| paste.line(last[0].line).contains(mark));
    let names = text
        .trim_end_matches(SEPARATORS)
        .split(separator.unwrap_or(' '))
        .filter(|name| separator.is_some() || !name.is_empty());
    let mut names: Vec<&str> = names.map(|name| name.trim_matches(['"', '*', '`', ' '])).collect();
    let roles: Vec<Role> = names.iter().map(|name| paste.role(name)).collect();
    let (has_n, are_known) = (roles.iter().any(|role| role.names_n()), !roles.contains(&Role::None));
    let is_certain = match roles[..] {
        [Role::N, _, ..] => are_known || body.len() > 1,
        [first, _, ..] if body.len() > 1 && (are_known || separator.is_some()) => {
            has_n || first == Role::Answer && last[0].pairs != 0
        }
        _ => false,
    };
    // pandas and R number the rows in a first column that has no heading.
    if separator.is_none() && last.len() == names.len() + 1 && last.iter().take(2).all(Cell::is_number) {
        names.insert(0, "");
    }
    let is_prose = text.contains(['=', ':', '$', '>']) || separator.is_none() && text.contains(',');
    // Labelled values, arrays and tables on their side have no heading.
    let is_table = last[0].role == Role::None
        && last[0].line == last[last.len() - 1].line
        && !paste.before(&last[0]).contains(['[', '{', '(']);
    (is_certain && is_table && !is_prose && body.iter().any(|row| row.len() == names.len())).then_some(names)
}
