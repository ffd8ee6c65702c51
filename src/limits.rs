//! Every size limit, but for those of each game on a row, which are among its `Facts`. `docs/limits.md` lists them for users.

/// The largest whole number that JavaScript holds exactly.
pub(crate) const LARGEST_NUMBER: u64 = (1 << 53) - 1;
/// Tables with one entry a position, and so the last index of any sequence.
pub(crate) const TABLE: u64 = 1 << 24;
/// Entries in one result.
pub(crate) const ENTRIES: u64 = TABLE + 1;
/// The square game in normal play.
pub(crate) const RESIDUE_PLANES: u64 = 1 << 32;
/// The same, where one winning move is sought. Past here the proof too seldom lies within the planes.
pub(crate) const SQUARE_SEARCH: u64 = 1_000_000_000_000;
/// The square game at one byte a position: bottom-up, or misère.
pub(crate) const SQUARE_TABLE: u64 = 100_000_000;
/// Losing positions of the prime game are so dense that its sieve is nearly quadratic.
pub(crate) const PRIME_TABLE: u64 = 200_000;
pub(crate) const TOP_DOWN: u64 = 1_000_000;
pub(crate) const RECURSIVE: u64 = 10_000;
pub(crate) const RECURSIVE_CALLS: u64 = 100_000_000;
/// Piles whose play is the fastest win against the slowest loss.
pub(crate) const OPTIMAL_PLAY: u64 = 1_000_000;
/// Positions in a line, the first included.
pub(crate) const LINE: usize = 10_000;
/// The piles in all of them.
pub(crate) const LINE_PILES: usize = 1_000_000;
/// Piles that `trace` and `cost` accept, except for the parity rule.
pub(crate) const OBSERVED: u64 = 1_000_000;
pub(crate) const TRACE_STEPS: usize = 100_000;
/// A game that is searched position by position: its largest pile, its positions, and the piles in all the
/// positions that their moves leave.
pub(crate) const EXPLORED_PILE: u64 = 10_000;
pub(crate) const EXPLORED_POSITIONS: usize = 20_000;
pub(crate) const EXPLORED_NUMBERS: u64 = 1_000_000;
/// Positions in the figure that draws each once.
pub(crate) const DRAWN_POSITIONS: usize = 60;
/// The game tree's largest pile.
pub(crate) const SURVEY: u64 = 1_000;
/// The moves of one position that the graph is given, besides the best.
pub(crate) const BRANCHES: u64 = 40;
pub(crate) const LISTED_MOVES: usize = 1_000;
pub(crate) const LISTED_AMOUNT: u64 = 1_000_000;
/// The longest row that any game takes, that a shortcut is stepped through on, and that has a game tree.
pub(crate) const LONGEST_ROW: usize = 1_000_000;
pub(crate) const STEPPED_SHORTCUT: u64 = 10_000;
pub(crate) const SURVEYED_ROW: u64 = 30;
/// The last of these where any stone may be taken.
pub(crate) const SURVEYED_SUBSETS: u64 = 10;
/// The rows that a test driver carries.
pub(crate) const DRIVER_ROWS: usize = 40;
/// Pasted answers, or a pasted row. The longest W and L file fits.
pub(crate) const PASTED_BYTES: usize = 20_000_000;
pub(crate) const PILES: usize = 200_000;
/// The piles whose moves and nim-values a figure lists.
pub(crate) const LISTED_PILES: usize = 100;
/// The piles among which a move may choose any.
pub(crate) const CHOSEN_PILES: usize = 50;
/// The digits of an octal code after its point.
pub(crate) const CODE_DIGITS: usize = 32;
/// The nim-values of a game that splits piles, and so the search for their period.
pub(crate) const SPLIT_TABLE: u64 = 1 << 20;
/// The same table, step by step.
pub(crate) const STEPPED_SPLITS: u64 = 2_000;
/// Where piles split, the winning moves that are listed, and the moves that are tried to find them.
pub(crate) const WINNING_SPLITS: usize = 10_000;
pub(crate) const TRIED_SPLITS: usize = 20_000_000;
/// The winners and lengths of a formula with n whose moves come in a few runs.
pub(crate) const FORMULA_RUNS: u64 = 1_000_000;
/// Any other table of a formula with n, which may try every pair of x and n.
pub(crate) const FORMULA_TABLE: u64 = 30_000;
/// The moves that a formula without n may allow.
pub(crate) const FORMULA_MOVES: usize = 1_000_000;
pub(crate) const FORMULA_CHARACTERS: usize = 500;
pub(crate) const FORMULA_NESTING: usize = 20;
/// Nim and ranges, for the solvers that list their moves.
pub(crate) const RANGE_TABLE: u64 = 1_000_000;
/// The result of `moves`, and the winning moves of `solve`: the moves, and the piles in all the positions that they leave.
pub(crate) const MOVE_RESULTS: u64 = 1_000_000;
pub(crate) const MOVE_RESULT_PILES: u64 = 10_000_000;
