//! Why a question is not answered, as data. The crate's public [`Error`] is made from it.

pub(crate) mod say;
mod sentence;

pub(crate) use sentence::{Digits, Excerpt, Sentence, Ungrouped, excerpt};

use crate::error::{Error, ErrorCode};
use crate::phrase::Phrase;
use serde::Serialize;

pub(crate) type Result<T> = std::result::Result<T, Refusal>;

/// Boxed, because passing one pointer up through every `?` takes far less code than copying the fields.
#[derive(Debug, Serialize)]
#[serde(transparent)]
pub(crate) struct Refusal(Box<Details>);

/// Why a question was refused.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "Refusal", optional_fields))]
pub(crate) struct Details {
    code: ErrorCode,
    /// The sentences in English.
    message: String,
    /// The key of the question that is at fault.
    #[serde(skip_serializing_if = "Option::is_none")]
    key: Option<&'static str>,
    /// The largest value of that key that would have been accepted.
    #[serde(skip_serializing_if = "Option::is_none")]
    limit: Option<u64>,
    /// Where a paste is in doubt, the values of that key that would settle it.
    #[serde(skip_serializing_if = "Option::is_none")]
    choices: Option<Vec<String>>,
    /// The line of a paste that cannot be read with the rest, counted from 1.
    #[serde(skip_serializing_if = "Option::is_none")]
    line: Option<u32>,
    /// The cause, then any advice.
    sentences: Vec<Phrase>,
}

impl Refusal {
    fn new(code: ErrorCode, cause: Sentence) -> Self {
        let details = Details {
            code,
            message: String::new(),
            key: None,
            limit: None,
            choices: None,
            line: None,
            sentences: Vec::new(),
        };
        Self(Box::new(details)).advising(cause)
    }

    pub fn invalid(cause: Sentence) -> Self {
        Self::new(ErrorCode::InvalidInput, cause)
    }

    pub fn too_large(cause: Sentence) -> Self {
        Self::new(ErrorCode::TooLarge, cause)
    }

    pub fn unsupported(cause: Sentence) -> Self {
        Self::new(ErrorCode::Unsupported, cause)
    }

    pub fn past_limit(key: &'static str, limit: u64, cause: Sentence) -> Self {
        let mut refusal = Self::too_large(cause).about(key);
        refusal.0.limit = Some(limit);
        refusal
    }

    pub fn about(mut self, key: &'static str) -> Self {
        self.0.key = Some(key);
        self
    }

    /// Names the values of its key that would be accepted.
    pub fn offering(mut self, choices: &[&str]) -> Self {
        self.0.choices = Some(choices.iter().map(|&choice| choice.into()).collect());
        let quoted: Vec<String> = choices.iter().map(|choice| ["“", choice, "”"].concat()).collect();
        let key = self.0.key.unwrap_or_default();
        self.advising(say::settle_with(key, quoted))
    }

    pub fn at_line(mut self, line: u32) -> Self {
        self.0.line = Some(line);
        self
    }

    pub fn advising(mut self, advice: Sentence) -> Self {
        if !self.0.message.is_empty() {
            self.0.message.push(' ');
        }
        let phrase = advice.into_phrase();
        self.0.message.push_str(phrase.english.as_deref().unwrap_or_default());
        self.0.sentences.push(phrase);
        self
    }

    pub fn key(&self) -> Option<&'static str> {
        self.0.key
    }

    pub fn limit(&self) -> Option<u64> {
        self.0.limit
    }

    pub fn is_too_large(&self) -> bool {
        self.0.code == ErrorCode::TooLarge
    }

    /// Every other refusal of a job for its size names a key.
    pub fn is_out_of_memory(&self) -> bool {
        self.is_too_large() && self.0.key.is_none()
    }

    pub fn into_error(self) -> Error {
        let Details { code, message, key, limit, choices, line, .. } = *self.0;
        Error { code, message, key, limit, choices: choices.unwrap_or_default(), line }
    }
}
