//! A question as JavaScript gives it, read into one that the core can trust.

use crate::answers::{Desk, check, sequence};
use crate::game::{Ending, Game};
use crate::input::{characters, list, number};
use crate::question::{Move, Order, Position, Question, Sequence, Solver};
use crate::refusal::{Excerpt, Refusal, Result, Sentence, Ungrouped, excerpt, say};
use crate::solvers::choice::choose;

/// A JavaScript value. Whole numbers, bigints and booleans arrive as their text.
#[derive(Clone, Debug)]
pub(crate) enum Raw {
    Text(String),
    Fraction(String),
    List(Vec<Raw>),
    Record(Vec<(String, Raw)>),
    /// Anything else, such as `null`, by name.
    Other(String),
    /// A list with this many items, which is more than any key takes.
    LongList(u32),
}

impl Raw {
    pub fn text(&self) -> Result<&str> {
        Err(Refusal::invalid(match self {
            Self::Text(text) => return Ok(text),
            Self::Fraction(text) => say::not_whole(excerpt(text)),
            Self::List(_) => say::unexpected_list(),
            Self::Record(_) => say::unexpected_object(),
            Self::Other(name) => say::unexpected_value(name),
            Self::LongList(count) => say::too_many_items(Ungrouped((*count).into())),
        }))
    }

    pub fn number(&self) -> Result<u64> {
        number::read(self.text()?)
    }

    fn choice<T: Copy>(&self, unknown: fn(Excerpt) -> Sentence, choices: &[(&str, T)]) -> Result<T> {
        let names: Vec<&str> = choices.iter().map(|choice| choice.0).collect();
        let index =
            self.index_among(&names, unknown).map_err(|refusal| refusal.advising(say::use_one_of(&names)))?;
        Ok(choices[index].1)
    }

    fn index_among(&self, names: &[&str], unknown: fn(Excerpt) -> Sentence) -> Result<usize> {
        let typed = self.text()?;
        let wanted = characters::as_name(typed).replace('-', "");
        let found = names.iter().position(|name| name.replace('-', "") == wanted);
        found.ok_or_else(|| Refusal::invalid(unknown(excerpt(typed))))
    }

    fn numbers(&self) -> Result<Vec<u64>> {
        match self {
            Self::List(items) => items.iter().map(Self::number).collect(),
            single => list::read_numbers(single.text()?),
        }
    }

    fn game(&self) -> Result<Game> {
        match self {
            Self::List(_) => Game::from_amounts(&self.numbers()?),
            single => Game::from_text(single.text()?),
        }
    }

    fn opening(&self) -> Result<Vec<Move>> {
        match self {
            Self::List(items) => items.iter().map(Self::one_move).collect(),
            single => {
                list::items(single.text()?)?.iter().map(|item| read_move(item, list::read_item)).collect()
            }
        }
    }

    fn one_move(&self) -> Result<Move> {
        let Self::Record(entries) = self else { return read_move(self.text()?, number::read) };
        match (find(entries, "pile"), find(entries, "take"), entries.len()) {
            (Some(pile), Some(take), 2) => Ok(from_pile(pile.number()?, take.number()?)),
            _ => Err(Refusal::invalid(say::move_shape())),
        }
    }
}

/// `4`, or `1:4` for four stones from pile 1.
fn read_move(text: &str, read: fn(&str) -> Result<u64>) -> Result<Move> {
    match text.split_once(':') {
        Some((pile, take)) => Ok(from_pile(read(pile)?, read(take)?)),
        None => read(text).map(Move::Take),
    }
}

fn from_pile(pile: u64, take: u64) -> Move {
    Move::FromPile { pile: usize::try_from(pile).unwrap_or(usize::MAX), take }
}

fn find<'a>(entries: &'a [(String, Raw)], key: &str) -> Option<&'a Raw> {
    entries.iter().find(|entry| entry.0 == key).map(|entry| &entry.1)
}

/// A question's keys, with those that every operation shares already read.
pub(super) struct Fields {
    entries: Vec<(String, Raw)>,
    pub game: Game,
    pub ending: Ending,
    solver: Solver,
    order: Order,
}

const ENDINGS: [(&str, Ending); 2] = [("true", Ending::StuckWins), ("false", Ending::StuckLoses)];

impl Fields {
    pub fn new(raw: Raw, keys: &[&str]) -> Result<Self> {
        let Raw::Record(entries) = raw else {
            return Err(Refusal::invalid(say::not_a_question()));
        };
        if let Some((key, _)) = entries.iter().find(|(key, _)| !keys.contains(&key.as_str())) {
            return Err(Refusal::invalid(say::unknown_key(excerpt(key))).advising(say::use_one_of(keys)));
        }
        let mut fields = Self {
            entries,
            game: Game::square(),
            ending: Ending::default(),
            solver: Solver::default(),
            order: Order::default(),
        };
        if let Some(game) = fields.read("game", Raw::game)? {
            fields.game = game;
        }
        fields.ending =
            fields.read("misere", |raw| raw.choice(say::unknown_misere, &ENDINGS))?.unwrap_or_default();
        fields.solver =
            fields.read("solver", |raw| raw.choice(say::unknown_solver, &Solver::NAMES))?.unwrap_or_default();
        fields.order =
            fields.read("order", |raw| raw.choice(say::unknown_order, &Order::NAMES))?.unwrap_or_default();
        Ok(fields)
    }

    pub fn read<'a, T>(
        &'a self,
        key: &'static str,
        read: impl FnOnce(&'a Raw) -> Result<T>,
    ) -> Result<Option<T>> {
        find(&self.entries, key).map(read).transpose().map_err(|refusal| refusal.about(key))
    }

    pub fn question(&self, desk: Desk<'_>) -> Result<Question> {
        let several = find(&self.entries, "piles").is_some();
        if several && find(&self.entries, "n").is_some() {
            return Err(Refusal::invalid(say::both_n_and_piles()).about("piles"));
        }
        let variant = &desk.shelf.tables(&self.game, self.ending).variant;
        let reach = choose(self.solver, variant, several)?.reach;
        let position = if several {
            self.read("piles", |raw| raw.numbers().map(Position::Piles))
        } else {
            self.read("n", |raw| raw.number().map(Position::Pile))
        };
        let position = position
            .and_then(|position| position.ok_or_else(|| Refusal::invalid(say::missing_key("n")).about("n")))
            .map_err(|refusal| refusal.advising(check::range(variant, reach, several)))?;
        let opening = self.read("opening", Raw::opening)?.unwrap_or_default();
        Ok(Question {
            game: self.game.clone(),
            position,
            solver: self.solver,
            order: self.order,
            ending: self.ending,
            opening,
        })
    }

    /// A number that belongs to no question, so that its refusal names no key.
    pub fn lone_number(&self) -> Result<u64> {
        find(&self.entries, "text").map_or_else(|| number::read(""), Raw::number)
    }

    /// What a sequence lists, and up to where.
    pub fn sequence(&self, desk: Desk<'_>) -> Result<(Sequence, u64)> {
        let of = self
            .read("of", |raw| raw.choice(say::unknown_sequence, &Sequence::NAMES))?
            .unwrap_or(Sequence::Losing);
        let variant = &desk.shelf.tables(&self.game, self.ending).variant;
        choose(self.solver, variant, self.solver == Solver::NimValues)?;
        let limit = sequence::limit(variant, of)?;
        let up_to = self
            .read("upTo", Raw::number)
            .and_then(|up_to| up_to.ok_or_else(|| Refusal::invalid(say::missing_key("upTo")).about("upTo")));
        Ok((of, up_to.map_err(|refusal| refusal.advising(say::up_to_range(limit)))?))
    }
}
