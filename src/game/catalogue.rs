//! The games that a reader can pick, each with a position that is worth seeing.

use super::rows::{self, RowGame};
use super::{Game, Presentation, named_games};
use crate::phrase::Phrase;
use crate::position::Position;
use serde::Serialize;

#[derive(Clone, Copy, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Group {
    Interviews,
    Rows,
    Contests,
    Piles,
    Splits,
    Tied,
    Amounts,
}

/// A problem's own name, which is never translated, and where it is set. Or else the kind of a phrase.
#[derive(Clone, Copy)]
enum Name {
    Problem(&'static str, &'static str),
    Words(&'static str),
}

/// The game is in its standard spelling. An example of one pile means a game for one pile.
type Row = (Group, Name, &'static str, &'static [u64]);

const ROWS: &[Row] = {
    use {Group::*, Name::*};
    &[
        (Interviews, Problem("Stone Game IV", "LeetCode 1510"), "square", &[7]),
        (Interviews, Problem("Divisor Game", "LeetCode 1025"), "divisor", &[12]),
        (Interviews, Problem("Nim Game", "LeetCode 292"), "1,2,3", &[10]),
        (Contests, Problem("Stick Game", "CSES 1729"), "1,3,4", &[13]),
        (Contests, Problem("1-2-K Game", "Codeforces 1194D"), "1,2,6", &[13]),
        (Contests, Problem("Deleting Divisors", "Codeforces 1537D"), "n % x == 0 and 1 < x < n", &[16]),
        (Piles, Problem("Nim", "CSES 1730"), "nim", &[3, 4, 5]),
        (Piles, Problem("Nim Game II", "CSES 1098"), "1,2,3", &[5, 7, 3]),
        (Piles, Problem("Constrained Nim 2", "AtCoder ABC297 G"), "3,4,5", &[6, 9, 11]),
        (Piles, Problem("Nim Square", "Project Euler 310"), "square", &[4, 6, 10]),
        (Piles, Problem("Divisor Nim", "Project Euler 509"), "divisor", &[4, 6, 9]),
        (Splits, Words("game.kayles"), "kayles", &[11]),
        (Splits, Words("game.dawson"), "dawson", &[10]),
        (Splits, Problem("Flip Game II", "LeetCode 294"), "flip-game", &[4, 6]),
        (Splits, Problem("Grundy’s Game", "CSES 2207"), "grundy", &[8]),
        (Splits, Words("game.anyCode"), "0.56", &[9]),
        (Tied, Words("game.wythoff"), "wythoff", &[9, 7]),
        (Tied, Words("game.fibonacciNim"), "fibonacci-nim", &[20]),
        (Tied, Problem("Stair Game", "CSES 1099"), "staircase", &[1, 2, 3, 1, 2]),
        (Tied, Problem("Another Game", "CSES 2208"), "one-from-each", &[2, 3, 4, 1]),
        (Amounts, Words("game.half"), "x <= n/2", &[12]),
        (Amounts, Words("game.digit"), "x in digits(n)", &[27]),
    ]
};

/// A game as the picker lists it.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Entry {
    group: Group,
    name: Phrase,
    /// The judge and the problem's number there.
    source: Option<&'static str>,
    /// Its rule in a word or two.
    title: Phrase,
    game: Game,
    example: Position,
}

pub(super) fn example_position(piles: &[u64]) -> Position {
    if let [pile] = *piles { Position::Pile(pile) } else { Position::Piles(piles.into()) }
}

fn entry(&(group, name, game, example): &Row) -> Entry {
    let game = Game(game.into());
    let (name, source) = match name {
        Name::Problem(name, source) => (Phrase::new("game.problem").with("name", name), Some(source)),
        Name::Words(kind) => (Phrase::new(kind), None),
    };
    Entry { group, name, source, title: game.rules().title(), game, example: example_position(example) }
}

fn row_entry(game: RowGame) -> Entry {
    let (name, source) = game.problem.called;
    Entry {
        example: game.example(),
        ..entry(&(Group::Rows, Name::Problem(name, source), game.problem.name, &[]))
    }
}

pub(crate) fn catalogue() -> Vec<Entry> {
    let others = named_games().filter(|rules| ROWS.iter().all(|row| row.2 != rules.name()));
    let others = others.map(|rules| Entry {
        group: if rules.example().is_several() { Group::Piles } else { Group::Amounts },
        name: rules.title(),
        source: None,
        title: rules.title(),
        game: Game(rules.name()),
        example: rules.example(),
    });
    let mut entries: Vec<Entry> = ROWS.iter().map(entry).chain(others).collect();
    let interviews = entries.iter().take_while(|entry| entry.group == Group::Interviews).count();
    entries.splice(interviews..interviews, rows::all().map(row_entry));
    entries
}

/// The row whose problem this is, under normal play.
pub(crate) fn entry_for(game: &Game, position: &Position) -> Option<Entry> {
    if let Position::Row(_) = position {
        return game.rules().on_row().map(row_entry);
    }
    let suits = |row: &Row| {
        matches!(row.0, Group::Splits | Group::Tied) || (row.3.len() > 1) == position.is_several()
    };
    ROWS.iter().find(|row| row.2 == game.0 && suits(row)).map(entry)
}
