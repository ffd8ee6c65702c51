//! A brute force for the games whose piles split or are tied together. It knows no nim-values and no formulas.

use std::collections::{BTreeSet, HashMap};
use takeaway::{Position, Question, Solver, moves, solve};

/// Gives the positions that one move can leave.
pub type Successors<'a> = &'a dyn Fn(&[u64]) -> Vec<Vec<u64>>;

pub struct Search<'a> {
    pub game: &'a str,
    pub successors: Successors<'a>,
    pub is_misere: bool,
    pub known: HashMap<Vec<u64>, bool>,
}

impl<'a> Search<'a> {
    pub fn new(game: &'a str, successors: Successors<'a>, is_misere: bool) -> Self {
        Self { game, successors, is_misere, known: HashMap::new() }
    }

    pub fn wins(&mut self, piles: &[u64]) -> bool {
        if let Some(&wins) = self.known.get(piles) {
            return wins;
        }
        let next = (self.successors)(piles);
        let wins = if next.is_empty() { self.is_misere } else { next.iter().any(|to| !self.wins(to)) };
        self.known.insert(piles.into(), wins);
        wins
    }

    pub fn question(&self, position: impl Into<Position>) -> Question {
        let question = Question::new(self.game.parse().unwrap(), position);
        if self.is_misere { question.misere() } else { question }
    }

    /// Holds every solver's winner, the moves, the winning moves and the line against the search.
    pub fn check(&mut self, piles: &[u64]) {
        let (question, wins) = (self.question(piles.to_vec()), self.wins(piles));
        let context = format!("{} {piles:?}, misère {}", self.game, self.is_misere);
        for solver in [Solver::TopDown, Solver::BottomUp] {
            assert_eq!(solve(&question.clone().solver(solver)).unwrap().first_player_wins, wins, "{context}");
        }
        let (solution, listed) = (solve(&question).unwrap(), moves(&question).unwrap());
        assert_eq!(solution.first_player_wins, wins, "{context}");
        let reached: BTreeSet<_> = listed.iter().map(|one| one.to.piles().to_vec()).collect();
        assert_eq!(reached, (self.successors)(piles).into_iter().collect(), "{context}");
        assert!(listed.iter().all(|one| one.wins != self.wins(one.to.piles())), "{context}");
        let after = |&played| solve(&question.clone().opening([played])).unwrap().line.swap_remove(1);
        let winning: Vec<_> = listed.iter().filter(|one| one.wins).map(|one| one.to.clone()).collect();
        assert_eq!(solution.winning_moves.iter().map(after).collect::<Vec<_>>(), winning, "{context}");

        assert!(solution.line_is_complete && solution.winning_moves_are_complete, "{context}");
        for pair in solution.line.windows(2) {
            let (from, to) = (pair[0].piles(), pair[1].piles());
            assert!((self.successors)(from).iter().any(|next| next == to), "{context}");
            assert_ne!(self.wins(from), self.wins(to), "{context}");
        }
        assert!((self.successors)(solution.line.last().unwrap().piles()).is_empty(), "{context}");
    }
}
