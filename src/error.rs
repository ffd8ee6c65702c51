//! Refusals: what went wrong, in words a reader can act on.

use crate::text::grouped;
use serde::Serialize;

pub(crate) type Result<T> = std::result::Result<T, Error>;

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
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "Refusal", optional_fields))]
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
}

impl Error {
    fn new(code: ErrorCode, message: String) -> Self {
        Self { code, message, key: None, limit: None }
    }

    pub(crate) fn invalid(message: impl Into<String>) -> Self {
        Self::new(ErrorCode::InvalidInput, message.into())
    }

    pub(crate) fn too_large(message: impl Into<String>) -> Self {
        Self::new(ErrorCode::TooLarge, message.into())
    }

    pub(crate) fn unsupported(message: impl Into<String>) -> Self {
        Self::new(ErrorCode::Unsupported, message.into())
    }

    /// `subject` is what has the limit, such as "the sieve".
    pub(crate) fn past_limit(key: &'static str, value: u64, subject: &str, limit: u64) -> Self {
        let message = format!("{} is too large: {subject} goes up to {}.", grouped(value), grouped(limit));
        Self { limit: Some(limit), ..Self::too_large(message).about(key) }
    }

    /// Every other refusal for size names a key.
    pub(crate) fn is_out_of_memory(&self) -> bool {
        self.code == ErrorCode::TooLarge && self.key.is_none()
    }

    pub(crate) fn about(self, key: &'static str) -> Self {
        Self { key: Some(key), ..self }
    }

    pub(crate) fn advising(self, advice: &str) -> Self {
        Self { message: format!("{} {advice}", self.message), ..self }
    }
}

/// Makes room for `length` items, turning a failed allocation into a refusal instead of an abort.
pub(crate) fn make_room<T>(items: &mut Vec<T>, length: usize) -> Result<()> {
    items.try_reserve_exact(length.saturating_sub(items.len())).map_err(|_| {
        Error::too_large("There is not enough free memory for this question. Try a smaller number.")
    })
}

/// Takes `bytes` from the system in one piece and leaves them to the allocator. Each growth of wasm
/// memory is slow, and a shortage is better found before the work than in it.
pub(crate) fn grow_heap(bytes: usize) -> Result<()> {
    make_room(std::hint::black_box(&mut Vec::<u8>::new()), bytes)
}

/// Like [`make_room`] for one more item, leaving headroom so that pushing stays cheap.
pub(crate) fn push<T>(items: &mut Vec<T>, item: T) -> Result<()> {
    if items.len() == items.capacity() {
        make_room(items, items.len() + items.len() / 2 + 4)?;
    }
    items.push(item);
    Ok(())
}
