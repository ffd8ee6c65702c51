//! The ways in which a row can fail to fit, and what the reader is told.

use super::style::Style;
use super::tokens::Token;
use crate::refusal::{Refusal, Sentence, Ungrouped, excerpt, say};

#[derive(Clone, Copy)]
pub(super) enum Fault {
    NoAnswer,
    NotAnAnswer,
    TwoAnswers,
    WhichIsN,
    LeftOut,
    Unnumbered,
    SecondList,
    Code,
}

/// A fault, and the token that shows it.
pub(super) type Misfit = (Fault, Token);
pub(super) type Fit<T> = Result<T, Misfit>;

pub(super) fn refusal((fault, token): Misfit, text: &str, style: &Style) -> Refusal {
    let line = Ungrouped(token.line.into());
    let whole_line = excerpt(text.split('\n').nth(token.line as usize - 1).unwrap_or_default());
    Refusal::invalid(match fault {
        Fault::NotAnAnswer => {
            let word = token.of(text);
            let may_be_nim = style.vocabulary.is_some() && word.parse::<u64>().is_ok();
            let refusal = with_advice(say::not_an_answer(line, excerpt(word)), style);
            return refusal.advising(if may_be_nim { say::say_if_nim() } else { say::remove_other_text() });
        }
        Fault::NoAnswer => return with_advice(say::no_answer(line, whole_line), style),
        Fault::TwoAnswers => say::two_answers(line, whole_line),
        Fault::WhichIsN => say::which_is_n(line, whole_line),
        Fault::LeftOut => say::answers_left_out(line),
        Fault::Unnumbered => say::unlike_lines_above(line, whole_line),
        Fault::SecondList => say::second_list(line),
        Fault::Code => say::looks_like_code(line),
    })
}

pub(super) fn with_advice(cause: Sentence, style: &Style) -> Refusal {
    let advice = if style.vocabulary.is_some() { say::use_answer_words() } else { say::use_answer_numbers() };
    Refusal::invalid(cause).advising(advice)
}
