//! Cuts a formula's plain text into numbers, names and signs.

use super::Role;
use super::term::Operator;
use crate::input::characters::is_one_of;
use crate::refusal::{Sentence, say};

/// Other ways to write a sign, each before its standard spelling.
const SYNONYMS: &str = "|| or ∨ or && and ∧ and ! not ¬ not ≤ <= ⩽ <= ≥ >= ⩾ >= = == === == ≠ != !== != <> != \
    ≡ == ≢ != ∈ in // / ÷ / mod % modulo % \\mod % \\bmod % \\equiv == ** ^ k x \
    \\le <= \\leq <= \\ge >= \\geq >= \\ne != \\neq != \\in in \\{ { \\} }";
const LONG_SIGNS: [&str; 15] =
    ["===", "!==", "==", "!=", "<=", ">=", "<>", "<<", ">>", "&&", "||", "//", "**", "\\{", "\\}"];

/// The token that `text` starts with. It is empty at the end.
pub(super) fn first(text: &str) -> &str {
    let bytes = text.as_bytes();
    let is_digit = |index: usize| bytes.get(index).is_some_and(u8::is_ascii_digit);
    let mut end = 1;
    match bytes.first() {
        Some(b'0'..=b'9') => {
            while is_digit(end) || matches!(bytes.get(end), Some(b'_' | b'.' | b'e')) && is_digit(end + 1) {
                end += 1;
            }
        }
        Some(b'a'..=b'z' | b'\\') if !matches!(bytes.get(1), Some(b'{' | b'}')) || bytes[0] != b'\\' => {
            end += bytes[1..].iter().take_while(|&&byte| byte.is_ascii_lowercase() || byte == b'_').count();
        }
        _ => {
            let long = LONG_SIGNS.iter().find(|sign| text.starts_with(**sign));
            end = long.map_or(text.chars().next().map_or(0, char::len_utf8), |sign| sign.len());
        }
    }
    &text[..end]
}

pub(super) fn standard(token: &str) -> &str {
    let mut words = SYNONYMS.split(' ');
    while let (Some(other), Some(standard)) = (words.next(), words.next()) {
        if other == token {
            return standard;
        }
    }
    token
}

/// What to write in place of a token that other languages have.
pub(super) fn way_to_write(token: &str, role: Role) -> Option<Sentence> {
    let is_rule = role == Role::Rule;
    Some(match token.trim_start_matches('\\') {
        "|" if is_rule => say::expected_logic(),
        "|" => say::expected_logic_in_guess(),
        "&" | "<<" | ">>" | "xor" => say::no_bit_operations(),
        word if is_one_of(word, "divide divides divisor divisors does factors mid ∣") => {
            if is_rule {
                say::no_divides()
            } else {
                say::no_divides_in_guess()
            }
        }
        word if is_one_of(word, "is odd even multiple divisible is_prime isprime is_square") => {
            say::no_is(role.subject())
        }
        "sqrt" | "√" if is_rule => say::no_exact_root(),
        "sqrt" | "√" => say::no_exact_root_in_guess(),
        "floor" | "ceil" | "lfloor" | "lceil" | "⌊" | "⌈" => say::no_rounding(),
        _ => return None,
    })
}

/// Whether plain text that names no other game was meant as a formula: it has x or n, or it compares.
pub(crate) fn looks_like_formula(text: &str) -> bool {
    // `1, 3, x` and `1 to k` are lists with a letter left in them.
    let is_list = text.contains(',') || text.contains(" to ");
    let signs = if is_list { "in < <= > >= != %" } else { "x n < <= > >= != %" };
    let mut rest = text;
    while !rest.is_empty() {
        let token = first(rest);
        rest = &rest[token.len()..];
        let is_call = Operator::spelled(token).is_some_and(Operator::is_function) && rest.starts_with('(');
        if is_call || is_one_of(standard(token), signs) || is_one_of(token, "== \\pmod") {
            return true;
        }
    }
    false
}
