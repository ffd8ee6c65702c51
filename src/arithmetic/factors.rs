//! Primes and divisors. Written out because the factoring crates either do not build for bare wasm
//! or take an eighth of the embed's size budget.

use crate::limits;

/// Bases with which Miller–Rabin is exact below 3.8 × 10^18 (OEIS A014233).
const WITNESSES: [u64; 9] = [2, 3, 5, 7, 11, 13, 17, 19, 23];
/// Rho steps between two gcds, which cost far more than a step.
const BATCH: u32 = 64;

/// Lists divisors, with a table of prime factors for the small numbers that solvers ask in bulk.
#[derive(Default)]
pub(crate) struct Factoriser {
    /// A prime factor of each composite index, else 0.
    prime_factor: Vec<u16>,
    requests: usize,
    divisors: Vec<u64>,
}

impl Factoriser {
    /// All divisors of `number`, ascending.
    pub fn divisors(&mut self, number: u64) -> &[u64] {
        self.requests = self.requests.saturating_add(1);
        // The table grows with use, so that one question about one pile never pays for it.
        let wanted = self.requests.saturating_mul(64).min(limits::TABLE as usize);
        if number >= self.prime_factor.len() as u64 && number <= wanted as u64 {
            self.tabulate((2 * number as usize).min(limits::TABLE as usize));
        }
        self.divisors.clear();
        self.divisors.push(1);
        let mut rest = number;
        while rest > 1 {
            let prime = match usize::try_from(rest).ok().and_then(|index| self.prime_factor.get(index)) {
                Some(0) => rest,
                Some(&prime) => u64::from(prime),
                None => any_prime_factor(rest),
            };
            let coprime = self.divisors.len();
            while rest.is_multiple_of(prime) {
                rest /= prime;
                let known = self.divisors.len();
                for index in known - coprime..known {
                    self.divisors.push(self.divisors[index] * prime);
                }
            }
        }
        self.divisors.sort_unstable();
        &self.divisors
    }

    /// Extends the table toward `last`, by no more than fits in one slice of work.
    fn tabulate(&mut self, last: usize) {
        let first = self.prime_factor.len();
        let last = last.min(first + (1 << 18));
        self.prime_factor.resize(last + 1, 0);
        for prime in 2..=last.isqrt() {
            if self.prime_factor[prime] == 0 {
                for multiple in (first.next_multiple_of(prime).max(prime * prime)..=last).step_by(prime) {
                    self.prime_factor[multiple] = prime as u16;
                }
            }
        }
    }
}

fn multiply(a: u64, b: u64, modulus: u64) -> u64 {
    match a.checked_mul(b) {
        Some(product) => product % modulus,
        // Below 2^53 a float's quotient is off by a few at most, so the remainder is exact in wrapping arithmetic.
        // That spares the wasm a 128-bit division.
        None => {
            let quotient = (a as i64 as f64 * b as i64 as f64 / modulus as i64 as f64) as i64 as u64;
            let remainder = a.wrapping_mul(b).wrapping_sub(quotient.wrapping_mul(modulus)) as i64;
            remainder.rem_euclid(modulus as i64) as u64
        }
    }
}

/// Stein's method, which needs no division.
pub(crate) fn gcd(mut one: u64, mut other: u64) -> u64 {
    if one == 0 || other == 0 {
        return one | other;
    }
    let twos = (one | other).trailing_zeros();
    one >>= one.trailing_zeros();
    while other != 0 {
        other >>= other.trailing_zeros();
        (one, other) = (one.min(other), one.abs_diff(other));
    }
    one << twos
}

pub(crate) fn is_prime(number: u64) -> bool {
    if number < 1 << 20 {
        let (number, mut divisor) = (number as u32, 3);
        if number.is_multiple_of(2) {
            return number == 2;
        }
        while divisor * divisor <= number && number % divisor > 0 {
            divisor += 2;
        }
        return number > 1 && divisor * divisor > number;
    }
    // Most numbers have a small factor, which is far cheaper to find.
    if WITNESSES.iter().any(|&small| number.is_multiple_of(small)) {
        return false;
    }
    let twos = (number - 1).trailing_zeros();
    let odd = (number - 1) >> twos;
    WITNESSES.iter().all(|&witness| {
        let mut value = 1;
        for bit in (0..=odd.ilog2()).rev() {
            value = multiply(value, value, number);
            if odd >> bit & 1 == 1 {
                value = multiply(value, witness, number);
            }
        }
        value == 1
            || (0..twos).any(|_| {
                let squared = multiply(value, value, number);
                std::mem::replace(&mut value, squared) == number - 1
            })
    })
}

fn any_prime_factor(mut number: u64) -> u64 {
    if let Some(small) = (2..256).find(|&divisor| number.is_multiple_of(divisor)) {
        return small;
    }
    let mut shift = 0;
    while !is_prime(number) {
        shift += 1;
        number = rho(number, shift);
    }
    number
}

/// Pollard's rho on x² + shift: a divisor above 1, which is `number` itself when this shift fails.
fn rho(number: u64, shift: u64) -> u64 {
    let next = |x| multiply(x, x, number) + shift;
    // Small factors all turn up within one batch, so a retry looks after every step.
    let batch = if shift == 1 { BATCH } else { 1 };
    let (mut slow, mut fast) = (2, 2);
    loop {
        let mut product = 1;
        for _ in 0..batch {
            (slow, fast) = (next(slow), next(next(fast)));
            product = multiply(product, slow.abs_diff(fast), number);
        }
        let divisor = gcd(number, product);
        if divisor != 1 {
            return divisor;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn divisors_match_trial_division_with_and_without_the_table() {
        let mut shared = Factoriser::default();
        for number in (1..3000).chain(65_000..70_000).chain(1_048_000..1_049_000) {
            let small = (1..=u64::isqrt(number)).filter(|&divisor| number.is_multiple_of(divisor));
            let mut expected: Vec<u64> = small.flat_map(|divisor| [divisor, number / divisor]).collect();
            expected.sort_unstable();
            expected.dedup();
            assert_eq!(shared.divisors(number), expected);
            assert_eq!(Factoriser::default().divisors(number), expected);
        }
    }

    #[test]
    fn products_are_exact_up_to_the_largest_modulus() {
        for modulus in [limits::LARGEST_NUMBER, limits::LARGEST_NUMBER - 110, (1 << 52) + 1, (1 << 33) + 7] {
            let (mut a, mut b) = (modulus - 1, modulus - 2);
            for step in 0..100_000 {
                let exact = (u128::from(a) * u128::from(b) % u128::from(modulus)) as u64;
                assert_eq!(multiply(a, b, modulus), exact);
                (a, b) = (b, (exact + step) % modulus);
            }
        }
    }

    #[test]
    fn large_primes_their_squares_and_products_split() {
        let (p, q) = (94_906_249, 94_906_247);
        let mut factoriser = Factoriser::default();
        assert_eq!(factoriser.divisors(p * q), [1, q, p, p * q]);
        assert_eq!(factoriser.divisors(p * p), [1, p, p * p]);
        assert_eq!(factoriser.divisors(257 * 257 * 257).len(), 4);
        assert_eq!(factoriser.divisors(9_007_199_254_740_881).len(), 2);
        // A strong pseudoprime to every base up to 19.
        assert_eq!(factoriser.divisors(341_550_071_728_321)[1], 10_670_053);
    }
}
