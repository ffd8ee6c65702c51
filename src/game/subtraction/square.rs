//! The square game: take a non-zero square number of stones.

use super::program::{Expression, Loop};
use super::{Shortcut, SpeedHints, Subtraction};
use crate::game::moves::{KnownMembers, Members, Moves, first_few};
use crate::game::presentation::{
    Belief, Figure, Idea, Judge, MoveGrowth, Presentation, Shape, WrongIdea, power_note,
};
use crate::game::{Ending, Rules, Typed};
use crate::limits;
use crate::phrase::Phrase;
use crate::refusal::{Result, Sentence, say};
use std::rc::Rc;

const JUDGE: Judge = Judge {
    name: "winnerSquareGame",
    bound: 100_000,
    edge_cases: &[316 * 316, 99_919, 100_000],
    depth_largest_first: 120,
};

const WRONG_IDEAS: &[WrongIdea] = &[
    WrongIdea {
        claim: "idea.onlySquares",
        idea: Idea::OnlySquares,
        belief: Belief::WinsWhere(|n| n.isqrt().pow(2) == n),
    },
    WrongIdea { claim: "idea.largestSquare", idea: Idea::Greedy, belief: Belief::Greedy },
    WrongIdea {
        claim: "idea.modFive",
        idea: Idea::ModFive,
        belief: Belief::WinsWhere(|n| !matches!(n % 5, 0 | 2)),
    },
];

#[derive(Default)]
struct Square(KnownMembers);

pub(crate) fn read(&Typed { name, .. }: &Typed<'_>) -> Result<Option<Rc<dyn Rules>>> {
    Ok(matches!(name, "square" | "squares" | "stone-game-iv").then(|| Rc::new(Square::default()) as _))
}

fn squares() -> Members {
    Box::new((1..).map(|k| k * k))
}

impl Subtraction for Square {
    fn amounts(&self, pile: u64) -> Moves {
        // A float's root rounds down exactly for every pile below 2^52.
        Moves::first(self.0.covering(pile, squares), (pile as f64).sqrt() as usize)
    }

    fn amount_objection(&self, pile: u64, take: u64) -> Sentence {
        say::take_not_square(take, pile)
    }

    fn own_function(&self, ending: Ending) -> Option<(&'static str, Loop)> {
        use Expression::{Name, Number};
        let moves = Loop::Counter {
            counter: "k",
            last: Expression::unary("isqrt", Expression::PILE),
            take: Some(Expression::binary(Name("k"), "*", Name("k"))),
            rule: None,
            stuck: Some(Expression::binary(Expression::PILE, "<", Number(1))),
        };
        (ending == Ending::StuckLoses).then_some((JUDGE.name, moves))
    }
}

impl SpeedHints for Square {
    fn has_fixed_moves(&self) -> bool {
        true
    }

    fn shortcut(&self) -> Option<Shortcut> {
        Some(Shortcut::ResiduePlanes)
    }

    fn table_limit(&self) -> u64 {
        limits::SQUARE_TABLE
    }
}

impl Presentation for Square {
    fn name(&self) -> String {
        "square".into()
    }

    fn title(&self) -> Phrase {
        Phrase::new("game.square")
    }

    fn rule(&self) -> Phrase {
        Phrase::new("rule.square").with("first", first_few(squares()).as_slice())
    }

    fn figure(&self, _pile: u64, take: u64) -> Figure {
        let side = take.isqrt();
        Figure { shape: Shape::Square, size: side, note: power_note(take, side, 2) }
    }

    fn row_width(&self) -> u64 {
        5
    }

    fn move_growth(&self) -> MoveGrowth {
        MoveGrowth::Root
    }

    fn judge(&self) -> Option<Judge> {
        Some(JUDGE)
    }

    fn wrong_ideas(&self) -> &'static [WrongIdea] {
        WRONG_IDEAS
    }
}
