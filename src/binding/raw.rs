//! One JavaScript value, read as whatever its key calls for.

use crate::game::Game;
use crate::input::{characters, list, number, row};
use crate::limits::CHOSEN_PILES;
use crate::position::{Move, PileSet};
use crate::refusal::{Excerpt, Refusal, Result, Sentence, Ungrouped, excerpt, say};

/// A JavaScript value. Whole numbers, bigints and booleans arrive as their text.
#[derive(Clone, Debug)]
#[cfg_attr(not(feature = "binding"), allow(dead_code, reason = "only `wasm` makes these"))]
pub(super) enum Raw {
    Text(String),
    Fraction(String),
    List(Vec<Raw>),
    /// A row or piles whose items are all whole numbers. A million of them would be slow to read as text.
    Row(Vec<i64>),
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
            Self::List(_) | Self::Row(_) => say::unexpected_list(),
            Self::Record(_) => say::unexpected_object(),
            Self::Other(name) => say::unexpected_value(name),
            Self::LongList(count) => say::too_many_items(Ungrouped((*count).into())),
        }))
    }

    pub fn number(&self) -> Result<u64> {
        number::read(self.text()?)
    }

    pub fn choice<T: Copy>(&self, unknown: fn(Excerpt) -> Sentence, choices: &[(&str, T)]) -> Result<T> {
        let names: Vec<&str> = choices.iter().map(|choice| choice.0).collect();
        let index =
            self.index_among(&names, unknown).map_err(|refusal| refusal.advising(say::use_one_of(&names)))?;
        Ok(choices[index].1)
    }

    pub fn switch(&self, unknown: fn(Excerpt) -> Sentence) -> Result<bool> {
        let index = self.index_among(&["false", "true", "0", "1", "no", "yes", "off", "on"], unknown);
        Ok(index.map_err(|refusal| refusal.advising(say::use_one_of(&["true", "false"])))? % 2 == 1)
    }

    fn index_among(&self, names: &[&str], unknown: fn(Excerpt) -> Sentence) -> Result<usize> {
        let typed = self.text()?;
        let wanted = characters::as_name(typed).replace('-', "");
        let found = names.iter().position(|name| name.replace('-', "") == wanted);
        found.ok_or_else(|| Refusal::invalid(unknown(excerpt(typed))))
    }

    pub fn numbers(&self) -> Result<Vec<u64>> {
        match self {
            Self::List(items) => items.iter().map(Self::number).collect(),
            Self::Row(items) => list::as_piles(items),
            single => list::read_numbers(single.text()?),
        }
    }

    pub fn row(&self) -> Result<Vec<i64>> {
        match self {
            Self::Row(values) => Ok(values.clone()),
            Self::List(items) => items.iter().map(|item| row::read_alone(item.text()?)).collect(),
            single => row::read(single.text()?),
        }
    }

    pub fn row_moves(&self) -> Result<Vec<Move>> {
        let items = if let Self::List(items) = self { items } else { std::slice::from_ref(self) };
        row::read_moves(&items.iter().map(Self::text).collect::<Result<Vec<_>>>()?.join(","))
    }

    pub fn game(&self) -> Result<Game> {
        match self {
            Self::List(_) => Game::from_amounts(&self.numbers()?),
            // An octal code, given as a number.
            Self::Fraction(text) => Game::from_text(text),
            single => Game::from_text(single.text()?),
        }
    }

    pub fn opening(&self) -> Result<Vec<Move>> {
        match self {
            Self::List(items) => items.iter().map(Self::one_move).collect(),
            single => {
                list::items(single.text()?)?.iter().map(|item| read_move(item, list::read_item)).collect()
            }
        }
    }

    /// `right` and `onto` are only for the reader, since the game works them out.
    fn one_move(&self) -> Result<Move> {
        let Self::Record(entries) = self else { return read_move(self.text()?, number::read) };
        let [pile, piles, take, left, right, onto] =
            ["pile", "piles", "take", "left", "right", "onto"].map(|key| find(entries, key));
        let needed =
            entries.len() - usize::from(right.is_some() && left.is_some()) - usize::from(onto.is_some());
        match (pile, piles, take, left, needed) {
            (Some(pile), _, Some(take), None, 2) => Ok(in_pile(pile.number()?, take.number()?, None)),
            (Some(pile), _, Some(take), Some(left), 3) => {
                Ok(in_pile(pile.number()?, take.number()?, Some(left.number()?)))
            }
            (_, Some(Self::Text(word)), Some(take), _, 2) if word == ODD => {
                Ok(Move::FromPiles { piles: PileSet::Odd, take: take.number()? })
            }
            (_, Some(piles), Some(take), _, 2) => from_piles(&piles.numbers()?, take.number()?),
            _ => Err(Refusal::invalid(say::move_shape())),
        }
    }
}

/// Stands for every pile of an odd size.
const ODD: &str = "odd";

/// `4`; `1:4` for four stones from pile 1; `1:4:2` where two stay on their left; `0/1:4` for four from both piles.
fn read_move(text: &str, read: fn(&str) -> Result<u64>) -> Result<Move> {
    let Some((piles, rest)) = text.split_once(':') else { return read(text).map(Move::Take) };
    if piles == ODD {
        return Ok(Move::FromPiles { piles: PileSet::Odd, take: read(rest)? });
    } else if piles.contains('/') {
        return from_piles(&piles.split('/').map(read).collect::<Result<Vec<_>>>()?, read(rest)?);
    }
    let (take, left) = rest.split_once(':').map_or((rest, None), |(take, left)| (take, Some(left)));
    Ok(in_pile(read(piles)?, read(take)?, left.map(read).transpose()?))
}

fn in_pile(pile: u64, take: u64, left: Option<u64>) -> Move {
    let pile = usize::try_from(pile).unwrap_or(usize::MAX);
    left.map_or(Move::FromPile { pile, take }, |left| Move::Split { pile, take, left, right: 0 })
}

fn from_piles(piles: &[u64], take: u64) -> Result<Move> {
    match *piles {
        [] => Err(Refusal::invalid(say::move_shape())),
        [pile] => Ok(in_pile(pile, take, None)),
        _ if piles.iter().any(|&pile| pile >= CHOSEN_PILES as u64) => {
            Err(Refusal::too_large(say::too_many_chosen(CHOSEN_PILES)))
        }
        _ => Ok(Move::FromPiles {
            piles: PileSet::Bits(piles.iter().fold(0, |bits, pile| bits | 1 << pile)),
            take,
        }),
    }
}

pub(super) fn find<'a>(entries: &'a [(String, Raw)], key: &str) -> Option<&'a Raw> {
    entries.iter().find(|entry| entry.0 == key).map(|entry| &entry.1)
}
