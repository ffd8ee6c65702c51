//! Every sentence of every refusal. Those about a program's printed answers are in `answers`.
//!
//! In a template, `{name}` is a value and `{name:or}` a list as "a, b or c". A value is never prose,
//! so that each sentence can be translated whole.

use super::{Digits, Excerpt, Sentence, Ungrouped};

/// Makes each row a function from its values to its [`Sentence`].
macro_rules! sentences {
    ($($name:ident($($value:ident: $type:ty),*) = $template:literal;)*) => {
        $(pub(crate) fn $name($($value: $type),*) -> Sentence {
            Sentence::new(concat!(stringify!($name), " ", $template))$(.with(stringify!($value), $value))*
        })*

        /// Each sentence's name, template and the names of its values.
        #[cfg(all(test, not(target_arch = "wasm32")))]
        pub(super) fn rows() -> Vec<(&'static str, &'static str, &'static [&'static str])> {
            vec![$((stringify!($name), $template, &[$(stringify!($value)),*])),*]
        }
    };
}

mod answers;
pub(crate) use answers::*;

/// Both tables together.
#[cfg(all(test, not(target_arch = "wasm32")))]
pub(crate) fn catalogue() -> Vec<(&'static str, &'static str, &'static [&'static str])> {
    [rows(), answers::rows()].concat()
}

sentences! {
    // The shape of a question
    unknown_operation(name: &str) = "There is no operation called {name}.";
    not_a_question() = "A question is an object, such as { game: \"square\", n: 7 }.";
    unknown_key(text: Excerpt) = "“{text}” is not a key of this question.";
    missing_key(key: &str) = "The question has no {key}.";
    both_n_and_piles() = "Give n for one pile or piles for several, not both.";
    unexpected_list() = "A list does not fit here.";
    unexpected_object() = "An object does not fit here.";
    unexpected_value(name: &str) = "The value {name} does not fit here.";
    too_many_items(count: Ungrouped) = "The value with {count} items does not fit here.";
    unknown_misere(text: Excerpt) = "“{text}” is not a value of misere.";
    unknown_solver(text: Excerpt) = "“{text}” is not a solver.";
    unknown_order(text: Excerpt) = "“{text}” is not an order.";
    unknown_sequence(text: Excerpt) = "“{text}” is not a sequence.";
    unknown_quantity(text: Excerpt) = "“{text}” is not something that can be checked.";
    use_one_of(choices: &[&str]) = "Use {choices:or}.";

    // Numbers
    number_missing() = "The number is missing.";
    number_too_long(text: Excerpt) = "“{text}” is too long to be a number.";
    number_too_large(text: Excerpt) = "“{text}” is too large.";
    not_a_number(text: Excerpt) = "“{text}” is not a number.";
    negative(text: Excerpt) = "“{text}” is negative.";
    not_whole(text: Excerpt) = "“{text}” is not a whole number.";
    badly_grouped(text: Excerpt) = "“{text}” is not one whole number: its digits are not grouped in threes.";
    ambiguous_dot(text: Excerpt) = "“{text}” is ambiguous: the dot could start decimals or group thousands.";
    label_changes_number(text: Excerpt) = "With “{text}” before it, the number may mean something else.";
    leave_dot_out() = "Leave it out.";

    // Lists
    list_too_long(text: Excerpt) = "The list “{text}” is too long.";
    grouped_in_list(text: Excerpt) = "“{text}” could be several numbers, or the digits of one.";
    group_with_underscores() = "Part the numbers with “, ” and group digits with _, as in 5, 1_000.";
    brackets_differ(text: Excerpt) = "The brackets of “{text}” do not match.";
    label_changes_list(text: Excerpt) = "With “{text}” before it, the list may mean something else.";
    write_list_out() = "Write just the numbers, as in 1, 3, 4, or a range, as in 1-5.";
    write_numbers() = "Write just the numbers, as in 3, 4, 5.";
    several_values(text: Excerpt) = "“{text}” names several values, and is not one list.";
    move_or_bound(text: Excerpt) = "“{text}” could be the only move, the largest move or the pile.";
    write_move_or_bound() = "Write just the number for a single move, or a range, as in 1-5.";
    count_above_list(text: Excerpt) = "The first line, “{text}”, may count the numbers below it.";
    sizes_among_lines() = "One of these lines may give sizes, as in a judge’s input.";
    keep_list_alone() = "If so, delete it. If not, write the list on one line, with commas.";
    unclear_dots(text: Excerpt) = "It is not clear what the dots in “{text}” stand for.";
    use_dots_for_steps() = "Give three moves that show the pattern and a last one that fits it, as in 1, 3, 5, …, 99.";
    open_range(text: Excerpt) = "“{text}” needs both ends of its range, as in 1-5.";
    backwards_range(text: Excerpt) = "The range “{text}” runs backwards.";
    range_too_long(text: Excerpt, limit: usize) = "With “{text}” the list has more than {limit} moves.";

    // Games
    unknown_game(text: Excerpt) = "There is no game called “{text}”.";
    long_ranges_from_one() = "Only a range from 1 may be longer.";
    list_or_formula() = "A list holds numbers only. Moves that depend on the pile are a formula, such as x <= n/2 or x in {1, n/2}.";
    use_game(games: &[&str]) = "Use {games:or}, a list of moves such as 1,3,4, or a formula such as x <= n/2.";
    other_games() = "There are more, such as kayles, grundy, wythoff, staircase and stone-game.";
    bash_is_range(text: Excerpt) = "“{text}” is the usual Chinese name for taking 1 to k stones. Write that range, as in 1..3.";
    code_digit(text: Excerpt) = "“{text}” is not an octal code: its digits go from 0 to 7.";
    code_too_long(text: Excerpt, limit: usize) = "The octal code “{text}” is too long: it may have {limit} digits after the point.";
    code_example() = "For example, Kayles is 0.77.";
    base_too_small(base: u64) = "{base} is too small.";
    base_range() = "The base of the powers is a whole number from 2, as in powers-of-2.";
    no_moves() = "The list of moves is empty.";
    zero_move() = "0 is not a move: the game would never end.";
    move_too_large(take: u64) = "The move {take} is too large.";
    too_many_moves(count: usize) = "{count} moves are too many.";
    moves_range(count: usize, largest: u64) = "A list holds 1 to {count} different moves, each from 1 to {largest}.";

    // Formulas
    formula_too_long(limit: usize) = "The formula is too long: it holds at most {limit} characters, with a space round each sign.";
    formula_too_deep(limit: usize) = "The formula is nested too deeply: it holds at most {limit} levels.";
    unreadable_formula(place: usize, text: Excerpt) = "The formula cannot be read at character {place}: “{text}”.";
    expected_number_or_name() = "A number, x, n, a function or “(” was expected.";
    expected_number_or_pile() = "A number, n, a function or “(” was expected.";
    expected_sign(sign: &str) = "“{sign}” was expected.";
    expected_operator() = "An operator such as + or a comparison such as <= was expected.";
    expected_comparison() = "A comparison such as == 0 was expected: a number is not true or false.";
    expected_condition_on_amount() =
        "A comparison or a test of the amount x was expected, such as x <= n/2, square(x) or power(x, 2).";
    expected_number_not_condition() = "A number was expected, and this is a condition.";
    expected_end() = "“and”, “or” or the end was expected.";
    expected_logic() = "“and” or “or” was expected. For “x divides n”, write n % x == 0.";
    expected_logic_in_guess() = "“and” or “or” was expected. For “4 divides n”, write n % 4 == 0.";
    no_bit_operations() = "There are no bit operations. Write n % 2 for n & 1, n/2 for n >> 1, power(n, 2) for a power of 2, and “and” between conditions.";
    no_divides() = "For “x divides n”, write n % x == 0.";
    no_divides_in_guess() = "For “4 divides n”, write n % 4 == 0.";
    no_rounding() = "Division rounds down by itself: write n/2, or (n + 1)/2 to round up.";
    no_exact_root() = "Write isqrt(n) for the square root rounded down, or square both sides, as in x*x <= n.";
    no_exact_root_in_guess() = "Write isqrt(n) for the square root rounded down, or square(n) for “n is a square”.";
    no_is(name: &str) =
        "Write “{name} is” and then odd, even, prime, a square, a cube, a multiple of 3, a power of 2, or numbers.";
    use_named_game(game: &str) = "These moves are a game of their own: write just “{game}”.";
    unclear_object() = "Brackets were expected, to show what is meant, as in “(n + 1) is a power of 2” or “a multiple of (2 + 3)”.";
    no_decimals() = "Multiply first and divide last, as in 2n/3.";
    no_fractions() =
        "This fraction would be rounded down before it is used. Multiply first and divide last, as in 2n/3, or write isqrt(n) for a root.";
    no_percentages() = "For 30% of the pile, write 30n/100. For a remainder, put a space before the % too.";
    range_or_difference(name: &str) = "This could be a range or a subtraction. Write a range as 1 <= {name} <= 3.";
    unclear_mod() = "It is not clear what “mod” applies to. Write each remainder with %, as in n % 3 == 1.";
    expected_set() = "A set such as {1, 3, 4} or digits(n) was expected.";
    set_or_interval(set: Excerpt, between: Excerpt) = "The set of two is written {set}, and the interval {between}.";
    unclear_product() = "Brackets were expected, to show what is multiplied, as in n/(2x) or (n/2)x.";
    unknown_name(text: Excerpt, functions: &[&str]) = "“{text}” is not known. The amount is x, the pile is n, and the functions are {functions}.";
    unknown_in_guess(text: Excerpt, functions: &[&str]) = "“{text}” is not known. The pile is n, and the functions are {functions}.";
    digits_need_in(member: &str) = "Digits are a set, as in {member} in digits(n).";
    both_x_and_k() = "Both x and k stand for the amount. Use one of them, with a number for a bound, or power(x, 2) for x = 2^k.";
    guess_has_amount() = "A guess is about the pile alone, so n was expected. For n = 2^k, write power(n, 2).";
    division_by_zero() = "The formula divides by zero.";
    overflow() = "The formula overflows: a value passes 2^53 - 1.";
    negative_exponent() = "The formula has a negative exponent.";
    negative_argument(function: &str) = "The formula takes {function} of a negative number.";
    fault_at_move(n: u64, x: u64) = "That happens at n = {n} and x = {x}.";
    fault_at_pile(n: u64) = "That happens at n = {n}.";
    past_formula_moves(count: usize, limit: u64) =
        "A formula allows at most {count} moves, so this one goes up to n = {limit}.";

    // Piles
    pile_too_small(pile: u64) = "{pile} is too small for this game.";
    pile_range(smallest: u64, limit: u64) = "Use a whole number from {smallest} to {limit}.";
    each_pile_range(smallest: u64, limit: u64) = "For each pile use a whole number from {smallest} to {limit}.";
    several_as_one(text: Excerpt) = "“{text}” looks like several numbers, but n is one pile.";
    use_piles() = "For several piles, use “piles” in place of n.";
    or_board() = "Or give a board, such as ++-+++.";
    no_piles() = "The list of piles is empty.";
    too_many_piles(count: usize) = "{count} piles are too many.";
    pile_count_range(limit: usize) = "Give 1 to {limit} piles.";
    needs_one_pile() = "This game is played with one pile.";
    needs_piles(count: usize) = "This game is played with {count} piles.";
    example_position(key: &str, text: &str) = "For example, use {key} = {text}.";
    past_several_piles(pile: u64, limit: u64) = "{pile} is too large: with several piles, each goes up to {limit}.";
    misere_with_several_piles() =
        "Misère play with several piles is supported in Nim only. In other games the XOR of nim-values gives wrong answers.";
    too_many_results(count: u64, limit: u64) = "This position has {count} moves, and at most {limit} are listed.";
    uncounted_results(limit: u64) = "This position has too many moves to count, and at most {limit} are listed.";
    misere_is_searched(limit: usize) =
        "Misère play is solved by going through every position, since XOR and the formulas of normal play give wrong answers. The search stops at {limit} positions, or sooner if they have many moves, and this start needs more.";
    pile_would_overflow() = "A move would leave a pile of more than 2^53 - 1, where numbers are no longer exact.";

    // Rows
    needs_row() = "This game is played on a row of values. Give them as “row”, such as 5, 3, 4, 5.";
    not_on_row() = "This game is not played on a row of values. For a row, use a game such as stone-game.";
    both_row_and_piles() = "Give a row or piles, not both.";
    empty_row() = "The row is empty: give at least one value.";
    row_not_at_start() = "A question starts from a whole row. Give the moves so far as its opening.";
    needs_second_row() = "This game needs a second row, with what each stone is worth to the second player.";
    has_one_row() = "This game has no second row. Only stone-game-vi has one.";
    rows_differ(first: usize, second: usize) = "The rows must be equally long, but their lengths are {first} and {second}.";
    needs_target() = "This game needs n, the total that has to be reached.";
    one_number_to_choose(largest: Ungrouped) = "The row lists the numbers that may be chosen. For all from 1 to {largest}, write 1..{largest}.";
    has_no_target() = "This game is played on its row alone, so it takes no n.";
    not_positive(value: &str) = "{value} cannot be added to the total: each number must be 1 or more.";
    totals_too_large() = "These values are too large: the totals could pass 2^53 - 1, where numbers are no longer exact.";
    write_row() = "Write just the values, as in 5, 3, 4, 5.";
    empty_cell() = "A value is missing between two others.";
    count_differs(count: usize, found: usize) = "The first line gives the length as {count}, but the row under it has {found} values.";
    rows_and_columns() = "This has several lines with several values, and a row is one line or one column.";
    past_any_row(limit: usize) = "The row is too long: no game takes more than {limit} values.";
    past_row(count: u64, limit: u64) = "A row of {count} is too long: this game is solved up to {limit} stones.";
    past_row_solver(count: u64, solver: &str, limit: u64) =
        "A row of {count} is too long: for this game the {solver} solver goes up to {limit} stones.";
    past_row_steps(count: u64, limit: u64) =
        "A row of {count} is too long: following this solver step by step goes up to {limit} stones.";
    past_row_tree(count: u64, limit: u64) = "A row of {count} is too long: the game tree goes up to {limit} stones.";
    too_many_calls_for_row(limit: u64) = "Plain recursion stops at {limit} calls, and this row would take more.";
    row_not_misere() = "A game on a row has an ending of its own, so it has no misère play.";
    has_no_steps(solver: &str) = "For this game, the {solver} solver cannot be followed step by step.";
    only_for_piles() = "This is for games with piles of stones, and this game is played on a row of values.";
    shortcut_needs_row() = "The shortcut is for games on a row of values.";
    unknown_row_move(text: Excerpt) = "“{text}” is not a move. In a row, a move is left, right, a number of stones, left:3, right:3 or stone:0.";
    not_a_row_move(text: &str, moves: Vec<String>) = "“{text}” is not a move from this row. Try {moves:or}.";
    move_after_end(text: &str) = "“{text}” is not a move: the game is already over.";

    // Openings
    opening_too_long(limit: usize) = "An opening holds at most {limit} moves.";
    move_shape() = "A move is an amount, { pile, take }, { pile, take, left } or { piles, take }.";
    move_needs_pile() =
        "With several piles a move names its pile, counted from 0: write 1:4 to take 4 from the second.";
    move_needs_no_pile() = "With one pile a move is just the amount to take.";
    move_needs_place() = "A move here is pile:take:left. Write 0:2:1 to take 2 from the first pile, with 1 staying on their left.";
    move_of_other_game() = "This is not a move of this game.";
    not_a_split(take: u64, pile: u64, left: u64) = "Taking {take} from {pile}, with {left} staying on the left, is not a move.";
    not_a_cut(pile: u64, left: u64) = "Cutting {pile} after {left} is not a move.";
    parts_are_equal(pile: u64) = "Cutting {pile} in half is not a move: the parts must differ.";
    first_stair_keeps() = "The first stair keeps its stones.";
    too_many_chosen(limit: usize) = "A move may name only the first {limit} piles together.";
    no_pile_left() = "The game is over before this move: no pile is left.";
    no_such_pile(pile: Ungrouped, last: usize) = "There is no pile {pile}: they are numbered 0 to {last}.";
    not_a_move(take: u64, pile: u64) = "Taking {take} from {pile} is not a move.";
    take_nothing(pile: u64) = "Taking 0 from {pile} is not a move: a move takes at least one stone.";
    take_too_many(take: u64, pile: u64) =
        "Taking {take} from {pile} is not a move: {take} is more than the pile holds.";
    take_not_square(take: u64, pile: u64) =
        "Taking {take} from {pile} is not a move: {take} is not a square number.";
    take_not_cube(take: u64, pile: u64) = "Taking {take} from {pile} is not a move: {take} is not a cube number.";
    take_not_triangular(take: u64, pile: u64) =
        "Taking {take} from {pile} is not a move: {take} is not a triangular number.";
    take_not_prime(take: u64, pile: u64) = "Taking {take} from {pile} is not a move: {take} is not a prime number.";
    take_not_fibonacci(take: u64, pile: u64) =
        "Taking {take} from {pile} is not a move: {take} is not a Fibonacci number.";
    take_not_power(take: u64, pile: u64, base: u64) =
        "Taking {take} from {pile} is not a move: {take} is not a power of {base}.";
    take_not_listed(take: u64, pile: u64, moves: Vec<String>) =
        "Taking {take} from {pile} is not a move: {take} is not in the list ({moves:or}).";
    take_not_in_long_list(take: u64, pile: u64) = "Taking {take} from {pile} is not a move: {take} is not in the list.";
    take_not_divisor(take: u64, pile: u64) =
        "Taking {take} from {pile} is not a move: {take} does not divide {pile}.";
    take_past_range(take: u64, pile: u64, limit: u64) =
        "Taking {take} from {pile} is not a move: a move takes at most {limit}.";
    take_fails_formula(take: u64, pile: u64, formula: &str) =
        "Taking {take} from {pile} is not a move: it does not meet {formula}.";
    take_whole_pile(pile: u64) = "Taking {pile} from {pile} is not a move: the whole pile may not be taken.";

    // Solvers
    sieve_needs_fixed_moves() =
        "The sieve needs the same moves from every pile, and this game's moves depend on the pile.";
    parity_not_misere() = "Parity does not decide misère play: there 3 wins and 2 loses.";
    parity_only_divisor() = "Parity decides only the divisor game.";
    closed_form_only_ranges() = "The closed form is for Nim and for ranges from 1, such as 1..3.";
    no_such_solver(solver: &str) = "This game has no {solver} solver.";
    needs_independent_piles() = "This needs a game in which each pile has a value of its own, and this game is not one.";
    solver_needs_one_pile(solver: &str) = "The {solver} solver works on one pile.";
    past_solver(pile: u64, solver: &str, limit: u64) =
        "{pile} is too large: for this game the {solver} solver goes up to {limit}.";
    past_game(pile: u64, limit: u64) = "{pile} is too large: this game is solved up to {limit}.";
    past_misere(pile: u64, limit: u64) = "{pile} is too large: in misère play this game is solved up to {limit}.";
    use_normal_play(limit: u64) = "Try a smaller number, or normal play, which goes up to {limit}.";
    no_proof(pile: u64, limit: u64) =
        "The winner from {pile} is unknown. The search found no winning move in the first {limit} positions, which is as far as it goes.";
    try_nearby() = "Most numbers of this size do have an answer.";
    use_decide_up_to(limit: u64) = "For the winner and the line alone, decide goes up to {limit}.";
    use_auto() = "Use auto.";
    use_auto_for_several() = "Use auto for several.";
    use_auto_up_to(limit: u64) = "Use auto, which goes up to {limit}.";
    too_many_calls(calls: Digits, n: u64, limit: u64) =
        "Plain recursion would take {calls} calls for n = {n}, and it stops at {limit}.";
    far_too_many_calls(mantissa: &str, exponent: Ungrouped, length: usize, n: u64, limit: u64) =
        "Plain recursion would take about {mantissa} × 10^{exponent} (a number of {length} digits) calls for n = {n}, and it stops at {limit}.";
    use_top_down() = "Use top-down, which is the same with a memo, or auto.";
    too_many_calls_for_piles(limit: u64) = "Plain recursion stops at {limit} calls, and these piles would take more.";
    too_many_positions() = "This game has too many positions and moves to go through one by one.";
    try_smaller_piles() = "Try smaller piles, or fewer.";
    past_steps(pile: u64, limit: u64) =
        "{pile} is too large: following this solver step by step goes up to {limit}.";
    call_tree_too_wide(limit: u64) = "The call tree is drawn for at most {limit} moves, and this search tries more.";
    past_tree(pile: u64, limit: u64) = "{pile} is too large: the game tree goes up to {limit}.";
    out_of_memory() = "There is not enough free memory for this question.";
    try_smaller() = "Try a smaller number.";

    // Sequences and periods
    up_to_range(limit: u64) = "Use a whole number up to {limit}.";
    past_sequence(pile: u64, limit: u64) = "{pile} is too large: this sequence goes up to {limit}.";
    too_many_entries(count: u64, limit: u64) = "That would be {count} entries, and a result holds at most {limit}.";
    past_nim_values(pile: u64, limit: u64) = "{pile} is too large: this game’s nim-values go up to {limit}.";
    nim_values_not_misere() = "Nim-values do not describe misère play.";
    has_no_lengths() = "The lengths of games are worked out only where a move takes an amount from one pile.";
    misere_has_no_table() = "In misère play this game is searched from one position at a time, so it has no table of all piles.";
    period_not_of_lengths() = "A period is proved for the winners or for the nim-values, and not for the lengths.";
    period_needs_list(game: &str) =
        "A period is proved only for an octal code or a list of moves, such as 1,3,4, and {game} is not a list.";
    past_split_search(pile: u64, limit: u64) =
        "{pile} is too large: no period was proved in the first {limit} piles, so this game goes up to {limit}.";
    past_period_search(pile: u64, limit: u64) =
        "{pile} is too large: no period was proved in the first {limit} positions, so this list goes up to {limit}.";

    // Guesses
    both_guess_and_answers(key: &str) = "A guess is checked from 1 to upTo, for who wins, so {key} does not go with it.";
    up_to_needs_guess() = "upTo goes with a guess. Answers are checked as far as they go.";
    guess_range(limit: u64) = "A guess about this game is checked up to a whole number from 1 to {limit}.";
}
