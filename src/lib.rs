//! Solvers for take-away games: two players take stones in turn, and whoever cannot move loses.
//!
//! ```
//! use takeaway::{Game, Question, solve};
//!
//! let seven = solve(&Question::new(Game::square(), 7))?;
//! assert!(!seven.first_player_wins);
//! assert_eq!(seven.line, [7, 3, 2, 1, 0]);
//! # Ok::<(), takeaway::Error>(())
//! ```
//!
//! Other rules, several piles and whole sequences:
//!
//! ```
//! use takeaway::{Game, Question, Sequence, sequence, solve};
//!
//! let list: Game = "1, 3, 4".parse()?;
//! assert!(solve(&Question::new(list.clone(), 1_000_000_000_000))?.first_player_wins);
//! assert_eq!(solve(&Question::new(Game::square(), vec![5, 12]))?.nim_sum, Some(0));
//! assert_eq!(sequence(&Question::new(list, 10), Sequence::Losing)?, [0, 2, 7, 9]);
//! # Ok::<(), takeaway::Error>(())
//! ```
//!
//! A row of stones with values:
//!
//! ```
//! use takeaway::{Answer, Question, Row, solve};
//!
//! let removal = solve(&Question::new("removal-game".parse()?, Row::new(vec![4, 5, 1, 3])))?;
//! assert_eq!((removal.answer, removal.scores), (Answer::Number(8), Some([8, 5])));
//! # Ok::<(), takeaway::Error>(())
//! ```
//!
//! Every function blocks until it has its answer, and keeps nothing for the next call.

mod arithmetic;
mod binding;
mod error;
mod formula;
mod game;
mod input;
mod keys;
mod limits;
mod memory;
mod pace;
mod phrase;
mod position;
mod queries;
mod question;
mod refusal;
mod solvers;

pub use arithmetic::Period;
pub use error::{Error, ErrorCode};
pub use game::rows::{Act, ActKind, Answer};
pub use game::{Game, Idea};
pub use keys::{Order, Quantity, Sequence, Solver};
pub use position::{Move, PileSet, Position, Row, RowMove};
pub use queries::check::{Check, Comparison, rows::WrongRow};
pub use queries::cost::Cost;
pub use queries::decide::Decision;
pub use queries::moves::MoveResult;
pub use queries::solve::Solution;
pub use queries::trace::Trace;
pub use question::Question;
pub use solvers::step::{Reason, Step};

use pace::Pace;
use queries::Context;
use refusal::Refusal;
use solvers::cache::Cache;

fn finish<T>(job: impl AsyncFnOnce(Context<'_>) -> refusal::Result<T>) -> Result<T, Error> {
    let (cache, pace) = (Cache::default(), Pace::new(pace::system_clock));
    pace.run_to_end(job(Context { cache: &cache, pace: &pace })).map_err(Refusal::into_error)
}

/// Who wins, by which first moves, and the game played out.
pub fn solve(question: &Question) -> Result<Solution, Error> {
    finish(async |context| queries::solve::solve(question, context).await)
}

/// Who wins and the game played out, as [`solve`] gives them, without looking for every winning move.
///
/// The square game goes up to 10^12. Past 2^32 a pile is refused as too large where no move leads to a
/// losing position within that.
///
/// ```
/// use takeaway::{Game, Question, decide};
///
/// let billion = decide(&Question::new(Game::square(), 1_000_000_000))?;
/// assert!(billion.first_player_wins);
/// assert_eq!(billion.line[1], 13_097_775);
/// # Ok::<(), takeaway::Error>(())
/// ```
pub fn decide(question: &Question) -> Result<Decision, Error> {
    finish(async |context| queries::decide::decide(question, context).await)
}

/// Every legal first move and its result, ascending.
pub fn moves(question: &Question) -> Result<Vec<MoveResult>, Error> {
    finish(async |context| queries::moves::moves(question, context).await)
}

/// What the question's solver does, one step at a time.
pub fn trace(question: &Question) -> Result<Trace, Error> {
    finish(async |context| queries::trace::trace(question, context).await)
}

/// Exact counts of the work of the question's solver, even where running it is impossible.
pub fn cost(question: &Question) -> Result<Cost, Error> {
    finish(async |context| queries::cost::cost(question, context).await)
}

/// A sequence over the positions from 0 up to and including the question's largest pile.
pub fn sequence(question: &Question, of: Sequence) -> Result<Vec<u64>, Error> {
    let up_to = question.position.largest();
    finish(async |context| {
        queries::sequence::sequence(&question.game, question.ending, of, up_to, context).await
    })
}

/// The period of a list's or an octal game's win/lose pattern, or `None` where none was proved. The pile is not used.
pub fn period(question: &Question) -> Result<Option<Period>, Error> {
    period_of(question, Sequence::Losing)
}

/// The same for the winners or for the nim-values.
///
/// ```
/// use takeaway::{Question, Sequence, period_of};
///
/// let kayles = period_of(&Question::new("0.77".parse()?, 0), Sequence::Nim)?;
/// assert_eq!(kayles.map(|period| (period.start, period.length)), Some((71, 12)));
/// # Ok::<(), takeaway::Error>(())
/// ```
pub fn period_of(question: &Question, of: Sequence) -> Result<Option<Period>, Error> {
    finish(async |context| queries::period::period(&question.game, question.ending, of, context).await)
}

/// Compares the answers that a program printed with the truth. The question's pile is the n of the first
/// answer, unless the text numbers them. For a game on a row or of tied piles, the text gives the positions.
///
/// ```
/// use takeaway::{Game, Quantity, Question, check};
///
/// let dp = [false, true, false, true, false];
/// let result = check(&Question::new(Game::square(), 0), &format!("{dp:?}"), Quantity::Outcome)?;
/// assert_eq!((result.checked, result.wrong, result.first_wrong), (5, 1, Some(4)));
/// # Ok::<(), takeaway::Error>(())
/// ```
pub fn check(question: &Question, answers: &str, of: Quantity) -> Result<Check, Error> {
    check_with(question, answers, of, &Clues::default())
}

/// What settles the doubts that [`check`] refuses with. Each is named by the error's `key`.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Clues {
    /// The text that stands for a win.
    pub win: Option<String>,
    /// The text that stands for a loss.
    pub loss: Option<String>,
    /// The heading or label of the answers, or their column's number from 1.
    pub column: Option<String>,
}

/// [`check`] for answers in words of their own, or in one of several columns.
///
/// ```
/// use takeaway::{Clues, Game, Quantity, Question, check_with};
///
/// let mut clues = Clues::default();
/// clues.loss = Some("-1".into());
/// let result = check_with(&Question::new(Game::square(), 1), "1 -1 1 1 -1", Quantity::Outcome, &clues)?;
/// assert_eq!((result.checked, result.wrong), (5, 0));
/// # Ok::<(), takeaway::Error>(())
/// ```
pub fn check_with(question: &Question, answers: &str, of: Quantity, clues: &Clues) -> Result<Check, Error> {
    let (win, loss, column) = (clues.win.as_deref(), clues.loss.as_deref(), clues.column.as_deref());
    finish(async |context| {
        let is_by_n = !queries::check::follows_positions(&context.ruleset(question), answers);
        let from = is_by_n.then(|| question.position.largest());
        let paper = (answers, input::answers::Hints { of, from, win, loss, column });
        queries::check::check(&question.game, question.ending, paper, context).await
    })
}

/// Tests a formula in n that is meant to hold where the first player wins, from 1 to the question's pile.
///
/// ```
/// use takeaway::{Game, Question, check_guess};
///
/// assert_eq!(check_guess(&Question::new(Game::square(), 100), "n % 2 == 1")?.first_wrong, Some(4));
/// assert!(check_guess(&Question::new("1-3".parse()?, 100), "n % 4 != 0")?.holds_for_all);
/// # Ok::<(), takeaway::Error>(())
/// ```
pub fn check_guess(question: &Question, guess: &str) -> Result<Check, Error> {
    let guess = (guess, question.position.largest());
    finish(async |context| queries::guess::check_guess(&question.game, question.ending, guess, context).await)
}

/// Reads a whole number as people write it, up to 2^53 - 1. Nothing is rounded.
///
/// ```
/// assert_eq!(takeaway::parse_number("100,000"), takeaway::parse_number("10⁵"));
/// assert!(takeaway::parse_number("1.000").is_err());
/// ```
pub fn parse_number(text: &str) -> Result<u64, Error> {
    input::number::read(text).map_err(Refusal::into_error)
}
