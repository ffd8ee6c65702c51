//! Why a question is not answered, as data. The crate's public [`Error`] is made from it.

pub(crate) mod say;
mod sentence;

pub(crate) use sentence::{Digits, Excerpt, Sentence, Ungrouped, excerpt};

use crate::error::{Error, ErrorCode};
use crate::phrase::Phrase;
use serde::Serialize;

pub(crate) type Result<T> = std::result::Result<T, Refusal>;

/// Why a question was refused.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
pub(crate) struct Refusal {
    code: ErrorCode,
    /// The sentences in English.
    message: String,
    /// The key of the question that is at fault.
    #[serde(skip_serializing_if = "Option::is_none")]
    key: Option<&'static str>,
    /// The largest value of that key that would have been accepted.
    #[serde(skip_serializing_if = "Option::is_none")]
    limit: Option<u64>,
    /// The cause, then any advice.
    sentences: Vec<Phrase>,
}

impl Refusal {
    fn new(code: ErrorCode, cause: Sentence) -> Self {
        Self { code, message: String::new(), key: None, limit: None, sentences: Vec::new() }.advising(cause)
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
        refusal.limit = Some(limit);
        refusal
    }

    pub fn about(mut self, key: &'static str) -> Self {
        self.key = Some(key);
        self
    }

    pub fn advising(mut self, advice: Sentence) -> Self {
        if !self.message.is_empty() {
            self.message.push(' ');
        }
        advice.write_english(&mut self.message);
        self.sentences.push(advice.phrase);
        self
    }

    pub fn limit(&self) -> Option<u64> {
        self.limit
    }

    /// Every other refusal of a job for its size names a key.
    pub fn is_out_of_memory(&self) -> bool {
        self.code == ErrorCode::TooLarge && self.key.is_none()
    }

    pub fn into_error(self) -> Error {
        Error { code: self.code, message: self.message, key: self.key, limit: self.limit }
    }
}
