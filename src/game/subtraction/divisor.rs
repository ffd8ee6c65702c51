//! The divisor game: take a proper divisor of the pile.

use super::program::{Expression, Loop};
use super::{Shortcut, SpeedHints, Subtraction};
use crate::arithmetic::Factoriser;
use crate::game::moves::Moves;
use crate::game::presentation::{Belief, Figure, Idea, Judge, MoveGrowth, Presentation, Shape, WrongIdea};
use crate::game::{Ending, Rules, Typed};
use crate::phrase::Phrase;
use crate::refusal::{Result, Sentence, say};
use std::{cell::RefCell, rc::Rc};

const JUDGE: Judge =
    Judge { name: "divisorGame", bound: 1_000, edge_cases: &[997, 999, 1_000], depth_largest_first: 74 };

#[derive(Default)]
struct Divisor(RefCell<Factoriser>);

pub(crate) fn read(&Typed { name, .. }: &Typed<'_>) -> Result<Option<Rc<dyn Rules>>> {
    Ok(matches!(name, "divisor" | "divisors").then(|| Rc::new(Divisor::default()) as _))
}

impl Subtraction for Divisor {
    fn amounts(&self, pile: u64) -> Moves {
        let mut divisors = self.0.borrow_mut().divisors(pile.max(1)).to_vec();
        // The last is the pile itself.
        divisors.pop();
        Moves::all(divisors)
    }

    fn amount_objection(&self, pile: u64, take: u64) -> Sentence {
        if take == pile { say::take_whole_pile(pile) } else { say::take_not_divisor(take, pile) }
    }

    fn smallest_pile(&self) -> u64 {
        1
    }

    fn own_function(&self, ending: Ending) -> Option<(&'static str, Loop)> {
        let moves =
            Loop::ProperDivisors { stuck: Expression::binary(Expression::PILE, "==", Expression::Number(1)) };
        Some((if ending == Ending::StuckLoses { JUDGE.name } else { "misereDivisorGame" }, moves))
    }
}

impl SpeedHints for Divisor {
    fn shortcut(&self) -> Option<Shortcut> {
        Some(Shortcut::Parity)
    }

    fn listing_nanoseconds(&self) -> f64 {
        350.0
    }
}

impl Presentation for Divisor {
    fn name(&self) -> String {
        "divisor".into()
    }

    fn title(&self) -> Phrase {
        Phrase::new("game.divisor")
    }

    fn rule(&self) -> Phrase {
        Phrase::new("rule.divisor")
    }

    fn is_on_board(&self) -> bool {
        true
    }

    fn figure(&self, pile: u64, take: u64) -> Figure {
        let rows = pile / take;
        let note = Phrase::new("amount.share").with("take", take).with("pile", pile).with("rows", rows);
        Figure { shape: Shape::Rows, size: rows, note: Some(note) }
    }

    fn row_width(&self) -> u64 {
        2
    }

    fn move_growth(&self) -> MoveGrowth {
        MoveGrowth::Root
    }

    fn judge(&self) -> Option<Judge> {
        Some(JUDGE)
    }

    fn wrong_ideas(&self) -> &'static [WrongIdea] {
        &[WrongIdea { claim: "idea.largestDivisor", idea: Idea::Greedy, belief: Belief::Greedy }]
    }
}
