//! Each game's recurrence, from which `www/listings/rows` prints every solver in every language.
//!
//! A recurrence has these sections, each under its name in square brackets:
//!
//! | Section    | Holds                                                                                       |
//! | ---------- | ------------------------------------------------------------------------------------------- |
//! | `setup`    | What every solver does first, if anything                                                   |
//! | `function` | The recursion: a comment, a `def`, one base case, and the moves in the order of `each_move` |
//! | `start`    | The call that gives the game's score                                                        |
//! | `size`     | The memo's or table's length in each index. The indices are the function's first parameters |
//! | `bases`    | The loop, if any, over the table's base cases                                               |
//! | `cells`    | The loops over its other cells, in the order of `Layout::next_cell`                         |
//! | `shortcut` | The faster way. It leaves the score in `margin`, or returns who wins                        |
//! | `python`   | The solver to submit in Python, where that is another                                       |
//!
//! The code is like Python, with one space for an indent, no colons, and `c ? x : y`. `for i in 0..n` includes n,
//! `for i in n..0 down` counts down, and `for pile in piles` goes through a list.
//! `a` and `b` are the rows, `n` is their length and `target` the total to reach. Beside `min`, `max` and `abs` there
//! are `sum(a)`, `mod(x, 3)`, which is never negative, `zeros(length)`, `list(1, 2)`, `big(x)`, whose XOR keeps every
//! bit, `map()`, a memo for lists, and `ranking(list)`, which gives a list's indices from its largest value down.
//! A variable named `is…` or `has…` is true or false. A line that starts with `$` is in the language already.
//!
//! A line may end in `@role`, for the steps that mark it. `www/listings/rows/marks.ts` has the roles.

/// `prefix[i]` is the sum of the first i stones.
macro_rules! prefix_sums {
    () => {
        "[setup]
prefix = zeros(n + 1)
for i in 0..n - 1
 prefix[i + 1] = prefix[i] + a[i]
"
    };
}

/// The table of the stretches from stone i to stone j.
macro_rules! stretches {
    () => {
        "[size]
n, n
[bases]
for i in 0..n - 1
[cells]
for length in 2..n
 for i in 0..n - length
  j = i + length - 1
"
    };
}

pub(super) const SCORE_END: &str = concat!(
    stretches!(),
    "[function]
# lead(i, j): the mover's lead on stones i..j
def lead(i, j)
 if j == i
  return a[i] @stuck
 left = a[i] - lead(i + 1, j) @try
 right = a[j] - lead(i, j - 1) @right
 return max(left, right) @best
[start]
lead(0, n - 1)"
);

pub(super) const SCORE_REST: &str = concat!(
    prefix_sums!(),
    stretches!(),
    "[function]
# lead(i, j): the mover's lead on stones i..j
def lead(i, j)
 if j == i
  return 0 @stuck
 whole = prefix[j + 1] - prefix[i]
 left = whole - a[i] - lead(i + 1, j) @try
 right = whole - a[j] - lead(i, j - 1) @right
 return max(left, right) @best
[start]
lead(0, n - 1)"
);

/// Python is too slow for the whole table, and the memo leaves out the stretches that no game comes to.
pub(super) const CUTS: &str = concat!(
    prefix_sums!(),
    stretches!(),
    "[function]
# score(i, j): the most points from stones i..j
def score(i, j)
 if j == i
  return 0 @stuck
 best = -inf
 for k in i..j - 1
  left = prefix[k + 1] - prefix[i]
  right = prefix[j + 1] - prefix[k + 1]
  if left <= right
   best = max(best, left + score(i, k)) @try
  if right <= left
   best = max(best, right + score(k + 1, j)) @right
 return best @best
[start]
score(0, n - 1)
[python]
top-down"
);

pub(super) const UP_TO_THREE: &str = concat!(
    prefix_sums!(),
    "[function]
# lead(i): the mover's lead from stone i on
def lead(i)
 if i == n
  return 0 @stuck
 best = -inf
 for x in 1..min(3, n - i)
  points = prefix[i + x] - prefix[i]
  best = max(best, points - lead(i + x)) @try
 return best @best
[start]
lead(0)
[size]
n + 1
[cells]
for i in n - 1..0 down"
);

pub(super) const GROWING: &str = concat!(
    prefix_sums!(),
    "[function]
# lead(i, m): the mover's lead from stone i on
def lead(i, m)
 if i == n
  return 0 @stuck
 best = -inf
 for x in 1..min(2 * m, n - i)
  points = prefix[i + x] - prefix[i]
  reply = lead(i + x, max(m, x)) @try
  best = max(best, points - reply)
 return best @best
[start]
lead(0, 1)
[size]
n + 1, n + 1
[bases]
for m in 1..n
[cells]
for i in n - 1..0 down
 for m in 1..max(1, i)"
);

pub(super) const MERGES: &str = concat!(
    prefix_sums!(),
    "[function]
# lead(i): the mover's lead once 0..i are merged
def lead(i)
 if i == n - 1
  return 0 @stuck
 best = -inf
 for j in i + 1..n - 1
  best = max(best, prefix[j + 1] - lead(j)) @try
 return best @best
[start]
lead(0)
[size]
n
[cells]
for i in n - 2..0 down
[shortcut]
# Merge up to stone i, or go further.
margin = n > 1 ? prefix[n] : 0 @first
for i in n - 2..1 down
 margin = max(margin, prefix[i + 1] - margin) @try"
);

pub(super) const OWN_VALUES: &str = "[function]
# mask has a bit for each stone that is taken.
def lead(mask, turn)
 if turn == n
  return 0 @stuck
 best = -inf
 for i in 0..n - 1
  if (mask & (1 << i)) == 0
   points = turn % 2 == 0 ? a[i] : b[i]
   reply = lead(mask | (1 << i), turn + 1) @try
   best = max(best, points - reply)
 return best @best
[start]
lead(0, 0)
[size]
1 << n
[shortcut]
# You gain your value, and deny the other's.
worth = zeros(n)
for i in 0..n - 1
 worth[i] = a[i] + b[i]
order = ranking(worth)
margin = 0
for turn in 0..n - 1
 i = order[turn]
 margin += turn % 2 == 0 ? a[i] : -b[i] @try";

pub(super) const REMAINDERS: &str = "[function]
# mask has a bit for each stone that is taken.
def wins(mask, total)
 isMultiple = mask > 0 and total % 3 == 0
 # If the stones run out, Bob wins.
 if isMultiple or mask == (1 << n) - 1
  return isMultiple or n % 2 == 1 @stuck
 for i in 0..n - 1
  if (mask & (1 << i)) == 0
   if not wins(mask | (1 << i), total + a[i]) @try
    return true @win
 return false @lose
[start]
wins(0, 0)
[size]
1 << n
[shortcut]
count = zeros(3)
for i in 0..n - 1
 count[mod(a[i], 3)] += 1 @try
hasBoth = count[1] > 0 and count[2] > 0
isUneven = abs(count[1] - count[2]) > 2
# A multiple of 3 only passes the turn.
return count[0] % 2 == 0 ? hasBoth : isUneven @answer";

pub(super) const RACE: &str = "[setup]
if target == 0
 return true @ahead
if sum(a) < target
 return false @behind
[function]
# mask has a bit for each number that is used.
def wins(mask, total)
 if total >= target
  return false @stuck
 for i in 0..n - 1
  if (mask & (1 << i)) == 0
   if not wins(mask | (1 << i), total + a[i]) @try
    return true @win
 return false @lose
[start]
wins(0, 0)
[size]
1 << n";
