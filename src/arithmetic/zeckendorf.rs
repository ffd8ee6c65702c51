//! A number as its one sum of Fibonacci numbers of which no two are neighbours.

/// 1, 1, 2, 3, 5 and so on, past the square of the golden ratio times the largest pile.
pub(crate) fn fibonacci_numbers() -> [u64; 82] {
    let mut numbers = [1; 82];
    for index in 2..numbers.len() {
        numbers[index] = numbers[index - 1] + numbers[index - 2];
    }
    numbers
}

/// The places of the terms in `fibonacci_numbers`, from the largest. That of 1 is the second.
pub(crate) fn zeckendorf(mut number: u64) -> Vec<usize> {
    let (numbers, mut places) = (fibonacci_numbers(), Vec::new());
    for place in (1..numbers.len()).rev() {
        if numbers[place] <= number {
            number -= numbers[place];
            places.push(place);
        }
    }
    places
}
