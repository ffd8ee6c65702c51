//! The sentences about a program's printed answers.

use crate::refusal::{Excerpt, Sentence, Ungrouped};

sentences! {
    // Doubts that a key settles
    unclear_word(text: Excerpt) = "“{text}” could be a win or a loss for the first player.";
    unclear_name(text: Excerpt) = "The words that introduce the answers may turn them round, so “{text}” could be a win or a loss.";
    unfilled_or_answer(text: Excerpt) = "The answers are all the same, so “{text}” could be the other answer or a cell that was not worked out.";
    several_columns() = "It is not clear which column holds the program’s answers.";
    no_such_column(text: Excerpt) = "There is no column of answers called “{text}”.";
    counts_but_is_not_n(text: Excerpt) = "The number in “{text}” may only count the tests, so it is not taken for n.";
    settle_with(key: &str, choices: Vec<String>) = "Give {key}: {choices:or}.";
    win_is_loss() = "A win and a loss need different words.";

    // Lines that do not fit
    stray_answer(line: Ungrouped, text: Excerpt) =
        "Line {line}, “{text}”, is unlike the other answers, but may hold one. Remove it, or write it as they are written.";
    words_among_answers(line: Ungrouped, text: Excerpt) =
        "Line {line}, “{text}”, is not an answer, but may stand in the place of one. Remove it, or write ? there.";
    no_answer(line: Ungrouped, text: Excerpt) = "Line {line}, “{text}”, has no answer, so the program may fail on that n.";
    crashed(line: Ungrouped, text: Excerpt) = "Line {line}, “{text}”, looks like a crash, so the program may fail on the next n.";
    which_is_n(line: Ungrouped, text: Excerpt) =
        "Line {line}, “{text}”, has no clear n. Give one whole number, labelled as in n = 7 or under the heading “n”.";
    not_an_answer(line: Ungrouped, text: Excerpt) = "On line {line}, “{text}” is not an answer.";
    answers_left_out(line: Ungrouped) = "Line {line} leaves some answers out. Print them all, for example one a line.";
    looks_like_code(line: Ungrouped) = "Line {line} looks like code. Run your program, and paste what it prints.";
    losing_out_of_order(line: Ungrouped, pile: u64) =
        "On line {line}, {pile} is out of order. List each losing position once, smallest first.";

    // Answers for rows, and for lists of piles
    answers_follow_piles() = "This is for answers by the size of one pile. In this game each answer follows its list of piles.";
    not_row_and_answer(line: Ungrouped, text: Excerpt) = "Line {line}, “{text}”, is not one input with one answer.";
    crashed_on_row(line: Ungrouped, text: Excerpt) = "Line {line}, “{text}”, looks like a crash, so the program may fail on the next input.";
    not_drivers_answers(count: usize) = "Answers without their inputs must be for all {count} inputs of the test driver, one a line.";
    print_rows(example: &str) = "On each line, print an input such as {example} and then its answer.";
    see_line(line: Ungrouped) = "See line {line}.";

    several_inputs() = "This result has several inputs. Paste one case at a time, or print each n beside its answer.";
    no_answers() = "There are no answers here.";
    use_answer_words() =
        "An answer stands alone, without other words. A paste keeps to one pair: true and false, 1 and 0, W and L, or Alice and Bob.";
    use_answer_numbers() = "A nim-value, a length or a position is a whole number.";
    answers_too_long(limit: usize) = "The text is too long: paste at most {limit} characters.";
    past_check(pile: u64, limit: u64) = "{pile} is too large: checking this game goes up to {limit}.";
    past_losing(pile: u64, limit: u64) = "{pile} is too large: a list of losing positions is checked up to {limit}.";
}
