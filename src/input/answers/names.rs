//! What a label or a heading says about the values after or under it.

use super::cell::Cell;
use super::words::is_among;
use crate::keys::Quantity;

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) enum Role {
    /// No name, or one that is not known.
    #[default]
    None,
    N,
    /// Another usual name for n, or the 7 of `dp[7]` and `7: false`.
    Pile,
    /// It counts the tests, which says nothing of their n.
    Case,
    Answer,
    /// A time, a move or another number that is not being checked.
    Measure,
    /// What a test expected or how it went, or a remark.
    Test,
}

impl Role {
    pub fn names_n(self) -> bool {
        matches!(self, Self::N | Self::Pile)
    }

    /// Whether `cell` may be the program's answer under this name.
    pub fn admits(self, cell: &Cell) -> bool {
        cell.pairs != 0
            && self != Self::Test
            && (!cell.is_number() || matches!(self, Self::None | Self::Answer))
    }
}

const WIN: &str = "win|wins|winning|winner|won";
const LOSE: &str = "lose|loses|losing|loss|losses|lost";
const SECOND: &str = "bob|second|2nd|p2|player2";
const NOT: &str = "not|cannot|cant";
/// These may turn a name round, or may not.
const DOUBTFUL: &str =
    "b|l|p|t|ai|bad|cold|no|never|other|computer|enemy|fails|defeat|stuck|dead|pierde|perdedora";
/// So may these, also inside a word.
const DOUBTFUL_PARTS: [&str; 9] = ["los", "opp", "prev", "p2", "unwin", "!", "проигр", "后手", "败"];
const FILLERS: &str =
    "is|the|a|does|can|will|or|of|for|player|alice|first|your|game|state|positions|n|dp|memo";
const PILES: &str = "i|k|x|stone|stones|pile|position|pos|size|input|key|number|输入";
const MEASURES: &str = "ms|seconds|time|runtime|elapsed|move|moves|take|steps|calls|depth|total|count";

/// The words of `is_losing` or `isLosing`.
fn words(mut rest: &str) -> impl Iterator<Item = &str> {
    std::iter::from_fn(move || {
        let (text, mut last) = (rest.trim_start_matches(|letter: char| !letter.is_alphanumeric()), ' ');
        let starts_hump = |last: char, next: char| last.is_ascii_lowercase() && next.is_ascii_uppercase();
        let end = text.find(|next: char| {
            !next.is_alphanumeric() || starts_hump(std::mem::replace(&mut last, next), next)
        });
        rest = &text[end.unwrap_or(text.len())..];
        Some(&text[..text.len() - rest.len()]).filter(|word| !word.is_empty())
    })
}

pub(super) fn has(name: &str, list: &str) -> bool {
    words(name).any(|word| is_among(word, list))
}

fn is_made_of(name: &str, lists: &[&str]) -> bool {
    words(name).all(|word| lists.iter().any(|list| is_among(word, list)))
}

pub(super) fn role(name: &str, of: Quantity) -> Role {
    // The column of `f(n)` is not n.
    let name = name.split(['(', '[']).next().unwrap_or_default();
    let only_for = |is_wanted: bool| if is_wanted { Role::Answer } else { Role::Measure };
    let has = |list| has(name, list);
    match words(name).last() {
        Some("n" | "N") => Role::N,
        _ if has("expected|want|correct|pass|passed|ok|done|finished|match|dtype|预期结果") => Role::Test,
        _ if has(MEASURES) => Role::Measure,
        _ if has(WIN) || has(LOSE) => only_for(matches!(of, Quantity::Outcome | Quantity::Losing)),
        _ if has("g|sg|grundy|nim|mex") => only_for(of == Quantity::Nim),
        _ if has("length") => only_for(of == Quantity::Length),
        _ if has("dp|memo|result|results|answer|answers|ans|outcome|output|got|actual|mine|输出") => {
            Role::Answer
        }
        _ if has("case|test|example|sample|示例") => Role::Case,
        _ if has(PILES) && is_made_of(name, &[PILES, FILLERS]) => Role::Pile,
        _ => Role::None,
    }
}

/// Whether `name` asks who wins, and has no other word.
pub(super) fn asks_who_wins(name: &str) -> bool {
    (has(name, WIN) || has(name, LOSE)) && is_made_of(name, &[WIN, LOSE, SECOND, NOT, FILLERS, PILES, "1|2"])
}

/// Whether a `true` by this name is a loss for the first player, as under `is_losing`. None where that is unclear.
pub(super) fn is_reversed(name: &str) -> Option<bool> {
    let (wins, loses, denies) = (has(name, WIN), has(name, LOSE), has(name, NOT));
    let is_second = has(name, SECOND) || has(name, "player") && has(name, "2");
    let lower = name.to_ascii_lowercase().replace("clos", "").replace("dp", "");
    let is_doubtful =
        has(name, DOUBTFUL) || !(wins && loses) && DOUBTFUL_PARTS.iter().any(|part| lower.contains(part));
    if !(is_doubtful || is_second || denies || loses && !wins) {
        return Some(false);
    }
    (asks_who_wins(name) && wins != loses && !name.starts_with('!')).then_some(loses ^ is_second ^ denies)
}
