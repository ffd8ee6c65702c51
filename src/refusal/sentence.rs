//! One sentence of a refusal, and the filling in of its template.

use crate::phrase::{Phrase, Value};

const LONGEST_EXCERPT: usize = 40;

/// A phrase and its template, made only by the functions in [`say`](super::say).
pub(crate) struct Sentence(Box<(Phrase, &'static str)>);

impl Sentence {
    /// `row` is a name, a space and a template. One text takes less code to pass than two.
    pub(super) fn new(row: &'static str) -> Self {
        let (name, template) = row.split_once(' ').unwrap_or_default();
        Self(Box::new((Phrase::new(&kind(name)), template)))
    }

    #[inline(never)]
    pub(super) fn with(mut self, name: &'static str, value: impl Into<Value>) -> Self {
        self.0.0.add(name, value);
        self
    }

    /// The phrase, with its English.
    pub(super) fn into_phrase(self) -> Phrase {
        let (mut phrase, template) = *self.0;
        let mut text = String::new();
        let mut rest = template.chars();
        while let Some(next) = rest.next() {
            if next == '{'
                && let Some((value, last_separator, after)) = placeholder(&phrase, rest.as_str())
            {
                write_value(value, last_separator, &mut text);
                rest = after.chars();
            } else {
                text.push(next);
            }
        }
        phrase.english = Some(text);
        phrase
    }
}

/// Reads what follows a `{`: the value, what comes before a list's last item, and the template's rest.
fn placeholder<'a>(phrase: &'a Phrase, template: &'a str) -> Option<(&'a Value, &'a str, &'a str)> {
    let (inside, after) = template.split_once('}')?;
    let (name, last_separator) = inside.strip_suffix(":or").map_or((inside, ", "), |name| (name, " or "));
    Some((phrase.value(name)?, last_separator, after))
}

/// `not_a_number` as `refusal.notANumber`.
fn kind(name: &str) -> String {
    let (mut kind, mut previous) = (String::from("refusal."), ' ');
    for letter in name.chars() {
        if letter != '_' {
            kind.push(if previous == '_' { letter.to_ascii_uppercase() } else { letter });
        }
        previous = letter;
    }
    kind
}

fn write_value(value: &Value, last_separator: &str, text: &mut String) {
    let items: &[String] = match value {
        Value::Number(number) => &[grouped(&number.to_string())],
        Value::Digits { digits } => &[grouped(digits)],
        Value::Text(own) => std::slice::from_ref(own),
        Value::Numbers(numbers) => {
            &numbers.iter().map(|number| grouped(&number.to_string())).collect::<Vec<_>>()
        }
        Value::Texts(texts) => texts,
    };
    for (index, item) in items.iter().enumerate() {
        if index > 0 {
            text.push_str(if index + 1 < items.len() { ", " } else { last_separator });
        }
        text.push_str(item);
    }
}

fn grouped(digits: &str) -> String {
    let mut text = String::new();
    for (index, digit) in digits.chars().enumerate() {
        if index > 0 && (digits.len() - index).is_multiple_of(3) {
            text.push(',');
        }
        text.push(digit);
    }
    text
}

/// The start of what was typed, which may be megabytes long.
pub(crate) struct Excerpt(String);

pub(crate) fn excerpt(typed: &str) -> Excerpt {
    let mut characters = typed.trim().chars();
    let mut start: String = characters.by_ref().take(LONGEST_EXCERPT).collect();
    if characters.next().is_some() {
        start.push('…');
    }
    Excerpt(start)
}

impl From<Excerpt> for Value {
    fn from(excerpt: Excerpt) -> Self {
        Self::Text(excerpt.0)
    }
}

/// A number as it is typed in a list or an exponent, where a comma would mislead.
pub(crate) struct Ungrouped(pub u64);

impl From<Ungrouped> for Value {
    fn from(number: Ungrouped) -> Self {
        Self::Text(number.0.to_string())
    }
}

/// A count of any size, in decimal.
pub(crate) struct Digits(pub String);

impl From<Digits> for Value {
    fn from(count: Digits) -> Self {
        Self::Digits { digits: count.0 }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_placeholders_are_filled_and_only_once() {
        let sentence = Sentence::new("example { n } {n}: “{text}”, {moves} and {moves:or}.")
            .with("n", u64::MAX)
            .with("text", "{n}")
            .with("moves", [1, 20, 3000].as_slice());
        let text = sentence.into_phrase().english.unwrap();
        assert_eq!(text, "{ n } 18,446,744,073,709,551,615: “{n}”, 1, 20, 3,000 and 1, 20 or 3,000.");
    }

    #[test]
    #[cfg(not(target_arch = "wasm32"))]
    fn each_template_names_exactly_its_values() {
        for (kind, template, values) in crate::refusal::say::catalogue() {
            let braced = template.split('{').skip(1).filter_map(|rest| rest.split(['}', ':']).next());
            let named: std::collections::BTreeSet<&str> = braced.filter(|name| !name.contains(' ')).collect();
            assert_eq!(named, values.iter().copied().collect(), "{kind}");
        }
    }

    /// Translators and their tests read the English from there.
    #[test]
    #[cfg(not(target_arch = "wasm32"))]
    fn the_catalogue_for_translators_is_current() {
        let quoted = |text: &str| serde_json::to_string(text).unwrap();
        let entries: Vec<String> = (crate::refusal::say::catalogue().iter())
            .map(|(name, template, _)| format!("  {}: {}", quoted(&kind(name)), quoted(template)))
            .collect();
        let json = format!("{{\n{}\n}}\n", entries.join(",\n"));
        let path = std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join("www/words/en/refusals.json");
        if std::env::var_os("UPDATE").is_some() {
            std::fs::write(&path, &json).unwrap();
        }
        let written = std::fs::read_to_string(path).unwrap().replace('\r', "");
        assert!(written == json, "Run `UPDATE=1 cargo test translators`, and translate what changed.");
    }
}
