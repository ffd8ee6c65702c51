//! A formula as a tree, and the table of its operators.

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd)]
pub(crate) enum Operator {
    Or,
    And,
    Not,
    /// Comparisons in a row, of which each starts with the number that the last ends with.
    Chain,
    Less,
    AtMost,
    Greater,
    AtLeast,
    Equal,
    Unequal,
    /// The first operand is among the others.
    In,
    /// The first operand is a digit of the second.
    InDigits,
    Plus,
    Minus,
    Times,
    Quotient,
    Remainder,
    Negative,
    Raised,
    Square,
    Cube,
    Prime,
    Power,
    Gcd,
    Isqrt,
    Min,
    Max,
    Abs,
    Popcount,
    Number,
    Pile,
    Amount,
}

use Operator::*;

/// Each operator's standard spelling, and how tightly it binds. In the order of [`Operator`].
const TABLE: [(Operator, &str, u8); 32] = [
    (Or, "or", 1),
    (And, "and", 2),
    (Not, "not", 3),
    (Chain, "and", 4),
    (Less, "<", 4),
    (AtMost, "<=", 4),
    (Greater, ">", 4),
    (AtLeast, ">=", 4),
    (Equal, "==", 4),
    (Unequal, "!=", 4),
    (In, "in", 4),
    (InDigits, "digits", 4),
    (Plus, "+", 5),
    (Minus, "-", 5),
    (Times, "*", 6),
    (Quotient, "/", 6),
    (Remainder, "%", 6),
    (Negative, "-", 7),
    (Raised, "^", 8),
    (Square, "square", 9),
    (Cube, "cube", 9),
    (Prime, "prime", 9),
    (Power, "power", 9),
    (Gcd, "gcd", 9),
    (Isqrt, "isqrt", 9),
    (Min, "min", 9),
    (Max, "max", 9),
    (Abs, "abs", 9),
    (Popcount, "popcount", 9),
    (Number, "", 9),
    (Pile, "n", 9),
    (Amount, "x", 9),
];

impl Operator {
    pub(super) fn spelled(text: &str) -> Option<Self> {
        TABLE.iter().find(|row| row.1 == text).map(|row| row.0)
    }

    pub(super) fn function_names() -> Vec<&'static str> {
        TABLE[Square as usize..=Popcount as usize].iter().map(|row| row.1).collect()
    }

    pub fn spelling(self) -> &'static str {
        TABLE[self as usize].1
    }

    pub(super) fn tightness(self) -> u8 {
        TABLE[self as usize].2
    }

    pub(super) fn is_comparison(self) -> bool {
        (Less..=Unequal).contains(&self)
    }

    pub(super) fn is_function(self) -> bool {
        (Square..=Popcount).contains(&self)
    }

    /// Whether it gives true or false, and not a number.
    pub(super) fn is_condition(self) -> bool {
        self <= InDigits || (Square..=Power).contains(&self)
    }
}

#[derive(Clone)]
pub(crate) struct Term {
    pub operator: Operator,
    pub operands: Vec<Term>,
    /// The value of a [`Number`].
    pub number: u64,
    /// One bit for each operator that occurs in it.
    operators: u32,
}

impl Term {
    pub(super) fn new(operator: Operator, operands: Vec<Self>) -> Self {
        let operators = operands.iter().fold(1 << operator as u32, |all, operand| all | operand.operators);
        Self { operator, operands, number: 0, operators }
    }

    pub(super) fn of_number(number: u64) -> Self {
        Self { number, ..Self::new(Number, Vec::new()) }
    }

    pub fn has(&self, operator: Operator) -> bool {
        self.operators >> operator as u32 & 1 == 1
    }
}

#[test]
fn the_table_is_in_the_order_of_the_operators() {
    assert!(TABLE.iter().enumerate().all(|(index, row)| row.0 as usize == index));
}
