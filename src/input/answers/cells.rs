//! What each token of a row is, and what its label or heading calls it.

use super::tokens::{Row, Token};
use super::words::{self, ANSWER, ASIDE, CASE, FILLER, FIRST, INDEX, LOSE, N, NOT, Name, PILE};
use super::words::{PLAYER, SECOND, SENSE, UNIT, Vocabulary, WIN};
use crate::input::{characters::is_one_of, number};
use crate::limits::LARGEST_NUMBER;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Value {
    Number(u64),
    /// Whether the first player wins.
    Answer(bool),
    /// The same, from a player's name without a verb.
    Winner(bool),
    /// Letters that are an answer each.
    Run,
    /// So many cells of a memo that hold nothing yet.
    Unfilled(u64),
    /// A dash, which is an unfilled cell among answers and punctuation beside one.
    Dash,
    /// Dots in the place of answers.
    Gap,
    /// Any other word, and what it names.
    Word(Name),
    /// A fraction, a time or the like.
    Measure,
}

#[derive(Clone, Copy)]
pub(super) struct Cell {
    pub value: Value,
    pub name: Name,
    pub token: Token,
}

impl Cell {
    pub fn is_value(&self) -> bool {
        !matches!(self.value, Value::Word(_) | Value::Measure)
    }

    pub fn is_answer_word(&self) -> bool {
        matches!(self.value, Value::Answer(_) | Value::Winner(_) | Value::Run)
    }

    pub fn number(&self) -> Option<u64> {
        if let Value::Number(number) = self.value { Some(number) } else { None }
    }

    /// Its claim by name or punctuation. Its place in a record may give it another.
    pub fn claim(&self) -> Claim {
        match self.name {
            name if self.number().is_none() || name & (ASIDE | CASE) != 0 => Claim::None,
            name if name & (N | ANSWER) == N => Claim::N,
            name if name & (PILE | ANSWER) == PILE || self.token.is_subscript => Claim::Pile,
            name if name & INDEX != 0 => Claim::Index,
            _ if self.token.is_label => Claim::Key,
            _ => Claim::None,
        }
    }
}

/// How surely a number is n, the weakest first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Claim {
    None,
    /// `true 3`
    Trailing,
    Index,
    /// `3 true`
    Leading,
    /// `3: true`
    Key,
    /// `dp[3]`, `i = 3`
    Pile,
    N,
}

fn number(word: &str) -> Option<u64> {
    if !word.starts_with(|first: char| first.is_ascii_digit()) {
        return None;
    }
    word.parse().ok().filter(|&plain| plain <= LARGEST_NUMBER).or_else(|| number::read(word).ok())
}

/// `heading` names each column, where the row stands under one.
pub(super) fn cells(text: &str, row: &Row, vocabulary: Option<Vocabulary>, heading: &[Name]) -> Vec<Cell> {
    let word_at = |index: usize| row.tokens.get(index).map_or("", |token| token.of(text));
    let mut cells: Vec<Cell> = Vec::new();
    let mut label: Name = 0;
    for (index, &token) in row.tokens.iter().enumerate() {
        let word = word_at(index);
        if token.starts_field {
            label = 0;
        }
        let column = heading.get(token.column as usize).copied().unwrap_or(0);
        // `Bob wins: false` asks about Bob, and `Bob wins false` says one thing twice.
        let is_asked = index > 0 && row.tokens[index - 1].is_label;
        let mut cell =
            Cell { value: Value::Measure, name: column | label & if is_asked { !0 } else { !SENSE }, token };
        // In `n 1 2 3`, n is no answer even beside P.
        let is_label = token.is_label || index == 0 && word == "n" && number(word_at(1)).is_some();
        let answer = vocabulary.filter(|_| !is_label).and_then(|vocabulary| vocabulary.answer(word));
        let is_phrased = vocabulary == Some(Vocabulary::Phrases);
        cell.value = match (answer, number(word)) {
            (_, Some(side @ 1..=2)) if is_phrased && word_at(index.wrapping_sub(1)) == "player" => {
                Value::Word(if side == 1 { FIRST } else { SECOND })
            }
            (Some(_), Some(n)) if cell.name & (N | PILE) != 0 || token.is_subscript => Value::Number(n),
            (Some(_), _) if word.len() > 1 && matches!(vocabulary, Some(Vocabulary::Letters(..))) => {
                Value::Run
            }
            (Some(wins), _) => Value::Answer(wins),
            (_, Some(number)) => Value::Number(number),
            _ if word == "-" => Value::Dash,
            _ if word.starts_with("...") => Value::Gap,
            _ if words::is_unfilled(word) && !is_label => Value::Unfilled(1),
            _ if word.starts_with(|first: char| first.is_ascii_digit()) && words::name(word) == 0 => {
                Value::Measure
            }
            _ => Value::Word(words::name(word)),
        };
        if joins_last(&mut cells, &cell, word) {
            continue;
        }
        cells.push(cell);
        label = match cell.value {
            Value::Word(_) if is_one_of(word, "value values") => label,
            Value::Word(FIRST | SECOND) if is_phrased => 0,
            Value::Word(name) => label & SENSE | name,
            Value::Number(_) if token.is_subscript => {
                label & SENSE | if label & ANSWER == 0 { ANSWER } else { label }
            }
            Value::Number(_) if token.is_label => label & SENSE | ANSWER,
            Value::Number(_) => label & SENSE,
            _ => 0,
        };
    }
    if vocabulary == Some(Vocabulary::Phrases) {
        read_phrases(text, &mut cells);
    }
    cells
}

/// `12 ms`, and the holes of a JavaScript array: `<2 empty items>`, `empty × 2`.
fn joins_last(cells: &mut [Cell], cell: &Cell, word: &str) -> bool {
    let Some(last) = cells.last_mut().filter(|_| !cell.token.starts_field) else { return false };
    match (last.value, cell.value) {
        (Value::Number(count), Value::Unfilled(_)) if word == "empty" && !last.token.is_subscript => {
            last.value = Value::Unfilled(count)
        }
        (Value::Unfilled(1), Value::Word(_)) if word == "x" => last.value = Value::Unfilled(0),
        (Value::Unfilled(0), Value::Number(count)) => last.value = Value::Unfilled(count),
        (Value::Number(_), Value::Word(name)) if name & UNIT != 0 && !cell.token.is_label => {
            last.name |= if last.name & !(SENSE | FILLER) == 0 { name } else { 0 };
        }
        _ => return false,
    }
    true
}

/// Makes one answer of a player and a verb, as in `Bob cannot win` and `a win for Bob`.
fn read_phrases(text: &str, cells: &mut [Cell]) {
    let (mut subject, mut verb): (Option<usize>, Option<usize>) = (None, None);
    let (mut is_denied, mut previous) = (false, "");
    for index in 0..cells.len() {
        let Cell { value, token, .. } = cells[index];
        let word = token.of(text);
        if token.starts_field {
            (subject, verb, is_denied) = (None, None, false);
        }
        // Whoever is meant in “Aoki wins” or “Alice beats Bob”, it cannot be told from these words.
        let before = cells[index.saturating_sub(1)];
        let follows_strange_word =
            before.value == Value::Word(0) && !before.token.is_label && !token.starts_field;
        let name = if let Value::Word(name) = value { name } else { 0 };
        // “Bob is the loser”
        let is_role = subject.is_some() && !token.is_label && is_one_of(word, "winner loser");
        let wins =
            if let Value::Answer(wins) = value { Some(wins) } else { is_role.then_some(name & WIN != 0) };
        if let Some(wins) = wins {
            let mut wins = wins ^ std::mem::take(&mut is_denied);
            if let Some(subject) = subject.take() {
                wins ^= cells[subject].value == Value::Winner(false);
                cells[index].name = cells[subject].name;
                cells[subject].value = Value::Word(FILLER);
            } else if follows_strange_word && !word.ends_with("ing") {
                cells[index].value = Value::Word(FILLER);
                continue;
            }
            (cells[index].value, verb) = (Value::Answer(wins), Some(index));
        } else if name == FIRST || name == SECOND {
            if let Some(verb) = verb.take().filter(|_| previous == "for") {
                cells[verb].value =
                    Value::Answer((cells[verb].value == Value::Answer(true)) ^ (name == SECOND));
            } else if !follows_strange_word || cells.get(index + 1).is_some_and(Cell::is_answer_word) {
                (cells[index].value, subject) = (Value::Winner(name == FIRST), Some(index));
            }
        } else if name == NOT {
            is_denied = true;
        } else if name != FILLER
            && let Some(subject) = subject.take()
        {
            // The player does something else, or is part of a label: “Bob has no move”, “Alice wins?”
            if name & (WIN | LOSE | ASIDE) != 0 && cells[subject].name & ANSWER == 0
                || value == Value::Word(0) && !token.is_label
            {
                cells[subject].value = Value::Word(PLAYER);
            }
        }
        previous = word;
    }
}
