//! Numbers, games and answers as people type them.

use crate::{ask, seeded};
use proptest::prelude::*;
use takeaway::{ErrorCode, Game, Quantity, check, parse_number};

#[test]
fn spellings_of_numbers() {
    let spellings: [(u64, &str); 9] = [
        (
            7,
            " 7 |007|+7|7.0|7.00|7.|７|n = 7|N=7;|n: 7|\u{feff}7\r\n|\"7\"|7n|7 stones|7L|n: int = 7|**7**|n\n7|Number of stones: 7|٧|\u{202a}7\u{202c}|0.7e1|70e-1",
        ),
        (
            100_000,
            "100,000|1,00,000|100 000|100\u{a0}000|100\u{202f}000|100\u{2009}000|100_000|100'000|100’000",
        ),
        (
            100_000,
            "1e5|1E+05|1.00E+05|10^5|10 ^ 5|10**5|10⁵|10^{5}|１００，０００|100,000.00|100.000,00|1×10⁵",
        ),
        (
            17,
            "Input: n = 17|**Input:** n = 17|输入：n = 17|Input\n17|Example 2: Input: n = 17 Output: false|\
             Input: n = 17\nOutput: false\nExplanation: Bob wins in 6.|int n = 17;|$n = 17$",
        ),
        (512, "2^{10-1}|2^{10 - 1}|2^(8+1)|2^{9}|{2^9}|2^{3}*2^{6}|2^{10}-512"),
        (1_000_000, "1{,}000{,}000|1.000.000|1,000,000|10,00,000|1.000e6|0.1 * 10^7"),
        (1 << 20, "2^20|2²⁰|4 x 2^18"),
        ((1 << 53) - 1, "9007199254740991|2^53 - 1|2**53−1|9.007199254740991e15"),
        (0, "0|000|0.000|0e999999999999"),
    ];
    for (number, texts) in spellings {
        for text in texts.split('|') {
            assert_eq!(parse_number(text), Ok(number), "{text:?}");
        }
    }
}

#[test]
fn refusals_name_their_cause() {
    let refusals = [
        ("missing", "|  |n ="),
        ("negative", "-1|−7|-1e3|2^3-9"),
        ("not a whole number", "7.5|1e-1|2^-1|2^{1-2}|1234.567|9007199254740990.5"),
        ("not grouped in threes", "1,5|1 5|12,34|1,0000|1234,567|1.2.3|0,001"),
        ("ambiguous", "1.000|100.000|1.500"),
        (
            "not a number",
            "abc|7 cats|0x10|1-3|1e|^2|10²3|NaN|Infinity|1,000 000|7\n8|<b>7</b>|2^3^2|--1|2^{3}4|1{0}|2^{3|2^{2*3}|n <= 7|2n = 14|\
             2n^3|10^3+2n|7*|f[3] = 5|Input: n = 7 Output: false Input: n = 8",
        ),
        ("may mean something else", "max = 7|Output: 7|n minus k = 7|лимит: 7"),
        ("too large", "9007199254740992|2^53|1e16|10^400|2^99999999999|18446744073709551623"),
    ];
    for (cause, texts) in refusals {
        for text in texts.split('|') {
            let error = parse_number(text).expect_err(text);
            assert!(error.message.contains(cause), "{text:?}: {error}");
            assert_eq!(
                error.code,
                if cause == "too large" { ErrorCode::TooLarge } else { ErrorCode::InvalidInput }
            );
        }
    }
    let huge = parse_number(&"9".repeat(1 << 20)).unwrap_err();
    assert!(huge.code == ErrorCode::TooLarge && huge.message.len() < 100);
}

#[test]
fn spellings_of_games() {
    let spellings = [
        (
            "1,3,4",
            "1,3,4|1 3 4|{1, 3, 4}|[4;3;1]|4,1,3,3,|1, 3-4|S = {1,3,4}|1\n3\n4|1, 3 or 4|S({1,3,4})|set([1, 3, 4])|c(1, 3, 4)|$S = \\{1, 3, 4\\}$|Take 1, 3, 4|coins = [1, 3, 4]|１，３，４|[\"1\",\"3\",\"4\"]",
        ),
        (
            "1,2,3",
            "1-3|1..3|1 - 3|1–3|1..=3|1 to 3|(1...3)|1 … 3|1, 2, ..., 3|up to 3|up to: 3|Take at most 3|≤ 3|moves: up to 3",
        ),
        (
            "1,3,1000",
            "1, 3, 1000}|) 1, 3, 1000|1, 3, 1000 {|{1, 3, 1000}}|1, 3, 10^{3}|{1, 3, 10^{3}}|1, 3, 10^{3}}|{1, 3, 1000},|{1, 3}, {1000}",
        ),
        ("1,3,5,7,9", "1, 3, 5 ... 9|1,3,5,...,9|1, 3, 5...9|1, 3, 5, … or 9|1, 3, \\dots, 9|1, 3 ... 9"),
        ("1,4,9,16,25", "1, 4, 9 ... 25|1,4,9,…,25"),
        ("1,3,9,27,81", "1, 3, 9, ..., 81"),
        ("2,3,5,7,11,20", "2, 3, 5 ... 11, 20"),
        ("1,10,11,12", "1, 10...12|1, 10..12"),
        ("1,2,3,5,6,7,8", "1..3, 5..8|1...3, 5...8|1, 2, 3, 5-8"),
        ("1,3,4,5", "1, 3..5|1, 3...5"),
        ("5", "moves: 5|S = {5}|take 5|x = 5|step: 5"),
        (
            "2,3",
            "f[]={2,3}|int f[2] = {2, 3};|vector<int> a = {2,3};|const allowedMoves = [2, 3];|**Moves:** 2, 3|Ходы: 2, 3",
        ),
        (
            "1,3,4,5",
            "1\n3\n4\n5|1, 3,\r\n4, 5|1, 3, 4 or\n5|[1 3\n 4 5]|1\t3\t4\t5|Moves\n1\n\n3\n4-5|1 ↵ 3 ↵ 4 ↵ 5",
        ),
        ("1..2500", "up to 2,500|Take at most 2 500 stones.|≤ 2,500|1..2_500|1..2{,}500"),
        ("1..2000", "1..2,000|1-2 000|1 to 2,000"),
        ("1,2,500", "1..2, 500"),
        ("7,45,1200", "7,45,\"1,200\"|\"1,200\",7,45"),
        (
            "1500,2500",
            "1,500; 2,500|1,500 or 2,500|(1 500, 2 500)|1,500\n2,500|1\u{202f}500 2\u{202f}500|1{,}500, 2\\,500|\"1,500\",\"2,500\"",
        ),
        ("1,500", "1,500|1 500|1, 500"),
        ("1,2,3,500", "1,2,500, 3"),
        ("1,2500", "1、2,500|1或2,500"),
        ("1,10,100", "1、10、100|1，10，100|1、10，100|1，10、100|1、10或100|1，10或100|1，10和100"),
        ("1,100,200", "1，100、200|1、100，200|1、100或200"),
        ("fibonacci", "Fibonacci numbers|1, 2, 3, 5, …"),
        ("1,1000", "1,1_000|1, 1,000|1 1e3|1,10^3"),
        ("square", "SQUARE| Squares |square game|(1, 4, 9, 16, …).|1,4,9...|1、4、9，…"),
        ("powers-of-10", "Powers of 10|powers_of_10|POWERS-OF-10"),
    ];
    for (name, texts) in spellings {
        for text in texts.split('|') {
            assert_eq!(text.parse::<Game>().map(|game| game.to_string()).as_deref(), Ok(name), "{text:?}");
        }
    }
}

#[test]
fn bad_games_name_their_cause() {
    let refusals = [
        ("empty", "|[]|{ }"),
        ("0 is not a move", "0,1|0-3"),
        ("negative", "1,-3|1 -3|powers-of--2"),
        ("not a whole number", "1,2.5"),
        ("group digits with _", "1,000|1 050|1.000.000|1,500, 2,500|100,200, 300|10,100 200|1 500, 2 500"),
        ("group digits with _", "1，100或200|1，100和200"),
        ("group digits with _", "1..2,500|1-3,100|2,100..2500|1..2 500|100,200,\n300,400"),
        ("names several values", "L=2, R=5|L = 2 R = 5|a = [1, 2], k = 3"),
        ("the only move, the largest move or the pile", "k = 3|m=2,500|Input: 5|k = 1e3"),
        ("may mean something else", "n=21, k=3|n = 5|banned = [2, 4]|piles = [3, 4, 5]|кроме: 1, 3"),
        ("may give sizes", "2 10\n2 3|10 2\n2 3|2\t10\n2\t3|2,10\n2,3|{2, 10}\n{2, 3}|2 3\n10|2 10 ↵ 2 3"),
        ("may count the numbers", "2\n2 3|2\n4\n6|3,,\n2,4,6|2\n100,200"),
        ("“2n” is not a number", "1..2n|up to 2n|1, 2n|2n|powers of 2n"),
        (
            "not a number",
            "up to 3, 5|21 stones, 1-3|{1,2,3} - {5}|1,2,3 \\ 2|1. 5 2. 7|nim 21|My table\n1, 2|1, 2L",
        ),
        ("no game called", "chess"),
        ("backwards", "3-1"),
        ("both ends", "...5|1-"),
        (
            "what the dots",
            "1, 3, 5 ... 100|1, 3, 5...100|1, 4, 9 ... 99|1, 3, 4, ..., 9|1, 2, 3, ...|1, 3, 5..99|1, 3, 5, …",
        ),
        ("may mean something else", "max: 5|except: 3, 4|multiples of: 3|less than: 5|range: 1, 5"),
        ("do not match", "[1, 5)|(0, 5]"),
        ("not a number", "range(1, 4)|1,3,x|{1, n, 3}|1 to k|1..k|1, 2, ..., k"),
        ("are a formula, such as", "1..n|1..n/2|1, n/2"),
        ("divide last", "x <= 0.5*n"),
        ("Only a range from 1", "2..1000000000"),
        ("“,” was expected", "max(3)"),
        ("up to 9,007,199,254,740,991", "1..10^16|1, 2, ..., 1e16|x < 1e16"),
        ("from 2", "powers-of-1|powers-of-x|powers-of"),
        ("too large", "1000001"),
        ("more than 1,000 moves", "2-1002|1..1001, 2000"),
        ("too many", "1-1000,2000"),
    ];
    for (cause, texts) in refusals {
        for text in texts.split('|') {
            let error = text.parse::<Game>().expect_err(text);
            assert!(error.message.contains(cause), "{text:?}: {error}");
        }
    }
}

proptest! {
    #![proptest_config(seeded(30_000))]

    #[test]
    fn any_text_is_read_or_refused(text in r"([0-9]{1,4}|[-+.,;:_ ^*ex'{}\[\]=n²⁵７…]|10\^|powers-of-|\.\.\.|up to |S\(|\PC){0,9}") {
        if let Ok(number) = parse_number(&text) {
            prop_assert!(number < 1 << 53);
        }
        match text.parse::<Game>() {
            Ok(game) => prop_assert_eq!(game.to_string().parse(), Ok(game)),
            Err(error) => prop_assert!(error.message.ends_with('.')),
        }
    }
}

proptest! {
    #![proptest_config(seeded(4_000))]

    #[test]
    fn any_paste_is_checked_or_refused(
        text in r#"(true|False|W|L|N|0|1|[0-9]{1,2} |-1|n|dp|wins|Bob|for|empty|x|Case|ms|\.\.\.|[ ,\n]|[-.,;:=|\t"(){}\[\]?×é]|\PC){0,24}"#,
        of in prop::sample::select(&[Quantity::Outcome, Quantity::Nim][..]),
    ) {
        match check(&ask("divisor", 1), &text, of) {
            Ok(result) => prop_assert!(result.wrong <= result.checked && !result.around.is_empty()),
            Err(error) => prop_assert!(error.message.ends_with('.')),
        }
    }
}
