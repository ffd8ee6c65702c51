//! The words of a paste: those that are answers, and those that name the value after or under them.

use crate::input::characters::is_one_of;

/// How a paste writes a win and a loss. It keeps to one way, so `win` can be a label beside `true`,
/// and `N` a win beside `P` but a loss beside `Y`.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Vocabulary {
    Truth,
    /// A player, a verb, or both: `Bob`, `loses`, `first player wins`.
    Phrases,
    YesNo,
    /// The letter of a win and that of a loss. They may run together, as in `WLW`.
    Letters(u8, u8),
    Numbers,
}

/// Of two that fit a paste equally well, the earlier is taken.
pub(super) const VOCABULARIES: [Vocabulary; 11] = {
    use Vocabulary::*;
    let letters = [Letters(b'w', b'l'), Letters(b't', b'f'), Letters(b'a', b'b'), Letters(b'o', b'x')];
    let [wl, tf, ab, ox] = letters;
    [Truth, Phrases, YesNo, wl, tf, YES_NO_LETTERS, NEXT_PREVIOUS, ab, ox, Numbers, BITS]
};
pub(super) const YES_NO_LETTERS: Vocabulary = Vocabulary::Letters(b'y', b'n');
pub(super) const NEXT_PREVIOUS: Vocabulary = Vocabulary::Letters(b'n', b'p');
pub(super) const BITS: Vocabulary = Vocabulary::Letters(b'1', b'0');

impl Vocabulary {
    /// Whether `word` says that the first player wins. Of a run of letters, the first.
    pub fn answer(self, word: &str) -> Option<bool> {
        let (wins, losses) = match self {
            // With numpy's, and those of spreadsheets in other languages.
            Self::Truth | Self::Numbers => (
                "true np.true_ wahr vrai verdadero verdadeiro ИСТИНА",
                "false np.false_ falsch faux falso ЛОЖЬ",
            ),
            Self::Phrases => {
                ("win wins winning won hot 胜 必胜", "lose loses losing lost loss cold 负 败 必败")
            }
            Self::YesNo => ("yes", "no"),
            Self::Letters(win, loss) => {
                let is_run = word.bytes().all(|letter| letter == win || letter == loss);
                return is_run.then(|| word.starts_with(char::from(win)));
            }
        };
        if is_one_of(word, wins) { Some(true) } else { is_one_of(word, losses).then_some(false) }
    }
}

/// What a label or a heading says, as a set of the flags below. 0 is an unknown word.
pub(super) type Name = u16;

pub(super) const N: Name = 1;
/// It is n unless something else is called so.
pub(super) const PILE: Name = 1 << 1;
/// A table's own numbering, which is n where nothing else is.
pub(super) const INDEX: Name = 1 << 2;
/// It counts the tests, which says nothing of their n.
pub(super) const CASE: Name = 1 << 3;
pub(super) const OUTCOME: Name = 1 << 4;
pub(super) const NIM: Name = 1 << 5;
pub(super) const LENGTH: Name = 1 << 6;
/// Something other than n and the answer.
pub(super) const ASIDE: Name = 1 << 7;
/// It names the number before it.
pub(super) const UNIT: Name = 1 << 8;
/// It marks a line that is about the answers, and holds none.
pub(super) const REMARK: Name = 1 << 9;
pub(super) const WIN: Name = 1 << 10;
pub(super) const LOSE: Name = 1 << 11;
pub(super) const FIRST: Name = 1 << 12;
pub(super) const SECOND: Name = 1 << 13;
pub(super) const NOT: Name = 1 << 14;
pub(super) const FILLER: Name = 1 << 15;

pub(super) const ANSWER: Name = OUTCOME | NIM | LENGTH;
pub(super) const PLAYER: Name = FIRST | SECOND;
/// The flags that say whose win a `true` is.
pub(super) const SENSE: Name = WIN | LOSE | PLAYER | NOT;

const NAMES: [(Name, &str); 17] = [
    (N, "n"),
    (PILE | UNIT, "stone stones"),
    (PILE, "i k x pile position pos size input key number"),
    (INDEX, "index idx id row"),
    (CASE, "case test example sample"),
    (ANSWER, "dp memo result results answer answers ans output out got actual mine my"),
    (OUTCOME, "outcome"),
    (OUTCOME | LOSE, "cold isp is_p"),
    (NIM, "g sg mex"),
    (LENGTH, "length"),
    (ASIDE | UNIT, "ms s us ns seconds calls steps moves"),
    (ASIDE, "time move take takes taking expected want ok pass passed correct match depth dtype shape"),
    (
        REMARK,
        "or vs if means explanation note total elapsed done finished exit exited process positions prototype",
    ),
    (FIRST, "alice first 1st p1 player1 先手"),
    (SECOND, "bob second 2nd p2 player2 b 后手"),
    (NOT, "not cannot can't doesn't won't never"),
    (FILLER, "player the a is can will does for you game value values item items slot slots"),
];

/// Found inside longer words too, such as `winnerSquareGame` and `second_player_wins`.
const STEMS: [(Name, &str); 7] = [
    (OUTCOME | WIN, "win"),
    (OUTCOME | LOSE, "lose losing loss"),
    (NIM, "nim grundy"),
    (ASIDE, "time move expect"),
    (FIRST, "alice first"),
    (SECOND, "bob second"),
    (ANSWER, "result answer"),
];

pub(super) fn name(word: &str) -> Name {
    if let Some(&(name, _)) = NAMES.iter().find(|(_, words)| is_one_of(word, words)) {
        return name;
    }
    let holds = |stem: &str| word.as_bytes().windows(stem.len()).any(|part| part == stem.as_bytes());
    STEMS.iter().filter(|(_, stems)| stems.split(' ').any(holds)).fold(0, |name, stem| name | stem.0)
}

/// Whether a `true` by this name is a loss for the first player, as under `losing` or `Bob wins`.
pub(super) fn is_reversed(name: Name) -> bool {
    let has_one_verb = (name & WIN == 0) != (name & LOSE == 0);
    has_one_verb && (name & LOSE != 0) ^ (name & PLAYER == SECOND) ^ (name & NOT != 0)
}

/// What a memo holds where it has no answer yet.
pub(super) fn is_unfilled(word: &str) -> bool {
    is_one_of(word, "-1 -1. -1.0 null none nil undefined na nan n/a empty unknown ? _ .")
}

pub(super) fn is_code(word: &str) -> bool {
    is_one_of(word, "def return")
}
