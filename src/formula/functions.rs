//! The operators that need whole-number arithmetic.

use super::term::Operator::{self, *};
use crate::arithmetic::{gcd, is_prime};

/// None where there is no whole result. An operator with one operand ignores `right`.
#[inline(always)]
pub(super) fn of(operator: Operator, left: i64, right: i64) -> Option<i64> {
    let size = left.unsigned_abs();
    Some(match operator {
        Not => 1 - left,
        Negative => -left,
        Abs => size as i64,
        Min => left.min(right),
        Max => left.max(right),
        Gcd => gcd(size, right.unsigned_abs()) as i64,
        Raised if right < 0 => return None,
        // Past 63 only the parity matters: any base but -1, 0 and 1 overflows.
        Raised => left.checked_pow(right.min(64 + right % 2) as u32)?,
        Isqrt | Popcount if left < 0 => return None,
        Isqrt => root(left),
        Popcount => left.count_ones().into(),
        _ if left < 0 => 0,
        Square => (root(left).pow(2) == left).into(),
        Cube => is_cube(size).into(),
        Prime => is_prime(size).into(),
        Power => is_power(left, right).into(),
        _ => is_digit(size, right.unsigned_abs()).into(),
    })
}

fn root(number: i64) -> i64 {
    let root = (number as f64).sqrt() as i64;
    root - i64::from(root * root > number)
}

fn is_cube(number: u64) -> bool {
    let bits = (0..=(number | 1).ilog2() / 3).rev();
    let root = bits.fold(0, |root: u64, bit| {
        let larger = root | 1 << bit;
        if larger * larger * larger <= number { larger } else { root }
    });
    root * root * root == number
}

fn is_power(mut number: i64, base: i64) -> bool {
    while base > 1 && number >= base && number % base == 0 {
        number /= base;
    }
    number == 1
}

fn is_digit(digit: u64, mut number: u64) -> bool {
    while digit < 10 && number > 9 && number % 10 != digit {
        number /= 10;
    }
    number % 10 == digit
}
