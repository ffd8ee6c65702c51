//! Numbers, lists and users' text as they appear in messages.

const LONGEST_QUOTE: usize = 40;

/// `1234567` as `1,234,567`.
pub(crate) fn grouped(number: u64) -> String {
    group_digits(&number.to_string())
}

pub(crate) fn group_digits(digits: &str) -> String {
    let mut text = String::new();
    for (index, digit) in digits.chars().enumerate() {
        if index > 0 && (digits.len() - index).is_multiple_of(3) {
            text.push(',');
        }
        text.push(digit);
    }
    text
}

/// The start of what was typed, in quotation marks.
pub(crate) fn quoted(text: &str) -> String {
    let mut characters = text.trim().chars();
    let start: String = characters.by_ref().take(LONGEST_QUOTE).collect();
    format!("“{start}{}”", if characters.next().is_some() { "…" } else { "" })
}

/// `a, b or c`.
pub(crate) fn either<T: AsRef<str>>(items: impl IntoIterator<Item = T>) -> String {
    let mut text = String::new();
    let mut items = items.into_iter().peekable();
    while let Some(item) = items.next() {
        if !text.is_empty() {
            text.push_str(if items.peek().is_some() { ", " } else { " or " });
        }
        text.push_str(item.as_ref());
    }
    text
}

pub(crate) const SUPERSCRIPTS: [char; 10] = ['⁰', '¹', '²', '³', '⁴', '⁵', '⁶', '⁷', '⁸', '⁹'];

/// `2¹⁰`.
pub(crate) fn power(base: u64, exponent: u32) -> String {
    let mut text = grouped(base);
    text.extend(exponent.to_string().bytes().map(|digit| SUPERSCRIPTS[usize::from(digit - b'0')]));
    text
}
