//! What stands before a value when it is copied from a problem or a program: `Input: n = `, `moves: `.
//!
//! A label is set aside only if each of its words is known to do no more than name the value.

use super::characters::is_one_of;

/// What a text is read as.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Subject {
    Number,
    Moves,
    Piles,
    Row,
    Opening,
}

/// Headings, and the words of a declaration. In all of these lists, a word may also end in `s`.
const ANY_VALUE: &str = "auto const example final input int let long static the val value var \
    entrada ввод 示例 输入";
const ANY_LIST: &str = "arr array coin list num number set vec vector";
const NUMBER: &str = "count heap num number of pile size stone piedra камни камней 石子 石子数";
const MOVES: &str = "allowed amount choice game legal move option possible removal remove removing step sub \
    subtraction take turn valid jugada movimiento quitar брать ходы 取 取法 可取";
const PILES: &str = "heap nim pile position size stone montone кучки 堆 石子 石子堆";
const ROW: &str = "alicevalue bobvalue pile row stone stonevalue fila piedra камни ряд 石子";
const OPENING: &str = "move opening played take";
/// Where a judge's example goes on after its input.
const AFTER_INPUT: [&str; 3] = ["output", "explanation", "输出"];
/// What Markdown, TeX and a table's cells leave around a label and its value.
const PADDING: [char; 6] = [' ', '\n', '$', '`', ';', '"'];

pub(super) struct Labelled<'a> {
    /// It may be empty.
    pub label: &'a str,
    pub value: &'a str,
}

/// Splits plain text. The error is a label that may say more than what the value is called.
pub(super) fn split(text: &str, subject: Subject) -> Result<Labelled<'_>, &str> {
    let (label, mut value) = text.split_at(marked_length(text));
    let mut others = words(label).into_iter().filter(|word| !subject.is_named_by(word));
    let only_names = others.next().is_none_or(|word| subject.may_be_called(&word)) && others.next().is_none();
    if !only_names || subject == Subject::Moves && label.ends_with("==") {
        return Err(label);
    }
    // Without a colon or an equals sign, as in `Take 1 or 2`, `S(1, 3)` and a column under its heading.
    loop {
        value = value.trim_start_matches(PADDING);
        value = value.strip_prefix("**").unwrap_or(value).trim_start_matches(PADDING);
        let (word, after) = value.split_at(value.find(|letter| !is_letter(letter)).unwrap_or(value.len()));
        let is_call = matches!(word, "s" | "c") && after.starts_with(['(', '{']);
        if !(subject.is_named_by(word) || is_call || subject.may_be_called(word) && after.starts_with('\n')) {
            break;
        }
        value = after;
    }
    let label = &text[..text.len() - value.len()];
    let value = if label.is_empty() { value } else { without_output(value) }.trim_end_matches(PADDING);
    let value = value.strip_suffix("**").filter(|_| text.starts_with("**")).unwrap_or(value);
    Ok(Labelled { label, value })
}

/// Whether one number after `label` may be a problem's parameter, as in `k = 3`, and not the only move.
pub(super) fn may_name_parameter(label: &str) -> bool {
    let words = words(label);
    let says_move = words.iter().any(|word| word == "x" || is_among(word, MOVES));
    !words.is_empty() && !says_move || words.iter().any(|word| word.len() == 1 && word != "x")
}

impl Subject {
    fn is_named_by(self, word: &str) -> bool {
        let own = match self {
            Self::Number => NUMBER,
            Self::Moves => MOVES,
            Self::Piles => PILES,
            Self::Row => ROW,
            Self::Opening => OPENING,
        };
        let is_name = |word| {
            is_among(word, own)
                || is_among(word, ANY_VALUE)
                || self != Self::Number && is_among(word, ANY_LIST)
        };
        // `allowedMoves` is two words.
        let mut halves = word.char_indices().take(16).map(|(index, _)| word.split_at(index));
        is_name(word) || halves.any(|(first, second)| is_name(first) && is_name(second))
    }

    /// One letter can name any value, except that n is the pile and never the moves.
    fn may_be_called(self, word: &str) -> bool {
        matches!(word.as_bytes(), [b'a'..=b'z']) && (self != Self::Moves || word != "n")
    }
}

fn is_among(word: &str, names: &str) -> bool {
    let small = |letter| match letter {
        'А'..='Я' => char::from_u32(u32::from(letter) + 32).unwrap_or(letter),
        _ => letter,
    };
    is_one_of(&word.strip_suffix('s').unwrap_or(word).chars().map(small).collect::<String>(), names)
}

/// Signs such as `≤` and `…` are not letters.
fn is_letter(character: char) -> bool {
    character.is_ascii_lowercase() || !character.is_ascii() && !('\u{2000}'..'\u{3040}').contains(&character)
}

/// How far the label reaches: to the last colon or equals sign before the value starts.
fn marked_length(text: &str) -> usize {
    let (mut length, mut rest) = (0, text);
    while let Some(next) = rest.chars().next() {
        let skipped = match decoration(&text[..text.len() - rest.len()], rest) {
            0 if is_letter(next) || PADDING.contains(&next) || "_:=".contains(next) => next.len_utf8(),
            0 => break,
            skipped => skipped,
        };
        let is_mark = matches!(next, ':' | '=') && rest.len() < text.len();
        rest = &rest[skipped..];
        if is_mark {
            length = text.len() - rest.len();
        }
    }
    length
}

fn words(label: &str) -> Vec<String> {
    let (mut spaced, mut rest) = (String::new(), label);
    while let Some(next) = rest.chars().next() {
        let skipped = decoration(&label[..label.len() - rest.len()], rest);
        spaced.push(if skipped == 0 && is_letter(next) { next } else { ' ' });
        rest = &rest[skipped.max(next.len_utf8())..];
    }
    spaced.split(' ').filter(|word| !word.is_empty()).map(String::from).collect()
}

/// The length of what `rest` starts with, if that belongs to a label and is no word:
/// the 2 of `Example 2`, the size in `f[3] = {`, a type's `[]` or `<int>`, and Markdown's `**`.
fn decoration(before: &str, rest: &str) -> usize {
    let digits = |text: &str| {
        text.len() - text.trim_start_matches(|one| "0123456789一二三四五六七八九".contains(one)).len()
    };
    if ["example ", "示例 ", "示例"].iter().any(|heading| before.ends_with(heading)) && digits(rest) > 0 {
        return digits(rest);
    }
    if let Some(inside) = rest.strip_prefix('[').filter(|_| before.ends_with(is_letter))
        && let Some(after) =
            inside.trim_start_matches(|size: char| size.is_ascii_alphanumeric()).strip_prefix(']')
        && after.trim_start().strip_prefix('=').is_some_and(|value| value.trim_start().starts_with('{'))
    {
        return rest.len() - after.len();
    }
    ["[]", "<int>", "[int]", "**"].iter().find(|mark| rest.starts_with(**mark)).map_or(0, |mark| mark.len())
}

/// The input of a judge's example, unless a second example follows it.
fn without_output(value: &str) -> &str {
    let parts = AFTER_INPUT.iter().find_map(|heading| value.split_once(heading));
    match parts {
        Some((input, output))
            if output.trim_start_matches('*').starts_with([':', '\n'])
                && !(output.contains("input") || output.contains("输入")) =>
        {
            input.strip_suffix("**").unwrap_or(input)
        }
        _ => value,
    }
}
