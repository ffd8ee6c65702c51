//! The closed set of answers: the pairs of words for a win and a loss. `docs/checking.md` lists them.

use super::cell::{Cell, Kind, whole_number};
use super::paste::Hints;

/// A set of pairs, as a bit for each. A column keeps to one pair, so `N` is a win beside `P` and a loss beside `Y`.
pub(super) type Pairs = u16;

/// The spellings of a win, and those of a loss.
const PAIRS: [(&str, &str); 9] = [
    ("true|1|np.true_|wahr|vrai|verdadero|verdadeiro|ИСТИНА", "false|0|np.false_|falsch|faux|falso|ЛОЖЬ"),
    ("1", "0"),
    ("yes", "no"),
    ("t", "f"),
    ("y", "n"),
    ("o|○|◯|〇|⭕|✓|✔|✅", "x|×|✕|✖|✗|✘|❌"),
    ("w", "l"),
    ("n", "p"),
    ("a", "b"),
];
const TRUTH: Pairs = 1;
/// The pairs that only say yes or no, so that their label tells to what.
pub(super) const YES_OR_NO: Pairs = 0b11_1111;
/// A player, a verb or both.
const PHRASES: Pairs = 1 << PAIRS.len();
/// Letters or digits that are an answer each, as in `WLW`. This bit is no pair.
pub(super) const RUN: Pairs = PHRASES << 1;
/// For a number that is a nim-value or a length, and for the words that the reader gave.
pub(super) const ANY: Pairs = RUN - 1;

const PLAYERS: (&str, &str) = (
    "alice|first player|first|player 1|player1|player a|p1|先手",
    "bob|second player|second|player 2|player2|player b|p2|后手",
);
/// With the words of the page's own Markdown table, in each of its languages.
const VERBS: (&str, &str) = (
    "wins|winning|win|won|can win|will win|n-position|hot|ganadora|выигрыш|必胜|胜",
    "loses|losing|lose|lost|loss|cannot win|can't win|does not win|doesn't win|won't win|will lose|p-position|cold|perdedora|проигрыш|必败|败|负",
);
/// The last of them is the empty cell.
const UNFILLED: &str = "-1|-1.0|null|none|nil|undefined|na|nan|n/a|empty|unknown|?|-|_|.|";

/// As bytes, which are much quicker to split than text.
fn spellings(list: &str) -> impl Iterator<Item = &[u8]> {
    list.as_bytes().split(|&byte| byte == b'|')
}

pub(crate) fn is_among(word: &str, list: &str) -> bool {
    spellings(list).any(|one| one.eq_ignore_ascii_case(word.as_bytes()))
}

/// What follows `word` at the start of `text`.
fn after<'a>(text: &'a str, word: &[u8]) -> Option<&'a str> {
    let starts = text.as_bytes().get(..word.len())?.eq_ignore_ascii_case(word);
    let rest = starts.then(|| &text[word.len()..])?;
    let goes_on = rest.trim_start_matches('\'').starts_with(|next: char| next.is_ascii_alphanumeric());
    (!goes_on).then_some(rest)
}

/// What follows the phrase at the start of `text`, and whether it says that the first player wins.
fn phrase(text: &str) -> Option<(&str, bool)> {
    fn side<'a>(text: &'a str, (wins, loses): (&str, &str)) -> Option<(&'a str, bool)> {
        let find = |list: &str| spellings(list).find_map(|word| after(text, word));
        find(wins).map(|rest| (rest, true)).or_else(|| Some((find(loses)?, false)))
    }
    // Most of a long paste is numbers, which are spared the search.
    if text.starts_with(|first: char| first.is_ascii_digit()) {
        return None;
    }
    let player = side(after(text, b"the").map_or(text, |rest| rest.trim_start_matches(' ')), PLAYERS);
    let Some((rest, is_first)) = player.or_else(|| side(text, PAIRS[8])) else { return side(text, VERBS) };
    let verb = side(rest.strip_prefix(' ').unwrap_or(rest), VERBS);
    verb.map(|(rest, wins)| (rest, wins == is_first)).or(player)
}

/// The length of the longest phrase, or words that the reader gave, that `text` starts with.
pub(super) fn phrase_length(text: &str, hints: &Hints) -> usize {
    let given = |word: Option<&str>| after(text, word?.as_bytes());
    let rests = [given(hints.win), given(hints.loss), phrase(text).map(|(rest, _)| rest)];
    rests.iter().flatten().map(|rest| text.len() - rest.len()).max().unwrap_or(0)
}

/// The pairs in which `word` is a win, and those in which it is a loss.
pub(super) fn sides(word: &str) -> (Pairs, Pairs) {
    let word = word.strip_suffix(".0").unwrap_or(word);
    let mut sides = (0, 0);
    for (index, (wins, losses)) in PAIRS.iter().enumerate() {
        sides.0 |= Pairs::from(is_among(word, wins)) << index;
        sides.1 |= Pairs::from(is_among(word, losses)) << index;
        if sides != (0, 0) && word.len() > 1 {
            return sides;
        }
    }
    match phrase(word) {
        Some(("", true)) => (PHRASES, 0),
        Some(("", false)) => (0, PHRASES),
        _ => sides,
    }
}

/// The other half of the pair of `word`.
pub(super) fn opposite(word: &str) -> &'static str {
    let (wins, losses) = sides(word);
    let pair = PAIRS.get((wins | losses).checked_ilog2().unwrap_or(0) as usize).unwrap_or(&VERBS);
    if wins == 0 { pair.0 } else { pair.1 }.split('|').next().unwrap_or_default()
}

pub(super) fn cell<'a>(text: &'a str, hints: &Hints) -> Cell<'a> {
    let pairs_of = |word: &str| {
        let (wins, losses) = if hints.meaning_of(word).is_some() { (ANY, 0) } else { sides(word) };
        wins | losses
    };
    let is_number = whole_number(text).is_some();
    let mut pairs = if hints.wants_outcomes() { pairs_of(text) } else { ANY * Pairs::from(is_number) };
    if let Some(first) = text.chars().next().filter(|_| pairs == 0 && hints.wants_outcomes()) {
        let letters = [first, text.chars().find(|&letter| letter != first).unwrap_or(first)];
        let [one, other] = letters.map(|letter| pairs_of(letter.encode_utf8(&mut [0; 4])) & !TRUTH);
        if one & other != 0 && text.chars().all(|letter| letter == letters[0] || letter == letters[1]) {
            pairs = one & other | RUN;
        }
    }
    let kind = match text.as_bytes() {
        _ if is_number => Kind::Number,
        _ if pairs != 0 => Kind::Word,
        _ if is_among(text.trim(), UNFILLED) => Kind::Unfilled,
        _ if !hints.wants_outcomes() && is_among(text, "true|false") => Kind::Other,
        [b'0'..=b'9', ..] | [b'-', b'0'..=b'9', ..] | [b'.', .., b'.'] => Kind::Other,
        _ => Kind::Text,
    };
    Cell { text, kind, pairs, ..Cell::default() }
}
