//! The sentences about a program's printed answers.

use crate::refusal::{Excerpt, Sentence, Ungrouped};

sentences! {
    answers_too_long(limit: usize) = "The text is too long: paste at most {limit} characters.";
    no_answers() = "There are no answers here.";
    not_an_answer(line: Ungrouped, text: Excerpt) = "On line {line}, “{text}” is not an answer.";
    no_answer(line: Ungrouped, text: Excerpt) = "Line {line}, “{text}”, has no answer.";
    use_answer_words() =
        "Write wins and losses in one way, such as true and false, 1 and 0, W and L, or Alice and Bob.";
    say_if_nim() = "If these are nim-values or game lengths, check them as such.";
    remove_other_text() = "Remove any other text.";
    looks_like_code(line: Ungrouped) = "Line {line} looks like code. Run your program, and paste what it prints.";
    use_answer_numbers() = "A nim-value or a length is a whole number.";
    two_answers(line: Ungrouped, text: Excerpt) =
        "Line {line}, “{text}”, has more than one answer for its n. Give each n one, or head its column “result”.";
    which_is_n(line: Ungrouped, text: Excerpt) =
        "Line {line}, “{text}”, has no clear n. Give one whole number, labelled as in n = 7 or under the heading “n”.";
    unlike_lines_above(line: Ungrouped, text: Excerpt) =
        "Line {line}, “{text}”, is unlike those above it. Give every answer its n, or none.";
    answers_left_out(line: Ungrouped) = "Line {line} leaves some answers out. Print them all, for example one a line.";
    second_list(line: Ungrouped) = "Line {line} starts a second list. Paste one at a time.";
    only_n() = "N is a win beside P and a loss beside Y, and here it stands alone. Use true and false.";
    past_check(pile: u64, limit: u64) = "{pile} is too large: checking this game goes up to {limit}.";
}
