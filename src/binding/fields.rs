//! A question as JavaScript gives it, read into one that the core can trust.

use super::raw::{Raw, find};
use crate::game::{Ending, Game, GameKind, Rules};
use crate::input::{answers::Hints, board, list, number, row};
use crate::keys::{Order, Quantity, Sequence, Solver};
use crate::limits::LONGEST_ROW;
use crate::position::{Position, Row};
use crate::queries::{Context, admit, admit_row::needs_row};
use crate::question::Question;
use crate::refusal::{Refusal, Result, Ungrouped, excerpt, say};
use crate::solvers::choice::{Depth, choose};

/// How far a guess is checked where `upTo` does not say.
const GUESSED_UP_TO: u64 = 1_000;

/// A question's keys, with those that every operation shares already read.
pub(super) struct Fields {
    entries: Vec<(String, Raw)>,
    pub game: Game,
    pub ending: Ending,
    solver: Solver,
    order: Order,
}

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
        if fields.read("misere", |raw| raw.switch(say::unknown_misere))? == Some(true) {
            fields.ending = Ending::StuckWins;
        }
        fields.solver =
            fields.read("solver", |raw| raw.choice(say::unknown_solver, &Solver::NAMES))?.unwrap_or_default();
        fields.order =
            fields.read("order", |raw| raw.choice(say::unknown_order, &Order::NAMES))?.unwrap_or_default();
        Ok(fields)
    }

    pub fn has(&self, key: &str) -> bool {
        find(&self.entries, key).is_some()
    }

    fn read<'a, T>(
        &'a self,
        key: &'static str,
        read: impl FnOnce(&'a Raw) -> Result<T>,
    ) -> Result<Option<T>> {
        find(&self.entries, key).map(read).transpose().map_err(|refusal| refusal.about(key))
    }

    /// `is_solved` is false for a description, which takes any pile that some solver does.
    pub fn question(&self, is_solved: bool, depth: Depth, context: Context<'_>) -> Result<Question> {
        let is_on_row = self.has("row") || self.has("secondRow") || self.game.rules().on_row().is_some();
        let (position, opening) = if is_on_row {
            (self.row()?.into(), self.read("opening", Raw::row_moves)?)
        } else {
            (self.piles(is_solved, depth, context)?, self.read("opening", Raw::opening)?)
        };
        Ok(Question {
            game: self.game.clone(),
            position,
            solver: self.solver,
            order: self.order,
            ending: self.ending,
            opening: opening.unwrap_or_default(),
        })
    }

    fn row(&self) -> Result<Row> {
        let given = find(&self.entries, "row").ok_or_else(needs_row)?;
        if self.has("piles") {
            return Err(Refusal::invalid(say::both_row_and_piles()).about("piles"));
        }
        let has_target = self.game.rules().on_row().is_some_and(|game| game.facts.has_target());
        let text = given.text().ok().filter(|_| has_target);
        if let Some((largest, total)) = text.and_then(row::largest_and_total) {
            return Ok(Row::new((1..=largest as i64).take(LONGEST_ROW).collect()).target(total));
        }
        // A judge's example has both rows in one text, and then says more than a second row that is left over.
        let both = given.text().ok().and_then(row::both_rows);
        let (first, second) = match both {
            Some((first, second)) => {
                (row::read(first), row::read(second).map(Some).map_err(|refusal| refusal.about("row")))
            }
            None => (given.row(), self.read("secondRow", Raw::row)),
        };
        let mut row = Row::new(first.map_err(|refusal| refusal.about("row"))?);
        // The judge's own test case is the largest number, and under it the total.
        if let (Some(text), &[largest @ 2..=i64::MAX] | &[largest, _]) = (text, row.stones.values.as_slice())
            && (row.state.end == 1 || text.trim().contains(['\n', '↵']))
        {
            return Err(
                Refusal::invalid(say::one_number_to_choose(Ungrouped(largest.unsigned_abs()))).about("row")
            );
        }
        if let Some(second) = second? {
            row = row.second_row(second);
        }
        Ok(match self.read("n", Raw::number)? {
            Some(target) => row.target(target),
            None => row,
        })
    }

    fn piles(&self, is_solved: bool, depth: Depth, context: Context<'_>) -> Result<Position> {
        let several = self.has("piles");
        if several && self.has("n") {
            return Err(Refusal::invalid(say::both_n_and_piles()).about("piles"));
        }
        let ruleset = &context.cache.ruleset(&self.game, self.ending);
        let chosen = choose(self.solver, ruleset, several)?;
        let reach = if is_solved { chosen } else { choose(Solver::Auto, ruleset, several)? }.reach_for(depth);
        let text = find(&self.entries, if several { "piles" } else { "n" }).and_then(|raw| raw.text().ok());
        let has_board = ruleset.rules.splitting().is_some_and(|splitting| splitting.has_board());
        if has_board && let Some(runs) = text.and_then(board::read) {
            return Ok(runs.into());
        }
        if let Some(refusal) =
            find(&self.entries, "n").and_then(|raw| admit::several_as_one(raw.text().ok()?))
        {
            return Err(refusal);
        }
        let position = if several {
            self.read("piles", |raw| piles_of(raw, &*ruleset.rules))
        } else {
            self.read("n", |raw| raw.number().map(Position::Pile))
        };
        position
            .and_then(|position| position.ok_or_else(|| missing("n")))
            .map_err(|refusal| refusal.advising(admit::range(ruleset, reach, several)))
            .map_err(|refusal| if has_board { refusal.advising(say::or_board()) } else { refusal })
    }

    pub fn seed(&self) -> Result<u64> {
        self.read("seed", Raw::number)?.ok_or_else(|| missing("seed"))
    }

    /// A number that belongs to no question, so that its refusal names no key.
    pub fn lone_number(&self) -> Result<u64> {
        find(&self.entries, "text").map_or_else(|| number::read(""), Raw::number)
    }

    pub fn lone_decimal(&self) -> Result<f64> {
        number::read_decimal(find(&self.entries, "text").map_or(Ok(""), Raw::text)?)
    }

    /// A program's printed answers, and what the reader says about them.
    pub fn answers(&self) -> Result<(&str, Hints<'_>)> {
        let text = self.read("answers", Raw::text)?.ok_or_else(|| missing("answers"))?;
        let of = self.read("of", |raw| raw.choice(say::unknown_quantity, &Quantity::NAMES))?;
        let from = self.read("from", Raw::number);
        let from =
            from.map_err(|refusal| refusal.advising(say::pile_range(0, crate::limits::LARGEST_NUMBER)))?;
        let (win, loss) = (self.read("win", Raw::text)?, self.read("loss", Raw::text)?);
        let column = self.read("column", Raw::text)?;
        Ok((text, Hints { of: of.unwrap_or(Quantity::Outcome), from, win, loss, column }))
    }

    /// A guess and how far to check it, where that takes the place of answers.
    pub fn guess(&self) -> Result<Option<(&str, u64)>> {
        let up_to = self.read("upTo", Raw::number)?;
        let Some(guess) = self.read("guess", Raw::text)? else {
            return up_to.map_or(Ok(None), |_| Err(Refusal::invalid(say::up_to_needs_guess()).about("upTo")));
        };
        match ["answers", "from", "of", "win", "loss", "column"].into_iter().find(|key| self.has(key)) {
            Some(key) => Err(Refusal::invalid(say::both_guess_and_answers(key)).about(key)),
            None => Ok(Some((guess, up_to.unwrap_or(GUESSED_UP_TO)))),
        }
    }

    /// What a sequence lists, or what a period is of.
    pub fn of(&self) -> Result<Sequence> {
        Ok(self
            .read("of", |raw| raw.choice(say::unknown_sequence, &Sequence::NAMES))?
            .unwrap_or(Sequence::Losing))
    }

    /// What a sequence lists, and up to where.
    pub fn sequence(&self, context: Context<'_>) -> Result<(Sequence, u64)> {
        let (of, ruleset) = (self.of()?, context.cache.ruleset(&self.game, self.ending));
        let limit = ruleset.column(of)?.reach;
        choose(self.solver, &ruleset, self.solver == Solver::NimValues)?;
        let up_to = self.read("upTo", Raw::number).and_then(|up_to| up_to.ok_or_else(|| missing("upTo")));
        Ok((of, up_to.map_err(|refusal| refusal.advising(say::up_to_range(limit)))?))
    }
}

fn piles_of(raw: &Raw, rules: &dyn Rules) -> Result<Position> {
    let piles = raw.numbers()?;
    match raw.text() {
        // Passing over an empty cell would move each later stair down.
        Ok(text) if rules.kind() == GameKind::Stairs && list::has_gap(text) => {
            Err(Refusal::invalid(say::empty_cell()))
        }
        // A game that splits piles may end with none, and each position of its line can be asked about.
        Err(_) if piles.is_empty() && rules.splitting().is_some() => Ok(vec![0].into()),
        _ => Ok(piles.into()),
    }
}

fn missing(key: &'static str) -> Refusal {
    Refusal::invalid(say::missing_key(key)).about(key)
}
