//! A question as JavaScript gives it, read into one that the core can trust.

use crate::answers::{Desk, check, sequence};
use crate::error::{Error, Result};
use crate::game::{Ending, Game};
use crate::input::{characters, list, number};
use crate::question::{Move, Order, Position, Question, Sequence, Solver};
use crate::text::{either, quoted};

/// A JavaScript value. Whole numbers, bigints and booleans arrive as their text.
#[derive(Clone, Debug)]
pub(crate) enum Raw {
    Text(String),
    Fraction(String),
    List(Vec<Raw>),
    Record(Vec<(String, Raw)>),
    /// Anything else, such as `null`, by name.
    Other(String),
}

impl Raw {
    pub fn text(&self) -> Result<&str> {
        Err(Error::invalid(match self {
            Self::Text(text) => return Ok(text),
            Self::Fraction(text) => format!("{} is not a whole number.", quoted(text)),
            Self::List(_) => "A list does not fit here.".into(),
            Self::Record(_) => "An object does not fit here.".into(),
            Self::Other(name) => format!("The value {name} does not fit here."),
        }))
    }

    pub fn number(&self) -> Result<u64> {
        number::read(self.text()?)
    }

    fn choice<T: Copy>(&self, noun: &str, choices: &[(&str, T)]) -> Result<T> {
        let advice = || format!("Use {}.", either(choices.iter().map(|choice| choice.0)));
        let typed = self.text().map_err(|error| error.advising(&advice()))?;
        let name = characters::as_name(typed).replace('-', "");
        let found = choices.iter().find(|choice| choice.0.replace('-', "") == name);
        found
            .map(|choice| choice.1)
            .ok_or_else(|| Error::invalid(format!("{} is not {noun}.", quoted(typed))).advising(&advice()))
    }

    fn numbers(&self) -> Result<Vec<u64>> {
        match self {
            Self::List(items) => items.iter().map(Self::number).collect(),
            single => list::read_numbers(single.text()?),
        }
    }

    fn game(&self) -> Result<Game> {
        match self {
            Self::List(_) => Game::from_moves(&self.numbers()?),
            single => single.text()?.parse(),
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
            _ => Err(Error::invalid("A move is an amount, or { pile, take }.")),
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
            return Err(Error::invalid("A question is an object, such as { game: \"square\", n: 7 }."));
        };
        if let Some((key, _)) = entries.iter().find(|(key, _)| !keys.contains(&key.as_str())) {
            return Err(Error::invalid(format!(
                "{} is not a key of this question. Use {}.",
                quoted(key),
                either(keys)
            )));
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
            fields.read("misere", |raw| raw.choice("a value of misere", &ENDINGS))?.unwrap_or_default();
        fields.solver =
            fields.read("solver", |raw| raw.choice("a solver", &Solver::NAMES))?.unwrap_or_default();
        fields.order = fields.read("order", |raw| raw.choice("an order", &Order::NAMES))?.unwrap_or_default();
        Ok(fields)
    }

    pub fn read<'a, T>(
        &'a self,
        key: &'static str,
        read: impl FnOnce(&'a Raw) -> Result<T>,
    ) -> Result<Option<T>> {
        find(&self.entries, key).map(read).transpose().map_err(|error| error.about(key))
    }

    pub fn question(&self, desk: Desk<'_>) -> Result<Question> {
        let several = find(&self.entries, "piles").is_some();
        if several && find(&self.entries, "n").is_some() {
            return Err(Error::invalid("Give n for one pile or piles for several, not both.").about("piles"));
        }
        let variant = &desk.shelf.tables(&self.game, self.ending).variant;
        let limit = check::pile_limit(variant, self.solver, several)?;
        let position = if several {
            self.read("piles", |raw| raw.numbers().map(Position::Piles))
        } else {
            self.read("n", |raw| raw.number().map(Position::Pile))
        };
        let position = position
            .and_then(|position| position.ok_or_else(|| Error::invalid("The question has no n.").about("n")))
            .map_err(|error| error.advising(&check::range(variant, limit, several)))?;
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

    /// What a sequence lists, and up to where.
    pub fn sequence(&self, desk: Desk<'_>) -> Result<(Sequence, u64)> {
        let of =
            self.read("of", |raw| raw.choice("a sequence", &Sequence::NAMES))?.unwrap_or(Sequence::Losing);
        let variant = &desk.shelf.tables(&self.game, self.ending).variant;
        check::pile_limit(variant, self.solver, self.solver == Solver::NimValues)?;
        let range =
            format!("Use a whole number up to {}.", crate::text::grouped(sequence::limit(variant, of)?));
        let up_to = self
            .read("upTo", Raw::number)
            .and_then(|up_to| up_to.ok_or_else(|| Error::invalid("The question has no upTo.").about("upTo")));
        Ok((of, up_to.map_err(|error| error.advising(&range))?))
    }
}
