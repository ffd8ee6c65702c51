//! A program's printed answers for consecutive piles: `true false`, `WL`, an array, numbered lines.

use super::characters::plain;
use crate::refusal::{Refusal, Result, excerpt, say};

const LONGEST_BYTES: usize = 2_000_000;
const WINS: [&str; 8] = ["true", "win", "wins", "winning", "alice", "first", "yes", "won"];
const LOSES: [&str; 9] = ["false", "lose", "loses", "losing", "loss", "lost", "bob", "second", "no"];
/// Words that programs print around their answers.
const FILLER: [&str; 9] = ["n", "i", "dp", "array", "dtype", "bool", "np", "is", "player"];

pub(crate) struct Answers {
    /// Whether the first player is said to win.
    pub wins: Vec<bool>,
    /// The first pile, where the lines are numbered.
    pub first: Option<u64>,
}

pub(crate) fn read(typed: &str) -> Result<Answers> {
    if typed.len() > LONGEST_BYTES {
        return Err(Refusal::too_large(say::answers_too_long(LONGEST_BYTES)));
    }
    // "Alice wins" and "Bob wins" are one answer each.
    let text = plain(&typed.replace('\t', " "))
        .replace("alice wins", "alice")
        .replace("bob wins", "bob")
        .replace("player wins", "");
    let mut lines: Vec<Vec<&str>> = text.lines().map(words).filter(|words| !words.is_empty()).collect();
    // A table's heading, such as that of our own CSV export.
    let is_heading = |words: &[&str]| {
        !words.iter().any(|word| word.contains(|character: char| character.is_ascii_digit()))
    };
    if matches!(lines.as_slice(), [first, rest @ ..] if is_heading(first) && numbered(rest).is_some()) {
        lines.remove(0);
    }
    if let Some(answers) = numbered(&lines) {
        return answers;
    }
    let mut wins = Vec::new();
    for word in lines.concat() {
        wins.extend(outcomes(word).ok_or_else(|| {
            Refusal::invalid(say::unknown_answer(wins.len() + 1, excerpt(word)))
                .advising(say::use_answer_words())
        })?);
    }
    if wins.is_empty() {
        return Err(Refusal::invalid(say::no_answers()).advising(say::paste_answers()));
    }
    Ok(Answers { wins, first: None })
}

fn words(line: &str) -> Vec<&str> {
    let parts =
        line.split(|character: char| !character.is_alphanumeric() && character != '-' && character != '.');
    let trimmed =
        parts.map(|word| if word.ends_with(['-', '.']) { word.trim_matches(['-', '.']) } else { word });
    trimmed
        .map(|word| word.trim_start_matches("np."))
        .filter(|word| !word.is_empty() && !FILLER.contains(word))
        .collect()
}

/// One word's answers: several where it is a run of letters such as `wlww`.
fn outcomes(word: &str) -> Option<Vec<bool>> {
    if WINS.contains(&word) || LOSES.contains(&word) {
        return Some(vec![WINS.contains(&word)]);
    }
    let [win, _] = [b"wl", b"tf", b"10", b"ab"]
        .into_iter()
        .find(|pair| word.bytes().all(|byte| pair.contains(&byte)))?;
    Some(word.bytes().map(|byte| byte == *win).collect())
}

/// Lines that each hold a pile and its answer.
fn numbered(lines: &[Vec<&str>]) -> Option<Result<Answers>> {
    let row = |words: &Vec<&str>| match (words.as_slice(), outcomes(words.last()?)?.as_slice()) {
        ([pile, _], &[wins]) => Some((pile.parse::<u32>().ok()?, wins)),
        _ => None,
    };
    let rows: Vec<(u32, bool)> = lines.iter().map(row).collect::<Option<_>>()?;
    if lines.iter().flatten().all(|word| matches!(*word, "0" | "1")) {
        return None;
    }
    if let Some(pair) = rows.windows(2).find(|pair| pair[0].0.checked_add(1) != Some(pair[1].0)) {
        let cause = say::answers_jump(pair[0].0.into(), pair[1].0.into());
        return Some(Err(Refusal::invalid(cause).advising(say::give_every_n())));
    }
    Some(Ok(Answers { wins: rows.iter().map(|row| row.1).collect(), first: Some(rows[0].0.into()) }))
}
