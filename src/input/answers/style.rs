//! What holds for a whole paste, as its first rows show it. Whether the answers are right plays no part.

use super::cells::{Cell, Claim, Value, cells};
use super::records::{named_by, only};
use super::tokens::Row;
use super::words::{
    self, BITS, NEXT_PREVIOUS, Name, OUTCOME, REMARK, VOCABULARIES, Vocabulary, YES_NO_LETTERS,
};

/// A longer run of 0s and 1s cannot be an n, so each of its digits has a vote.
const LONGEST_N: usize = 16;

pub(super) struct Style {
    /// The flag that names the answers.
    pub wanted: Name,
    /// None where the answers are nim-values or lengths.
    pub vocabulary: Option<Vocabulary>,
    /// Whether `N` is the only answer, and so could be either.
    pub is_only_n: bool,
    /// Whether rows of numbers start with their n, and are not one sequence that wraps.
    pub is_table: bool,
    /// Whether it is a count from 0 or 1 over one more row of numbers.
    pub is_two_rows: bool,
    /// Whether it numbers the losing positions, as an OEIS b-file does.
    pub lists_losing: bool,
    /// Whether each n has a line of its own, above its answer.
    pub is_stacked: bool,
}

impl Style {
    pub fn of(text: &str, sample: &[Row], wanted: Name) -> Self {
        let mut votes = [Votes::default(); VOCABULARIES.len()];
        let mut numeric = Vec::new();
        for row in sample {
            let cells = cells(text, row, None, &[]);
            if named_by(&cells) & REMARK == 0 {
                vote(text, &cells, &mut votes);
            }
            if let Some(first) = cells[0].number() {
                let numbers = only(&cells, &|cell| cell.number().is_some());
                let last = numbers[numbers.len() - 1].number().unwrap_or(0);
                numeric.push(Numbers { first, last, count: numbers.len() });
            }
        }
        let mut best = 0;
        for index in 0..votes.len() {
            if votes[index].score(VOCABULARIES[index]) > votes[best].score(VOCABULARIES[best]) {
                best = index;
            }
        }
        let vocabulary = (wanted == OUTCOME).then_some(VOCABULARIES[best]);

        let width = numeric.last().map_or(0, |row| row.count);
        let rows: Vec<&Numbers> = numeric.iter().filter(|row| row.count == width).collect();
        let counts_up = rows.windows(2).all(|pair| pair[0].first + 1 == pair[1].first);
        let is_new = |index: &usize| rows[..*index].iter().all(|earlier| earlier.first != rows[*index].first);
        let are_most = |count: usize| count * 4 > numeric.len() * 3;
        let is_table = match width {
            2 => rows.len() > 1 && are_most((0..rows.len()).filter(is_new).count()),
            _ => width > 2 && rows.len() > 2 && are_most(rows.len()) && counts_up,
        };
        let rises = rows.windows(2).all(|pair| pair[0].last < pair[1].last);
        let outgrows = rows.last().is_some_and(|row| row.last > row.first.max(1));
        Self {
            wanted,
            vocabulary,
            is_only_n: vocabulary == Some(YES_NO_LETTERS) && votes[best].wins == 0,
            is_table,
            is_two_rows: numeric.len() == 2
                && rows.len() == 2
                && rows[0].last + 1 == rows[0].first + width as u64,
            lists_losing: wanted == OUTCOME
                && width == 2
                && counts_up
                && rises
                && outgrows
                && rows[0].first < 2
                && votes[best].words == 0,
            is_stacked: true,
        }
    }

    pub fn has_numbers(&self) -> bool {
        matches!(self.vocabulary, None | Some(Vocabulary::Numbers))
    }

    /// Whether a cell is a number that can be an answer.
    pub fn accepts(&self, cell: &Cell) -> bool {
        let bound = match self.vocabulary {
            None => u32::MAX.into(),
            Some(Vocabulary::Truth | Vocabulary::Numbers) => 2,
            _ => 0,
        };
        cell.number().is_some_and(|number| number < bound)
    }

    /// A cell's answer: 1 for a win and 0 for a loss, or else its value. None where it is unfilled.
    pub fn said(&self, cell: &Cell) -> Option<u32> {
        let value = match cell.value {
            Value::Number(number) => number as u32,
            Value::Answer(wins) | Value::Winner(wins) => wins.into(),
            _ => return None,
        };
        Some(value ^ u32::from(self.is_reversed(cell)))
    }

    /// `W` and `loses` mean the same under any name, but `true` means what its name asks.
    pub fn is_reversed(&self, cell: &Cell) -> bool {
        let speaks_for_itself = match self.vocabulary {
            None | Some(NEXT_PREVIOUS | Vocabulary::Letters(b'w', _)) => true,
            Some(Vocabulary::Phrases) => matches!(cell.value, Value::Answer(_)),
            _ => false,
        };
        !speaks_for_itself && words::is_reversed(cell.name)
    }
}

/// A row that starts with a number: that, its last number, and how many it has.
struct Numbers {
    first: u64,
    last: u64,
    count: usize,
}

/// How many of the paste's answers a vocabulary could read.
#[derive(Clone, Copy, Default)]
struct Votes {
    wins: usize,
    losses: usize,
    words: usize,
}

impl Votes {
    /// One that has both answers is far likelier than a word that merely recurs, such as a tick on each line.
    fn score(&self, vocabulary: Vocabulary) -> usize {
        // `true` and `yes` outweigh the player and the verb of a question that they answer.
        let weight = if matches!(vocabulary, Vocabulary::Truth | Vocabulary::YesNo) { 3 } else { 1 };
        (self.wins + self.losses) * weight * if self.wins > 0 && self.losses > 0 { 4 } else { 1 }
    }
}

fn vote(text: &str, cells: &[Cell], all: &mut [Votes]) {
    // Two numbers beside an answer in words are its n and another column.
    let mut excused = 0;
    for (votes, &vocabulary) in all.iter_mut().zip(&VOCABULARIES) {
        let is_numeric = matches!(vocabulary, Vocabulary::Numbers | BITS);
        let mut skipped = 0;
        for (index, cell) in cells.iter().enumerate() {
            let word = cell.token.of(text);
            let in_question = || {
                cells[index..]
                    .iter()
                    .take(3)
                    .any(|next| next.token.is_label && named_by(&[*next]) & OUTCOME != 0)
            };
            let answer = match (vocabulary, cell.value) {
                _ if cell.token.is_label || cell.claim() >= Claim::Key => None,
                (Vocabulary::Numbers, _) => cell
                    .number()
                    .filter(|&number| number < 2 && (word.len() == 1 || word.contains('.')))
                    .map(|number| number == 1),
                (BITS, _) if word.len() == 1 => None,
                (Vocabulary::Phrases, Value::Word(name @ (words::FIRST | words::SECOND)))
                    if word != "b" && !in_question() =>
                {
                    Some(name == words::FIRST)
                }
                (Vocabulary::Phrases, _) if word == "player" => {
                    cells.get(index + 1).and_then(Cell::number).map(|side| side == 1)
                }
                _ => vocabulary.answer(word),
            };
            let Some(wins) = answer else { continue };
            if is_numeric && skipped < excused {
                skipped += 1;
                continue;
            }
            match vocabulary {
                Vocabulary::Letters(win, _) if !is_numeric || word.len() > LONGEST_N => {
                    let count = word.bytes().filter(|&letter| letter == win).count();
                    (votes.wins, votes.losses) = (votes.wins + count, votes.losses + word.len() - count);
                }
                _ => *(if wins { &mut votes.wins } else { &mut votes.losses }) += 1,
            }
            if !is_numeric {
                votes.words += 1;
                excused = 2;
            }
        }
    }
}
