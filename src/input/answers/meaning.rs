//! What the words of a column mean, and the questions that are asked where that is in doubt.

use super::cell::{Cell, Kind};
use super::names::Role;
use super::paste::{Hints, Paste, ask};
use super::words::{self, ANY, Pairs, RUN, YES_OR_NO};
use super::{collect::Entry, reading::Answers};
use crate::refusal::{Refusal, Result, Sentence, excerpt, say};

/// The cells that are searched for strange words to ask about.
const SAMPLE: usize = 200;

fn ask_about(hints: &Hints, cause: Sentence, words: &[&str]) -> Refusal {
    ask(if hints.win.is_none() { "win" } else { "loss" }, cause, words)
}

pub(super) struct Meanings<'a> {
    paste: &'a Paste<'a>,
    /// The pairs that all of the column's words are from.
    pairs: Pairs,
    is_reversed: Option<bool>,
    known: Vec<(&'a str, Option<u32>)>,
}

impl<'a> Meanings<'a> {
    /// Refuses the first cell that is no answer, or is not from the same pair as those before it.
    pub fn of(paste: &'a Paste, entries: &[Entry], is_reversed: Option<bool>) -> Result<Self> {
        let mut meanings = Self { paste, pairs: ANY, is_reversed, known: Vec::new() };
        let are_players = entries.iter().all(|(_, cell)| matches!(cell.text, "1" | "2"));
        if let Some((_, words)) = entries.iter().find(|(_, cell)| cell.kind == Kind::Text) {
            return Err(paste.not_an_answer(words));
        }
        for (_, cell) in entries {
            // `101` is three answers only in a list of such runs.
            let is_foreign = cell.is_number() && cell.pairs & !entries[0].1.pairs & RUN != 0;
            if !meanings.is_unfilled(cell) {
                meanings.pairs &= if is_foreign { 0 } else { cell.pairs };
            }
            if meanings.pairs == 0 {
                let players = || ask_about(paste.hints, say::unclear_word(excerpt("1")), &["1", "2"]);
                return Err(if are_players { players() } else { paste.not_an_answer(cell) });
            }
        }
        // `W` and `Bob` speak for themselves, so no name turns them round.
        meanings.is_reversed =
            is_reversed.filter(|&is_reversed| !is_reversed || meanings.pairs & YES_OR_NO != 0);
        Ok(meanings)
    }

    /// A memo that has -1 for a loss has 0 where it has none.
    pub fn is_unfilled(&self, cell: &Cell) -> bool {
        let Hints { win, loss, .. } = *self.paste.hints;
        cell.kind == Kind::Unfilled || cell.text == "0" && loss == Some("-1") && win != Some("0")
    }

    /// 1 for a win and 0 for a loss, or the number. None where it is unfilled or in doubt.
    pub fn value(&mut self, cell: &Cell, text: &'a str) -> Option<u32> {
        let hints = self.paste.hints;
        if self.is_unfilled(cell) || !hints.wants_outcomes() {
            return cell
                .number()
                .filter(|_| !hints.wants_outcomes())
                .map(|number| number.min(u32::MAX.into()) as u32);
        } else if let Some(&(_, value)) = self.known.iter().find(|known| known.0.eq_ignore_ascii_case(text)) {
            return value;
        }
        let (wins, losses) = words::sides(text);
        let is_clear = (wins & self.pairs == 0) != (losses & self.pairs == 0);
        let usual =
            self.is_reversed.filter(|_| is_clear).map(|is_reversed| (wins & self.pairs != 0) ^ is_reversed);
        let is_free = |&wins: &bool| if wins { hints.win } else { hints.loss }.is_none();
        let value = hints.meaning_of(text).or(usual.filter(is_free)).map(u32::from);
        self.known.push((text, value));
        value
    }

    /// Asks about the first word in `doubt`, or about unfilled cells where all the answers are the same.
    pub fn confirm(&self, entries: &[Entry], answers: &Answers, doubt: Option<&str>) -> Result<()> {
        let (hints, mut cells) = (self.paste.hints, entries.iter().map(|entry| entry.1));
        if let Some(word) = doubt {
            if hints.win.and(hints.loss).is_some() {
                return Err(self.paste.not_an_answer(
                    cells.find(|cell| cell.pieces().any(|text| text == word)).unwrap_or(entries[0].1),
                ));
            }
            let open: Vec<&str> =
                self.known.iter().filter(|known| known.1.is_none()).take(2).map(|known| known.0).collect();
            let cause = if self.is_reversed.is_some() { say::unclear_word } else { say::unclear_name };
            return Err(ask_about(hints, cause(excerpt(word)), &open));
        }
        let Some(&last) = answers.values.last() else {
            return Err(self.paste.no_answers());
        };
        // A program may leave dp[0] as it was, so that cell does not show how it writes a loss.
        let are_same =
            answers.values[usize::from(answers.place(0).0 == 0)..].iter().all(|&value| value == last);
        let (key, given) = if last == 1 { ("loss", hints.loss) } else { ("win", hints.win) };
        let said = self.known.iter().find(|known| known.1 == Some(last));
        match (cells.find(|cell| cell.kind == Kind::Unfilled), said) {
            (Some(cell), Some((said, _))) if are_same && given.is_none() => Err(ask(
                key,
                say::unfilled_or_answer(excerpt(cell.text)),
                &[cell.text.trim(), words::opposite(said)],
            )),
            _ => Ok(()),
        }
    }
}

/// A question about the two commonest texts of a paste that could not be read, if they outnumber its answers.
pub(super) fn ask_about_strange_words<'a>(hints: &Hints, cells: &[Cell<'a>]) -> Option<Refusal> {
    let (sample, mut texts) = (&cells[..cells.len().min(SAMPLE)], Vec::new());
    for cell in sample.iter().filter(|cell| cell.kind == Kind::Text && cell.role != Role::Test) {
        // `SK CY SK` is a list of two words, and anything else is one sentence.
        let words: Vec<&str> = cell.text.split(' ').take(SAMPLE).collect();
        let second = words.iter().find(|&&word| word != words[0]);
        let is_list = words.len() > 2 && words.iter().all(|word| *word == words[0] || Some(word) == second);
        texts.extend(if is_list { words } else { vec![cell.text] });
    }
    // A unit recurs too, but is no answer.
    texts.retain(|text| hints.meaning_of(text).is_none() && !words::is_among(text, "stone|stones|ms"));
    texts.truncate(SAMPLE);
    let counted = |&text: &&'a str| (texts.iter().filter(|&&other| other == text).count(), text);
    let commonest =
        |except| texts.iter().rev().filter(|&&text| text != except).map(counted).max_by_key(|one| one.0);
    let (count, first) = commonest("")?;
    let (more, second) = commonest(first).unwrap_or((0, first));
    let is_known =
        |cell: &&Cell| cell.role.admits(cell) && cell.pairs != ANY && !(cell.is_number() && cell.starts_row);
    let known: Vec<&str> = sample.iter().filter(is_known).map(|cell| cell.text).collect();
    // Beside only one answer, as in `F S F`, the strange word may be the other.
    let known = if known.iter().all(|text| *text == known[0]) { 0 } else { known.len() };
    let are_answers = 3 * (count + more) > 2 * texts.len()
        && count + more > known.max(hints.win.or(hints.loss).is_none().into());
    let words = &[first, second][..1 + usize::from(more > 0)];
    (are_answers && hints.wants_outcomes() && hints.win.and(hints.loss).is_none())
        .then(|| ask_about(hints, say::unclear_word(excerpt(first)), words))
}
