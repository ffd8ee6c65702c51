//! The error that the public functions return.

use serde::Serialize;

/// The kind of a refusal.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum ErrorCode {
    /// The question cannot be read, or names something that does not exist.
    InvalidInput,
    /// The question is past a limit, or needs more memory than there is.
    TooLarge,
    /// The parts of the question do not go together.
    Unsupported,
}

/// Why a question was refused.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, thiserror::Error)]
#[error("{message}")]
#[non_exhaustive]
pub struct Error {
    /// The kind of refusal.
    pub code: ErrorCode,
    /// The cause and, where there is one, the allowed range.
    pub message: String,
    /// The key of the question that is at fault.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub key: Option<&'static str>,
    /// The largest value of that key that would have been accepted.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub limit: Option<u64>,
    /// Where a paste is in doubt, the values of that key that would settle it.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub choices: Vec<String>,
    /// The line of a paste that cannot be read with the rest, counted from 1.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub line: Option<u32>,
}
