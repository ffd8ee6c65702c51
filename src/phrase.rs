//! Something to tell the reader, as a kind and its values. The page's catalogue has the words.

use crate::limits::LARGEST_NUMBER;
use serde::ser::{Serialize, SerializeStruct, Serializer};

/// What fills a placeholder. `digits` is a count too big for a number, in decimal.
#[derive(Clone, Debug, serde::Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(untagged)]
pub(crate) enum Value {
    Number(u64),
    Text(String),
    Numbers(Vec<u64>),
    Texts(Vec<String>),
    Digits { digits: String },
}

impl From<u64> for Value {
    fn from(number: u64) -> Self {
        if number <= LARGEST_NUMBER {
            Self::Number(number)
        } else {
            Self::Digits { digits: number.to_string() }
        }
    }
}

impl From<usize> for Value {
    fn from(count: usize) -> Self {
        (count as u64).into()
    }
}

impl From<&str> for Value {
    fn from(text: &str) -> Self {
        Self::Text(text.into())
    }
}

impl From<&[u64]> for Value {
    fn from(numbers: &[u64]) -> Self {
        Self::Numbers(numbers.into())
    }
}

impl From<Vec<String>> for Value {
    fn from(texts: Vec<String>) -> Self {
        Self::Texts(texts)
    }
}

impl From<&[&str]> for Value {
    fn from(names: &[&str]) -> Self {
        Self::Texts(names.iter().map(|&name| name.into()).collect())
    }
}

/// A sentence or a label, not yet put into words.
#[derive(Clone, Debug, serde::Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Phrase {
    kind: String,
    #[serde(serialize_with = "as_object")]
    #[cfg_attr(test, ts(type = "Record<string, Value>"))]
    values: Vec<(&'static str, Value)>,
    /// A refusal brings its own words, which its `message` needs anyway.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional))]
    pub english: Option<String>,
}

impl Phrase {
    pub fn new(kind: &str) -> Self {
        Self { kind: kind.into(), values: Vec::new(), english: None }
    }

    #[inline(never)]
    pub fn with(mut self, name: &'static str, value: impl Into<Value>) -> Self {
        self.add(name, value);
        self
    }

    pub fn add(&mut self, name: &'static str, value: impl Into<Value>) {
        self.values.push((name, value.into()));
    }

    pub fn value(&self, name: &str) -> Option<&Value> {
        self.values.iter().find(|entry| entry.0 == name).map(|entry| &entry.1)
    }
}

fn as_object<S: Serializer>(
    values: &[(&'static str, impl Serialize)],
    serializer: S,
) -> Result<S::Ok, S::Error> {
    let mut object = serializer.serialize_struct("Values", values.len())?;
    for (name, value) in values {
        object.serialize_field(name, value)?;
    }
    object.end()
}
