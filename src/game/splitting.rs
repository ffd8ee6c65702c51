//! Games in which a move may split a pile: those with an octal code, and Grundy's game.

use super::rules::{Choices, Edge, Rules, every_choice, sorted_piles};
use super::{GameKind, Presentation, Typed};
use crate::limits::CODE_DIGITS;
use crate::phrase::Phrase;
use crate::position::{Move, Position};
use crate::refusal::{Refusal, Result, Sentence, excerpt, say};
use std::rc::Rc;

/// A digit of a code is the sum of what taking that many stones may leave of a pile.
pub(crate) const NOTHING: u8 = 1;
pub(crate) const ONE_PART: u8 = 2;
pub(crate) const TWO_PARTS: u8 = 4;

/// Each game's standard name, its other names, its code, and the last part of the kinds of its phrases.
const NAMED: [(&str, &[&str], &str, &str); 4] = [
    ("kayles", &["kayles"], "077", "kayles"),
    ("dawson", &["dawson", "dawsons", "dawsons-chess", "dawson-chess"], "0137", "dawson"),
    ("flip-game", &["flip", "flip-game-ii", "flip-game-2", "dawsons-kayles"], "007", "flip"),
    ("grundy", &["grundy", "grundys"], "4", "grundy"),
];
const FLIP_GAME: &str = NAMED[2].0;
const GRUNDY: &str = NAMED[3].0;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct Splitting {
    /// By the amount that is taken, from 0.
    digits: [u8; CODE_DIGITS + 1],
    pub largest_take: usize,
    /// Whether the two parts must differ in size.
    pub is_unequal: bool,
}

pub(super) fn read(typed: &Typed<'_>) -> Result<Option<Rc<dyn Rules>>> {
    let named = NAMED.iter().find(|named| named.1.contains(&typed.name));
    Ok(named.map(|&(name, _, digits, _)| Rc::new(Splitting::new(digits, name == GRUNDY)) as _))
}

/// Reads `0.77`, `.77`, `·77` or `4.07`. In plain text a raised point is a star.
pub(super) fn read_code(text: &str, plain: &str) -> Result<Option<Rc<dyn Rules>>> {
    let Some((before @ ("" | "0" | "4"), after)) = plain.split_once(['.', '*']) else { return Ok(None) };
    if after.is_empty() || !after.bytes().all(|digit| digit.is_ascii_digit()) || text.contains(['*', '×']) {
        return Ok(None);
    }
    let after = after.trim_end_matches('0');
    let refusal = if after.contains(['8', '9']) {
        Refusal::invalid(say::code_digit(excerpt(text)))
    } else if after.len() > CODE_DIGITS {
        Refusal::too_large(say::code_too_long(excerpt(text), CODE_DIGITS))
    } else {
        let first = if before == "4" { before } else { "0" };
        return Ok(Some(Rc::new(Splitting::new(&[first, after].concat(), false))));
    };
    Err(refusal.advising(say::code_example()))
}

/// The places where one amount may be taken from one pile, from the left.
#[derive(Clone, Copy)]
pub(crate) struct Places {
    pub count: u64,
    take: u64,
    /// The stones that stay.
    rest: u64,
    first: u64,
    step: u64,
    /// A place that is left out.
    gap: u64,
}

impl Places {
    /// The stones that stay on the left and on the right of the place at `index`.
    pub fn parts(&self, index: u64) -> (u64, u64) {
        let left = self.first + index * self.step;
        let left = left + u64::from(left >= self.gap);
        (left, self.rest - left)
    }

    pub fn take(&self) -> u64 {
        self.take
    }

    pub fn move_at(&self, pile: usize, index: u64) -> Move {
        let (left, right) = self.parts(index);
        Move::Split { pile, take: self.take, left, right }
    }
}

impl Splitting {
    /// `code` has no point.
    fn new(code: &str, is_unequal: bool) -> Self {
        let mut digits = [0; CODE_DIGITS + 1];
        digits.iter_mut().zip(code.bytes()).for_each(|(digit, typed)| *digit = typed - b'0');
        Self { digits, largest_take: code.len() - 1, is_unequal }
    }

    /// One for each amount, from 0 to the largest that is ever taken.
    pub fn digits(&self) -> &[u8] {
        &self.digits[..=self.largest_take]
    }

    /// Whether its position may be given as a board of plus and minus signs.
    pub fn has_board(&self) -> bool {
        self.name() == FLIP_GAME
    }

    /// The moves from a pile, by their amounts from the smallest.
    pub fn places(&self, pile: u64) -> Vec<Places> {
        let mut all = Vec::new();
        for (take, &digit) in (0..=pile).zip(self.digits()) {
            let rest = pile - take;
            let (count, first, step) = match (digit & ONE_PART != 0, digit & TWO_PARTS != 0) {
                _ if rest == 0 => ((digit & NOTHING).into(), 0, 0),
                (true, true) => (rest + 1, 0, 1),
                (true, false) => (2, 0, rest),
                (false, true) => (rest - 1, 1, 1),
                (false, false) => (0, 0, 0),
            };
            let has_gap = self.is_unequal && rest.is_multiple_of(2) && count > 0;
            let (count, gap) = if has_gap { (count - 1, rest / 2) } else { (count, u64::MAX) };
            all.extend((count > 0).then_some(Places { count, take, rest, first, step, gap }));
        }
        all
    }

    fn allows(&self, take: u64, left: u64, right: u64) -> bool {
        let needed = [NOTHING, ONE_PART, TWO_PARTS][usize::from(left > 0) + usize::from(right > 0)];
        take <= self.largest_take as u64
            && self.digits[take as usize] & needed != 0
            && !(self.is_unequal && left == right)
    }

    fn named(&self) -> Option<(&'static str, &'static str)> {
        let named = NAMED.iter().find(|named| Self::new(named.2, named.0 == GRUNDY) == *self)?;
        Some((named.0, named.3))
    }

    fn phrase(&self, group: &str) -> Phrase {
        match self.named() {
            Some((_, kind)) => Phrase::new(&[group, kind].concat()),
            None => Phrase::new(&[group, "octal"].concat()).with("code", self.name().as_str()),
        }
    }
}

impl Rules for Splitting {
    fn moves(&self, from: &Position) -> Vec<Edge> {
        every_choice(self, from)
    }

    fn splitting(&self) -> Option<Splitting> {
        Some(*self)
    }

    fn simplest(&self, position: Position) -> Position {
        sorted_piles(position.piles())
    }

    fn position_count(&self, from: &Position) -> u64 {
        1 << from.piles().iter().fold(0, |stones, pile| (stones + pile).min(63))
    }

    fn choices(&self, from: &Position, pile: usize) -> Choices {
        let all = self.places(from.piles()[pile]);
        Choices::new(all.iter().map(|places| places.count).sum(), move |mut index| {
            let mut own = 0;
            while index >= all[own].count {
                index -= all[own].count;
                own += 1;
            }
            all[own].move_at(pile, index)
        })
    }

    /// The parts that have stones take the place of their pile.
    fn follow(&self, from: &Position, played: Move) -> Edge {
        let Move::Split { pile, take, left, .. } = played else { unreachable!("a legal move") };
        let right = from.piles()[pile] - take - left;
        let parts = &[left, right][usize::from(left == 0)..];
        let parts = &parts[..parts.len() - usize::from(right == 0)];
        let piles = [&from.piles()[..pile], parts, &from.piles()[pile + 1..]].concat();
        Edge::new(Move::Split { pile, take, left, right }, piles.into())
    }

    fn objection(&self, from: &Position, played: Move) -> Option<Sentence> {
        let Move::Split { pile, take, left, .. } = played else { return Some(say::move_needs_place()) };
        let size = from.piles()[pile];
        match size.checked_sub(take.saturating_add(left)) {
            Some(right) if self.allows(take, left, right) => None,
            Some(right) if self.is_unequal && take == 0 && right == left => Some(say::parts_are_equal(size)),
            _ if take == 0 => Some(say::not_a_cut(size, left)),
            _ => Some(say::not_a_split(take, size, left)),
        }
    }
}

impl Presentation for Splitting {
    fn name(&self) -> String {
        if let Some((name, _)) = self.named() {
            return name.into();
        }
        let digits = &self.digits[..=self.largest_take.max(1)];
        let mut code: String = digits.iter().map(|digit| char::from(b'0' + digit)).collect();
        code.insert(1, '.');
        code
    }

    fn title(&self) -> Phrase {
        self.phrase("game.")
    }

    fn rule(&self) -> Phrase {
        self.phrase("rule.")
    }

    /// A code without a name gets a sentence for each digit that it has, with that digit's amounts.
    fn details(&self) -> Vec<Phrase> {
        if self.named().is_some() {
            return Vec::new();
        }
        let mut sentences = Vec::from_iter((self.digits[0] > 0).then(|| Phrase::new("rule.cut")));
        for (take, &digit) in self.digits().iter().enumerate().skip(1) {
            if digit > 0 && !self.digits[1..take].contains(&digit) {
                let takes: Vec<u64> = (take as u64..=self.largest_take as u64)
                    .filter(|&other| self.digits[other as usize] == digit)
                    .collect();
                let phrase = Phrase::new(&["rule.digit", &u64::from(digit).to_string()].concat());
                sentences.push(phrase.with("count", takes[takes.len() - 1]).with("takes", takes.as_slice()));
            }
        }
        if sentences.is_empty() { vec![Phrase::new("rule.noMove")] } else { sentences }
    }

    fn kind(&self) -> GameKind {
        GameKind::Split
    }
}
