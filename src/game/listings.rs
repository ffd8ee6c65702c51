//! What `www/listings/piles.ts` prints the solvers from, where piles split or are tied together.
//!
//! The notation is that of `rows/recurrences.rs`, with these sections:
//!
//! | Section    | Holds                                                                                        |
//! | ---------- | -------------------------------------------------------------------------------------------- |
//! | `setup`    | What the moves need first, if anything                                                       |
//! | `parts`    | The loops over what a move leaves of `size` stones. `half` leaves out the mirror images      |
//! | `moves`    | Or else the loops over a position's moves, in the order of `Rules::moves`                    |
//! | `shortcut` | The closed form                                                                              |
//! | `given`    | The judge's parameters, where a position is two numbers `i` and `j` and not the list `piles` |
//! | `start`    | Those two numbers at the start                                                               |
//! | `size`     | The table's length in each                                                                   |
//! | `cells`    | The loops over the table                                                                     |
//!
//! The line `try` stands for what a solver does with a move, and names the position that the move leaves.
//! `n` is how many `piles` there are, and the line `copy` makes `rest` a copy of them.

use super::{GameKind, Rules, splitting::Splitting};

const KAYLES: &str = "[parts]
for take in 1..min(2, size)
 for left in 0..half(size - take)
  right = size - take - left
  try rest @try";

const FLIP_GAME: &str = "[parts]
if size >= 2
 for left in 0..half(size - 2)
  right = size - 2 - left
  try rest @try";

const GRUNDY: &str = "[parts]
for left in 1..half(size - 1)
 right = size - left
 if left != right
  try rest @try";

/// It follows the digits.
const ANY_CODE: &str = ")
digits = length(code)
[parts]
for take in 0..min(digits - 1, size)
 for left in 0..half(size - take)
  right = size - take - left
  # Bits 0, 1, 2 allow 0, 1, 2 parts.
  parts = min(1, left) + min(1, right)
  if (code[take] & (1 << parts)) > 0
   try rest @try";

/// No number in the closed form is more than one above a pile, so it is exact even in JavaScript.
const WYTHOFF: &str = "[moves]
for take in 1..i
 try i - take, j @try
for take in 1..min(i, j)
 try i - take, j - take @both
for take in 1..j
 try i, j - take @right
[given]
a, b
[start]
a, b
[size]
a + 1, b + 1
[cells]
for i in 0..a
 for j in 0..b
[shortcut]
# Is top / low < phi? Use phi = 1 + 1 / phi.
def below(top, low)
 return top <= low or not below(low, top - low)
least = min(a, b)
gap = abs(a - b)
# Only least = floor(gap * phi) loses.
return not below(least, gap) or below(least + 1, gap) @answer";

const FIBONACCI_NIM: &str = "[setup]
first = max(0, n - 1)
[moves]
for take in 1..j
 # Of i stones, up to j may be taken.
 most = min(i - take, 2 * take)
 try i - take, most @try
[given]
n
[start]
n, first
[size]
n + 1, n + 1
[cells]
for i in 0..n
 for j in 0..i
[shortcut]
# Only a Fibonacci number loses.
low = 0
top = 1
while low < n
 total = low + top
 low = top
 top = total
return low != n @answer";

const STAIRCASE: &str = "[moves]
for p in 1..n - 1
 for take in 1..piles[p]
  copy
  rest[p] -= take
  rest[p - 1] += take
  try rest @try
[shortcut]
# Every second stair is a pile of Nim.
n = length(piles)
total = big(0)
for p in 1..n - 1
 if p % 2 == 1
  total ^= big(piles[p])
return total > 0 @answer";

const ONE_FROM_EACH: &str = "[moves]
for p in 0..n - 1
 for later in 0..(1 << (n - 1 - p)) - 1
  # mask has a bit for each pile that is used.
  mask = (2 * later + 1) << p
  copy
  isMove = true
  for i in 0..n - 1
   rest[i] -= (mask >> i) & 1
   isMove = isMove and rest[i] >= 0
  if isMove
   try rest @try
[shortcut]
# Take from each odd pile.
for pile in piles
 if pile % 2 == 1
  return true @win
return false @lose";

pub(crate) fn recurrence(rules: &dyn Rules) -> Option<String> {
    let text = match rules.kind() {
        GameKind::Board => WYTHOFF,
        GameKind::Zeckendorf => FIBONACCI_NIM,
        GameKind::Stairs => STAIRCASE,
        GameKind::OddPiles => ONE_FROM_EACH,
        _ => return rules.splitting().map(of_splitting),
    };
    Some(text.into())
}

fn of_splitting(game: Splitting) -> String {
    String::from(match game.digits() {
        _ if game.is_unequal => GRUNDY,
        [0, 7, 7] => KAYLES,
        [0, 0, 7] => FLIP_GAME,
        digits => {
            let mut text = String::from("[setup]\ncode = list(");
            for (take, &digit) in digits.iter().enumerate() {
                text += if take > 0 { ", " } else { "" };
                text.push(char::from(b'0' + digit));
            }
            return text + ANY_CODE;
        }
    })
}
